#include "core/bundle/encoding.h"
#include "core/bundle/field_list.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include <map>
#include <sstream>

namespace assayer::bundle {
namespace {

std::size_t closingQuote(std::string_view text, std::size_t open) {
    const char quote = text[open];
    std::size_t offset = open + 1;
    while (offset < text.size()) {
        const bool escape = quote == '"' ? text[offset] == '\\' : text.substr(offset).starts_with("''");
        if (!escape && text[offset] == quote) {
            return offset;
        }
        offset += escape ? 2 : 1;
    }
    return text.size();
}

/// The parser says only where a scalar starts. One without quotes ends after as many visible bytes as its value has.
Span writtenSpan(std::string_view text, std::size_t begin, std::string_view value) {
    while (ascii::isAnyOf(ascii::at(text, begin), "&!")) {
        begin = ascii::skipWhile(text, ascii::skipWhile(text, begin, std::not_fn(ascii::isSpace)), ascii::isSpace);
    }
    if (ascii::isAnyOf(ascii::at(text, begin), "\"'")) {
        return {begin + 1, closingQuote(text, begin)};
    }
    if (ascii::isAnyOf(ascii::at(text, begin), "|>")) {
        begin = ascii::skipWhile(text, ascii::lineEnd(text, begin), ascii::isSpace);
    }
    std::size_t end = begin;
    for (auto left = std::ranges::count_if(value, std::not_fn(ascii::isSpace)); left > 0 && end < text.size(); ++end) {
        left -= ascii::isSpace(text[end]) ? 0 : 1;
    }
    return {begin, end};
}

/// Agents read `metadata` as JSON5. To YAML, a comment in that is the start of the next key.
std::string withoutComment(const std::string& key) {
    if (!ascii::startsWithAny(key, {"//", "/*"})) {
        return key;
    }
    std::string word = key.substr(key.rfind(' ') + 1);
    std::erase_if(word, [](char c) { return c == '"' || c == '\''; });
    return word;
}

/// Works on the parser's events, so that an alias is never expanded beyond what `FieldList` allows.
class FieldHandler : public YAML::EventHandler {
public:
    FieldHandler(std::string_view text, std::size_t begin) : text_(text), begin_(begin), fields_(text.size() - begin) {}

    Document take() { return fields_.take(); }

    void OnDocumentStart(const YAML::Mark& mark) override {
        // On a stray comma the parser gives empty documents for ever.
        if (std::exchange(documentStart_, mark.pos) == mark.pos) {
            throw YAML::ParserException(mark, "no progress");
        }
        anchors_.clear();
    }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
        if (!takeAsKey(mark, "")) {
            enterValue();
            leaveValue();
        }
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchors_.find(anchor);
        const Anchor named = found == anchors_.end() ? Anchor{} : found->second;
        if (!takeAsKey(mark, named.fields.size() == 1 ? fields_.fields()[named.fields.begin].value : "")) {
            enterValue();
            fields_.repeat(named.fields, named.depth);
            leaveValue();
        }
    }

    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  const std::string& value) override {
        if (takeAsKey(mark, value) || open_.empty()) {
            return;
        }
        const std::size_t begin = offsetOf(mark);
        const Span written = writtenSpan(text_, begin, value);
        const bool quoted = written.begin > begin && ascii::isAnyOf(text_[written.begin - 1], "\"'");
        const std::size_t first = fields_.fields().size();
        enterValue();
        fields_.add(value,
                    {std::min(open_.back().keyBegin, begin), std::min(written.end + (quoted ? 1 : 0), text_.size())},
                    written);
        remember(anchor, first);
        leaveValue();
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        openCollection(mark, anchor, false);
    }
    void OnSequenceEnd() override { closeCollection(); }

    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        openCollection(mark, anchor, true);
    }
    void OnMapEnd() override { closeCollection(); }

