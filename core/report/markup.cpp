#include "core/report/markup.h"

#include "core/model/strings.h"
#include "core/model/visible_text.h"

#include <md4c.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>
#include <vector>

namespace assayer::report {
namespace {

/// Text that nests deeper is shown as plain text, so that indentation cannot multiply its size.
constexpr std::size_t deepestNesting = 32;

/// Another engine's text may come with Windows line ends, which hide nothing.
std::string visibleLines(std::string_view text) {
    std::string lines;
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        if (!text.substr(offset).starts_with("\r\n")) {
            lines += text[offset];
        }
    }
    return visibleText(lines);
}

std::string escapedHtml(std::string_view text) {
    std::string html;
    for (const char character : text) {
        constexpr std::string_view special = "&<>\"'";
        constexpr std::array entities{"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
        if (const std::size_t index = special.find(character); index != std::string_view::npos) {
            html += entities.at(index);
        } else {
            html += character;
        }
    }
    return html;
}

bool isWordCharacter(std::string_view text, std::size_t offset) {
    return offset < text.size() && std::isalnum(static_cast<unsigned char>(text[offset])) != 0;
}

bool needsBackslash(std::string_view text, std::size_t offset, std::size_t firstNonDigit) {
    const std::string_view before = text.substr(0, offset);
    switch (text[offset]) {
    case '_': return offset == 0 || !isWordCharacter(text, offset - 1) || !isWordCharacter(text, offset + 1);
    case ':': return text.substr(offset).starts_with("://");
    case '.':
        return (offset >= 3 && lowerCase(before.substr(offset - 3)) == "www") ||
               (offset > 0 && offset == firstNonDigit && !isWordCharacter(text, offset + 1));
    case ')': return offset > 0 && offset == firstNonDigit;
    case '-':
    case '+':
    case '=': return offset == 0;
    default: return contains("\\`*[]<>&|~#$@", text.substr(offset, 1));
    }
}

std::string escapedMarkdown(std::string_view text) {
    const std::size_t firstNonDigit = text.find_first_not_of("0123456789");
    std::string markdown;
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        markdown += needsBackslash(text, offset, firstNonDigit) ? "\\" : "";
        markdown += text[offset] == '\n' ? ' ' : text[offset];
    }
    return markdown;
}

std::string fenceFor(std::string_view text, std::size_t shortest) {
    std::size_t run = 0;
    for (const char character : text) {
        run = character == '`' ? run + 1 : 0;
        shortest = std::max(shortest, run + 1);
    }
    return std::string(shortest, '`'); // NOLINT(modernize-return-braced-init-list)
}

/// Puts `first` before the first line of a block and `rest` before the others.
std::string indented(std::string_view block, const std::string& first, const std::string& rest) {
    std::string result;
    for (const std::string_view line : split(trimmed(block), '\n')) {
        result.append(result.empty() ? first : rest).append(line).push_back('\n');
    }
    return result;
}

/// Writes what md4c parses, and nothing that it was not told to: so no construct of the source can reach the page.
class Rewriter {
public:
    explicit Rewriter(Markup markup) : markup_(markup) {}

    std::string run(std::string_view markdown) {
        const MD_PARSER parser{
            .flags = MD_FLAG_NOHTML,
            .enter_block = [](MD_BLOCKTYPE type, void* detail,
                              void* self) { return of(self).enterBlock(type, detail); },
            .leave_block = [](MD_BLOCKTYPE type, void*, void* self) { return of(self).leaveBlock(type); },
            .enter_span = [](MD_SPANTYPE, void*, void* self) { return of(self).enter(); },
            .leave_span = [](MD_SPANTYPE type, void* detail, void* self) { return of(self).leaveSpan(type, detail); },
            .text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size,
                       void* self) { return of(self).addText(type, {text, size}); }};
        if (md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, this) != 0) {
            return escaped(markdown, markup_);
        }
        return std::string(trimmed(open_.front().written));
    }

