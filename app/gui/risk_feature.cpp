#include "app/gui/features.h"
#include "app/gui/workbench.h"
#include "core/audit/saving.h"
#include "core/model/error.h"
#include "views/airq/profile_window.h"
#include "views/airq/risk_page.h"
#include "views/report/language_box.h"
#include "views/session/session.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QPointer>

namespace assayer::gui {
namespace {

struct RiskFeature {
    Q_DECLARE_TR_FUNCTIONS(RiskFeature)
};

FileQuestion profileQuestion(FileQuestion::Kind kind, const QString& title) {
    return {kind, title, RiskFeature::tr("Risk profiles (*.json)"),
            kind == FileQuestion::Kind::Save ? "agent.airq.json" : ""};
}

void openProfile(Workbench& workbench, const QString& path, bool blank = false) {
    try {
        if (blank) {
            audit::saveFile(path.toStdString(), airq::toText({}));
        }
        const QPointer window(new views::ProfileWindow(workbench.widget(), path));
        QObject::connect(window, &views::ProfileWindow::exportWanted, window, [&workbench, window, path] {
            workbench.chooseFile({FileQuestion::Kind::Save, RiskFeature::tr("Export the risk profile"),
                                  RiskFeature::tr("Web pages (*.html)"), QFileInfo(path).baseName() + ".html"},
                                 [window](const QString& page) {
                                     if (window) {
                                         window->exportPage(page);
                                         window->raise();
                                     }
                                 });
        });
        window->language().rememberIn(workbench.settings());
        window->show();
    } catch (const Error& error) {
        workbench.session().fail(QString::fromUtf8(error.what()));
    }
}

} // namespace

void addRiskProfile(Workbench& workbench) {
    auto* page = new views::RiskPage(workbench.session());
    workbench.addPage({"risk", RiskFeature::tr("Risk profile"), "shield", page});
    QObject::connect(page, &views::RiskPage::loadWanted, page, [&workbench, page] {
        workbench.chooseFile(
            profileQuestion(FileQuestion::Kind::Open, RiskFeature::tr("Load a risk profile into the audit")),
            [page](const QString& path) { page->load(path); });
    });

    const auto ask = [&workbench](FileQuestion::Kind kind, const QString& title) {
        return [&workbench, kind, title] {
            workbench.chooseFile(profileQuestion(kind, title), [&workbench, kind](const QString& path) {
                openProfile(workbench, path, kind == FileQuestion::Kind::Save);
            });
        };
    };
    workbench.addCommand({.menu = Menu::Open,
                          .name = "newAgentProfile",
                          .text = RiskFeature::tr("New risk profile of an agent…"),
                          .icon = "shield",
                          .needsAudit = false,
                          .run = ask(FileQuestion::Kind::Save, RiskFeature::tr("Where to keep the new risk profile"))});
    workbench.addCommand({.menu = Menu::Open,
                          .name = "openAgentProfile",
                          .text = RiskFeature::tr("Open a risk profile…"),
                          .needsAudit = false,
                          .run = ask(FileQuestion::Kind::Open, RiskFeature::tr("Open a risk profile"))});
    workbench.addFileType(".airq.json", [&workbench](const QString& path) { openProfile(workbench, path); });
}

} // namespace assayer::gui
