#pragma once

#include <QPlainTextEdit>
#include <QTimer>

#include <functional>
#include <optional>

class QPushButton;

namespace assayer {
struct Location;
}

namespace assayer::views {

class Session;

/// Plain text in a box that grows with it, for use inside a page that scrolls.
class TextBox : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit TextBox(int leastLines = 1);

    std::string text() const;
    /// Leaves the cursor and the box's own undo alone when the text is the same. Emits no signal.
    void showText(const std::string& text);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    int leastLines_;
};

/// Saves what is typed in a widget after a short pause, and at once when the focus moves, the widget hides or the
/// program ends.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// `save` says whether it worked. If not, the edit stays pending.
    Autosave(QWidget* widget, std::function<bool()> save);

    void edited();
    void flush();
    /// Forgets the pending edit.
    void discard();
    bool isPending() const { return pending_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::function<bool()> save_;
    QTimer timer_;
    bool pending_ = false;
};

/// A card with a heading, and a widget at its right if there is one. Add to its layout.
QFrame* makeCard(const QString& heading, QWidget* corner = nullptr);

/// Shows a finding or, without one, a place in the editor.
QPushButton* makeEvidenceLink(Session& session, const QString& text, const std::string& finding,
                              const std::optional<Location>& location);

/// Replaces the file in one step. Throws `Error`.
void writeFile(const QString& path, std::string_view bytes);

} // namespace assayer::views
