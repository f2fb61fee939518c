#include "app/gui/features.h"
#include "app/gui/workbench.h"
#include "core/model/error.h"
#include "views/flows/flow_panel.h"
#include "views/flows/flows_page.h"
#include "views/session/session.h"

namespace assayer::gui {

using views::FlowsPage;

void addFlows(Workbench& workbench) {
    views::Session& session = workbench.session();
    workbench.addEditorPanel(new views::FlowPanel(session));

    auto* page = new FlowsPage(session);
    workbench.addPage({.name = "flows", .title = FlowsPage::tr("Flows"), .icon = "flow", .widget = page});
    QObject::connect(page, &FlowsPage::placingSteps, page, [page, &workbench](QObject* job) {
        workbench.showJob(job, FlowsPage::tr("Placing the steps…"), [page] { page->hideSteps(); });
    });
    const auto save = [page, &session](const QString& path) {
        try {
            page->save(path);
            session.tell(FlowsPage::tr("Saved the graph to %1.").arg(path));
        } catch (const Error& error) {
            session.fail(QString::fromUtf8(error.what()));
        }
    };
    QObject::connect(page, &FlowsPage::saveWanted, page, [&workbench, save] {
        workbench.chooseFile({.kind = FileQuestion::Kind::Save,
                              .title = FlowsPage::tr("Save the graph"),
                              .filter = FlowsPage::tr("SVG or PNG images (*.svg *.png)"),
                              .suggestedName = "flows.svg"},
                             save);
    });
}

} // namespace assayer::gui
