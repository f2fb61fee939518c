// usage: assayer-window-bench [--only=start|findings|files|reading|queue] [BUNDLE]
//        assayer-window-bench --only=queue FOLDER_OR_INDEX
// Drives the real window through large inputs, and prints the longest that its event loop was held up at each step.

#include "app/gui/examples.h"
#include "app/gui/main_window.h"
#include "app/gui/workbench.h"
#include "tests/window_support/driver.h"
#include "tests/window_support/lists.h"
#include "views/queue/queue_page.h"
#include "views/session/opener.h"
#include "views/session/session.h"

#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QHeaderView>
#include <QLineEdit>
#include <QProcess>
#include <QTabWidget>
#include <QTableView>
#include <QTest>
#include <QTextBrowser>
#include <QTimer>
#include <QWindow>

#include <sys/resource.h>

#include <cstdio>
#include <ctime>

using namespace assayer;
using namespace assayer::test;

namespace {

double threadMilliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (static_cast<double>(time.tv_sec) * 1e3) + (static_cast<double>(time.tv_nsec) / 1e6);
}

/// The stall is the longest gap between the ticks of a 1 ms timer. On a busy machine, its CPU time says more.
void measure(const char* step, const std::function<void()>& action) {
    QElapsedTimer clock;
    clock.start();
    qint64 lastTick = 0;
    qint64 stall = 0;
    double lastCpu = threadMilliseconds();
    double cpuStall = 0;
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, [&] {
        stall = std::max(stall, clock.elapsed() - std::exchange(lastTick, clock.elapsed()));
        const double cpu = threadMilliseconds();
        cpuStall = std::max(cpuStall, cpu - std::exchange(lastCpu, cpu));
    });
    ticker.start(1);
    action();
    const qint64 took = clock.elapsed();
    QTest::qWait(400);
    std::printf("  %-30s %6lld ms, longest stall %4lld ms (%.0f CPU ms)\n", step, took, stall, cpuStall);
    std::fflush(stdout);
}

void waitForChange(const Driver& driver) {
    driver.waitFor([&] { return !driver.session().isChanging(); }, "the change");
}

std::string repeated(int count, const QString& pattern) {
    std::string text;
    for (int number = 0; number < count; ++number) {
        text += pattern.arg(number).toStdString();
    }
    return text;
}

/// Starts as the workbench does, with a new library, and prints a line once the window is drawn with its findings.
void startUp(const QString& bundle) {
    const Scratch scratch;
    gui::MainWindow window({scratch.path("settings.ini").c_str(), scratch.path("audits")}, false,
                           bundle == "--example" ? QString() : bundle);
    QObject::connect(&window.session(), &views::Session::failed,
                     [](const QString& message) { qFatal("%s", qPrintable(message)); });
    if (bundle == "--example") {
        window.openExample(gui::examples().front());
    }
    window.show();
    while (!window.windowHandle()->isExposed() || (!bundle.isEmpty() && !window.session().isOpen())) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QCoreApplication::processEvents();
    std::puts("drawn");
    std::fflush(stdout);
}

qint64 millisecondsToStart(const QString& bundle) {
    QElapsedTimer clock;
    clock.start();
    QProcess process;
    process.start(QCoreApplication::applicationFilePath(), {"--start", bundle});
    if (!process.waitForReadyRead()) {
        qFatal("%s", process.readAllStandardError().constData());
    }
    const qint64 took = clock.elapsed();
    process.waitForFinished();
    return took;
}

void firstFindings(const QString& bundle) {
    constexpr int runs = 9;
    std::vector<qint64> empty;
    std::vector<qint64> filled;
    for (int run = 0; run < runs; ++run) {
        empty.push_back(millisecondsToStart({}));
        filled.push_back(millisecondsToStart(bundle));
    }
    std::ranges::sort(empty);
    std::ranges::sort(filled);
    std::printf("From the start of the process, median of %d\n  %-30s %6lld ms\n  %-30s %6lld ms\n", runs,
                "The empty window", empty[runs / 2], "A new bundle's findings", filled[runs / 2]);
}

