#include "core/syntax/tree.h"

#include "core/bundle/platform.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"

extern "C" {
const TSLanguage* tree_sitter_bash();
const TSLanguage* tree_sitter_javascript();
const TSLanguage* tree_sitter_powershell();
const TSLanguage* tree_sitter_python();
const TSLanguage* tree_sitter_tsx();
const TSLanguage* tree_sitter_typescript();
}

namespace assayer::syntax {
namespace {

/// The length of the placeholder whose `<` stands at `open`, or 0 where that may be a pair of redirections.
std::size_t placeholderAt(std::string_view text, std::size_t open) {
    constexpr std::size_t longest = 64;
    const std::string_view window = text.substr(open + 1, longest);
    const std::string_view inner =
        window.substr(0, ascii::skipWhile(window, 0, [](char c) {
                          return ascii::isAlphanumeric(c) || ascii::isAnyOf(c, " _-.:|,/@") || !ascii::isAscii(c);
                      }));
    if (inner.empty() || ascii::at(window, inner.size()) != '>' || ascii::at(text, open - 1) == '<' ||
        ascii::isAnyOf(inner.front(), " ./") || inner.back() == ' ') {
        return 0;
    }
    const std::string_view after = text.substr(open + inner.size() + 2);
    const bool redirects =
        ascii::startsWithAny(after, {"&", "/dev/", " /dev/"}) || (contains(inner, "|") && contains(inner, " "));
    return redirects ? 0 : inner.size() + 2;
}

/// A copy of the same length in which each placeholder is one word. Empty where the text has none.
std::string withPlaceholdersAsWords(std::string_view text) {
    std::string masked;
    for (auto open = text.find('<'); open != std::string_view::npos; open = text.find('<', open + 1)) {
        const std::size_t size = placeholderAt(text, open);
        if (size > 0 && masked.empty()) {
            masked = text;
        }
        for (std::size_t offset = open; offset < open + size; ++offset) {
            masked[offset] = ascii::isAnyOf(text[offset], "<> |") ? '_' : text[offset];
        }
    }
    return masked;
}

/// The grammar ends a word such as `$a/$b/c` at its second `$`, and loses the variable. In the copy that `$` is a
/// letter, and the lowering finds the variable in the word's own text.
void keepWordsWhole(std::string_view text, std::string& masked) {
    constexpr std::size_t longestWord = 200;
    for (auto at = text.find('$', 1); at != std::string_view::npos; at = text.find('$', at + 1)) {
        if (!ascii::isIdentifier(text[at - 1]) && !ascii::isAnyOf(text[at - 1], "/.-+:=@,?%")) {
            continue;
        }
        const std::size_t end = ascii::skipWhile(text, at + 1, ascii::isIdentifier);
        if (end == at + 1 || end == text.size() || !ascii::isAnyOf(text[end], "/.-+:=@,?%*\\")) {
            continue;
        }
        std::string_view before = text.substr(at - std::min(at, longestWord), std::min(at, longestWord));
        before.remove_prefix(before.find_last_of(" \t\n") + 1);
        // The fault needs an earlier piece in the word, and does not arise inside quotation marks.
        if (before.find_first_of("$\"')`") != std::string_view::npos && std::ranges::count(before, '"') % 2 == 0) {
            if (masked.empty()) {
                masked = text;
            }
            masked[at] = '_';
        }
    }
}

/// The grammar loses track of the quotes in a case pattern such as `*"a"*"b"*)`. In a copy of the same length, the two
/// strings become one. `masked` is that copy, or is empty while nothing has been changed.
void joinQuotedPatterns(std::string_view text, std::string& masked) {
    constexpr std::string_view joint = "\"*\"";
    constexpr std::size_t longestPattern = 200;
    for (auto at = text.find(joint); at != std::string_view::npos; at = text.find(joint, at + joint.size())) {
        const std::string_view before = text.substr(at - std::min(at, longestPattern), std::min(at, longestPattern));
        if (trimmed(before.substr(before.rfind('\n') + 1)).starts_with("*\"") && !before.ends_with('\\')) {
            if (masked.empty()) {
                masked = text;
            }
            masked.replace(at, joint.size(), "_*_");
        }
    }
}

/// The grammar knows a base only before digits, and not in `$((10#$month))`. In the copy, the `#` is an operator.
void maskNumberBases(std::string_view text, std::string& masked) {
    for (auto at = text.find("#$"); at != std::string_view::npos; at = text.find("#$", at + 2)) {
        constexpr std::size_t longestSum = 200;
        const std::string_view before = text.substr(at - std::min(at, longestSum), std::min(at, longestSum));
        const std::string_view line = before.substr(before.rfind('\n') + 1);
        const auto open = line.rfind("((");
        if (open != std::string_view::npos && !contains(line.substr(open), "))") && line.back() >= '0' &&
            line.back() <= '9') {
            if (masked.empty()) {
                masked = text;
            }
            masked[at] = '*';
        }
    }
}

/// The grammar takes a line of several assignments for the start of a command, and the `{` of the next line for its
/// name. In the copy, the last assignment is a statement of its own.
void partAssignmentsFromGroups(std::string_view text, std::string& masked) {
    const auto isAssignment = [](std::string_view word) {
        const auto end = ascii::skipWhile(word, 0, ascii::isIdentifier);
        return end > 0 && end < word.size() && word[end] == '=';
    };
    for (auto at = text.find("{\n"); at != std::string_view::npos; at = text.find("{\n", at + 2)) {
        constexpr std::size_t longestLine = 200;
        const std::string_view before = text.substr(at - std::min(at, longestLine), std::min(at, longestLine));
        const auto end = before.find_last_not_of(" \t");
        if (end == std::string_view::npos || before[end] != '\n') {
            continue;
        }
        const std::string_view earlier = before.substr(0, end);
        const std::string_view line = trimmed(earlier.substr(earlier.rfind('\n') + 1));
        const auto blank = line.rfind(' ');
        if (blank != std::string_view::npos && isAssignment(line) && isAssignment(line.substr(blank + 1)) &&
            line[blank - 1] != ';' && line[blank - 1] != '&' && line[blank - 1] != '|') {
            if (masked.empty()) {
                masked = text;
            }
            masked[static_cast<std::size_t>(line.data() - text.data()) + blank] = ';';
        }
    }
}

/// Hands the text over in chunks and ends it at the deadline: some scanners take quadratic time without ever letting
/// the parser ask whether to go on. It also gives up a tree that outgrows a worker's memory.
class BoundedInput {
public:
    explicit BoundedInput(std::string_view text)
        : text_(text), budget_(std::chrono::seconds(1) + std::chrono::microseconds(text.size())) {}

