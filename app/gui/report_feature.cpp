#include "app/gui/features.h"
#include "app/gui/workbench.h"
#include "core/audit/library.h"
#include "core/audit/saving.h"
#include "core/model/error.h"
#include "core/model/translation.h"
#include "core/report/attestation.h"
#include "core/report/report.h"
#include "views/report/checklist_view.h"
#include "views/report/language_box.h"
#include "views/report/proof_dialogs.h"
#include "views/report/report_page.h"
#include "views/session/autosave.h"
#include "views/session/background.h"
#include "views/session/session.h"
#include "views/theme/form_dialog.h"
#include "views/theme/words.h"

#include <QCoreApplication>
#include <QDesktopServices>
#include <QFileInfo>
#include <QFormLayout>
#include <QTemporaryDir>
#include <QUrl>

#include <algorithm>

namespace assayer::gui {
namespace {

using report::Format;

class Exporter : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Exporter)

public:
    Exporter(Workbench& workbench, const views::LanguageBox& language)
        : QObject(workbench.widget()), workbench_(workbench), session_(workbench.session()), language_(language) {}

    /// Shows the checklist first, unless all of it passes.
    void start(Format format) {
        saveTyping();
        const auto checks = report::checklist(*session_.state(), session_.catalogue());
        if (std::ranges::all_of(checks, &report::Check::passed)) {
            askForFile(format);
            return;
        }
        auto* dialog =
            new views::FormDialog(workbench_.widget(), "exportChecklist", tr("Before you export"), tr("Export anyway"));
        auto* list = new views::ChecklistView(session_);
        list->setChecks(checks);
        dialog->form().addRow(list);
        dialog->onAccept([] {});
        connect(list, &views::ChecklistView::linkFollowed, dialog, &QDialog::reject);
        connect(dialog, &QDialog::accepted, this, [this, format] { askForFile(format); });
        dialog->open();
    }

    void openInBrowser() {
        saveTyping();
        if (!previews_) {
            previews_.emplace();
        }
        if (!previews_->isValid()) {
            session_.fail(tr("No temporary folder could be made for the page: %1").arg(previews_->errorString()));
            previews_.reset();
            return;
        }
        const QString path = previews_->filePath(fileName(Format::Html));
        write(Format::Html, path, [this, path] {
            if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path))) {
                session_.fail(tr("No browser could be started. The page is at %1.").arg(path));
            }
        });
    }

    void exportAttestation() {
        saveTyping();
        const auto state = session_.state();
        const QString name = QFileInfo(fileName(Format::Html)).completeBaseName() + ".attestation";
        const auto save = [this, state](const std::string& bytes, const QString& path) {
            try {
                audit::saveFile(path.toStdString(), bytes, audit::sourcesOf(*state));
                session_.tell(tr("Exported %1").arg(path));
            } catch (const Error& error) {
                session_.fail(QString::fromUtf8(error.what()));
            }
        };
        views::Task::start(
            this, [state] { return report::attestationOf(*state); },
            [this, name, save](const std::string& bytes) {
                workbench_.chooseFile({FileQuestion::Kind::Save, tr("Export the attestation"), {}, name},
                                      [=](const QString& path) { save(bytes, path); });
            },
            [this](const QString& message) { session_.fail(message); });
    }

