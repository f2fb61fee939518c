#include "app/gui/features.h"

namespace assayer::gui {

void addFeatures([[maybe_unused]] Workbench& workbench) {
    // What the skill does.

    // What the audit says.

    // What other engines say.
}

} // namespace assayer::gui
