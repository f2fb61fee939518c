#include "app/gui/preferences.h"

#include "views/theme/theme.h"
#include "views/theme/words.h"

#include <QFileInfo>
#include <QSettings>

namespace assayer::gui {
namespace {

constexpr std::size_t mostRecent = 8;

std::vector<std::string> loadPaths(const QSettings& settings, const char* key) {
    std::vector<std::string> paths;
    for (const QString& path : settings.value(key).toStringList()) {
        paths.push_back(path.toStdString());
    }
    return paths;
}

void savePaths(QSettings& settings, const char* key, const std::vector<std::string>& paths) {
    QStringList list;
    std::ranges::transform(paths, std::back_inserter(list), views::toQString);
    list.empty() ? settings.remove(key) : settings.setValue(key, list);
}

QString recentKey(std::size_t index, const char* field) {
    return QStringLiteral("recent/%1/%2").arg(index + 1).arg(field);
}

} // namespace

Preferences Preferences::load(const QSettings& settings) {
    const int size = settings.value("appearance/fontSize").toInt();
    return {.reviewer = settings.value("reviewer").toString().trimmed(),
            .language = settings.value("appearance/language").toString().toStdString(),
            .theme = fromName<ThemeChoice>(settings.value("appearance/theme").toString().toStdString())
                         .value_or(ThemeChoice::System),
            .fontSize = size >= smallestFont && size <= largestFont ? size : views::defaultFontSize,
            .options = {loadPaths(settings, "scan/rules"), loadPaths(settings, "scan/flowModels")}};
}

void Preferences::save(QSettings& settings) const {
    settings.setValue("reviewer", reviewer);
    settings.setValue("appearance/language", views::toQString(language));
    settings.setValue("appearance/theme", views::toQString(nameOf(theme)));
    settings.setValue("appearance/fontSize", fontSize);
    savePaths(settings, "scan/rules", options.rules);
    savePaths(settings, "scan/flowModels", options.flowModels);
}

QString Recent::pathToOpen() const {
    return QFileInfo::exists(path) ? path : auditFile;
}

std::vector<Recent> loadRecent(const QSettings& settings) {
    std::vector<Recent> list;
    for (std::size_t index = 0; index < mostRecent; ++index) {
        const auto value = [&](const char* field) { return settings.value(recentKey(index, field)); };
        const Recent recent{value("path").toString(), value("audit").toString(), value("title").toString(),
                            value("groups").toInt(), value("decided").toInt()};
        if (QFileInfo::exists(recent.pathToOpen())) {
            list.push_back(recent);
        }
    }
    return list;
}

void addRecent(QSettings& settings, Recent recent) {
    std::vector<Recent> list = loadRecent(settings);
    const auto same = std::ranges::find_if(list, [&recent](const Recent& other) {
        return other.auditFile == recent.auditFile && (!recent.auditFile.isEmpty() || other.path == recent.path);
    });
    if (same != list.end()) {
        recent.path = recent.path.isEmpty() ? same->path : recent.path;
        list.erase(same);
    }
    list.insert(list.begin(), std::move(recent));
    settings.remove("recent");
    for (std::size_t index = 0; index < std::min(list.size(), mostRecent); ++index) {
        settings.setValue(recentKey(index, "path"), list[index].path);
        settings.setValue(recentKey(index, "audit"), list[index].auditFile);
        settings.setValue(recentKey(index, "title"), list[index].title);
        settings.setValue(recentKey(index, "groups"), list[index].groups);
        settings.setValue(recentKey(index, "decided"), list[index].decidedGroups);
    }
}

} // namespace assayer::gui
