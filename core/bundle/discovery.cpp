#include "core/bundle/discovery.h"

#include "core/bundle/configuration.h"
#include "core/bundle/encoding.h"
#include "core/bundle/loading.h"
#include "core/bundle/manifest.h"
#include "core/bundle/parts.h"
#include "core/model/ascii.h"
#include "core/model/error.h"
#include "core/model/strings.h"

#include <map>
#include <set>

namespace assayer::bundle {
namespace {

namespace fs = std::filesystem;

/// The names in a folder.
struct Listing {
    std::vector<std::string> folders;
    std::vector<std::string> links;
    std::vector<std::string> files;
    bool manifest = false;
    bool unreadable = false;
};

Listing listingOf(const fs::path& folder) {
    Listing listing;
    std::error_code error;
    for (fs::directory_iterator item(folder, error), end; !error && item != end; item.increment(error)) {
        const std::string_view name = ascii::baseName(item->path().native());
        std::error_code ignored;
        const bool link = item->is_symlink(ignored);
        const bool directory = !link && item->is_directory(ignored);
        listing.manifest = listing.manifest || (!directory && isManifestPath(name));
        (link ? listing.links : directory ? listing.folders : listing.files).emplace_back(name);
    }
    listing.unreadable = static_cast<bool>(error);
    return listing;
}

bool hasEnding(std::string_view name, std::initializer_list<std::string_view> endings) {
    return !name.starts_with("._") && ascii::endsWithAny(lowerCase(name), endings);
}

/// One search. Its paths are relative to the root, and those of folders are empty or end in a slash.
class BundleSearch {
public:
    explicit BundleSearch(const fs::path& root) : root_(root) {}

    Discovery run(const std::function<bool()>& stop) {
        pending_.push_back({"", false});
        while (!pending_.empty() && !(stop && stop())) {
            const Folder folder = std::move(pending_.back());
            pending_.pop_back();
            search(folder);
        }
        if (!hasSkills_) {
            for (const auto& [path, nested] : markdown_) {
                add(path, PartKind::Skill, nested);
                loose_.erase(path);
            }
        }
        addConfiguration();
        addLeftOut();
        std::ranges::stable_sort(found_.bundles, {},
                                 [](const Found& found) -> const std::string& { return found.path.native(); });
        return std::move(found_);
    }

private:
    struct Folder {
        std::string path;
        bool inPlugin = false;
    };

    fs::path onDisk(std::string_view path) const {
        return path.empty() ? root_ : root_ / path.substr(0, path.size() - (path.ends_with('/') ? 1 : 0));
    }

    /// Notes that the folders above a path are not left out as a whole.
    void keep(std::string_view path) {
        for (std::size_t slash = path.find('/'); slash != npos; slash = path.find('/', slash + 1)) {
            kept_.emplace(path.substr(0, slash + 1));
        }
    }

    void add(const std::string& path, PartKind kind, bool nested) {
        found_.bundles.push_back({.path = onDisk(path), .kind = kind, .nested = nested});
        keep(path);
    }

    void search(const Folder& folder) {
        const fs::path place = onDisk(folder.path);
        const Listing listing = listingOf(place);
        // A folder that cannot be listed may be a bundle. Opening it will say what is wrong.
        if (listing.manifest || listing.unreadable) {
            add(folder.path, PartKind::Skill, folder.inPlugin);
            hasSkills_ = true;
            return;
        }
        for (const std::string& marketplace : loaders().marketplaces) {
            if (std::ranges::count(listing.folders, marketplace.substr(0, marketplace.find('/'))) > 0) {
                for (const std::string& listed : pluginsListedIn(fieldsOnDisk(place / marketplace))) {
                    listed_.insert(folder.path + listed + (listed.empty() ? "" : "/"));
                }
            }
        }
        const bool plugin = listed_.contains(folder.path) || isPluginFolder(place);
        if (plugin) {
            add(folder.path, PartKind::Plugin, folder.inPlugin);
        }
        const bool inPlugin = plugin || folder.inPlugin;
        for (const std::string& name : listing.folders) {
            pending_.push_back({folder.path + name + '/', inPlugin});
        }
        for (const std::string& name : listing.files) {
            addFile(folder.path + name, inPlugin);
        }
        for (const std::string& name : inPlugin ? std::span<const std::string>() : listing.links) {
            const std::string path = folder.path + name;
            const bool skill = isSkillFolder(onDisk(path));
            if (skill || listed_.contains(path + '/') || isPluginFolder(onDisk(path))) {
                add(path, skill ? PartKind::Skill : PartKind::Plugin, false);
            } else {
                loose_.insert(path);
            }
        }
    }

