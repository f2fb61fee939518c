#pragma once

#include "core/model/decision.h"
#include "core/model/language.h"
#include "core/model/severity.h"
#include "views/editor/display_text.h"
#include "views/session/background.h"

#include <Qsci/qsciscintillabase.h>

#include <map>

class QTimer;

namespace assayer::views {

/// An underline and a margin marker.
struct Mark {
    Span span;
    Severity severity = Severity::Info;
    DecisionState state = DecisionState::Unreviewed;

    bool operator==(const Mark&) const = default;
};

/// Text of ours under the line that holds `offset`. It is tinted and has no number, so no file can pass for one.
struct Remark {
    /// The first five are the severities.
    enum class Tone { Info, Low, Medium, High, Critical, Decided, Note, Decoded };

    std::size_t offset = 0;
    QString text;
    Tone tone = Tone::Note;

    bool operator==(const Remark&) const = default;
};

/// Whole lines that a diff or the reading list points out, in the margin and on the scroll bar.
struct Band {
    enum class Kind { Added, Removed, ToRead, Cleared };

    Span span;
    Kind kind = Kind::Added;

    bool operator==(const Band&) const = default;
};

/// What a line makes happen, as an icon in the margin where no finding stands, and as a tick on the scroll bar.
struct LineEffect {
    std::size_t offset = 0;
    QString icon;
    QString tip;
};

/// Read-only, highlighted text. All offsets are bytes of the source.
class CodeView : public QsciScintillaBase {
    Q_OBJECT

public:
    explicit CodeView(QWidget* parent = nullptr);

    /// `mayParse` is as for `highlight`, and `numbers` as for `DisplayText`.
    void setSource(std::string_view source, Language language, bool mayParse, const std::vector<int>& numbers = {});
    /// A large text is never wrapped, since that needs all of it laid out.
    void setWrapped(bool wrapped);

    void setMarks(std::vector<Mark> marks);
    void setRemarks(std::vector<Remark> remarks);
    void setMatches(const std::vector<Span>& matches);
    void setBands(std::vector<Band> bands);
    void setEffects(const std::vector<LineEffect>& effects);
    void setChangedWords(const std::vector<Span>& added, const std::vector<Span>& removed);
    /// Hides the lines that these spans touch, and shows all others. The first line cannot be hidden.
    void setHidden(const std::vector<Span>& spans);

    /// Tints the span, and scrolls to it unless it is in view.
    void reveal(Span span);
    void select(Span span);
    /// Those that are not empty, in the order of their places.
    std::vector<Span> selections() const;
    std::size_t caret() const;
    /// Where the first line on the screen starts.
    std::size_t top() const;

    /// What stands under a line, counted from 1.
    QString remarksAt(int line) const;
    /// The tips of the effects on a line, counted from 1.
    QString effectsAt(int line) const;

signals:
    void clicked(std::size_t offset);
    void markerClicked(std::size_t offset);
    /// A click with Ctrl, which has put the caret there.
    void followWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Annotation {
        std::string text;
        std::string styles;

        bool operator==(const Annotation&) const = default;
    };

    long send(unsigned int message, std::size_t first = 0, long second = 0) const;
    long rowAt(std::size_t offset) const;
    void restyle();
    /// A slice at a time, since a large text's would hold the window up.
    void applyHighlights(const std::shared_ptr<const std::string>& styles, std::size_t from);
    void fill(int indicator, Span span);
    void clear(int indicator);
    void layOutRemarks();
    void numberVisibleRows();
    /// The rows on the screen, with the height at which each starts.
    std::vector<std::pair<long, int>> visibleRows() const;
    void paintMargin();
    void paintTicks(QPainter& painter, const QRect& track) const;
    void scrollToAnchor();

    DisplayText display_;
    std::vector<bool> numbered_; ///< For each row. Empty where the editor's own numbering is right.
    std::vector<Mark> marks_;
    std::vector<Remark> remarks_;
    std::vector<Band> bands_;
    std::map<long, LineEffect> effects_; ///< By row.
    std::map<long, Annotation> annotations_;
    std::optional<Span> anchor_; ///< Kept in view through changes of size, until the reviewer scrolls.
    bool wrapped_ = true;
    QTimer* resized_;
    LatestTask highlighting_;
};

} // namespace assayer::views
