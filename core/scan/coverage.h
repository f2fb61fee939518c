#pragma once

#include "core/rules/survey.h"
#include "core/scan/pipeline.h"

namespace assayer::scan {

/// How much of a bundle was read.
struct Coverage {
    std::vector<FileReport> files;
    /// The manifest, something that the skill runs or a document that the agent is to follow was not read in full.
    /// Unread is never clean, so the bundle cannot pass.
    bool needsReview = false;
};

Coverage coverageOf(const rules::Survey& survey, const rules::Evidence& evidence, const Supervision& supervision);

} // namespace assayer::scan
