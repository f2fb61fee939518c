#include "app/cli/batch.h"

#include "app/cli/scan_output.h"
#include "core/bundle/platform.h"
#include "core/scan/scanner.h"

#include <QEventLoop>
#include <QThread>

#include <nlohmann/json.hpp>

#include <iostream>

namespace assayer::cli {
namespace {

/// Prints results in the order of their bundles, and lets the workers run only so far ahead of a slow one.
class Batch {
public:
    Batch(const Arguments& arguments, BatchWork work, int jobs)
        : arguments_(arguments), work_(std::move(work)), count_(work_.bundles.size()),
          lead_(64 * static_cast<std::size_t>(jobs)), scanner_(scanOptions(arguments), {.count = jobs}) {
        QObject::connect(&scanner_, &scan::Scanner::finished,
                         [this](scan::JobId job, const std::shared_ptr<const scan::Reply>& reply) {
                             levelReached_ = levelReached_ || (arguments_.has("fail-on") &&
                                                               reachesFailLevel(arguments_, reply->result()));
                             settle(indices_.extract(job).mapped(), reply->json);
                         });
        QObject::connect(&scanner_, &scan::Scanner::failed, [this](scan::JobId job, const QString& message) {
            fail(indices_.extract(job).mapped(), message.toStdString());
        });
    }

    ExitCode run() {
        feed();
        if (count_ > 0) {
            loop_.exec();
        }
        showProgress("");
        if (stoppedBy_) {
            std::rethrow_exception(stoppedBy_);
        }
        if (failures_ > 0) {
            say("assayer-cli: " + std::to_string(failures_) + " of " + std::to_string(count_) +
                " bundles could not be scanned. Their lines have an \"error\".");
        }
        if (levelReached_) {
            return ExitCode::LevelReached;
        }
        // A gate must not pass what it has not seen.
        return failures_ > 0 && arguments_.has("fail-on") ? ExitCode::Failed : ExitCode::Done;
    }

private:
    void feed() {
        for (; started_ < std::min(count_, printed_ + lead_); ++started_) {
            const bundle::Found& found = work_.bundles[started_];
            scan::Request request{.path = found.path.native()};
            try {
                if (found.kind == PartKind::Configuration) {
                    request.entries = bundle::entriesOf(found);
                }
                indices_[scanner_.start(std::move(request))] = started_;
            } catch (const Error& error) {
                QMetaObject::invokeMethod(
                    &loop_, [this, index = started_, message = std::string(error.what())] { fail(index, message); },
                    Qt::QueuedConnection);
            }
        }
    }

    void fail(std::size_t index, const std::string& message) {
        ++failures_;
        settle(index, dump({{"bundle", {{"path", work_.bundles[index].path.native()}}}, {"error", message}}));
    }

    std::string extended(std::size_t index, const std::string& line) const {
        Json json = Json::parse(line);
        work_.extend(index, json);
        return dump(json);
    }

    void settle(std::size_t index, const std::string& line) {
        try {
            ready_[index] = (work_.extend ? extended(index, line) : line) + '\n';
            for (; ready_.contains(printed_); ++printed_) {
                showProgress("");
                print(ready_.extract(printed_).mapped());
            }
        } catch (const Error&) {
            stoppedBy_ = std::current_exception();
            scanner_.cancelAll();
            loop_.quit();
            return;
        }
        showProgress("Scanned " + std::to_string(printed_ + ready_.size()) + " of " + std::to_string(count_) +
                     " bundles");
        feed();
        if (printed_ == count_) {
            loop_.quit();
        }
    }

    void showProgress(const std::string& line) const {
        if (onTerminal_) {
            std::cerr << "\r\x1B[K" + line;
        }
    }

    const Arguments& arguments_;
    BatchWork work_;
    std::size_t count_;
    std::size_t lead_;
    scan::Scanner scanner_;
    QEventLoop loop_;
    std::map<scan::JobId, std::size_t> indices_;
    std::map<std::size_t, std::string> ready_;
    std::size_t started_ = 0;
    std::size_t printed_ = 0;
    std::size_t failures_ = 0;
    bool levelReached_ = false;
    bool onTerminal_ = bundle::standardErrorIsTerminal();
    std::exception_ptr stoppedBy_;
};

} // namespace

std::vector<Option> batchOptions() {
    return {
        {.name = "jobs", .value = "N", .help = "How many to scan at once. Default: one for each core.", .letter = "j"},
        failOnOption(),
        rulesOption(),
        flowModelsOption(),
        quickOption()};
}

int jobsIn(const Arguments& arguments) {
    constexpr int mostJobs = 1024;
    return arguments.has("jobs") ? arguments.number("jobs", 1, mostJobs) : QThread::idealThreadCount();
}

ExitCode scanAll(const Arguments& arguments, BatchWork work) {
    const int jobs = jobsIn(arguments);
    // A broken rule file is one error, not one for each bundle.
    if (const scan::Options options = scanOptions(arguments); options != scan::Options{}) {
        scan::scanAndWait({.entries = std::vector<bundle::Entry>()}, options);
    }
    return Batch(arguments, std::move(work), jobs).run();
}

} // namespace assayer::cli
