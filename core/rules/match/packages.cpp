#include "core/rules/match/packages.h"

#include "core/model/ascii.h"
#include "core/model/strings.h"

#include <algorithm>

namespace assayer::rules {
namespace {

using ascii::isOneOf;
using syntax::Unit;
using Pin = Package::Pin;

constexpr std::string_view pypi = "PyPI";
constexpr std::string_view npm = "npm";
constexpr auto npos = std::string_view::npos;

bool isPackageName(std::string_view name) {
    static const Pattern valid(R"(\A@?[a-z0-9][\w./-]*\z)");
    // Many packages end in .js, so such a name is a file only in a folder that is no scope.
    static const Pattern file(R"(\.(txt|whl|tgz|gz|py|[cm]js|ts|json|toml|md|deb)\z|\A[^@].*/.*\.js\z)");
    return valid.foundIn(name) && !file.foundIn(name);
}

std::optional<Package> fromRepository(std::string_view ecosystem, std::string_view spec) {
    static const Pattern remote(R"((?:\A|@ ?)((?:(?:git\+)?(?:https?|ssh|git)://|github:|git@)\S+))");
    static const Pattern commit(R"([@#][0-9a-f]{40}\b|sha256=)");
    const auto hit = remote.find(spec);
    if (!hit) {
        return std::nullopt;
    }
    const std::string url(hit->groups[1]);
    return Package{std::string(ecosystem), url, {}, commit.foundIn(url) ? Pin::Exact : Pin::Open, url};
}

/// A requirement as PEP 508 writes it: `name[extra]>=1.2; marker`.
std::optional<Package> fromRequirement(std::string_view spec) {
    if (auto package = fromRepository(pypi, spec)) {
        return package;
    }
    spec = trimmed(spec.substr(0, std::min({spec.find(';'), spec.find(" #"), spec.find(" --"), spec.find('\\')})));
    const std::string_view name = spec.substr(0, spec.find_first_of("[<>=!~@ ("));
    if (!isPackageName(name) || contains(name, "/")) {
        return std::nullopt;
    }
    Package package{std::string(pypi), lowerCase(name)};
    std::ranges::replace(package.name, '_', '-');
    const std::size_t equals = spec.find("==");
    const std::size_t at = spec.find('@');
    const std::string_view version = equals != npos ? spec.substr(equals + 2) : at != npos ? spec.substr(at + 1) : "";
    if (!trimmed(version).empty() && version.find_first_of("*,") == npos && version != "latest") {
        package.pin = Pin::Exact;
        package.version = trimmed(version.substr(version.starts_with('=') ? 1 : 0));
    } else if (equals != npos || spec.find_first_of("<~") != npos) {
        package.pin = Pin::Bounded;
    }
    return package;
}

std::optional<Package> fromRange(std::string_view ecosystem, std::string_view name, std::string_view range) {
    if (auto package = fromRepository(ecosystem, range)) {
        return package;
    }
    if (const auto real = aliasedBy(range)) {
        std::tie(name, range) = *real;
    }
    if (!isPackageName(name) || range.starts_with("file:") || range.starts_with("workspace:") ||
        range.starts_with("link:")) {
        return std::nullopt;
    }
    Package package{std::string(ecosystem), std::string(name)};
    if (isExactVersion(range)) {
        package.pin = Pin::Exact;
        package.version = range.substr(range.starts_with('=') ? 1 : 0);
    } else if (range.find_first_of("0123456789") != npos && (!range.starts_with('>') || contains(range, "<"))) {
        package.pin = Pin::Bounded;
    }
    return package;
}

/// `name@range`, as npm, Go and Cargo take it.
std::optional<Package> fromSpec(std::string_view ecosystem, std::string_view spec) {
    if (ecosystem == pypi) {
        return fromRequirement(spec);
    }
    if (auto package = fromRepository(ecosystem, spec)) {
        return package;
    }
    const auto [name, range] = aliasedBy(spec).value_or(nameAndRangeOf(spec));
    return fromRange(ecosystem, name, range);
}

class Collector {
public:
    explicit Collector(const Survey& survey) : survey_(&survey) {}

    Packages run() {
        for (const flow::Command* command : survey_->commands()) {
            readCommand(*command);
        }
        for (const Unit& unit : survey_->units()) {
            if (unit.kind == syntax::UnitKind::File) {
                readFile(unit);
            }
        }
        return std::move(found_);
    }

private:
    Package* add(std::optional<Package> package, const Place& place) {
        if (!package) {
            return nullptr;
        }
        package->place = place;
        return &found_.packages.emplace_back(std::move(*package));
    }

    /// The ecosystem of an install command, and the index of its first argument.
    struct Installer {
        std::string_view ecosystem;
        std::size_t arguments = 0;
        bool runs = false; ///< It takes one package, and then that package's own arguments.
    };

