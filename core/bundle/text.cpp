#include "core/bundle/text.h"

#include <algorithm>

namespace assayer::bundle {
namespace {

constexpr std::size_t stretch = 256;

bool startsCodePoint(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

std::uint32_t codePointsIn(std::string_view text) {
    return static_cast<std::uint32_t>(std::ranges::count_if(text, startsCodePoint));
}

} // namespace

Text::Text(std::string utf8) : utf8_(std::move(utf8)) {
    for (auto end = utf8_.find('\n'); end != std::string::npos; end = utf8_.find('\n', end + 1)) {
        lineStarts_.push_back(static_cast<std::uint32_t>(end + 1));
    }
    for (std::size_t begin = 0; begin + stretch <= utf8_.size(); begin += stretch) {
        // A fixed count lets the compiler use vector instructions.
        std::uint32_t count = 0;
        for (std::size_t index = 0; index < stretch; ++index) {
            count += startsCodePoint(utf8_[begin + index]) ? 1 : 0;
        }
        milestones_.push_back(milestones_.back() + count);
    }
}

int Text::lineCount() const {
    const bool endsWithLineFeed = lineStarts_.size() > 1 && lineStarts_.back() == utf8_.size();
    return static_cast<int>(lineStarts_.size()) - (endsWithLineFeed ? 1 : 0);
}

std::string_view Text::line(int number) const {
    if (number < 1 || number > lineCount()) {
        return view().substr(number < 1 ? 0 : utf8_.size(), 0);
    }
    const auto index = static_cast<std::size_t>(number);
    const std::size_t end = index < lineStarts_.size() ? lineStarts_[index] - 1 : utf8_.size();
    return view().substr(lineStarts_[index - 1], end - lineStarts_[index - 1]);
}

std::size_t Text::codePointsBefore(std::size_t offset) const {
    return milestones_[offset / stretch] + codePointsIn(view().substr(offset - (offset % stretch), offset % stretch));
}

int Text::lineAt(std::size_t offset) const {
    return static_cast<int>(std::ranges::upper_bound(lineStarts_, offset) - lineStarts_.begin());
}

Location Text::locate(Span span) const {
    const std::size_t begin = std::min(span.begin, utf8_.size());
    std::size_t end = std::clamp(span.end, begin, utf8_.size());
    // A span that takes in its line's end does not reach into the next line.
    if (end > begin && utf8_[end - 1] == '\n') {
        --end;
    }
    const auto place = [this](std::size_t offset) {
        const auto next = std::ranges::upper_bound(lineStarts_, offset);
        const std::size_t lineStart = *(next - 1);
        const std::size_t before = offset - lineStart < stretch
                                       ? codePointsIn(view().substr(lineStart, offset - lineStart))
                                       : codePointsBefore(offset) - codePointsBefore(lineStart);
        return std::pair(static_cast<int>(next - lineStarts_.begin()), static_cast<int>(before) + 1);
    };
    const auto [line, column] = place(begin);
    const auto [endLine, endColumn] = place(end);
    return {.line = line, .column = column, .endLine = endLine, .endColumn = endColumn};
}

Span Text::spanOf(const Location& location) const {
    if (location.line < 1) {
        return {};
    }
    const auto boundsOf = [this](int number) {
        const std::string_view text = line(number);
        const auto begin = static_cast<std::size_t>(text.data() - utf8_.data());
        return Span{begin, begin + text.size()};
    };
    const auto offsetOf = [this](Span bounds, int column) {
        const std::size_t wanted = codePointsBefore(bounds.begin) + static_cast<std::size_t>(column) - 1;
        const auto milestone = std::ranges::upper_bound(milestones_, wanted) - milestones_.begin() - 1;
        std::size_t offset = std::clamp(static_cast<std::size_t>(milestone) * stretch, bounds.begin, bounds.end);
        for (std::size_t count = codePointsBefore(offset); offset < bounds.end; ++offset) {
            if (startsCodePoint(utf8_[offset]) && count++ >= wanted) {
                break;
            }
        }
        return offset;
    };
    const Span first = boundsOf(location.line);
    const Span last = boundsOf(std::max(location.line, location.endLine));
    if (location.column < 1) {
        return {first.begin, last.end};
    }
    const std::size_t begin = offsetOf(first, location.column);
    return {begin, std::max(begin, location.endColumn < 1 ? last.end : offsetOf(last, location.endColumn))};
}

} // namespace assayer::bundle
