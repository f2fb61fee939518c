#pragma once

#include "core/bundle/fields.h"

/// What the readers of JSON, YAML and TOML share.
namespace assayer::bundle {

/// Collects fields under a stack of keys. It bounds their memory by the size of the document, since aliases and long
/// keys would otherwise multiply it.
class FieldList {
public:
    explicit FieldList(std::size_t documentSize);

    void enter(std::string_view key);
    void leave();
    std::size_t depth() const { return keys_.size(); }
    /// True when a reader must not enter another level. Asking then marks the document as incomplete.
    bool refusesDepth();

    void add(std::string value, Span span, Span valueSpan);
    /// Adds earlier fields again under the present keys, without their first `depth` ones.
    void repeat(Span indices, std::size_t depth);

    const std::vector<Field>& fields() const { return document_.fields; }
    bool full() const { return bytesLeft_ == 0; }
    void markIncomplete() { document_.complete = false; }
    Document take();

private:
    void keep(Field field);

    std::vector<std::string> keys_;
    Document document_;
    std::size_t bytesLeft_;
    std::size_t reserve_; ///< What aliases may not use up.
};

/// Reads one JSON5 value from `offset`, however broken, and returns where it ended. `key` is where its key starts.
std::size_t readJsonValue(std::string_view text, std::size_t offset, std::size_t key, FieldList& fields);

/// Reads the string whose quote stands at `offset`, with JSON5's escapes, and moves past it.
std::string readQuoted(std::string_view text, std::size_t& offset);

/// The document stands from `begin` to the end of `text`.
Document readYaml(std::string_view text, std::size_t begin);
/// For what a YAML parser rejects: goes by indentation alone, and takes flow collections as JSON5.
Document readYamlLines(std::string_view text, std::size_t begin);
Document readToml(std::string_view text);

} // namespace assayer::bundle
