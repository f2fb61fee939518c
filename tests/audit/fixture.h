#pragma once

#include "core/audit/audit.h"
#include "tests/support/bundles.h"

#include <gmock/gmock.h>

namespace assayer::test {

/// A stand-in for the engine, so that these tests hold whatever the rules become. Each `risk(...)` is a high finding,
/// and each `host(...)` a capability.
ScanResult toyScan(const bundle::Bundle& bundle, Severity severity = Severity::High);

/// A SKILL.md with this body.
Files skill(const std::string& body);

class AuditFixture : public testing::Test {
protected:
    audit::Audit create(const Files& files, const std::string& name = "first.assay",
                        const std::string& reviewer = "first reviewer") const;
    /// The same audit in a file of its own.
    audit::Audit copyFor(const audit::Audit& audit, const std::string& reviewer) const;

    Scratch scratch;
};

bool update(audit::Audit& audit, const Files& files);

/// The `occurrence`th finding, from 0, whose evidence is this text.
audit::Item itemOf(const audit::Audit& audit, std::string_view evidence, std::size_t occurrence = 0);
std::vector<std::string> allIds(const audit::Audit& audit);

} // namespace assayer::test
