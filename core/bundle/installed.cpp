#include "core/bundle/installed.h"

#include "core/bundle/configuration.h"
#include "core/bundle/loaders.h"
#include "core/model/error.h"

#include <map>
#include <set>

namespace assayer::bundle {
namespace {

namespace fs = std::filesystem;

/// Ends the search of links that lead in a circle.
constexpr int deepestInstall = 8;

std::vector<fs::path> childrenOf(const fs::path& folder) {
    std::vector<fs::path> children;
    std::error_code error;
    for (fs::directory_iterator item(folder, error), end; !error && item != end; item.increment(error)) {
        children.push_back(item->path());
    }
    std::ranges::sort(children);
    return children;
}

/// The relative paths below `base` that fit. Only folders that can hold one are listed.
void expand(const Glob& glob, const fs::path& base, const std::string& folder, std::vector<std::string>& paths) {
    for (const fs::path& child : childrenOf(base / folder)) {
        const std::string path = folder + child.filename().native();
        if (glob.fitsAll(path)) {
            paths.push_back(path);
        } else if (std::ranges::count(path, '/') < deepestInstall && glob.mayFitBelow(path)) {
            expand(glob, base, path + '/', paths);
        }
    }
}

class InstalledSearch {
public:
    void search(const fs::path& base, InstallScope scope) {
        scope_ = scope;
        for (const Agent& agent : loaders().agents) {
            agent_ = agent.name;
            const InstallPlaces& places = scope == InstallScope::User ? agent.user : agent.project;
            addPlugins(base, places);
            for (const std::string& folder : places.search) {
                addBundlesIn(base / folder, base, places, 0);
            }
            for (const std::string& workspace : places.workspaces) {
                addConfiguration(base / workspace);
            }
            for (const std::string& file : places.rewritten) {
                if (std::error_code error; fs::is_regular_file(base / file, error)) {
                    add({base / file, PartKind::Configuration, {file}}, agent_);
                }
            }
        }
        addConfiguration(base);
    }

    std::vector<Installed> take() {
        std::vector<Installed> all;
        all.reserve(byPlace_.size());
        for (auto& [place, installed] : byPlace_) {
            all.push_back(std::move(installed));
        }
        std::ranges::sort(all, {}, [](const Installed& one) { return std::tie(one.scope, one.found.path.native()); });
        return all;
    }

private:
    void add(Found found, const std::string& agent) {
        found.links = Links::Followed;
        std::error_code error;
        const std::pair place(fs::weakly_canonical(found.path, error), found.kind == PartKind::Configuration);
        std::vector<std::string>& agents =
            byPlace_.try_emplace(place, Installed{std::move(found), scope_}).first->second.agents;
        if (std::ranges::count(agents, agent) == 0) {
            agents.push_back(agent);
        }
    }

    void addPlugins(const fs::path& base, const InstallPlaces& places) {
        std::vector<std::string> paths;
        for (const Glob& glob : places.plugins) {
            expand(glob, base, "", paths);
        }
        for (const Field& field :
             places.registerKeys ? fieldsOnDisk(base / places.registerFile) : std::vector<Field>()) {
            if (places.registerKeys->lengthIn(field.keys) && !field.value.empty()) {
                paths.push_back(field.value);
            }
        }
        for (const std::string& path : paths) {
            if (std::error_code error; fs::is_directory(base / path, error) && !isOrphaned(base / path)) {
                add({base / path, PartKind::Plugin}, agent_);
            }
        }
    }

    /// Claude Code keeps a replaced version of a plugin for some days, and marks it so.
    static bool isOrphaned(const fs::path& folder) {
        std::error_code error;
        return fs::exists(folder / ".orphaned_at", error);
    }

    void addBundlesIn(const fs::path& folder, const fs::path& base, const InstallPlaces& places, int depth) {
        const std::string relative = folder.lexically_relative(base).generic_string();
        if (depth > deepestInstall || std::ranges::count(places.except, relative) > 0 ||
            std::ranges::any_of(places.plugins, [&](const Glob& glob) { return glob.fitsAll(relative); })) {
            return;
        }
        if (const bool skill = isSkillFolder(folder); skill || isPluginFolder(folder)) {
            add({folder, skill ? PartKind::Skill : PartKind::Plugin}, agent_);
            return;
        }
        std::error_code error;
        if (!fs::is_directory(folder, error) || !searched_.emplace(agent_, fs::canonical(folder, error)).second) {
            return;
        }
        for (const fs::path& child : childrenOf(folder)) {
            addBundlesIn(child, base, places, depth + 1);
        }
    }

    void addConfiguration(const fs::path& folder) {
        std::vector<std::string> files;
        std::vector<std::string> agents;
        for (const Carrier& carrier : loaders().carriers) {
            const std::size_t before = files.size();
            for (const Glob& glob : carrier.files) {
                if (carrier.scope == CarrierScope::Configuration) {
                    expand(glob, folder, "", files);
                }
            }
            std::erase_if(files, [&](const std::string& file) {
                std::error_code error;
                return byPlace_.contains({fs::weakly_canonical(folder / file, error), true});
            });
            agents.insert(agents.end(), files.size() > before ? 1 : 0, carrier.agent);
        }
        const Found found{folder, PartKind::Configuration, withNamedFiles(folder, std::move(files))};
        for (const std::string& agent : agents) {
            add(found, agent);
        }
    }

    InstallScope scope_ = InstallScope::User;
    std::string agent_;
    std::map<std::pair<fs::path, bool>, Installed> byPlace_;
    std::set<std::pair<std::string, fs::path>> searched_;
};

} // namespace

std::vector<Installed> findInstalled(const fs::path& home, const fs::path& project) {
    for (const fs::path& folder : {home, project}) {
        if (std::error_code error; !fs::is_directory(folder, error)) {
            throw Error(folder.string() + " is no folder. Check the path.");
        }
    }
    InstalledSearch search;
    search.search(home, InstallScope::User);
    search.search(project, InstallScope::Project);
    return search.take();
}

} // namespace assayer::bundle
