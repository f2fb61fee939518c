#pragma once

#include "core/bundle/bundle.h"
#include "core/rules/hash_list.h"

#include <cstdint>
#include <mutex>

namespace assayer::rules {

/// The words of a bundle's documents. They are indexed when the first question is asked.
class DocumentWords {
public:
    explicit DocumentWords(const bundle::Bundle& bundle) : bundle_(&bundle) {}

    /// True for a word of the documents, or two neighbours written as one, in any case.
    bool has(std::string_view word) const;
    /// True where a document writes the word with a capital inside a sentence, as one writes a product's name.
    bool hasAsName(std::string_view word) const;

private:
    void index() const;

    const bundle::Bundle* bundle_;
    mutable std::once_flag indexed_;
    mutable HashList words_;
    mutable HashList names_;
};

} // namespace assayer::rules
