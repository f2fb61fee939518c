#include "views/training/trainer.h"

#include "core/bundle/bundle.h"
#include "core/model/error.h"
#include "core/scan/scanner.h"
#include "views/session/session.h"
#include "views/theme/words.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QSettings>
#include <QTemporaryDir>

namespace assayer::views {
namespace {

constexpr auto progressGroup = "lessonResults";
constexpr auto teamSourcesKey = "training/teamLessons";
constexpr auto testSeedKey = "training/testSeed";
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

/// Throws where a later release has given the lesson other files.
audit::Audit reopened(const training::Lesson& lesson, const QString& folder, const std::string& reviewer) {
    audit::Audit audit = audit::Audit::open((folder + auditName).toStdString(), reviewer);
    if (audit.state()->newest().info.sha256 != bundle::Bundle::fromEntries(lesson.files).info().sha256) {
        throw Error("the lesson has changed");
    }
    return audit;
}

training::Seed randomSeed() {
    return QRandomGenerator::global()->bounded(training::seedLimit);
}

} // namespace

Trainer::Trainer(Session& session, QSettings& settings, const QString& dataFolder, QObject* parent)
    : QObject(parent), session_(session), settings_(settings),
      recordsFile_((dataFolder + "/lesson-results.jsonl").toStdString()),
      unfinished_(settings, dataFolder + "/lessons") {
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
        attempt_->observe(*session_.state());
        // The next drill is another one, so nothing would lead back to this one's folder.
        if (attempt_->lesson().kind != training::LessonKind::Drill) {
            unfinished_.keep(*attempt_, folder_);
        }
        emit observed();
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

std::vector<training::Record> Trainer::records() {
    return training::withBestScores(training::readRecords(recordsFile_), progress(), course(), session_.reviewer());
}

std::vector<std::filesystem::path> Trainer::teamSources() const {
    std::vector<std::filesystem::path> sources;
    for (const QString& path : settings_.value(teamSourcesKey).toStringList()) {
        sources.emplace_back(path.toStdString());
    }
    return sources;
}

void Trainer::addTeamSource(const QString& path) {
    QStringList paths = settings_.value(teamSourcesKey).toStringList() << QFileInfo(path).absoluteFilePath();
    paths.removeDuplicates();
    settings_.setValue(teamSourcesKey, paths);
    emit teamSourcesChanged();
}

void Trainer::removeTeamSource(const QString& path) {
    QStringList paths = settings_.value(teamSourcesKey).toStringList();
    paths.removeAll(path);
    settings_.setValue(teamSourcesKey, paths);
    emit teamSourcesChanged();
}

void Trainer::resetProgress() {
    QFile::remove(recordsFile_);
    settings_.remove(testSeedKey);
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
            return Prepared{lesson, nullptr, reopened(lesson, keptFolder, reviewer)};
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
            // Its audit is damaged, or is of other files.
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
        [this, path](const training::Lesson& lesson) {
            addTeamSource(path);
            start(lesson);
        },
        [this](const QString& message) { session_.fail(message); });
}

void Trainer::startDrill(std::optional<training::Seed> seed) {
    start(training::drill(seed ? *seed : training::seedFor(training::openMistakes(records()), randomSeed())));
}

std::vector<training::Lesson> Trainer::testLessons() const {
    return settings_.contains(testSeedKey) ? training::finalTest(settings_.value(testSeedKey).toUInt())
                                           : std::vector<training::Lesson>();
}

std::vector<training::Record> Trainer::testRecords() const {
    const std::vector<training::Record> all = training::readRecords(recordsFile_);
    std::vector<training::Record> records;
    for (const training::Lesson& part : testLessons()) {
        const auto record = std::ranges::find(all, part.id, &training::Record::lesson);
        if (record == all.end()) {
            break;
        }
        records.push_back(*record);
    }
    return records;
}

void Trainer::startTest() {
    while (!settings_.contains(testSeedKey) || testRecords().size() == training::testParts) {
        settings_.setValue(testSeedKey, randomSeed());
    }
    start(testLessons().at(testRecords().size()));
}

void Trainer::begin(training::Lesson lesson, training::Attempt::Given given) {
    // The view stays on a decided finding so that its feedback can be read, and a test gives none.
    session_.setAssistance({.suggestsOutcome = false, .movesOn = lesson.kind == training::LessonKind::Test});
    attempt_.emplace(std::move(lesson), std::move(given)).observe(*session_.state());
    emit switched();
}

void Trainer::show(std::vector<bundle::Entry> files, std::function<void()> opened) {
    open({.files = std::move(files)}, {}, [opened = std::move(opened)](const training::Lesson&) { opened(); });
}

void Trainer::finish(Outcome outcome, const training::Attempt::Choices& choices) {
    if (!attempt_ || result_ || !training::workLeftIn(*session_.state()).empty() ||
        !session_.change([&](audit::Audit& audit) { audit.setOutcome(outcome); })) {
        return;
    }
    const training::Lesson& lesson = attempt_->lesson();
    const training::Result result = attempt_->result(*session_.state(), choices);
    try {
        training::appendRecord(recordsFile_,
                               {session_.reviewer(), audit::now(), lesson.id, lesson.title, result.percent(), result});
    } catch (const Error& error) {
        session_.fail(shown(error.what()));
        return;
    }
    result_ = result;
    forget(lesson);
    if (lesson.kind == training::LessonKind::Course || lesson.kind == training::LessonKind::Team) {
        const QString key = QString(progressGroup) + '/' + toQString(lesson.id);
        settings_.setValue(key, std::max(settings_.value(key).toInt(), result.percent()));
    }
    emit progressChanged();
    if (lesson.kind == training::LessonKind::Test && testRecords().size() < training::testParts) {
        startTest();
    } else {
        session_.setAssistance({});
        emit finished();
    }
}

} // namespace assayer::views
