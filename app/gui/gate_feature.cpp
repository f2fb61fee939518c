#include "app/gui/features.h"
#include "app/gui/workbench.h"
#include "core/audit/saving.h"
#include "core/audit/words.h"
#include "core/gate/checkout.h"
#include "core/gate/verdict.h"
#include "views/session/session.h"
#include "views/theme/theme.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace assayer::gui {
namespace {

/// Shows a policy's breaches as findings, and writes the file with which `assayer-cli check` accepts findings.
class GateFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(GateFeature)

public:
    explicit GateFeature(Workbench& workbench)
        : QObject(workbench.widget()), workbench_(workbench), session_(workbench.session()) {
        workbench.addCommand(
            {.menu = Menu::Export, .name = "exportAccepted", .text = tr("Export accepted findings…"), .run = [this] {
                 chooseAcceptedFile();
             }});
        workbench.addCommand({.menu = Menu::Audit,
                              .name = "choosePolicy",
                              .text = tr("Choose a policy…"),
                              .needsAudit = false,
                              .run = [this] { workbench_.showSettings(tr("Policy")); }});
        workbench.addSettingsPage(tr("Policy"), [this] { return settingsPage(); });
        // Queued, so that every view has taken in the new scan before the audit changes again.
        connect(&session_, &views::Session::scanChanged, this, [this] { followScan(); }, Qt::QueuedConnection);
        connect(&session_, &views::Session::switched, this, [this] { judgedScan_.reset(); });
    }

private:
    static constexpr auto policyKey = "gate/policy";

    QString policyFile() const { return workbench_.settings().value(policyKey).toString(); }

    static gate::Policy policyIn(const QString& file) {
        return file.isEmpty() ? gate::Policy{} : gate::readPolicy(file.toStdString());
    }

    /// Each scan is judged once, so undoing the step does not bring it back. Without a policy nothing happens, so that
    /// the breaches which a colleague's policy found stay.
    void followScan() {
        if (session_.isOpen() && !policyFile().isEmpty() && judgedScan_ != session_.state()->newest().scan) {
            judgedScan_ = session_.state()->newest().scan;
            applyPolicy();
        }
    }

    void applyPolicy() {
        // A lesson gives no verdict away, and is graded on its own findings.
        if (!session_.isOpen() || !session_.assistance().suggestsOutcome) {
            return;
        }
        try {
            const auto run = gate::policyRunFor(policyIn(policyFile()), *session_.state());
            if (run && session_.isReadOnly()) {
                session_.fail(tr("%1 They cannot be added to a read-only audit.").arg(views::shown(run->summary)));
            } else if (run && session_.change([&](audit::Audit& audit) { audit.addRun(*run); })) {
                session_.tell(views::shown(run->summary));
            }
        } catch (const Error& error) {
            session_.fail(tr("The policy was not applied. %1").arg(views::shown(error.what())));
        }
    }

    SettingsPage settingsPage() {
        using namespace views;
        auto* page = new QWidget;
        QVBoxLayout* column = makeColumn(page, space::m, space::s);
        column->addWidget(makeParagraph(tr("A policy says which hosts and capabilities your skills may use. Each audit "
                                           "that you open shows its breaches as findings. Leave it empty for none."),
                                        TextRole::Muted));
        column->addWidget(makeLabel(tr("Policy file"), TextRole::Section));
        auto* file = named(new QLineEdit(policyFile()), "policyFile", tr("Policy file"));
        QPushButton* choose = makeButton(tr("Choose…"), "policyChoose");
        connect(choose, &QPushButton::clicked, file, [this, file] {
            workbench_.chooseFile({.title = tr("Policy file"), .filter = tr("YAML (*.yaml *.yml);;All files (*)")},
                                  [file = QPointer(file)](const QString& path) {
                                      if (file) {
                                          file->setText(path);
                                      }
                                  });
        });
        QHBoxLayout* row = makeRow(nullptr, 0, space::s);
        row->addWidget(file, 1);
        row->addWidget(choose);
        column->addLayout(row);
        column->addWidget(makeLabel(tr("An example"), TextRole::Section));
        column->addWidget(makeParagraph("fail_on: high\nforbid: [payment, persistence]\nhosts:\n  allow: [github.com, "
                                        "example.com]\n  deny: [gist.github.com]",
                                        TextRole::Code));
        column->addStretch();
        return {page, [this, file] { savePolicy(file->text().trimmed()); }};
    }

    /// Throws `Error` for a broken policy.
    void savePolicy(const QString& typed) {
        const QString file = typed.isEmpty() ? typed : QFileInfo(typed).absoluteFilePath();
        if (file.isEmpty() && policyFile().isEmpty()) {
            return;
        }
        policyIn(file);
        workbench_.settings().setValue(policyKey, file);
        applyPolicy();
    }

    void chooseAcceptedFile() {
        const auto repository = gate::repositoryOf(gate::pathOnDisk(session_.state()->scan()));
        workbench_.chooseFile({FileQuestion::Kind::Save, tr("Export accepted findings"),
                               tr("YAML (*.yaml *.yml);;All files (*)"), "accepted.yaml",
                               repository ? repository->c_str() : ""},
                              [this](const QString& path) {
                                  try {
                                      exportAccepted(path.toStdString());
                                  } catch (const Error& error) {
                                      session_.fail(views::shown(error.what()));
                                  }
                              });
    }

    void exportAccepted(const std::string& file) {
        if (!session_.isOpen()) {
            return;
        }
        session_.finishChange();
        const auto state = session_.state();
        const gate::Policy policy = policyIn(policyFile());
        const auto entries = gate::withDecisionsOf({state.get()}, gate::entriesSoFar(file), file);
        audit::saveFile(file, gate::acceptedText(entries));
        const gate::Verdict verdict =
            gate::judge({{state->newest().bundle, state->newest().scan}}, entries, policy, file);
        session_.tell(tr("Exported. Accepted findings: %1. Still failing the gate: %2.")
                          .arg(verdict.count(gate::Status::Accepted))
                          .arg(verdict.failing()));
    }

    Workbench& workbench_;
    views::Session& session_;
    std::shared_ptr<const ScanResult> judgedScan_;
};

} // namespace

void addGate(Workbench& workbench) {
    new GateFeature(workbench);
}

} // namespace assayer::gui
