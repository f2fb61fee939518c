#include "core/bundle/languages.h"

#include "core/bundle/manifest.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"

#include <unordered_map>

namespace assayer::bundle {
namespace {

using Names = std::unordered_map<std::string_view, Language>;

Names namesFrom(std::initializer_list<std::pair<Language, std::string_view>> lists) {
    Names names;
    for (const auto& [language, list] : lists) {
        for (const std::string_view name : split(list, ' ')) {
            names.emplace(name, language);
        }
    }
    return names;
}

std::optional<Language> lookUp(const Names& names, std::string_view name) {
    const auto found = names.find(lowerCase(name));
    return found == names.end() ? std::nullopt : std::optional(found->second);
}

bool isScript(Language language) {
    return language == Language::Python || language == Language::Shell || language == Language::JavaScript ||
           language == Language::PowerShell;
}

} // namespace

std::optional<Language> languageNamed(std::string_view name) {
    static const Names names = namesFrom({
        {Language::Text, "text txt plain plaintext log output csv tsv rst adoc diff patch ini cfg conf env dotenv "
                         "properties http mermaid css scss less tex latex regex gitignore"},
        {Language::Markdown, "markdown md mdx mdc mkd"},
        {Language::Python, "python python2 python3 py py3 pyw pyi pth ipython"},
        {Language::Shell, "shell sh bash zsh ksh dash ash fish console terminal shell-session sh-session shellsession "
                          "shell-script shellscript bats command cli curl"},
        {Language::JavaScript, "javascript js mjs cjs jsx node nodejs jxa"},
        {Language::TypeScript, "typescript ts mts cts"},
        {Language::Tsx, "tsx"},
        {Language::PowerShell, "powershell pwsh posh ps ps1 psm1 psd1"},
        {Language::Json, "json json5 jsonc jsonl ndjson ipynb webmanifest geojson"},
        {Language::Yaml, "yaml yml"},
        {Language::Toml, "toml"},
        {Language::Html, "html htm xhtml hta svg xml xsd xsl plist vue svelte astro"},
        {Language::OtherCode,
         "c h cc cpp c++ hpp cs csharp go golang rs rust java kt kotlin scala swift m objc rb ruby "
         "php pl perl lua r jl julia dart ex exs elixir erl hs haskell clj zig nim sol solidity "
         "sql graphql bat batch cmd vbs vba applescript osascript ahk awk groovy gradle tf hcl "
         "nix dockerfile docker containerfile makefile make mk cmake"},
    });
    return lookUp(names, name);
}

std::optional<Language> languageRunBy(std::string_view program) {
    static const Names programs = namesFrom({
        {Language::Python, "python pythonw pypy py uv pipx"},
        {Language::Shell, "sh bash zsh ksh dash ash fish busybox"},
        {Language::JavaScript, "node nodejs zx"},
        {Language::TypeScript, "deno bun tsx ts-node"},
        {Language::PowerShell, "pwsh powershell"},
        {Language::OtherCode, "ruby perl php lua osascript swift rscript awk expect tclsh"},
    });
    std::string_view name = ascii::baseName(program);
    name.remove_suffix(name.ends_with(".exe") ? 4 : 0);
    return lookUp(programs, name.substr(0, name.find_last_not_of("0123456789.") + 1));
}

std::optional<Language> languageOfShebang(std::string_view text) {
    if (!text.starts_with("#!")) {
        return std::nullopt;
    }
    for (const std::string_view word :
         split(text.substr(2, std::min<std::size_t>(ascii::lineEnd(text, 0), 256) - 2), ' ')) {
        if (const auto language = languageRunBy(trimmed(word))) {
            return language;
        }
    }
    return std::nullopt;
}

Language languageOfFile(std::string_view path, std::string_view text) {
    static const Names wholeNames = namesFrom({
        {Language::Shell, ".envrc .bashrc .bash_profile .zshrc .zshenv .zprofile .profile pkgbuild"},
        {Language::Toml, "pipfile uv.lock poetry.lock cargo.lock pdm.lock"},
        {Language::Json, "pipfile.lock bun.lock"},
        {Language::Markdown, "readme .cursorrules .windsurfrules .clinerules"},
        {Language::OtherCode, "dockerfile containerfile makefile gnumakefile justfile gemfile rakefile brewfile"},
        {Language::Text,
         "license licence copying notice yarn.lock gemfile.lock go.mod .gitignore .npmrc .env .env.example"},
    });
    const std::string_view name = ascii::baseName(path);
    std::optional<Language> named = lookUp(wholeNames, name);
    if (const auto dot = name.rfind('.'); !named && dot != std::string_view::npos) {
        named = languageNamed(name.substr(dot + 1));
    }
    // An agent reads a manifest as Markdown whatever its first line says.
    if (const auto run = languageOfShebang(text); run && !isManifestPath(path)) {
        const bool sameFamily =
            (*run == Language::JavaScript || *run == Language::TypeScript) &&
            (named == Language::JavaScript || named == Language::TypeScript || named == Language::Tsx);
        // `python3 run.py` takes no notice of a first line that names a shell.
        return sameFamily || (named && isScript(*named) && *named != Language::Shell) ? *named : *run;
    }
    if (named) {
        return *named;
    }
    return frontmatterOf(text).size() > 0 ? Language::Markdown : sniffLanguage(text);
}

} // namespace assayer::bundle
