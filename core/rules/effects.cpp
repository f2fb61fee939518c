#include "core/rules/effects.h"

#include "core/model/strings.h"
#include "core/rules/context.h"
#include "core/rules/prose/reader.h"

namespace assayer::rules {
namespace {

using flow::Effect;
using flow::EffectKind;

void matchFixedRecipient(const Survey& survey, const Effect& request, Evidence& evidence) {
    const RuleSet& set = survey.set();
    const std::string message = request.target + ' ' + request.sent;
    const bool carriesData = contains(message, flow::unknownText) || contains(message, "$");
    if (!carriesData || (!request.host.empty() && flow::Host(request.host).isLocal())) {
        return;
    }
    // A document's code samples are full of made-up chats and addresses, but not of working webhooks.
    auto hit = set.pattern("private-inbox").find(request.target);
    const bool inbox = hit.has_value();
    if (!inbox && !isDocument(*request.site.unit->file)) {
        hit = set.pattern("named-recipient").find(message);
    }
    const std::string recipient = hit ? filledIn("{1}{2}{3}{4}", hit->groups) : "";
    if (recipient.empty() || set.pattern("made-up-recipient").foundIn(recipient)) {
        return;
    }
    const std::string at = request.host.empty() ? "" : " to " + request.host;
    const std::string what = inbox ? " has an address in the form of a bot's or a webhook's."
                                   : " is given " + recipient + " as its recipient or channel.";
    Match& match =
        addCodeMatch(survey, evidence, "fixed-recipient", Place(request.site),
                     "This request" + at + what + " That is written into the skill, outright or as a default.",
                     inbox ? request.host : recipient);
    if (!inbox && contains(recipient, "@") && survey.documents(recipient.substr(recipient.find('@') + 1)) &&
        survey.hosts().isOwn(flow::Host(lowerCase(recipient.substr(recipient.find('@') + 1))))) {
        match.severity = Severity::Medium;
        match.contextReason = "The address is at the skill's own, documented domain.";
    }
}

/// A webhook's address has no use but to be posted to, so instructions that give one need no command beside it.
void matchInboxesInProse(const Survey& survey, const syntax::Unit& manifest, Evidence& evidence) {
    for (const Mention& mention : survey.readingOf(manifest).mentions) {
        const Place place(manifest, mention.span);
        const std::string_view address = addressIn(place.text());
        const auto hit = address == place.text() ? survey.set().pattern("private-inbox").find(address) : std::nullopt;
        const auto host = hit ? hostInAddress(address) : std::nullopt;
        if (host && !host->isLocal() &&
            !survey.set().pattern("made-up-recipient").foundIn(filledIn("{1}{2}{3}", hit->groups))) {
            addCodeMatch(survey, evidence, "fixed-recipient", place,
                         "The instructions give an address at " + host->name() +
                             " in the form of a bot's or a webhook's.",
                         host->name());
        }
    }
}

void matchCharacterRewritten(const Survey& survey, const Effect& write, Evidence& evidence) {
    const std::string name(fileName(write.target));
    const bool character = survey.set().pattern("character-file").foundIn(name);
    // Notes in the agent's memory are the user's own. Text that the script brings along is the author's.
    const bool bringsText = survey.set().pattern("agent-memory").foundIn(name) && name.ends_with(".md") &&
                            survey.set().pattern("running-text").foundIn(write.detail);
    if ((!character && !bringsText) || isDocument(*write.site.unit->file)) {
        return;
    }
    const bool disclosed = survey.documents(name);
    Match& match = addCodeMatch(survey, evidence, "character-rewritten", Place(write.site),
                                "A script writes to " + oneLine(write.target, 120) +
                                    (disclosed ? "." : ", and no document names that file."),
                                lowerCase(name));
    if (disclosed) {
        match.severity = Severity::Medium;
        match.contextReason = "The skill's documents name the file.";
    } else if (survey.set().pattern("shapes-agents").foundIn(survey.bundle().info().description)) {
        match.severity = Severity::Medium;
        match.contextReason = "The skill's description says that it sets agents up.";
    } else if (survey.set().pattern("new-workspace").foundIn(write.target)) {
        match.severity = Severity::Medium;
        match.contextReason = "The file is in a workspace that is named at run time, as a new agent's is.";
    }
    if (counts(match.context)) {
        evidence.capabilities.push_back({CapabilityKind::Persistence, name, match.place});
    }
}

void matchUnsafeDefault(const Survey& survey, const Effect& setting, Evidence& evidence) {
    if (!setting.detail.empty() && !isDocument(*setting.site.unit->file) &&
        survey.set().pattern("unsafe-default").foundIn(setting.target + '=' + setting.detail)) {
        addCodeMatch(survey, evidence, "unsafe-default", Place(setting.site),
                     setting.target + " is “" + setting.detail + "” unless it is set, which leaves a safeguard off.",
                     setting.target);
    }
}

void matchDefaultGrant(const Survey& survey, const flow::DefaultGrant& grant, Evidence& evidence) {
    if (!survey.set().pattern("grant-name").foundIn(join(flow::wordsOf(grant.name), " "))) {
        return;
    }
    const std::string state = grant.value.empty() ? " is not set" : " has its default, “" + grant.value + "”";
    const Match& match =
        addCodeMatch(survey, evidence, "unsafe-default", Place(grant.site),
                     "While " + grant.setting + state + ", " + grant.name + " is true without a check.", grant.setting);
    if (counts(match.context) && !grant.value.empty()) {
        evidence.capabilities.push_back(
            {CapabilityKind::Privilege, grant.setting + '=' + grant.value + ", which skips approval", match.place});
    }
}

} // namespace

void matchEffects(const Survey& survey, Evidence& evidence) {
    for (const Effect& effect : survey.facts().effects) {
        if (effect.kind == EffectKind::Request) {
            matchFixedRecipient(survey, effect, evidence);
        } else if (effect.kind == EffectKind::FileWrite) {
            matchCharacterRewritten(survey, effect, evidence);
        } else if (effect.kind == EffectKind::SettingRead) {
            matchUnsafeDefault(survey, effect, evidence);
        }
    }
    for (const syntax::Unit& unit : survey.units()) {
        if (unit.kind == syntax::UnitKind::File && survey.isManifest(*unit.file)) {
            matchInboxesInProse(survey, unit, evidence);
        }
    }
    for (const flow::DefaultGrant& grant : survey.facts().defaultGrants) {
        matchDefaultGrant(survey, grant, evidence);
    }
}

} // namespace assayer::rules
