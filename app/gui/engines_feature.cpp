#include "app/gui/features.h"
#include "app/gui/workbench.h"
#include "core/importers/import.h"
#include "core/services/osv.h"
#include "core/services/virustotal.h"
#include "views/engines/engines_page.h"
#include "views/engines/preview_dialog.h"
#include "views/engines/service_settings.h"
#include "views/session/session.h"
#include "views/theme/words.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>

namespace assayer::gui {
namespace {

using views::PreviewDialog;
using views::ServiceSettings;
using views::shown;

/// What to do with a request's result, on the window's thread.
using Completion = std::function<void()>;

/// The commands that bring in other engines. No request starts before the user has seen what it sends, and where.
class Engines : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Engines)

public:
    explicit Engines(Workbench& workbench)
        : QObject(workbench.widget()), workbench_(workbench), session_(workbench.session()) {
        // A request mostly waits for its answer, so several can run on few cores.
        threads_.setMaxThreadCount(8);
        auto* page = new views::EnginesPage(session_);
        workbench.addPage({.name = "engines", .title = tr("Engines"), .icon = "globe", .widget = page});
        page->addOffer(
            "import", tr("Reports"),
            tr("From SkillSpector, Cisco's skill-scanner, Snyk, A.I.G, ClawHub, or any SARIF. You can also drop "
               "one on the window."),
            {add(Menu::Import, "importReport", tr("Import a report…"), &Engines::chooseReport, {"Ctrl+I"}),
             add(Menu::Import, "importClipboard", tr("Import a copied ClawHub page"), &Engines::importCopied)});
        page->addOffer("shield", tr("VirusTotal"), tr("Looks up files by their hash. No file is ever uploaded."),
                       {add(Menu::Services, "askVirusTotal", tr("Look up on VirusTotal…"), &Engines::askVirusTotal)});
        page->addOffer("archive", tr("OSV"), tr("Checks dependencies for known flaws and malicious releases."),
                       {add(Menu::Services, "askOsv", tr("Check dependencies on OSV…"), &Engines::askOsv)});
        page->addOffer(
            "note", tr("Second opinion"),
            tr("From a language model of your choice. It can add findings and offer words, and decides "
               "nothing."),
            {add(Menu::Services, "modelReview", tr("Have a model review the bundle…"), &Engines::review),
             add(Menu::Services, "modelOverview", tr("Have a model redraft the overview…"), &Engines::redraft)});
        add(Menu::Services, "modelExplain", tr("Have a model explain this finding…"), &Engines::explain, {},
            [this] { return session_.currentItem() != nullptr; });

        workbench.addDropHandler([this](const QString& path) {
            const bool taken = session_.isOpen() && importers::isMeantAsReport(path.toStdString());
            if (taken) {
                importFile(path);
            }
            return taken;
        });
        workbench.addSettingsPage(settingsTitle(), [this] {
            auto* form = new views::ServiceSettingsForm(workbench_.settings(), session_);
            return SettingsPage{form, [form] { form->save(); }};
        });
    }

    ~Engines() override { delete requests_; }

private:
    using Ask = std::function<Completion(const services::Model&, const std::stop_token&)>;

    static QString settingsTitle() { return tr("Services"); }
    ServiceSettings settings() const { return ServiceSettings::read(workbench_.settings()); }

    QAction* add(Menu menu, const QString& name, const QString& text, void (Engines::*run)(),
                 const QKeySequence& shortcut = {}, std::function<bool()> enabled = {}) {
        const auto guarded = [this, run] {
            try {
                (this->*run)();
            } catch (const Error& error) {
                session_.fail(shown(error.what()));
            }
        };
        return workbench_.addCommand({.menu = menu,
                                      .name = name,
                                      .text = text,
                                      .shortcut = shortcut,
                                      .run = guarded,
                                      .enabled = std::move(enabled)});
    }

