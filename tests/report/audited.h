#pragma once

#include "core/audit/audit.h"
#include "core/report/report.h"
#include "tests/support/bundles.h"

#include <gmock/gmock.h>

namespace assayer::test {

/// An audit of a bundle that the real engine scanned.
class Audited : public testing::Test {
protected:
    void open(const Files& files);
    void update(const Files& files);

    /// The first finding whose title or message holds the words.
    audit::Item itemAbout(std::string_view words) const;
    std::string exported(report::Format format) const;

    Scratch scratch;
    std::optional<audit::Audit> audit;
};

/// A skill that pipes an installer to a shell and sends its key to its own service.
Files installerSkill();

inline constexpr std::array allFormats{report::Format::Html, report::Format::Markdown, report::Format::Json,
                                       report::Format::Sarif};

} // namespace assayer::test
