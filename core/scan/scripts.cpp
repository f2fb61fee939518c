#include "core/scan/scripts.h"

#include "core/bundle/ascii.h"
#include "core/bundle/languages.h"

#include <map>
#include <set>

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
    std::multimap<std::string_view, const flow::Script*> unplaced;
    std::set<std::pair<std::string_view, std::optional<Language>>> seen;
    for (const flow::Script& script : facts.scripts) {
        if (const bundle::File* file = fileNamedBy(bundle, script)) {
            runs.push_back({&script, file});
        } else if (const std::string_view name = ascii::baseName(script.path);
                   (script.language || name != script.path) && seen.emplace(name, script.language).second) {
            unplaced.emplace(name, &script);
        }
    }
    for (const bundle::File& file : bundle.files()) {
        for (auto [named, last] = unplaced.equal_range(ascii::baseName(file.path())); named != last; ++named) {
            runs.push_back({named->second, &file});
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
