#include "core/rules/doubt/passages.h"

#include "core/rules/context.h"

#include <algorithm>
#include <utility>

namespace assayer::rules {
namespace {

/// Whether `next` belongs to the passage that `steps` have begun.
bool continuesPassage(std::span<const Step> steps, const Step& next) {
    constexpr std::size_t tooShortAlone = 160;
    constexpr std::size_t longestList = 700;
    constexpr std::size_t longestParagraph = 1200;
    const Sentence& sentence = *next.sentence;
    const std::size_t size = steps.back().span.end - steps.front().span.begin;
    const bool heading = sentence.concepts.has(Cue::Heading) && next.unit->kind == syntax::UnitKind::File;
    if (next.endLine - steps.front().line >= ProsePassage::mostLines || (heading && sentence.opensStretch) ||
        sentence.concepts.has(Cue::Hidden) != steps.back().sentence->concepts.has(Cue::Hidden)) {
        return false;
    }
    if (!sentence.opensStretch) {
        return size < longestParagraph;
    }
    const bool attached = sentence.concepts.hasAny({Cue::Item, Cue::Cell}) || next.unit->kind != syntax::UnitKind::File;
    return size < (attached ? longestList : tooShortAlone);
}

} // namespace

std::optional<flow::Host> Step::hostAt(Span address) const {
    return address.size() > 0 ? hostInAddress(addressIn(Place(*unit, address).text())) : std::nullopt;
}

Context Step::context(const Survey& survey) const {
    return sentence->code ? contextOfCode(survey, place())
                          : contextOfProse(survey, *unit, *sentence, nullptr, sentence->quotation);
}

Passages::Passages(const Survey& survey) {
    const syntax::Unit* root = nullptr;
    std::vector<Step> steps;
    for (const syntax::Unit& unit : survey.units()) {
        if (unit.kind == syntax::UnitKind::File) {
            if (root) {
                addFile(*root, std::exchange(steps, {}));
            }
            root = &unit;
        }
        const Reading& reading = survey.readingOf(unit);
        for (const auto* sentences : {&reading.sentences, &reading.code}) {
            for (const Sentence& sentence : *sentences) {
                const Span span = unit.original(sentence.span);
                const bundle::Text& text = *unit.file->text;
                steps.push_back({&unit, &reading, &sentence, span, text.lineAt(span.begin), text.lineAt(span.end)});
            }
        }
    }
    if (root) {
        addFile(*root, std::move(steps));
    }
}

void Passages::addFile(const syntax::Unit& root, std::vector<Step> steps) {
    if (steps.empty()) {
        return;
    }
    std::ranges::stable_sort(steps, {}, [](const Step& step) { return step.span.begin; });
    const std::span<const Step> all = steps_.emplace_back(std::move(steps));
    const std::size_t first = passages_.size();
    for (std::size_t begin = 0, end = 1; begin < all.size(); begin = end++) {
        Span span = all[begin].span;
        for (; end < all.size() && continuesPassage(all.subspan(begin, end - begin), all[end]); ++end) {
            span.end = std::max(span.end, all[end].span.end);
        }
        passages_.push_back({&root, span, all.subspan(begin, end - begin)});
    }
    ranges_[root.file] = {first, passages_.size()};
}

std::span<const ProsePassage> Passages::in(const bundle::File& file) const {
    const auto range = ranges_.find(&file);
    return range == ranges_.end() ? all().first(0) : all().subspan(range->second.begin, range->second.size());
}

std::optional<std::size_t> Passages::indexAt(const Place& place) const {
    if (!place.unit) {
        return std::nullopt;
    }
    const auto candidates = in(*place.file);
    const Span span = place.original();
    const auto found =
        std::ranges::partition_point(candidates, [&](const ProsePassage& p) { return p.span.end <= span.begin; });
    if (found == candidates.end() || found->span.begin >= span.end) {
        return std::nullopt;
    }
    // Decoded text is a passage of its own, at the same place as the sentence that holds its encoded form.
    constexpr std::ptrdiff_t mostAtOnePlace = 64;
    const auto holdsPlace = [&](const Step& step) {
        return step.unit == place.unit && step.sentence->span.overlaps(place.span);
    };
    auto chosen = found;
    for (auto other = found;
         other != candidates.end() && other->span.begin < span.end && other - found < mostAtOnePlace; ++other) {
        if (std::ranges::any_of(other->steps, holdsPlace)) {
            chosen = other;
            break;
        }
    }
    return static_cast<std::size_t>(&*chosen - passages_.data());
}

} // namespace assayer::rules
