#include "views/training/unfinished_lessons.h"

#include "views/theme/words.h"

#include <QDir>
#include <QSettings>

namespace assayer::views {

namespace {

constexpr auto group = "unfinishedLessons";

QString keyOf(const QString& id, const QString& field = {}) {
    return QString(group) + '/' + id + '/' + field;
}

} // namespace

std::optional<UnfinishedLessons::Entry> UnfinishedLessons::find(const training::Lesson& lesson) const {
    const QString id = toQString(lesson.id);
    Entry entry{folderOf(id)};
    const QStringList given = settings_.value(keyOf(id, "given")).toStringList();
    if (entry.folder.isEmpty() || given.size() != std::ssize(lesson.answers)) {
        return std::nullopt;
    }
    for (const QString& state : given) {
        entry.given.push_back(fromName<DecisionState>(state.toStdString()));
    }
    return entry;
}

void UnfinishedLessons::keep(const training::Attempt& attempt, const QString& folder) {
    const QString id = toQString(attempt.lesson().id);
    QStringList given;
    for (const auto& state : attempt.given()) {
        given << (state ? toQString(nameOf(*state)) : QString());
    }
    settings_.setValue(keyOf(id, "given"), given);
    settings_.setValue(keyOf(id, "folder"), QDir(folder).dirName());
    // The reference is shown next, and no crash may give a second first try.
    settings_.sync();
}

void UnfinishedLessons::forget(const training::Lesson& lesson, const QString& inUse) {
    remove(toQString(lesson.id), inUse);
}

void UnfinishedLessons::forgetAll(const QString& inUse) {
    for (const QString& id : ids()) {
        remove(id, inUse);
    }
}

void UnfinishedLessons::release(const QString& folder) const {
    if (!folder.isEmpty() && std::ranges::none_of(ids(), [&](const QString& id) { return folderOf(id) == folder; })) {
        QDir(folder).removeRecursively();
    }
}

QStringList UnfinishedLessons::ids() const {
    settings_.beginGroup(group);
    QStringList ids = settings_.childGroups();
    settings_.endGroup();
    return ids;
}

QString UnfinishedLessons::folderOf(const QString& id) const {
    const QString name = settings_.value(keyOf(id, "folder")).toString();
    return QDir(folder_).entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks).contains(name)
               ? folder_ + '/' + name
               : QString();
}

void UnfinishedLessons::remove(const QString& id, const QString& inUse) {
    const QString folder = folderOf(id);
    settings_.remove(keyOf(id));
    if (folder != inUse) {
        release(folder);
    }
}

} // namespace assayer::views
