#pragma once

#include <QPlainTextEdit>

namespace assayer::views {

/// Plain text in a box that grows with it, for use inside a page that scrolls.
class TextBox : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit TextBox(int leastLines = 1);

    std::string text() const;
    /// Leaves the cursor and the box's own undo alone when the text is the same. Emits no signal.
    void showText(const std::string& text);
    /// The same, but the box's undo brings the earlier text back.
    void replaceText(const std::string& text);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    int leastLines_;
};

} // namespace assayer::views
