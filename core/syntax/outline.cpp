#include "core/syntax/outline.h"

#include "core/bundle/manifest.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"

#include <md4c.h>

namespace assayer::syntax {
namespace {

constexpr Span nowhere{npos, 0};
/// How far markup is looked for around the words that the parser reports.
constexpr std::size_t reach = 4096;

void extend(Span& span, Span part) {
    span = {std::min(span.begin, part.begin), std::max(span.end, part.end)};
}

/// The parser gives no places, but its text points into the source. Markup is found by looking around that.
class Outliner {
public:
    Outliner(std::string_view text, Outline& outline) : text_(text), outline_(outline) {}

    void read(Span range, unsigned flags) {
        cursor_ = range.begin;
        workLeft_ = 4096 + (8 * range.size());
        // Raw HTML is left as text, so that the fences inside an element or a comment are found too.
        const MD_PARSER parser{
            .flags = flags | MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_TASKLISTS,
            .enter_block = [](MD_BLOCKTYPE type, void* detail,
                              void* self) { return call(self, &Outliner::enterBlock, type, detail); },
            .leave_block = [](MD_BLOCKTYPE type, void*, void* self) { return call(self, &Outliner::leaveBlock, type); },
            .enter_span = [](MD_SPANTYPE type, void* detail,
                             void* self) { return call(self, &Outliner::enterSpan, type, detail); },
            .leave_span = [](MD_SPANTYPE type, void*, void* self) { return call(self, &Outliner::leaveSpan, type); },
            .text = [](MD_TEXTTYPE, const char* text, MD_SIZE size,
                       void* self) { return call(self, &Outliner::addText, std::string_view(text, size)); }};
        if (md_parse(text_.data() + range.begin, static_cast<MD_SIZE>(range.size()), &parser, this) != 0) {
            outline_.complete = false;
        }
    }

private:
    /// Wide tables and long link definitions make the parser's output grow with the square of its input.
    static int call(void* payload, auto member, auto... arguments) {
        auto& self = *static_cast<Outliner*>(payload);
        if (self.workLeft_ == 0) {
            return -1;
        }
        self.spend(1);
        (self.*member)(arguments...);
        return 0;
    }

    void spend(std::size_t work) { workLeft_ -= std::min(workLeft_, work); }

    void enterBlock(MD_BLOCKTYPE type, void* detail) {
        closeBlock();
        switch (type) {
        case MD_BLOCK_QUOTE: ++quoteDepth_; break;
        case MD_BLOCK_UL:
        case MD_BLOCK_OL: ++listDepth_; break;
        case MD_BLOCK_LI: freshItem_ = true; break;
        case MD_BLOCK_TABLE: row_ = -1; break;
        case MD_BLOCK_TR:
            ++row_;
            column_ = 0;
            break;
        case MD_BLOCK_TH:
        case MD_BLOCK_TD:
            openBlock(BlockKind::TableCell).row = row_;
            block_->column = column_++;
            break;
        case MD_BLOCK_H:
            openBlock(BlockKind::Heading).level = static_cast<int>(static_cast<MD_BLOCK_H_DETAIL*>(detail)->level);
            break;
        case MD_BLOCK_CODE:
            if (const MD_ATTRIBUTE& info = static_cast<MD_BLOCK_CODE_DETAIL*>(detail)->info; info.size > 0) {
                openBlock(BlockKind::Code).info = oneLine({info.text, info.size}, 200);
            } else {
                openBlock(BlockKind::Code);
            }
            break;
        default: break;
        }
    }

    void leaveBlock(MD_BLOCKTYPE type) {
        closeBlock();
        quoteDepth_ -= type == MD_BLOCK_QUOTE ? 1 : 0;
        listDepth_ -= type == MD_BLOCK_UL || type == MD_BLOCK_OL ? 1 : 0;
        freshItem_ = freshItem_ && type != MD_BLOCK_LI;
    }

    Block& openBlock(BlockKind kind) {
        freshItem_ = false;
        return block_.emplace(Block{.kind = kind, .span = nowhere, .listDepth = listDepth_, .quoted = quoteDepth_ > 0});
    }

    void closeBlock() {
        if (block_ && block_->span.begin != npos) {
            if (block_->kind != BlockKind::Code) {
                takeInMarkup(*block_);
            }
            outline_.blocks.push_back(std::move(*block_));
        }
        block_.reset();
        open_.clear();
    }

