#include "core/scan/scanner.h"

#include "core/bundle/limits.h"
#include "core/model/error.h"
#include "core/model/json.h"
#include "core/scan/worker_process.h"

#include <QCoreApplication>
#include <QEventLoop>

#include <nlohmann/json.hpp>

#include <deque>
#include <set>

namespace assayer::scan {
namespace {

using protocol::encode;
using protocol::Type;
using Clock = std::chrono::steady_clock;

std::string causeOf(Loss loss) {
    switch (loss) {
    case Loss::OutOfMemory:
        return "needed more than the limit of " + bundle::limits::inMebibytes(protocol::memoryCap) + " of memory";
    case Loss::Overran: return "took too long";
    default: return "crashed";
    }
}

struct Job {
    JobId id = 0;
    Request request;
    std::map<std::string, std::string> textOnly; ///< An empty path stands for all files.
    int strikes = 0;
    int halvings = 0; ///< Of the text that is parsed.
    Loss shedFor = Loss::OutOfMemory;
    bool nameEveryFile = false;

    /// What the worker has said since it was last given the job.
    struct Attempt {
        bool opened = false;
        bool parsed = false;
        std::string file;
        std::chrono::milliseconds extraTime{};
        std::vector<bundle::Entry> entries;
    } attempt;
    Clock::time_point reported = Clock::now();

    /// Plans another attempt that does less. False when there is nothing left to drop.
    bool retreat(Loss loss) {
        // Each attempt starts again, so a bundle of many such files must not get one for each.
        constexpr int mostStrikes = 12;
        constexpr int mostHalvings = 4;
        // The bundle as a whole was too much, so its largest files give way.
        if (attempt.parsed && halvings < mostHalvings && !textOnly.contains("")) {
            ++halvings;
            shedFor = loss;
            return true;
        }
        // Where no file was named, the next attempt finds out which it was.
        if (!std::exchange(nameEveryFile, true) && attempt.file.empty() && (attempt.opened || loss == Loss::Crashed)) {
            return true;
        }
        strikes += loss == Loss::Crashed ? 1 : mostStrikes / 3;
        if (!attempt.opened || textOnly.contains("")) {
            return false;
        }
        const bool oneFile = !attempt.file.empty() && !textOnly.contains(attempt.file) && strikes <= mostStrikes;
        textOnly[oneFile ? attempt.file : ""] = "The analysis " + causeOf(loss) +
                                                (oneFile ? " on this file" : " on this bundle") +
                                                ", so only the text rules were run on it.";
        return true;
    }
};

} // namespace

ScanResult Reply::result() const {
    return Json::parse(json).get<ScanResult>();
}

/// Signals are queued, so that a receiver may do anything to the scanner, even delete it.
class Scanner::Pool : public QObject {
public:
    Pool(Scanner& scanner, Options options, WorkerSettings settings)
        : scanner_(scanner), options_(std::move(options)), settings_(std::move(settings)),
          seats_(static_cast<std::size_t>(std::max(settings_.count, 1))) {
        if (settings_.program.isEmpty()) {
            settings_.program = QCoreApplication::applicationDirPath() + "/assayer-cli";
        }
    }

    JobId start(Request request) {
        waiting_.push_back({.id = ++lastId_, .request = std::move(request)});
        live_.insert(lastId_);
        dispatch();
        return lastId_;
    }

    void cancel(const std::function<bool(JobId)>& chosen) {
        std::erase_if(live_, chosen);
        std::erase_if(waiting_, [&](const Job& job) { return chosen(job.id); });
        for (Seat& seat : seats_) {
            if (seat.job && chosen(seat.job->id)) {
                seat.job.reset();
                std::exchange(seat.worker, nullptr)->retire();
            }
        }
        dispatch();
    }

private:
    struct Seat {
        WorkerProcess* worker = nullptr; ///< A child of the pool. Never null while there is a job.
        std::optional<Job> job;
        std::size_t opened = 0; ///< The bytes of the bundles that this worker has opened.

        /// A worker's caches and the gaps in its heap grow with use, and leave too little room for a large bundle.
        bool isTooWornFor(std::size_t bytes) const {
            using bundle::limits::mebibyte;
            return opened > 4 * mebibyte && bytes > mebibyte;
        }
    };

    void dispatch() {
        for (Seat& seat : seats_) {
            if (!seat.job && !waiting_.empty()) {
                seat.job = std::move(waiting_.front());
                waiting_.pop_front();
                attempt(seat);
            }
        }
    }

    void hire(Seat& seat) {
        seat.opened = 0;
        seat.worker = new WorkerProcess(
            settings_.program, settings_.forked,
            {.received = [this, &seat](protocol::Message message) { receive(seat, std::move(message)); },
             .lost = [this, &seat](Loss loss) { recover(seat, loss); }},
            this);
        for (const std::string& path : options_.rules) {
            seat.worker->send(encode(Type::Rules, {path}));
        }
        for (const std::string& path : options_.flowModels) {
            seat.worker->send(encode(Type::FlowModel, {path}));
        }
    }

