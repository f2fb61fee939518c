#include "app/cli/bundle_list.h"

#include "core/bundle/encoding.h"
#include "core/model/strings.h"

#include <algorithm>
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

} // namespace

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

} // namespace assayer::cli
