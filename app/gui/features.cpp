#include "app/gui/features.h"

namespace assayer::gui {

void addFeatures([[maybe_unused]] Workbench& workbench) {
    // What the skill does.

    // What the audit says.
    addRiskProfile(workbench);
    addReport(workbench);

    // What other engines say.
}

} // namespace assayer::gui
