#include "app/gui/recent_list.h"

#include "core/audit/library.h"
#include "views/session/opener.h"
#include "views/session/session.h"
#include "views/theme/words.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>
#include <QWidget>

namespace assayer::gui {

using namespace views;

namespace {

constexpr std::size_t mostRecent = 8;

struct Recent {
    QString path;      ///< What was opened. Empty for an example.
    QString auditFile; ///< Empty for a queue.
    QString title;
    int groups = 0;
    int decidedGroups = 0;

    /// The audit stands in for a bundle that was moved or deleted.
    QString pathToOpen() const { return QFileInfo::exists(path) ? path : auditFile; }
    bool hasBundleAndAudit() const {
        return path != auditFile && QFileInfo::exists(path) && QFileInfo::exists(auditFile);
    }
};

QString recentKey(std::size_t index, const char* field) {
    return QStringLiteral("recent/%1/%2").arg(index + 1).arg(field);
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

/// An entry without a path keeps the path that its audit had.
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

} // namespace

RecentList::RecentList(Workbench& workbench, Opener& opener)
    : QObject(workbench.widget()), workbench_(workbench), opener_(opener) {
    connect(&opener, &Opener::opened, this, [this](const QString& path) {
        listed_ = true;
        addAudit(path);
    });
    const auto addQueue = [this](const QString& folder) {
        workbench_.session().close();
        addRecent(workbench_.settings(), {.path = folder, .title = shown(QDir(folder).dirName().toStdString())});
    };
    connect(&opener, &Opener::foundBundles, this, addQueue);
    connect(&opener, &Opener::foundIndex, this, addQueue);
    connect(&workbench.session(), &Session::aboutToClose, this, [this] {
        if (std::exchange(listed_, false)) {
            addAudit({});
        }
    });
}

void RecentList::addAudit(const QString& path) {
    const audit::Summary summary = audit::summarise(*workbench_.session().audit());
    addRecent(workbench_.settings(), {path, toQString(summary.file.native()),
                                      shown(summary.bundle.name + ' ' + summary.bundle.version).simplified(),
                                      static_cast<int>(summary.groups), static_cast<int>(summary.decidedGroups)});
}

std::vector<StartEntry> RecentList::entries() const {
    std::vector<StartEntry> entries;
    for (const Recent& recent : loadRecent(workbench_.settings())) {
        const bool isQueue = recent.auditFile.isEmpty();
        QString description = isQueue ? tr("Queue")
                              : recent.groups == 0
                                  ? tr("No findings")
                                  : tr("%1 of %n group(s) decided", nullptr, recent.groups).arg(recent.decidedGroups);
        if (!recent.path.isEmpty()) {
            description += " · " + shown(recent.path.toStdString());
        }
        entries.push_back({.name = "recent" + QString::number(entries.size() + 1),
                           .title = recent.title,
                           .description = description,
                           .icon = isQueue ? "queue" : "review",
                           .open = [this, recent] {
                               if (recent.hasBundleAndAudit()) {
                                   opener_.reopen(recent.path, recent.auditFile.toStdString());
                               } else {
                                   workbench_.openPath(recent.pathToOpen());
                               }
                           }});
    }
    return entries;
}

} // namespace assayer::gui