    /// The result is for the version that is open now, so opening another cancels the request.
    void start(const QString& text, std::function<Completion(const std::stop_token&)> work) {
        views::Task* task = views::Task::start(
            requests_, std::move(work), [](const Completion& complete) { complete(); },
            [this](const QString& message) { session_.fail(shown(message.toStdString())); }, &threads_);
        const auto cancel = [this, task = QPointer(task)] {
            if (task) {
                delete task.data();
                session_.tell(tr("Cancelled. Nothing was stored."));
            }
        };
        connect(&session_, &views::Session::switched, task, cancel);
        connect(&session_, &views::Session::scanChanged, task,
                [this, cancel, version = session_.state()->newest().info.sha256] {
                    if (session_.isOpen() && session_.state()->newest().info.sha256 != version) {
                        cancel();
                    }
                });
        workbench_.showJob(task, text, cancel);
    }

    PreviewDialog* preview(const QString& title, const QString& acceptText, std::function<void()> accepted) {
        auto* dialog = new PreviewDialog(session_, title, acceptText, workbench_.widget());
        connect(dialog, &QDialog::accepted, this, std::move(accepted));
        dialog->open();
        return dialog;
    }

    void withKey(const char* variable, const QUrl& url, std::function<void(const QString&)> use) {
        const auto found = [this, use = std::move(use)](const QString& key, const QString& failure) {
            if (!failure.isEmpty()) {
                session_.fail(failure);
            } else if (session_.isOpen()) {
                use(key);
            }
        };
        settings().findKey(variable, url, this, found);
    }

    void chooseReport() {
        workbench_.chooseFile(
            {.title = tr("Import a report"), .filter = tr("Reports (*.json *.sarif *.zip *.txt);;All files (*)")},
            [this](const QString& path) { importFile(path); });
    }

    void importFile(const QString& path) {
        if (session_.isOpen()) {
            start(tr("Importing…"), [this, path, state = session_.state(), rules = session_.catalogue()](const auto&) {
                return storing(importers::prepareImport(path.toStdString(), *state, rules));
            });
        }
    }

    void importCopied() {
        start(tr("Importing…"), [this, text = QGuiApplication::clipboard()->text().toStdString(),
                                 state = session_.state(), rules = session_.catalogue()](const auto&) {
            return storing(importers::prepareImport(text, tr("the clipboard").toStdString(), *state, rules));
        });
    }

    Completion storing(std::vector<audit::Run> runs) {
        return [this, runs = std::move(runs)] {
            std::size_t added = 0;
            if (session_.change([&](audit::Audit& audit) { added = importers::addRuns(audit, runs); })) {
                session_.tell(added > 0 ? tr("Imported the report.")
                                        : tr("The audit already holds all of this report."));
                workbench_.showPage("engines");
            }
        };
    }

    Completion storing(services::Lookup lookup) {
        return [this, lookup = std::move(lookup)] {
            if (!session_.change([&](audit::Audit& audit) { audit.addRun(lookup.run); })) {
                return;
            }
            session_.tell(tr("%1: %2").arg(shown(lookup.run.title), shown(lookup.run.summary)));
            if (!lookup.failure.empty()) {
                session_.fail(shown(lookup.failure));
            }
        };
    }

    void askVirusTotal() {
        const QUrl url = services::endpointUrl(settings().virusTotalUrl);
        withKey(services::virusTotalKeyVariable, url, [this, url](const QString& key) {
            if (key.isEmpty()) {
                session_.fail(tr("VirusTotal needs a key. Enter it in the settings under Services, or set %1.")
                                  .arg(services::virusTotalKeyVariable));
                return;
            }
            start(tr("Hashing files…"), [=, this, state = session_.state()](const auto&) -> Completion {
                const std::array choices{services::filesToLookUp(*state, false), services::filesToLookUp(*state, true)};
                return [=, this] { confirmVirusTotal({url, key}, choices); };
            });
        });
    }

