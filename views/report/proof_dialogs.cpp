#include "views/report/proof_dialogs.h"

#include "core/audit/standing.h"
#include "core/model/strings.h"
#include "core/model/translation.h"
#include "core/report/attestation.h"
#include "core/scan/scan_worker.h"
#include "views/report/reason_field.h"
#include "views/session/background.h"
#include "views/session/session.h"
#include "views/theme/form_dialog.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace assayer::views {
namespace {

struct ProofDialogs {
    Q_DECLARE_TR_FUNCTIONS(ProofDialogs)
};

constexpr auto keySetting = "signing/keyFile";
constexpr auto signersSetting = "signing/signersFile";

QLineEdit* addPathField(FormDialog& dialog, const QString& label, const QString& name, const PathChooser& choose,
                        bool orFolder = false) {
    QLineEdit* line = dialog.add(label, name, new QLineEdit);
    QHBoxLayout* row = makeRow(nullptr, 0, space::s);
    for (const bool folder : orFolder ? std::vector{false, true} : std::vector{false}) {
        QPushButton* button =
            makeButton(folder ? ProofDialogs::tr("Choose a folder…") : ProofDialogs::tr("Choose a file…"),
                       name + (folder ? "Folder" : "File"), ButtonRole::Link);
        button->setAutoDefault(false);
        QObject::connect(button, &QPushButton::clicked, line, [=] {
            choose(label, folder, [field = QPointer(line)](const QString& path) {
                if (field) {
                    field->setText(path);
                }
            });
        });
        row->addWidget(button);
    }
    row->addStretch();
    dialog.form().addRow(row);
    return line;
}

std::filesystem::path pathIn(const QLineEdit& line) {
    const QString path = line.text().trimmed();
    return (path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path).toStdString();
}

std::string objectionToChosen(const audit::State& state) {
    return state.outcome ? audit::objectionTo(*state.outcome, state) : std::string();
}

QLineEdit* addReasonField(FormDialog& dialog, const audit::State& state) {
    auto* reason = new ReasonField(dialog, "signingReason");
    reason->setObjection(objectionToChosen(state));
    return reason;
}

/// The Sign buttons say that they settle, where there is something to settle.
audit::Signing signingOf(const audit::State& state, const QString& reason) {
    return {.reason = reason.toStdString(), .settles = state.outcomeIsDisputed()};
}

/// Rendering the page takes seconds for a large audit, and an agent may wait for a touch of the key, so the work is a
/// task with its own connection to the audit file. Closing the dialog cancels it.
class KeySigningDialog : public FormDialog {
public:
    KeySigningDialog(Session& session, QSettings& settings, std::string language, const PathChooser& choose,
                     QWidget* parent)
        : FormDialog(parent, "signingDialog", ProofDialogs::tr("Sign with an SSH key"),
                     session.state()->outcomeIsDisputed() ? ProofDialogs::tr("Settle and sign")
                                                          : ProofDialogs::tr("Sign")),
          session_(session), settings_(settings), language_(std::move(language)), seen_(session.state()),
          key_(addPathField(*this, ProofDialogs::tr("Private key, or the public key of one in your agent"),
                            "signingKey", choose)),
          passphrase_(add(ProofDialogs::tr("Passphrase, if the key has one"), "signingPassphrase", new QLineEdit)),
          reason_(addReasonField(*this, *seen_)), status_(makeParagraph({}, TextRole::Strong)) {
        key_->setText(settings.value(keySetting).toString());
        key_->setPlaceholderText("~/.ssh/id_ed25519");
        passphrase_->setEchoMode(QLineEdit::Password);
        form().addRow(status_);
    }

    void accept() override {
        if (signing_.running() || !session_.isOpen()) {
            return;
        }
        showStatus(ProofDialogs::tr("Signing…"));
        const auto sign = [file = session_.audit()->file(), reviewer = session_.reviewer(), seen = seen_,
                           signing = signingOf(*seen_, reason_->text()), language = language_,
                           key = report::SshKey{pathIn(*key_), passphrase_->text().toStdString()},
                           rules = session_.catalogue()](const std::stop_token& stop) {
            audit::Audit audit = audit::Audit::open(file, reviewer);
            if (audit.state()->digest != seen->digest || audit.state()->outcome != seen->outcome) {
                throw Error(ProofDialogs::tr("The audit was just changed elsewhere. Look at it before you sign.")
                                .toStdString());
            }
            const InLanguage page(language);
            report::signWithKey(audit, signing, key, rules, stop);
            return true;
        };
        signing_ = Task::start(
            this, sign,
            [this](bool) {
                settings_.setValue(keySetting, key_->text());
                session_.refresh();
                FormDialog::accept();
            },
            [this](const QString& message) { showStatus(shown(message.toStdString())); });
    }

