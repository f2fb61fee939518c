#include "core/report/excerpts.h"

#include "core/model/strings.h"
#include "core/model/visible_text.h"

#include <algorithm>

namespace assayer::report {
namespace {

constexpr std::size_t longestContext = 160;
constexpr std::size_t longestEvidence = 1200;
/// Of a longer span, this many lines show at each end.
constexpr int linesAtEachEnd = 15;

std::size_t characterStart(std::string_view text, std::size_t offset) {
    while (offset > 0 && offset < text.size() && (static_cast<unsigned char>(text[offset]) & 0xC0) == 0x80) {
        --offset;
    }
    return offset;
}

std::string headOf(std::string_view text, std::size_t limit) {
    return text.size() <= limit ? std::string(text) : std::string(text.substr(0, characterStart(text, limit))) + "…";
}

std::string tailOf(std::string_view text, std::size_t limit) {
    return text.size() <= limit ? std::string(text)
                                : "…" + std::string(text.substr(characterStart(text, text.size() - limit)));
}

std::string endsOf(std::string_view text) {
    return text.size() <= longestEvidence ? std::string(text)
                                          : headOf(text, longestEvidence / 2) + tailOf(text, longestEvidence / 2);
}

std::size_t widthOf(std::string_view text) {
    const std::string visible = visibleText(text);
    return std::ranges::count_if(visible, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0) != 0x80; });
}

} // namespace

std::vector<ExcerptLine> Excerpts::at(const Location& location, int contextLines) {
    const bundle::File* file = bundle_.find(location.file);
    if (!file || !file->text || location.line < 1 || location.line > file->text->lineCount()) {
        return {};
    }
    const bundle::Text& text = *file->text;
    const auto [known, added] = masked_.try_emplace(location.file);
    if (added) {
        known->second = mask_(text.view());
    }
    const Span span = text.spanOf(location);
    const int lastMarked = std::clamp(location.endLine, location.line, text.lineCount());
    int first = std::max(1, location.line - contextLines);
    int last = std::min(text.lineCount(), lastMarked + contextLines);
    while (first < location.line && trimmed(text.line(first)).empty()) {
        ++first;
    }
    while (last > lastMarked && trimmed(text.line(last)).empty()) {
        --last;
    }

    std::vector<ExcerptLine> lines;
    for (int number = first; number <= last; ++number) {
        if (number == location.line + linesAtEachEnd && number < lastMarked - linesAtEachEnd) {
            lines.emplace_back();
            number = lastMarked - linesAtEachEnd + 1;
        }
        const std::size_t start = text.spanOf({.line = number, .endLine = number}).begin;
        const std::string_view line = std::string_view(known->second).substr(start, text.line(number).size());
        const std::size_t begin = std::clamp(span.begin, start, start + line.size()) - start;
        const std::size_t end = std::clamp(span.end, start + begin, start + line.size()) - start;
        if (begin == end) {
            lines.push_back({number, headOf(line, longestContext)});
        } else {
            lines.push_back({number, tailOf(line.substr(0, begin), longestContext),
                             endsOf(line.substr(begin, end - begin)), headOf(line.substr(end), longestContext)});
        }
    }
    return lines;
}

std::string plainText(const std::vector<ExcerptLine>& lines) {
    const std::size_t width = lines.empty() ? 0 : std::to_string(lines.back().number).size();
    const bool oneMarkedLine =
        std::ranges::count_if(lines, [](const ExcerptLine& line) { return !line.marked.empty(); }) == 1;
    std::string text;
    for (const ExcerptLine& line : lines) {
        const std::string number = line.number > 0 ? std::to_string(line.number) : ":";
        text += std::string(width - number.size(), ' ') + number + (line.marked.empty() ? " | " : " > ") + line.before +
                line.marked + line.after + '\n';
        if (oneMarkedLine && !line.marked.empty() && !contains(line.before, "\t")) {
            text += std::string(width, ' ') + " | " + std::string(widthOf(line.before), ' ') +
                    std::string(widthOf(line.marked), '^') + '\n';
        }
    }
    return text;
}

} // namespace assayer::report
