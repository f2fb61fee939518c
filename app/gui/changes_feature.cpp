#include "app/gui/features.h"
#include "app/gui/workbench.h"
#include "views/findings/arrangement.h"
#include "views/session/session.h"
#include "views/versions/changes_page.h"

namespace assayer::gui {

using namespace views;

void addChanges(Workbench& workbench) {
    Session& session = workbench.session();
    auto* page = new ChangesPage(session);
    workbench.addPage({changesPage, ChangesPage::tr("Changes"), "versions", page});
    workbench.setPageVisible(changesPage, false);
    QObject::connect(&session, &Session::scanChanged, page,
                     [&] { workbench.setPageVisible(changesPage, session.isOpen() && session.state()->changes); });
    QObject::connect(page, &ChangesPage::reviewWanted, page, [&workbench] {
        workbench.showFindings(
            {.values = {{Facet::Change,
                         {std::string(nameOf(audit::Change::New)), std::string(nameOf(audit::Change::Changed))}}}});
    });
}

} // namespace assayer::gui
