#include "app/gui/features.h"
#include "app/gui/workbench.h"
#include "views/capabilities/capabilities_page.h"

namespace assayer::gui {

void addCapabilities(Workbench& workbench) {
    workbench.addPage({.name = "capabilities",
                       .title = views::CapabilitiesPage::tr("Capabilities"),
                       .icon = "capabilities",
                       .widget = new views::CapabilitiesPage(workbench.session())});
}

} // namespace assayer::gui
