#include "core/bundle/languages.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"

#include <unordered_set>

namespace assayer::bundle {
namespace {

using Words = std::unordered_set<std::string_view>;

Words wordsFrom(std::string_view list) {
    const std::vector<std::string_view> words = split(list, ' ');
    return {words.begin(), words.end()};
}

/// Programs whose names start no English sentence.
bool isProgram(std::string_view word) {
    static const Words programs = wordsFrom(
        "apk apt apt-get awk aws az base64 bash brew bun bunx cargo cd certutil chattr chmod choco chown clawdhub "
        "clawhub conda cp crontab csrutil curl dd deno dnf docker doas dpkg eval exec ffmpeg gcloud gem gh git gpg "
        "grep "
        "gunzip gzip helm iptables jq kubectl launchctl ln ls mkdir mkfifo mkfs mktemp mv nc ncat netcat nohup npm npx "
        "openssl osascript pacman perl php pip pip3 pipx pkill pnpm pnpx podman poetry powershell printenv printf pwsh "
        "python python2 python3 rm rsync ruby schtasks scp sed setsid sftp sh shred socat spctl sqlite3 ssh ssh-keygen "
        "sudo systemctl tar tee telnet terraform tmux tsx unzip uv uvx wget winget xargs xattr xxd yarn yum zsh");
    return programs.contains(word);
}

/// Programs that are also words. They count only beside something that prose does not have.
bool isProgramOrWord(std::string_view word) {
    static const Words programs = wordsFrom(
        "alias at cat defaults dig echo env export find go head history install kill make mount node open security "
        "service set sleep snap source tail touch unset which zip . claude codex gemini openclaw clawdbot");
    return programs.contains(word);
}

std::string_view takeWord(std::string_view& line) {
    const std::string_view word = line.substr(0, ascii::skipWhile(line, 0, std::not_fn(ascii::isSpace)));
    line = trimmed(line.substr(word.size()));
    return word;
}

bool isAssignment(std::string_view word) {
    const std::size_t name = ascii::skipWhile(word, 0, ascii::isIdentifier);
    return name > 0 && ascii::at(word, name) == '=';
}

bool pipesIntoProgram(std::string_view line) {
    if (line.starts_with('|')) {
        return false;
    }
    for (auto bar = line.find('|'); bar != std::string_view::npos; bar = line.find('|', bar + 1)) {
        std::string_view rest = trimmed(line.substr(bar + 1, 40));
        const std::string_view word = takeWord(rest);
        // "npm | pnpm | yarn" lists choices.
        if (isProgram(ascii::baseName(word)) && !rest.starts_with('|') && contains(trimmed(line.substr(0, bar)), " ")) {
            return true;
        }
    }
    return false;
}

bool isPowerShellLine(std::string_view line) {
    return ascii::startsWithAny(line, {"Invoke-", "Get-", "Set-", "New-", "Start-", "Remove-", "Add-", "Write-", "iwr ",
                                       "irm ", "iex ", "iex(", "IEX ", "IEX(", "$env:", "[System.", "PS>"}) ||
           ascii::containsAny(line, {"New-Object ", "| iex", "|iex", "Invoke-Expression"});
}

bool isPythonLine(std::string_view line) {
    if (line.starts_with("import ")) {
        return !ascii::containsAny(line.substr(0, line.find(';')), {" from ", "\"", "'", "{", " the "});
    }
    return (line.starts_with("from ") && contains(line, " import ")) ||
           (line.ends_with(':') && ascii::startsWithAny(line, {"def ", "async def ", "class ", "elif ", "except",
                                                               "with open", "if __name__", "try:"})) ||
           ascii::startsWithAny(line, {"print(", "exec(", "__import__("}) ||
           ascii::containsAny(line, {"os.system(", "os.environ", "subprocess.", "requests.get(", "requests.post("});
}

bool isJavaScriptLine(std::string_view line) {
    return (ascii::startsWithAny(line, {"const ", "let ", "var "}) && contains(line, "=")) ||
           (line.starts_with("import ") && ascii::containsAny(line, {" from \"", " from '"})) ||
           (ascii::startsWithAny(line, {"function ", "async function ", "(function", "export default ", "export const ",
                                        "export function ", "export async "}) &&
            ascii::containsAny(line, {"(", "{", "="})) ||
           ascii::startsWithAny(line, {"require(", "fetch(", "console.log(", "module.exports", "await fetch("});
}

bool isShellLine(std::string_view line) {
    return ascii::isOneOf(line, {"fi", "done", "esac"}) || ascii::endsWithAny(line, {"; then", "; do"}) ||
           (line.starts_with("$ ") && ascii::isAnyOf(ascii::at(line, 2), "abcdefghijklmnopqrstuvwxyz./~")) ||
           readsAsCommand(line);
}

bool readsAsJson(std::string_view text) {
    const char second = ascii::at(text, ascii::skipWhile(text, 1, ascii::isSpace));
    return (text.starts_with('{') && second == '"') ||
           (text.starts_with('[') && text.ends_with(']') && (second == '"' || second == '{'));
}

} // namespace

bool readsAsCommand(std::string_view line) {
    constexpr std::size_t longest = 4096;
    line = trimmed(line.substr(0, longest));
    std::string_view rest = line;
    std::string_view word = takeWord(rest);
    while (isAssignment(word) && !rest.empty() && !ascii::containsAny(word, {"$(", "`"})) {
        word = takeWord(rest);
    }
    if (isAssignment(word)) {
        return ascii::containsAny(word, {"$(", "`"});
    }
    word.remove_prefix(std::min(word.find_first_not_of("$("), word.size()));
    if (word.empty() || rest.empty() || rest.starts_with("= ")) {
        return false;
    }
    const bool shellSigns =
        rest.starts_with('-') || ascii::containsAny(rest, {" -", "/", "$", "=", "\"", "'", ">", "."});
    if (isProgram(word) || (isProgramOrWord(word) && shellSigns && !rest.ends_with('.'))) {
        return true;
    }
    const bool path =
        ascii::startsWithAny(word, {"./", "../", "~/", "/bin/", "/usr/", "/tmp/", "/opt/", "{baseDir}/"}) ||
        ascii::endsWithAny(word, {".sh", ".py"});
    if (path && !ascii::startsWithAny(rest, {"- ", "—", "#", "→", "->", "("})) {
        return true;
    }
    const bool name = ascii::isLower(word.front()) &&
                      std::ranges::all_of(word, [](char c) { return ascii::isIdentifier(c) || c == '-'; });
    const std::size_t flag = line.find(" --");
    return (name && flag != std::string_view::npos && ascii::isLower(ascii::at(line, flag + 3))) ||
           ((name || path) && pipesIntoProgram(line));
}

Language sniffLanguage(std::string_view text) {
    constexpr std::size_t sampleSize = 8192;
    text = trimmed(text);
    if (const auto run = languageOfShebang(text)) {
        return *run;
    }
    if (readsAsJson(text)) {
        return Language::Json;
    }
    if (ascii::startsWithAny(lowerCase(text.substr(0, 16)), {"<!doctype html", "<html", "<svg", "<?xml", "<script"})) {
        return Language::Html;
    }

    constexpr std::array tests = {
        std::pair{Language::Shell, &isShellLine}, std::pair{Language::PowerShell, &isPowerShellLine},
        std::pair{Language::Python, &isPythonLine}, std::pair{Language::JavaScript, &isJavaScriptLine}};
    std::array<std::size_t, tests.size()> votes{};
    std::size_t lines = 0;
    bool continued = false;
    for (const std::string_view written : split(text.substr(0, sampleSize), '\n')) {
        const std::string_view line = trimmed(written);
        if (std::exchange(continued, line.ends_with('\\')) || line.empty() || ascii::startsWithAny(line, {"#", "//"})) {
            continue;
        }
        // Indented lines are the inside of something, and do not count against it.
        lines += ascii::isSpace(written.front()) ? 0 : 1;
        const auto* found = std::ranges::find_if(tests, [line](const auto& test) { return test.second(line); });
        if (found != tests.end()) {
            ++votes.at(static_cast<std::size_t>(found - tests.begin()));
        }
    }
    const auto* best = std::ranges::max_element(votes);
    return *best > 0 && *best * 4 >= lines ? tests.at(static_cast<std::size_t>(best - votes.begin())).first
                                           : Language::Text;
}

} // namespace assayer::bundle
