#include "views/queue/term_dialog.h"

#include "core/model/strings.h"
#include "views/queue/entry_words.h"
#include "views/queue/queue_runner.h"
#include "views/session/session.h"
#include "views/theme/rows.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace assayer::views {
namespace {

struct TermAnswer {
    std::shared_ptr<const registry::Listing> listing; ///< Null where there is no index.
    registry::Cluster cluster;
};

TermAnswer answerFor(IndexDesk& desk, const registry::Term& term) {
    if (!desk.hasIndex()) {
        return {};
    }
    const registry::Listing& listing = *desk.listing();
    std::vector<std::size_t> members = registry::select(desk.index(), listing, {.terms = {term}});
    std::ranges::stable_sort(members, std::greater(), [&](std::size_t position) {
        const registry::Entry& entry = listing.entries[position];
        return std::pair(entry.outcome(), entry.severity());
    });
    TermAnswer answer{desk.listing(), registry::clusterOf(listing, term, std::move(members))};
    const auto family = std::ranges::find(listing.families, term.value, &registry::Family::key);
    if (term.facet == registry::Facet::Family && family != listing.families.end()) {
        answer.cluster.label = registry::labelOf(*family);
    }
    return answer;
}

} // namespace

TermDialog::TermDialog(Session& session, QueueRunner& runner, const registry::Term& term, bool hasQueue,
                       QWidget* parent)
    : QDialog(parent), session_(session), runner_(runner), term_(registry::normalised(term)),
      heading_(makeParagraph(breakable(shown(term_.value)), TextRole::Heading)),
      outcomes_(makeParagraph({}, TextRole::Muted)), list_(named(new RowList(2), "termBundles", tr("Bundles"))) {
    setObjectName("termDialog");
    setWindowTitle(wordFor(term_.facet));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(760, 560);
    QPushButton* queue = makeButton(tr("Show them in the queue"), "showInQueue");
    QPushButton* close = makeButton(tr("Close"), "closeTerm");
    connect(queue, &QPushButton::clicked, this, [this] {
        accept();
        emit queueWanted();
    });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(list_, &RowList::activated, this, [this](const QModelIndex& index) {
        accept();
        emit bundleChosen(listing_->entries[members_[index.row()]].found);
    });
    QHBoxLayout* buttons = makeRow(nullptr, 0, space::s);
    buttons->addStretch();
    buttons->addWidget(queue);
    buttons->addWidget(close);
    QVBoxLayout* column = makeColumn(this, space::l, space::s);
    column->addWidget(heading_);
    column->addWidget(outcomes_);
    column->addWidget(list_, 1);
    if (term_.facet == registry::Facet::Host) {
        column->addLayout(makeMarking());
    }
    column->addLayout(buttons);
    queue->setVisible(hasQueue);
    // Enter in the reason must not choose a mark.
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    list_->setFocus();

    runner.ask(
        this, [asked = term_](IndexDesk& desk) { return answerFor(desk, asked); },
        [this](TermAnswer answer) {
            if (!answer.listing) {
                outcomes_->setText(tr("Open a folder of bundles to see which others have this."));
                return;
            }
            heading_->setText(breakable(shown(answer.cluster.label)));
            QStringList parts{tr("Bundles: %L1").arg(answer.cluster.members.size()),
                              toQString(registry::outcomesOf(answer.cluster))};
            parts.removeAll(QString());
            outcomes_->setText(parts.join(" · "));
            listing_ = std::move(answer.listing);
            members_ = std::move(answer.cluster.members);
            list_->setRows(members_.size(), [this](std::size_t row) {
                const registry::Entry& entry = listing_->entries[members_[row]];
                return Row{.title = shown(entry.title()),
                           .trailing = stateTextOf(entry),
                           .trailingIcon = entry.outcome() ? iconOf(*entry.outcome()) : QIcon(),
                           .lead = entry.severity() ? wordFor(*entry.severity()) : QString(),
                           .leadColour = colourOf(entry.severity().value_or(Severity::Info)),
                           .detail = shown(join(entry.reasons(), " · "))};
            });
        });
}

QLayout* TermDialog::makeMarking() {
    mark_ = makeParagraph({}, TextRole::Strong);
    mark_->setObjectName("hostMark");
    reason_ = named(new QLineEdit, "markReason", tr("Reason for the mark"));
    reason_->setPlaceholderText(reason_->accessibleName());
    QHBoxLayout* row = makeRow(nullptr, 0, space::s);
    row->addWidget(reason_, 1);
    const auto add = [&](const QString& text, const QString& name, std::optional<registry::Trust> trust) {
        QPushButton* button = makeButton(text, name);
        connect(button, &QPushButton::clicked, this, [this, trust] { mark(trust); });
        row->addWidget(button);
    };
    add(tr("Known bad"), "markBad", registry::Trust::Bad);
    add(tr("Trusted"), "markTrusted", registry::Trust::Trusted);
    add(tr("No mark"), "unmark", std::nullopt);
    QVBoxLayout* column = makeColumn(nullptr, 0, space::xs);
    column->addWidget(mark_);
    column->addLayout(row);
    showMark();
    return column;
}

void TermDialog::showMark() {
    const registry::HostMark* known = session_.hostMarks().of(term_.value);
    mark_->setText(known ? breakable(shown(known->describe() + " (" + known->host + ", " + known->reviewer + ')'))
                         : tr("This host has no mark."));
}

void TermDialog::mark(std::optional<registry::Trust> trust) {
    try {
        session_.setHostMarks(registry::HostMarks::mark(runner_.libraryFolder(), term_.value, trust,
                                                        reason_->text().toStdString(), session_.reviewer()));
        showMark();
    } catch (const Error& error) {
        mark_->setText(shown(error.what()));
        reason_->setFocus();
    }
}

} // namespace assayer::views
