#include "app/gui/features.h"
#include "app/gui/preferences.h"
#include "app/gui/workbench.h"
#include "core/model/version.h"
#include "views/session/session.h"
#include "views/theme/focus_order.h"
#include "views/theme/widgets.h"
#include "views/training/rule_explorer.h"
#include "views/training/scratch_pad.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QPointer>
#include <QPushButton>
#include <QTabWidget>

namespace assayer::gui {
namespace {

using namespace views;

/// A window of its own, so that it can stand beside an audit.
class RulesWindow : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(RulesWindow)

public:
    RulesWindow(Workbench& workbench, const scan::Options& options)
        : QDialog(workbench.widget()), tabs_(named(new QTabWidget, "ruleTabs", tr("Rules and scratch pad"))),
          explorer_(new RuleExplorer(workbench.session().catalogue(), options)), pad_(new ScratchPad(options)) {
        setObjectName("rulesWindow");
        setWindowTitle(tr("Rules and scratch pad"));
        setAttribute(Qt::WA_DeleteOnClose);
        resize(1120, 660);
        tabs_->addTab(explorer_, icon("book"), tr("Rules"));
        tabs_->addTab(pad_, icon("edit"), tr("Scratch pad"));
        makeColumn(this)->addWidget(tabs_);
        connect(explorer_, &RuleExplorer::tryWanted, this,
                [this](const rules::Example& example, const std::string& file) {
                    pad_->load(example, file);
                    showPad();
                });
    }

    void showPad() { tabs_->setCurrentWidget(pad_); }

    void showRule(const std::string& id) {
        tabs_->setCurrentWidget(explorer_);
        explorer_->find(id);
        explorer_->setFocus();
    }

protected:
    bool focusNextPrevChild(bool next) override { return moveFocus(*this, next); }

private:
    QTabWidget* tabs_;
    RuleExplorer* explorer_;
    ScratchPad* pad_;
};

/// Another engine's finding leads to the rule of Assayer's that it has joined, if there is one.
std::string ruleFor(const audit::State& state, const Finding& finding) {
    const auto& own = state.scan().findings;
    const auto peer = std::ranges::find(own, finding.group, &Finding::group);
    return finding.engine == ownEngine || peer == own.end() ? finding.rule : peer->rule;
}

} // namespace

void addRules(Workbench& workbench) {
    const auto open = [&workbench, window = std::make_shared<QPointer<RulesWindow>>()]() -> RulesWindow& {
        if (!*window) {
            *window = new RulesWindow(workbench, Preferences::load(workbench.settings()).options);
        }
        (*window)->show();
        (*window)->activateWindow();
        return **window;
    };
    const auto browse = [open] { open().showRule({}); };
    workbench.addCommand({.menu = Menu::Help,
                          .name = "browseRules",
                          .text = RulesWindow::tr("Rules"),
                          .needsAudit = false,
                          .run = browse});
    workbench.addCommand({.menu = Menu::Help,
                          .name = "openScratchPad",
                          .text = RulesWindow::tr("Scratch pad"),
                          .needsAudit = false,
                          .run = [open] { open().showPad(); }});
    const QString section = QCoreApplication::translate("Training", "Learn");
    workbench.addStartEntry({section, "startRules", RulesWindow::tr("Rules and scratch pad"),
                             RulesWindow::tr("See what each rule finds, and try it"), "search", browse});

    QPushButton* link = makeButton(RulesWindow::tr("See the rule and its examples"), "explainRule", ButtonRole::Link);
    workbench.addDetailSection(link);
    QObject::connect(&workbench.session(), &Session::currentChanged, link, [link, &session = workbench.session()] {
        link->setVisible(session.currentItem() && session.currentItem()->finding.engine != audit::manualEngine);
    });
    QObject::connect(link, &QPushButton::clicked, link, [open, &session = workbench.session()] {
        open().showRule(ruleFor(*session.state(), session.currentItem()->finding));
    });
}

} // namespace assayer::gui