private:
    struct Element {
        std::string written;
        std::string text;    ///< Not yet escaped, because escaping depends on what follows.
        unsigned number = 0; ///< Of an ordered list's next item.
        bool ordered = false;
    };

    static Rewriter& of(void* self) { return *static_cast<Rewriter*>(self); }
    bool isHtml() const { return markup_ == Markup::Html; }

    void flush() {
        Element& element = open_.back();
        const std::string text = visibleText(std::exchange(element.text, {}));
        element.written += isHtml() ? escapedHtml(text) : escapedMarkdown(text);
    }

    int enter() {
        flush();
        open_.emplace_back();
        return open_.size() > deepestNesting ? 1 : 0;
    }

    Element leave() {
        std::string text = open_.back().text;
        flush();
        Element element = std::move(open_.back());
        element.text = std::move(text);
        open_.pop_back();
        return element;
    }

    int enterBlock(MD_BLOCKTYPE type, const void* detail) {
        const int result = enter();
        if (type == MD_BLOCK_OL) {
            open_.back().ordered = true;
            open_.back().number = static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start;
        }
        return result;
    }

    static std::string htmlBlock(MD_BLOCKTYPE type, const Element& element) {
        switch (type) {
        case MD_BLOCK_P: return "<p>" + element.written + "</p>";
        case MD_BLOCK_H: return "<p><strong>" + element.written + "</strong></p>";
        case MD_BLOCK_UL: return "<ul>" + element.written + "</ul>";
        case MD_BLOCK_OL: return "<ol start=\"" + std::to_string(element.number) + "\">" + element.written + "</ol>";
        case MD_BLOCK_LI: return "<li>" + element.written + "</li>";
        case MD_BLOCK_QUOTE: return "<blockquote>" + element.written + "</blockquote>";
        case MD_BLOCK_CODE: return "<pre>" + element.written + "</pre>";
        default: return element.written;
        }
    }

    std::string markdownBlock(MD_BLOCKTYPE type, const Element& element) {
        switch (type) {
        case MD_BLOCK_H: return "**" + element.written + "**";
        case MD_BLOCK_LI: {
            const std::string bullet = open_.back().ordered ? std::to_string(open_.back().number++) + ". " : "- ";
            return indented(element.written, bullet, std::string(bullet.size(), ' '));
        }
        case MD_BLOCK_QUOTE: return indented(element.written, "> ", "> ");
        case MD_BLOCK_CODE: return codeBlock(element.text);
        default: return element.written;
        }
    }

    int leaveBlock(MD_BLOCKTYPE type) {
        const Element element = leave();
        std::string& written = open_.back().written;
        if (isHtml()) {
            written += htmlBlock(type, element);
            return 0;
        }
        const bool tight = type == MD_BLOCK_LI || (type == MD_BLOCK_UL && open_.size() > 2);
        while (!written.empty() && !written.ends_with(tight ? "\n" : "\n\n")) {
            written += '\n';
        }
        written += markdownBlock(type, element);
        return 0;
    }

    int leaveSpan(MD_SPANTYPE type, const void* detail) {
        const Element element = leave();
        std::string& written = open_.back().written;
        if (type == MD_SPAN_CODE) {
            written += isHtml() ? "<code>" + element.written + "</code>" : codeSpan(element.text);
        } else if (type == MD_SPAN_EM) {
            written += isHtml() ? "<em>" + element.written + "</em>" : '*' + element.written + '*';
        } else if (type == MD_SPAN_STRONG) {
            written += isHtml() ? "<strong>" + element.written + "</strong>" : "**" + element.written + "**";
        } else if (type == MD_SPAN_A || type == MD_SPAN_IMG) {
            const MD_ATTRIBUTE target = type == MD_SPAN_A ? static_cast<const MD_SPAN_A_DETAIL*>(detail)->href
                                                          : static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->src;
            const std::string address = target.size > 0 ? std::string(target.text, target.size) : std::string();
            written += element.written;
            open_.back().text += address == element.text ? "" : " (" + address + ')';
        }
        return 0;
    }

    int addText(MD_TEXTTYPE type, std::string_view text) {
        const bool breaks = type == MD_TEXT_SOFTBR || type == MD_TEXT_BR;
        open_.back().text += breaks ? " " : text;
        return 0;
    }

    Markup markup_;
    std::vector<Element> open_{1};
};

} // namespace

std::string escaped(std::string_view text, Markup markup) {
    const std::string visible = visibleLines(text);
    return markup == Markup::Html ? escapedHtml(visible) : escapedMarkdown(trimmed(visible));
}

std::string formatted(std::string_view markdown, Markup markup) {
    return Rewriter(markup).run(markdown);
}

std::string codeSpan(std::string_view text) {
    std::string line = visibleText(text);
    std::ranges::replace(line, '\n', ' ');
    const std::string fence = fenceFor(line, 1);
    const char* padding = line.empty() || fence.size() > 1 ? " " : "";
    return fence + padding + line + padding + fence;
}

std::string codeBlock(std::string_view text) {
    const std::string fence = fenceFor(text, 3);
    return fence + "text\n" + visibleLines(text) + (text.ends_with('\n') ? "" : "\n") + fence;
}

std::string tidied(std::string_view markdown) {
    constexpr std::string_view opening = "```text";
    std::string tidy;
    std::string_view fence;
    for (std::string_view line : split(markdown, '\n')) {
        if (!fence.empty()) {
            fence = line.ends_with(fence) ? std::string_view() : fence;
        } else if (line.ends_with(opening)) {
            const std::string_view head = line.substr(0, line.rfind('`') + 1);
            fence = head.substr(head.find_last_not_of('`') + 1);
        } else {
            line = line.substr(0, line.find_last_not_of(' ') + 1);
            if (line.empty() && (tidy.empty() || tidy.ends_with("\n\n"))) {
                continue;
            }
        }
        tidy.append(line).push_back('\n');
    }
    return tidy.ends_with("\n\n") ? tidy.substr(0, tidy.size() - 1) : tidy;
}

} // namespace assayer::report
