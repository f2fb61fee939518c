#pragma once

#include "views/session/background.h"

#include <QTextBrowser>

namespace assayer::bundle {
class Text;
}

namespace assayer::views {

/// A document as its reader would see it, but with nothing loaded or linked, and with all that a renderer would leave
/// out made to stand out.
class RenderedMarkdown : public QTextBrowser {
    Q_OBJECT

public:
    static constexpr std::size_t largestText = 200'000;

    explicit RenderedMarkdown(std::shared_ptr<const bundle::Text> text);

    /// Shows the block that holds the line, once the text is rendered.
    void showLine(int line);
    QVariant loadResource(int, const QUrl&) override { return {}; }

private:
    void renderText();

    std::shared_ptr<const bundle::Text> text_;
    std::shared_ptr<QTextDocument> document_;
    std::vector<int> anchors_; ///< The lines that have one, in order.
    int line_ = 1;
    LatestTask rendering_;
};

} // namespace assayer::views
