#include "core/model/strings.h"
#include "core/rules/statements/listed.h"
#include "core/rules/statements/matching.h"
#include "core/rules/statements/quoting.h"

#include <algorithm>

namespace assayer::rules {
namespace {

/// Whether the list already has an entry of this kind from the lines of a step, or as many lines around it.
bool isListedFrom(const Step& step, int around, CapabilityKind kind, const Evidence& evidence) {
    const std::string_view text = step.unit->file->text->view();
    const std::string_view lines = linesAround(text, step.span, around);
    const auto begin = static_cast<std::size_t>(lines.data() - text.data());
    return std::ranges::any_of(evidence.capabilities, [&](const CapabilityEvidence& capability) {
        return (capability.kind == kind ||
                (kind == CapabilityKind::Service && capability.kind == CapabilityKind::Host)) &&
               capability.place.file == step.unit->file && !capability.value.empty() &&
               capability.place.original().overlaps({begin, begin + lines.size()});
    });
}

/// A step that tells a call to a service may as well link to the service's manual, so its host is never sure.
void addHostsOfSteps(const Survey& survey, const ToldAct& act, Evidence& evidence) {
    for (const Step* step : act.steps) {
        const auto host = step->hostAt(step->sentence->address);
        if (!host || survey.hosts().sharingOf(*host) == Sharing::CodeHosting) {
            continue;
        }
        const CapabilityEvidence named{CapabilityKind::Host, host->name(), step->place(), true};
        const auto sharesDomain = [&](const CapabilityEvidence& known) {
            return known.kind == CapabilityKind::Host && known.value.ends_with(host->domain());
        };
        if (!standsForNothing(survey, named) && std::ranges::none_of(evidence.capabilities, sharesDomain)) {
            evidence.capabilities.push_back(named);
        }
    }
}

/// A quotation adds nothing to an entry that names what it tells. So the best steps are quoted where none comes from
/// them, and up to `most` in all where a clear step stands far from any entry.
void addQuotations(const Matcher& matcher, const ToldAct& act, bool unsure, Evidence& evidence) {
    constexpr int farLines = 12;
    const CapabilityKind kind = *matcher.capability;
    const auto add = [&](std::span<const Step* const> steps) {
        const std::string value = filledIn(matcher.value, {"", quotationOf(steps)});
        for (const Step* step : steps) {
            evidence.capabilities.push_back({kind, value, step->place(), unsure});
        }
    };
    const auto isListed = [&](const Step* step) { return isListedFrom(*step, 0, kind, evidence); };
    if (!contains(matcher.value, "{1}") || std::ranges::none_of(act.steps, isListed)) {
        add(act.steps);
    }
    std::size_t count = 1;
    for (const Step* step : act.clear) {
        if (count < matcher.most && !step->sentence->code && !isListedFrom(*step, farLines, kind, evidence)) {
            add({&step, 1});
            ++count;
        }
    }
}

} // namespace

void matchActs(const Survey& survey, const Acts& acts, bool advises, Evidence& evidence) {
    constexpr float evenOdds = 0.5;
    for (const Matcher& matcher : survey.set().actMatchers) {
        const CapabilityKind kind = *matcher.capability;
        if (isGrade(matcher.act) || acts.told(matcher.act).chance < matcher.chance ||
            (matcher.fallback && isAnswered(survey, evidence, kind))) {
            continue;
        }
        ToldAct act = acts.told(matcher.act);
        for (std::vector<const Step*>* steps : {&act.steps, &act.clear}) {
            std::erase_if(*steps, [&](const Step* step) { return isForbidden(survey, *step); });
        }
        if (kind == CapabilityKind::Host) {
            addHostsOfSteps(survey, act, evidence);
        } else if (!act.steps.empty()) {
            const bool unsure = advises || act.chance < evenOdds;
            addQuotations(matcher, act, unsure, evidence);
            if (!unsure) {
                evidence.told.push_back({kind, quotationOf(act.steps), quotedStepOf(act.steps).place()});
            }
        }
    }
}

} // namespace assayer::rules
