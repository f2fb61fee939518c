#pragma once

#include "core/airq/profile.h"
#include "views/theme/focus_order.h"

#include <QWidget>

class QLabel;

namespace assayer::views {

class Autosave;
class PageLanguageBox;
class ProfileEditor;

/// The risk profile of an agent, which belongs to no audit. Each edit is saved to its file. The window deletes itself
/// when it closes.
class ProfileWindow : public QWidget {
    Q_OBJECT

public:
    /// Throws `Error` when the file holds no profile.
    ProfileWindow(QWidget* parent, QString path);

    PageLanguageBox& language() const { return *language_; }
    void exportPage(const QString& path);

signals:
    void exportWanted();

protected:
    bool focusNextPrevChild(bool next) override { return moveFocus(*this, next); }
    void closeEvent(QCloseEvent* event) override;

private:
    /// Shows `done`, or why the file could not be written.
    bool write(const QString& path, const std::string& bytes, const QString& done);

    QString path_;
    ProfileEditor* editor_;
    Autosave* autosave_;
    QLabel* status_;
    PageLanguageBox* language_;
    bool warned_ = false;
};

} // namespace assayer::views
