#include "views/training/trainer.h"

#include "core/model/error.h"
#include "core/scan/scanner.h"
#include "views/session/session.h"
#include "views/theme/words.h"

#include <QSettings>
#include <QTemporaryDir>

namespace assayer::views {
namespace {

constexpr auto progressGroup = "lessonResults";
constexpr auto auditName = "/lesson.assay";

struct Prepared {
    training::Lesson lesson;
    std::shared_ptr<QTemporaryDir> newFolder;
    audit::Audit audit;
};

/// With the built-in rules only, which are those that the references fit.
ScanResult scanInWorker(const std::vector<bundle::Entry>& entries) {
    return scan::scanAndWait({.entries = entries}).result();
}

} // namespace

Trainer::Trainer(Session& session, QSettings& settings, QString folder, QObject* parent)
    : QObject(parent), session_(session), settings_(settings), unfinished_(settings, std::move(folder)) {
    connect(&session, &Session::switched, this, [this] {
        opening_.cancel();
        unfinished_.release(std::exchange(folder_, {}));
        result_.reset();
        if (std::exchange(attempt_, std::nullopt)) {
            emit switched();
        }
    });
    connect(&session, &Session::changed, this, &Trainer::observe);
}

void Trainer::observe() {
    if (attempt_ && !result_) {
        const auto grade = attempt_->observe(*session_.state());
        unfinished_.keep(*attempt_, folder_);
        if (grade) {
            emit graded(*grade);
        }
    }
}

const std::vector<training::Lesson>& Trainer::course() {
    if (course_.empty()) {
        course_ = training::course();
    }
    return course_;
}

training::Progress Trainer::progress() const {
    training::Progress progress;
    settings_.beginGroup(progressGroup);
    for (const QString& id : settings_.childKeys()) {
        progress[id.toStdString()] = settings_.value(id).toInt();
    }
    settings_.endGroup();
    return progress;
}

void Trainer::resetProgress() {
    settings_.remove(progressGroup);
    unfinished_.forgetAll(folder_);
    emit progressChanged();
}

void Trainer::open(const training::Lesson& lesson, const QString& keptFolder,
                   std::function<void(training::Lesson)> opened) {
    session_.tell(tr("Opening…"));
    const auto work = [lesson, keptFolder, base = unfinished_.folder(), rules = session_.catalogue(),
                       reviewer = session_.reviewer()] {
        if (!keptFolder.isEmpty()) {
            return Prepared{lesson, nullptr, audit::Audit::open((keptFolder + auditName).toStdString(), reviewer)};
        }
        QDir().mkpath(base);
        auto folder = std::make_shared<QTemporaryDir>(base + "/lesson");
        if (!folder->isValid()) {
            throw Error(tr("No temporary folder could be made: %1").arg(folder->errorString()).toStdString());
        }
        audit::Audit audit =
            training::startAudit(lesson, (folder->path() + auditName).toStdString(), scanInWorker, rules, reviewer);
        return Prepared{lesson, std::move(folder), std::move(audit)};
    };
    const auto done = [this, keptFolder, opened = std::move(opened)](Prepared prepared) {
        session_.open(std::move(prepared.audit));
        folder_ = prepared.newFolder ? prepared.newFolder->path() : keptFolder;
        if (prepared.newFolder) {
            prepared.newFolder->setAutoRemove(false);
        }
        opened(std::move(prepared.lesson));
    };
    opening_ = Task::start(this, work, done, [this, lesson, keptFolder](const QString& message) {
        if (keptFolder.isEmpty()) {
            session_.fail(message);
        } else {
            // Its audit is damaged.
            forget(lesson);
            start(lesson);
        }
    });
}

void Trainer::start(const training::Lesson& lesson) {
    const auto kept = unfinished_.find(lesson).value_or(UnfinishedLessons::Entry{});
    if (kept.folder.isEmpty()) {
        forget(lesson);
    }
    open(lesson, kept.folder, [this, given = kept.given](training::Lesson opened) { begin(std::move(opened), given); });
}

void Trainer::startFile(const QString& path) {
    opening_ = Task::start(
        this, [path] { return training::readLessonFile(path.toStdString()); },
        [this](const training::Lesson& lesson) { start(lesson); },
        [this](const QString& message) { session_.fail(message); });
}

void Trainer::begin(training::Lesson lesson, training::Attempt::Given given) {
    attempt_.emplace(std::move(lesson), std::move(given)).observe(*session_.state());
    emit switched();
}

void Trainer::show(std::vector<bundle::Entry> files, std::function<void()> opened) {
    open({.files = std::move(files)}, {}, [opened = std::move(opened)](const training::Lesson&) { opened(); });
}

void Trainer::finish(Outcome outcome) {
    if (!attempt_ || result_ || !session_.change([&](audit::Audit& audit) { audit.setOutcome(outcome); })) {
        return;
    }
    result_ = attempt_->result(*session_.state());
    forget(attempt_->lesson());
    const QString key = QString(progressGroup) + '/' + toQString(attempt_->lesson().id);
    settings_.setValue(key, std::max(settings_.value(key).toInt(), result_->percent()));
    emit progressChanged();
    emit finished();
}

} // namespace assayer::views
