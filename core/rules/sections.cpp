#include "core/rules/sections.h"

#include "core/model/strings.h"
#include "core/rules/survey.h"

#include <algorithm>
#include <utility>

namespace assayer::rules {
namespace {

bool opensWords(char32_t c) {
    constexpr char32_t latinSupplement = 0xC0;
    constexpr char32_t punctuation = 0x2000;
    constexpr char32_t kana = 0x3040;
    constexpr char32_t surrogates = 0xD800;
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '`' || c == '~' || c == '$' || c == '/' ||
           (c >= latinSupplement && c < punctuation) || (c >= kana && c < surrogates);
}

DocumentRole roleOf(const Survey& survey, const bundle::File& file) {
    const auto isNamed = [&](std::string_view pattern) { return survey.set().pattern(pattern).foundIn(file.path()); };
    if (survey.isManifest(file)) {
        return DocumentRole::Manifest;
    }
    if (!isDocument(file) || survey.isTest(file) || isNamed("idle-file")) {
        return DocumentRole::None;
    }
    if (isNamed("front-document")) {
        return DocumentRole::Front;
    }
    if (isNamed("aside-file")) {
        return DocumentRole::Aside;
    }
    return survey.reachOf(file) >= Reach::Instructed ? DocumentRole::Reference : DocumentRole::None;
}

std::vector<Span> idleBlocksOf(const RuleSet& set, const syntax::Unit& document) {
    using syntax::BlockKind;
    constexpr int noLevel = 7;
    const Pattern& idleHeading = set.pattern("idle-heading");
    const Pattern& idleLead = set.pattern("idle-lead");
    std::vector<Span> idle;
    int idleLevel = noLevel;
    std::string_view lead;
    bool idleList = false;
    for (const syntax::Block& block : document.outline.blocks) {
        const std::string_view text = Place(document, block.span).text();
        if (block.kind == BlockKind::Heading && block.level <= idleLevel) {
            idleLevel = block.level > 1 && idleHeading.foundIn(plainWords(text)) ? block.level : noLevel;
        }
        if (block.kind == BlockKind::Heading || block.kind == BlockKind::Paragraph) {
            lead = block.kind == BlockKind::Paragraph ? text : "";
            idleList = false;
        } else if (block.kind == BlockKind::ListItem && !lead.empty()) {
            idleList = idleLead.foundIn(std::exchange(lead, ""));
        }
        if (idleLevel != noLevel || (idleList && block.kind == BlockKind::ListItem)) {
            idle.push_back(block.span);
        }
    }
    return idle;
}

} // namespace

DocumentSections::DocumentSections(const Survey& survey, const syntax::Unit& document)
    : role_(roleOf(survey, *document.file)),
      idle_(role_ == DocumentRole::None ? std::vector<Span>() : idleBlocksOf(survey.set(), document)) {}

bool DocumentSections::isIdle(std::size_t offset) const {
    const auto block = std::ranges::partition_point(idle_, [&](Span span) { return span.end <= offset; });
    return block != idle_.end() && block->begin <= offset;
}

std::string plainWords(std::string_view text) {
    constexpr std::size_t longestText = 600;
    std::size_t begin = 0;
    for (std::size_t next = 0; next < text.size() && !opensWords(nextCodePoint(text, next));) {
        begin = next;
    }
    constexpr char32_t fullWidth = 0xFEE0;
    std::string words;
    for (std::size_t next = begin; next < text.size() && words.size() < longestText;) {
        const char32_t c = nextCodePoint(text, next);
        if (c == ']' && text.substr(next).starts_with('(')) {
            next = std::min(text.find(')', next), text.size() - 1) + 1;
        } else if (c != '*' && c != '[') {
            appendCodePoint(words, c > fullWidth + ' ' && c <= fullWidth + '~' ? c - fullWidth : c);
        }
    }
    for (const std::string_view stop : {".", "。"}) {
        if (words.ends_with(stop)) {
            words.erase(words.size() - stop.size());
        }
    }
    return oneLine(words, words.size());
}

} // namespace assayer::rules