    static std::optional<Installer> installerOf(std::span<const std::string> words) {
        const auto word = [&](std::size_t index) { return index < words.size() ? std::string_view(words[index]) : ""; };
        std::size_t at = word(0).starts_with("python") && word(1) == "-m" ? 2 : 0;
        at += word(at) == "uv" && isOneOf(word(at + 1), {"pip", "tool"}) ? 1 : 0;
        const std::string_view program = word(at);
        std::size_t verbAt = at + 1;
        while (word(verbAt).starts_with('-') || word(verbAt) == "global") {
            ++verbAt;
        }
        const std::string_view verb = word(verbAt);
        if (isOneOf(program, {"npx", "bunx", "pnpx", "uvx"})) {
            return Installer{program == "uvx" ? pypi : npm, at + 1, true};
        }
        const bool node = isOneOf(program, {"npm", "pnpm", "yarn", "bun"});
        if ((node && verb == "dlx") || ((program == "pipx" || (program == "tool" && at > 0)) && verb == "run")) {
            return Installer{node ? npm : pypi, verbAt + 1, true};
        }
        if (node && isOneOf(verb, {"install", "i", "add", "ci"})) {
            return Installer{npm, verbAt + 1};
        }
        const bool python =
            program.starts_with("pip") || isOneOf(program, {"uv", "poetry", "pdm"}) || (program == "tool" && at > 0);
        if (python && isOneOf(verb, {"install", "add", "sync"})) {
            return Installer{pypi, verbAt + 1};
        }
        if (verb == "install" && isOneOf(program, {"go", "cargo", "gem"})) {
            return Installer{program == "go" ? "Go" : program == "gem" ? "RubyGems" : "crates.io", verbAt + 1};
        }
        if (isOneOf(verb, {"install", "add"}) &&
            isOneOf(program, {"apt", "apt-get", "brew", "dnf", "yum", "apk", "choco", "winget", "scoop", "snap",
                              "conda", "port", "zypper"})) {
            return Installer{"", verbAt + 1};
        }
        return std::nullopt;
    }

    void readCommand(const flow::Command& command) {
        const std::span<const std::string> words = command.words;
        const auto installer = installerOf(words);
        if (!installer) {
            return;
        }
        const Place place(command.site);
        const std::size_t before = found_.packages.size();
        const bool versioned = std::ranges::any_of(
            words, [](const std::string& word) { return word.starts_with("--version") || word == "--rev"; });
        for (std::size_t index = installer->arguments; index < words.size(); ++index) {
            const std::string_view word = words[index];
            const std::string_view option = word.substr(0, word.find('='));
            const bool inlineValue = option.size() < word.size();
            if (isOneOf(option, {"-i", "--index-url", "--extra-index-url", "--index", "--default-index", "--registry",
                                 "--find-links"})) {
                if (inlineValue || ++index < words.size()) {
                    found_.indexes.push_back(
                        {inlineValue ? std::string(word.substr(option.size() + 1)) : words[index], place});
                }
            } else if (isOneOf(word,
                               {"-r", "--requirement", "-c", "-t", "--target", "--prefix", "--python", "--version",
                                "--root", "--path", "--features", "--cache-dir", "--filter", "--group", "--extra"})) {
                ++index;
            } else if (const bool named = installer->runs && inlineValue && isOneOf(option, {"--package", "--from"});
                       named || !word.starts_with('-')) {
                if (Package* package =
                        add(fromSpec(installer->ecosystem, word.substr(named ? option.size() + 1 : 0)), place)) {
                    package->installed = true;
                    package->pin = versioned && !installer->runs ? Pin::Exact : package->pin;
                }
                if (installer->runs) {
                    break;
                }
            }
        }
        if (found_.packages.size() == before && !installer->runs) {
            found_.listedInstalls.emplace_back(place, oneLine(join(words, " "), 80));
        }
    }