    void confirmVirusTotal(const services::Endpoint& endpoint,
                           const std::array<std::vector<services::HashedFile>, 2>& choices) {
        const auto files = std::make_shared<std::vector<services::HashedFile>>();
        const int pace = settings().virusTotalPerMinute;
        PreviewDialog* dialog =
            preview(tr("Look up on VirusTotal"), tr("Send the hashes"), [=, this, state = session_.state()] {
                start(tr("Asking VirusTotal…"), [=, this](const std::stop_token& stop) {
                    return storing(services::askVirusTotal(*files, *state, endpoint, pace, stop));
                });
            });
        const auto choose = [=](bool all) {
            *files = choices.at(all ? 1 : 0);
            QString explanation =
                tr("These hashes go to %1. No file and no name is sent.").arg(services::originOf(endpoint.url));
            if (pace > 0 && std::ssize(*files) > pace) {
                explanation = views::paragraphOf(
                    {explanation, tr("At %n request(s) a minute, this takes about %1 min.", nullptr, pace)
                                      .arg((files->size() - 1) / pace)});
            }
            dialog->setContent(explanation, shown(services::listOf(*files)));
        };
        connect(dialog->addOption(tr("Look up every file")), &QCheckBox::toggled, dialog, choose);
        choose(false);
    }

    void askOsv() {
        const services::Endpoint endpoint{services::endpointUrl(settings().osvUrl)};
        const auto state = session_.state();
        const std::vector<Dependency> dependencies = services::dependenciesToCheck(state->scan());
        preview(tr("Check dependencies on OSV"), tr("Send the list"),
                [=, this] {
                    start(tr("Asking OSV…"), [=, this](const std::stop_token& stop) {
                        return storing(services::askOsv(state->scan(), endpoint, stop));
                    });
                })
            ->setContent(tr("These names and versions go to %1, and nothing else of the bundle.")
                             .arg(services::originOf(endpoint.url)),
                         shown(services::listOf(dependencies)));
    }

    void consult(const QString& title, const services::Consultation& plan, const Ask& ask) {
        const ServiceSettings now = settings();
        if (now.modelUrl.isEmpty() || now.modelName.isEmpty()) {
            session_.tell(tr("Name a language model and its address first."));
            workbench_.showSettings(settingsTitle());
            return;
        }
        const QUrl url = services::endpointUrl(now.modelUrl);
        withKey(services::modelKeyVariable, url, [=, this](const QString& key) {
            const services::Model model{{url, key, now.modelTimeout}, now.modelName};
            preview(title, tr("Send"),
                    [=, this] {
                        start(tr("Waiting for the model…"),
                              [=](const std::stop_token& stop) { return ask(model, stop); });
                    })
                ->setContent(shown(services::disclosureOf(plan, model).toStdString()),
                             views::toQString(plan.transcript()));
        });
    }

    Completion offering(const std::string& text, const std::function<void(audit::Audit&)>& adopt) {
        return [=, this] {
            PreviewDialog* dialog =
                preview(tr("The model's draft"), tr("Use this wording"), [=, this] { session_.change(adopt); });
            dialog->useInterfaceFont();
            dialog->setContent(
                tr("A language model wrote this from the bundle's own text, which can mislead it. Read it "
                   "before it goes on your page."),
                shown(text));
        };
    }

    void review() {
        const auto state = session_.state();
        const auto plan = services::planReview(*state, settings().budget);
        consult(tr("Have a model review the bundle"), plan,
                [=, this, rules = session_.catalogue()](const services::Model& model, const std::stop_token& stop) {
                    return storing(services::review(plan, model, *state, rules, stop));
                });
    }

    void explain() {
        const std::string id = session_.currentItem()->finding.id;
        const auto plan = services::planExplanation(*session_.state(), id, settings().budget);
        consult(tr("Have a model explain this finding"), plan,
                [=, this](const services::Model& model, const std::stop_token& stop) {
                    const services::Explanation explanation = services::explain(plan, model, stop);
                    return offering(explanation.text(),
                                    [=](audit::Audit& audit) { services::adopt(audit, id, explanation); });
                });
    }

    void redraft() {
        const auto plan = services::planOverview(*session_.state(), settings().budget);
        consult(tr("Have a model redraft the overview"), plan,
                [=, this](const services::Model& model, const std::stop_token& stop) {
                    const services::OverviewDraft draft = services::redraft(plan, model, stop);
                    return offering(draft.text(), [=](audit::Audit& audit) { services::adopt(audit, draft); });
                });
    }

    Workbench& workbench_;
    views::Session& session_;
    QThreadPool threads_;
    QObject* requests_ =
        new QObject(this); ///< Owns the tasks, which are cancelled before their threads are waited for.
};

} // namespace

void addEngines(Workbench& workbench) {
    new Engines(workbench);
}

} // namespace assayer::gui
