#include "core/bundle/field_list.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"

namespace assayer::bundle {
namespace {

bool isIndentation(char c) {
    return c == ' ' || c == '\t';
}

class LineReader {
public:
    LineReader(std::string_view text, std::size_t begin) : text_(text), offset_(begin), fields_(text.size() - begin) {}

    Document read() {
        while (offset_ < text_.size() && !fields_.full()) {
            line();
            offset_ = ascii::lineEnd(text_, offset_) + 1;
        }
        return fields_.take();
    }

private:
    /// One for each key that is entered.
    struct Level {
        std::size_t column = 0;
        std::optional<std::size_t> index; ///< Of a list's item.
    };

    void skipIndentation() { offset_ = ascii::skipWhile(text_, offset_, isIndentation); }

    /// A list may stand in the column of its key, so an item closes only the items of that column.
    bool enter(std::size_t column, std::optional<std::string_view> key) {
        std::size_t index = 0;
        while (!levels_.empty() &&
               (levels_.back().column > column || (levels_.back().column == column && (key || levels_.back().index)))) {
            index = levels_.back().column == column && levels_.back().index ? *levels_.back().index + 1 : 0;
            levels_.pop_back();
            fields_.leave();
        }
        if (fields_.refusesDepth()) {
            return false;
        }
        levels_.push_back({column, key ? std::nullopt : std::optional(index)});
        fields_.enter(key ? std::string(*key) : std::to_string(index));
        return true;
    }

    void line() {
        const std::size_t start = offset_;
        const std::size_t end = ascii::lineEnd(text_, start);
        skipIndentation();
        while (ascii::at(text_, offset_) == '-' && (offset_ + 1 == end || isIndentation(text_[offset_ + 1]))) {
            if (!enter(offset_++ - start, std::nullopt)) {
                return;
            }
            skipIndentation();
        }
        const std::string_view rest = text_.substr(offset_, end - offset_);
        if (rest.empty() || rest.starts_with('#') || rest == "---") {
            return;
        }
        std::size_t keyBegin = npos;
        if (const std::size_t colon = colonOf(rest); colon != npos) {
            std::string_view key = trimmed(rest.substr(0, colon));
            key = key.size() >= 2 && ascii::isAnyOf(key.front(), "\"'") ? key.substr(1, key.size() - 2) : key;
            if (!enter(offset_ - start, key)) {
                return;
            }
            keyBegin = std::exchange(offset_, offset_ + colon + 1);
            skipIndentation();
        }
        if (offset_ < end && text_[offset_] != '#') {
            value(keyBegin, end);
        }
    }

    static std::size_t colonOf(std::string_view rest) {
        if (ascii::isAnyOf(rest.front(), "{[")) {
            return npos;
        }
        const std::size_t colon = rest.find(':', ascii::isAnyOf(rest.front(), "\"'") ? rest.find(rest.front(), 1) : 0);
        return colon != npos && (colon + 1 == rest.size() || ascii::isAnyOf(rest[colon + 1], " \t{[\"")) ? colon : npos;
    }

    void value(std::size_t keyBegin, std::size_t lineEnd) {
        const std::size_t begin = offset_;
        const std::string_view first = trimmed(text_.substr(begin, lineEnd - begin));
        if (first.starts_with('{') || (first.starts_with('[') && ascii::endsWithAny(first, {"]", "[", ",", "{"}))) {
            offset_ = readJsonValue(text_, begin, keyBegin, fields_);
            return;
        }
        if (first.empty() || levels_.empty()) {
            return;
        }
        offset_ = scalarEnd(lineEnd);
        const bool block = ascii::isAnyOf(first.front(), "|>") && first.size() <= 3;
        const std::size_t from = block ? lineEnd : begin;
        std::string_view written = trimmed(text_.substr(from, offset_ - from));
        const bool quoted = !block && written.size() >= 2 && ascii::isAnyOf(written.front(), "\"'") &&
                            written.back() == written.front();
        written = quoted ? written.substr(1, written.size() - 2) : written;

        std::vector<std::string_view> lines = split(written, '\n');
        std::ranges::transform(lines, lines.begin(), trimmed);
        std::string joined = join(lines, block && first.front() == '|' ? "\n" : " ");
        if (quoted && first.front() == '"') {
            joined = unescaped(std::move(joined));
        }
        const auto inner = static_cast<std::size_t>(written.data() - text_.data());
        const Span span{inner, inner + written.size()};
        fields_.add(std::move(joined), {std::min(keyBegin, begin), span.end + (quoted ? 1 : 0)}, span);
    }

    /// Left as it is where a quote inside it was not escaped.
    static std::string unescaped(std::string inner) {
        const std::string whole = '"' + inner + '"';
        std::size_t offset = 0;
        std::string value = readQuoted(whole, offset);
        return offset == whole.size() ? std::move(value) : std::move(inner);
    }

    /// A scalar goes on over the lines that are indented further than its key.
    std::size_t scalarEnd(std::size_t end) const {
        for (std::size_t next = end + 1; next < text_.size(); next = ascii::lineEnd(text_, next) + 1) {
            const std::size_t words = ascii::skipWhile(text_, next, isIndentation);
            if (words == text_.size() || text_[words] == '\n') {
                continue;
            }
            if (words - next <= levels_.back().column) {
                break;
            }
            end = ascii::lineEnd(text_, next);
        }
        return end;
    }

    std::string_view text_;
    std::size_t offset_;
    FieldList fields_;
    std::vector<Level> levels_;
};

} // namespace

Document readYamlLines(std::string_view text, std::size_t begin) {
    return LineReader(text, begin).read();
}

} // namespace assayer::bundle
