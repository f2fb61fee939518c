#include "views/editor/editor_tabs.h"

#include "core/bundle/bundle.h"
#include "views/editor/code_view.h"
#include "views/editor/file_view.h"
#include "views/editor/find_bar.h"
#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace assayer::views {
namespace {

/// Triage walks through many files. Beyond this many, the tab that was shown longest ago closes.
constexpr std::size_t mostTabs = 4;
constexpr int widestCaption = 200;

} // namespace

EditorTabs::EditorTabs(Session& session)
    : session_(session), tabs_(named(new QTabBar, "editorTabs", tr("Open files"))),
      read_(makeToolButton("file-read", tr("Mark this file as read (X)"), "markReadButton")),
      render_(makeToolButton("report", tr("Show the document rendered (D)"), "renderButton")),
      outline_(makeToolButton("queue", tr("Outline of this file (O)"), "outlineButton")), findBar_(new FindBar),
      stack_(new QStackedWidget) {
    setRole(this, FrameRole::Surface);
    setObjectName("editor");
    tabs_->setTabsClosable(true);
    tabs_->setMovable(true);
    tabs_->setExpanding(false);
    tabs_->setElideMode(Qt::ElideNone);
    read_->setCheckable(true);
    render_->setCheckable(true);

    QFrame* bar = makeFrame(FrameRole::Bar);
    QHBoxLayout* row = makeRow(bar);
    row->setContentsMargins(0, 0, space::xs, 0);
    row->addWidget(tabs_, 1);
    row->addWidget(outline_);
    row->addWidget(render_);
    row->addWidget(read_);
    stack_->addWidget(new EmptyState("file", tr("No file is open"),
                                     tr("Choose a finding or a file on the left, or press Ctrl+P to go to a file.")));
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(bar);
    column->addWidget(findBar_);
    column->addWidget(stack_, 1);

    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        if (const FileView* view = viewAt(index)) {
            session_.goTo({.file = view->file().path()});
        }
    });
    connect(tabs_, &QTabBar::tabCloseRequested, this, &EditorTabs::closeTab);
    connect(read_, &QToolButton::clicked, this, &EditorTabs::toggleRead);
    connect(render_, &QToolButton::clicked, this, &EditorTabs::toggleRendered);
    connect(outline_, &QToolButton::clicked, this, &EditorTabs::outlineWanted);
    connect(&session, &Session::locationChanged, this, &EditorTabs::followLocation);
    connect(&session, &Session::switched, this, &EditorTabs::closeAll);
    connect(&session, &Session::scanChanged, this, [this] {
        closeAll();
        followLocation();
    });
    connect(&session, &Session::changed, this, [this] { read_->setChecked(currentIsRead()); });
    bringToFront(nullptr);
}

FileView* EditorTabs::current() const {
    return qobject_cast<FileView*>(stack_->currentWidget());
}

FileView* EditorTabs::viewAt(int index) const {
    return tabs_->tabData(index).value<FileView*>();
}

std::vector<Location> EditorTabs::selections() const {
    return current() ? current()->selections() : std::vector<Location>();
}

void EditorTabs::followLocation() {
    if (const auto& location = session_.location()) {
        FileView* view = open(location->file);
        bringToFront(view);
        if (view) {
            view->reveal(*location);
        }
    }
}

FileView* EditorTabs::open(const std::string& path) {
    const auto known = std::ranges::find(views_, path, [](const FileView* view) { return view->file().path(); });
    if (known != views_.end()) {
        return *known;
    }
    const bundle::File* file = session_.state()->bundle().find(path);
    if (!file) {
        return nullptr;
    }
    const QSignalBlocker blocker(tabs_);
    for (int index = 0; views_.size() >= mostTabs && index < tabs_->count(); ++index) {
        if (viewAt(index) == views_.front()) {
            closeTab(index);
        }
    }
    auto* view = new FileView(session_, *file);
    if (view->code()) {
        view->code()->setWrapped(wrapped_);
        connect(view->code(), &CodeView::followWanted, this, &EditorTabs::followWanted);
        connect(view, &FileView::renderedChanged, this,
                [this] { render_->setChecked(current() && current()->isRendered()); });
    }
    views_.push_back(view);
    stack_->addWidget(view);
    const QString name = shown(path).section('/', -1).simplified();
    const int index = tabs_->addTab(plainCaption(fontMetrics().elidedText(name, Qt::ElideMiddle, widestCaption)));
    tabs_->setTabData(index, QVariant::fromValue(view));
    tabs_->setTabToolTip(index, plainTip(shown(path) + "\n" + shown(file->report.encoding)));
    return view;
}

void EditorTabs::bringToFront(FileView* view) {
    const QSignalBlocker blocker(tabs_);
    for (int index = 0; index < tabs_->count(); ++index) {
        if (viewAt(index) == view) {
            tabs_->setCurrentIndex(index);
        }
    }
    if (std::erase(views_, view) > 0) {
        views_.push_back(view);
    }
    if (view != current()) {
        findBar_->setView(view);
    }
    stack_->setCurrentWidget(view ? view : stack_->widget(0));
    setFocusProxy(view);
    outline_->setVisible(view && view->code());
    render_->setVisible(view && view->canRender());
    render_->setChecked(view && view->isRendered());
    read_->setVisible(view != nullptr);
    read_->setChecked(currentIsRead());
}

void EditorTabs::closeTab(int index) {
    FileView* view = viewAt(index);
    if (!view) {
        return;
    }
    {
        const QSignalBlocker blocker(tabs_);
        tabs_->removeTab(index);
    }
    std::erase(views_, view);
    if (view == current()) {
        bringToFront(views_.empty() ? nullptr : views_.back());
    }
    stack_->removeWidget(view);
    view->deleteLater();
}

void EditorTabs::closeAll() {
    bringToFront(nullptr);
    while (tabs_->count() > 0) {
        closeTab(0);
    }
}

void EditorTabs::closeCurrent() {
    closeTab(tabs_->currentIndex());
}

void EditorTabs::switchTab(int distance) {
    if (const int count = tabs_->count(); count > 0) {
        tabs_->setCurrentIndex((tabs_->currentIndex() + distance + count) % count);
    }
}

void EditorTabs::setWrapped(bool wrapped) {
    wrapped_ = wrapped;
    for (const FileView* view : views_) {
        if (view->code()) {
            view->code()->setWrapped(wrapped);
        }
    }
}

bool EditorTabs::currentIsRead() const {
    if (!current() || !session_.isOpen()) {
        return false;
    }
    const auto readers = session_.state()->filesRead.find(current()->file().path());
    return readers != session_.state()->filesRead.end() && readers->second.contains(session_.reviewer());
}

void EditorTabs::toggleRendered() {
    if (current()) {
        current()->setRendered(!current()->isRendered());
    }
}

void EditorTabs::toggleRead() {
    if (current()) {
        session_.change([this](audit::Audit& audit) { audit.markRead({current()->file().path()}, !currentIsRead()); });
        read_->setChecked(currentIsRead());
    }
}

} // namespace assayer::views
