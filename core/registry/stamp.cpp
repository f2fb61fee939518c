#include "core/registry/stamp.h"

#include "core/model/resources.h"
#include "core/model/strings.h"
#include "core/model/version.h"
#include "core/rules/built_in.h"

#include <sys/stat.h>

#include <algorithm>

namespace assayer::registry {
namespace {

constexpr std::size_t stampLength = 24;

/// As when a bundle is read, a link is followed only where it is the bundle itself.
void addStatus(const std::filesystem::path& path, bool follow, std::vector<std::string>& lines) {
    struct stat status{};
    if ((follow ? ::stat(path.c_str(), &status) : ::lstat(path.c_str(), &status)) != 0) {
        lines.push_back(path.native());
        return;
    }
    std::string line = path.native();
    for (const std::int64_t number : {std::int64_t{status.st_size}, std::int64_t{status.st_ctim.tv_sec},
                                      std::int64_t{status.st_ctim.tv_nsec}, std::int64_t{status.st_mtim.tv_nsec}}) {
        line.append(" ").append(std::to_string(number));
    }
    lines.push_back(std::move(line));
}

void addTree(const std::filesystem::path& root, std::vector<std::string>& lines) {
    namespace fs = std::filesystem;
    addStatus(root, true, lines);
    std::error_code error;
    for (fs::recursive_directory_iterator item(root, fs::directory_options::skip_permission_denied, error), end;
         !error && item != end; item.increment(error)) {
        addStatus(item->path(), false, lines);
    }
}

std::string digestOfLines(std::vector<std::string> lines) {
    std::ranges::sort(lines);
    return sha256(join(lines, "\n")).substr(0, stampLength);
}

} // namespace

std::string stampOf(const bundle::Found& found) {
    std::vector<std::string> lines;
    if (found.kind != PartKind::Configuration) {
        addTree(found.path, lines);
    }
    for (const std::string& member : found.members) {
        addStatus(found.path / member, true, lines);
    }
    return digestOfLines(std::move(lines));
}

std::string engineStampOf(const scan::Options& options) {
    std::vector<std::string> lines{std::string(version()), sha256(rules::packedBuiltInRules())};
    for (const std::string& model : resourcesIn("flows")) {
        lines.push_back(sha256(resource(model)));
    }
    for (const auto* paths : {&options.rules, &options.flowModels}) {
        for (const std::string& path : *paths) {
            addTree(std::filesystem::absolute(path).lexically_normal(), lines);
        }
    }
    return digestOfLines(std::move(lines));
}

} // namespace assayer::registry
