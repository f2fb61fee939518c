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

/// An audit, or a queue, that was open lately.
struct Recent {
    QString path;      ///< What was opened. Empty for an example.
    QString auditFile; ///< Empty for a queue.
    QString title;
    int groups = 0;
    int decidedGroups = 0;

    /// The audit stands in for a bundle that was moved or deleted.
    QString pathToOpen() const;
};

/// The latest first, without those that are gone.
std::vector<Recent> loadRecent(const QSettings& settings);
/// An entry without a path keeps the path that its audit had.
void addRecent(QSettings& settings, Recent recent);

} // namespace assayer::gui
