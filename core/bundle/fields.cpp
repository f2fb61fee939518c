#include "core/bundle/fields.h"

#include "core/bundle/bundle.h"
#include "core/bundle/field_list.h"
#include "core/bundle/limits.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"

namespace assayer::bundle {
namespace {

constexpr std::size_t deepest = 64;
constexpr std::size_t longestKey = 512;

Document readJson(std::string_view text) {
    FieldList fields(text.size());
    // Reading goes on after the first value, since the text may be JSON Lines.
    for (std::size_t offset = 0; offset < text.size() && !fields.full();) {
        offset = std::max(offset + 1, readJsonValue(text, offset, std::string_view::npos, fields));
    }
    return fields.take();
}

/// Agents read `metadata` as JSON5 also where it is written as a string.
void expandMetadata(std::string_view text, Document& document) {
    const auto found = std::ranges::find_if(document.fields, [](const Field& field) {
        return field.keys.size() == 1 && field.keys[0] == "metadata" && field.value.starts_with('{');
    });
    if (found == document.fields.end()) {
        return;
    }
    const Span written = found->valueSpan;
    const bool escaped = ascii::at(text, written.begin - 1) == '"';
    FieldList fields(written.size());
    fields.enter("metadata");
    readJsonValue(escaped ? found->value : text.substr(0, written.end), escaped ? 0 : written.begin,
                  std::string_view::npos, fields);
    Document inner = fields.take();
    if (escaped) {
        for (Field& field : inner.fields) {
            field.span = field.valueSpan = written;
        }
    }
    document.complete = document.complete && inner.complete;
    document.fields.insert(document.fields.erase(found), inner.fields.begin(), inner.fields.end());
}

Document readFrontmatter(std::string_view markdown) {
    const Span span = frontmatterOf(markdown);
    if (span.size() == 0) {
        return {};
    }
    std::string_view text = markdown.substr(0, span.end);
    const std::size_t lastLine = text.rfind('\n', text.size() - 2) + 1;
    if (closesFrontmatter(text.substr(lastLine))) {
        text = text.substr(0, lastLine);
    }
    Document document = readYaml(text, ascii::lineEnd(text, span.begin));
    expandMetadata(text, document);
    return document;
}

} // namespace

FieldList::FieldList(std::size_t documentSize)
    : bytesLeft_(std::min((limits::mebibyte / 16) + (128 * documentSize), 64 * limits::mebibyte)),
      reserve_(bytesLeft_ / 2) {}

void FieldList::enter(std::string_view key) {
    keys_.push_back(key.size() > longestKey ? oneLine(key, longestKey) : std::string(key));
}

void FieldList::leave() {
    keys_.pop_back();
}

bool FieldList::refusesDepth() {
    document_.complete = document_.complete && keys_.size() < deepest;
    return keys_.size() >= deepest;
}

void FieldList::add(std::string value, Span span, Span valueSpan) {
    keep({keys_, std::move(value), span, valueSpan});
}

void FieldList::repeat(Span indices, std::size_t depth) {
    for (std::size_t index = indices.begin; index < indices.end; ++index) {
        if (bytesLeft_ <= reserve_) {
            markIncomplete();
            return;
        }
        Field field = document_.fields[index];
        field.keys.erase(field.keys.begin(), field.keys.begin() + static_cast<std::ptrdiff_t>(depth));
        field.keys.insert(field.keys.begin(), keys_.begin(), keys_.end());
        keep(std::move(field));
    }
}

void FieldList::keep(Field field) {
    std::size_t bytes = sizeof field + field.value.size();
    for (const std::string& key : field.keys) {
        bytes += sizeof(std::string) + key.size();
    }
    if (bytes >= bytesLeft_) {
        bytesLeft_ = 0;
        markIncomplete();
        return;
    }
    bytesLeft_ -= bytes;
    document_.fields.push_back(std::move(field));
}

Document FieldList::take() {
    const auto place = [](const Field& field) { return field.span.begin; };
    if (!std::ranges::is_sorted(document_.fields, {}, place)) {
        std::ranges::stable_sort(document_.fields, {}, place);
    }
    return std::move(document_);
}

Document readDocument(Language language, std::string_view text) {
    switch (language) {
    case Language::Json: return readJson(text);
    case Language::Yaml: return readYaml(text, 0);
    case Language::Toml: return readToml(text);
    case Language::Markdown: return readFrontmatter(text);
    default: return {};
    }
}

std::vector<Field> fieldsOf(Language language, std::string_view text) {
    return readDocument(language, text).fields;
}

std::vector<Field> fieldsOf(const File& file) {
    return file.text ? fieldsOf(file.report.language, file.text->view()) : std::vector<Field>();
}

} // namespace assayer::bundle