    void takeInMarkup(Block& block) const {
        Span& span = block.span;
        while (span.begin > 0 && ascii::isAnyOf(text_[span.begin - 1], "*_\\")) {
            --span.begin;
        }
        span.end = ascii::skipWhile(text_, span.end, [](char c) { return c == '*' || c == '_'; });
        const char second = ascii::at(text_, span.begin + 1);
        const bool element = text_[span.begin] == '<' && text_[span.end - 1] == '>' &&
                             (ascii::isLetter(second) || second == '/' || second == '!');
        if (block.kind == BlockKind::Paragraph && element) {
            block.kind = BlockKind::Html;
        }
    }

    /// The paragraphs of a tight list come without events, so any text opens one.
    void touch(Span span) {
        if (!block_) {
            openBlock(freshItem_ ? BlockKind::ListItem : BlockKind::Paragraph);
        }
        extend(block_->span, span);
        if (!open_.empty()) {
            extend(open_.back().content, span);
        }
        cursor_ = std::max(cursor_, span.end);
    }

    void addText(std::string_view part) {
        const bool inSource =
            std::less_equal()(text_.data(), part.data()) && std::less()(part.data(), text_.data() + text_.size());
        const bool code = block_ && block_->kind == BlockKind::Code;
        if (inSource) {
            const auto begin = static_cast<std::size_t>(part.data() - text_.data());
            const Span span{code ? withIndentation(begin) : begin, begin + part.size()};
            touch(span);
            if (code) {
                extend(line_, span);
            }
        } else if (code && part == "\n") {
            endLine();
        } else if (code && part.starts_with(' ')) {
            indentation_ += part.size();
        }
    }

    /// The parser reports a line's indentation as a number of spaces.
    std::size_t withIndentation(std::size_t begin) {
        while (indentation_ > 0 && begin > 0 && ascii::isAnyOf(text_[begin - 1], " \t")) {
            indentation_ -= std::min<std::size_t>(indentation_, text_[--begin] == '\t' ? 4 : 1);
        }
        indentation_ = 0;
        return begin;
    }

    void endLine() {
        std::vector<Span>& lines = block_->lines;
        if (line_.begin != npos) {
            lines.push_back(line_);
        } else if (!lines.empty()) {
            const std::size_t end = ascii::lineEnd(text_, ascii::lineEnd(text_, lines.back().end) + 1);
            lines.push_back({end, end});
        }
        line_ = nowhere;
        indentation_ = 0;
    }

    static std::optional<InlineKind> kindOf(MD_SPANTYPE type) {
        switch (type) {
        case MD_SPAN_CODE: return InlineKind::Code;
        case MD_SPAN_A: return InlineKind::Link;
        case MD_SPAN_IMG: return InlineKind::Image;
        default: return std::nullopt;
        }
    }

    void enterSpan(MD_SPANTYPE type, void* detail) {
        if (const auto kind = kindOf(type)) {
            Inline& span = open_.emplace_back(Inline{.kind = *kind, .content = nowhere});
            if (type != MD_SPAN_CODE) {
                const MD_ATTRIBUTE& target = type == MD_SPAN_A ? static_cast<MD_SPAN_A_DETAIL*>(detail)->href
                                                               : static_cast<MD_SPAN_IMG_DETAIL*>(detail)->src;
                span.target = target.size > 0 ? std::string(target.text, target.size) : std::string();
                spend(target.size);
            }
        }
    }

    void leaveSpan(MD_SPANTYPE type) {
        if (!kindOf(type) || open_.empty()) {
            return;
        }
        Inline span = std::move(open_.back());
        open_.pop_back();
        if (span.content.begin == npos) {
            const std::size_t empty = span.kind == InlineKind::Code ? npos : text_.substr(cursor_, reach).find("[]");
            if (empty == npos) {
                return;
            }
            span.content = {cursor_ + empty + 1, cursor_ + empty + 1};
        }
        span.span = span.kind == InlineKind::Code ? withBackticks(span.content) : withBrackets(span);
        touch(span.span);
        outline_.inlines.push_back(std::move(span));
    }

    Span withBackticks(Span span) const {
        span.begin -= span.begin > 0 && ascii::isSpace(text_[span.begin - 1]) ? 1 : 0;
        span.end += ascii::isSpace(ascii::at(text_, span.end)) ? 1 : 0;
        while (span.begin > 0 && text_[span.begin - 1] == '`') {
            --span.begin;
        }
        return {span.begin, ascii::skipWhile(text_, span.end, [](char c) { return c == '`'; })};
    }

