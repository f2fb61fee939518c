#include "views/queue/queue_runner.h"

#include "views/session/library_thread.h"
#include "views/session/session.h"

#include <QThread>

#include <unordered_map>

namespace assayer::views {
namespace {

using Status = QueueEntry::Status;

/// Each bundle with what the library last knew of its path.
std::vector<QueueEntry> entriesFor(const QStringList& bundles, const audit::Library& library) {
    std::unordered_map<std::string, audit::Summary> known;
    for (const audit::Summary& summary : library.all()) {
        known.try_emplace(summary.bundle.path, summary);
    }
    std::vector<QueueEntry> entries;
    for (const QString& path : bundles) {
        QueueEntry& entry = entries.emplace_back(QueueEntry{path});
        if (const auto found = known.find(path.toStdString()); found != known.end()) {
            entry.status = Status::Ready;
            entry.summary = found->second;
        }
    }
    return entries;
}

struct Checked {
    QueueEntry entry;
    bool scanned = false;
};

Checked checked(scan::ScanWorker& worker, scan::ScanWorker::Job job, LibraryThread& thread,
                const std::string& reviewer) {
    const QString path = QString::fromStdString(job.request.path);
    job.request.identifyOnly = true;
    const std::string content = worker.resultOf(job).bundle.sha256;
    const auto known =
        thread.call([&](const audit::Library& library) { return library.match(content, job.request.path); });
    if (known) {
        return {
            {path, known->kind == audit::AuditMatch::Kind::Newest ? Status::Ready : Status::Changed, known->summary}};
    }
    job.request.identifyOnly = false;
    const scan::ScannedBundle scanned = worker.scanned(std::move(job));
    const audit::Summary summary = thread.call([&](audit::Library& library) {
        // Another worker may have stored a copy of the same bundle meanwhile.
        const auto twin = library.findByContent(scanned.result.bundle.sha256);
        return twin ? *twin : audit::summarise(library.create(scanned.bundle, scanned.result, reviewer));
    });
    return {{path, Status::Ready, summary}, true};
}

} // namespace

QueueRunner::QueueRunner(QueueModel& model, LibraryThread& library, const Session& session, QObject* parent)
    : QObject(parent), model_(model), library_(library), session_(session) {}

QueueRunner::~QueueRunner() {
    delete run_;
}

bundle::Found QueueRunner::foundAt(const QString& path) const {
    const auto found = found_.find(path);
    return found != found_.end() ? found->second : bundle::Found{.path = path.toStdString()};
}

void QueueRunner::open(const QString& folder, const std::vector<bundle::Found>& bundles, const scan::Options& options) {
    stop();
    found_.clear();
    QStringList paths;
    QSet<QString> plugins;
    for (const bundle::Found& found : bundles) {
        paths << QString::fromStdString(found.auditPath().native());
        found_.emplace(paths.back(), found);
        if (found.kind == PartKind::Plugin) {
            plugins.insert(paths.back());
        }
    }
    model_.setPlugins(std::move(plugins));
    options_ = options;
    waiting_.clear();
    scanned_ = 0;
    model_.reset(folder, {});
    run_ = new QObject(this);
    const auto begin = [this, folder](std::vector<QueueEntry> entries) {
        for (const Status status : {Status::Waiting, Status::Ready}) {
            for (std::size_t position = 0; position < entries.size(); ++position) {
                if (entries[position].status == status) {
                    waiting_.push_back(position);
                }
            }
        }
        model_.reset(folder, std::move(entries));
        resume();
    };
    library_.run(
        run_, [paths](const audit::Library& library) { return entriesFor(paths, library); }, begin,
        [this, folder](const QString& message) {
            model_.reset(folder, {{.path = folder, .status = Status::Failed, .problem = message}});
            stop();
        });
    emit progressed();
}

void QueueRunner::stop() {
    delete std::exchange(run_, nullptr);
    waiting_.insert(waiting_.begin(), active_.begin(), active_.end());
    active_.clear();
    emit progressed();
}

void QueueRunner::resume() {
    stop();
    run_ = new QObject(this);
    while (std::ssize(workers_) < QThread::idealThreadCount()) {
        workers_.emplace_back();
    }
    for (std::size_t index = 0; isRunning() && index < workers_.size(); ++index) {
        feed(workers_[index]);
    }
}

void QueueRunner::feed(Worker& worker) {
    if (remaining() == 0) {
        stop();
        workers_.clear();
        emit finished();
        return;
    }
    if (!waiting_.empty()) {
        const std::size_t position = waiting_.front();
        const QString path = model_.entries()[position].path;
        waiting_.pop_front();
        active_.insert(position);
        worker.run(
            run_,
            [&library = library_, found = foundAt(path), options = options_,
             reviewer = session_.reviewer()](scan::ScanWorker& process, const std::stop_token& stop) {
                return checked(process, {scan::requestFor(found), options, stop}, library, reviewer);
            },
            [this, &worker, position](Checked result) {
                scanned_ += result.scanned ? 1 : 0;
                finish(worker, position, std::move(result.entry));
            },
            [this, &worker, position, path](const QString& message) {
                finish(worker, position, {.path = path, .status = Status::Failed, .problem = message});
            });
    }
    emit progressed();
}

void QueueRunner::finish(Worker& worker, std::size_t position, QueueEntry entry) {
    active_.erase(position);
    model_.set(position, std::move(entry));
    feed(worker);
}

} // namespace assayer::views
