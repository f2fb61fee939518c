#pragma once

#include "views/theme/focus_order.h"

#include <QDialog>

#include <functional>

class QFormLayout;
class QLabel;
class QPlainTextEdit;

namespace assayer::views {

/// Asks for a few values. Show it with `open`; it deletes itself when it closes.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& objectName, const QString& title, const QString& acceptText);

    QFormLayout& form() const { return *form_; }
    /// Adds the field under its label, which also becomes its accessible name.
    template <typename Widget>
    Widget* add(const QString& label, const QString& objectName, Widget* field) {
        addField(label, objectName, field);
        return field;
    }
    QPlainTextEdit* addText(const QString& label, const QString& objectName, const QString& text);

    /// What accepting does. If it throws, the dialog shows why and stays open with all that was typed.
    void onAccept(std::function<void()> apply) { apply_ = std::move(apply); }
    void accept() override;

protected:
    bool focusNextPrevChild(bool next) override { return moveFocus(*this, next); }

private:
    void addField(const QString& label, const QString& objectName, QWidget* field);

    QFormLayout* form_;
    QLabel* error_;
    std::function<void()> apply_;
};

} // namespace assayer::views
