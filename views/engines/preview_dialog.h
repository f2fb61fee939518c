#pragma once

#include <QDialog>

class QCheckBox;
class QLabel;
class QPlainTextEdit;

namespace assayer::views {

class Session;

/// Shows a text and asks whether to go on with it: what would be sent to a service, or what a model wrote. It deletes
/// itself when it is closed, and is rejected when another audit is opened.
class PreviewDialog : public QDialog {
    Q_OBJECT

public:
    PreviewDialog(Session& session, const QString& title, const QString& acceptText, QWidget* parent);

    /// Both are shown as plain text.
    void setContent(const QString& explanation, const QString& text);
    QCheckBox* addOption(const QString& text);
    /// Shows the content in the window's own font, which suits prose, in place of the font for code.
    void useInterfaceFont();

private:
    QLabel* explanation_;
    QPlainTextEdit* text_;
};

} // namespace assayer::views
