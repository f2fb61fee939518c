#include "views/capabilities/capability_card.h"

#include "core/audit/fate.h"
#include "core/flow/hosts.h"
#include "core/model/phrases.h"
#include "core/model/strings.h"
#include "core/report/publication.h"
#include "views/capabilities/capability_words.h"
#include "views/capabilities/correction_dialogs.h"
#include "views/capabilities/icon_heading.h"
#include "views/session/links.h"
#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolButton>

namespace assayer::views {
namespace {

constexpr std::size_t firstCapabilities = 7;
constexpr std::size_t firstClaims = 4;
constexpr std::size_t laterRows = 100;
constexpr std::size_t longestClaim = 280;

BadgeLabel* makeBadge(const QString& text, QColor Colours::* colour, const QString& iconName = {}) {
    auto* badge = new BadgeLabel;
    badge->setBadge([=] {
        return Badge{text, colours().*colour, iconName.isEmpty() ? QIcon() : icon(iconName, colours().*colour)};
    });
    return badge;
}

/// A frontmatter entry comes as its keys joined by dots, a colon and its value. Any other claim is the skill's own
/// sentence.
QString wordsOfDeclaration(const Claim& claim) {
    static const QRegularExpression entry(R"(^[\w.$@-]+: (.+)$)");
    QString text = shown(oneLine(claim.text, longestClaim));
    const auto match = entry.match(text);
    if (match.hasMatch() && claim.kind == CapabilityKind::Exec) {
        return CapabilityCard::tr("It needs the program %1").arg(match.captured(1));
    }
    if (match.hasMatch() && (claim.kind == CapabilityKind::Secret || claim.kind == CapabilityKind::Setting)) {
        return CapabilityCard::tr("It needs the variable %1").arg(match.captured(1));
    }
    return text;
}

} // namespace

CapabilityCard::CapabilityCard(Session& session, CapabilityKind kind, const std::vector<Capability>& capabilities,
                               const std::vector<Claim>& claims)
    : session_(session), kind_(kind) {
    named(this, "capability-" + toQString(nameOf(kind)), wordsFor(kind).action);
    setRole(this, FrameRole::Card);

    const auto isOfKind = [kind](const auto& entry) { return entry.kind == kind; };
    std::ranges::copy_if(capabilities, std::back_inserter(capabilities_), isOfKind);
    std::ranges::copy_if(session.state()->corrections, std::back_inserter(corrections_), isOfKind);
    std::ranges::copy_if(claims, std::back_inserter(claims_), isOfKind);
    std::ranges::stable_sort(capabilities_, {},
                             [](const Capability& one) { return std::tuple(one.unsure, one.declared, one.mentioned); });
    std::ranges::stable_sort(claims_, std::greater(),
                             [](const Claim& claim) { return std::pair(claim.contradicted, claim.denies); });

    QVBoxLayout* does = makeColumn(nullptr, 0, 2);
    does->addLayout(makeHeading());
    does->addSpacing(space::xs);
    addRows(*does, 0, firstCapabilities, capabilities_.size(),
            [this](std::size_t index) { return makeCapabilityRow(capabilities_[index]); });
    for (const audit::Correction& correction : corrections_) {
        does->addWidget(makeCorrectionRow(correction));
    }
    if (capabilities_.empty() && corrections_.empty()) {
        does->addWidget(makeParagraph(tr("Nothing of this kind was found."), TextRole::Muted));
    }

    QHBoxLayout* sides = makeRow(this, space::m, space::xl);
    const auto addSide = [sides](QLayout* rows, int share) {
        auto* side = new QWidget;
        side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QVBoxLayout* column = makeColumn(side);
        column->addLayout(rows);
        column->addStretch();
        sides->addWidget(side, share);
    };
    addSide(does, 3);
    // Quotations are themselves what the skill says.
    if (kind != CapabilityKind::Other) {
        addSide(makeClaims(), 2);
    }
}

QLayout* CapabilityCard::makeClaims() {
    QVBoxLayout* says = makeColumn(nullptr, 0, space::xs);
    addRows(*says, 0, firstClaims, claims_.size(), [this](std::size_t index) { return makeClaimRow(claims_[index]); });
    if (claims_.empty()) {
        const bool mentioned =
            std::ranges::any_of(capabilities_, [](const Capability& one) { return one.declared || one.mentioned; });
        says->addWidget(makeParagraph(mentioned ? tr("It mentions this, and makes no promise about it.")
                                                : tr("It says nothing about this."),
                                      TextRole::Muted));
    }
    return says;
}

bool CapabilityCard::isContradicted() const {
    return std::ranges::any_of(claims_, &Claim::contradicted);
}

QLayout* CapabilityCard::makeHeading() const {
    const CapabilityWords words = wordsFor(kind_);
    return makeIconHeading(words.icon, words.action,
                           isContradicted() ? makeBadge(tr("Against its own claim"), &Colours::danger, "warning")
                                            : nullptr);
}

void CapabilityCard::addRows(QBoxLayout& column, std::size_t from, std::size_t batch, std::size_t total,
                             const std::function<QWidget*(std::size_t)>& makeRowAt) {
    // A link that hides one row would take that row's room.
    const std::size_t end = from + batch + 1 >= total ? total : from + batch;
    for (std::size_t index = from; index < end; ++index) {
        column.addWidget(makeRowAt(index));
    }
    if (end < total) {
        QPushButton* more = makeButton(tr("Show %1 more").arg(total - end), "showMore", ButtonRole::Link);
        column.addWidget(more, 0, Qt::AlignLeft);
        connect(more, &QPushButton::clicked, this, [=, this, &column] {
            more->hide();
            more->deleteLater();
            addRows(column, end, laterRows, total, makeRowAt);
        });
    }
}

QWidget* CapabilityCard::makeCapabilityRow(const Capability& capability) {
    auto* widget = new QWidget;
    QHBoxLayout* row = makeRow(widget, 0, space::s);
    row->setContentsMargins(space::xl, 0, 0, report::isPhrase(capability.value) ? space::xs : 0);
    QVBoxLayout* lines = makeColumn(nullptr, 0, 0);
    if (kind_ == CapabilityKind::Host && flow::hostOf(capability.value) == capability.value) {
        lines->addWidget(makeHostLink(session_, capability.value));
    } else if (report::isPhrase(capability.value)) {
        lines->addWidget(makeParagraph(breakable(shown(oneLine(translatedValue(capability.value), longestClaim)))));
    } else {
        auto* value = new ElidedLabel(TextRole::Code, Qt::ElideMiddle);
        value->setText(shown(translatedValue(capability.value)));
        lines->addWidget(value);
    }
    if (const std::string fate = audit::fateOf(session_.state()->scan(), capability); !fate.empty()) {
        lines->addWidget(named(makeParagraph(shown(fate), TextRole::Small), "fate", shown(fate)));
        lines->addSpacing(space::s);
    }
    row->addLayout(lines, 1);
    const auto& changes = session_.state()->changes;
    if (changes && std::ranges::any_of(changes->gained, [&](const Capability& gained) {
            return gained.kind == kind_ && gained.value == capability.value;
        })) {
        row->addWidget(makeBadge(tr("New"), &Colours::violet));
    }
    if (kind_ != CapabilityKind::Other || capability.unsure) {
        row->addWidget(capability.unsure      ? makeBadge(tr("Perhaps"), &Colours::muted)
                       : capability.declared  ? makeBadge(tr("Declared"), &Colours::muted)
                       : capability.mentioned ? makeBadge(tr("Mentioned"), &Colours::muted)
                                              : makeBadge(tr("Not declared"), &Colours::warning));
    }
    auto* evidence = new QWidget;
    evidence->setFixedWidth((23 * fontMetrics().averageCharWidth()) + (2 * space::xl));
    QHBoxLayout* links = makeRow(evidence, 0, space::s);
    if (!capability.evidence.empty()) {
        links->addWidget(makePlaceLink(session_, capability.evidence.front(), "evidence"));
    }
    if (capability.evidence.size() > 1) {
        links->addWidget(makeMorePlaces(capability.evidence));
    }
    links->addStretch();
    row->addWidget(evidence);

    QToolButton* strike = makeToolButton("close", tr("Strike this capability…"), "strikeCapability");
    strike->setEnabled(
        std::ranges::none_of(corrections_, [&](const audit::Correction& one) { return one.isAbout(capability); }));
    connect(strike, &QToolButton::clicked, this,
            [this, capability] { askToStrikeCapability(session_, capability, window()); });
    row->addWidget(strike);
    return widget;
}

QWidget* CapabilityCard::makeCorrectionRow(const audit::Correction& correction) {
    const QString sentence = correction.struck ? tr("%1 struck %2: %3") : tr("%1 added %2: %3");
    QPushButton* withdraw = makeButton(tr("Withdraw"), "withdrawCorrection", ButtonRole::Link);
    connect(withdraw, &QPushButton::clicked, this, [this, correction] {
        session_.change([&](audit::Audit& audit) { audit.withdrawCorrection(correction); });
    });
    QFrame* box = makeFrame(FrameRole::Box);
    QHBoxLayout* row = makeRow(box, space::s, space::s);
    row->addWidget(makeParagraph(breakable(sentence.arg(shown(correction.reviewer),
                                                        shown(oneLine(translatedValue(correction.value), 120)),
                                                        shown(oneLine(correction.reason, longestClaim)))),
                                 TextRole::Muted),
                   1);
    row->addWidget(withdraw);
    return box;
}

QWidget* CapabilityCard::makeDeclarationRow(const Claim& claim) {
    auto* text = new ElidedLabel(TextRole::Body, Qt::ElideMiddle);
    text->setText(wordsOfDeclaration(claim));
    auto* widget = new QWidget;
    QHBoxLayout* row = makeRow(widget, 0, space::s);
    row->addWidget(makeLabel(tr("Declares"), TextRole::Section));
    row->addWidget(text, 1);
    row->addWidget(makePlaceLink(session_, claim.location, "evidence"));
    return widget;
}

QWidget* CapabilityCard::makeClaimRow(const Claim& claim) {
    if (!claim.denies && !claim.contradicted) {
        return makeDeclarationRow(claim);
    }
    QFrame* box = makeFrame(claim.contradicted ? FrameRole::Warning : FrameRole::Box);
    QVBoxLayout* column = makeColumn(box, space::s, space::xs);
    column->addWidget(makeParagraph(shown(oneLine(claim.text, longestClaim))));
    QHBoxLayout* row = makeRow(nullptr, 0, space::m);
    row->addWidget(makeLabel(claim.contradicted ? tr("Contradicted") : tr("Promises"), TextRole::Section));
    row->addWidget(makePlaceLink(session_, claim.location, "evidence"));
    row->addStretch();
    const std::vector<Finding>& findings = session_.state()->scan().findings;
    const auto finding = std::ranges::find_if(
        findings, [&](const Finding& candidate) { return std::ranges::count(candidate.related, claim.location) > 0; });
    if (claim.contradicted && finding != findings.end()) {
        QPushButton* open = makeButton(tr("Open the finding"), "openContradiction", ButtonRole::Link);
        connect(open, &QPushButton::clicked, this, [this, id = finding->id] { session_.revealFinding(id); });
        row->addWidget(open);
    }
    column->addLayout(row);
    return box;
}

QPushButton* CapabilityCard::makeMorePlaces(const std::vector<Location>& places) {
    QPushButton* button = makeButton(QStringLiteral("+%1").arg(places.size() - 1), "moreEvidence", ButtonRole::Link);
    button->setAccessibleName(tr("All %1 places").arg(places.size()));
    button->setToolTip(button->accessibleName());
    connect(button, &QPushButton::clicked, this, [this, button, places] {
        auto* menu = new QMenu(button);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const Location& place : places) {
            menu->addAction(plainCaption(placeOf(place)), this, [this, place] { session_.reveal(place); });
        }
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

} // namespace assayer::views