    void addFile(const std::string& path, bool inPlugin) {
        const std::string_view name = ascii::baseName(path);
        if (hasEnding(name, {".zip", ".skill", ".tar", ".tgz", ".tar.gz", ".tar.xz", ".tar.bz2", ".tar.zst", ".7z"})) {
            add(path, PartKind::Skill, inPlugin);
            hasSkills_ = true;
            return;
        }
        if (hasEnding(name, {".md", ".markdown"})) {
            markdown_.emplace_back(path, inPlugin);
        }
        if (!inPlugin) {
            loose_.insert(path);
        }
    }

    void addConfiguration() {
        // The root may itself be an agent's folder, such as .claude, so its name is part of what the carriers see.
        std::error_code error;
        const std::string above = fs::canonical(root_, error).filename().native() + '/';
        std::map<std::string, std::vector<std::string>> byFolder;
        for (const std::string& path : loose_) {
            std::size_t base = npos;
            for (const Role& role : rolesOf(above + path, {})) {
                if (role.carrier->scope == CarrierScope::Configuration) {
                    base = std::min(base, std::max(role.base.size(), above.size()) - above.size());
                }
            }
            if (base != npos) {
                byFolder[path.substr(0, base)].push_back(path.substr(base));
            }
        }
        for (auto& [folder, files] : byFolder) {
            std::vector<std::string> members = withNamedFiles(onDisk(folder), std::move(files));
            for (const std::string& member : members) {
                loose_.erase(folder + member);
                keep(folder + member);
            }
            found_.bundles.push_back({onDisk(folder), PartKind::Configuration, std::move(members)});
        }
    }

    std::string reasonToLeaveOut(const std::string& path) const {
        std::error_code error;
        if (const fs::path target = fs::read_symlink(onDisk(path), error); !error) {
            return "It is a link to " + decodeName(target.native()) +
                   (fs::exists(onDisk(path), error) ? ", which is no skill or plugin." : ", which does not exist.");
        }
        if (path == ".git/" || path.ends_with("/.git/")) {
            return "It is Git's own data.";
        }
        return path.ends_with('/') ? "The folder holds no skill, plugin or agent configuration."
                                   : "It belongs to no skill, plugin or agent configuration.";
    }

    void addLeftOut() {
        std::set<std::string> topmost;
        for (const std::string& path : loose_) {
            std::size_t slash = path.find('/');
            while (slash != npos && kept_.contains(path.substr(0, slash + 1))) {
                slash = path.find('/', slash + 1);
            }
            // A link is named by itself, since it may be a skill that was meant to be scanned.
            std::error_code error;
            topmost.insert(slash == npos || fs::is_symlink(onDisk(path), error) ? path : path.substr(0, slash + 1));
        }
        for (const std::string& path : topmost) {
            found_.leftOut.push_back({onDisk(path), reasonToLeaveOut(path)});
        }
    }

    const fs::path& root_;
    Discovery found_;
    std::vector<Folder> pending_;
    std::set<std::string> listed_; ///< The folders that a marketplace gives as plugins.
    std::set<std::string> loose_;  ///< The files and links that are in no bundle so far.
    std::set<std::string> kept_;
    std::vector<std::pair<std::string, bool>> markdown_;
    bool hasSkills_ = false;
};

} // namespace

bool isSkillFolder(const fs::path& folder) {
    return listingOf(folder).manifest;
}

bool isPluginFolder(const fs::path& folder) {
    const auto has = [&](std::string_view name) {
        std::error_code error;
        return fs::exists(fs::symlink_status(folder / name, error));
    };
    return has(pluginHooks) || std::ranges::any_of(loaders().pluginManifests, has);
}

Discovery discover(const fs::path& root, const std::function<bool()>& stop) {
    std::error_code error;
    if (!fs::exists(root, error)) {
        throw Error(root.string() + (error ? " could not be read: " + error.message() + '.' : " does not exist.") +
                    " Check the path.");
    }
    return fs::is_directory(root, error) ? BundleSearch(root).run(stop) : Discovery{.bundles = {{.path = root}}};
}

} // namespace assayer::bundle
