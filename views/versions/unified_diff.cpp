#include "views/versions/unified_diff.h"

#include "core/audit/diff.h"
#include "core/audit/word_diff.h"

#include <algorithm>

namespace assayer::views {
namespace {

constexpr std::size_t linesAroundChange = 3;
constexpr std::size_t fewestFoldedLines = 4;
constexpr std::size_t largestComparedByWord = 1 << 20;
/// The window marks each run of words, so a rewritten file gets shaded lines only from here on.
constexpr std::size_t mostWordRuns = 5000;

} // namespace

UnifiedDiff::UnifiedDiff(const bundle::Text& before, const bundle::Text& after) {
    const std::vector<audit::DiffRow> rows = audit::diffLines(before, after);
    for (auto row = rows.begin(); row != rows.end();) {
        if (row->same) {
            addLine(row->before, row->after, after.line(row->after));
            ++row;
            continue;
        }
        const std::span changed(row, std::ranges::find(row, rows.end(), true, &audit::DiffRow::same));
        const std::size_t first = lines.size();
        for (const audit::DiffRow& one : changed) {
            if (one.before > 0) {
                addLine(one.before, 0, before.line(one.before));
            }
        }
        const std::size_t removed = lines.size() - first;
        for (const audit::DiffRow& one : changed) {
            if (one.after > 0) {
                addLine(0, one.after, after.line(one.after));
            }
        }
        addChange(first, removed);
        row += std::ssize(changed);
    }
    if (!text.empty()) {
        text.pop_back();
    }
    addFolds();
}

void UnifiedDiff::addLine(int before, int after, std::string_view content) {
    lines.push_back({before, after, {text.size(), text.size() + content.size()}});
    if (after > 0) {
        laterStarts_.push_back(text.size());
    }
    text.append(content).push_back('\n');
}

void UnifiedDiff::addChange(std::size_t first, std::size_t removed) {
    const std::size_t firstAdded = first + removed;
    const Span whole{lines[first].span.begin, lines.back().span.end};
    Span change{whole.begin, whole.begin};
    if (removed > 0) {
        removedLines.push_back({whole.begin, lines[firstAdded - 1].span.end});
    }
    if (firstAdded < lines.size()) {
        addedLines.push_back({lines[firstAdded].span.begin, whole.end});
    }
    if (removed > 0 && firstAdded < lines.size() && whole.size() <= largestComparedByWord) {
        const Span earlier = removedLines.back();
        const Span later = addedLines.back();
        const std::string_view all = text;
        const audit::WordDiff words =
            audit::diffWords(all.substr(earlier.begin, earlier.size()), all.substr(later.begin, later.size()));
        for (const auto& [found, start, kept] :
             {std::tuple(&words.removed, earlier.begin, &removedWords), {&words.added, later.begin, &addedWords}}) {
            for (const Span span : std::span(*found).first(std::min(found->size(), mostWordRuns - kept->size()))) {
                kept->push_back({start + span.begin, start + span.end});
            }
            change = found->empty() ? change : Span{start + found->front().begin, start + found->front().end};
        }
    }
    changes.push_back(change);
}

void UnifiedDiff::addFolds() {
    const auto isChanged = [](const Line& line) { return line.before == 0 || line.after == 0; };
    for (std::size_t first = 0; !changes.empty() && first < lines.size();) {
        const std::size_t end =
            std::ranges::find_if(lines.begin() + static_cast<std::ptrdiff_t>(first), lines.end(), isChanged) -
            lines.begin();
        // A fold is announced under the line above it, so the first line always shows.
        const std::size_t above = first == 0 ? 1 : linesAroundChange;
        const std::size_t below = end == lines.size() ? 0 : linesAroundChange;
        if (end - first >= above + below + fewestFoldedLines) {
            folds.push_back({{lines[first + above].span.begin, lines[end - below - 1].span.end},
                             static_cast<int>(end - first - above - below)});
        }
        first = end + 1;
    }
}

std::optional<Span> UnifiedDiff::inLater(Span span, const bundle::Text& after) const {
    std::optional<Span> found;
    for (auto line = std::ranges::partition_point(lines, [=](const Line& one) { return one.span.end < span.begin; });
         line != lines.end() && line->span.begin <= span.end; ++line) {
        if (line->after > 0) {
            const std::size_t start = after.spanOf({.line = line->after, .endLine = line->after}).begin;
            const auto moved = [&](std::size_t offset) {
                return start + std::clamp(offset, line->span.begin, line->span.end) - line->span.begin;
            };
            found = Span{found ? found->begin : moved(span.begin), moved(span.end)};
        }
    }
    return found;
}

Span UnifiedDiff::fromLater(Span span, const bundle::Text& after) const {
    const auto moved = [&](std::size_t offset) {
        const int line = after.lineAt(offset);
        return line < 1 || line > std::ssize(laterStarts_)
                   ? text.size()
                   : std::min(text.size(),
                              laterStarts_[line - 1] + offset - after.spanOf({.line = line, .endLine = line}).begin);
    };
    return {moved(span.begin), moved(span.end)};
}

} // namespace assayer::views
