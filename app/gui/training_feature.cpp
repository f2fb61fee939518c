#include "app/gui/examples.h"
#include "app/gui/features.h"
#include "app/gui/workbench.h"
#include "core/audit/saving.h"
#include "core/model/error.h"
#include "views/session/session.h"
#include "views/theme/form_dialog.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"
#include "views/training/course_dialog.h"
#include "views/training/grade_widgets.h"
#include "views/training/lesson_bar.h"
#include "views/training/result_page.h"
#include "views/training/tour.h"
#include "views/training/trainer.h"

#include <QApplication>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>

namespace assayer::gui {
namespace {

using namespace views;

constexpr auto resultPage = "result";
constexpr auto reportPage = "report";
constexpr auto tourSeenKey = "training/tourSeen";

class Training : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Training)

public:
    explicit Training(Workbench& workbench)
        : QObject(workbench.widget()), workbench_(workbench), session_(workbench.session()),
          trainer_(new Trainer(session_, workbench.settings(), workbench.dataFolder(), this)) {
        addLessons();
        addTour();
        addLessonFiles();
    }

private:
    void showCourse() {
        auto* dialog = new CourseDialog(*trainer_, workbench_.widget());
        connect(dialog, &CourseDialog::exportWanted, this, &Training::exportResults);
        connect(dialog, &CourseDialog::teamFolderWanted, this, [this] {
            workbench_.chooseFile(
                {.kind = FileQuestion::Kind::Folder, .title = tr("Choose the folder of your team's lessons")},
                [this](const QString& path) { trainer_->addTeamSource(path); });
        });
        dialog->open();
    }

    void exportResults() {
        const auto save = [this](const QString& path) {
            try {
                const std::vector<training::Record> records = trainer_->records();
                audit::saveFile(path.toStdString(), path.endsWith(".csv", Qt::CaseInsensitive)
                                                        ? training::resultsCsv(records)
                                                        : training::resultsPage(records));
                session_.tell(tr("Saved the results to %1.").arg(path));
            } catch (const Error& error) {
                session_.fail(shown(error.what()));
            }
        };
        QWidget* modal = QApplication::activeModalWidget();
        auto* dialog =
            new FormDialog(modal ? modal : workbench_.widget(), "resultsForm", tr("Export the results"), tr("Export…"));
        QComboBox* format = dialog->add(tr("Format"), "resultsFormat", new QComboBox);
        format->addItem(tr("A page to read (HTML)"), "html");
        format->addItem(tr("A table for a spreadsheet (CSV)"), "csv");
        dialog->form().addRow(makeParagraph(tr("It gives your name, and the date and your first answers for every "
                                               "lesson, drill and test that you have finished."),
                                            TextRole::Small));
        connect(dialog, &QDialog::accepted, this, [this, format, save] {
            const QString ending = format->currentData().toString();
            workbench_.chooseFile(
                {FileQuestion::Kind::Save, tr("Export the results"), "*." + ending, "training-results." + ending},
                save);
        });
        dialog->open();
    }

    void addLessons() {
        auto* bar = new LessonBar(*trainer_);
        workbench_.addBar(bar);
        workbench_.addDetailLead(new ReferenceSection(*trainer_));
        auto* result = new ResultPage(*trainer_);
        connect(result, &ResultPage::exportWanted, this, &Training::exportResults);
        workbench_.addPage({resultPage, tr("Result"), "book", result});
        workbench_.setPageVisible(resultPage, false);
        connect(bar, &LessonBar::courseWanted, this, &Training::showCourse);
        connect(trainer_, &Trainer::switched, this, [this] {
            workbench_.setPageVisible(resultPage, false);
            // The Report page and its draft would give Assayer's suggestion away.
            workbench_.setPageVisible(reportPage, trainer_->attempt() == nullptr);
        });
        connect(trainer_, &Trainer::finished, this, [this] {
            workbench_.setPageVisible(reportPage, true);
            workbench_.setPageVisible(resultPage, true);
            workbench_.showPage(resultPage);
        });
        const auto open = [this] { showCourse(); };
        workbench_.addCommand({Menu::Help, "course", tr("The course…"), "book", {}, false, open});
        workbench_.addCommand(
            {Menu::Help, "takeDrill", tr("Take a drill"), {}, {}, false, [this] { trainer_->startDrill(); }});
        workbench_.addCommand({Menu::Help, "exportResults", tr("Export my training results…"), {}, {}, false, [this] {
                                   exportResults();
                               }});
        workbench_.addCommand({.menu = Menu::Audit,
                               .name = "finishLesson",
                               .text = tr("Finish the lesson…"),
                               .shortcut = QKeySequence("Ctrl+Shift+Return"),
                               .run = [bar] { bar->askForOutcome(); },
                               .enabled = [this] { return trainer_->attempt() && !trainer_->result(); }});
        workbench_.addStartEntry(
            {tr("Learn"), "startCourse", tr("The course"), tr("Learn to tell a real risk from noise"), "book", open});
    }

