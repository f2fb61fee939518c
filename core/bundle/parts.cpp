#include "core/bundle/parts.h"

#include "core/bundle/loading.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"

#include <map>
#include <set>

namespace assayer::bundle {
namespace {

/// What stands before `ending` in the path, where that is a whole folder.
std::optional<std::string> folderBefore(std::string_view path, std::string_view ending) {
    const std::string_view folder = path.substr(0, path.size() - std::min(path.size(), ending.size()));
    return path.ends_with(ending) && (folder.empty() || folder.ends_with('/')) ? std::optional(std::string(folder))
                                                                               : std::nullopt;
}

/// The value under the first of these dotted keys that has one.
std::string firstValue(const std::vector<Field>& fields, std::initializer_list<std::string_view> keys) {
    for (const std::string_view wanted : keys) {
        for (const Field& field : fields) {
            if (field.keys.size() <= 2 && !trimmed(field.value).empty() && join(field.keys, ".") == wanted) {
                return std::string(trimmed(field.value));
            }
        }
    }
    return {};
}

std::optional<Manifest> recordAt(const Bundle& bundle, const std::string& path) {
    const File* file = bundle.find(path);
    if (file == nullptr || !file->text) {
        return std::nullopt;
    }
    Manifest record{.path = path, .frontmatter = {0, file->text->view().size()}, .fields = fieldsOf(*file)};
    const auto name = [&](std::initializer_list<std::string_view> keys) {
        return oneLine(firstValue(record.fields, keys), longestManifestName);
    };
    record.name = name({"name", "id"});
    record.version = name({"version", "latest.version", "installedVersion", "metadata.version"});
    record.publisher = name({"owner", "owner.name", "author", "author.name", "publisher", "ownerHandle"});
    record.description = firstValue(record.fields, {"description", "metadata.description"});
    record.homepage = firstValue(record.fields, {"homepage"});
    return record;
}

void fillFrom(Manifest& identity, const std::optional<Manifest>& record) {
    for (const auto member : {&Manifest::name, &Manifest::version, &Manifest::description, &Manifest::publisher}) {
        if (record && (identity.*member).empty()) {
            identity.*member = *record.*member;
        }
    }
}

} // namespace

std::vector<std::string> pluginsListedIn(const std::vector<Field>& marketplace) {
    const std::string root = firstValue(marketplace, {"metadata.pluginRoot"});
    std::vector<std::string> folders;
    for (const Field& field : marketplace) {
        if (field.keys.size() == 3 && field.keys[0] == "plugins" && field.keys[2] == "source") {
            const bool rooted = root.empty() || field.value.starts_with("./");
            if (auto folder = pathBelow("", rooted ? field.value : root + '/' + field.value)) {
                folders.push_back(std::move(*folder));
            }
        }
    }
    return folders;
}

std::vector<std::string> pluginRootsOf(const std::vector<File>& files) {
    std::set<std::string> roots;
    for (const File& file : files) {
        for (const std::string& manifest : loaders().pluginManifests) {
            if (auto root = folderBefore(file.path(), manifest)) {
                roots.insert(std::move(*root));
            }
        }
        if (auto root = folderBefore(file.path(), pluginHooks)) {
            roots.insert(std::move(*root));
        }
        for (const std::string& marketplace : loaders().marketplaces) {
            const auto folder = folderBefore(file.path(), marketplace);
            for (const std::string& listed : folder ? pluginsListedIn(fieldsOf(file)) : std::vector<std::string>()) {
                const std::string root = *folder + listed + (listed.empty() ? "" : "/");
                const auto first = std::ranges::lower_bound(files, root, {}, &File::path);
                if (first != files.end() && first->path().starts_with(root)) {
                    roots.insert(root);
                }
            }
        }
    }
    return {roots.begin(), roots.end()};
}

std::optional<Manifest> pluginManifestAt(const Bundle& bundle, const std::string& folder) {
    for (const std::string& manifest : loaders().pluginManifests) {
        if (auto record = recordAt(bundle, folder + manifest)) {
            return record;
        }
    }
    return std::nullopt;
}

Manifest identityOf(const Bundle& bundle, const std::string& folder, const Manifest* skill) {
    Manifest identity = skill != nullptr ? *skill : Manifest();
    for (const char* registry : {"_meta.json", ".clawhub/origin.json"}) {
        if (auto record = recordAt(bundle, folder + registry)) {
            fillFrom(identity, Manifest{.version = record->version, .publisher = record->publisher});
        }
    }
    if (const auto plugin = pluginManifestAt(bundle, folder)) {
        fillFrom(identity, plugin);
        // An OpenClaw plugin keeps its version and author with its package.
        fillFrom(identity, recordAt(bundle, folder + "package.json"));
    }
    for (const std::string& marketplace : loaders().marketplaces) {
        fillFrom(identity, recordAt(bundle, folder + marketplace));
    }
    return identity;
}

std::vector<BundlePart> partsOf(const Bundle& bundle) {
    std::map<std::string, std::pair<PartKind, const Manifest*>> folders;
    for (const Manifest& manifest : bundle.manifests()) {
        if (isManifestPath(manifest.path)) {
            folders.try_emplace(manifest.path.substr(0, manifest.path.rfind('/') + 1), PartKind::Skill, &manifest);
        }
    }
    for (const std::string& root : pluginRootsOf(bundle.files())) {
        folders.try_emplace(root, PartKind::Plugin, nullptr);
    }
    const auto inSomePart = [&](std::string_view path) {
        for (std::size_t length = 0; length <= path.size();
             length = std::min(path.find('/', length), path.size()) + 1) {
            const auto found = folders.find(std::string(path.substr(0, length)));
            if (found != folders.end() && found->second.first != PartKind::Configuration) {
                return true;
            }
        }
        return false;
    };
    for (const File& file : bundle.files()) {
        for (const Role& role : file.roles) {
            if (role.carrier->scope == CarrierScope::Configuration && !inSomePart(file.path())) {
                folders.try_emplace(role.base, PartKind::Configuration, nullptr);
            }
        }
    }
    std::vector<BundlePart> parts;
    for (const auto& [folder, part] : folders) {
        Manifest identity = identityOf(bundle, folder, part.second);
        const std::string path = folder.substr(0, folder.size() - (folder.empty() ? 0 : 1));
        if (identity.name.empty()) {
            identity.name = path.empty() ? bundle.info().name : ascii::baseName(path);
        }
        parts.push_back({path, part.first, identity.name, identity.version, identity.publisher});
    }
    return parts.size() > 1 ? parts : std::vector<BundlePart>();
}

} // namespace assayer::bundle
