#include "core/model/scan_result.h"

#include <algorithm>

namespace assayer {

const Flow* ScanResult::flowOf(const Finding& finding) const {
    if (!finding.flow) {
        return nullptr;
    }
    const auto found = std::ranges::find(flows, *finding.flow, &Flow::id);
    return found == flows.end() ? nullptr : &*found;
}

} // namespace assayer
