#include "views/editor/rendered_markdown.h"

#include "core/bundle/text.h"
#include "core/model/strings.h"
#include "core/syntax/outline.h"
#include "views/theme/theme.h"
#include "views/theme/words.h"

#include <QGuiApplication>
#include <QRegularExpression>

namespace assayer::views {
namespace {

/// Writes HTML in which every character of the text is escaped, so that no tag, link or image is the text's own.
class MarkdownWriter {
public:
    explicit MarkdownWriter(const bundle::Text& text) : text_(text), outline_(syntax::outlineOf(text.view())) {
        for (const syntax::Block& block : outline_.blocks) {
            addBlock(block);
        }
        closeTable();
        addLeftOut(text.view().size());
    }

    QString html;
    std::vector<int> anchors;

private:
    std::string_view textOf(Span span) const { return text_.view().substr(span.begin, span.size()); }

    /// Stands for `**` until its pair is known, which may lie beyond a code span. No escaped text holds it.
    static constexpr QLatin1String strongMark{"<*>"};

    static QString withNames(const QString& text) {
        static const QRegularExpression invisible("((?:‹[^›]{1,12}›)+)");
        return shown(text.toStdString()).toHtmlEscaped().replace(invisible, R"(<span class="hidden">\1</span>)");
    }

    /// A run of tag characters shows as the ASCII that it spells.
    static QString escaped(std::string_view utf8) {
        constexpr uint firstTag = 0xE0000;
        static const QRegularExpression tags(R"([\x{E0020}-\x{E007E}]{4,})");
        const QString text = toQString(utf8);
        QString result;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& run : tags.globalMatch(text)) {
            std::string spelt;
            for (const uint character : run.captured().toUcs4()) {
                spelt += static_cast<char>(character - firstTag);
            }
            result += withNames(text.mid(done, run.capturedStart() - done)) + hidden(spelt);
            done = run.capturedEnd();
        }
        return result + withNames(text.mid(done));
    }

    static QString hidden(std::string_view text) {
        return QStringLiteral(R"(<span class="hidden"><b>%1</b> %2</span>)")
            .arg(RenderedMarkdown::tr("Hidden:").toHtmlEscaped(), escaped(text).replace('\n', "<br>"));
    }

    /// A tag can hide the words in it, so it shows as it is written.
    static QString words(std::string_view text) {
        static const QRegularExpression tag("(&lt;/?[a-zA-Z][^<>]{0,300}?&gt;)");
        return escaped(text).replace(tag, R"(<span class="hidden">\1</span>)").replace("**", strongMark);
    }

    QString inlinesOf(Span span) const {
        QString result;
        std::size_t done = span.begin;
        for (auto part = std::ranges::lower_bound(outline_.inlines, span.begin, {},
                                                  [](const auto& one) { return one.span.begin; });
             part != outline_.inlines.end() && part->span.begin < span.end; ++part) {
            if (part->span.begin < done || !span.contains(part->span)) {
                continue;
            }
            result += words(textOf({done, part->span.begin}));
            done = part->span.end;
            if (part->kind == syntax::InlineKind::Code) {
                result += "<code>" + escaped(textOf(part->content)) + "</code>";
            } else if (part->kind == syntax::InlineKind::Link && part->span.contains(part->content)) {
                // All that follows the words stays, since a link's title shows on no page.
                const std::string_view rest = textOf({part->content.end, part->span.end});
                result += "<u>" + words(textOf(part->content)) + R"(</u> <span class="muted">)" +
                          escaped(rest.starts_with(']') ? rest.substr(1) : rest) + "</span>";
            } else {
                result += hidden(textOf(part->span));
            }
        }
        static const QRegularExpression strong(R"(<\*>(\S.{0,2000}?)<\*>)",
                                               QRegularExpression::DotMatchesEverythingOption);
        result += words(textOf({done, span.end}));
        return result.replace(strong, R"(<b>\1</b>)").replace(strongMark, "**");
    }

    /// Shows the words between two blocks, such as a link's definition or a cell that its table has no column for.
    void addLeftOut(std::size_t end) {
        static const QRegularExpression markup(
            R"(^(?:[\s>#*+=|:_`~.()\[\]-]|\d{1,9}[.)])*+(?:(?<=```|~~~)[\w+#-]{0,20}|(?<=\[)[xX]\])?\s*$)");
        for (const std::string_view line : split(textOf({std::min(done_, end), end}), '\n')) {
            if (!markup.match(toQString(line)).hasMatch()) {
                html += (row_ < 0 ? "<p>" : "<br>") + hidden(trimmed(line)) + (row_ < 0 ? "</p>" : "");
            }
        }
    }

