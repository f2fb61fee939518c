#include "app/gui/preferences.h"

#include "views/theme/theme.h"
#include "views/theme/words.h"

#include <QSettings>

namespace assayer::gui {
namespace {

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

} // namespace assayer::gui
