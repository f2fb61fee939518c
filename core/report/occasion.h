#pragma once

#include "core/audit/state.h"
#include "core/report/sections.h"

namespace assayer::report {

/// When someone who uses the skill meets a risk.
struct Occasion {
    enum class Kind {
        Unknown,
        OptionalSection, ///< Only by following a section that calls itself optional.
        SeparateSection, ///< Only by following one section of the manifest, which is not the one on setting up.
        Install,
        EveryPrompt,
        EverySession,
        EveryToolUse,
        Unasked, ///< At some other event.
    };

    Kind kind = Kind::Unknown;
    std::string section; ///< The heading, for the two kinds of section.
};

/// The most pressing occasion of the places. Only what `isStep` can be avoided by skipping a section: an agent reads
/// the whole manifest, so a heading is no bound on an instruction.
Occasion occasionOf(const std::vector<Location>& places, bool isStep, const audit::State& state,
                    DocumentSections& sections);

} // namespace assayer::report
