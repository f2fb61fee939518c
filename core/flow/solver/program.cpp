#include "core/flow/solver/program.h"

#include "core/model/ascii.h"
#include "core/model/strings.h"

#include <algorithm>
#include <filesystem>

namespace assayer::flow {
namespace {

constexpr auto pythonEndings = std::to_array<std::string_view>({".py", "/__init__.py"});
constexpr auto javaScriptEndings = std::to_array<std::string_view>(
    {"", ".js", ".ts", ".mjs", ".cjs", ".mts", ".tsx", ".jsx", "/index.js", "/index.ts", "/index.mjs"});
constexpr auto noEnding = std::to_array<std::string_view>({""});

using ascii::baseName;

/// The folder of a path, with its last slash.
std::string_view folderOf(std::string_view path) {
    return path.substr(0, path.rfind('/') + 1);
}

std::string_view parentOf(std::string_view folder) {
    return folderOf(folder.substr(0, std::max<std::size_t>(folder.size(), 1) - 1));
}

} // namespace

Site Module::siteOf(const Node& node) const {
    if (!host) {
        return {unit, node.span()};
    }
    // Code of many lines, as in a heredoc, is found again in the text around it, line by line.
    const std::string_view around =
        std::string_view(unit->text).substr(host->span.begin, std::min<std::size_t>(host->span.size(), 32768));
    std::string_view line = code.substr(node.begin, node.end - node.begin).substr(0, 200);
    line = line.substr(0, std::min(line.find('\n'), line.find(holeMarker)));
    const auto found = line.size() >= 6 && contains(code.substr(0, code.size() - 1), "\n")
                           ? around.find(line, std::min<std::size_t>(node.begin / 2, around.size()))
                           : std::string_view::npos;
    return found == std::string_view::npos
               ? *host
               : Site{unit, {host->span.begin + found, host->span.begin + found + line.size()}};
}

Program::Program(const syntax::Units& units, const MayParse& mayParse, Arena& arena) {
    const bundle::File* file = nullptr;
    bool allowed = true;
    for (const syntax::Unit& unit : units) {
        if (!canLower(unit.language)) {
            continue;
        }
        if (unit.file != file) {
            file = unit.file;
            allowed = !mayParse || mayParse(*file);
        }
        if (!allowed) {
            continue;
        }
        Module& module =
            modules_.emplace_back(Module{&unit, unit.language, unit.text,
                                         lower(unit.language, unit.text, arena, unit.kind != syntax::UnitKind::File)});
        size_ += module.lowered.size;
        if (module.isScript() && module.lowered.root != nullptr) {
            byPath_.emplace(file->path(), &module);
            byName_.emplace(baseName(file->path()), &module);
            const std::string_view folder = folderOf(file->path());
            if (unit.language == Language::Python && !folder.empty()) {
                byFolderName_.emplace(baseName(folder.substr(0, folder.size() - 1)), &module);
            }
        }
    }
}

Module* Program::firstOf(const std::string& stem, std::span<const std::string_view> endings) {
    for (const std::string_view ending : endings) {
        const std::string path = stem + std::string(ending);
        const auto found = byName_.contains(baseName(path))
                               ? byPath_.find(std::filesystem::path(path).lexically_normal().generic_string())
                               : byPath_.end();
        if (found != byPath_.end()) {
            return found->second;
        }
    }
    return nullptr;
}

bool Program::isPackage(std::string_view name) const {
    return byFolderName_.contains(name.substr(name.rfind('.') + 1));
}

Module* Program::scriptAt(std::string_view path, const Module& from) {
    if (!byName_.contains(baseName(path))) {
        return nullptr;
    }
    for (const std::string_view folder : {std::string_view(), folderOf(from.unit->file->path())}) {
        if (Module* found = firstOf(std::string(folder).append(path), noEnding)) {
            return found;
        }
    }
    const auto [first, last] = byName_.equal_range(baseName(path));
    return std::next(first) == last ? first->second : nullptr;
}

Module* Program::resolve(std::string_view name, const Module& from, bool search) {
    std::string_view folder = folderOf(from.unit->file->path());
    if (from.language != Language::Python) {
        if (!name.starts_with('.') && !contains(name, "/")) {
            return nullptr;
        }
        // TypeScript is imported under the name that it will have once it is compiled.
        const std::string stem = std::string(name.starts_with('.') ? folder : "").append(name);
        Module* found = firstOf(stem, javaScriptEndings);
        return found != nullptr || !name.ends_with("js") ? found
                                                         : firstOf(stem.substr(0, stem.rfind('.')), javaScriptEndings);
    }
    const std::size_t dots = std::min(name.find_first_not_of('.'), name.size());
    std::string path(name.substr(dots));
    std::ranges::replace(path, '.', '/');
    for (std::size_t up = 1; up < dots; ++up) {
        folder = parentOf(folder);
    }
    for (;; folder = parentOf(folder)) {
        Module* found = firstOf(std::string(folder) + (path.empty() ? "." : path), pythonEndings);
        if (found != nullptr && found != &from) {
            return found;
        }
        if (dots > 0 || !search) {
            return nullptr;
        }
        if (folder.empty()) {
            break;
        }
    }
    for (const auto& [table, key] :
         {std::pair(&byName_, std::string(baseName(path)) + ".py"), {&byFolderName_, std::string(baseName(path))}}) {
        for (auto [candidate, last] = table->equal_range(key); candidate != last; ++candidate) {
            const std::string& full = candidate->second->unit->file->path();
            if (candidate->second != &from &&
                (full.ends_with('/' + path + ".py") || full.ends_with('/' + path + "/__init__.py"))) {
                return candidate->second;
            }
        }
    }
    return nullptr;
}

} // namespace assayer::flow
