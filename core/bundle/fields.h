#pragma once

#include "core/model/language.h"
#include "core/model/location.h"

#include <vector>

namespace assayer::bundle {

struct File;

/// One scalar of a YAML, JSON or TOML document.
struct Field {
    std::vector<std::string> keys; ///< From the root: {"metadata", "openclaw", "requires", "env", "0"}.
    std::string value;
    Span span;      ///< In the file's text, from the key (where the scalar has one) to the end of the value.
    Span valueSpan; ///< The value as it is written, without its quotes.
};

struct Document {
    std::vector<Field> fields;
    bool complete = true;  ///< False when it nests too deeply or holds too much for all its fields to be listed.
    bool cutShort = false; ///< The fields after a syntax error are missing.
    /// Why the YAML library rejected it, with the line. Its fields were then made out from its indentation.
    std::string rejection;
};

/// The scalars of a JSON (or JSON5), YAML or TOML document or of Markdown's frontmatter, in the order of their places.
/// A broken document gives what can be made out, as it does for the agents that load it. Nulls are left out.
Document readDocument(Language language, std::string_view text);
std::vector<Field> fieldsOf(Language language, std::string_view text);
/// The same for a whole file.
std::vector<Field> fieldsOf(const File& file);

} // namespace assayer::bundle