    void attempt(Seat& seat) {
        if (seat.worker == nullptr) {
            hire(seat);
        }
        Job& job = *seat.job;
        job.attempt = {};
        for (const auto& [file, reason] : job.textOnly) {
            seat.worker->send(encode(Type::TextOnly, {file, reason}));
        }
        if (job.halvings > 0) {
            seat.worker->send(
                encode(Type::Shed, {std::to_string(job.halvings),
                                    "The analysis of the bundle " + causeOf(job.shedFor) +
                                        ", so only the text rules were run on this and its other largest files."}));
        }
        if (job.request.identifyOnly) {
            seat.worker->send(encode(Type::IdentifyOnly));
        }
        if (job.request.abstractOnly) {
            seat.worker->send(encode(Type::AbstractOnly));
        }
        if (job.request.wantEntries) {
            seat.worker->send(encode(Type::WantEntries));
        }
        if (job.nameEveryFile) {
            seat.worker->send(encode(Type::NameEveryFile));
        }
        if (job.request.entries) {
            for (const bundle::Entry& entry : *job.request.entries) {
                seat.worker->send(encode(entry));
            }
        }
        seat.worker->send(encode(job.request.entries ? Type::Assemble : Type::Open, {job.request.path}));
        // Its size is not known yet, and it may lie on a slow disk.
        seat.worker->expectWithin(3 * settings_.patience);
    }

    void receive(Seat& seat, protocol::Message message) {
        if (!seat.job) {
            return;
        }
        Job& job = *seat.job;
        const auto number = [&message](std::size_t part) { return QByteArrayView(message.parts[part]).toInt(); };
        switch (message.type) {
        case Type::Opened:
            if (seat.isTooWornFor(static_cast<std::size_t>(number(0)))) {
                std::exchange(seat.worker, nullptr)->retire();
                attempt(seat);
                return;
            }
            seat.opened += static_cast<std::size_t>(number(0));
            job.attempt.opened = true;
            job.attempt.extraTime = std::chrono::milliseconds(number(0) / 500);
            break;
        case Type::Parsed:
            job.attempt.parsed = true;
            job.attempt.file.clear();
            break;
        case Type::Parsing:
            job.attempt.parsed = false;
            job.attempt.file = message.parts[0];
            report(job, {job.attempt.file, number(1), number(2)});
            break;
        case Type::Entry: job.attempt.entries.push_back(protocol::entryOf(std::move(message))); break;
        case Type::Result:
            end(seat, [this, reply = std::make_shared<const Reply>(
                                 Reply{std::move(message.parts[0]), std::move(job.attempt.entries)})](JobId id) {
                emit scanner_.finished(id, reply);
            });
            return;
        case Type::Refusal: fail(seat, QString::fromStdString(message.parts[0])); return;
        default: break;
        }
        // Time spent on a file that was not named is spent again.
        const bool named = job.nameEveryFile || job.attempt.parsed || !job.attempt.file.empty();
        seat.worker->expectWithin((named ? settings_.patience : settings_.patience / 4) + job.attempt.extraTime);
    }

    void recover(Seat& seat, Loss loss) {
        std::exchange(seat.worker, nullptr)->retire();
        if (!seat.job) {
            return;
        }
        if (loss == Loss::NotStarted) {
            fail(seat, Scanner::tr("The scanning program %1 could not be started. Install Assayer again.")
                           .arg(settings_.program));
        } else if (seat.job->retreat(loss)) {
            attempt(seat);
        } else {
            const std::string message = seat.job->request.path + " could not be scanned: " +
                                        (seat.job->attempt.opened ? "the analysis " : "reading it ") + causeOf(loss) +
                                        '.';
            fail(seat, QString::fromStdString(message));
        }
    }

    void report(Job& job, Progress progress) {
        if (const auto now = Clock::now(); now - job.reported >= std::chrono::milliseconds(50)) {
            job.reported = now;
            later([this, id = job.id, progress = std::move(progress)] {
                if (live_.contains(id)) {
                    emit scanner_.progressed(id, progress);
                }
            });
        }
    }

    void fail(Seat& seat, const QString& message) {
        end(seat, [this, message](JobId id) { emit scanner_.failed(id, message); });
    }

    void end(Seat& seat, std::function<void(JobId)> announce) {
        later([this, id = seat.job->id, announce = std::move(announce)] {
            if (live_.erase(id) > 0) {
                announce(id);
            }
        });
        seat.job.reset();
        if (seat.worker != nullptr) {
            seat.worker->rest();
        }
        dispatch();
    }

    void later(std::function<void()> call) { QMetaObject::invokeMethod(this, std::move(call), Qt::QueuedConnection); }

    Scanner& scanner_;
    Options options_;
    WorkerSettings settings_;
    std::vector<Seat> seats_;
    std::deque<Job> waiting_;
    std::set<JobId> live_; ///< Neither cancelled nor announced.
    JobId lastId_ = 0;
};

Scanner::Scanner(Options options, WorkerSettings settings, QObject* parent)
    : QObject(parent), pool_(std::make_unique<Pool>(*this, std::move(options), std::move(settings))) {}

Scanner::~Scanner() = default;

JobId Scanner::start(Request request) {
    return pool_->start(std::move(request));
}

void Scanner::cancel(JobId job) {
    pool_->cancel([job](JobId id) { return id == job; });
}

void Scanner::cancelAll() {
    pool_->cancel([](JobId) { return true; });
}

Reply scanAndWait(Request request, const Options& options, const WorkerSettings& settings) {
    Scanner scanner(options, settings);
    QEventLoop loop;
    std::shared_ptr<const Reply> reply;
    QString failure;
    QObject::connect(&scanner, &Scanner::finished, [&](JobId, const std::shared_ptr<const Reply>& given) {
        reply = given;
        loop.quit();
    });
    QObject::connect(&scanner, &Scanner::failed, [&](JobId, const QString& message) {
        failure = message;
        loop.quit();
    });
    scanner.start(std::move(request));
    loop.exec();
    if (!reply) {
        throw Error(failure.toStdString());
    }
    return *reply;
}

} // namespace assayer::scan
