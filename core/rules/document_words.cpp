#include "core/rules/document_words.h"

#include "core/model/ascii.h"
#include "core/model/strings.h"
#include "core/rules/survey.h"

#include <algorithm>

namespace assayer::rules {
namespace {

/// Ignores case. Going on from the hash of an earlier word gives the hash of the two written as one.
std::size_t hashOfWord(std::string_view word, std::size_t hash = 0) {
    for (const char byte : word) {
        hash = (hash + (static_cast<unsigned char>(byte) | 0x20U)) * 0x9E3779B97F4A7C15ULL;
    }
    return hash;
}

bool isCapitalised(std::string_view word) {
    return word.front() >= 'A' && word.front() <= 'Z' &&
           std::ranges::any_of(word, [](char c) { return c >= 'a' && c <= 'z'; });
}

} // namespace

void DocumentWords::index() const {
    for (const bundle::File& file : bundle_->files()) {
        const std::string_view text = isDocument(file) ? file.text->view() : "";
        std::size_t previous = 0;
        std::size_t previousEnd = 0;
        for (std::size_t begin = 0; begin < text.size(); ++begin) {
            const std::size_t end = ascii::skipWhile(text, begin, ascii::isAlphanumeric);
            if (end == begin) {
                continue;
            }
            const std::string_view word = text.substr(begin, end - begin);
            const bool follows = previousEnd > 0 && previousEnd + 1 == begin;
            if (follows) {
                words_.add(hashOfWord(word, previous));
            }
            previous = hashOfWord(word);
            words_.add(previous);
            if (follows && text[previousEnd] == ' ' && isCapitalised(word)) {
                names_.add(previous);
            }
            begin = previousEnd = end;
        }
    }
}

bool DocumentWords::has(std::string_view word) const {
    std::call_once(indexed_, &DocumentWords::index, this);
    return words_.has(hashOfWord(word));
}

bool DocumentWords::hasAsName(std::string_view word) const {
    std::call_once(indexed_, &DocumentWords::index, this);
    return names_.has(hashOfWord(word));
}

} // namespace assayer::rules
