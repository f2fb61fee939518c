#include "views/capabilities/capabilities_page.h"

#include "core/model/strings.h"
#include "core/report/risks.h"
#include "views/capabilities/capability_card.h"
#include "views/capabilities/capability_words.h"
#include "views/capabilities/correction_dialogs.h"
#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace assayer::views {
namespace {

constexpr std::size_t longestDescription = 420;

std::vector<Claim> standingClaimsOf(const audit::State& state) {
    std::map<Location, bool> stillDisputed;
    for (const audit::Item& item : state.items) {
        for (const Location& place : item.finding.related) {
            stillDisputed[place] |= !item.dismissed();
        }
    }
    std::vector<Claim> claims = state.scan().claims;
    for (Claim& claim : claims) {
        const auto found = stillDisputed.find(claim.location);
        claim.contradicted = claim.contradicted && (found == stillDisputed.end() || found->second);
    }
    return claims;
}

QWidget* sideBySide(const QString& leftTitle, QWidget* left, const QString& rightTitle, QWidget* right) {
    auto* both = new QWidget;
    QHBoxLayout* row = makeRow(both, 0, space::xl);
    row->setContentsMargins(0, 0, 0, space::xs);
    for (const auto& [title, content, share] : {std::tuple(leftTitle, left, 3), std::tuple(rightTitle, right, 2)}) {
        auto* side = new QWidget;
        side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QVBoxLayout* column = makeColumn(side, 0, space::s);
        column->addWidget(makeLabel(title, TextRole::Heading));
        column->addWidget(content);
        column->addStretch();
        row->addWidget(side, share);
    }
    return both;
}

} // namespace

CapabilitiesPage::CapabilitiesPage(Session& session, QWidget* parent) : QWidget(parent), session_(session) {
    named(this, "capabilitiesPage", tr("Capabilities"));
    auto* content = new QWidget;

    column_ = makeColumn(content, space::l, space::s);
    scroll_ = makeScrollPage(content, accessibleName());
    makeColumn(this)->addWidget(scroll_);
    connect(&session, &Session::changed, new Refresher(this, [this] { refresh(); }), &Refresher::request);
}

void CapabilitiesPage::refresh() {
    const auto state = session_.state();
    if (!state) {
        return;
    }
    std::vector<Capability> capabilities = report::correctedCapabilities(*state, session_.catalogue());
    std::vector<Claim> claims = standingClaimsOf(*state);
    if (scan_ != state->newest().scan || capabilities != capabilities_ || claims != claims_ ||
        corrections_ != state->corrections) {
        scan_ = state->newest().scan;
        capabilities_ = std::move(capabilities);
        claims_ = std::move(claims);
        corrections_ = state->corrections;
        rebuild();
    }
}

void CapabilitiesPage::rebuild() {
    clearLayout(column_);
    std::vector<CapabilityCard*> cards;
    cards.reserve(capabilityOrder.size());
    for (const CapabilityKind kind : capabilityOrder) {
        cards.push_back(new CapabilityCard(session_, kind, capabilities_, claims_));
    }
    const std::string description = oneLine(session_.state()->scan().bundle.description, longestDescription);
    column_->addWidget(sideBySide(
        tr("What it can do"), makeIndex(cards), tr("What it says"),
        makeParagraph(description.empty() ? tr("It has no description.") : shown(description), TextRole::Muted)));
    addCoverageWarning();

    const bool none = std::ranges::all_of(cards, &CapabilityCard::isEmpty);
    std::ranges::stable_sort(cards, std::greater(), [](const CapabilityCard* card) {
        return std::pair(card->isContradicted(), card->count() > 0);
    });
    for (CapabilityCard* card : cards) {
        if (card->isEmpty()) {
            delete card;
        } else {
            column_->addWidget(card);
        }
    }
    if (none) {
        column_->addWidget(
            new EmptyState("capabilities", tr("No capabilities found"),
                           tr("The bundle shows no host, secret, command or other power. Its prose still "
                              "steers the agent, so read it under Review.")),
            1);
    } else {
        column_->addStretch(1);
    }
}

QWidget* CapabilitiesPage::makeIndex(const std::vector<CapabilityCard*>& cards) {
    constexpr int columns = 4;
    auto* index = new QWidget;
    auto* grid = new QGridLayout(index);
    grid->setContentsMargins({});
    grid->setSpacing(space::xs);
    for (int cell = 0; const CapabilityKind kind : capabilityOrder) {
        const CapabilityCard* card = cards[cell];
        const CapabilityWords words = wordsFor(kind);
        QWidget* entry = nullptr;
        if (card->count() > 0 || card->isContradicted()) {
            QPushButton* button = makeButton(' ' + tr("%1: %2").arg(words.noun).arg(card->count()), {});
            button->setIcon(card->isContradicted() ? icon("warning", &Colours::danger)
                                                   : icon(words.icon, &Colours::accent));
            connect(button, &QPushButton::clicked, card,
                    [this, card] { scroll_->verticalScrollBar()->setValue(card->y() - space::s); });
            entry = button;
        } else {
            entry = makeFrame(FrameRole::Box);
            makeRow(entry, space::xs)
                ->addWidget(makeLabel(tr("%1: none found").arg(words.noun), TextRole::Muted), 0, Qt::AlignCenter);
        }
        entry->setObjectName("capabilityIndex-" + toQString(nameOf(kind)));
        grid->addWidget(entry, cell / columns, cell % columns);
        grid->setColumnStretch(cell++ % columns, 1);
    }
    QPushButton* add = makeButton(tr("Add one that the scan missed…"), "addCapabilityButton", ButtonRole::Link);
    connect(add, &QPushButton::clicked, this, [this] { askToAddCapability(session_, window()); });
    grid->addWidget(add, grid->rowCount(), 0, 1, columns, Qt::AlignLeft);
    return index;
}

void CapabilitiesPage::addCoverageWarning() {
    const auto gaps = std::ranges::count_if(session_.state()->scan().files, &FileReport::hasGap);
    if (gaps > 0) {
        QFrame* box = makeFrame(FrameRole::Warning);
        makeColumn(box, space::s)
            ->addWidget(makeParagraph(
                tr("Files not analysed in full: %1. The skill may do more than this page shows.").arg(gaps)));
        column_->addWidget(box);
    }
}

} // namespace assayer::views