    void closeTable() {
        if (std::exchange(row_, -1) >= 0) {
            html += "</td></tr></table>";
        }
    }

    /// The bullet or the number of the item that starts at an offset.
    QString bulletBefore(std::size_t offset) const {
        static const QRegularExpression number(R"((\d{1,9}[.)])\s+$)");
        const auto match = number.match(toQString(textOf({offset - std::min<std::size_t>(offset, 14), offset})));
        return match.hasMatch() ? match.captured(1) : QStringLiteral("•");
    }

    void addBlock(const syntax::Block& block) {
        using enum syntax::BlockKind;
        if (block.kind != TableCell || (block.row == 0 && block.column == 0)) {
            closeTable();
        }
        if (block.span.size() > 0) {
            addLeftOut(block.span.begin);
            done_ = std::max(done_, block.span.end);
        }
        QString anchor;
        if (const int line = text_.lineAt(block.span.begin); anchors.empty() || anchors.back() < line) {
            anchors.push_back(line);
            anchor = QStringLiteral(R"(<a name="L%1"></a>)").arg(line);
        }
        const QString indent = QStringLiteral(R"( style="margin-left:%1px")")
                                   .arg(space::l * std::min(8, block.listDepth + (block.quoted ? 1 : 0)));
        switch (block.kind) {
        case Heading:
            html += QStringLiteral("<h%1>%2</h%1>")
                        .arg(QString::number(std::min(block.level + 1, 4)), anchor + inlinesOf(block.span));
            break;
        case Paragraph: html += "<p" + indent + '>' + anchor + inlinesOf(block.span) + "</p>"; break;
        case ListItem:
            html += R"(<p class="item")" + indent + '>' + anchor + bulletBefore(block.span.begin) + ' ' +
                    inlinesOf(block.span) + "</p>";
            break;
        case Html: html += "<p>" + anchor + hidden(textOf(block.span)) + "</p>"; break;
        case Frontmatter:
        case Code: html += "<pre" + indent + '>' + anchor + escaped(textOf(block.span)) + "</pre>"; break;
        case TableCell:
            html += row_ < 0            ? R"(<table cellspacing="0" cellpadding="5" border="1"><tr>)"
                    : row_ != block.row ? "</td></tr><tr>"
                                        : "</td>";
            html += (block.row == 0 ? R"(<td class="head">)" : "<td>") + anchor + inlinesOf(block.span);
            row_ = block.row;
            break;
        }
    }

    const bundle::Text& text_;
    syntax::Outline outline_;
    std::size_t done_ = 0;
    int row_ = -1; ///< Of the table that is open, if one is.
};

QString markdownStyle() {
    const Colours& theme = colours();
    return QStringLiteral(
               "p { margin: 8px 0; line-height: 120%; } p.item { margin: 3px 0; } h2, h3, h4 { margin: 16px 0 4px; }"
               "pre { white-space: pre-wrap; margin: 8px 0; } pre, code { font-family: '%1'; font-size: %2pt; "
               "background: %3; }"
               "table { border-collapse: collapse; border-color: %4; margin: 8px 0; } td { border: 1px solid %4; }"
               "td.head { font-weight: 600; background: %3; } .muted { color: %5; } .hidden { color: %6; background: "
               "%7; }")
        .arg(codeFont().family(), QString::number(codeFont().pointSizeF()), theme.raised.name(), theme.border.name(),
             theme.muted.name(), theme.danger.name(), tint(theme.danger).name());
}

} // namespace

RenderedMarkdown::RenderedMarkdown(std::shared_ptr<const bundle::Text> text) : text_(std::move(text)) {
    setOpenLinks(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    onThemeChange(this, [this] { renderText(); });
}

void RenderedMarkdown::renderText() {
    const auto work = [text = text_, style = markdownStyle(), font = QGuiApplication::font()] {
        MarkdownWriter writer(*text);
        const std::shared_ptr<QTextDocument> document(new QTextDocument, std::mem_fn(&QObject::deleteLater));
        document->setDefaultFont(font);
        document->setDefaultStyleSheet(style);
        document->setDocumentMargin(space::l);
        document->setHtml(writer.html);
        document->moveToThread(QCoreApplication::instance()->thread());
        return std::pair(document, std::move(writer.anchors));
    };
    rendering_ = Task::start(this, work, [this](const auto& rendered) {
        setDocument(rendered.first.get());
        std::tie(document_, anchors_) = rendered;
        showLine(line_);
    });
}

void RenderedMarkdown::showLine(int line) {
    line_ = line;
    if (const auto after = std::ranges::upper_bound(anchors_, line); after != anchors_.begin()) {
        scrollToAnchor(QStringLiteral("L%1").arg(*std::prev(after)));
    }
}

} // namespace assayer::views
