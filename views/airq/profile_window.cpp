#include "views/airq/profile_window.h"

#include "core/audit/saving.h"
#include "core/model/error.h"
#include "core/model/translation.h"
#include "core/report/report.h"
#include "views/airq/profile_editor.h"
#include "views/report/language_box.h"
#include "views/session/autosave.h"
#include "views/theme/widgets.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QPushButton>

namespace assayer::views {

ProfileWindow::ProfileWindow(QWidget* parent, QString path)
    : QWidget(parent, Qt::Window), path_(std::move(path)), editor_(new ProfileEditor),
      autosave_(new Autosave(
          this, [this] { return write(path_, airq::toText(editor_->profile()), tr("Saved in %1").arg(path_)); })),
      status_(new ElidedLabel(TextRole::Muted)), language_(new PageLanguageBox) {
    makeColumn(this)->addWidget(editor_);
    QPushButton* publish = makeButton(tr("Export page…"), "exportProfile", ButtonRole::Primary);
    editor_->bar().addWidget(named(status_, "profileStatus", tr("Status")), 1);
    editor_->bar().addWidget(language_);
    editor_->bar().addWidget(publish);
    editor_->setProfile(airq::readProfile(path_.toStdString()));
    status_->setText(tr("Changes are saved in %1").arg(path_));

    setObjectName("profileWindow");
    setWindowTitle(tr("Risk profile: %1").arg(QFileInfo(path_).fileName()));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(1200, 680);
    connect(editor_, &ProfileEditor::edited, autosave_, &Autosave::edited);
    connect(publish, &QPushButton::clicked, this, &ProfileWindow::exportWanted);
}

void ProfileWindow::exportPage(const QString& path) {
    autosave_->flush();
    if (QFileInfo(path) == QFileInfo(path_)) {
        status_->setText(tr("The page would replace the profile itself. Choose another file."));
    } else {
        write(path, inLanguage(language_->code(), [this] { return report::renderProfile(editor_->profile()); }),
              tr("Exported %1").arg(path));
    }
}

void ProfileWindow::closeEvent(QCloseEvent* event) {
    autosave_->flush();
    if (autosave_->isPending() && !std::exchange(warned_, true)) {
        status_->setText(tr("%1 Close again to discard your changes.").arg(status_->text()));
        event->ignore();
    }
}

bool ProfileWindow::write(const QString& path, const std::string& bytes, const QString& done) {
    try {
        audit::saveFile(path.toStdString(), bytes);
    } catch (const Error& error) {
        status_->setText(QString::fromUtf8(error.what()));
        return false;
    }
    status_->setText(done);
    warned_ = false;
    return true;
}

} // namespace assayer::views
