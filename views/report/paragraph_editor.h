#pragma once

#include "core/report/overview.h"

#include <QWidget>

class QVBoxLayout;

namespace assayer::views {

class Session;
class TextBox;

/// One paragraph of the overview. It marks the drafted sentences, links the one at the cursor to its evidence, and
/// lists those whose evidence has changed.
class ParagraphEditor : public QWidget {
    Q_OBJECT

public:
    ParagraphEditor(Session& session, const QString& name, const QString& title, const QString& placeholder);

    audit::Paragraph paragraph() const;
    /// The box's undo can take this back, unless it is the first text since `forget`.
    void setParagraph(const audit::Paragraph& paragraph);
    /// For another audit: nothing of this one's text, undo or focus may carry over to it.
    void forget();
    /// Lists the reviewers' competing texts, each with a button that keeps it.
    void setCompeting(const std::vector<const audit::WrittenParagraph*>& texts);
    /// Whether it was typed in since it was last set.
    bool isEdited() const { return edited_; }
    /// What would be drafted now.
    void setDraft(std::vector<report::Sentence> draft);

signals:
    void edited();

private:
    void markSentences();
    void showEvidence();
    void showStale();

    Session& session_;
    TextBox* box_;
    QVBoxLayout* evidence_;
    QVBoxLayout* stale_;
    QVBoxLayout* competing_;
    std::vector<audit::DraftedSentence> drafted_;
    std::vector<report::Sentence> draft_;
    std::vector<report::SentenceReview> reviews_;
    bool edited_ = false;
    bool fresh_ = true;
};

} // namespace assayer::views
