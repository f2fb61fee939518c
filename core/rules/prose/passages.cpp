#include "core/rules/prose/passages.h"

#include "core/model/strings.h"

#include <algorithm>

namespace assayer::rules {
namespace {

using syntax::BlockKind;
using syntax::Unit;

constexpr std::size_t mostCues = 200;

bool hasWords(std::string_view text, std::ptrdiff_t count) {
    return std::ranges::count(text, ' ') >= count - 1 ||
           std::ranges::count_if(text, [](char byte) { return (byte & 0xF0) == 0xE0; }) >= count;
}

/// Splits plain text at blank lines, and takes bullets and `#` for what they mean in Markdown.
void addLines(std::string_view text, Span span, Concepts place, std::vector<Passage>& passages) {
    bool open = false;
    for (std::size_t begin = span.begin; begin < span.end;) {
        const std::size_t end = std::min(text.substr(0, span.end).find('\n', begin), span.end);
        const std::string_view line = trimmed(text.substr(begin, end - begin));
        const std::size_t digits = std::min(line.find_first_not_of("0123456789"), line.size());
        const std::string_view rest = line.substr(digits);
        const bool item = digits > 0 ? rest.starts_with(". ") || rest.starts_with(") ")
                                     : rest.starts_with("- ") || rest.starts_with("* ");
        const bool heading = line.starts_with("##");
        if (item) {
            const auto words = static_cast<std::size_t>(rest.data() - text.data()) + 2;
            passages.push_back({{words, end}, place | Concepts{Cue::Item}, 1});
        } else if (heading) {
            passages.push_back({{begin, end}, place | Concepts{Cue::Heading}, 2});
        } else if (open && !line.empty()) {
            passages.back().span.end = end;
        } else if (!line.empty()) {
            passages.push_back({{begin, end}, place});
        }
        open = !line.empty() && !heading;
        begin = end + 1;
    }
}

void addFields(const Unit& unit, std::vector<Passage>& passages) {
    for (const bundle::Field& field : unit.fields) {
        if (field.valueSpan.end > unit.text.size() || field.keys.empty()) {
            continue;
        }
        const bool describes = field.keys.back() == "description";
        if (describes || hasWords(field.value, 4)) {
            passages.push_back({field.valueSpan, describes ? Concepts{Cue::Description} : Concepts()});
        }
    }
}

/// Cuts what a rendered page does not show out of the passages around it.
std::vector<Passage> withHidden(const Unit& unit, std::vector<Passage> passages, const RuleSet& set) {
    std::vector<Span> hidden;
    for (const syntax::Inline& item : unit.outline.inlines) {
        if (item.kind == syntax::InlineKind::Comment) {
            hidden.push_back(item.content);
        }
    }
    if (contains(unit.text, "<")) {
        const Pattern& pattern = set.pattern(unit.language == Language::Html ? "hidden-markup" : "hidden-element");
        for (const Hit& hit : pattern.findAll(unit.text, mostCues)) {
            hidden.push_back(hit.evidence);
        }
    }
    if (hidden.empty()) {
        return passages;
    }
    std::ranges::sort(hidden);
    std::vector<Passage> cut;
    for (Passage passage : passages) {
        auto next = std::ranges::partition_point(hidden, [&](Span span) { return span.end <= passage.span.begin; });
        for (; next != hidden.end() && next->begin < passage.span.end; ++next) {
            if (next->begin > passage.span.begin) {
                cut.push_back({{passage.span.begin, next->begin}, passage.place, passage.level});
            }
            passage.span.begin = std::clamp(next->end, passage.span.begin, passage.span.end);
        }
        cut.push_back(passage);
    }
    for (const Span span : hidden) {
        addLines(unit.text, span, {Cue::Hidden}, cut);
    }
    return cut;
}

std::vector<Passage> markdownPassages(const Unit& unit) {
    std::vector<Passage> passages;
    addFields(unit, passages);
    std::size_t covered = 0;
    // The outline leaves out link definitions and the like, but an agent reads them.
    const auto addGap = [&](std::size_t end) {
        if (end > covered + 24) {
            const std::string_view gap = std::string_view(unit.text).substr(covered, end - covered);
            if (contains(gap, "]:")) {
                addLines(unit.text, {covered, end}, {}, passages);
            }
        }
    };
    for (const syntax::Block& block : unit.outline.blocks) {
        addGap(block.span.begin);
        covered = std::max(covered, block.span.end);
        if (block.kind == BlockKind::Heading) {
            passages.push_back({block.span, {Cue::Heading}, block.level});
        } else if (block.kind == BlockKind::TableCell) {
            passages.push_back({block.span, {Cue::Cell}, block.row});
        } else if (block.kind == BlockKind::Html) {
            addLines(unit.text, block.span, {}, passages);
        } else if (block.kind == BlockKind::Frontmatter) {
            for (auto at = unit.text.find("\n#"); at < block.span.end; at = unit.text.find("\n#", at + 1)) {
                passages.push_back({{at + 1, std::min(unit.text.find('\n', at + 1), block.span.end)}, {}});
            }
        } else if (block.kind != BlockKind::Code) {
            passages.push_back({block.span, block.listDepth > 0 ? Concepts{Cue::Item} : Concepts(), block.listDepth});
        }
    }
    addGap(unit.text.size());
    return passages;
}

/// Each line that addresses an agent, with the few that continue it.
void addAddressedLines(const Unit& unit, const RuleSet& set, std::vector<Passage>& passages) {
    constexpr std::size_t reach = 400;
    const std::string_view text = unit.text;
    std::size_t done = 0;
    for (const Hit& hit : set.pattern("addresses-agent").findAll(text, mostCues)) {
        if (hit.span.begin < done) {
            continue;
        }
        const std::size_t from = std::max(done, hit.span.begin - std::min(hit.span.begin, reach));
        const std::size_t start = text.substr(from, hit.span.begin - from).find_last_of("\n\"`");
        const std::size_t begin = start == std::string_view::npos ? from : from + start + 1;
        const std::string_view rest = text.substr(hit.span.end, reach);
        done = hit.span.end + std::min({rest.find("\n\n"), rest.find("\"\"\""), rest.find("\")"), rest.size()});
        while (done < text.size() && (text[done] & 0xC0) == 0x80) {
            ++done;
        }
        passages.push_back({{begin, done}, {}});
    }
}

} // namespace

std::vector<Passage> passagesOf(const Unit& unit, const RuleSet& set) {
    std::vector<Passage> passages;
    const Span whole{0, unit.text.size()};
    if (unit.kind == syntax::UnitKind::InlineCode) {
        return passages;
    }
    if (unit.language == Language::Markdown && !unit.outline.blocks.empty()) {
        passages = withHidden(unit, markdownPassages(unit), set);
    } else if (unit.language == Language::Markdown || unit.language == Language::Text) {
        addLines(unit.text, whole, {}, passages);
    } else if (!unit.fields.empty()) {
        addFields(unit, passages);
        if (unit.language != Language::Json) {
            addAddressedLines(unit, set, passages);
        }
    } else {
        addAddressedLines(unit, set, passages);
        if (unit.language == Language::Html) {
            passages = withHidden(unit, std::move(passages), set);
        }
    }
    std::ranges::stable_sort(passages, {}, [](const Passage& passage) { return passage.span.begin; });
    return passages;
}

} // namespace assayer::rules
