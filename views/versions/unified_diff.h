#pragma once

#include "core/bundle/text.h"

#include <optional>

namespace assayer::views {

/// Two versions of a text as one, in which each run of removed lines stands above the lines that took its place. All
/// spans are of `text`.
struct UnifiedDiff {
    UnifiedDiff(const bundle::Text& before, const bundle::Text& after);

    struct Line {
        int before = 0; ///< Its number in the earlier text, or 0 for an added line.
        int after = 0;  ///< Its number in the later text, or 0 for a removed line.
        Span span;      ///< Without its line end.
    };

    struct Fold {
        Span span;
        int lines = 0;
    };

    std::string text;
    std::vector<Line> lines;
    std::vector<Span> removedLines;
    std::vector<Span> addedLines;
    std::vector<Span> removedWords;
    std::vector<Span> addedWords;
    std::vector<Span> changes; ///< The first changed words of each run of changed lines.
    std::vector<Fold> folds;   ///< The unchanged lines that are far from any change.

    /// The part of the later text that a span shows, or nothing where it touches only removed lines.
    std::optional<Span> inLater(Span span, const bundle::Text& after) const;
    /// Where a span of the later text starts and ends here.
    Span fromLater(Span span, const bundle::Text& after) const;

private:
    void addLine(int before, int after, std::string_view content);
    /// Of the lines from `first` on, of which this many are removed ones.
    void addChange(std::size_t first, std::size_t removed);
    void addFolds();

    std::vector<std::size_t> laterStarts_; ///< For each line of the later text.
};

} // namespace assayer::views
