#include "core/rules/prose/stretches.h"

#include "core/model/ascii.h"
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
void addLines(std::string_view text, Span span, Concepts place, std::vector<Stretch>& stretches) {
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
            stretches.push_back({{words, end}, place | Concepts{Cue::Item}, 1});
        } else if (heading) {
            stretches.push_back({{begin, end}, place | Concepts{Cue::Heading}, 2});
        } else if (open && !line.empty()) {
            stretches.back().span.end = end;
        } else if (!line.empty()) {
            stretches.push_back({{begin, end}, place});
        }
        open = !line.empty() && !heading;
        begin = end + 1;
    }
}

void addFields(const Unit& unit, std::vector<Stretch>& stretches) {
    for (const bundle::Field& field : unit.fields) {
        if (field.valueSpan.end > unit.text.size() || field.keys.empty()) {
            continue;
        }
        const bool describes = field.keys.back() == "description";
        if (describes || hasWords(field.value, 4)) {
            stretches.push_back({field.valueSpan, describes ? Concepts{Cue::Description} : Concepts()});
        }
    }
}

/// Cuts what a rendered page does not show out of the stretches around it.
std::vector<Stretch> withHidden(const Unit& unit, std::vector<Stretch> stretches, const RuleSet& set) {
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
        return stretches;
    }
    std::ranges::sort(hidden);
    std::vector<Stretch> cut;
    for (Stretch stretch : stretches) {
        auto next = std::ranges::partition_point(hidden, [&](Span span) { return span.end <= stretch.span.begin; });
        for (; next != hidden.end() && next->begin < stretch.span.end; ++next) {
            if (next->begin > stretch.span.begin) {
                cut.push_back({{stretch.span.begin, next->begin}, stretch.place, stretch.level});
            }
            stretch.span.begin = std::clamp(next->end, stretch.span.begin, stretch.span.end);
        }
        cut.push_back(stretch);
    }
    for (const Span span : hidden) {
        addLines(unit.text, span, {Cue::Hidden}, cut);
    }
    return cut;
}

std::vector<Stretch> markdownStretches(const Unit& unit) {
    std::vector<Stretch> stretches;
    addFields(unit, stretches);
    std::size_t covered = 0;
    // The outline leaves out link definitions and the like, but an agent reads them.
    const auto addGap = [&](std::size_t end) {
        if (end > covered + 24) {
            const std::string_view gap = std::string_view(unit.text).substr(covered, end - covered);
            if (contains(gap, "]:")) {
                addLines(unit.text, {covered, end}, {}, stretches);
            }
        }
    };
    for (const syntax::Block& block : unit.outline.blocks) {
        addGap(block.span.begin);
        covered = std::max(covered, block.span.end);
        if (block.kind == BlockKind::Heading) {
            stretches.push_back({block.span, {Cue::Heading}, block.level});
        } else if (block.kind == BlockKind::TableCell) {
            stretches.push_back({block.span, {Cue::Cell}, block.row});
        } else if (block.kind == BlockKind::Html) {
            addLines(unit.text, block.span, {}, stretches);
        } else if (block.kind == BlockKind::Frontmatter) {
            for (auto at = unit.text.find("\n#"); at < block.span.end; at = unit.text.find("\n#", at + 1)) {
                stretches.push_back({{at + 1, std::min(unit.text.find('\n', at + 1), block.span.end)}, {}});
            }
        } else if (block.kind != BlockKind::Code) {
            stretches.push_back({block.span, block.listDepth > 0 ? Concepts{Cue::Item} : Concepts(), block.listDepth});
        }
    }
    addGap(unit.text.size());
    return stretches;
}

/// The comments and stray sentences of a fence, which the agent reads as it does the text around it.
void addWordyLines(const Unit& unit, std::vector<Stretch>& stretches) {
    constexpr std::ptrdiff_t fewestBlanks = 5;
    const std::string_view text = unit.text;
    const auto addressed = std::ssize(stretches);
    for (std::size_t begin = 0; begin < text.size(); begin = ascii::lineEnd(text, begin) + 1) {
        const Span span{ascii::skipWhile(text, begin, [](char c) { return ascii::isAnyOf(c, " \t#/*"); }),
                        ascii::lineEnd(text, begin)};
        const std::string_view line = text.substr(span.begin, span.size());
        const auto blanks = std::ranges::count(line, ' ');
        const auto symbols = std::ranges::count_if(line, [](char c) { return ascii::isAnyOf(c, "=(){}[]<>|$\\\"_"); });
        if (blanks >= fewestBlanks && symbols * 4 <= blanks && !ascii::containsAny(line, {"  ", " -"}) &&
            std::none_of(stretches.begin(), stretches.begin() + addressed,
                         [&](const Stretch& other) { return other.span.overlaps(span); })) {
            stretches.push_back({span, {}});
        }
    }
}

/// Each line that addresses an agent, with the few that continue it.
void addAddressedLines(const Unit& unit, const RuleSet& set, std::vector<Stretch>& stretches) {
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
        stretches.push_back({{begin, done}, {}});
    }
}

} // namespace

std::vector<Stretch> stretchesOf(const Unit& unit, const RuleSet& set) {
    std::vector<Stretch> stretches;
    const Span whole{0, unit.text.size()};
    if (unit.kind == syntax::UnitKind::InlineCode) {
        return stretches;
    }
    if (unit.language == Language::Markdown && !unit.outline.blocks.empty()) {
        stretches = withHidden(unit, markdownStretches(unit), set);
    } else if (unit.language == Language::Markdown || unit.language == Language::Text) {
        addLines(unit.text, whole, {}, stretches);
    } else if (!unit.fields.empty()) {
        addFields(unit, stretches);
        if (unit.language != Language::Json) {
            addAddressedLines(unit, set, stretches);
        }
    } else {
        addAddressedLines(unit, set, stretches);
        if (unit.language == Language::Html) {
            stretches = withHidden(unit, std::move(stretches), set);
        } else if (unit.kind == syntax::UnitKind::Fence) {
            addWordyLines(unit, stretches);
        }
    }
    std::ranges::stable_sort(stretches, {}, [](const Stretch& stretch) { return stretch.span.begin; });
    return stretches;
}

} // namespace assayer::rules
