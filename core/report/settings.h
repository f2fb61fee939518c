#pragma once

#include "core/report/sections.h"

namespace assayer::report {

/// A variable that whoever installs the skill can set, with what its name and the skill's documents tell of it.
struct SkillSetting {
    enum class Role { SpendingLimit, Mode, AllowList, Destination, Other };

    /// A value that the documents set the variable to.
    struct Choice {
        std::string value;
        std::string heading;
        std::vector<std::string> companions; ///< The variables that are set on the lines after it.
        Location location;
    };

    /// A line of the documents that says what the default mode leaves out.
    struct Warning {
        std::string text;
        Location location;
    };

    const Capability* capability = nullptr;
    std::string name;
    std::string fallback; ///< The default, or empty.
    Role role = Role::Other;
    bool laxByDefault = false; ///< The default is a mode for trying things out, such as `demo`.
    std::optional<Warning> warning;
    std::optional<Choice> strict; ///< The value that the documents give for real use, where it is not the default.
};

/// The result points into `capabilities`.
std::vector<SkillSetting> settingsOf(const std::vector<Capability>& capabilities, const bundle::Bundle& bundle,
                                     DocumentSections& sections);

} // namespace assayer::report