    void addTour() {
        auto* tour = new Tour;
        workbench_.addBar(tour);
        const auto begin = [this, tour] { trainer_->show(examples().front().entries(), [tour] { tour->begin(); }); };
        connect(tour, &Tour::accepted, this, begin);
        connect(tour, &Tour::dismissed, this, [this] { workbench_.settings().setValue(tourSeenKey, true); });
        connect(tour, &Tour::pageWanted, this, [this](const QString& page) { workbench_.showPage(page); });
        connect(tour, &Tour::courseWanted, this, &Training::showCourse);
        connect(&session_, &Session::switched, tour, &Tour::end);
        workbench_.addCommand({.menu = Menu::Help,
                               .name = "takeTour",
                               .text = tr("Tour of the window"),
                               .needsAudit = false,
                               .run = begin});
        if (!workbench_.settings().value(tourSeenKey).toBool()) {
            tour->offer();
        }
    }

    static QString lessonFilter() { return tr("Lessons (*.lesson)"); }

    void addLessonFiles() {
        workbench_.addCommand({.menu = Menu::Open,
                               .name = "openLesson",
                               .text = tr("Open a lesson…"),
                               .needsAudit = false,
                               .run = [this] {
                                   workbench_.chooseFile({.title = tr("Open a lesson"), .filter = lessonFilter()},
                                                         [this](const QString& path) { trainer_->startFile(path); });
                               }});
        workbench_.addCommand(
            {.menu = Menu::Audit, .name = "saveLesson", .text = tr("Make a lesson of this audit…"), .run = [this] {
                 try {
                     askForFile(training::lessonFrom(*session_.state()));
                 } catch (const Error& error) {
                     session_.fail(shown(error.what()));
                 }
             }});
        workbench_.addFileType(".lesson", [this](const QString& path) { trainer_->startFile(path); });
    }

    void askForFile(const training::Lesson& draft) {
        workbench_.chooseFile(
            {FileQuestion::Kind::Save, tr("Save the lesson"), lessonFilter(), toQString(draft.title) + ".lesson"},
            [this, draft](const QString& path) { askForWords(draft, path); });
    }

    void askForWords(const training::Lesson& draft, const QString& path) {
        auto* dialog = new FormDialog(workbench_.widget(), "lessonForm", tr("Make a lesson"), tr("Save"));
        const QLineEdit* title = dialog->add(tr("Title"), "lessonTitle", new QLineEdit(toQString(draft.title)));
        const QPlainTextEdit* brief = dialog->addText(tr("Brief"), "lessonBriefText", toQString(draft.brief));
        const QPlainTextEdit* hints = dialog->addText(tr("Hints, one a line"), "lessonHints", {});
        if (const std::vector<std::string> titles = training::unexplainedAnswers(draft); !titles.empty()) {
            QFrame* warning = named(makeFrame(FrameRole::Warning), "lessonWarning", tr("Warning"));
            makeColumn(warning, space::s)
                ->addWidget(
                    makeParagraph(tr("Decisions without a reason: %1, such as “%2”. Trainees will be told what is "
                                     "right, and not why. To explain them, cancel and press R on each finding.")
                                      .arg(titles.size())
                                      .arg(shownText(titles.front()))));
            dialog->form().addRow(warning);
        }
        dialog->form().addRow(
            makeParagraph(tr("The file holds the whole bundle with any secret in it, and the decisions with "
                             "their reasons. It holds no notes."),
                          TextRole::Small));
        dialog->onAccept([=, this] {
            training::Lesson lesson = draft;
            lesson.title = title->text().toStdString();
            lesson.brief = brief->toPlainText().toStdString();
            for (const QString& hint : hints->toPlainText().split('\n', Qt::SkipEmptyParts)) {
                lesson.hints.push_back(hint.toStdString());
            }
            audit::saveFile(path.toStdString(), training::toLessonFile(lesson));
            trainer_->addTeamSource(path);
            session_.tell(tr("Saved the lesson to %1.").arg(path));
        });
        dialog->open();
    }

    Workbench& workbench_;
    Session& session_;
    Trainer* trainer_;
};

} // namespace

void addTraining(Workbench& workbench) {
    new Training(workbench);
}

} // namespace assayer::gui
