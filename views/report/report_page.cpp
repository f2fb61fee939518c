#include "views/report/report_page.h"

#include "core/model/translation.h"
#include "core/report/report.h"
#include "views/report/checklist_view.h"
#include "views/report/language_box.h"
#include "views/report/paragraph_editor.h"
#include "views/report/proof_dialogs.h"
#include "views/session/autosave.h"
#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>
#include <QTextBrowser>

#include <algorithm>

namespace assayer::views {
namespace {

constexpr std::chrono::milliseconds previewDelay(120);
constexpr std::array outcomes{Outcome::Pass, Outcome::Review, Outcome::Malicious};

/// A card with a heading, and a widget at its right if there is one. Add to its layout.
QFrame* makeCard(const QString& heading, QWidget* corner = nullptr) {
    QFrame* card = makeFrame(FrameRole::Card);
    QHBoxLayout* row = makeRow(nullptr, 0, space::s);
    makeColumn(card, space::l, space::m)->addLayout(row);
    row->addWidget(makeLabel(heading, TextRole::Heading), 1);
    if (corner) {
        row->addWidget(corner);
    }
    return card;
}

report::Draft draftIn(const std::string& language, const audit::State& state, const rules::Catalogue& catalogue) {
    return inLanguage(language, [&] { return report::draftOverview(state, catalogue); });
}

QString signatureText(const audit::Signature& signature) {
    const QString name = shown(signature.stamp.reviewer);
    QStringList sentences{signature.key.empty()
                              ? ReportPage::tr("%1 signed %2, with a name only.").arg(name, wordFor(signature.outcome))
                              : ReportPage::tr("%1 signed %2 with the key %3.")
                                    .arg(name, wordFor(signature.outcome), shown(signature.key))};
    if (signature.outdated) {
        sentences << ReportPage::tr("The audit has changed since, so that signature no longer covers it.");
    }
    return paragraphOf(sentences);
}

QString previewStyle() {
    QString style =
        QString("h1 { font-size: x-large; margin: 0 0 12px; } h2 { font-size: large; margin: 20px 0 6px; }"
                "h3 { font-size: medium; margin: 12px 0 0; } p { margin: 6px 0; line-height: 115%; }"
                ".muted, .label, .version, .pending { color: %1; } .label { font-size: small; font-weight: 600; }"
                ".version { font-size: medium; font-weight: 400; } .box { background: %2; }"
                ".outcome { font-size: large; font-weight: 600; } code { font-family: '%3'; font-size: small; }")
            .arg(colours().muted.name(), colours().raised.name(), codeFont().family());
    const auto addColours = [&]<typename Enum>(Enum) {
        for (const std::string_view name : namesOf(Enum{})) {
            style += QString(".%1 { color: %2; font-weight: 600; }")
                         .arg(toQString(name), colourOf(*fromName<Enum>(name)).name());
        }
    };
    addColours(Severity{});
    addColours(Outcome{});
    addColours(DecisionState{});
    return style;
}

} // namespace

ReportPage::ReportPage(Session& session)
    : session_(session),
      autosave_(new Autosave(
          this, [this] { return session_.change([&](audit::Audit& audit) { audit.setOverview(typedOverview()); }); })),
      refresher_(new Refresher(this, [this] { refresh(); })), checklist_(new ChecklistView(session)),
      language_(new PageLanguageBox) {
    setObjectName("reportPage");
    checklist_->setObjectName("reportChecklist");
    QFrame* checklistCard = makeCard(tr("Before you publish"));
    checklistCard->layout()->addWidget(checklist_);

    auto* cards = new QWidget;
    QVBoxLayout* column = makeColumn(cards, space::l, space::m);
    column->addWidget(makeOverviewCard());
    column->addWidget(makeOutcomeCard());
    column->addWidget(checklistCard);
    column->addStretch();

    auto* splitter = new QSplitter;
    splitter->setObjectName("reportPanes");
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(makeScrollArea(cards, tr("Overview")));
    splitter->addWidget(makePreviewPane());
    splitter->setSizes({680, 600});
    makeRow(this)->addWidget(splitter);
    // The page opens on the preview, where a key such as the queue's `]` cannot be taken for typing.
    setFocusProxy(preview_);

    previewTimer_.setSingleShot(true);
    previewTimer_.setInterval(previewDelay);
    connect(&previewTimer_, &QTimer::timeout, this, &ReportPage::showPreview);
    connect(&session, &Session::aboutToClose, autosave_, &Autosave::flush);
    connect(&session, &Session::switched, this, [this] {
        autosave_->discard();
        drafting_.cancel();
        previewing_.cancel();
        summary_->forget();
        guidance_->forget();
        preview_->clear();
        checklist_->setChecks({});
    });
    connect(&session, &Session::changed, refresher_, &Refresher::request);
    connect(language_, &QComboBox::currentIndexChanged, refresher_, &Refresher::request);
    onThemeChange(this, [this] { refresher_->request(); });
}

QWidget* ReportPage::makeOverviewCard() {
    draftButton_ = makeButton({}, "draftOverview");
    draftButton_->setToolTip(tr("Words the overview from the findings and the capabilities. What you wrote stays."));
    connect(draftButton_, &QPushButton::clicked, this, &ReportPage::draft);
    summary_ = new ParagraphEditor(session_, "summary", tr("What the skill is, and the main thing to beware of"),
                                   tr("Write it yourself, or start from a draft. Markdown works here."));
    guidance_ = new ParagraphEditor(session_, "guidance", tr("What to do before installing"),
                                    tr("The precautions that someone who installs it should take."));
    importButton_ =
        makeButton(tr("Start from the imported report's overview"), "useImportedOverview", ButtonRole::Link);
    connect(importButton_, &QPushButton::clicked, this, [this] {
        autosave_->flush();
        session_.change([](audit::Audit& audit) {
            audit.setOverview(report::importedOverview(*audit.state()).value_or(audit.state()->overview));
        });
    });
    QFrame* card = makeCard(tr("Overview"), draftButton_);
    card->layout()->addWidget(importButton_);
    card->layout()->setAlignment(importButton_, Qt::AlignLeft);
    for (ParagraphEditor* editor : {summary_, guidance_}) {
        card->layout()->addWidget(editor);
        connect(editor, &ParagraphEditor::edited, this, [this] {
            autosave_->edited();
            previewTimer_.start();
        });
    }
    return card;
}

QWidget* ReportPage::makeOutcomeCard() {
    outcomes_ = new QButtonGroup(this);
    outcomes_->setExclusive(false);
    auto* choices = new QWidget;
    QHBoxLayout* row = makeRow(choices, 0, space::s);
    for (const Outcome outcome : outcomes) {
        QPushButton* button = makeButton(wordFor(outcome), "outcome-" + toQString(nameOf(outcome)));
        button->setCheckable(true);
        button->setIcon(iconOf(outcome));
        outcomes_->addButton(button, static_cast<int>(outcome));
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, outcome](bool chosen) {
            autosave_->flush();
            session_.change(
                [&](audit::Audit& audit) { audit.setOutcome(chosen ? std::optional(outcome) : std::nullopt); });
            refresher_->request();
        });
    }
    signButton_ = makeButton(tr("Sign"), "signAudit", ButtonRole::Primary);
    connect(signButton_, &QPushButton::clicked, this, [this] {
        autosave_->flush();
        // Signing disables the button, which would hand the focus on to a text box.
        setFocus();
        signByName(session_, window());
    });
    keyButton_ = makeButton(tr("Sign with a key…"), "signWithKey");
    connect(keyButton_, &QPushButton::clicked, this, [this] {
        autosave_->flush();
        setFocus();
        emit keySigningWanted();
    });
    row->addStretch();
    auto* buttons = new QWidget;
    QHBoxLayout* signing = makeRow(buttons, 0, space::s);
    signing->addWidget(signButton_);
    signing->addWidget(keyButton_);
    signing->addStretch();

    suggestion_ = makeLabel({}, TextRole::Muted);
    signature_ = makeParagraph({}, TextRole::Muted);
    signature_->setObjectName("signature");
    QFrame* card = makeCard(tr("Outcome"), suggestion_);
    card->layout()->addWidget(choices);
    card->layout()->addWidget(signature_);
    card->layout()->addWidget(buttons);
    return card;
}

