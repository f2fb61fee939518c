#include "app/gui/features.h"
#include "app/gui/workbench.h"
#include "views/capabilities/capabilities_page.h"
#include "views/capabilities/correction_dialogs.h"

#include <QCoreApplication>

namespace assayer::gui {

void addCapabilities(Workbench& workbench) {
    workbench.addPage({.name = "capabilities",
                       .title = views::CapabilitiesPage::tr("Capabilities"),
                       .icon = "capabilities",
                       .widget = new views::CapabilitiesPage(workbench.session())});
    workbench.addCommand({.menu = Menu::Annotate,
                          .name = "addCapability",
                          .text = QCoreApplication::translate("Capabilities", "Add a capability…"),
                          .icon = "plus",
                          .run = [&workbench] { views::askToAddCapability(workbench.session(), workbench.widget()); }});
}

} // namespace assayer::gui
