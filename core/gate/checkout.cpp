#include "core/gate/checkout.h"

#include "core/bundle/discovery.h"
#include "core/bundle/manifest.h"
#include "core/model/strings.h"

namespace assayer::gate {

std::filesystem::path pathOnDisk(const ScanResult& scan) {
    std::filesystem::path path = scan.bundle.path;
    if (const bundle::Found above{.path = path.parent_path(), .kind = PartKind::Configuration};
        above.auditPath() == path) {
        return above.path;
    }
    const bool skillAtTop = std::ranges::any_of(scan.files, [](const FileReport& file) {
        return !contains(file.path, "/") && bundle::isManifestPath(file.path);
    });
    if (std::error_code ignored; skillAtTop && is_directory(path, ignored)) {
        if (const auto found = bundle::discover(path).bundles; found.size() == 1) {
            return found.front().path;
        }
    }
    return path;
}

std::optional<std::filesystem::path> repositoryOf(const std::filesystem::path& path) {
    std::error_code ignored;
    for (auto folder = std::filesystem::canonical(path, ignored); folder.has_filename();
         folder = folder.parent_path()) {
        if (std::filesystem::exists(folder / ".git", ignored)) {
            return folder;
        }
    }
    return std::nullopt;
}

} // namespace assayer::gate
