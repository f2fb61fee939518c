#pragma once

#include "core/training/attempt.h"

#include <QString>

class QSettings;

namespace assayer::views {

/// The lessons that were begun and left. Each has a folder with its audit, and an entry in the settings.
class UnfinishedLessons {
public:
    struct Entry {
        QString folder;
        training::Attempt::Given given;
    };

    UnfinishedLessons(QSettings& settings, QString folder) : settings_(settings), folder_(std::move(folder)) {}

    /// The lessons' folders are made in it.
    const QString& folder() const { return folder_; }
    /// Nothing where the folder is gone, or the lesson has more or fewer answers by now.
    std::optional<Entry> find(const training::Lesson& lesson) const;
    void keep(const training::Attempt& attempt, const QString& folder);
    /// Both delete the folders too, except the one that is in use.
    void forget(const training::Lesson& lesson, const QString& inUse);
    void forgetAll(const QString& inUse);
    /// Deletes a folder that is no longer in use, unless an entry names it.
    void release(const QString& folder) const;

private:
    QStringList ids() const;
    /// Empty where the entry names no folder of ours.
    QString folderOf(const QString& id) const;
    void remove(const QString& id, const QString& inUse);

    QSettings& settings_;
    QString folder_;
};

} // namespace assayer::views