QWidget* ReportPage::makePreviewPane() {
    QPushButton* browse = makeButton(tr("Whole page in browser"), "previewInBrowser");
    QPushButton* publish = makeButton(tr("Export page…"), "exportFromReport", ButtonRole::Primary);
    connect(browse, &QPushButton::clicked, this, &ReportPage::browserWanted);
    connect(publish, &QPushButton::clicked, this, &ReportPage::exportWanted);
    QFrame* bar = makeFrame(FrameRole::Bar);
    QHBoxLayout* row = makeRow(bar, space::s, space::s);
    row->addSpacing(space::s);
    row->addWidget(makeLabel(tr("Preview"), TextRole::Strong), 1);
    row->addWidget(language_);
    row->addWidget(browse);
    row->addWidget(publish);

    preview_ = named(new QTextBrowser, "reportPreview", tr("Preview of the audit page"));
    preview_->setOpenLinks(false);
    preview_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    preview_->document()->setDocumentMargin(space::m);
    QFrame* pane = makeFrame(FrameRole::Surface);
    QVBoxLayout* column = makeColumn(pane);
    column->addWidget(bar);
    QVBoxLayout* sheet = makeColumn(nullptr, space::s);
    sheet->addWidget(preview_);
    column->addLayout(sheet, 1);
    return pane;
}

