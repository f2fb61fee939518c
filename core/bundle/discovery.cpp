#include "core/bundle/discovery.h"

#include "core/bundle/ascii.h"
#include "core/bundle/manifest.h"
#include "core/model/error.h"
#include "core/model/strings.h"

namespace assayer::bundle {
namespace {

namespace fs = std::filesystem;

struct Listing {
    std::vector<fs::path> folders;
    std::vector<fs::path> archives;
    std::vector<fs::path> markdown;
    bool manifest = false;
    bool unreadable = false;
};

Listing listingOf(const fs::path& folder) {
    Listing listing;
    std::error_code error;
    for (fs::directory_iterator item(folder, error), end; !error && item != end; item.increment(error)) {
        const std::string name = lowerCase(ascii::baseName(item->path().native()));
        std::error_code ignored;
        const bool link = item->is_symlink(ignored);
        if (!link && item->is_directory(ignored)) {
            listing.folders.push_back(item->path());
        } else if (isManifestPath(name)) {
            listing.manifest = true;
        } else if (link || name.starts_with("._")) {
            continue;
        } else if (ascii::endsWithAny(
                       name, {".zip", ".skill", ".tar", ".tgz", ".tar.gz", ".tar.xz", ".tar.bz2", ".tar.zst", ".7z"})) {
            listing.archives.push_back(item->path());
        } else if (ascii::endsWithAny(name, {".md", ".markdown"})) {
            listing.markdown.push_back(item->path());
        }
    }
    listing.unreadable = static_cast<bool>(error);
    return listing;
}

} // namespace

bool isSkillFolder(const fs::path& folder) {
    return listingOf(folder).manifest;
}

std::vector<fs::path> findBundles(const fs::path& root, const std::function<bool()>& stop) {
    std::error_code error;
    if (!fs::exists(root, error)) {
        throw Error(root.string() + (error ? " could not be read: " + error.message() + '.' : " does not exist.") +
                    " Check the path.");
    }
    if (!fs::is_directory(root, error)) {
        return {root};
    }
    std::vector<fs::path> bundles;
    std::vector<fs::path> markdown;
    std::vector<fs::path> pending{root};
    while (!pending.empty() && !(stop && stop())) {
        fs::path folder = std::move(pending.back());
        pending.pop_back();
        Listing listing = listingOf(folder);
        // A folder that cannot be listed may be a bundle. Opening it will say what is wrong.
        if (listing.manifest || listing.unreadable) {
            bundles.push_back(std::move(folder));
            continue;
        }
        std::ranges::move(listing.folders, std::back_inserter(pending));
        std::ranges::move(listing.archives, std::back_inserter(bundles));
        std::ranges::move(listing.markdown, std::back_inserter(markdown));
    }
    if (bundles.empty()) {
        bundles = std::move(markdown);
    }
    std::ranges::sort(bundles, {}, [](const fs::path& path) -> const std::string& { return path.native(); });
    return bundles;
}

} // namespace assayer::bundle