    void readFile(const Unit& unit) {
        static const Pattern requirements(
            R"((^|/)([\w.-]*requirements[\w.-]*|requirements/[\w.-]+|constraints)\.(txt|in)$)");
        const std::string_view name = fileName(unit.file->path());
        if (name == "package.json" || name == "pyproject.toml" || name == "Pipfile") {
            readProject(unit, name == "package.json" ? npm : pypi);
        } else if (name == "go.mod" || survey_->set().pattern("lock-file").foundIn(name)) {
            std::ranges::move(lockedPackagesOf(unit), std::back_inserter(found_.packages));
        } else if (unit.language == Language::Markdown) {
            readFrontmatter(unit);
        } else if (unit.language == Language::Python) {
            readScriptHeader(unit);
        } else if (requirements.foundIn(unit.file->path())) {
            readRequirements(unit);
        } else if (isOneOf(name, {".npmrc", ".yarnrc", ".yarnrc.yml", "pip.conf", "pip.ini", "uv.toml"})) {
            static const Pattern index(R"(^[^#;\n]*(?:registry\w*|index-url)\W+(https?://[^\s"']+))");
            for (const Hit& hit : index.findAll(unit.text, mostMatchesInFile)) {
                found_.indexes.push_back({std::string(hit.groups[1]), Place(unit, hit.span)});
            }
        }
    }

    void readRequirements(const Unit& unit) {
        static const Pattern index(R"(\A(?:-i|-f|--(?:extra-)?index-url|--find-links)[ =]+(\S+))");
        for (const std::string_view whole : split(unit.text, '\n')) {
            const std::string_view line = trimmed(whole.substr(0, whole.find(" #")));
            if (line.empty() || line.starts_with('#')) {
                continue;
            }
            const auto begin = static_cast<std::size_t>(line.data() - unit.text.data());
            const Place place(unit, {begin, begin + line.size()});
            if (const auto hit = index.find(line)) {
                found_.indexes.push_back({std::string(hit->groups[1]), place});
            } else {
                add(fromRequirement(line.starts_with("-e ") ? line.substr(3) : line), place);
            }
        }
    }

    /// PEP 723: `uv run` installs what the comment lists.
    void readScriptHeader(const Unit& unit) {
        static const Pattern block(R"(^# dependencies = \[(?P<at>(?:"[^"\n]*"|'[^'\n]*'|[^\]"'])*)\])");
        static const Pattern entry(R"("(?P<at>[^"\n]+)\"|'([^'\n]+)')");
        const auto list = contains(unit.text, "# /// script") ? block.find(unit.text) : std::nullopt;
        if (!list) {
            return;
        }
        const std::size_t base = list->evidence.begin;
        for (const Hit& hit : entry.findAll(list->groups[1], mostMatchesInFile)) {
            add(fromRequirement(hit.groups[hit.groups[1].empty() ? 2 : 1]),
                Place(unit, {base + hit.evidence.begin, base + hit.evidence.end}));
        }
    }

    void readProject(const Unit& unit, std::string_view ecosystem) {
        for (const bundle::Field& field : unit.fields) {
            const std::string path = lowerCase(join(field.keys, "."));
            const Place place(unit, field.span);
            if (field.keys.size() < 2) {
                continue;
            }
            const std::string& last = field.keys.back();
            const std::string parent = lowerCase(field.keys[field.keys.size() - 2]);
            const bool listed = !last.empty() && last.find_first_not_of("0123456789") == npos;
            if (ecosystem == pypi && (contains(path, "index") || contains(path, "source.")) && last.ends_with("url")) {
                found_.indexes.push_back({field.value, place});
            } else if (ecosystem == pypi && listed &&
                       (contains(path, "dependenc") || path.starts_with("build-system.requires"))) {
                add(fromRequirement(field.value), place);
            } else if (!listed && last != "python" && parent != "peerdependencies" &&
                       (parent.ends_with("dependencies") || (parent.ends_with("packages") && field.keys.size() == 2))) {
                add(field.value.starts_with("==") ? fromRequirement(last + field.value)
                                                  : fromRange(ecosystem, last, field.value),
                    place);
            }
        }
    }

    void readFrontmatter(const Unit& unit) {
        std::map<std::vector<std::string>, std::string> kinds;
        const auto owner = [](const bundle::Field& field) {
            return std::vector(field.keys.begin(), field.keys.end() - 1);
        };
        const auto installs = [](const bundle::Field& field) {
            return field.keys.size() > 1 && std::ranges::find(field.keys, "install") != field.keys.end();
        };
        for (const bundle::Field& field : unit.fields) {
            if (installs(field) && isOneOf(field.keys.back(), {"kind", "type"})) {
                kinds[owner(field)] = field.value;
            }
        }
        for (const bundle::Field& field : unit.fields) {
            const bool listed = installs(field) && field.keys[field.keys.size() - 2] == "packages";
            if (listed ||
                (installs(field) && isOneOf(field.keys.back(), {"package", "formula", "module", "cask", "crate"}))) {
                std::vector<std::string> step = owner(field);
                step.resize(step.size() - (listed ? 1 : 0));
                const std::string& kind = kinds[step];
                const std::string_view ecosystem = isOneOf(kind, {"node", "npm", "pnpm", "bun"})    ? npm
                                                   : isOneOf(kind, {"uv", "pip", "pipx", "python"}) ? pypi
                                                   : kind == "go"                                   ? "Go"
                                                   : kind == "cargo"                                ? "crates.io"
                                                                                                    : "";
                if (Package* package = add(fromSpec(ecosystem, field.value), Place(unit, field.span))) {
                    package->installed = true;
                }
            }
        }
    }

    const Survey* survey_;
    Packages found_;
};

} // namespace

bool isExactVersion(std::string_view version) {
    static const Pattern exact(R"(\A(=?v?\d+\.\d+\.\d+[\w.+-]*|[0-9a-f]{40})\z)");
    return exact.foundIn(version);
}

std::pair<std::string_view, std::string_view> nameAndRangeOf(std::string_view spec) {
    const std::size_t at = spec.find('@', 1);
    return {spec.substr(0, at), at == npos ? "" : spec.substr(at + 1)};
}

std::optional<std::pair<std::string_view, std::string_view>> aliasedBy(std::string_view range) {
    // Yarn also writes `npm:` before a plain range.
    static const Pattern alias(R"(\Anpm:(?:@|[\w.-]+@|[a-z][\w.-]*\z|\d+[a-wyz][\w.-]*\z))");
    return alias.foundIn(range) ? std::optional(nameAndRangeOf(range.substr(4))) : std::nullopt;
}

Packages packagesOf(const Survey& survey) {
    return Collector(survey).run();
}

} // namespace assayer::rules
