#include "core/scan/scripts.h"

#include "core/bundle/languages.h"
#include "core/model/ascii.h"

#include <algorithm>
#include <map>
#include <set>
#include <span>

namespace assayer::scan {
namespace {

/// Tries the caller's folder and then each one above it, since a skill's commands run in the skill's own folder.
const bundle::File* fileNamedBy(const bundle::Bundle& bundle, const flow::Script& script) {
    for (std::filesystem::path folder = script.site.unit->file->path(); folder.has_relative_path();) {
        folder = folder.parent_path();
        if (const bundle::File* file = bundle.find((folder / script.path).lexically_normal().native())) {
            return file;
        }
    }
    return nullptr;
}

/// Those of `files`, which are sorted by path, that stand in the closest folder around `caller` that holds any.
std::span<const bundle::File* const> nearestTo(std::string_view caller, std::span<const bundle::File* const> files) {
    for (std::string_view folder = caller;; folder.remove_suffix(1)) {
        folder = folder.substr(0, folder.rfind('/') + 1);
        const auto found = std::ranges::equal_range(files, folder, {}, [&](const bundle::File* file) {
            return std::string_view(file->path()).substr(0, folder.size());
        });
        if (!found.empty() || folder.empty()) {
            return {found.begin(), found.end()};
        }
    }
}

/// Node, Deno and Bun choose between these by a file's extension.
Language familyOf(Language language) {
    return language == Language::TypeScript || language == Language::Tsx ? Language::JavaScript : language;
}

std::optional<Language> languageOfRun(const ScriptRun& run) {
    // A shell takes a file that is started by its path, and that names no interpreter, for a script of its own.
    const bool bare = !run.script->language && run.script->path.starts_with("./") && !run.file->extracted &&
                      run.file->report.language == Language::Text;
    return bare ? Language::Shell : run.script->language;
}

} // namespace

std::vector<ScriptRun> scriptRunsOf(const bundle::Bundle& bundle, const flow::Facts& facts) {
    std::vector<ScriptRun> runs;
    std::map<std::string_view, std::vector<const bundle::File*>> byName;
    for (const bundle::File& file : bundle.files()) {
        byName[ascii::baseName(file.path())].push_back(&file);
    }
    std::set<std::tuple<const bundle::File*, std::size_t, std::optional<Language>>> seen;
    for (const flow::Script& script : facts.scripts) {
        const auto namesakes = byName.find(ascii::baseName(script.path));
        if (namesakes == byName.end()) {
            continue;
        }
        if (const bundle::File* file = fileNamedBy(bundle, script)) {
            runs.push_back({&script, file});
            continue;
        }
        if (!script.language && namesakes->first == script.path) {
            continue;
        }
        const auto nearest = nearestTo(script.site.unit->file->path(), namesakes->second);
        if (nearest.size() == 1 || seen.emplace(nearest.front(), nearest.size(), script.language).second) {
            for (const bundle::File* file : nearest) {
                runs.push_back({&script, file});
            }
        }
    }
    return runs;
}

bool addScriptUnits(const std::vector<ScriptRun>& runs, syntax::Units& units) {
    std::set<std::pair<const bundle::File*, Language>> read;
    for (const syntax::Unit& unit : units) {
        if (unit.kind == syntax::UnitKind::File) {
            read.emplace(unit.file, familyOf(unit.language));
        }
    }
    const std::size_t before = units.size();
    for (const ScriptRun& run : runs) {
        const auto language = languageOfRun(run);
        if (language && run.file->text && read.emplace(run.file, familyOf(*language)).second) {
            const std::string_view text = run.file->text->view();
            units.push_back({.file = run.file,
                             .language = *language,
                             .text = std::string(text),
                             .whole = {0, text.size()},
                             .pieces = {{0, 0}}});
        }
    }
    return units.size() > before;
}

} // namespace assayer::scan
