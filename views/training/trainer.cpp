#include "views/training/trainer.h"

#include "core/scan/scanner.h"
#include "views/session/session.h"
#include "views/theme/words.h"

#include <QSettings>
#include <QTemporaryDir>

namespace assayer::views {
namespace {

constexpr auto progressGroup = "lessonResults";

struct Prepared {
    training::Lesson lesson;
    std::shared_ptr<QTemporaryDir> folder;
    audit::Audit audit;
};

/// With the built-in rules only, which are those that the references fit.
ScanResult scanInWorker(const std::vector<bundle::Entry>& entries) {
    return scan::scanAndWait({.entries = entries}).result();
}

} // namespace

Trainer::Trainer(Session& session, QSettings& settings, QObject* parent)
    : QObject(parent), session_(session), settings_(settings) {
    connect(&session, &Session::switched, this, [this] {
        opening_.cancel();
        folder_.reset();
        result_.reset();
        if (std::exchange(attempt_, std::nullopt)) {
            emit switched();
        }
    });
    connect(&session, &Session::changed, this, [this] {
        if (const auto grade = attempt_ && !result_ ? attempt_->observe(*session_.state()) : std::nullopt) {
            emit graded(*grade);
        }
    });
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
    emit progressChanged();
}

void Trainer::open(std::function<training::Lesson()> load, std::function<void(training::Lesson)> opened) {
    session_.tell(tr("Opening…"));
    const auto work = [load = std::move(load), rules = session_.catalogue(), reviewer = session_.reviewer()] {
        training::Lesson lesson = load();
        auto folder = std::make_shared<QTemporaryDir>();
        if (!folder->isValid()) {
            throw std::runtime_error(
                tr("No temporary folder could be made: %1").arg(folder->errorString()).toStdString());
        }
        audit::Audit audit =
            training::startAudit(lesson, folder->filePath("lesson.assay").toStdString(), scanInWorker, rules, reviewer);
        return Prepared{std::move(lesson), std::move(folder), std::move(audit)};
    };
    const auto done = [this, opened = std::move(opened)](Prepared prepared) {
        session_.open(std::move(prepared.audit));
        folder_ = std::move(prepared.folder);
        opened(std::move(prepared.lesson));
    };
    opening_ = Task::start(this, work, done, [this](const QString& message) { session_.fail(message); });
}

void Trainer::start(const training::Lesson& lesson) {
    open([lesson] { return lesson; }, [this](training::Lesson opened) { begin(std::move(opened)); });
}

void Trainer::startFile(const QString& path) {
    open([path] { return training::readLessonFile(path.toStdString()); },
         [this](training::Lesson opened) { begin(std::move(opened)); });
}

void Trainer::begin(training::Lesson lesson) {
    attempt_.emplace(std::move(lesson));
    emit switched();
}

void Trainer::show(std::vector<bundle::Entry> files, std::function<void()> opened) {
    open([files = std::move(files)] { return training::Lesson{.files = files}; },
         [opened = std::move(opened)](const training::Lesson&) { opened(); });
}

void Trainer::finish(Outcome outcome) {
    if (!attempt_ || result_ || !session_.change([&](audit::Audit& audit) { audit.setOutcome(outcome); })) {
        return;
    }
    result_ = attempt_->result(*session_.state());
    const QString key = QString(progressGroup) + '/' + toQString(attempt_->lesson().id);
    settings_.setValue(key, std::max(settings_.value(key).toInt(), result_->percent()));
    emit progressChanged();
    emit finished();
}

} // namespace assayer::views
