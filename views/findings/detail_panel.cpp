#include "views/findings/detail_panel.h"

#include "core/audit/behaviour_change.h"
#include "core/model/phrases.h"
#include "core/model/strings.h"
#include "core/model/version.h"
#include "views/findings/decision_panel.h"
#include "views/findings/finding_dialogs.h"
#include "views/findings/findings_model.h"
#include "views/findings/route_table.h"
#include "views/notes/note_widgets.h"
#include "views/session/session.h"
#include "views/theme/rows.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QStackedWidget>
#include <QToolButton>

#include <ranges>

namespace assayer::views {
namespace {

constexpr std::size_t mostLinks = 12;
constexpr int mostSteps = 8;
constexpr int matchesInView = 5;

void addHeading(QVBoxLayout& layout, const QString& heading) {
    layout.addSpacing(space::s);
    layout.addWidget(makeLabel(heading, TextRole::Section));
}

void addText(QVBoxLayout& layout, const QString& heading, std::string_view text, TextRole role = TextRole::Body) {
    if (!trimmed(text).empty()) {
        addHeading(layout, heading);
        layout.addWidget(makeParagraph(breakable(shown(trimmed(text))), role));
    }
}

/// Returns the box's layout.
QVBoxLayout* addDecision(QVBoxLayout& layout, FrameRole role, const QString& caption, const Decision& decision) {
    QFrame* box = makeFrame(role);
    QVBoxLayout* column = makeColumn(box, space::s, space::xs);
    auto* badge = new BadgeLabel;
    badge->setValue(decision.state);
    QHBoxLayout* row = makeRow(nullptr, 0, space::s);
    row->addWidget(badge, 0, Qt::AlignTop);
    row->addWidget(makeParagraph(caption, TextRole::Small), 1);
    column->addLayout(row);
    if (!decision.reason.empty()) {
        column->addWidget(makeParagraph(breakable(shown(decision.reason))));
    }
    layout.addWidget(box);
    return column;
}

QString originOf(const audit::Item& item) {
    const Finding& finding = item.finding;
    QStringList parts{shownText(finding.category)};
    if (finding.engine != ownEngine) {
        parts << wordFor(Facet::Engine, finding.engine);
    }
    if (item.change) {
        parts << wordFor(*item.change);
    }
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace

DetailPanel::DetailPanel(Session& session, QWidget* otherwise)
    : session_(session), stack_(new QStackedWidget), head_(makeColumn(nullptr, 0, space::xs)),
      matchesHeading_(makeLabel({}, TextRole::Section)), routes_(new RouteTable),
      matches_(named(new RowList(2), "matchedLines", tr("Matched lines"))),
      explanation_(makeColumn(nullptr, 0, space::xs)), sections_(makeColumn(nullptr, 0, space::s)),
      notes_(new NoteList(session, false)), composer_(new NoteComposer(session, "findingNote")),
      history_(makeColumn(nullptr, 0, space::xs)), decisions_(new DecisionPanel(session)) {
    setObjectName("detailPanel");
    matchesHeading_->setContentsMargins(0, space::s, 0, 0);
    matchesHeading_->setIndent(0);
    composer_->setPlaceholder(tr("Add a note (N)"));
    QFrame* content = makeFrame(FrameRole::Surface);
    QVBoxLayout* column = makeColumn(content, space::m, space::xs);
    column->addLayout(head_);
    column->addWidget(matchesHeading_);
    column->addWidget(routes_);
    column->addWidget(matches_);
    column->addLayout(explanation_);
    column->addLayout(sections_);
    addHeading(*column, tr("Notes"));
    column->addWidget(notes_);
    column->addWidget(composer_);
    column->addLayout(history_);
    column->addStretch(1);
    scroller_ = makeScrollArea(content, tr("Details of the finding"));
    scroller_->setObjectName("findingDetails");
    setFocusProxy(scroller_);

    auto* filled = new QWidget;
    QVBoxLayout* outer = makeColumn(filled);
    outer->addWidget(scroller_, 1);
    outer->addWidget(decisions_);
    stack_->addWidget(otherwise);
    stack_->addWidget(filled);
    makeColumn(this)->addWidget(stack_);

    // Each choice of a row goes on to its next line.
    connect(routes_, &RouteTable::routeChosen, this, [this](const std::vector<std::string>& ids) {
        const auto current = std::ranges::find(ids, shown_->finding.id);
        session_.selectFindings(matched_,
                                current == ids.end() || current + 1 == ids.end() ? ids.front() : *(current + 1));
    });
    connect(matches_, &RowList::picked, this,
            [this](std::size_t row) { session_.selectFindings(matched_, matched_[row]); });
    connect(scroller_->verticalScrollBar(), &QScrollBar::rangeChanged, this, [this] {
        if (composer_->hasFocus()) {
            scroller_->ensureVisible(0, composer_->geometry().bottom(), 0, space::m);
        }
    });
    auto* refresher = new Refresher(this, [this] { refresh(); });
    connect(&session, &Session::switched, this, [this] { shown_.reset(); });
    connect(&session, &Session::currentChanged, refresher, &Refresher::request);
    connect(&session, &Session::changed, refresher, &Refresher::request);
}

void DetailPanel::addLead(QWidget* section) {
    static_cast<QVBoxLayout*>(scroller_->widget()->layout())->insertWidget(0, section);
}

void DetailPanel::addSection(QWidget* section) {
    sections_->addWidget(section);
}

void DetailPanel::writeNote() {
    scroller_->ensureWidgetVisible(composer_);
    composer_->setFocus();
}

void DetailPanel::refresh() {
    const auto state = session_.state();
    const audit::Item* item = session_.currentItem();
    stack_->setCurrentIndex(item ? 1 : 0);
    if (!item) {
        return;
    }
    if (!shown_ || shown_->finding.group != item->finding.group) {
        scroller_->verticalScrollBar()->setValue(0);
    }
    if (shown_ != *item) {
        shown_ = *item;
        fillHead(*item);
        fillExplanation(*item);
    }
    fillMatches();
    std::vector<audit::Note> notes;
    std::ranges::copy_if(state->notes, std::back_inserter(notes),
                         [item](const audit::Note& note) { return note.target.finding == item->finding.id; });
    notes_->setNotes(notes);
    fillHistory(item->finding.id);
    composer_->setTarget({.finding = item->finding.id});
}

QWidget* DetailPanel::linkTo(const Location& location) {
    QPushButton* link = makeLink(placeOf(location), "locationLink", Qt::ElideLeft);
    connect(link, &QPushButton::clicked, this, [this, location] { session_.goTo(location); });
    return link;
}

void DetailPanel::fillHead(const audit::Item& item) {
    clearLayout(head_);
    const Finding& finding = item.finding;
    auto* severity = new BadgeLabel;
    severity->setValue(finding.severity);
    auto* origin = new ElidedLabel(TextRole::Small);
    origin->setText(originOf(item));
    const bool manual = finding.engine == audit::manualEngine;
    QToolButton* edit =
        makeToolButton("edit", manual ? tr("Edit this finding") : tr("Change the severity (V)"), "editFindingButton");
    connect(edit, &QToolButton::clicked, this,
            [this, manual] { manual ? askToEditFinding(session_, {}, window()) : askForSeverity(session_, window()); });
    QHBoxLayout* row = makeRow(nullptr, 0, space::s);
    row->addWidget(severity);
    row->addWidget(origin, 1);
    row->addWidget(edit);
    head_->addLayout(row);
    head_->addWidget(makeParagraph(breakable(shownText(finding.title)), TextRole::Heading));
    head_->addWidget(finding.location ? linkTo(*finding.location)
                                      : makeParagraph(tr("It could not be placed in a file."), TextRole::Muted));
    fillStanding(item);

    addText(*head_, manual ? tr("What is wrong") : tr("Why it fired"), translated(finding).message);
    addText(*head_, tr("Why this severity"), translatedMessage(finding.context));
    if (!finding.related.empty()) {
        addHeading(*head_, tr("Also see"));
        for (const Location& location : finding.related | std::views::take(mostLinks)) {
            head_->addWidget(linkTo(location));
            if (const QString line = excerptOf(session_.state()->bundle(), location); !line.isEmpty()) {
                head_->addWidget(makeParagraph(breakable(line), TextRole::Small));
            }
        }
    }
    if (finding.related.size() > mostLinks) {
        head_->addWidget(makeParagraph(
            tr("More places, listed in the export: %1").arg(finding.related.size() - mostLinks), TextRole::Small));
    }
}

void DetailPanel::fillStanding(const audit::Item& item) {
    if (item.earlier && !item.decided()) {
        addDecision(*head_, FrameRole::Warning,
                    tr("Reopened. %1 decided this before it changed.").arg(shown(item.earlier->reviewer)),
                    *item.earlier);
    }
    for (const auto& [words, texts] : audit::behaviourChangesOf(*session_.state(), item)) {
        head_->addSpacing(space::xs);
        head_->addWidget(makeParagraph(toQString(words), TextRole::Section));
        for (const std::string& text : texts) {
            head_->addWidget(makeParagraph(breakable(shown(text)), TextRole::Code));
        }
    }
    for (const Decision& decision : item.decisions) {
        addDecision(*head_, item.disputed() ? FrameRole::Warning : FrameRole::Box,
                    (item.settled ? tr("settled by %1") : tr("by %1")).arg(shown(decision.reviewer)), decision);
    }
    if (item.suggestion && !item.decided()) {
        QPushButton* accept = makeButton(tr("Accept the suggestion (A)"), "acceptSuggestionButton", ButtonRole::Link);
        connect(accept, &QPushButton::clicked, decisions_, &DecisionPanel::acceptSuggestions);
        addDecision(*head_, FrameRole::Box, tr("is what Assayer suggests"),
                    {item.suggestion->state, translatedMessage(item.suggestion->reason)})
            ->addWidget(accept);
    }
    if (const auto& change = item.severityChange) {
        head_->addWidget(
            makeParagraph(tr("%1 changed the severity from %2: %3")
                              .arg(shown(change->reviewer), wordFor(change->original), shown(change->reason)),
                          TextRole::Muted));
    }
}

void DetailPanel::fillExplanation(const audit::Item& item) {
    clearLayout(explanation_);
    const Finding& finding = item.finding;
    const rules::Rule* rule = finding.engine == ownEngine ? session_.catalogue().find(finding.rule) : nullptr;
    if (rule) {
        addText(*explanation_, tr("What to check"), translated(rule->check));
        addText(*explanation_, tr("The usual false alarm"), translated(rule->falseAlarm));
    }
    addText(*explanation_, tr("The engine's excerpt"), finding.excerpt, TextRole::Code);
    addText(*explanation_, tr("Analysis"),
            rule && finding.analysis.empty() ? translated(rule->explanation) : finding.analysis);
    addText(*explanation_, tr("Attack path"), finding.attackPath);
    if (!item.dismissed()) {
        addText(*explanation_, tr("The fix"),
                rule && finding.remediation.empty() ? translated(rule->fix) : finding.remediation);
    }
    if (finding.engine != audit::manualEngine && !finding.rule.empty()) {
        const QString name = shown(finding.rule);
        explanation_->addSpacing(space::xs);
        explanation_->addWidget(makeParagraph(
            finding.confidence ? tr("Rule %2, confidence %1%").arg(std::lround(*finding.confidence * 100)).arg(name)
                               : tr("Rule %1").arg(name),
            TextRole::Small));
    }
}

void DetailPanel::fillMatches() {
    std::vector<std::string> selected = idsOf(session_.selection());
    if (selected != matched_) {
        matched_ = std::move(selected);
        hasRoutes_ = routes_->setFindings(*session_.state(), session_.selection());
        matches_->setRows(matched_.size(), [this](std::size_t row) {
            const audit::Item* item = session_.isOpen() ? session_.state()->find(matched_[row]) : nullptr;
            return item ? rowOfFinding(*session_.state(), *item) : Row();
        });
    }
    matches_->fitRows(matchesInView);
    matches_->setCurrentRow(static_cast<int>(std::ranges::find(matched_, shown_->finding.id) - matched_.begin()));
    matches_->viewport()->update();
    matchesHeading_->setText(tr("Matched lines (%1)").arg(matched_.size()));
    matchesHeading_->setVisible(matched_.size() > 1);
    matches_->setVisible(matched_.size() > 1 && !hasRoutes_);
    routes_->setVisible(hasRoutes_);
}

void DetailPanel::fillHistory(const std::string& findingId) {
    clearLayout(history_);
    int count = 0;
    for (const audit::Step& step : session_.state()->history | std::views::reverse) {
        if (std::ranges::find(step.findings, findingId) == step.findings.end()) {
            continue;
        }
        if (count++ == 0) {
            addHeading(*history_, tr("History"));
        }
        history_->addWidget(makeParagraph(
            tr("%1, %2: %3").arg(shown(step.stamp.reviewer), dateTimeText(step.stamp.time), shown(step.summary)),
            TextRole::Small));
        if (count == mostSteps) {
            break;
        }
    }
}

} // namespace assayer::views