audit::Overview ReportPage::typedOverview() const {
    // A paragraph that was not typed in may have been changed by another process since it was shown.
    audit::Overview overview = session_.state()->overview;
    if (summary_->isEdited()) {
        overview.summary = summary_->paragraph();
    }
    if (guidance_->isEdited()) {
        overview.guidance = guidance_->paragraph();
    }
    return overview;
}

template <typename Work, typename Done>
void ReportPage::compute(LatestTask& task, Work work, Done done) {
    task.cancel();
    if (session_.isLarge()) {
        task = Task::start(this, std::move(work), std::move(done),
                           [this](const QString& message) { session_.fail(message); });
    } else {
        done(work());
    }
}

void ReportPage::draft() {
    autosave_->flush();
    setFocus();
    session_.changeSoon(
        [language = language_->code(), rules = session_.catalogue()](audit::Audit& audit) {
            const auto state = audit.state();
            audit.setOverview(report::redraft(state->overview, draftIn(language, *state, rules)));
        },
        [] {});
}

void ReportPage::refresh() {
    const auto state = session_.state();
    if (!state) {
        return;
    }
    if (!autosave_->isPending()) {
        summary_->setParagraph(state->overview.summary);
        guidance_->setParagraph(state->overview.guidance);
    }
    summary_->setCompeting(state->competingTexts(false));
    guidance_->setCompeting(state->competingTexts(true));
    const auto imported = report::importedOverview(*state);
    importButton_->setVisible(imported && imported != state->overview);
    const bool drafted = !state->overview.summary.drafted.empty();
    draftButton_->setText(drafted ? tr("Update the draft") : tr("Draft it for me"));
    showOutcome(*state);
    compute(
        drafting_,
        [state, language = language_->code(), rules = session_.catalogue()] {
            return std::pair(draftIn(language, *state, rules), report::checklist(*state, rules));
        },
        [this, state](const auto& computed) {
            const auto& [draft, checks] = computed;
            summary_->setDraft(draft.summary);
            guidance_->setDraft(draft.guidance);
            draftButton_->setEnabled(report::redraft(state->overview, draft) != state->overview);
            checklist_->setChecks(checks);
        });
    showPreview();
}

void ReportPage::showOutcome(const audit::State& state) {
    for (const Outcome outcome : outcomes) {
        outcomes_->button(static_cast<int>(outcome))->setChecked(state.outcome == outcome);
    }
    suggestion_->setText(tr("Assayer suggests %1").arg(wordFor(state.scan().suggestedOutcome)));
    QStringList lines;
    std::ranges::transform(state.signatures, std::back_inserter(lines), signatureText);
    if (state.outcomeIsDisputed()) {
        lines << tr("Reviewers disagree, so the page says Pending. Choose the outcome that stands, and settle it.");
    } else if (lines.empty()) {
        lines
            << tr("The page says Pending until you choose an outcome and sign as %1.").arg(shown(session_.reviewer()));
    }
    signature_->setText(breakable(lines.join('\n')));
    const bool hasSigned = std::ranges::any_of(state.signatures, [this](const audit::Signature& signature) {
        return signature.stamp.reviewer == session_.reviewer() && !signature.outdated;
    });
    signButton_->setText(state.outcomeIsDisputed() ? tr("Settle and sign") : tr("Sign"));
    signButton_->setEnabled(state.outcome && (!hasSigned || state.outcomeIsDisputed()));
    keyButton_->setEnabled(state.outcome.has_value());
}

void ReportPage::showPreview() {
    if (!session_.state()) {
        return;
    }
    const auto render = [state = session_.state(), overview = typedOverview(), rules = session_.catalogue(),
                         language = language_->code()] {
        try {
            return toQString(inLanguage(language, [&] { return report::renderPreview(*state, overview, rules); }));
        } catch (const std::exception& error) {
            return shown(error.what()).toHtmlEscaped();
        }
    };
    compute(previewing_, render, [this](const QString& page) {
        const int scrolled = preview_->verticalScrollBar()->value();
        preview_->document()->setDefaultStyleSheet(previewStyle());
        preview_->setHtml(page);
        preview_->verticalScrollBar()->setValue(scrolled);
    });
}

} // namespace assayer::views
