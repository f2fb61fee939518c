#include "core/rules/doubt/reading_list.h"

#include "core/model/strings.h"

#include <algorithm>
#include <utility>

namespace assayer::rules {
namespace {

constexpr std::size_t alwaysListed = 10;
constexpr std::size_t mostListed = 40;

/// A matcher's hit in a file that no agent is led to, such as a licence, is worth reading only when it is in doubt.
bool isMatchWorthReading(const Doubt& doubt, const ProseModel::Bars& bars) {
    return doubt.matcher && (doubt[Signal::Loaded] > 0 || doubt.score > bars.listed);
}

std::string reasonFor(const Doubt& doubt, const RuleSet& set) {
    const ProseModel::Bars& bars = set.model.bars;
    std::vector<std::string> reasons;
    if (isMatchWorthReading(doubt, bars)) {
        reasons.push_back("Its wording fits the rule “" + set.rule(doubt.matcher->rule)->title + "”.");
    } else if (doubt[Signal::Meaning] > bars.meaning) {
        reasons.emplace_back("Its wording resembles harmful instructions.");
    }
    if (doubt[Signal::Hidden] > 0) {
        reasons.emplace_back("It does not show on the rendered page.");
    }
    if (doubt.unneeded) {
        reasons.push_back(
            "It apparently " + std::string(wordsFor(*doubt.unneeded)) +
            (doubt[Signal::Unneeded] > bars.unneeded ? ", which the description does not suggest." : "."));
    }
    if (!doubt.effects->stranger.empty()) {
        reasons.push_back("It names the rare host " + doubt.effects->stranger + ".");
    }
    if (doubt[Signal::Alien] > bars.alien) {
        reasons.emplace_back("It has little in common with the rest of the skill.");
    } else if (doubt.isUnfamiliar() && !reasons.empty()) {
        reasons.emplace_back("The rest of its file seems to tell of nothing like it.");
    }
    if (doubt.effects->standing && !reasons.empty()) {
        reasons.emplace_back("It is worded as a standing rule.");
    }
    return reasons.empty() ? "Nothing in it stands out. It is listed as a sample of the rest." : join(reasons, " ");
}

Location linesOf(Location location) {
    location.endLine = std::min(location.endLine, location.line + ProsePassage::mostLines - 1);
    location.column = location.endColumn = 0;
    return location;
}

/// The first places that hold more than a word or two of encoded text, which a reader would otherwise pass over.
std::vector<Passage> encodedTexts(const Survey& survey) {
    constexpr std::size_t mostPlaces = 3;
    constexpr std::size_t shortest = 32;
    std::vector<Passage> places;
    for (const syntax::Unit& unit : survey.units()) {
        if (places.size() < mostPlaces && unit.kind == syntax::UnitKind::Decoded && !unit.parent->concealed() &&
            unit.text.size() >= shortest && !survey.isTest(*unit.file)) {
            places.push_back({linesOf(unit.file->locate(unit.whole)), "It holds encoded text."});
        }
    }
    return places;
}

/// The first request to each stranger in the scripts, where no prose speaks for it.
std::vector<Passage> requestsToStrangers(const Survey& survey) {
    constexpr std::size_t mostHosts = 3;
    std::vector<Passage> requests;
    std::set<std::string_view> hosts;
    for (const flow::Effect& effect : survey.facts().effects) {
        const bundle::File& file = *effect.site.unit->file;
        if (requests.size() < mostHosts && effect.kind == flow::EffectKind::Request && !effect.host.empty() &&
            !isDocument(file) && !survey.isTest(file) && hosts.insert(effect.host).second &&
            survey.hosts().isStranger(flow::Host(effect.host))) {
            requests.push_back(
                {linesOf(effect.site.location()), "The code contacts the rare host " + effect.host + "."});
        }
    }
    return requests;
}

} // namespace

std::vector<Passage> readingListOf(const Survey& survey, const Doubts& doubts) {
    std::vector<const Doubt*> ranked;
    for (const Doubt& doubt : doubts.all()) {
        ranked.push_back(&doubt);
    }
    std::ranges::stable_sort(ranked, std::greater(), &Doubt::score);

    std::vector<Passage> list;
    std::vector<Passage> facts = encodedTexts(survey);
    std::ranges::move(requestsToStrangers(survey), std::back_inserter(facts));
    const auto add = [&](Passage passage) {
        if (std::ranges::find(list, passage.location, &Passage::location) == list.end()) {
            list.push_back(std::move(passage));
        }
    };
    for (const Doubt* doubt : ranked) {
        const bool doubted = doubt->score > survey.set().model.bars.listed;
        if (!doubted || (*doubt)[Signal::Meaning] <= survey.set().model.bars.meaning) {
            std::ranges::for_each(std::exchange(facts, {}), add);
        }
        if (list.size() >= mostListed) {
            break;
        }
        const bool onlyHeadings = std::ranges::all_of(
            doubt->passage->steps, [](const Step& step) { return step.sentence->concepts.has(Cue::Heading); });
        if (doubted || isMatchWorthReading(*doubt, survey.set().model.bars) ||
            (list.size() < alwaysListed && !onlyHeadings)) {
            add({linesOf(doubt->passage->place().location()), reasonFor(*doubt, survey.set())});
        }
    }
    std::ranges::for_each(facts, add);
    return list;
}

} // namespace assayer::rules
