#include "app/gui/features.h"
#include "app/gui/workbench.h"
#include "views/findings/arrangement.h"
#include "views/inventory/inventory_page.h"
#include "views/session/session.h"

namespace assayer::gui {

using namespace views;

void addInventory(Workbench& workbench) {
    static constexpr auto name = "inventory";
    auto* page = new InventoryPage(workbench.session());
    workbench.addPage({name, InventoryPage::tr("Inventory"), "folder", page});
    workbench.setPageVisible(name, false);
    QObject::connect(&workbench.session(), &Session::scanChanged, page,
                     [&workbench, page] { workbench.setPageVisible(name, page->hasContent()); });
    QObject::connect(page, &InventoryPage::findingsWanted, page, [&workbench](const std::vector<std::string>& files) {
        Filter filter;
        filter.values[Facet::File].insert(files.begin(), files.end());
        workbench.showFindings(filter);
    });
}

} // namespace assayer::gui
