#include "core/bundle/field_list.h"
#include "core/bundle/limits.h"
#include "core/bundle/text.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"

#include <toml++/toml.h>

namespace assayer::bundle {
namespace {

/// The library recurses once for each part of a dotted key.
bool safeToParse(std::string_view text) {
    constexpr std::ptrdiff_t mostDots = 500;
    return text.size() <= 4 * limits::mebibyte && std::ranges::none_of(split(text, '\n'), [](std::string_view line) {
               return std::ranges::count(line, '.') > mostDots;
           });
}

class TomlReader {
public:
    explicit TomlReader(std::string_view text) : text_(std::string(text)), fields_(text.size()) {}

    Document take() { return fields_.take(); }

    void visit(const toml::node& node, std::size_t keyBegin) {
        if (node.is_value()) {
            scalar(node, keyBegin);
        } else if (fields_.refusesDepth()) {
            return;
        } else if (const toml::table* table = node.as_table()) {
            for (const auto& [key, value] : *table) {
                fields_.enter(key.str());
                visit(value, spanOf(key.source()).begin);
                fields_.leave();
            }
        } else if (const toml::array* array = node.as_array()) {
            for (std::size_t index = 0; index < array->size(); ++index) {
                fields_.enter(std::to_string(index));
                visit((*array)[index], std::string_view::npos);
                fields_.leave();
            }
        }
    }

private:
    Span spanOf(const toml::source_region& region) const {
        return text_.spanOf({.line = static_cast<int>(region.begin.line),
                             .column = static_cast<int>(region.begin.column),
                             .endLine = static_cast<int>(region.end.line),
                             .endColumn = static_cast<int>(region.end.column)});
    }

    void scalar(const toml::node& node, std::size_t keyBegin) {
        const Span span = spanOf(node.source());
        const std::string_view written = text_.view().substr(span.begin, span.size());
        const auto* string = node.as_string();
        const bool tripled = written.size() >= 6 && ascii::startsWithAny(written, {R"(""")", "'''"});
        const std::size_t quotes = string == nullptr || written.size() < 2 ? 0 : (tripled ? 3 : 1);
        fields_.add(string ? string->get() : std::string(written), {std::min(keyBegin, span.begin), span.end},
                    {span.begin + quotes, span.end - quotes});
    }

    Text text_;
    FieldList fields_;
};

} // namespace

Document readToml(std::string_view text) {
    if (!safeToParse(text)) {
        return {.complete = false};
    }
    // Where it is broken, the lines above the error are tried.
    std::string_view tried = text;
    for (int attempt = 0; attempt < 3; ++attempt) {
        try {
            TomlReader reader(tried);
            reader.visit(toml::parse(tried), std::string_view::npos);
            Document document = reader.take();
            document.cutShort = attempt > 0;
            return document;
        } catch (const toml::parse_error& error) {
            const Text lines{std::string(tried)};
            const int line = std::min(static_cast<int>(error.source().begin.line), lines.lineCount());
            tried = tried.substr(0, lines.spanOf({.line = line}).begin);
        }
    }
    return {.cutShort = true};
}

} // namespace assayer::bundle
