#pragma once

#include "core/model/location.h"

#include <cstdint>
#include <string_view>
#include <vector>

namespace assayer::bundle {

/// A file's characters as valid UTF-8, without a byte order mark and with LF line ends, and the index of its lines.
class Text {
public:
    Text() = default;
    explicit Text(std::string utf8);

    std::string_view view() const { return utf8_; }
    int lineCount() const;
    /// Without its line end. Empty for a number outside the text.
    std::string_view line(int number) const;

    /// The number of the line that holds a byte.
    int lineAt(std::size_t offset) const;
    /// The `file` of the result is left empty.
    Location locate(Span span) const;
    /// Clamped to the text. A column of 0 gives whole lines, and a line of 0 the empty span at the start.
    Span spanOf(const Location& location) const;

private:
    std::size_t codePointsBefore(std::size_t offset) const;

    std::string utf8_;
    std::vector<std::uint32_t> lineStarts_{0};
    /// The code points before each stretch of equal size, so that a column on a huge line is found at once.
    std::vector<std::uint32_t> milestones_{0};
};

} // namespace assayer::bundle
