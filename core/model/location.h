#pragma once

#include <compare>
#include <cstddef>
#include <string>

namespace assayer {

/// A half-open range of bytes in some UTF-8 text.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - begin; }
    bool contains(Span other) const { return begin <= other.begin && other.end <= end; }
    bool overlaps(Span other) const { return begin < other.end && other.begin < end; }
    auto operator<=>(const Span&) const = default;
};

/// A place in a bundle's file. Lines and columns count from 1, columns in code points, and `endColumn` is exclusive.
/// A line of 0 means the whole file, and a column of 0 whole lines.
struct Location {
    std::string file;
    int line = 0;
    int column = 0;
    int endLine = 0;
    int endColumn = 0;

    auto operator<=>(const Location&) const = default;
};

} // namespace assayer
