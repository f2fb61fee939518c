// usage: assayer-window-bench [BUNDLE]
// Drives the real window through large inputs, and prints the longest that its event loop was held up at each step.

#include "app/gui/workbench.h"
#include "tests/window_support/driver.h"
#include "tests/window_support/lists.h"
#include "views/queue/queue_runner.h"
#include "views/session/session.h"

#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QTabWidget>
#include <QTableView>
#include <QTest>
#include <QTimer>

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

std::string repeated(int count, const QString& pattern) {
    std::string text;
    for (int number = 0; number < count; ++number) {
        text += pattern.arg(number).toStdString();
    }
    return text;
}

void firstFindings(const std::string& bundle) {
    std::puts("Start");
    std::optional<Driver> driver;
    measure("Show the empty window", [&] { driver.emplace(); });
    measure("Show a bundle's findings", [&] { bundle.empty() ? driver->openExample() : driver->open(bundle); });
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
    measure("Decide ten groups", [&] { driver.type("eeeeeeeeee"); });
    measure("Filter", [&] { driver.type("/step1"); });
    driver.press(Qt::Key_Escape);
    measure("Group by severity", [&] { driver.find<QComboBox>("grouping").setCurrentText("Severity"); });
    measure("Unfold the group", [&] { driver.press(Qt::Key_Right); });
    measure("Decide all", [&] { driver.press(Qt::SHIFT | Qt::Key_C); });
    measure("Undo that", [&] { driver.press(Qt::CTRL | Qt::Key_Z); });
    measure("Show the files", [&] { driver.find<QTabWidget>("panels").setCurrentIndex(1); });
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

void longQueue() {
    const Driver driver;
    for (int number = 0; number < 30'000; ++number) {
        driver.scratch().write("shelf/" + std::to_string(number) + "/SKILL.md",
                               installerSkill("skill-" + std::to_string(number % 300)).front().second);
    }
    std::puts("A queue of 30,000 bundles, 300 of them different");
    measure("Fill", [&] {
        driver.workbench().openPath(driver.scratch().path("shelf").c_str());
        driver.waitForOpener();
        for (const auto* runner = driver.window().findChild<views::QueueRunner*>(); runner->isRunning();) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    });
    measure("Sort by name", [&] { driver.find<QTableView>("queueTable").sortByColumn(0, Qt::AscendingOrder); });
    measure("Open the next bundle", [&] {
        driver.type("]");
        driver.waitForAudit();
    });
    measure("Return", [&] { driver.type("q"); });
    driver.find("queueSearch").setFocus();
    measure("Search", [&] { driver.type("skill-12"); });
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    firstFindings(QApplication::arguments().value(1).toStdString());
    manyFindings();
    largeFiles();
    longQueue();
}
