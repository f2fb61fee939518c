#include "core/model/ascii.h"
#include "core/model/strings.h"
#include "core/syntax/cutting.h"

namespace assayer::syntax {
namespace {

bool endsName(char c) {
    return ascii::isSpace(c) || ascii::isAnyOf(c, "/>=<");
}

class MarkupCutter {
public:
    MarkupCutter(const Unit& parent, Children& children) : parent_(parent), text_(parent.text), children_(children) {}

    void cut() {
        const CodePlaces code(parent_.outline);
        while ((offset_ = text_.find('<', offset_)) != npos) {
            ++offset_;
            if (ascii::isLetter(ascii::at(text_, offset_)) && !code.hold(offset_)) {
                element();
            }
        }
    }

private:
    std::string readName() {
        const std::size_t begin = std::exchange(offset_, ascii::skipWhile(text_, offset_, std::not_fn(endsName)));
        return lowerCase(text_.substr(begin, offset_ - begin));
    }

    Span readValue() {
        offset_ = ascii::skipWhile(text_, offset_, ascii::isSpace);
        if (ascii::at(text_, offset_) != '=') {
            return {offset_, offset_};
        }
        const std::size_t begin = ascii::skipWhile(text_, offset_ + 1, ascii::isSpace);
        if (const char quote = ascii::at(text_, begin); quote == '"' || quote == '\'') {
            const std::size_t end = std::min(text_.find(quote, begin + 1), text_.size());
            offset_ = std::min(end + 1, text_.size());
            return {begin + 1, end};
        }
        offset_ = ascii::skipWhile(text_, begin, [](char c) { return !ascii::isSpace(c) && c != '>'; });
        return {begin, offset_};
    }

    void element() {
        const std::string name = readName();
        std::string type;
        for (;;) {
            offset_ =
                ascii::skipWhile(text_, offset_, [](char c) { return ascii::isSpace(c) || c == '/' || c == '='; });
            if (offset_ == text_.size() || text_[offset_] == '>' || text_[offset_] == '<') {
                break;
            }
            const std::string attribute = readName();
            const Span value = readValue();
            const std::string start = lowerCase(text_.substr(value.begin, std::min<std::size_t>(value.size(), 32)));
            if (constexpr std::string_view scheme = "javascript:"; start.starts_with(scheme)) {
                addHandler(attribute, {value.begin + scheme.size(), value.end});
            } else if (attribute.starts_with("on") && attribute.size() > 4) {
                addHandler(attribute, value);
            } else if (attribute == "type" || attribute == "lang") {
                type = start;
            }
        }
        if ((name == "script" || name.ends_with(":script")) && ascii::at(text_, offset_) == '>' &&
            text_[offset_ - 1] != '/') {
            addScript(name, type);
        }
    }

    void addHandler(const std::string& attribute, Span value) {
        constexpr std::array<std::pair<std::string_view, std::string_view>, 6> entities{
            {{"&quot;", "\""}, {"&apos;", "'"}, {"&#39;", "'"}, {"&lt;", "<"}, {"&gt;", ">"}, {"&amp;", "&"}}};
        UnitBuilder builder(parent_, UnitKind::Embedded, Language::JavaScript, oneLine(attribute, 64));
        const std::string_view text = text_.substr(0, value.end);
        std::size_t kept = value.begin;
        for (auto sign = text.find('&', kept); sign != npos; sign = text.find('&', sign + 1)) {
            for (const auto& [entity, meaning] : entities) {
                if (text.substr(sign).starts_with(entity)) {
                    builder.copy({kept, sign});
                    builder.insert(meaning, sign);
                    kept = sign + entity.size();
                }
            }
        }
        builder.copy({kept, value.end});
        children_.add(builder.take(value));
    }

    void addScript(const std::string& name, std::string_view type) {
        Span body{offset_ + 1, text_.find("</", offset_)};
        while (body.end != npos && lowerCase(text_.substr(body.end + 2, name.size())) != name) {
            body.end = text_.find("</", body.end + 2);
        }
        // Prose that mentions the element does not close it.
        if (body.end == npos && parent_.language == Language::Markdown) {
            offset_ = text_.size();
            return;
        }
        offset_ = body.end = std::min(body.end, text_.size());

        constexpr std::string_view open = "<![CDATA[";
        constexpr std::string_view close = "]]>";
        const std::string_view code = trimmed(text_.substr(body.begin, body.size()));
        if (code.starts_with(open) && code.ends_with(close)) {
            const auto begin = static_cast<std::size_t>(code.data() - text_.data());
            body = {begin + open.size(), begin + code.size() - close.size()};
        }
        const Language script = type == "ts" ? Language::TypeScript : Language::JavaScript;
        UnitBuilder builder(parent_, UnitKind::Embedded,
                            contains(type, "json") || type == "importmap" ? Language::Json : script, "script");
        builder.copy(body);
        children_.add(builder.take(body));
    }

    const Unit& parent_;
    std::string_view text_;
    Children& children_;
    std::size_t offset_ = 0;
};

} // namespace

void cutMarkup(const Unit& parent, Children& children) {
    MarkupCutter(parent, children).cut();
}

} // namespace assayer::syntax
