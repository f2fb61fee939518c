// What the window does with a registry: the queue's commands and exports, families, precedents and questions.

#include "app/gui/command_set.h"
#include "app/gui/main_window.h"
#include "app/gui/review_page.h"
#include "core/audit/saving.h"
#include "core/audit/standing.h"
#include "core/registry/pages.h"
#include "core/registry/tables.h"
#include "views/family/family_bar.h"
#include "views/family/family_dialog.h"
#include "views/family/family_view.h"
#include "views/family/precedent_section.h"
#include "views/queue/queue_page.h"
#include "views/queue/queue_runner.h"
#include "views/queue/term_dialog.h"
#include "views/session/autosave.h"
#include "views/session/opener.h"
#include "views/theme/words.h"

#include <QAction>

namespace assayer::gui {

using namespace views;

void MainWindow::addRegistry() {
    auto* kin = new Kin(session_, queue_->runner(), this);
    addFamilies(*kin);
    addQueueExports();
    followTerms();

    auto* precedents = new PrecedentSection(session_, queue_->runner(), *kin);
    addDetailLead(precedents);
    connect(precedents, &PrecedentSection::changed, commands_, &CommandSet::refresh);
    connect(precedents, &PrecedentSection::accepted, findChild<QAction*>("nextOpen"), &QAction::trigger);
    commands_
        ->add({.menu = Menu::Decide,
               .name = "acceptPrecedent",
               .text = tr("Decide as elsewhere"),
               .shortcut = QKeySequence("P"),
               .run = [precedents] { precedents->accept(); },
               .enabled = [=,
                           this] { return precedents->isVisible() && precedents->canAccept() && !opener_->subject(); }})
        ->setAutoRepeat(false);
    commands_
        ->add({.menu = Menu::Audit,
               .name = "signAndGoOn",
               .text = tr("Sign and go on"),
               .shortcut = QKeySequence("Shift+G"),
               .run = [this, kin] { signAndGoOn(*kin); },
               .enabled = [this] { return queue_->isOpen() && !opener_->subject(); }})
        ->setAutoRepeat(false);
    commands_->add({.menu = Menu::Go,
                    .name = "showFamilies",
                    .text = tr("Families in the queue"),
                    .shortcut = QKeySequence("Shift+Q"),
                    .needsAudit = false,
                    .run =
                        [this] {
                            session_.close();
                            queue_->showSearch({}, registry::Facet::Family);
                        },
                    .enabled = [this] { return queue_->isOpen(); }});
}

void MainWindow::signAndGoOn(const Kin& kin) {
    for (Autosave* autosave : findChildren<Autosave*>()) {
        autosave->flush();
    }
    const auto state = session_.state();
    const Outcome outcome =
        state->outcome && !state->changedSinceSigning() ? *state->outcome : audit::outcomeOfDecisions(*state);
    const bool undecided = std::ranges::any_of(state->items, [](const audit::Item& item) {
        return !item.decided() && item.finding.severity >= Severity::High;
    });
    const bool unread = kin.isLookingUp() || std::ranges::any_of(session_.readingList(), [](const audit::Reading& one) {
                            return one.extra && one.isOpen();
                        });
    if (state->signedOutcome() && !state->changedSinceSigning()) {
        queue_->openNext(1);
    } else if (undecided || state->disagreements() > 0) {
        session_.tell(tr("Decide the serious findings and settle any disagreement first, or sign with G."));
    } else if (unread && outcome != Outcome::Malicious) {
        session_.tell(tr("Read what this copy adds first, or sign with G."));
    } else if (!audit::objectionTo(outcome, *state).empty()) {
        // The dialog says what speaks against the outcome, and asks for a reason.
        findChild<QAction*>("sign")->trigger();
    } else if (session_.change([outcome](audit::Audit& audit) { audit.sign({.outcome = outcome}); })) {
        signedLast_ = tr("Signed %1: %2").arg(wordFor(outcome), shown(state->newest().info.name));
        queue_->openNext(1);
        if (!opener_->subject()) {
            signedLast_.clear();
        }
    }
}

void MainWindow::addFamilies(Kin& kin) {
    auto* bar = new FamilyBar(session_, kin);
    addBar(bar);
    addEditorPanel(bar->panel());
    connect(bar, &FamilyBar::panelShown, this, [this] { showPage(ReviewPage::name); });
    connect(&kin, &Kin::changed, commands_, &CommandSet::refresh);

    // What was chosen in the queue waits here until its lead is open.
    const auto chosen = std::make_shared<std::optional<std::vector<registry::BundleId>>>();
    connect(opener_, &Opener::started, this, [chosen] { chosen->reset(); });
    connect(queue_, &QueuePage::familyChosen, this,
            [this, chosen](const bundle::Found& lead, const std::vector<registry::BundleId>& members) {
                emit queue_->bundleChosen(lead);
                *chosen = members;
            });
    connect(opener_, &Opener::opened, this, [this, chosen, bar, &kin] {
        kin.lookUp(chosen->value_or(std::vector<registry::BundleId>()));
        if (std::exchange(*chosen, std::nullopt)) {
            bar->setPanelWanted(true);
            review_->start();
        }
        if (!signedLast_.isEmpty()) {
            session_.tell(std::exchange(signedLast_, {}));
        }
    });

    auto* signer =
        new FamilySigner(session_, queue_->runner().libraryFolder(), [this] { return preferences_.options; }, this);
    connect(signer, &FamilySigner::started, this, [this, signer](QObject* job, const QString& text) {
        showJob(job, text, [signer] { signer->stop(); });
        session_.close();
    });
    connect(signer, &FamilySigner::finished, queue_, &QueuePage::reload);
    connect(signer, &FamilySigner::finished, commands_, &CommandSet::refresh);
    QAction* signAll = commands_->add(
        {.menu = Menu::Audit,
         .name = "signFamily",
         .text = tr("Decide and sign for all…"),
         .icon = "people",
         .shortcut = QKeySequence("Shift+A"),
         .run =
             [this, signer, &kin] {
                 for (Autosave* autosave : findChildren<Autosave*>()) {
                     autosave->flush();
                 }
                 (new FamilyDialog(session_, kin.known(), *signer, this))->open();
             },
         .enabled = [this, signer,
                     &kin] { return !kin.known().others.empty() && !signer->isBusy() && !opener_->subject(); }});
    connect(bar, &FamilyBar::signingWanted, signAll, &QAction::trigger);
    QAction* undo = commands_->add({.menu = Menu::Undo,
                                    .name = "undoFamily",
                                    .text = tr("Undo the signing of a family"),

                                    .needsAudit = false,
                                    .run = [signer] { signer->undo(); },
                                    .enabled = [this, signer] { return !session_.isOpen() && signer->canUndo(); }});
    connect(queue_, &QueuePage::undoWanted, undo, &QAction::trigger);
}

void MainWindow::followTerms() {
    try {
        session_.setHostMarks(registry::HostMarks::in(queue_->runner().libraryFolder()));
    } catch (const Error& error) {
        session_.fail(toQString(error.what()));
    }
    connect(&session_, &Session::hostMarksChanged, queue_, &QueuePage::reload);
    connect(&session_, &Session::termWanted, this, [this](const QString& text) {
        const registry::Query query = registry::Query::parse(text.toStdString());
        if (query.terms.empty()) {
            return;
        }
        auto* dialog = new TermDialog(session_, queue_->runner(), query.terms.front(), queue_->isOpen(), this);
        connect(dialog, &TermDialog::bundleChosen, queue_, &QueuePage::bundleChosen);
        connect(dialog, &TermDialog::queueWanted, this, [this, text] {
            session_.close();
            queue_->showSearch(text);
        });
        dialog->open();
    });
}

void MainWindow::addQueueExports() {
    using Kind = FileQuestion::Kind;
    using Path = std::filesystem::path;
    using Write = std::function<void(IndexDesk&, const Path&, const std::stop_token&)>;
    QList<QAction*> actions;
    // `prepare` runs on the window's thread, and what it returns on the index's.
    const auto add = [&](const QString& name, const QString& text, FileQuestion question,
                         const std::function<Write()>& prepare) {
        question.title = QString(text).remove(u'…');
        const auto write = [this, prepare](const QString& path) {
            const auto work = [path, run = prepare()](IndexDesk& desk, const std::stop_token& stop) {
                run(desk, path.toStdString(), stop);
                return true;
            };
            Task* job =
                queue_->runner().ask(this, work, [this, path](bool) { session_.tell(tr("Wrote %1").arg(path)); });
            showJob(job, tr("Exporting"), [job] { job->deleteLater(); });
        };
        actions << commands_->add({.menu = Menu::Export,
                                   .name = name,
                                   .text = text,
                                   .needsAudit = false,
                                   .run = [this, question, write] { chooseFile(question, write); },
                                   .enabled = [this] { return queue_->isOpen() && !session_.isOpen(); }});
    };
    add("exportSummary", tr("Summary of the queue…"), {Kind::Save, {}, "HTML (*.html)", "summary.html"}, [] {
        return [](IndexDesk& desk, const Path& file, const std::stop_token&) {
            audit::saveFile(file, registry::summaryPage(desk.index(), *desk.listing()));
        };
    });
    add("exportRows", tr("These rows as CSV…"), {Kind::Save, {}, "CSV (*.csv)", "bundles.csv"}, [this] {
        return [ids = queue_->chosenBundles()](IndexDesk& desk, const Path& file, const std::stop_token&) {
            const registry::Listing& listing = *desk.listing();
            std::vector<std::size_t> positions;
            for (const registry::BundleId id : ids) {
                if (const auto found = listing.positions.find(id); found != listing.positions.end()) {
                    positions.push_back(found->second);
                }
            }
            audit::saveFile(file, registry::bundleTable(listing, positions));
        };
    });
    add("exportIndicators", tr("Indicators as CSV…"), {Kind::Save, {}, "CSV (*.csv)", "indicators.csv"}, [] {
        return [](IndexDesk& desk, const Path& file, const std::stop_token&) {
            audit::saveFile(file, registry::indicatorTable(registry::indicatorsOf(desk.index(), *desk.listing())));
        };
    });
    add("exportSite", tr("Signed pages as a site…"), {Kind::Folder}, [this] {
        return [catalogue = session_.catalogue()](IndexDesk& desk, const Path& folder, const std::stop_token& stop) {
            registry::writeSite(*desk.listing(), folder, catalogue, stop);
        };
    });
    queue_->setExports(actions);
}

} // namespace assayer::gui
