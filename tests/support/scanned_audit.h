#pragma once

#include "core/audit/audit.h"
#include "core/rules/catalogue.h"
#include "core/scan/pipeline.h"
#include "tests/support/parcel_skill.h"

namespace assayer::test {

/// An audit of a real scan, in a temporary folder.
struct ScannedAudit {
    explicit ScannedAudit(const bundle::Bundle& bundle = bundleOf(parcelSkill()))
        : audit(audit::Audit::create(scratch.path("skill.assay"), bundle, scanOf(bundle), "first reviewer")) {}

    static ScanResult scanOf(const bundle::Bundle& bundle) {
        static const scan::Pipeline pipeline;
        return pipeline.scan(bundle);
    }

    const audit::State& state() const { return *audit.state(); }

    /// Assayer's most severe finding on that line.
    const Finding& ownAt(std::string_view file, int line) const {
        for (const Finding& finding : state().scan().findings) {
            if (finding.location->file == file && finding.location->line == line) {
                return finding;
            }
        }
        throw std::runtime_error("No finding on line " + std::to_string(line));
    }

    Scratch scratch;
    rules::Catalogue catalogue;
    audit::Audit audit;
};

} // namespace assayer::test
