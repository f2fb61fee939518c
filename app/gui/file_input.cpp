#include "app/gui/file_input.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QSettings>

namespace assayer::gui {

namespace {

QStringList localFilesIn(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            files << url.toLocalFile();
        }
    }
    return files;
}

} // namespace

void openFileDialog(QWidget* window, QSettings& settings, const FileQuestion& question,
                    std::function<void(const QString&)> chosen) {
    QWidget* modal = QApplication::activeModalWidget();
    auto* dialog = new QFileDialog(modal ? modal : window, question.title,
                                   settings.value("lastFolder", QDir::homePath()).toString(), question.filter);
    if (!question.folder.isEmpty()) {
        dialog->setDirectory(question.folder);
    }
    dialog->setObjectName("fileDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (question.kind == FileQuestion::Kind::Save) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(QFileInfo(question.suggestedName).suffix());
        dialog->selectFile(QString(question.suggestedName).replace('/', '-'));
    } else {
        dialog->setFileMode(question.kind == FileQuestion::Kind::Folder ? QFileDialog::Directory
                                                                        : QFileDialog::ExistingFile);
    }
    QObject::connect(dialog, &QFileDialog::accepted, window, [&settings, dialog, chosen = std::move(chosen)] {
        const QString path = dialog->selectedFiles().value(0);
        settings.setValue("lastFolder", QFileInfo(path).path());
        chosen(path);
    });
    dialog->open();
}

DropTarget::DropTarget(QWidget* window, std::function<void(QStringList)> dropped)
    : QObject(window), dropped_(std::move(dropped)) {
    window->setAcceptDrops(true);
    window->installEventFilter(this);
}

bool DropTarget::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) {
        return false;
    }
    auto* drop = static_cast<QDropEvent*>(event);
    const QStringList files = localFilesIn(*drop->mimeData());
    if (files.empty()) {
        return false;
    }
    // Never a move, after which the source would delete the file.
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop) {
        dropped_(files);
    }
    return true;
}

} // namespace assayer::gui