private:
    struct Collection {
        bool map = false;
        YAML::anchor_t anchor = YAML::NullAnchor;
        std::size_t firstField = 0;
        std::size_t index = 0;
        std::optional<std::string> key; ///< Of a map, between a key and the end of its value.
        std::size_t keyBegin = npos;
    };
    struct Anchor {
        Span fields;
        std::size_t depth = 0;
    };

    std::size_t offsetOf(const YAML::Mark& mark) const {
        return std::min(begin_ + static_cast<std::size_t>(std::max(mark.pos, 0)), text_.size());
    }

    bool expectsKey() const { return !open_.empty() && open_.back().map && !open_.back().key; }

    /// True when the event needs nothing more: it was a key, or stands in a collection that is skipped.
    bool takeAsKey(const YAML::Mark& mark, const std::string& key) {
        if (skipped_ > 0 || !expectsKey()) {
            return skipped_ > 0;
        }
        open_.back().key = withoutComment(key);
        open_.back().keyBegin = offsetOf(mark);
        return true;
    }

    /// The members of a merge key's value belong to the map itself.
    bool addsKey() const { return !open_.empty() && open_.back().key != "<<"; }

    void enterValue() {
        if (addsKey()) {
            fields_.enter(open_.back().map ? *open_.back().key : std::to_string(open_.back().index++));
        }
    }

    void leaveValue() {
        if (addsKey()) {
            fields_.leave();
        }
        if (!open_.empty()) {
            open_.back().key.reset();
        }
    }

    void remember(YAML::anchor_t anchor, std::size_t firstField) {
        if (anchor != YAML::NullAnchor) {
            anchors_[anchor] = {{firstField, fields_.fields().size()}, fields_.depth()};
        }
    }

    void openCollection(const YAML::Mark& mark, YAML::anchor_t anchor, bool map) {
        // A collection that is a key, as in `{{name}}`, is no field. Neither is one past the limit on depth.
        if (skipped_ > 0 || expectsKey() || fields_.refusesDepth()) {
            skippedAt_ = skipped_++ == 0 ? mark : skippedAt_;
            return;
        }
        enterValue();
        open_.push_back({.map = map, .anchor = anchor, .firstField = fields_.fields().size()});
    }

    void closeCollection() {
        if (skipped_ > 0) {
            if (--skipped_ == 0) {
                OnNull(skippedAt_, YAML::NullAnchor);
            }
            return;
        }
        remember(open_.back().anchor, open_.back().firstField);
        open_.pop_back();
        leaveValue();
    }

    std::string_view text_;
    std::size_t begin_;
    FieldList fields_;
    std::vector<Collection> open_;
    std::map<YAML::anchor_t, Anchor> anchors_;
    int documentStart_ = -1;
    int skipped_ = 0; ///< How many of the open collections are skipped.
    YAML::Mark skippedAt_;
};

/// What a parser says of a document may quote it, in bytes that are cut anywhere.
std::string rejectionOf(const YAML::Exception& error, std::string_view before) {
    return "line " + std::to_string(std::ranges::count(before, '\n') + std::max(error.mark.line, 0) + 1) + ": " +
           oneLine(decodeText(error.msg).text, 80);
}

} // namespace

Document readYaml(std::string_view text, std::size_t begin) {
    try {
        // YAML allows no NUL, but the parser would take one as a sign of UTF-16.
        if (text.find('\0', begin) != npos) {
            throw YAML::ParserException(YAML::Mark(), "a NUL character");
        }
        std::istringstream stream{std::string(text.substr(begin))};
        YAML::Parser parser(stream);
        FieldHandler handler(text, begin);
        while (parser.HandleNextDocument(handler)) {
        }
        return handler.take();
    } catch (const YAML::Exception& error) {
        Document document = readYamlLines(text, begin);
        document.rejection = rejectionOf(error, text.substr(0, begin));
        return document;
    }
}

} // namespace assayer::bundle
