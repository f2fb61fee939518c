#pragma once

#include "tests/support/bundles.h"

#include <QWidget>

#include <functional>

namespace assayer {
class Translator;
}

namespace assayer::audit {
struct Item;
struct State;
} // namespace assayer::audit

namespace assayer::gui {
class MainWindow;
class Workbench;
} // namespace assayer::gui

namespace assayer::views {
class Session;
}

namespace assayer::test {

/// The real main window, shown at 1280 by 720, with its settings and its library in a temporary folder. The reviewer
/// is "first reviewer", and the language is English. What cannot be found or does not happen throws, which fails the
/// test.
class Driver {
public:
    Driver();
    ~Driver();

    gui::Workbench& workbench() const;
    QWidget& window() const;
    views::Session& session() const;
    const audit::State& state() const;
    const Scratch& scratch() const { return scratch_; }

    /// Closes the window and opens another on the same folders.
    void restart();

    /// Both wait until the audit is open. The second writes the files to a folder first, and returns its path.
    void open(const std::filesystem::path& path) const;
    std::filesystem::path open(const Files& files, const std::string& folder = "skill") const;
    void openExample() const;
    /// Both wait for the opening or the update that is under way. The first also needs it to succeed, and goes
    /// on from the overview to the Review page.
    void waitForAudit() const;
    void waitForOpener() const;
    /// Until the queue has filled, and shows what was last asked of it.
    void waitForQueue() const;

    /// The widget or action with this object name.
    template <typename Object = QWidget>
    Object& find(const QString& name) const {
        settle();
        auto* object = window().findChild<Object*>(name);
        if (!object) {
            throw std::runtime_error("The window has no " + name.toStdString());
        }
        return *object;
    }
    /// The first finding of the rule.
    const audit::Item& itemOf(std::string_view rule) const;

    void trigger(const QString& action) const;
    void click(const QString& button) const;
    void showPage(const QString& name) const;
    /// Both go to whichever widget has the focus.
    void press(const QKeySequence& keys) const;
    void type(const QString& text) const;
    /// Answers the file dialog that is open.
    void chooseFile(const std::filesystem::path& path) const;
    void drop(const std::filesystem::path& path) const;

    /// The failure that the window shows, or nothing.
    QString failure() const;
    /// The texts of the visible labels and buttons in a widget, one a line.
    QString textOf(const QString& name) const;
    void waitFor(const std::function<bool()>& condition, const char* what) const;

private:
    /// Delivers the events that wait, and deletes the widgets that were replaced.
    static void settle();

    Scratch scratch_;
    std::unique_ptr<Translator> translator_;
    std::unique_ptr<gui::MainWindow> window_;
};

} // namespace assayer::test
