#include "core/importers/offsets.h"

#include "core/model/strings.h"

#include <algorithm>

namespace assayer::importers {

OffsetIndex::OffsetIndex(std::string_view bytes, bool countsUtf16) : bytes_(bytes), countsUtf16_(countsUtf16) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    constexpr std::size_t distance = 1024;
    Point point{.byte = bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0};
    milestones_.push_back(point);
    while (point.byte < bytes.size()) {
        advance(point);
        if (point.byte == bytes.size() || point.byte >= milestones_.back().byte + distance) {
            milestones_.push_back(point);
        }
    }
}

void OffsetIndex::advance(Point& point) const {
    const char32_t character = nextCodePoint(bytes_, point.byte);
    const int units = countsUtf16_ && character > 0xFFFF ? 2 : 1;
    point.character += units;
    if (character == '\n' || (character == '\r' && !bytes_.substr(point.byte).starts_with('\n'))) {
        ++point.line;
        point.column = 1;
    } else if (character != '\r') {
        point.column += units;
    }
}

OffsetIndex::Point OffsetIndex::pointAt(std::size_t offset, bool inBytes) const {
    const auto unit = inBytes ? &Point::byte : &Point::character;
    const auto after = std::ranges::upper_bound(milestones_, offset, {}, unit);
    Point point = after == milestones_.begin() ? *after : *std::prev(after);
    while (point.*unit < offset && point.byte < bytes_.size()) {
        advance(point);
    }
    return point;
}

std::optional<Location> OffsetIndex::locate(const Extent& extent) const {
    const Point first = pointAt(extent.offset, extent.inBytes);
    if (first.byte == bytes_.size()) {
        return std::nullopt;
    }
    Point last = pointAt(extent.offset + extent.length, extent.inBytes);
    // A stretch that takes its line end with it does not reach into the next line.
    if (last.line > first.line && last.column == 1) {
        last = pointAt(last.byte - 1, true);
    }
    return Location{.line = first.line, .column = first.column, .endLine = last.line, .endColumn = last.column};
}

} // namespace assayer::importers
