#pragma once

#include "core/model/names.h"
#include "core/scan/options.h"

#include <QString>

#include <array>

class QSettings;

namespace assayer::gui {

enum class ThemeChoice { System, Light, Dark };
constexpr auto namesOf(ThemeChoice) {
    return std::to_array<std::string_view>({"system", "light", "dark"});
}

struct Preferences {
    static constexpr int smallestFont = 8;
    static constexpr int largestFont = 18;

    QString reviewer;     ///< Empty for the default: ASSAYER_REVIEWER, else the login name.
    std::string language; ///< Empty for the system's.
    ThemeChoice theme = ThemeChoice::System;
    int fontSize = 0;
    scan::Options options;

    /// A value that makes no sense gives way to the default.
    static Preferences load(const QSettings& settings);
    void save(QSettings& settings) const;
};

} // namespace assayer::gui
