// The window's commands for links and for what is installed.

#include "app/gui/main_window.h"
#include "core/services/link.h"
#include "views/inventory/installed_dialog.h"
#include "views/session/opener.h"
#include "views/theme/form_dialog.h"
#include "views/theme/widgets.h"

#include <QDir>
#include <QFormLayout>
#include <QLineEdit>

namespace assayer::gui {

using namespace views;

void MainWindow::askForLink() {
    auto* dialog = new FormDialog(this, "linkDialog", tr("Open a link"), tr("Fetch and scan"));
    QLineEdit* address = dialog->add(tr("Address"), "linkAddress", new QLineEdit);
    address->setPlaceholderText(QStringLiteral("https://"));
    dialog->form().addRow(
        makeParagraph(tr("Give the address of a repository, of a folder's page on GitHub or GitLab, or of an "
                         "archive. To choose a version and a folder, add #REF:FOLDER. Nothing that is fetched is run."),
                      TextRole::Muted));
    dialog->onAccept([this, address] {
        // A link that cannot work is refused here, where it can still be mended.
        services::linkOf(address->text().toStdString());
        opener_->open(address->text().trimmed());
    });
    dialog->open();
}

void MainWindow::showInstalled() {
    auto* dialog = new InstalledDialog(this, library_);
    connect(dialog, &InstalledDialog::chosen, opener_, &Opener::openFound);
    connect(dialog, &InstalledDialog::projectWanted, this, [this, dialog] {
        chooseFile({FileQuestion::Kind::Folder, tr("Choose the project's folder")},
                   [dialog](const QString& folder) { dialog->search(folder); });
    });
    dialog->search(QDir::currentPath());
    dialog->open();
}

} // namespace assayer::gui
