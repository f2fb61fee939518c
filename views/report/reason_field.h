#pragma once

#include <QLineEdit>

class QLabel;

namespace assayer::views {

class FormDialog;

/// The reason for a signature, as a row of a dialog.
class ReasonField : public QLineEdit {
    Q_OBJECT

public:
    ReasonField(FormDialog& dialog, const QString& objectName);

    /// An objection stands under the field, and the dialog's button waits for a reason. An empty one ends that.
    void setObjection(const std::string& objection);

private:
    void refresh();

    FormDialog& dialog_;
    QLabel* objection_;
};

} // namespace assayer::views