    Span withBrackets(const Inline& link) const {
        const auto isEmphasis = [](char c) { return ascii::isAnyOf(c, "*_\\ \n"); };
        Span span = link.content;
        while (span.begin > 0 && isEmphasis(text_[span.begin - 1])) {
            --span.begin;
        }
        span.end = ascii::skipWhile(text_, span.end, isEmphasis);
        if (!ascii::isAnyOf(ascii::at(text_, span.begin - 1), "[<") ||
            !ascii::isAnyOf(ascii::at(text_, span.end), "]>")) {
            return link.content;
        }
        --span.begin;
        span.begin -= link.kind == InlineKind::Image && ascii::at(text_, span.begin - 1) == '!' ? 1 : 0;
        const char opener = text_[span.end++] == ']' ? ascii::at(text_, span.end) : '\0';
        if (opener == '(' || opener == '[') {
            const std::string_view rest = text_.substr(span.end, link.target.size() + (reach / 8));
            int depth = 0;
            for (std::size_t offset = 0; offset < rest.size(); ++offset) {
                depth += rest[offset] == opener ? 1 : 0;
                if (rest[offset] == (opener == '(' ? ')' : ']') && --depth == 0) {
                    return {span.begin, span.end + offset + 1};
                }
            }
        }
        return span;
    }

    std::string_view text_;
    Outline& outline_;
    std::optional<Block> block_;
    std::vector<Inline> open_;
    Span line_ = nowhere;
    std::size_t indentation_ = 0;
    std::size_t cursor_ = 0;
    std::size_t workLeft_ = 0;
    int quoteDepth_ = 0;
    int listDepth_ = 0;
    int row_ = 0;
    int column_ = 0;
    bool freshItem_ = false;
};

void sortInlines(Outline& outline) {
    std::ranges::stable_sort(outline.inlines, {}, [](const Inline& span) { return span.span.begin; });
}

/// `[//]: # (words)`, `[comment]: <> "words"` and the like.
std::optional<Inline> definitionComment(std::string_view text, std::size_t close) {
    const std::size_t target = ascii::skipWhile(text, close + 2, [](char c) { return c == ' '; });
    if (!ascii::startsWithAny(text.substr(target), {"# ", "<> "})) {
        return std::nullopt;
    }
    const std::size_t open = ascii::skipWhile(text, target + 2, [](char c) { return c == ' '; });
    const std::size_t from = close - std::min<std::size_t>(close, 100);
    const std::size_t label = text.substr(from, close - from).rfind('[');
    if (label == npos || !ascii::isAnyOf(ascii::at(text, open), "(\"'")) {
        return std::nullopt;
    }
    const char closer = text[open] == '(' ? ')' : text[open];
    std::size_t end = open + 1;
    while (end < text.size() && !text.substr(end).starts_with("\n\n") &&
           !(text[end] == closer && (end + 1 == text.size() || text[end + 1] == '\n'))) {
        ++end;
    }
    return Inline{InlineKind::Comment, {from + label, std::min(end + 1, text.size())}, {open + 1, end}};
}

void addComments(std::string_view text, Outline& outline) {
    const CodePlaces code(outline);
    for (auto open = text.find("<!--"); open != npos; open = text.find("<!--", open + 1)) {
        if (!code.hold(open)) {
            const std::size_t close = std::min(text.find("-->", open + 2), text.size());
            outline.inlines.push_back(
                {InlineKind::Comment, {open, std::min(close + 3, text.size())}, {std::min(open + 4, close), close}});
            open = close;
        }
    }
    for (auto close = text.find("]:"); close != npos; close = text.find("]:", close + 1)) {
        if (auto comment = code.hold(close) ? std::nullopt : definitionComment(text, close)) {
            close = comment->span.end;
            outline.inlines.push_back(std::move(*comment));
        }
    }
}

} // namespace

CodePlaces::CodePlaces(const Outline& outline) {
    for (const Block& block : outline.blocks) {
        if (block.kind == BlockKind::Code) {
            spans_.push_back(block.span);
        }
    }
    for (const Inline& span : outline.inlines) {
        if (span.kind == InlineKind::Code) {
            spans_.push_back(span.span);
        }
    }
    std::ranges::sort(spans_);
}

bool CodePlaces::hold(std::size_t offset) const {
    const auto next = std::ranges::upper_bound(spans_, offset, {}, &Span::begin);
    return next != spans_.begin() && offset < std::prev(next)->end;
}

Outline outlineOf(std::string_view markdown) {
    Outline outline;
    const Span frontmatter = bundle::frontmatterOf(markdown);
    if (frontmatter.size() > 0) {
        // An agent reads the code spans of a description like any others.
        Outliner(markdown, outline).read(frontmatter, MD_FLAG_NOINDENTEDCODEBLOCKS);
        outline.blocks = {{.kind = BlockKind::Frontmatter, .span = frontmatter}};
    }
    Outliner(markdown, outline).read({frontmatter.end, markdown.size()}, 0);
    addComments(markdown, outline);
    sortInlines(outline);
    return outline;
}

} // namespace assayer::syntax
