#include "core/bundle/languages.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"
#include "core/syntax/cutting.h"

namespace assayer::syntax {
namespace {

std::string_view textOf(const Unit& unit, Span span) {
    return std::string_view(unit.text).substr(span.begin, span.size());
}

/// "python" from "python title=x", "{.python}" or "python:main.py".
std::string_view labelOf(std::string_view info) {
    info.remove_prefix(std::min(info.find_first_not_of("{. "), info.size()));
    return info.substr(0, info.find_first_of(" ,:{}"));
}

/// 0 for a line without a prompt.
std::size_t promptLength(std::string_view line) {
    const std::size_t begin = ascii::skipWhile(line, 0, ascii::isSpace);
    for (const std::string_view prompt : {"$ ", "% ", "❯ ", "PS> "}) {
        if (line.substr(begin).starts_with(prompt)) {
            return begin + prompt.size();
        }
    }
    // user@host:~/work$ or PS C:\work>
    const bool windows = line.starts_with("PS ");
    const std::size_t end = windows ? line.substr(0, 80).find("> ") + 1 : line.substr(0, 80).find(' ');
    const std::string_view word = line.substr(0, end);
    const bool prompt = end != std::string_view::npos && !word.empty() &&
                        (windows || (contains(word, "@") && ascii::endsWithAny(word, {"$", "#"})));
    return prompt ? end + 1 : 0;
}

/// The commands of a transcript. Its output is dropped, unless that reads as a command too.
std::vector<Span> withoutPrompts(const Unit& parent, std::vector<Span> lines, bool dropOutput) {
    bool continued = false;
    bool hereDocument = false;
    char openQuote = 0;
    for (Span& span : lines) {
        const std::string_view line = textOf(parent, span);
        const std::size_t prompt = promptLength(line);
        if (prompt > 0) {
            hereDocument = false;
            openQuote = 0;
            span.begin += prompt;
        } else if (continued || hereDocument || openQuote != 0) {
            span.begin += line.starts_with("> ") && openQuote == 0 ? 2 : 0;
        } else if (dropOutput && !bundle::readsAsCommand(line)) {
            span.begin = span.end;
            continue;
        }
        continued = ascii::endsWithAny(trimmed(line), {"\\", "|", "&&"});
        hereDocument = hereDocument || contains(line, "<<");
        for (const char c : line) {
            if (openQuote == 0 ? c == '"' || c == '\'' : c == openQuote) {
                openQuote = openQuote == 0 ? c : '\0';
            }
        }
    }
    return lines;
}

Unit joined(const Unit& parent, const Block& block, const std::vector<Span>& lines) {
    UnitBuilder builder(parent, UnitKind::Fence, Language::Text, block.info);
    for (const Span line : lines) {
        builder.copy(line);
        builder.insert("\n", line.end);
    }
    return builder.take(block.span);
}

Language loadTimeLanguage(const Unit& parent) {
    const bool powerShell = std::ranges::any_of(parent.fields, [](const bundle::Field& field) {
        return field.keys.size() == 1 && field.keys[0] == "shell" && field.value == "powershell";
    });
    return powerShell ? Language::PowerShell : Language::Shell;
}

Unit fenceOf(const Unit& parent, const Block& block) {
    Unit unit = joined(parent, block, block.lines);
    // An agent runs a command as readily from a fence that calls itself text.
    const auto named = bundle::languageNamed(labelOf(block.info));
    const Language language = named && named != Language::Text ? *named : bundle::sniffLanguage(unit.text);
    if ((language == Language::Shell || language == Language::PowerShell) &&
        std::ranges::any_of(block.lines, [&](Span line) { return promptLength(textOf(parent, line)) > 0; })) {
        unit = joined(parent, block, withoutPrompts(parent, block.lines, language == Language::Shell));
    }
    unit.language = language;
    return unit;
}

bool inTableCell(const Outline& outline, std::size_t offset) {
    const auto next =
        std::ranges::upper_bound(outline.blocks, offset, {}, [](const Block& block) { return block.span.begin; });
    return next != outline.blocks.begin() && std::prev(next)->kind == BlockKind::TableCell;
}

std::optional<Unit> commandOf(const Unit& parent, const Inline& code) {
    Span span = code.content;
    span.begin += textOf(parent, span).starts_with("$ ") ? 2 : 0;
    const std::string_view text = textOf(parent, span);
    const Language language = contains(text, " ") ? bundle::sniffLanguage(text) : Language::Text;
    if (language != Language::Shell && language != Language::PowerShell) {
        return std::nullopt;
    }
    UnitBuilder builder(parent, UnitKind::InlineCode, language, {});
    // A code span's line breaks are spaces, and a table's pipes are escaped.
    const bool cell = inTableCell(parent.outline, span.begin);
    std::size_t kept = span.begin;
    for (std::size_t offset = span.begin; offset < span.end; ++offset) {
        const bool lineBreak = parent.text[offset] == '\n';
        if (lineBreak || (cell && parent.text[offset] == '\\' && ascii::at(parent.text, offset + 1) == '|')) {
            builder.copy({kept, offset});
            builder.insert(lineBreak ? " " : "", offset);
            kept = offset + 1;
        }
    }
    builder.copy({kept, span.end});
    return builder.take(span);
}

/// The code of each !`…` that opens a line or follows a blank, and of each ```! up to the next three backticks. The
/// loader finds both in the plain text, so they run inside a fence or a comment too.
std::vector<Span> loadTimeCodeIn(std::string_view text) {
    std::vector<Span> found;
    for (std::size_t mark = text.find('!'); mark != npos; mark = text.find('!', mark + 1)) {
        const bool fence = text.substr(0, mark).ends_with("```");
        if (!fence && (ascii::at(text, mark + 1) != '`' || (mark > 0 && !ascii::isSpace(text[mark - 1])))) {
            continue;
        }
        const std::size_t begin = fence ? ascii::skipWhile(text, mark + 1, ascii::isSpace) : mark + 2;
        const std::size_t end = text.find(fence ? "```" : "`", begin);
        if (end == npos && !fence) {
            break;
        }
        found.push_back({begin, std::min(end, text.size())});
        mark = found.back().end;
    }
    return found;
}

} // namespace

void cutMarkdown(const Unit& parent, Children& children) {
    const std::vector<Span> loadTime = loadTimeCodeIn(parent.text);
    // Those of a fence were found in the text around it.
    for (const Span code : parent.kind == UnitKind::Fence ? std::span<const Span>() : loadTime) {
        UnitBuilder builder(parent, UnitKind::Embedded, loadTimeLanguage(parent), std::string(loadTimeLabel));
        builder.copy(code);
        children.add(builder.take(code));
    }
    const auto isLoadTime = [&](Span span) {
        const auto next = std::ranges::upper_bound(loadTime, span.begin, {}, &Span::begin);
        return next != loadTime.begin() && std::prev(next)->contains(span);
    };
    for (const Block& block : parent.outline.blocks) {
        if (block.kind == BlockKind::Code && !isLoadTime(block.span)) {
            children.add(fenceOf(parent, block));
        }
    }
    for (const Inline& span : parent.outline.inlines) {
        const bool code = span.kind == InlineKind::Code && !isLoadTime(span.content);
        if (auto command = code ? commandOf(parent, span) : std::nullopt) {
            children.add(std::move(*command));
        }
    }
}

} // namespace assayer::syntax
