#include "views/queue/queue_preview.h"

#include "core/model/strings.h"
#include "views/queue/entry_words.h"
#include "views/queue/queue_runner.h"
#include "views/session/links.h"
#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QPushButton>

namespace assayer::views {
namespace {

constexpr std::size_t mostConcernsShown = 4;
constexpr std::size_t mostTermsShown = 8;

QString dayText(std::int64_t time) {
    return QDateTime::fromMSecsSinceEpoch(time).date().toString(Qt::ISODate);
}

std::vector<std::string> valuesOf(const registry::Record& record, registry::Facet facet) {
    std::vector<std::string> values;
    for (const registry::Term& term : record.terms) {
        if (term.facet == facet) {
            values.push_back(term.value);
        }
    }
    return values;
}

} // namespace

QueuePreview::QueuePreview(Session& session, QueueRunner& runner) : session_(session), runner_(runner) {
    named(this, "queuePreview", tr("Preview"));
    setRole(this, FrameRole::Surface);
    QVBoxLayout* outer = makeColumn(this, space::m);
    outer->addLayout(column_ = makeColumn(nullptr, 0, space::xs));
    outer->addStretch();
}

void QueuePreview::begin(const QString& heading) {
    reading_.cancel();
    clearLayout(column_);
    column_->addWidget(makeParagraph(breakable(heading), TextRole::Heading));
}

void QueuePreview::addSection(const QString& title) {
    column_->addSpacing(space::s);
    column_->addWidget(makeLabel(title, TextRole::Section));
}

void QueuePreview::addOpenButton(const QString& text) {
    QPushButton* open = makeButton(text, "openSelection");
    connect(open, &QPushButton::clicked, this, &QueuePreview::openWanted);
    column_->addSpacing(space::xs);
    column_->addWidget(open, 0, Qt::AlignLeft);
}

void QueuePreview::addTermLink(const QString& text, const registry::Term& term) {
    column_->addWidget(makeTermLink(session_, text, toQString(registry::textOf(term))), 0, Qt::AlignLeft);
}

void QueuePreview::showNothing() {
    begin(tr("Nothing is selected"));
    column_->addWidget(makeParagraph(tr("Search by a word, or by host:, url:, package:, secret:, rule:, publisher:, "
                                        "family: or state: with a value."),
                                     TextRole::Muted));
}

void QueuePreview::showBundle(const std::shared_ptr<const registry::Listing>& listing, const registry::Entry& entry) {
    begin(captionOf(entry));
    if (!entry.origin.publisher.empty()) {
        addTermLink(shown(entry.origin.publisher), {registry::Facet::Publisher, entry.origin.publisher});
    }
    QStringList facts{shown(listing->placeOf(entry))};
    if (entry.origin.published > 0) {
        facts << (entry.origin.updated == entry.origin.published
                      ? tr("Published %1").arg(dayText(entry.origin.published))
                      : tr("Published %1, updated %2")
                            .arg(dayText(entry.origin.published), dayText(entry.origin.updated)));
    }
    column_->addWidget(makeParagraph(breakable(facts.join('\n')), TextRole::Small));
    addStanding(entry);
    if (entry.family) {
        const registry::Family& family = listing->families[*entry.family];
        addSection(tr("In a family of %L1").arg(family.members.size()));
        addTermLink(shown(registry::labelOf(family)), {registry::Facet::Family, family.key});
    }
    reading_ = runner_.ask(
        this, [id = entry.id](const IndexDesk& desk) { return desk.index().record(id); },
        [this](const std::optional<registry::Record>& record) {
            if (record) {
                addRecord(*record);
            }
        });
}

void QueuePreview::addStanding(const registry::Entry& entry) {
    addSection(stateTextOf(entry));
    for (const std::string& reason : entry.reasons()) {
        column_->addWidget(makeParagraph(breakable(shown(reason))));
    }
    QStringList facts;
    if (!entry.sha256.empty()) {
        facts << (entry.suggested == Outcome::Pass ? tr("No serious finding")
                                                   : tr("Suggested: %1").arg(wordFor(entry.suggested)));
    }
    if (entry.audit && !entry.audit->reviewers.empty()) {
        facts << tr("Groups decided: %1 of %2").arg(entry.audit->decided).arg(entry.audit->groups)
              << shown(entry.audit->reviewers);
    }
    column_->addWidget(makeParagraph(facts.join(" · "), TextRole::Small));
}

void QueuePreview::addRecord(const registry::Record& record) {
    using registry::Facet;
    if (!record.description.empty()) {
        addSection(tr("What it says it is"));
        column_->addWidget(makeParagraph(breakable(shown(record.description)), TextRole::Muted));
    }
    for (std::size_t index = 0; index < std::min(record.concerns.size(), mostConcernsShown); ++index) {
        const registry::Concern& concern = record.concerns[index];
        if (index == 0) {
            addSection(tr("What the scan found"));
        }
        auto* severity = new BadgeLabel;
        severity->setValue(concern.severity);
        QHBoxLayout* row = makeRow(nullptr, 0, space::s);
        row->addWidget(severity, 0, Qt::AlignTop);
        row->addWidget(makeParagraph(shownText(concern.title)), 1);
        column_->addLayout(row);
        column_->addWidget(makeParagraph(breakable(placeOf(concern.location) + " · " + shownMessage(concern.message)),
                                         TextRole::Small));
    }
    for (const Facet facet : {Facet::Host, Facet::Package, Facet::Secret}) {
        std::vector<std::string> values = valuesOf(record, facet);
        std::ranges::stable_partition(values, [&](const std::string& value) {
            return session_.hostMarks().of(value) != nullptr ||
                   std::ranges::any_of(record.concerns,
                                       [&](const auto& one) { return one.address.starts_with(value); });
        });
        for (std::size_t index = 0; index < std::min(values.size(), mostTermsShown); ++index) {
            if (index == 0) {
                addSection(QStringLiteral("%1 (%L2)").arg(wordFor(facet)).arg(values.size()));
            }
            if (facet == Facet::Host) {
                column_->addWidget(makeHostLink(session_, values[index]));
            } else {
                addTermLink(shown(values[index]), {facet, values[index]});
            }
        }
    }
}

void QueuePreview::showBundles(const registry::Listing& listing, const registry::Cluster& cluster,
                               const QString& action) {
    constexpr std::size_t mostTitles = 14;
    begin(shown(cluster.label));
    column_->addWidget(makeParagraph(toQString(registry::outcomesOf(cluster)), TextRole::Muted));
    if (cluster.term.facet == registry::Facet::Host && !cluster.term.value.empty()) {
        column_->addWidget(makeHostLink(session_, cluster.term.value));
    }
    addOpenButton(action);
    addSection(tr("Bundles: %L1").arg(cluster.members.size()));
    for (const std::size_t position : std::span(cluster.members).first(std::min(cluster.members.size(), mostTitles))) {
        auto* title = new ElidedLabel(TextRole::Body, Qt::ElideMiddle);
        title->setText(shown(listing.entries[position].title()));
        column_->addWidget(title);
    }
    if (cluster.members.size() > mostTitles) {
        column_->addWidget(makeLabel(QStringLiteral("…"), TextRole::Muted));
    }
}

} // namespace assayer::views