    void reject() override {
        signing_.cancel();
        FormDialog::reject();
    }

private:
    void showStatus(const QString& text) {
        status_->setText(breakable(text));
        resize(width(), layout()->totalHeightForWidth(width()));
    }

    Session& session_;
    QSettings& settings_;
    std::string language_;
    std::shared_ptr<const audit::State> seen_;
    QLineEdit* key_;
    QLineEdit* passphrase_;
    QLineEdit* reason_;
    QLabel* status_;
    LatestTask signing_;
};

/// It stays open while it verifies, and shows the result in place.
class VerifyDialog : public FormDialog {
public:
    VerifyDialog(QSettings& settings, const PathChooser& choose, QWidget* parent)
        : FormDialog(parent, "verifyDialog", ProofDialogs::tr("Verify an attestation"), ProofDialogs::tr("Verify")),
          settings_(settings),
          attestation_(addPathField(*this, ProofDialogs::tr("Attestation"), "attestationPath", choose)),
          bundle_(addPathField(*this, ProofDialogs::tr("Bundle"), "bundlePath", choose, true)),
          signers_(
              addPathField(*this, ProofDialogs::tr("Allowed signers, in OpenSSH's format"), "signersPath", choose)),
          verdict_(makeParagraph({}, TextRole::Strong)), details_(makeParagraph()) {
        signers_->setText(settings.value(signersSetting).toString());
        form().addRow(verdict_);
        form().addRow(details_);
        for (QLineEdit* line : {attestation_, bundle_, signers_}) {
            connect(line, &QLineEdit::textChanged, this, [this] {
                verifying_.cancel();
                showResult({}, {});
            });
        }
    }

    void accept() override {
        const report::VerificationFiles files{pathIn(*attestation_), pathIn(*signers_)};
        const scan::ScanWorker::Job job{{.path = pathIn(*bundle_).string(), .identifyOnly = true}};
        if (files.attestation.empty() || files.signers.empty() || job.request.path.empty()) {
            showResult({}, ProofDialogs::tr("Name all three: the attestation, the bundle and the allowed signers."));
            return;
        }
        showResult({}, ProofDialogs::tr("Verifying…"));
        verifying_ = worker_.run(
            this, [files, job](scan::ScanWorker& worker) { return report::verify(files, worker.scanned(job).bundle); },
            [this](report::Verification verification) {
                constexpr std::size_t mostLines = 12;
                verification.lines.resize(std::min(mostLines, verification.lines.size()));
                settings_.setValue(signersSetting, signers_->text());
                showResult(verification.holds ? ProofDialogs::tr("It holds.") : ProofDialogs::tr("It does not hold."),
                           shown(join(verification.lines, "\n")));
            },
            [this](const QString& message) {
                showResult(ProofDialogs::tr("It does not hold."), shown(message.toStdString()));
            });
    }

private:
    void showResult(const QString& verdict, const QString& details) {
        verdict_->setText(verdict);
        details_->setText(breakable(details));
        resize(width(), layout()->totalHeightForWidth(width()));
    }

    QSettings& settings_;
    QLineEdit* attestation_;
    QLineEdit* bundle_;
    QLineEdit* signers_;
    QLabel* verdict_;
    QLabel* details_;
    TaskThread<scan::ScanWorker> worker_;
    LatestTask verifying_;
};

} // namespace

void signByName(Session& session, QWidget* parent) {
    const auto state = session.state();
    if (objectionToChosen(*state).empty()) {
        session.change([&](audit::Audit& audit) { audit.sign(signingOf(*state, {})); });
        return;
    }
    auto* dialog =
        new FormDialog(parent, "signingDialog", ProofDialogs::tr("Sign the audit"), ProofDialogs::tr("Sign"));
    const QLineEdit* reason = addReasonField(*dialog, *state);
    dialog->onAccept([&session, state, reason] {
        session.apply([&](audit::Audit& audit) { audit.sign(signingOf(*state, reason->text())); });
    });
    dialog->open();
}

void askToSignWithKey(Session& session, QSettings& settings, const std::string& language, const PathChooser& choose,
                      QWidget* parent) {
    (new KeySigningDialog(session, settings, language, choose, parent))->open();
}

void askToVerify(QSettings& settings, const PathChooser& choose, QWidget* parent) {
    (new VerifyDialog(settings, choose, parent))->open();
}

} // namespace assayer::views
