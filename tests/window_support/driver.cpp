#include "tests/window_support/driver.h"

#include "app/gui/examples.h"
#include "app/gui/main_window.h"
#include "core/model/translation.h"
#include "views/queue/queue_page.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QTest>

namespace assayer::test {
namespace {

constexpr int patienceMilliseconds = 60'000;

QString textOfPath(const std::filesystem::path& path) {
    return QString::fromStdString(path.string());
}

/// Without a window manager, nothing else hands the keyboard to a dialog and back.
QWidget& focusOf(QWidget& window) {
    QWidget* front = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window;
    if (QApplication::activeWindow() != front) {
        front->activateWindow();
        if (!QTest::qWaitForWindowActive(front)) {
            throw std::runtime_error("The window did not become active");
        }
    }
    if (QWidget* popup = QApplication::activePopupWidget()) {
        return *popup;
    }
    return QApplication::focusWidget() ? *QApplication::focusWidget() : *front;
}

} // namespace

Driver::Driver() {
    QSettings settings(textOfPath(scratch_.path("home/settings.ini")), QSettings::IniFormat);
    settings.setValue("reviewer", "first reviewer");
    settings.setValue("appearance/language", english);
    restart();
}

Driver::~Driver() = default;

void Driver::restart() {
    if (window_) {
        window_->close();
        window_.reset();
    }
    translator_ = std::make_unique<Translator>(
        gui::Preferences::load(QSettings(textOfPath(scratch_.path("home/settings.ini")), QSettings::IniFormat))
            .language);
    window_ = std::make_unique<gui::MainWindow>(
        gui::Home{textOfPath(scratch_.path("home/settings.ini")), scratch_.path("home/audits")});
    window_->resize(1280, 720);
    window_->show();
    focusOf(*window_);
}

gui::Workbench& Driver::workbench() const {
    return *window_;
}

QWidget& Driver::window() const {
    return *window_;
}

views::Session& Driver::session() const {
    return window_->session();
}

const audit::State& Driver::state() const {
    if (!session().isOpen()) {
        throw std::runtime_error("No audit is open. " + failure().toStdString());
    }
    return *session().state();
}

void Driver::open(const std::filesystem::path& path) const {
    window_->openPath(textOfPath(path));
    waitForAudit();
}

std::filesystem::path Driver::open(const Files& files, const std::string& folder) const {
    std::filesystem::path path = scratch_.writeFolder(folder, files);
    open(path);
    return path;
}

void Driver::openExample() const {
    window_->openExample(gui::examples().front());
    waitForAudit();
}

void Driver::waitForQueue() const {
    waitForOpener();
    waitFor([this] { return find<views::QueuePage>("queuePage").isSettled(); }, "the queue");
}

void Driver::waitForOpener() const {
    waitFor([this] { return find("openingJob").isHidden(); }, "the end of the scan");
}

void Driver::waitForAudit() const {
    waitForOpener();
    if (!session().isOpen() || !failure().isEmpty()) {
        throw std::runtime_error("The audit did not open. " + failure().toStdString());
    }
    if (find("overviewPage").isVisible()) {
        showPage("review");
    }
}

const audit::Item& Driver::itemOf(std::string_view rule) const {
    const auto& items = state().items;
    const auto found =
        std::ranges::find_if(items, [rule](const audit::Item& item) { return item.finding.rule == rule; });
    if (found == items.end()) {
        throw std::runtime_error("There is no finding of " + std::string(rule));
    }
    return *found;
}

void Driver::trigger(const QString& action) const {
    auto& found = find<QAction>(action);
    if (!found.isEnabled()) {
        throw std::runtime_error(action.toStdString() + " is disabled");
    }
    found.trigger();
    settle();
}

void Driver::click(const QString& button) const {
    auto& found = find<QAbstractButton>(button);
    if (!found.isEnabled() || !found.isVisible()) {
        throw std::runtime_error(button.toStdString() + " is disabled or hidden");
    }
    found.click();
    settle();
}

void Driver::showPage(const QString& name) const {
    trigger("page-" + name);
}

void Driver::press(const QKeySequence& keys) const {
    for (int index = 0; index < keys.count(); ++index) {
        settle();
        QTest::keyClick(&focusOf(*window_), keys[index].key(), keys[index].keyboardModifiers());
    }
    settle();
}

void Driver::type(const QString& text) const {
    for (const QChar character : text) {
        settle();
        QTest::keyClicks(&focusOf(*window_), character);
    }
    settle();
}

void Driver::chooseFile(const std::filesystem::path& path) const {
    auto& dialog = find<QFileDialog>("fileDialog");
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(textOfPath(path));
    static_cast<QDialog&>(dialog).accept();
    settle();
}

void Driver::drop(const std::filesystem::path& path) const {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(textOfPath(path))});
    const QPoint point = window_->rect().center();
    QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, Qt::NoModifier);
    QApplication::sendEvent(window_.get(), &enter);
    QDropEvent drop(point, Qt::CopyAction, &data, Qt::LeftButton, Qt::NoModifier);
    QApplication::sendEvent(window_.get(), &drop);
    settle();
}

QString Driver::failure() const {
    const QWidget& bar = find("messageBar");
    return bar.isVisible() && bar.property("role") == "failure" ? find<QLabel>("messageText").text() : QString();
}

QString Driver::textOf(const QString& name) const {
    QWidget& parent = find(name);
    QStringList lines;
    for (const QWidget* widget : QList<QWidget*>{&parent} + parent.findChildren<QWidget*>()) {
        if (widget->isVisible()) {
            lines << (widget->inherits("assayer::views::BadgeLabel") ? widget->accessibleName()
                      : widget->inherits("QLabel") || widget->inherits("QAbstractButton")
                          ? widget->property("text").toString()
                          : QString());
        }
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

void Driver::waitFor(const std::function<bool()>& condition, const char* what) const {
    if (!QTest::qWaitFor(condition, patienceMilliseconds)) {
        throw std::runtime_error(std::string("Waited in vain for ") + what + ". " + failure().toStdString());
    }
    settle();
}

void Driver::settle() {
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace assayer::test