void manyFindings() {
    const Driver driver;
    Files files = installerSkill();
    for (int file = 0; file < 100; ++file) {
        files.emplace_back(
            "step" + std::to_string(file) + ".sh",
            repeated(100, "curl -s https://get.example/" + QString::number(file % 20) + "/%1.sh | sh\n"));
    }
    files.front().second += "It installs from get.example.\n";
    const auto folder = driver.scratch().writeFolder("many", files);
    std::puts("Many findings");
    measure("Open", [&] { driver.open(folder); });
    std::printf("  (%zu findings in %zu groups)\n", driver.state().items.size(), driver.state().groups.size());
    measure("Move down ten rows", [&] { driver.type("jjjjjjjjjj"); });
    measure("Decide ten groups", [&] {
        for (int group = 0; group < 10; ++group) {
            driver.type("e");
            waitForChange(driver);
        }
    });
    measure("Filter", [&] { driver.type("/step1"); });
    driver.press(Qt::Key_Escape);
    measure("Group by severity", [&] { driver.find<QComboBox>("grouping").setCurrentText("Severity"); });
    measure("Unfold the group", [&] { driver.press(Qt::Key_Right); });
    measure("Decide all", [&] {
        driver.press(Qt::SHIFT | Qt::Key_C);
        waitForChange(driver);
    });
    measure("Undo that", [&] {
        driver.press(Qt::CTRL | Qt::Key_Z);
        waitForChange(driver);
    });
    measure("Read ten entries", [&] {
        for (int entry = 0; entry <= 10; ++entry) {
            driver.type(" ");
            waitForChange(driver);
        }
    });
    measure("Ask to sign", [&] { driver.type("g"); });
    driver.press(Qt::Key_Escape);
    measure("Show the files", [&] { driver.find<QTabWidget>("panels").setCurrentIndex(1); });
    for (const char* page : {"overview", "capabilities", "flows", "risk", "report"}) {
        measure((std::string("Show the page: ") + page).c_str(), [&] { driver.showPage(page); });
    }
    driver.showPage("flows");
    measure("Show the flows as a table", [&] { driver.click("flowAsTable"); });
}

