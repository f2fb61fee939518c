#include "core/bundle/loading.h"

#include "core/bundle/files.h"
#include "core/bundle/parts.h"
#include "core/bundle/source.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"

#include <map>

namespace assayer::bundle {
namespace {

bool isListIndex(std::string_view key) {
    return !key.empty() && std::ranges::all_of(key, ascii::isDigit);
}

void addRole(std::vector<Role>& roles, Role role) {
    // Carriers stand in one list, so their addresses give the order in which they claim fields.
    const auto next = std::ranges::lower_bound(roles, role.carrier, {}, &Role::carrier);
    if (next == roles.end() || next->carrier != role.carrier) {
        roles.insert(next, std::move(role));
    }
}

void giveRoles(File& file, const std::vector<Role>& roles) {
    for (const Role& role : roles) {
        addRole(file.roles, role);
        if (file.text && !role.carrier->trigger.empty() && file.report.language == Language::Text) {
            file.report.language = role.carrier->at.empty() ? Language::Markdown : Language::Json;
        }
    }
}

/// The files whose paths start with `prefix`.
std::span<File> filesFrom(std::vector<File>& files, const std::string& prefix) {
    const auto first = std::ranges::lower_bound(files, prefix, {}, &File::path);
    return {first, std::partition_point(first, files.end(),
                                        [&](const File& file) { return file.path().starts_with(prefix); })};
}

File* fileAt(std::vector<File>& files, const std::optional<std::string>& path) {
    const std::span<File> found = path ? filesFrom(files, *path) : std::span<File>();
    return !found.empty() && found.front().path() == *path ? found.data() : nullptr;
}

void assignNamedRoles(std::vector<File>& files, const Start& names, std::span<const std::string> pluginRoots) {
    const std::string& root = names.role.base;
    const std::string& usual = names.role.carrier->as;
    const std::vector<Role> roles = rolesOf(root + usual, pluginRoots);
    for (const Field* field : names.under({""})) {
        const auto path = pathBelow(root, field->value);
        if (File* file = fileAt(files, path)) {
            giveRoles(*file, roles);
        } else if (path) {
            for (File& member : filesFrom(files, path->empty() ? "" : *path + '/')) {
                if (member.path().ends_with(usual.substr(usual.rfind('.')))) {
                    giveRoles(member, roles);
                }
            }
        }
    }
}

/// How many of a field's keys lead to the start that it belongs to.
std::optional<std::size_t> depthOfStart(const Carrier& carrier, const Field& field, std::string& name) {
    for (const Glob& glob : carrier.at) {
        std::optional<std::size_t> depth = glob.lengthIn(field.keys);
        if (!depth) {
            continue;
        }
        name = field.keys[*depth - 1];
        if (carrier.kind == CarrierKind::Hook) {
            // A manifest may wrap its events in a second "hooks".
            if (name == "hooks" && *depth < field.keys.size()) {
                name = field.keys[(*depth)++];
            }
            while (*depth < field.keys.size() && (isListIndex(field.keys[*depth]) || field.keys[*depth] == "hooks")) {
                ++*depth;
            }
        }
        return depth;
    }
    return std::nullopt;
}

bool startsSomething(const Start& start) {
    switch (start.kind()) {
    case CarrierKind::Hook:
        return !isListIndex(start.name) && !start.under({"command", "url", "prompt", "tool"}).empty();
    case CarrierKind::Server: return !start.command().empty() || start.address() != nullptr;
    case CarrierKind::Command:
    case CarrierKind::Script: return !start.command().empty();
    case CarrierKind::Task:
        return std::ranges::any_of(start.under({"runOptions"}),
                                   [](const Field* field) { return field->value == "folderOpen"; });
    case CarrierKind::Installer: return true;
    default: return !start.under({""}).empty();
    }
}

} // namespace

std::optional<std::string> pathBelow(std::string_view folder, std::string_view written) {
    if (written.starts_with("${") && contains(written, "}/")) {
        written.remove_prefix(written.find("}/") + 2);
    }
    std::string path = std::filesystem::path(written).lexically_normal().generic_string();
    if (written.empty() || leadsOutside(path)) {
        return std::nullopt;
    }
    path = std::string(folder).append(path == "." ? "" : path);
    path.resize(path.size() - (path.ends_with('/') ? 1 : 0));
    return path;
}

std::vector<Role> rolesOf(std::string_view path, std::span<const std::string> pluginRoots) {
    std::vector<Role> roles;
    for (const Carrier& carrier : loaders().carriers) {
        for (const Glob& glob : carrier.files) {
            const auto base = glob.baseIn(path);
            if (!base) {
                continue;
            }
            if (carrier.scope != CarrierScope::Plugin) {
                addRole(roles, {&carrier, std::string(path.substr(0, *base))});
                continue;
            }
            for (std::size_t length = *base; length < path.size();
                 length = std::min(path.find('/', length), path.size()) + 1) {
                const std::string root(path.substr(0, length));
                if (std::ranges::binary_search(pluginRoots, root) && glob.fitsAll(path.substr(length))) {
                    addRole(roles, {&carrier, root});
                }
            }
        }
    }
    return roles;
}

void assignRoles(std::vector<File>& files) {
    const std::vector<std::string> pluginRoots = pluginRootsOf(files);
    for (File& file : files) {
        file.roles = rolesOf(file.path(), pluginRoots);
    }
    const auto passOnThroughLinks = [&] {
        for (const File& link : files) {
            if (File* target = link.content == Content::Link ? fileAt(files, linkTarget(link)) : nullptr) {
                giveRoles(*target, std::vector(link.roles));
            }
        }
    };
    passOnThroughLinks();
    for (const File& file : files) {
        if (!hasRole(file, CarrierKind::Names)) {
            continue;
        }
        const std::vector<Field> fields = fieldsOf(file);
        for (const Start& start : startsIn(file.roles, fields)) {
            if (start.kind() == CarrierKind::Names) {
                assignNamedRoles(files, start, pluginRoots);
            }
        }
    }
    passOnThroughLinks();
}

bool hasRole(const File& file, CarrierKind kind) {
    return std::ranges::any_of(file.roles, [&](const Role& role) { return role.carrier->kind == kind; });
}

std::string Start::trigger() const {
    std::string text = role.carrier->trigger;
    const std::size_t gap = text.find("{}");
    return gap == npos ? text : text.replace(gap, 2, oneLine(name, 80));
}

std::string_view Start::keyOf(const Field& field) const {
    return field.keys.size() == depth || (isListIndex(field.keys[depth]) && field.keys.size() == depth + 1)
               ? std::string_view()
               : std::string_view(field.keys[depth]);
}

std::vector<const Field*> Start::under(std::initializer_list<std::string_view> keys) const {
    std::vector<const Field*> found;
    std::ranges::copy_if(fields, std::back_inserter(found),
                         [&](const Field* field) { return ascii::isOneOf(keyOf(*field), keys); });
    return found;
}

std::vector<const Field*> Start::command() const {
    const bool bare = kind() == CarrierKind::Command || kind() == CarrierKind::Script;
    std::vector<const Field*> words = bare ? under({"", "command"}) : under({"command"});
    // An object under "command" is not a command but, as a rule, a server that has this name.
    std::erase_if(
        words, [&](const Field* field) { return field->keys.size() > depth + 1 && !isListIndex(field->keys.back()); });
    if (!words.empty()) {
        std::ranges::copy(under({"args"}), std::back_inserter(words));
    }
    return words;
}

const Field* Start::address() const {
    const std::vector<const Field*> found = under({"url", "httpUrl", "serverUrl"});
    return found.empty() || (kind() != CarrierKind::Hook && kind() != CarrierKind::Server) ? nullptr : found.front();
}

const Field& Start::main() const {
    for (const auto& found : {command(), under({"url", "httpUrl", "serverUrl", "prompt", "tool"})}) {
        if (!found.empty()) {
            return *found.front();
        }
    }
    return *fields.front();
}

Span Start::span() const {
    return {fields.front()->span.begin, std::max(fields.front()->span.end, fields.back()->span.end)};
}

std::vector<Start> startsIn(std::span<const Role> roles, const std::vector<Field>& fields, bool wholeFile) {
    std::vector<Start> starts;
    std::vector<bool> claimed(fields.size());
    for (const Role& role : roles) {
        if (role.carrier->at.empty() || !(wholeFile || role.carrier->trigger.empty())) {
            continue;
        }
        std::map<std::vector<std::string>, Start> byKeys;
        for (std::size_t index = 0; index < fields.size(); ++index) {
            const Field& field = fields[index];
            std::string name;
            if (const auto depth = claimed[index] ? std::nullopt : depthOfStart(*role.carrier, field, name)) {
                const std::vector keys(field.keys.begin(), field.keys.begin() + static_cast<std::ptrdiff_t>(*depth));
                byKeys.try_emplace(keys, Start{role, std::move(name), *depth}).first->second.fields.push_back(&field);
            }
        }
        for (auto& [keys, start] : byKeys) {
            if (startsSomething(start)) {
                for (const Field* field : start.fields) {
                    claimed[static_cast<std::size_t>(field - fields.data())] = true;
                }
                starts.push_back(std::move(start));
            }
        }
    }
    std::ranges::stable_sort(starts, {}, [](const Start& start) { return start.span().begin; });
    return starts;
}

} // namespace assayer::bundle
