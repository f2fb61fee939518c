#include "app/cli/commands.h"
#include "app/cli/scan_output.h"
#include "core/bundle/discovery.h"
#include "core/bundle/encoding.h"
#include "core/bundle/platform.h"
#include "core/model/json.h"
#include "core/model/strings.h"
#include "core/scan/scanner.h"

#include <QEventLoop>
#include <QThread>

#include <nlohmann/json.hpp>

#include <cstring>
#include <fstream>
#include <iostream>

namespace assayer::cli {
namespace {

std::string readList(const std::string& path) {
    if (path == "-") {
        return {std::istreambuf_iterator<char>(std::cin), {}};
    }
    std::error_code error;
    if (std::filesystem::is_directory(path, error)) {
        throw Error(path + " is a folder. To scan the bundles in it, leave out --list.");
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw Error("Could not read the list " + path + ": " + std::strerror(errno) + '.');
    }
    return {std::istreambuf_iterator<char>(file), {}};
}

/// A path is taken as it is written. Only where nothing is there, it is tried without blanks and quotes around it.
std::string pathOn(std::string_view line) {
    std::string_view bare = trimmed(line);
    if (bare.size() > 2 && bare.front() == '"' && bare.back() == '"') {
        bare = bare.substr(1, bare.size() - 2);
    }
    std::error_code error;
    return std::string(bare == line || std::filesystem::exists(line, error) ? line : bare);
}

std::vector<std::string> listedPaths(const std::string& list) {
    std::string text = readList(list);
    // Without a byte order mark the bytes stay as they are, since that is how the file system knows them.
    if (text.starts_with("\xEF\xBB\xBF") || text.find('\0') != std::string::npos) {
        text = bundle::decodeText(text).text;
    }
    std::ranges::replace(text, '\r', '\n');
    std::vector<std::string> paths;
    for (const std::string_view line : split(text, '\n')) {
        if (!trimmed(line).empty()) {
            paths.push_back(pathOn(line));
        }
    }
    if (paths.empty()) {
        say("The list " + list + " names no bundle, so nothing was scanned.");
    }
    return paths;
}

std::vector<std::string> pathsOf(const Arguments& arguments) {
    if (arguments.has("ROOT") == arguments.has("list")) {
        throw UsageError("Give either ROOT or --list FILE.");
    }
    if (arguments.has("list")) {
        return listedPaths(arguments.value("list"));
    }
    const std::vector<std::filesystem::path> found = bundle::findBundles(arguments.value("ROOT"));
    if (found.empty()) {
        throw Error(arguments.value("ROOT") + " holds no bundle: no SKILL.md, archive or Markdown file.");
    }
    return {found.begin(), found.end()};
}

/// Prints results in the order of their paths, and lets the workers run only so far ahead of a slow one.
class Batch {
public:
    Batch(const Arguments& arguments, std::vector<std::string> paths, int jobs)
        : arguments_(arguments), paths_(std::move(paths)), lead_(64 * static_cast<std::size_t>(jobs)),
          scanner_(scanOptions(arguments), {.count = jobs}) {
        QObject::connect(&scanner_, &scan::Scanner::finished,
                         [this](scan::JobId job, const std::shared_ptr<const scan::Reply>& reply) {
                             levelReached_ = levelReached_ || (arguments_.has("fail-on") &&
                                                               reachesFailLevel(arguments_, reply->result()));
                             settle(job, reply->json);
                         });
        QObject::connect(&scanner_, &scan::Scanner::failed, [this](scan::JobId job, const QString& message) {
            ++failures_;
            settle(job, dump({{"bundle", {{"path", paths_[indices_.at(job)]}}}, {"error", message.toStdString()}}));
        });
    }

    ExitCode run() {
        feed();
        if (!paths_.empty()) {
            loop_.exec();
        }
        showProgress("");
        if (outputError_) {
            std::rethrow_exception(outputError_);
        }
        if (failures_ > 0) {
            say("assayer-cli: " + std::to_string(failures_) + " of " + std::to_string(paths_.size()) +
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
        for (; started_ < std::min(paths_.size(), printed_ + lead_); ++started_) {
            indices_[scanner_.start({.path = paths_[started_]})] = started_;
        }
    }

    void settle(scan::JobId job, std::string_view line) {
        ready_[indices_.extract(job).mapped()] = std::string(line) + '\n';
        try {
            for (; ready_.contains(printed_); ++printed_) {
                showProgress("");
                print(ready_.extract(printed_).mapped());
            }
        } catch (const Error&) {
            outputError_ = std::current_exception();
            scanner_.cancelAll();
            loop_.quit();
            return;
        }
        showProgress("Scanned " + std::to_string(printed_ + ready_.size()) + " of " + std::to_string(paths_.size()) +
                     " bundles");
        feed();
        if (printed_ == paths_.size()) {
            loop_.quit();
        }
    }

    void showProgress(const std::string& line) const {
        if (onTerminal_) {
            std::cerr << "\r\x1B[K" + line;
        }
    }

    const Arguments& arguments_;
    std::vector<std::string> paths_;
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
    std::exception_ptr outputError_;
};

class BatchCommand : public Command {
public:
    Usage usage() const override {
        return {
            .name = "batch",
            .summary = "Scan many bundles, and print one JSON result a line.",
            .operands = {{.name = "ROOT", .help = "A folder to search for bundles.", .optional = true}},
            .options = {{.name = "list",
                         .value = "FILE",
                         .help = "Scan the bundles named in this file, one a line, in its order. - is standard input."},
                        {.name = "jobs",
                         .value = "N",
                         .help = "How many to scan at once. Default: one for each core.",
                         .letter = "j"},
                        failOnOption(),
                        rulesOption(),
                        flowModelsOption()}};
    }

    ExitCode run(const Arguments& arguments) const override {
        constexpr int mostJobs = 1024;
        const int jobs = arguments.has("jobs") ? arguments.number("jobs", 1, mostJobs) : QThread::idealThreadCount();
        std::vector<std::string> paths = pathsOf(arguments);
        // A broken rule file is one error, not one for each bundle.
        if (const scan::Options options = scanOptions(arguments); options != scan::Options{}) {
            scan::scanAndWait({.entries = std::vector<bundle::Entry>()}, options);
        }
        return Batch(arguments, std::move(paths), jobs).run();
    }
};

} // namespace

std::unique_ptr<Command> batchCommand() {
    return std::make_unique<BatchCommand>();
}

} // namespace assayer::cli
