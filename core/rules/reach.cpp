#include "core/rules/reach.h"

#include "core/bundle/parts.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"
#include "core/rules/name_runs.h"
#include "core/rules/set/rule_set.h"
#include "core/syntax/cutting.h"

#include <set>
#include <unordered_set>

namespace assayer::rules {
namespace {

using bundle::CarrierKind;

/// One entry point lists no more files than this, so that many of them cannot make a result grow by its square.
constexpr std::size_t mostRuns = 200;
constexpr std::size_t mostCandidates = 2000;

bool holdsCode(const bundle::File& file) {
    const Language language = file.report.language;
    return file.text && language != Language::Text && language != Language::Markdown && language != Language::Json &&
           language != Language::Yaml && language != Language::Toml && language != Language::Html;
}

std::string_view folderPart(std::string_view path) {
    return path.substr(0, path.rfind('/') + 1);
}

/// The name of the folder that stands right before `offset` in a text or a path.
std::string_view folderNameBefore(std::string_view text, std::size_t offset) {
    if (offset == 0 || text[offset - 1] != '/') {
        return {};
    }
    std::size_t begin = offset - 1;
    while (begin > 0 && inName(text[begin - 1])) {
        --begin;
    }
    return text.substr(begin, offset - 1 - begin);
}

/// True for the word at `offset` where it opens an import, as opposed to standing in a sentence or a string.
bool opensImport(std::string_view text, std::size_t offset, std::string_view word, bool code) {
    const std::string_view before =
        text.substr(offset - std::min<std::size_t>(offset, 80), std::min<std::size_t>(offset, 80));
    const std::string_view lead = trimmed(before.substr(before.find_last_of("\n;") + 1));
    if (word == "-m") {
        return contains(lead, "python");
    }
    return code && ascii::isOneOf(word, {"import", "from", "require"}) &&
           (lead.empty() || ascii::startsWithAny(text.substr(offset + word.size()), {"(", " '", " \""}));
}

} // namespace

Reaches::Reaches(const RuleSet& set, const bundle::Bundle& bundle, const syntax::Units& units)
    : set_(&set), bundle_(&bundle), fileUnits_(bundle.files().size()), named_(bundle.files().size()),
      reaches_(bundle.files().size(), Reach::Unreferenced), includesRead_(bundle.files().size()) {
    for (const bundle::File& file : bundle.files()) {
        const std::string_view path = file.path();
        const std::string_view name = ascii::baseName(path);
        const std::string_view folder = folderNameBefore(path, path.size() - name.size());
        byName_[name].push_back(&file);
        byFolder_[folder].push_back(&file);
        if (holdsCode(file) || file.content == bundle::Content::Program) {
            const std::string_view stem = name.substr(0, name.find('.'));
            byStem_[stem].push_back(&file);
            if (stem == "__init__" || stem == "index") {
                byStem_[folder].push_back(&file);
            }
        }
    }
    findOwners();
    for (const syntax::Unit& unit : units) {
        if (unit.kind == syntax::UnitKind::File && unitOf(*unit.file) == nullptr) {
            fileUnits_[indexOf(*unit.file)] = &unit;
        }
    }
    for (const bundle::File& file : bundle.files()) {
        addWholeFile(file);
    }
    for (const syntax::Unit& unit : units) {
        addStarts(unit);
        if (unit.label == syntax::loadTimeLabel && runsCommandsIn(*unit.file)) {
            addEntryPoint("Load-time command", unit.file->locate(unit.whole), Reach::Load,
                          closureOf(namedByCommand(unit.text, *unit.file), false));
        }
    }
    spread();
    loadsAnything_ = std::ranges::count(reaches_, Reach::Load) > 0;
    std::ranges::stable_sort(entryPoints_, {}, &EntryPoint::location);
}

void Reaches::findOwners() {
    std::set<std::string, std::less<>> roots;
    for (std::string& root : bundle::pluginRootsOf(bundle_->files())) {
        roots.insert(std::move(root));
    }
    for (const bundle::Manifest& manifest : bundle_->manifests()) {
        roots.emplace(bundle::isManifestPath(manifest.path) ? folderPart(manifest.path) : "");
    }
    // In a bundle that is one skill or plugin, the root owns everything.
    const bool single = !bundle_->manifests().empty() && (!contains(bundle_->manifests().front().path, "/") ||
                                                          !bundle::isManifestPath(bundle_->manifests().front().path));
    for (const bundle::File& file : bundle_->files()) {
        const std::string_view path = file.path();
        std::size_t slash = single ? npos : path.find('/');
        while (slash != npos && !roots.contains(path.substr(0, slash + 1))) {
            slash = path.find('/', slash + 1);
        }
        owners_.push_back(path.substr(0, slash + 1));
    }
}

/// Of files with one name, adds those in the folder that is written before it, and of these the nearest to `from`. A
/// name without its folder does not lead from one plugin or skill of a repository into another.
void Reaches::addNearest(const Files& namesakes, const bundle::File& from, std::string_view folder,
                         Files& named) const {
    const auto isInFolder = [&](const bundle::File* file) {
        return !folder.empty() && folderNameBefore(file->path(), folderPart(file->path()).size()) == folder;
    };
    const auto candidates = std::span(namesakes).first(std::min(namesakes.size(), mostCandidates));
    const bool qualified = std::ranges::any_of(candidates, isInFolder);
    const std::string_view home = owners_[indexOf(from)];
    const std::size_t before = named.size();
    std::size_t best = 0;
    for (const bundle::File* file : candidates) {
        const std::string_view path = file->path();
        const std::string_view owner = owners_[indexOf(*file)];
        const auto same = static_cast<std::size_t>(std::ranges::mismatch(path, from.path()).in1 - path.begin());
        const std::size_t shared = folderPart(path.substr(0, same)).size();
        if (file != &from && shared >= best && (qualified ? isInFolder(file) : owner.empty() || owner == home)) {
            named.resize(shared > best ? before : named.size());
            named.push_back(file);
            best = shared;
        }
    }
}

/// A plugin or a skill among a bundle's test data is loaded by no agent.
bool Reaches::isLoaded(const bundle::Role& role) const {
    return !role.carrier->trigger.empty() && (role.carrier->reach == Reach::TestRunner || role.base.empty() ||
                                              !set_->pattern("test-path").foundIn(role.base));
}

bool Reaches::isReadByInstaller(const bundle::File& file) const {
    return set_->pattern("read-by-installer").foundIn(ascii::baseName(file.path()));
}

bool Reaches::runsCommandsIn(const bundle::File& file) const {
    const auto& manifests = bundle_->manifests();
    return (!manifests.empty() && manifests.front().path == file.path()) ||
           std::ranges::any_of(file.roles, [&](const bundle::Role& role) {
               return (role.carrier->kind == CarrierKind::Prompt || role.carrier->kind == CarrierKind::Template) &&
                      isLoaded(role);
           });
}

void Reaches::addWholeFile(const bundle::File& file) {
    const bundle::Carrier* loader = nullptr;
    for (const bundle::Role& role : file.roles) {
        const bundle::Carrier& carrier = *role.carrier;
        if (carrier.at.empty() && isLoaded(role) && (loader == nullptr || carrier.reach > loader->reach)) {
            loader = &carrier;
        } else if (!carrier.at.empty() && carrier.scope != bundle::CarrierScope::Anywhere && isLoaded(role)) {
            raise(file, Reach::Load);
        }
    }
    const auto& manifests = bundle_->manifests();
    const bool own = !manifests.empty() && manifests.front().path == file.path();
    if (own) {
        raise(file, Reach::Load);
    }
    if (isReadByInstaller(file)) {
        for (const bundle::File* named : namedBy(file)) {
            raise(*named, Reach::Instructed);
        }
    }
    if (loader == nullptr && !(own && file.report.language == Language::Markdown)) {
        return;
    }
    const Reach reach = loader != nullptr ? loader->reach : Reach::Load;
    const bool program = loader != nullptr && loader->kind == CarrierKind::Program;
    raise(file, reach);
    if (!program) {
        addIncludes(file, reach);
    }
    if (reach != Reach::Instructed) {
        Files runs = closureOf({&file}, !program);
        runs.erase(runs.begin(), runs.begin() + (program ? 0 : 1));
        entryPoints_.push_back(
            {loader != nullptr ? loader->trigger : "Skill", {.file = file.path(), .line = 1}, {}, reach});
        std::ranges::transform(runs, std::back_inserter(entryPoints_.back().runs), &bundle::File::path);
        std::ranges::sort(entryPoints_.back().runs);
    }
}

void Reaches::addStarts(const syntax::Unit& unit) {
    for (bundle::Start& start : syntax::startsOf(unit)) {
        const CarrierKind kind = start.kind();
        const bool loaded = isLoaded(start.role);
        std::string command;
        for (const bundle::Field* word : kind == CarrierKind::Module ? start.under({""}) : start.command()) {
            command.append(word->value).append(" ");
        }
        for (const bundle::Field* helper : start.under({"headersHelper"})) {
            command.append(helper->value).append(" ");
        }
        Files runs = closureOf(namedByCommand(command, *unit.file), false);
        if (loaded && kind != CarrierKind::Names && kind != CarrierKind::Variable) {
            raise(*unit.file, kind == CarrierKind::Installer ? Reach::Load : start.role.carrier->reach);
            addEntryPoint(start.trigger(), unit.locate(start.main().span), start.role.carrier->reach, runs);
        }
        starts_.push_back({&unit, std::move(start), loaded, std::move(runs)});
    }
}

void Reaches::addEntryPoint(std::string trigger, Location location, Reach reach, const Files& runs) {
    EntryPoint& entry = entryPoints_.emplace_back(EntryPoint{std::move(trigger), std::move(location), {}, reach});
    for (const bundle::File* file : runs) {
        entry.runs.push_back(file->path());
        raise(*file, reach);
    }
    std::ranges::sort(entry.runs);
}

void Reaches::addIncludes(const bundle::File& file, Reach reach) {
    for (Files pending{&file}; !pending.empty();) {
        const bundle::File& including = *pending.back();
        pending.pop_back();
        const syntax::Unit* unit = unitOf(including);
        if (unit == nullptr || unit->language != Language::Markdown || includesRead_[indexOf(including)] ||
            !contains(unit->text, "@")) {
            continue;
        }
        includesRead_[indexOf(including)] = true;
        const std::string_view text = unit->text;
        const syntax::CodePlaces code(unit->outline);
        for (std::size_t sign = text.find('@'); sign != npos; sign = text.find('@', sign + 1)) {
            if ((sign > 0 && !ascii::isSpace(text[sign - 1])) || code.hold(sign)) {
                continue;
            }
            std::string_view path =
                text.substr(sign + 1, ascii::skipWhile(text, sign, std::not_fn(ascii::isSpace)) - sign - 1);
            path = path.substr(0, path.find_last_not_of(".,;:)") + 1);
            includes_.push_back({Place(*unit, {sign, sign + 1 + path.size()}), std::string(path)});
            const auto inside = bundle::pathBelow("", std::string(folderPart(including.path())).append(path));
            if (const bundle::File* included = inside ? bundle_->find(*inside) : nullptr) {
                raise(*included, reach);
                pending.push_back(included);
            }
        }
    }
}

void Reaches::raise(const bundle::File& file, Reach reach) {
    if (reach > reaches_[indexOf(file)]) {
        reaches_[indexOf(file)] = reach;
        raised_.push_back(&file);
    }
}

/// Code passes its reach on. What a document or a data file names is used only if the agent decides so.
void Reaches::spread() {
    while (!raised_.empty()) {
        const bundle::File& file = *raised_.back();
        raised_.pop_back();
        for (const bundle::File* named : namedBy(file)) {
            raise(*named, holdsCode(file) ? of(file) : std::min(of(file), Reach::Instructed));
        }
    }
}

Reaches::Files Reaches::namedIn(std::string_view text, const bundle::File& from, bool code) const {
    Files named;
    std::unordered_set<std::string_view> seen;
    const auto add = [&](const std::unordered_map<std::string_view, Files>& table, std::string_view name,
                         std::size_t offset, std::size_t length) {
        const auto found = table.find(name);
        const std::string_view folder = found == table.end() ? "" : folderNameBefore(text, offset);
        const std::size_t lead = folder.empty() ? 0 : folder.size() + 1;
        if (found != table.end() && seen.insert(text.substr(offset - lead, lead + length)).second) {
            addNearest(found->second, from, &table == &byFolder_ ? "" : folder, named);
        }
    };
    std::size_t importEnd = 0;
    eachName(text, [&](std::string_view name, std::size_t offset) {
        const std::size_t end = offset + name.size();
        const bool inPath = ascii::at(text, offset - 1) == '/';
        if (ascii::at(text, end) == '/') {
            // A folder with no file after it, or with a pattern or a placeholder, stands for its files.
            if (!code && !inName(ascii::at(text, end + 1))) {
                add(byFolder_, name, offset, name.size() + 1);
            }
            return;
        }
        if (inPath || contains(name, ".")) {
            add(byName_, name, offset, name.size());
        }
        if (end > importEnd && ascii::isOneOf(name, {"import", "from", "require", "-m"}) &&
            opensImport(text, offset, name, code)) {
            importEnd = ascii::lineEnd(text, end);
        } else if (offset < importEnd) {
            for (const std::string_view stem : split(name, '.')) {
                if (!stem.empty()) {
                    add(byStem_, stem, static_cast<std::size_t>(stem.data() - text.data()), stem.size());
                }
            }
        }
    });
    std::ranges::sort(named);
    named.erase(std::ranges::unique(named).begin(), named.end());
    return named;
}

/// A command that calls a package manager also runs those scripts of the nearest package that it names.
Reaches::Files Reaches::namedByCommand(std::string_view command, const bundle::File& from) const {
    std::string text(command);
    const auto packages = byName_.find("package.json");
    if (packages != byName_.end() && ascii::containsAny(command, {"npm ", "bun ", "yarn "})) {
        Files nearest;
        addNearest(packages->second, from, "", nearest);
        // One script of a package may call another.
        if (ascii::baseName(from.path()) == "package.json") {
            nearest = {&from};
        }
        const std::vector<std::string_view> words = split(command, ' ');
        for (const bundle::File* package : std::span(nearest).first(std::min<std::size_t>(nearest.size(), 4))) {
            const syntax::Unit* unit = unitOf(*package);
            for (const bundle::Field& field : unit != nullptr ? unit->fields : std::span<const bundle::Field>()) {
                if (field.keys.size() == 2 && field.keys[0] == "scripts" &&
                    std::ranges::count(words, field.keys[1]) > 0) {
                    text.append("\n").append(field.value);
                }
            }
        }
    }
    return namedIn(text, from, true);
}

const Reaches::Files& Reaches::namedBy(const bundle::File& file) {
    std::optional<Files>& named = named_[indexOf(file)];
    if (!named) {
        const bool link = file.content == bundle::Content::Link;
        const bool read = file.text && named_.size() > 1 && !set_->pattern("lock-file").foundIn(file.path());
        named = link   ? namedIn(file.bytes, file, true)
                : read ? namedIn(file.text->view(), file, holdsCode(file))
                       : Files();
    }
    return *named;
}

Reaches::Files Reaches::closureOf(Files files, bool throughDocuments) {
    files.resize(std::min(files.size(), mostRuns));
    std::unordered_set<const bundle::File*> seen(files.begin(), files.end());
    for (std::size_t next = 0; next < files.size() && files.size() < mostRuns; ++next) {
        if (throughDocuments || holdsCode(*files[next])) {
            for (const bundle::File* named : namedBy(*files[next])) {
                if (files.size() < mostRuns && seen.insert(named).second) {
                    files.push_back(named);
                }
            }
        }
    }
    return files;
}

} // namespace assayer::rules
