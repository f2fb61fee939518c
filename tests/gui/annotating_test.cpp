#include "core/bundle/bundle.h"
#include "tests/window_support/driver.h"
#include "tests/window_support/lists.h"
#include "views/editor/code_view.h"
#include "views/editor/editor_tabs.h"
#include "views/editor/file_view.h"
#include "views/session/session.h"

#include <QAbstractItemView>
#include <QTabWidget>
#include <QTest>

using namespace assayer;
using namespace assayer::test;

namespace {

views::CodeView& selectText(const Driver& driver, const std::string& file, std::string_view text) {
    driver.session().goTo({.file = file});
    const views::FileView& view = *driver.find<views::EditorTabs>("editor").current();
    const std::size_t begin = view.file().text->view().find(text);
    view.code()->select({begin, begin + text.size()});
    view.code()->setFocus();
    return *view.code();
}

} // namespace

class AnnotatingTest : public QObject {
    Q_OBJECT

private slots:
    void makesAFindingWithSeveralLocations() {
        const Driver driver;
        driver.open(installerSkill());
        selectText(driver, "SKILL.md", "say hello");
        driver.type("m");
        driver.click("acceptDialog");
        QVERIFY(driver.textOf("dialogError").contains("needs a title"));
        driver.type("Greets unasked");
        driver.press(Qt::Key_Return);
        QVERIFY(driver.find<QAbstractItemView>("findingsList").currentIndex().data() == "Greets unasked");

        selectText(driver, "setup.sh", "echo done");
        driver.press(Qt::SHIFT | Qt::Key_M);
        driver.click("acceptDialog");
        const audit::Item item = *driver.session().currentItem();
        QCOMPARE(item.decision.state, DecisionState::Confirmed);
        QCOMPARE(*item.finding.location, (Location{"SKILL.md", 12, 6, 12, 15}));
        QCOMPARE(item.finding.related, (std::vector<Location>{{"setup.sh", 3, 1, 3, 10}}));

        driver.trigger("removeFinding");
        QVERIFY(!driver.state().find(item.finding.id));
    }

    void writesNotesOnAFindingASpanAFileAndTheAudit() {
        const Driver driver;
        driver.open(installerSkill());
        const std::string finding = driver.session().currentItem()->finding.id;
        driver.type("nOn the finding");
        driver.press(Qt::Key_Return);
        QVERIFY(driver.textOf("detailPanel").contains("On the finding"));

        const views::CodeView& code = selectText(driver, "SKILL.md", "say hello");
        driver.type("nOn the span");
        driver.click("noteTextPublished");
        driver.press(Qt::Key_Return);
        QCOMPARE(code.remarksAt(12), "Note by first reviewer: On the span");
        driver.press(Qt::SHIFT | Qt::Key_N);
        driver.type("On the file");
        driver.press(QKeySequence("Return, Ctrl+Shift+N"));
        driver.type("On the audit");
        driver.press(Qt::Key_Return);

        const auto& notes = driver.state().notes;
        QCOMPARE(notes.size(), 4U);
        QCOMPARE(notes[0].target.finding, finding);
        QCOMPARE(notes[1].quote, "say hello");
        QCOMPARE(*notes[2].target.location, Location{"SKILL.md"});
        QCOMPARE(notes[3].target, audit::NoteTarget{});
        QVERIFY(!notes[0].published && notes[1].published && !notes[2].published && !notes[3].published);
    }

    void editsAndRemovesANote() {
        const Driver driver;
        driver.open(installerSkill());
        driver.type("nthoughts");
        driver.press(Qt::Key_Return);
        driver.click("editNote");
        driver.type("Second ");
        driver.click("editedNotePublished");
        driver.click("acceptDialog");
        QCOMPARE(driver.state().notes.at(0).text, "Second thoughts");
        QVERIFY(driver.state().notes.at(0).published);
        driver.click("removeNote");
        QVERIFY(driver.state().notes.empty());
    }

    void aHalfWrittenNoteIsKept() {
        Driver driver;
        const auto folder = driver.open(installerSkill());
        auto& list = driver.find<QAbstractItemView>("findingsList");
        clickRow(list, "beta");
        driver.type("nLeft for another finding");
        clickRow(list, "alpha");
        driver.type("nLeft at closing time");
        driver.restart();
        driver.open(folder);
        QCOMPARE(driver.state().notes.size(), 2U);
        QCOMPARE(driver.state().notes[0].target.finding, itemAt(driver.state(), "setup.sh", 2).finding.id);
        QCOMPARE(driver.state().notes[1].text, "Left at closing time");
    }

    void marksFilesAsReadAndListsTheHistory() {
        const Driver driver;
        driver.open(installerSkill());
        driver.type("xrIt is the vendor's");
        driver.press(Qt::Key_Return);
        driver.type("e");
        driver.press(Qt::CTRL | Qt::Key_Z);
        auto& panels = driver.find<QTabWidget>("panels");
        panels.setCurrentIndex(1);
        QVERIFY(driver.textOf("filesSummary").startsWith("1 of 2 marked as read"));
        panels.setCurrentIndex(4);
        const QString decision = rowsOf(driver.find<QAbstractItemView>("historyList")).at(1);
        QVERIFY2(decision.contains("Undone, first reviewer") && decision.contains("It is the vendor's"),
                 qPrintable(decision));
    }
};

QTEST_MAIN(AnnotatingTest)
#include "annotating_test.moc"
