#include "core/registry/refresh.h"

#include "core/audit/timestamp.h"
#include "core/registry/kinship.h"
#include "core/registry/stamp.h"
#include "core/scan/scan_worker.h"

#include <QEventLoop>
#include <QTimer>

#include <deque>
#include <unordered_map>
#include <unordered_set>

namespace assayer::registry {
namespace {

class Refreshing {
public:
    Refreshing(const Index& index, const Refresh& work)
        : index_(index), work_(work), engine_(engineStampOf(work.options)),
          started_(audit::now().time_since_epoch().count()), scanner_(work.options, {.count = work.jobs}) {}

    Tally run() {
        enrol();
        QObject::connect(&scanner_, &scan::Scanner::finished,
                         [this](scan::JobId id, const std::shared_ptr<const scan::Reply>& reply) {
                             guarded([&] { take(std::move(running_.extract(id).mapped()), *reply); });
                         });
        QObject::connect(&scanner_, &scan::Scanner::failed, [this](scan::JobId id, const QString& message) {
            guarded([&] { fail(std::move(running_.extract(id).mapped()), message.toStdString()); });
        });
        QTimer timer;
        timer.callOnTimeout([this] { guarded([this] { store(); }); });
        timer.start(std::chrono::seconds(1));
        const std::stop_callback onStop(
            work_.stop, [this] { QMetaObject::invokeMethod(&loop_, &QEventLoop::quit, Qt::QueuedConnection); });
        feed();
        if (!running_.empty()) {
            loop_.exec();
        }
        scanner_.cancelAll();
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        store();
        if (tally_.remaining == 0) {
            index_.set(setting::previous, index_.setting(setting::refreshed));
            index_.set(setting::refreshed, std::to_string(audit::now().time_since_epoch().count()));
            kinshipIn(index_);
        }
        return tally_;
    }

private:
    struct Job {
        Indexed row;
        std::string stamp; ///< Taken before the files are read, so that an edit during the scan shows next time.
        bool identifies = false;
        std::optional<Record> record;
    };

    /// Gives each bundle a row, and marks the others as gone. Those that were never scanned go first.
    void enrol() {
        audit::Transaction writing(index_.database(), audit::Transaction::Kind::Write);
        std::unordered_map<std::string, Indexed> known;
        for (Indexed& row : index_.bundles()) {
            std::string path = row.path();
            known.emplace(std::move(path), std::move(row));
        }
        std::unordered_set<std::string> taken;
        for (bundle::Found found : work_.bundles) {
            found.path = absolutePathOf(found.path);
            if (!taken.insert(found.auditPath().native()).second) {
                continue;
            }
            auto node = known.extract(found.auditPath().native());
            Indexed row = node && node.mapped().gone == 0 ? std::move(node.mapped()) : Indexed{.added = started_};
            row.found = std::move(found);
            if (row.id == 0) {
                row.realPath = realPathOf(row.path());
                row.id = index_.put(row);
                ++tally_.added;
            }
            waiting_.push_back(std::move(row));
        }
        const std::int64_t seen = lastVisitOf(index_);
        for (auto& [path, row] : known) {
            if (row.gone == 0) {
                row.gone = started_;
                index_.put(row, nullptr);
                ++tally_.gone;
            } else if (row.gone < seen) {
                index_.remove(row.id);
            }
        }
        index_.set(setting::root, work_.root.empty() ? std::string() : absolutePathOf(work_.root).native());
        writing.commit();
        std::ranges::stable_partition(waiting_, [](const Indexed& row) { return row.stamp.empty(); });
        tally_.bundles = tally_.remaining = waiting_.size();
        report();
    }

    void guarded(const std::function<void()>& step) {
        try {
            step();
            feed();
        } catch (const std::exception&) {
            failure_ = std::current_exception();
        }
        if (failure_ || running_.empty()) {
            loop_.quit();
        }
    }

    void feed() {
        while (!waiting_.empty() && std::ssize(running_) < 2 * work_.jobs && !work_.stop.stop_requested()) {
            Job job{.row = std::move(waiting_.front())};
            waiting_.pop_front();
            job.stamp = stampOf(job.row.found);
            // A failure may have been the machine's, so it is tried again.
            job.identifies = job.row.engine == engine_ && job.row.problem.empty();
            if (job.identifies && job.stamp == job.row.stamp) {
                --tally_.remaining;
            } else {
                start(std::move(job));
            }
        }
    }

    void start(Job job) {
        scan::Request request;
        try {
            request = scan::requestFor(job.row.found);
        } catch (const Error& error) {
            fail(std::move(job), error.what());
            return;
        }
        request.identifyOnly = job.identifies;
        request.abstractOnly = !job.identifies;
        running_.emplace(scanner_.start(std::move(request)), std::move(job));
    }

    void take(Job job, const scan::Reply& reply) {
        if (job.identifies && reply.result().bundle.sha256 != job.row.sha256) {
            job.identifies = false;
            start(std::move(job));
            return;
        }
        if (!job.identifies) {
            job.record = decodeRecord(reply.json);
            job.row.problem.clear();
            noteContent(job.row, job.record->sha256);
            ++tally_.scanned;
        }
        done_.push_back(std::move(job));
    }

    void fail(Job job, std::string problem) {
        noteContent(job.row, {});
        job.row.problem = std::move(problem);
        job.row.worst.reset();
        job.identifies = false;
        ++tally_.failed;
        done_.push_back(std::move(job));
    }

    void noteContent(Indexed& row, const std::string& sha256) {
        if (!row.stamp.empty() && row.sha256 != sha256) {
            row.changed = started_;
            ++tally_.changed;
        }
        row.sha256 = sha256;
    }

    void store() {
        if (!done_.empty()) {
            audit::Transaction writing(index_.database(), audit::Transaction::Kind::Write);
            for (Job& job : done_) {

                job.row.stamp = job.stamp;
                job.row.engine = engine_;
                // A bundle that only fails again leaves the families as they are.
                if (job.identifies || (!job.record && !index_.record(job.row.id))) {
                    index_.put(job.row);
                } else {
                    index_.put(job.row, job.record ? &*job.record : nullptr);
                }
            }
            writing.commit();
            tally_.remaining -= done_.size();
            done_.clear();
        }
        report();
    }

    void report() const {
        if (work_.stored) {
            work_.stored(tally_);
        }
    }

    const Index& index_;
    const Refresh& work_;
    std::string engine_;
    std::int64_t started_;
    scan::Scanner scanner_;
    QEventLoop loop_;
    std::deque<Indexed> waiting_;
    std::map<scan::JobId, Job> running_;
    std::vector<Job> done_;
    Tally tally_;
    std::exception_ptr failure_;
};

} // namespace

Tally refresh(const Index& index, const Refresh& work) {
    // A broken rule file is one error, not one for each bundle.
    if (work.options != scan::Options{}) {
        scan::scanAndWait({.entries = std::vector<bundle::Entry>()}, work.options);
    }
    return Refreshing(index, work).run();
}

std::filesystem::path absolutePathOf(const std::filesystem::path& path) {
    std::error_code ignored;
    const std::filesystem::path full = std::filesystem::absolute(path, ignored).lexically_normal();
    return full.has_filename() ? full : full.parent_path();
}

std::string realPathOf(const std::filesystem::path& path) {
    std::error_code failure;
    const std::filesystem::path real = std::filesystem::weakly_canonical(absolutePathOf(path), failure);
    return (failure ? absolutePathOf(path) : real).native();
}

} // namespace assayer::registry