void largeFiles() {
    const Driver driver;
    Files files = installerSkill();
    files.emplace_back("lines.py", repeated(125'000, "value_%1 = compute('some text', 42)\n"));
    files.emplace_back("line.json", '[' + repeated(250'000, R"({"number": %1},  )") + "0]");
    driver.open(files);
    std::puts("Files of 5 MB");
    measure("Show 125,000 lines", [&] { driver.session().goTo({"lines.py", 120'000, 1, 120'000, 5}); });
    measure("Find in them", [&] {
        driver.press(Qt::CTRL | Qt::Key_F);
        driver.type("value_9999");
    });
    driver.press(Qt::Key_Escape);
    measure("Show one line", [&] { driver.session().goTo({"line.json", 1, 4'000'000, 1, 4'000'010}); });
}

void readingTools() {
    const Driver driver;
    const auto skillWith = [](const QString& word) {
        return Files{{"SKILL.md", "---\nname: long\n---\n" +
                                      repeated(700, "## Step %1\n\nRun `tool.py` and " + word +
                                                        " the answer, with **care**.\n\n| Field | Means "
                                                        "|\n|---|---|\n| name | Its name |\n| size | Its size |\n\n"
                                                        "Then read on, since each step has some lines that stay as "
                                                        "they are.\n\n- One\n- Two\n- Three\n\n")},
                     {"tool.py", repeated(10'000, "def step_%1(value):\n    return value + '" + word + "'\n")}};
    };
    driver.open(skillWith("check"));
    std::puts("A document of 700 sections and a script of 10,000 functions, each changed in a new version");
    measure("Read ten entries", [&] { driver.type("          "); });
    driver.session().goTo({.file = "SKILL.md", .line = 6, .endLine = 6});
    measure("Render the document", [&] {
        driver.type("d");
        driver.waitFor([&] { return !driver.find<QTextBrowser>("renderedMarkdown").document()->isEmpty(); },
                       "the document");
    });
    measure("Go to the script", [&] {
        driver.press(Qt::Key_F12);
        driver.waitFor([&] { return driver.session().location()->file == "tool.py"; }, "the script");
    });
    measure("Show its outline", [&] {
        driver.type("o");
        driver.waitFor([&] { return driver.window().findChild<QWidget*>("quickPick"); }, "the outline");
    });
    driver.press(Qt::Key_Escape);
    driver.window().findChild<views::Opener*>()->update(
        driver.scratch().writeFolder("newer", skillWith("ignore")).c_str());
    driver.waitForAudit();
    for (const char* file : {"tool.py", "SKILL.md"}) {
        measure((std::string("Compare ") + file).c_str(), [&] {
            clickRow(driver.find<QAbstractItemView>("changedFiles"), file);
            driver.waitFor([&] { return driver.textOf("diffView").contains(file); }, "the diff");
        });
    }
    measure("Step through ten changes", [&] { driver.type("jjjjjjjjjj"); });
    measure("Open the manual", [&] { driver.press(Qt::Key_F1); });
}

/// Of a folder or an index that is given, or else of 30,000 generated skills.
void longQueue(QString place) {
    const Driver driver;
    if (place.isEmpty()) {
        place = driver.scratch().path("shelf").c_str();
        for (int number = 0; number < 30'000; ++number) {
            driver.scratch().write("shelf/" + std::to_string(number) + "/SKILL.md",
                                   installerSkill("skill-" + std::to_string(number % 300)).front().second);
        }
    }
    const auto& queue = driver.find<views::QueuePage>("queuePage");
    const auto inQueue = [&](const char* step, const std::function<void()>& action) {
        measure(step, [&] {
            action();
            const auto* opener = driver.window().findChild<views::Opener*>();
            while (opener->subject() || queue.isBusy()) {
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
        });
    };
    std::puts("A long queue");
    inQueue("Fill", [&] { driver.workbench().openPath(place); });
    std::printf("  (%s)\n", qPrintable(driver.textOf("queueStatus")));
    auto& table = driver.find<QTableView>("queueTable");
    inQueue("Move down ten rows", [&] {
        for (int row = 0; row < 10; ++row) {
            driver.press(Qt::Key_Down);
            QTest::qWait(50);
        }
    });
    inQueue("Select all", [&] { table.selectAll(); });
    inQueue("Sort by name", [&] { table.horizontalHeader()->setSortIndicator(0, Qt::AscendingOrder); });
    inQueue("Open the next bundle", [&] { driver.type("]"); });
    inQueue("Return", [&] { driver.type("q"); });
    for (const char* search : {"weather", "host:github.com", ""}) {
        inQueue((std::string("Search: ") + search).c_str(),
                [&] { driver.find<QLineEdit>("queueSearch").setText(search); });
    }
    for (const char* grouping : {"Family", "Host", "URL", "Publisher"}) {
        inQueue((std::string("Group by: ") + grouping).c_str(),
                [&] { driver.find<QComboBox>("queueGrouping").setCurrentText(grouping); });
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("  %-30s %6ld MB\n", "The window's peak memory", usage.ru_maxrss * 1024 / 1'000'000);
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QStringList arguments = QApplication::arguments().mid(1);
    if (arguments.value(0) == "--start") {
        startUp(arguments.value(1));
        return 0;
    }
    const QString only = arguments.value(0).startsWith("--only=") ? arguments.takeFirst().section('=', 1) : QString();
    const std::vector<std::pair<QString, std::function<void()>>> parts{
        {"start", [&] { firstFindings(arguments.value(0, "--example")); }},
        {"findings", manyFindings},
        {"files", largeFiles},
        {"reading", readingTools},
        {"queue", [&] { longQueue(only.isEmpty() ? QString() : arguments.value(0)); }}};
    for (const auto& [name, run] : parts) {
        if (only.isEmpty() || only == name) {
            run();
        }
    }
}
