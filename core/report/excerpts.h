#pragma once

#include "core/report/publication.h"

namespace assayer::report {

/// A line of a file, cut around the part that is evidence. A number of 0 stands for lines that are left out.
struct ExcerptLine {
    int number = 0;
    std::string before;
    std::string marked;
    std::string after;
};

/// Quotes a bundle's files with their secrets masked.
class Excerpts {
public:
    Excerpts(const bundle::Bundle& bundle, const Mask& mask) : bundle_(bundle), mask_(mask) {}

    /// The location with a few lines around it. Empty for a whole file, and for one that is not text.
    std::vector<ExcerptLine> at(const Location& location, int contextLines);

private:
    const bundle::Bundle& bundle_;
    const Mask& mask_;
    /// Whole files, because a secret can span lines.
    std::map<std::string, std::string> masked_;
};

/// With line numbers, and `>` on the lines that hold evidence.
std::string plainText(const std::vector<ExcerptLine>& lines);

} // namespace assayer::report
