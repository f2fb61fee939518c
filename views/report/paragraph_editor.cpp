#include "views/report/paragraph_editor.h"

#include "views/session/links.h"
#include "views/session/session.h"
#include "views/theme/text_box.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QPushButton>

#include <algorithm>

namespace assayer::views {
namespace {

constexpr std::size_t mostLinks = 3;

/// Empty where the sentence does not stand in the text.
QTextCursor selectionOf(const report::SentenceReview& sentence, QTextDocument& document) {
    const QString text = toQString(sentence.text);
    const auto position = static_cast<int>(document.toRawText().indexOf(text));
    QTextCursor cursor(&document);
    if (position >= 0) {
        cursor.setPosition(position);
        cursor.setPosition(position + static_cast<int>(text.size()), QTextCursor::KeepAnchor);
    }
    return cursor;
}

void addLinks(QHBoxLayout& row, Session& session, const std::vector<report::Evidence>& evidence) {
    for (const report::Evidence& one : std::span(evidence).first(std::min(mostLinks, evidence.size()))) {
        row.addWidget(makeEvidenceLink(session,
                                       one.location ? shortPlaceOf(*one.location) : ParagraphEditor::tr("the finding"),
                                       one.finding, one.location));
    }
    row.addStretch();
}

} // namespace

ParagraphEditor::ParagraphEditor(Session& session, const QString& name, const QString& title,
                                 const QString& placeholder)
    : session_(session), box_(named(new TextBox(3), name, title)), evidence_(makeColumn(nullptr)),
      stale_(makeColumn(nullptr, 0, space::xs)), competing_(makeColumn(nullptr, 0, space::xs)) {
    setObjectName(name + "Editor");
    box_->setPlaceholderText(placeholder);
    QVBoxLayout* column = makeColumn(this, 0, space::xs);
    column->addWidget(makeLabel(title, TextRole::Section));
    column->addWidget(box_);
    column->addLayout(evidence_);
    column->addLayout(stale_);
    column->addLayout(competing_);

    connect(box_, &TextBox::textChanged, this, [this] {
        markSentences();
        edited_ = true;
        emit edited();
    });
    connect(box_, &TextBox::cursorPositionChanged, this, &ParagraphEditor::showEvidence);
    onThemeChange(this, [this] { markSentences(); });
}

audit::Paragraph ParagraphEditor::paragraph() const {
    return {box_->text(), drafted_};
}

void ParagraphEditor::setParagraph(const audit::Paragraph& paragraph) {
    drafted_ = paragraph.drafted;
    edited_ = false;
    if (std::exchange(fresh_, false)) {
        box_->showText(paragraph.text);
    } else {
        box_->replaceText(paragraph.text);
    }
}

void ParagraphEditor::forget() {
    box_->clearFocus();
    box_->showText({});
    box_->document()->clearUndoRedoStacks();
    edited_ = false;
    fresh_ = true;
}

void ParagraphEditor::setCompeting(const std::vector<const audit::WrittenParagraph*>& texts) {
    clearLayout(competing_);
    for (const audit::WrittenParagraph* written : texts) {
        QFrame* warning = makeFrame(FrameRole::Warning);
        QVBoxLayout* column = makeColumn(warning, space::s, space::xs);
        column->addWidget(makeParagraph(tr("Reviewers wrote competing texts. %1 wrote:").arg(shown(written->reviewer)),
                                        TextRole::Small));
        column->addWidget(makeParagraph(shown(written->paragraph.text)));
        QPushButton* keep = makeButton(tr("Keep this text"), "keepText");
        column->addWidget(keep, 0, Qt::AlignLeft);
        connect(keep, &QPushButton::clicked, this,
                [this, id = written->id] { session_.change([&](audit::Audit& audit) { audit.keepParagraph(id); }); });
        competing_->addWidget(warning);
    }
}

void ParagraphEditor::setDraft(std::vector<report::Sentence> draft) {
    draft_ = std::move(draft);
    markSentences();
    showEvidence();
    showStale();
}

void ParagraphEditor::markSentences() {
    reviews_ = report::review(paragraph(), draft_);
    QList<QTextEdit::ExtraSelection> marks;
    for (const report::SentenceReview& sentence : reviews_) {
        QTextEdit::ExtraSelection mark{selectionOf(sentence, *box_->document()), {}};
        mark.format.setBackground(tint(sentence.stale ? colours().warning : colours().accent));
        mark.format.setUnderlineStyle(sentence.stale ? QTextCharFormat::WaveUnderline : QTextCharFormat::NoUnderline);
        mark.format.setUnderlineColor(colours().warning);
        marks.append(mark);
    }
    box_->setExtraSelections(marks);
}

void ParagraphEditor::showEvidence() {
    clearLayout(evidence_);
    if (reviews_.empty()) {
        return;
    }
    const int position = box_->textCursor().position();
    const auto sentence = std::ranges::find_if(reviews_, [&](const report::SentenceReview& one) {
        const QTextCursor selection = selectionOf(one, *box_->document());
        return selection.hasSelection() && selection.selectionStart() <= position &&
               position <= selection.selectionEnd();
    });
    QHBoxLayout* row = makeRow(nullptr, 0, space::s);
    evidence_->addLayout(row);
    if (sentence != reviews_.end() && !sentence->evidence.empty()) {
        row->addWidget(makeLabel(tr("Evidence for this sentence:"), TextRole::Small));
        addLinks(*row, session_, sentence->evidence);
    } else {
        row->addWidget(makeParagraph(tr("Drafted sentences are tinted. Put the cursor in one to see its evidence."),
                                     TextRole::Small));
    }
    // The same height with and without links, so that the page stays still while the cursor moves.
    row->addStrut(fontMetrics().height() + space::s);
}

void ParagraphEditor::showStale() {
    clearLayout(stale_);
    const auto warn = [this](const QString& text) {
        QFrame* warning = makeFrame(FrameRole::Warning);
        warning->setObjectName("staleSentence");
        QVBoxLayout* column = makeColumn(warning, space::s, space::xs);
        column->addWidget(makeParagraph(text, TextRole::Small));
        stale_->addWidget(warning);
        return column;
    };
    if (std::ranges::any_of(reviews_, [](const auto& sentence) { return sentence.stale && !sentence.reworded; })) {
        warn(tr("The evidence, a decision or the outcome has changed under the underlined sentences. “Update the "
                "draft” writes them anew."));
    }
    for (const report::SentenceReview& sentence : reviews_) {
        if (!sentence.stale || !sentence.reworded) {
            continue;
        }
        QVBoxLayout* column =
            warn(tr("You reworded or removed this sentence, and its evidence or decision has changed since:"));
        column->addWidget(makeParagraph(shown(sentence.text)));
        QHBoxLayout* links = makeRow(nullptr, 0, space::s);
        column->addLayout(links);
        addLinks(*links, session_, sentence.evidence);
    }
}

} // namespace assayer::views
