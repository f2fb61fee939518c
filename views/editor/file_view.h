#pragma once

#include "core/audit/state.h"

#include <QWidget>

namespace assayer::bundle {
struct File;
}

namespace assayer::views {

class CodeView;
class RenderedMarkdown;
class Session;

/// One file of the open audit: its text with findings, notes and decoded text in place, or else its bytes.
class FileView : public QWidget {
    Q_OBJECT

public:
    /// The file belongs to the session's bundle.
    FileView(Session& session, const bundle::File& file);

    const bundle::File& file() const { return file_; }
    /// Null for a file that is not text.
    CodeView* code() const { return code_; }
    void reveal(const Location& location);
    std::vector<Location> selections() const;

    /// It is Markdown that a worker has parsed, and not too large.
    bool canRender() const { return canRender_; }
    bool isRendered() const;
    /// Going to a line brings the source back, since only that shows all of it.
    void setRendered(bool rendered);

signals:
    void renderedChanged();

private:
    QWidget* makeContent(const FileReport& report);
    void decorate();
    void markEffects();
    void markReading();
    /// Makes current the next of the findings whose spans pass the test.
    void selectAmong(const std::function<bool(Span)>& test);

    Session& session_;
    std::shared_ptr<const bundle::Bundle> bundle_;
    const bundle::File& file_;
    CodeView* code_ = nullptr;
    RenderedMarkdown* rendered_ = nullptr;
    bool canRender_ = false;
    std::optional<std::vector<audit::Correction>> corrections_; ///< Those that the margin's effects follow.
};

} // namespace assayer::views
