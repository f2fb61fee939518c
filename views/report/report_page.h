#pragma once

#include "core/audit/state.h"
#include "views/session/background.h"

#include <QTimer>
#include <QWidget>

class QButtonGroup;
class QLabel;
class QPushButton;
class QTextBrowser;

namespace assayer::views {

class Autosave;
class ChecklistView;
class PageLanguageBox;
class ParagraphEditor;
class Refresher;
class Session;

/// Where the auditor writes the overview, chooses the outcome and signs, beside a preview of the page.
class ReportPage : public QWidget {
    Q_OBJECT

public:
    explicit ReportPage(Session& session);

    PageLanguageBox& language() const { return *language_; }

signals:
    void exportWanted();
    void browserWanted();
    void keySigningWanted();

private:
    QWidget* makeOverviewCard();
    QWidget* makeOutcomeCard();
    QWidget* makePreviewPane();

    audit::Overview typedOverview() const;
    /// At once, or for a large audit on another thread.
    template <typename Work, typename Done>
    void compute(LatestTask& task, Work work, Done done);
    void draft();
    void refresh();
    void showOutcome(const audit::State& state);
    void showPreview();

    Session& session_;
    Autosave* autosave_;
    Refresher* refresher_;
    QTimer previewTimer_;
    LatestTask drafting_;
    LatestTask previewing_;
    ParagraphEditor* summary_ = nullptr;
    ParagraphEditor* guidance_ = nullptr;
    QPushButton* draftButton_ = nullptr;
    QPushButton* importButton_ = nullptr;
    QButtonGroup* outcomes_ = nullptr;
    QLabel* suggestion_ = nullptr;
    QLabel* signature_ = nullptr;
    QPushButton* signButton_ = nullptr;
    QPushButton* keyButton_ = nullptr;
    ChecklistView* checklist_;
    PageLanguageBox* language_;
    QTextBrowser* preview_ = nullptr;
};

} // namespace assayer::views
