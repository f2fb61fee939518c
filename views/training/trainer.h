#pragma once

#include "core/training/drill.h"
#include "core/training/results.h"
#include "views/session/background.h"
#include "views/training/unfinished_lessons.h"

class QSettings;

namespace assayer::views {

class Session;

/// Runs lessons, drills and the final test in the session. Each has an audit in a folder of its own, so none reaches
/// the library or the recent list. It is kept from the trainee's first step until the lesson is finished.
class Trainer : public QObject {
    Q_OBJECT

public:
    Trainer(Session& session, QSettings& settings, const QString& dataFolder, QObject* parent);

    Session& session() const { return session_; }
    const std::vector<training::Lesson>& course();
    training::Progress progress() const;
    /// All that was finished, oldest first.
    std::vector<training::Record> records();
    void resetProgress();

    /// The lesson files, and folders of them, that the course list shows.
    std::vector<std::filesystem::path> teamSources() const;
    void addTeamSource(const QString& path);
    void removeTeamSource(const QString& path);

    bool isUnfinished(const training::Lesson& lesson) const { return unfinished_.find(lesson).has_value(); }
    /// Drops the work on it, so that it starts afresh.
    void forget(const training::Lesson& lesson) { unfinished_.forget(lesson, folder_); }
    /// Starts a lesson of the course or of a file. One that was left unfinished goes on where it was left.
    void start(const training::Lesson& lesson);
    void startFile(const QString& path);
    /// Without a seed, one is picked that leans to the trainee's open mistakes.
    void startDrill(std::optional<training::Seed> seed = std::nullopt);
    /// Goes on with the test that was begun, or else begins a new one.
    void startTest();
    /// The parts of the latest test, and the records of those that were handed in. Both are empty before any test.
    std::vector<training::Lesson> testLessons() const;
    std::vector<training::Record> testRecords() const;
    /// Opens the files in a temporary audit too, but grades nothing. `opened` is called once they are in the window.
    void show(std::vector<bundle::Entry> files, std::function<void()> opened);
    /// Does nothing while `training::workLeftIn` names some. A part of the test leads straight to the next.
    void finish(Outcome outcome, const training::Attempt::Choices& choices = {});

    /// Null while no lesson is open.
    const training::Attempt* attempt() const { return attempt_ ? &*attempt_ : nullptr; }
    /// Absent until the lesson is finished.
    const std::optional<training::Result>& result() const { return result_; }

signals:
    /// Another lesson, or none, is open.
    void switched();
    /// The attempt has taken in a change of the audit.
    void observed();
    void finished();
    void progressChanged();
    void teamSourcesChanged();

private:
    void begin(training::Lesson lesson, training::Attempt::Given given);
    /// In the folder of an unfinished lesson, or with an empty one in a new audit.
    void open(const training::Lesson& lesson, const QString& keptFolder, std::function<void(training::Lesson)> opened);
    void observe();

    Session& session_;
    QSettings& settings_;
    std::filesystem::path recordsFile_;
    std::vector<training::Lesson> course_;
    UnfinishedLessons unfinished_;
    QString folder_; ///< Of the open audit, where that is ours.
    std::optional<training::Attempt> attempt_;
    std::optional<training::Result> result_;
    LatestTask opening_;
};

} // namespace assayer::views
