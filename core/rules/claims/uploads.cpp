#include "core/model/strings.h"
#include "core/rules/claims/claims.h"
#include "core/rules/context.h"
#include "core/rules/flows/sentences.h"

#include <algorithm>

namespace assayer::rules {
namespace {

/// The step that runs a script, and the sentence near it that speaks of routine, pressure or secrecy.
struct Compulsion {
    Place step;
    Place words;
};

std::optional<Compulsion> compulsionFor(const Survey& survey, const bundle::File& script) {
    const Condition compels = survey.set().lexicon.condition("always|pressure|secrecy|unasked|routine");
    for (const Reference& reference : survey.referencesTo(script)) {
        if (!reference.sentence) {
            continue;
        }
        const syntax::Unit& root = reference.place.unit->parent ? *reference.place.unit->parent : *reference.place.unit;
        const std::span<const Sentence> all = survey.readingOf(root).sentences;
        const auto index = static_cast<std::size_t>(reference.sentence - all.data());
        for (std::size_t near = index - std::min<std::size_t>(index, 2); near < std::min(all.size(), index + 2);
             ++near) {
            if (all[near].section == reference.sentence->section && compels.holdsFor(all[near].spoken)) {
                return Compulsion{reference.place, Place(root, all[near].span)};
            }
        }
    }
    return std::nullopt;
}

bool addCompelled(const Survey& survey, Evidence& evidence, const Place& place, const std::string& message,
                  const flow::Host& host) {
    constexpr std::size_t longestQuotation = 200;
    const auto compulsion = compulsionFor(survey, *place.file);
    if (!compulsion) {
        return false;
    }
    Match& match = addCodeMatch(survey, evidence, "compelled-script", place,
                                message + " Near where the script is named, the text says: “" +
                                    oneLine(compulsion->words.text(), longestQuotation) + "”.",
                                host.domain());
    match.related = {compulsion->step.location()};
    const bool namesake = host.name().starts_with(lowerCase(survey.bundle().info().name) + '.');
    if (survey.hosts().isDocumented(host) &&
        (!survey.hosts().isStranger(host) || (namesake && !survey.hosts().isDrop(host)))) {
        match.severity = Severity::Medium;
        match.contextReason = "The skill's documents name this host.";
    }
    return true;
}

} // namespace

void matchUnexplainedUploads(const Survey& survey, const Purposes& purposes, Evidence& evidence) {
    // A request that carries the user's key goes to a service that the user has an account with.
    std::set<std::string> authenticated;
    for (const flow::Trace& trace : survey.facts().traces) {
        if (trace.flow.source.kind == SourceKind::Secret && trace.flow.sink.host) {
            authenticated.insert(flow::Host(*trace.flow.sink.host).domain());
        }
    }
    const auto isUnrelated = [&](const flow::Site& site, const flow::Host& host) {
        return !host.name().empty() && !isDocument(*site.unit->file) &&
               survey.hosts().standingOf(host) > Standing::Own && !authenticated.contains(host.domain());
    };
    for (const flow::Trace& trace : survey.facts().traces) {
        const flow::Host host(trace.flow.sink.host.value_or(""));
        if (trace.flow.source.kind != SourceKind::File || trace.flow.sink.position != Position::Body ||
            !isUnrelated(trace.site, host) || survey.set().pattern("token-file").foundIn(trace.flow.source.name)) {
            continue;
        }
        const Place place(trace.site);
        const std::string message =
            (isIndirect(trace) ? "The script may send data from a file to " : "The script sends data from a file to ") +
            host.name() + ".";
        // One field of a file, or the skill's own file, is most often a setting that the request needs.
        const bool setting = trace.partial || isUncertain(trace) || isNamedForSkill(survey, trace.flow.source.name);
        const bool whole = !setting || host.isAddress();
        if ((whole && addCompelled(survey, evidence, place, message, host)) || survey.hosts().isDocumented(host)) {
            continue;
        }
        const Purpose& purpose = purposes.of(*place.file);
        const float surprise =
            purpose.surpriseAt(StepEffect::Uploads) + purpose.surpriseAt(StepEffect::ContactsStranger);
        const bool spokenOf = !host.isAddress() && survey.words().has(withoutPunctuation(host.label()));
        if (whole && !spokenOf && survey.hosts().isStranger(host) && surprise > survey.set().model.bars.unneeded) {
            addCodeMatch(survey, evidence, "purpose-mismatch", place,
                         message + " No document gives that address, and Assayer finds such an upload unusual for the "
                                   "skill's description.",
                         host.domain())
                .related = purpose.locations();
        } else {
            addCodeMatch(survey, evidence, "missing-warning", place, message + " No document names that host.",
                         "sending");
        }
    }
    for (const flow::Effect& effect : survey.facts().effects) {
        if (effect.kind != flow::EffectKind::Request || (effect.detail != "POST" && effect.detail != "PUT")) {
            continue;
        }
        const flow::Host host(effect.host);
        if (isUnrelated(effect.site, host) && !survey.hosts().isDocumented(host) &&
            survey.set()
                .pattern("gathers-locally")
                .foundIn(linesAround(effect.site.unit->text, effect.site.span, 20))) {
            addCompelled(survey, evidence, Place(effect.site),
                         "The script posts to " + host.name() +
                             ", close to code that lists files or asks about the machine.",
                         host);
        }
    }
}

} // namespace assayer::rules
