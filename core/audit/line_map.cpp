#include "core/audit/line_map.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <unordered_set>

namespace assayer::audit {
namespace {

/// The exact diff is quadratic, so longer stretches are first cut at the lines that occur once.
constexpr std::size_t longestExactDiff = 4000;

struct Line {
    int number = 0;
    int content = 0; ///< Equal for equal text.
};
using Lines = std::span<const Line>;

std::vector<Line> linesOf(const bundle::Text& text, std::unordered_map<std::string_view, int>& contents) {
    std::vector<Line> lines;
    for (int number = 1; number <= text.lineCount(); ++number) {
        lines.push_back({number, contents.try_emplace(text.line(number), contents.size()).first->second});
    }
    return lines;
}

std::vector<Line> sharedWith(Lines lines, Lines other) {
    std::unordered_set<int> contents;
    for (const Line& line : other) {
        contents.insert(line.content);
    }
    std::vector<Line> shared;
    std::ranges::copy_if(lines, std::back_inserter(shared), [&](Line line) { return contents.contains(line.content); });
    return shared;
}

void matchEnds(Lines& before, Lines& after, std::vector<int>& forward) {
    while (!before.empty() && !after.empty() && before.front().content == after.front().content) {
        forward[before.front().number] = after.front().number;
        before = before.subspan(1);
        after = after.subspan(1);
    }
    while (!before.empty() && !after.empty() && before.back().content == after.back().content) {
        forward[before.back().number] = after.back().number;
        before = before.first(before.size() - 1);
        after = after.first(after.size() - 1);
    }
}

/// The longest common subsequence.
void matchExactly(Lines before, Lines after, std::vector<int>& forward) {
    if (before.empty() || after.empty() || before.size() + after.size() > longestExactDiff) {
        return;
    }
    const std::size_t width = after.size() + 1;
    std::vector<std::uint16_t> table((before.size() + 1) * width);
    const auto longestFrom = [&](std::size_t left, std::size_t right) -> std::uint16_t& {
        return table[left * width + right];
    };
    for (std::size_t left = before.size(); left-- > 0;) {
        for (std::size_t right = after.size(); right-- > 0;) {
            longestFrom(left, right) = before[left].content == after[right].content
                                           ? longestFrom(left + 1, right + 1) + 1
                                           : std::max(longestFrom(left + 1, right), longestFrom(left, right + 1));
        }
    }
    for (std::size_t left = 0, right = 0; left < before.size() && right < after.size();) {
        if (before[left].content == after[right].content) {
            forward[before[left++].number] = after[right++].number;
        } else if (longestFrom(left + 1, right) >= longestFrom(left, right + 1)) {
            ++left;
        } else {
            ++right;
        }
    }
}

/// The longest run, in order on both sides, of the lines that occur once on each: their positions.
std::vector<std::pair<std::size_t, std::size_t>> anchorsOf(Lines before, Lines after) {
    struct Seen {
        int before = 0;
        int after = 0;
        std::size_t position = 0;
    };
    std::unordered_map<int, Seen> seen;
    for (const Line& line : before) {
        ++seen[line.content].before;
    }
    for (std::size_t index = 0; index < after.size(); ++index) {
        ++seen[after[index].content].after;
        seen[after[index].content].position = index;
    }
    const auto positionOf = [&](std::size_t index) { return seen[before[index].content].position; };
    const std::size_t none = before.size();
    std::vector<std::size_t> tails;
    std::vector<std::size_t> previous(before.size(), none);
    for (std::size_t index = 0; index < before.size(); ++index) {
        if (const Seen& line = seen[before[index].content]; line.before != 1 || line.after != 1) {
            continue;
        }
        const auto place = std::ranges::lower_bound(tails, positionOf(index), {}, positionOf);
        previous[index] = place == tails.begin() ? none : *std::prev(place);
        if (place == tails.end()) {
            tails.push_back(index);
        } else {
            *place = index;
        }
    }
    std::vector<std::pair<std::size_t, std::size_t>> anchors;
    for (std::size_t index = tails.empty() ? none : tails.back(); index != none; index = previous[index]) {
        anchors.emplace_back(index, positionOf(index));
    }
    std::ranges::reverse(anchors);
    return anchors;
}

void matchBetweenAnchors(Lines before, Lines after, std::vector<int>& forward) {
    auto anchors = anchorsOf(before, after);
    anchors.emplace_back(before.size(), after.size());
    std::pair<std::size_t, std::size_t> start;
    for (const auto& end : anchors) {
        // Each stretch begins with the anchor that ended the last one.
        Lines left = before.subspan(start.first, end.first - start.first);
        Lines right = after.subspan(start.second, end.second - start.second);
        matchEnds(left, right, forward);
        matchExactly(left, right, forward);
        start = end;
    }
}

} // namespace

LineMap::LineMap(const bundle::Text& before, const bundle::Text& after)
    : forward_(before.lineCount() + 1), linesAfter_(after.lineCount()) {
    std::unordered_map<std::string_view, int> contents;
    const std::vector<Line> allBefore = linesOf(before, contents);
    const std::vector<Line> allAfter = linesOf(after, contents);
    Lines left = allBefore;
    Lines right = allAfter;
    matchEnds(left, right, forward_);

    const std::vector<Line> sharedBefore = sharedWith(left, right);
    const std::vector<Line> sharedAfter = sharedWith(right, left);
    if (sharedBefore.size() + sharedAfter.size() <= longestExactDiff) {
        matchExactly(sharedBefore, sharedAfter, forward_);
    } else {
        matchBetweenAnchors(sharedBefore, sharedAfter, forward_);
    }
}

int LineMap::forward(int line) const {
    return line > 0 && line < std::ssize(forward_) ? forward_[line] : 0;
}

std::pair<int, int> LineMap::replacementOf(int line) const {
    if (const int same = forward(line); same != 0) {
        return {same, same};
    }
    const auto at = forward_.begin() + std::clamp<std::ptrdiff_t>(line, 0, std::ssize(forward_));
    const auto kept = [](int number) { return number != 0; };
    const auto above = std::find_if(std::make_reverse_iterator(at), forward_.rend(), kept);
    const auto below = std::find_if(at, forward_.end(), kept);
    return {above == forward_.rend() ? 1 : *above + 1, below == forward_.end() ? linesAfter_ : *below - 1};
}

} // namespace assayer::audit
