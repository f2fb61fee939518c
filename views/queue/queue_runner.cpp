#include "views/queue/queue_runner.h"

#include "core/bundle/bundle.h"
#include "core/model/error.h"
#include "core/scan/scanner.h"
#include "views/session/library_thread.h"
#include "views/session/session.h"

#include <QCoreApplication>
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
    std::shared_ptr<const bundle::Bundle> bundle;
};

Checked checked(const QString& path, const audit::Library& library) {
    auto bundle = std::make_shared<const bundle::Bundle>(bundle::Bundle::open(path.toStdString()));
    auto summary = library.findByContent(bundle->info().sha256);
    if (!summary) {
        summary = library.findByPath(path.toStdString());
    }
    if (!summary) {
        return {{path}, bundle};
    }
    return {{path, summary->bundle.sha256 == bundle->info().sha256 ? Status::Ready : Status::Changed, *summary}};
}

audit::Summary stored(const bundle::Bundle& bundle, const ScanResult& result, const std::string& reviewer,
                      audit::Library& library) {
    if (result.bundle.sha256 != bundle.info().sha256) {
        throw Error(
            QCoreApplication::translate("QueueRunner", "The bundle changed while it was being scanned.").toStdString());
    }
    const auto twin = library.findByContent(result.bundle.sha256);
    return twin ? *twin : audit::summarise(library.create(bundle, result, reviewer));
}

} // namespace

QueueRunner::QueueRunner(QueueModel& model, LibraryThread& library, const Session& session, QObject* parent)
    : QObject(parent), model_(model), library_(library), session_(session) {}

void QueueRunner::open(const QString& folder, const QStringList& bundles, const scan::Options& options) {
    stop();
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
        run_, [bundles](const audit::Library& library) { return entriesFor(bundles, library); }, begin,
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
    jobs_.clear();
    emit progressed();
}

void QueueRunner::resume() {
    stop();
    run_ = new QObject(this);
    scanner_ = new scan::Scanner(options_, {.count = QThread::idealThreadCount()}, run_);
    connect(scanner_, &scan::Scanner::finished, this,
            [this](scan::JobId id, const std::shared_ptr<const scan::Reply>& reply) {
                const Job job = jobs_.extract(id).mapped();
                library_.run(
                    run_,
                    [job, reply, reviewer = session_.reviewer()](audit::Library& library) {
                        return stored(*job.bundle, reply->result(), reviewer, library);
                    },
                    [this, position = job.position](const audit::Summary& summary) {
                        finish(position, {model_.entries()[position].path, Status::Ready, summary});
                    },
                    failure(job.position));
            });
    // Queued, because the last failure ends the run and with it the scanner.
    connect(
        scanner_, &scan::Scanner::failed, run_,
        [this](scan::JobId id, const QString& message) { failure(jobs_.extract(id).mapped().position)(message); },
        Qt::QueuedConnection);
    pump();
}

void QueueRunner::pump() {
    // Few at a time, so that opening a bundle never waits behind the queue for the library.
    const std::size_t mostActive = 2 + (2 * static_cast<std::size_t>(QThread::idealThreadCount()));
    while (!waiting_.empty() && active_.size() < mostActive) {
        active_.insert(waiting_.front());
        check(waiting_.front());
        waiting_.pop_front();
    }
    if (active_.empty()) {
        stop();
        emit finished();
    } else {
        emit progressed();
    }
}

void QueueRunner::check(std::size_t position) {
    library_.run(
        run_,
        [path = model_.entries()[position].path](const audit::Library& library) { return checked(path, library); },
        [this, position](const Checked& result) {
            result.bundle ? scan(position, result.bundle) : finish(position, result.entry);
        },
        failure(position));
}

void QueueRunner::scan(std::size_t position, const std::shared_ptr<const bundle::Bundle>& bundle) {
    ++scanned_;
    jobs_[scanner_->start({.path = model_.entries()[position].path.toStdString()})] = {position, bundle};
}

std::function<void(const QString&)> QueueRunner::failure(std::size_t position) {
    return [this, position](const QString& message) {
        finish(position, {.path = model_.entries()[position].path, .status = Status::Failed, .problem = message});
    };
}

void QueueRunner::finish(std::size_t position, QueueEntry entry) {
    active_.erase(position);
    model_.set(position, std::move(entry));
    pump();
}

} // namespace assayer::views
