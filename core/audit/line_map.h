#pragma once

#include "core/bundle/text.h"

namespace assayer::audit {

/// Which lines two texts have in common, in order. Lines count from 1, and 0 stands for none.
class LineMap {
public:
    LineMap(const bundle::Text& before, const bundle::Text& after);

    /// Where a line of the earlier text stands in the later one.
    int forward(int line) const;
    /// The first and last line of the later text that took the line's place. The last comes before the first where
    /// nothing did.
    std::pair<int, int> replacementOf(int line) const;

private:
    std::vector<int> forward_;
    int linesAfter_ = 0;
};

} // namespace assayer::audit