    bool expired() const { return expired_; }

    TSInput input() { return {.payload = this, .read = read, .encoding = TSInputEncodingUTF8}; }

    TSParseOptions options() {
        return {.payload = this, .progress_callback = [](TSParseState* state) {
                    return static_cast<BoundedInput*>(state->payload)->step();
                }};
    }

private:
    static const char* read(void* payload, std::uint32_t offset, TSPoint /*point*/, std::uint32_t* size) {
        constexpr std::size_t chunk = 4096;
        auto& self = *static_cast<BoundedInput*>(payload);
        const std::string_view rest = self.text_.substr(std::min<std::size_t>(offset, self.text_.size()), chunk);
        *size = self.check() ? 0 : static_cast<std::uint32_t>(rest.size());
        return rest.data();
    }

    /// The parser asks after every hundred of its operations, which add about 4 KB to the tree.
    bool step() {
        constexpr std::size_t mostSteps = 25'000;
        expired_ = expired_ || ++steps_ > mostSteps;
        return check();
    }

    /// The budget is of processor time, so that a busy machine gives the same result. That clock is dear to read, and
    /// is only looked at when the wall clock has moved on.
    bool check() {
        constexpr auto interval = std::chrono::milliseconds(50);
        if (const auto now = std::chrono::steady_clock::now(); !expired_ && now - lastLook_ >= interval) {
            lastLook_ = now;
            const std::chrono::nanoseconds used = bundle::threadTime();
            start_ = start_.value_or(used);
            expired_ = used - *start_ > budget_;
        }
        return expired_;
    }

    std::string_view text_;
    std::chrono::nanoseconds budget_;
    std::chrono::steady_clock::time_point lastLook_ = std::chrono::steady_clock::now();
    std::optional<std::chrono::nanoseconds> start_;
    std::size_t steps_ = 0;
    bool expired_ = false;
};

} // namespace

const TSLanguage* grammarOf(Language language) {
    switch (language) {
    case Language::Python: return tree_sitter_python();
    case Language::Shell: return tree_sitter_bash();
    case Language::JavaScript: return tree_sitter_javascript();
    case Language::TypeScript: return tree_sitter_typescript();
    case Language::Tsx: return tree_sitter_tsx();
    case Language::PowerShell: return tree_sitter_powershell();
    default: return nullptr;
    }
}

Tree parse(Language language, std::string_view text, bool placeholders) {
    const TSLanguage* grammar = grammarOf(language);
    if (grammar == nullptr) {
        return nullptr;
    }
    std::string masked = placeholders && language == Language::Shell ? withPlaceholdersAsWords(text) : std::string();
    if (language == Language::Shell) {
        joinQuotedPatterns(text, masked);
        maskNumberBases(text, masked);
        keepWordsWhole(text, masked);
        partAssignmentsFromGroups(text, masked);
    }
    BoundedInput bounded(masked.empty() ? text : masked);
    thread_local const std::unique_ptr<TSParser, decltype(&ts_parser_delete)> parser(ts_parser_new(), ts_parser_delete);
    ts_parser_set_language(parser.get(), grammar);
    Tree tree(ts_parser_parse_with_options(parser.get(), nullptr, bounded.input(), bounded.options()));
    ts_parser_reset(parser.get());
    return bounded.expired() ? nullptr : std::move(tree);
}

} // namespace assayer::syntax
