#include "views/findings/finding_dialogs.h"

#include "core/model/error.h"
#include "core/model/phrases.h"
#include "views/findings/arrangement.h"
#include "views/session/session.h"
#include "views/theme/form_dialog.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

namespace assayer::views {
namespace {

struct FindingDialogs {
    Q_DECLARE_TR_FUNCTIONS(FindingDialogs)
};

/// The worst comes first.
class SeverityBox : public QComboBox {
public:
    explicit SeverityBox(Severity chosen) {
        for (int index = 0; index <= worst; ++index) {
            addItem(iconOf(at(index)), wordFor(at(index)));
        }
        setCurrentIndex(worst - static_cast<int>(chosen));
    }

    Severity severity() const { return at(currentIndex()); }

private:
    static constexpr int worst = static_cast<int>(Severity::Critical);
    static Severity at(int index) { return static_cast<Severity>(worst - index); }
};

QComboBox* makeCategoryBox(const Session& session, const std::string& chosen) {
    QStringList categories;
    for (const rules::Rule& rule : session.catalogue().rules()) {
        categories << toQString(translated(rule.category));
    }
    categories.removeDuplicates();
    categories.sort();
    auto* box = new QComboBox;
    box->setEditable(true);
    box->addItems(categories);
    box->setCurrentText(toQString(translated(chosen)));
    return box;
}

/// An audit holds a rule's category in English, whatever the window's language.
std::string categoryIn(const QComboBox& box, const Session& session) {
    const std::string text = box.currentText().trimmed().toStdString();
    const auto& rules = session.catalogue().rules();
    const auto rule = std::ranges::find(rules, text, [](const rules::Rule& one) { return translated(one.category); });
    return rule == rules.end() ? text : rule->category;
}

/// An empty id makes a new finding.
void askForFinding(Session& session, const std::string& id, const audit::ManualFinding& start, QWidget* parent) {
    auto* dialog = new FormDialog(parent, "findingDialog",
                                  id.empty() ? FindingDialogs::tr("New finding") : FindingDialogs::tr("Edit finding"),
                                  id.empty() ? FindingDialogs::tr("Add finding") : FindingDialogs::tr("Save"));
    auto* title = dialog->add(FindingDialogs::tr("Title"), "findingTitle", new QLineEdit(toQString(start.title)));
    auto* severity = dialog->add(FindingDialogs::tr("Severity"), "findingSeverity", new SeverityBox(start.severity));
    auto* category =
        dialog->add(FindingDialogs::tr("Category"), "findingCategory", makeCategoryBox(session, start.category));
    auto* message = dialog->addText(FindingDialogs::tr("What is wrong"), "findingMessage", toQString(start.message));
    auto* places = dialog->add(FindingDialogs::tr("Locations"), "findingLocations", new QListWidget);
    places->setMaximumHeight(6 * places->fontMetrics().height());
    places->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Location& location : start.locations) {
        (new QListWidgetItem(placeOf(location) + "   " + excerptOf(session.state()->bundle(), location), places))
            ->setCheckState(Qt::Checked);
    }
    dialog->form().addRow(makeParagraph(
        FindingDialogs::tr("To add a location later, select it in any file and press Shift+M."), TextRole::Small));

    dialog->onAccept([=, &session] {
        audit::ManualFinding finding{.title = title->text().trimmed().toStdString(),
                                     .message = message->toPlainText().trimmed().toStdString(),
                                     .category = categoryIn(*category, session),
                                     .severity = severity->severity()};
        for (int row = 0; row < places->count(); ++row) {
            if (places->item(row)->checkState() == Qt::Checked) {
                finding.locations.push_back(start.locations[row]);
            }
        }
        if (finding.title.empty() || finding.locations.empty()) {
            throw Error(FindingDialogs::tr("A finding needs a title and at least one location.").toStdString());
        }
        std::string saved = id;
        session.apply([&](audit::Audit& audit) {
            if (id.empty()) {
                saved = audit.addFinding(finding);
            } else {
                audit.editFinding(id, finding);
            }
        });
        session.selectFinding(saved);
    });
    dialog->open();
}

} // namespace

void askForNewFinding(Session& session, std::vector<Location> locations, QWidget* parent) {
    askForFinding(session, {}, {.locations = std::move(locations)}, parent);
}

void askToEditFinding(Session& session, const std::vector<Location>& added, QWidget* parent) {
    const Finding& finding = session.currentItem()->finding;
    std::vector<Location> locations = finding.related;
    if (finding.location) {
        locations.insert(locations.begin(), *finding.location);
    }
    for (const Location& location : added) {
        if (std::ranges::find(locations, location) == locations.end()) {
            locations.push_back(location);
        }
    }
    askForFinding(session, finding.id, {finding.title, finding.message, finding.category, finding.severity, locations},
                  parent);
}

void askForSeverity(Session& session, QWidget* parent) {
    const audit::Item& item = *session.currentItem();
    const std::vector<std::string> ids = idsOf(session.selection());
    auto* dialog =
        new FormDialog(parent, "severityDialog", FindingDialogs::tr("Change severity"), FindingDialogs::tr("Change"));
    auto* severity = dialog->add(ids.size() == 1 ? FindingDialogs::tr("Severity")
                                                 : FindingDialogs::tr("Severity of all %1 findings").arg(ids.size()),
                                 "newSeverity", new SeverityBox(item.finding.severity));
    auto* reason = dialog->add(FindingDialogs::tr("Reason, which the page shows"), "severityReason",
                               new QLineEdit(item.severityChange ? toQString(item.severityChange->reason) : ""));
    const bool sameOriginal = std::ranges::all_of(session.selection(), [&item](const audit::Item* other) {
        return other->severityChange && item.severityChange &&
               other->severityChange->original == item.severityChange->original;
    });
    const auto original = sameOriginal ? std::optional(item.severityChange->original) : std::nullopt;
    dialog->onAccept([=, &session] {
        session.apply([&](audit::Audit& audit) {
            audit.changeSeverity(ids,
                                 severity->severity() == original ? std::nullopt : std::optional(severity->severity()),
                                 reason->text().trimmed().toStdString());
        });
    });
    dialog->open();
}

void askForWording(Session& session, QWidget* parent) {
    const Finding& finding = session.currentItem()->finding;
    auto* dialog =
        new FormDialog(parent, "wordingDialog", FindingDialogs::tr("Word the finding"), FindingDialogs::tr("Save"));
    dialog->form().addRow(makeParagraph(
        FindingDialogs::tr("The page shows these texts. An empty one keeps the engine's own."), TextRole::Muted));
    const std::vector<std::pair<audit::FindingText, QPlainTextEdit*>> parts = {
        {audit::FindingText::Analysis,
         dialog->addText(FindingDialogs::tr("Analysis"), "analysis", toQString(finding.analysis))},
        {audit::FindingText::AttackPath,
         dialog->addText(FindingDialogs::tr("Attack path"), "attackPath", toQString(finding.attackPath))},
        {audit::FindingText::Remediation,
         dialog->addText(FindingDialogs::tr("Remediation"), "remediation", toQString(finding.remediation))}};
    dialog->onAccept([parts, ids = idsOf(session.selection()), &session] {
        session.apply([&](audit::Audit& audit) {
            for (const auto& [part, edit] : parts) {
                if (edit->document()->isModified()) {
                    audit.reword(ids, part, edit->toPlainText().trimmed().toStdString());
                }
            }
        });
    });
    dialog->open();
}

} // namespace assayer::views
