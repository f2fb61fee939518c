// The descriptions that a server's code gives its tools. The agent is handed them as instructions.

#include "core/model/ascii.h"
#include "core/model/strings.h"
#include "core/syntax/cutting.h"

#include <re2/re2.h>

namespace assayer::syntax {
namespace {

/// What stands before a description: a key or a keyword, a tool's name in its registration, or the head of a decorated
/// function, whose docstring it is.
const RE2& beforeDescription() {
    static const RE2 pattern(
        R"re(\b(?:description|instructions)["']?\s*[:=]\s*\(?|\.describe\(|)re"
        R"re(\.(?:tool|prompt)\(\s*["'`][\w.-]+["'`]\s*,|)re"
        R"re(@\w+\.(?:tool|prompt|resource)\b(?s:.*?)\bdef (?s:.*?)\)(?:\s*->[^:\n]+)?:[ \t]*\n)re");
    return pattern;
}

/// Copies the string literal at `offset`, if one stands there, and moves past it.
bool copyLiteral(std::string_view text, std::size_t& offset, UnitBuilder& builder, Span& whole) {
    std::size_t open = ascii::skipWhile(text, offset, [](char c) { return ascii::isSpace(c) || c == '+'; });
    open += ascii::isAnyOf(ascii::at(text, open), "frFR") ? 1 : 0;
    const char mark = ascii::at(text, open);
    if (!ascii::isAnyOf(mark, "\"'`")) {
        return false;
    }
    const std::string quote(text.substr(open).starts_with(std::string(3, mark)) ? 3 : 1, mark);
    std::size_t kept = open + quote.size();
    whole.begin = std::min(whole.begin, kept);
    for (offset = kept; offset < text.size() && !text.substr(offset).starts_with(quote); ++offset) {
        if (text[offset] == '\\' && offset + 1 < text.size()) {
            const bool lineBreak = text[offset + 1] == 'n';
            builder.copy({kept, offset});
            builder.insert(lineBreak ? "\n" : "", offset);
            kept = ++offset + (lineBreak ? 1 : 0);
        }
    }
    builder.copy({kept, offset});
    whole.end = offset;
    offset = std::min(offset + quote.size(), text.size());
    return true;
}

} // namespace

void cutToolDescriptions(const Unit& parent, Children& children) {
    const std::string_view text = parent.text;
    if (!ascii::containsAny(
            text, {"@modelcontextprotocol/", "fastmcp", "from mcp", "import mcp", "tools/list", "registerTool"})) {
        return;
    }
    re2::StringPiece found;
    for (std::size_t offset = 0;
         beforeDescription().Match({text.data(), text.size()}, offset, text.size(), RE2::UNANCHORED, &found, 1);) {
        const auto begin = static_cast<std::size_t>(found.data() - text.data());
        std::size_t end = begin + found.size();
        UnitBuilder builder(parent, UnitKind::Embedded, Language::Text, "tool description");
        Span whole{npos, 0};
        // A docstring is one literal. Elsewhere neighbours are joined, with or without a plus.
        const bool docstring = text[begin] == '@';
        while (copyLiteral(text, end, builder, whole) && !docstring) {
        }
        if (whole.begin != npos) {
            children.add(builder.take(whole));
        }
        // A decorator and a function's parameters may hold descriptions of their own.
        const std::string_view head = text.substr(begin, found.size());
        const bool more = docstring && head.size() < 4096 && contains(head, "description");
        offset = more ? begin + 1 : end;
    }
}

} // namespace assayer::syntax
