#pragma once

#include "core/importers/report.h"

namespace assayer::importers {

/// Turns offsets into a file's UTF-8 bytes, as they stand with their own line ends, into lines and columns.
class OffsetIndex {
public:
    /// Characters and columns count UTF-16 units, or else code points. The bytes must outlive the index.
    OffsetIndex(std::string_view bytes, bool countsUtf16);

    /// Its `file` is left empty. Nothing for an extent that starts past the end.
    std::optional<Location> locate(const Extent& extent) const;

private:
    struct Point {
        std::size_t byte = 0;
        std::size_t character = 0;
        int line = 1;
        int column = 1;
    };

    void advance(Point& point) const;
    Point pointAt(std::size_t offset, bool inBytes) const;

    std::string_view bytes_;
    bool countsUtf16_;
    std::vector<Point> milestones_; ///< From the start, at even distances, to the end.
};

} // namespace assayer::importers
