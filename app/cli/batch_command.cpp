#include "app/cli/batch.h"
#include "app/cli/commands.h"
#include "app/cli/scan_output.h"
#include "core/bundle/discovery.h"
#include "core/bundle/encoding.h"
#include "core/model/json.h"
#include "core/model/strings.h"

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

bundle::Discovery discoveryOf(const Arguments& arguments) {
    if (arguments.has("ROOT") == arguments.has("list")) {
        throw UsageError("Give either ROOT or --list FILE.");
    }
    bundle::Discovery discovery;
    if (arguments.has("list")) {
        for (const std::string& path : listedPaths(arguments.value("list"))) {
            discovery.bundles.push_back({.path = path});
        }
        return discovery;
    }
    discovery = bundle::discover(arguments.value("ROOT"));
    if (discovery.bundles.empty()) {
        throw Error(arguments.value("ROOT") +
                    " holds no bundle: no SKILL.md, plugin, agent configuration, archive or Markdown file.");
    }
    return discovery;
}

void nameLeftOut(const Arguments& arguments, const std::vector<bundle::LeftOut>& leftOut) {
    for (const auto& [path, reason] : leftOut) {
        if (arguments.has("left-out")) {
            print(dump({{"bundle", {{"path", path.native()}}}, {"left_out", reason}}) + '\n');
        } else {
            say("Left out " + path.native() + ": " + reason);
        }
    }
}

class BatchCommand : public Command {
public:
    Usage usage() const override {
        Usage usage{
            .name = "batch",
            .summary = "Scan many bundles, and print one JSON result a line.",
            .operands = {{.name = "ROOT",
                          .help = "A folder to search for skills, plugins and agent configuration.",
                          .optional = true}},
            .options = {
                {.name = "list",
                 .value = "FILE",
                 .help = "Scan the bundles named in this file, one a line, in its order. - is standard input."},
                {.name = "left-out",
                 .help = "Name what belongs to no bundle in JSON lines after the results, not on standard error."}}};
        std::ranges::move(batchOptions(), std::back_inserter(usage.options));
        return usage;
    }

    ExitCode run(const Arguments& arguments) const override {
        bundle::Discovery discovery = discoveryOf(arguments);
        const ExitCode status = scanAll(arguments, {std::move(discovery.bundles)});
        nameLeftOut(arguments, discovery.leftOut);
        return status;
    }
};

} // namespace

std::unique_ptr<Command> batchCommand() {
    return std::make_unique<BatchCommand>();
}

} // namespace assayer::cli