private:
    void saveTyping() const {
        for (views::Autosave* autosave : workbench_.widget()->findChildren<views::Autosave*>()) {
            autosave->flush();
        }
    }

    QString fileName(Format format) const {
        constexpr std::array extensions{"json", "sarif", "md", "html"};
        const BundleInfo& bundle = session_.state()->newest().info;
        return views::toQString(audit::fileNameFor(bundle.name + '-' + bundle.version + "-audit")) + '.' +
               extensions.at(static_cast<std::size_t>(format));
    }

    void askForFile(Format format) {
        const std::array filters{tr("JSON (*.json)"), tr("SARIF (*.sarif)"), tr("Markdown (*.md)"),
                                 tr("Web pages (*.html)")};
        workbench_.chooseFile({FileQuestion::Kind::Save, tr("Export the audit"),
                               filters.at(static_cast<std::size_t>(format)), fileName(format)},
                              [this, format](const QString& path) {
                                  if (session_.isOpen()) {
                                      write(format, path, [this, path] { session_.tell(tr("Exported %1").arg(path)); });
                                  }
                              });
    }

    void write(Format format, const QString& path, const std::function<void()>& done) {
        views::Task* task = views::Task::start(
            this,
            [state = session_.state(), catalogue = session_.catalogue(), language = language_.code(), format] {
                return inLanguage(language, [&] { return report::render(*state, format, catalogue); });
            },
            [this, path, done, format, state = session_.state()](const std::string& bytes) {
                try {
                    audit::saveFile(path.toStdString(), bytes, audit::sourcesOf(*state));
                    done();
                    if (format == Format::Html && report::differsFromAttestedPage(*state, bytes)) {
                        session_.fail(
                            tr("This is not the page that the attestation names. Export it in the language that "
                               "it was signed in, or sign again."));
                    }
                } catch (const Error& error) {
                    session_.fail(QString::fromUtf8(error.what()));
                }
            },
            [this](const QString& message) { session_.fail(message); });
        workbench_.showJob(task, tr("Exporting…"), [task = QPointer(task)] { delete task.data(); });
    }

    Workbench& workbench_;
    views::Session& session_;
    const views::LanguageBox& language_;
    std::optional<QTemporaryDir> previews_;
};

} // namespace

void addReport(Workbench& workbench) {
    auto* page = new views::ReportPage(workbench.session());
    page->language().rememberIn(workbench.settings());
    auto* exporter = new Exporter(workbench, page->language());
    workbench.addPage({"report", Exporter::tr("Report"), "report", page});
    QObject::connect(page, &views::ReportPage::exportWanted, exporter, [exporter] { exporter->start(Format::Html); });
    QObject::connect(page, &views::ReportPage::browserWanted, exporter, &Exporter::openInBrowser);

    const auto addExport = [&](Format format, const QString& text, const QKeySequence& shortcut = {}) {
        workbench.addCommand({.menu = Menu::Export,
                              .name = "export-" + views::toQString(nameOf(format)),
                              .text = text,
                              .icon = format == Format::Html ? "export" : "",
                              .shortcut = shortcut,
                              .run = [exporter, format] { exporter->start(format); }});
    };
    addExport(Format::Html, Exporter::tr("Export the audit page…"), Qt::CTRL | Qt::Key_E);
    addExport(Format::Markdown, Exporter::tr("Export as Markdown…"));
    addExport(Format::Json, Exporter::tr("Export as JSON…"));
    addExport(Format::Sarif, Exporter::tr("Export as SARIF…"));
    workbench.addCommand({.menu = Menu::Export,
                          .name = "export-attestation",
                          .text = Exporter::tr("Export the attestation…"),
                          .run = [exporter] { exporter->exportAttestation(); }});

    const views::PathChooser choose = [&workbench](const QString& title, bool folder,
                                                   std::function<void(const QString&)> chosen) {
        workbench.chooseFile({folder ? FileQuestion::Kind::Folder : FileQuestion::Kind::Open, title},
                             std::move(chosen));
    };
    QObject::connect(page, &views::ReportPage::keySigningWanted, page, [&workbench, page, choose] {
        views::askToSignWithKey(workbench.session(), workbench.settings(), page->language().code(), choose,
                                workbench.widget());
    });
    workbench.addCommand(
        {.menu = Menu::Open,
         .name = "verifyAttestation",
         .text = Exporter::tr("Verify an attestation…"),
         .icon = "key",
         .needsAudit = false,
         .run = [&workbench, choose] { views::askToVerify(workbench.settings(), choose, workbench.widget()); }});
}

} // namespace assayer::gui
