#include "core/rules/statements/listing.h"

#include "core/model/strings.h"
#include "core/rules/context.h"
#include "core/rules/match/matchers.h"
#include "core/rules/statements/listed.h"
#include "core/rules/statements/matching.h"

#include <algorithm>

namespace assayer::rules {
namespace {

bool listsAny(const Evidence& evidence, std::initializer_list<CapabilityKind> kinds) {
    return std::ranges::any_of(evidence.capabilities, [&](const CapabilityEvidence& capability) {
        return std::ranges::find(kinds, capability.kind) != kinds.end();
    });
}

/// A skill about attacks has steps of its own too. They are the fences of its manifest that no rule objects to.
void addDiscussedSteps(const Survey& survey, Evidence& evidence) {
    std::set<const syntax::Unit*> objectedTo;
    for (const Match& match : evidence.matches) {
        if (match.place.unit && match.severity >= Severity::High) {
            objectedTo.insert(&survey.innermost(match.place));
        }
    }
    for (const CapabilityEvidence& capability : evidence.discussed) {
        const syntax::Unit& unit = survey.innermost(capability.place);
        if (survey.isManifest(*unit.file) && unit.kind == syntax::UnitKind::Fence && unit.language != Language::Text &&
            !objectedTo.contains(&unit)) {
            evidence.capabilities.push_back(capability);
        }
    }
}

/// Where a request was not followed to its host, the addresses that scripts and their settings hold are the likely
/// ones.
void addWrittenHosts(const Survey& survey, Evidence& evidence) {
    constexpr std::size_t mostHosts = 40;
    const auto unresolved = std::ranges::find_if(evidence.capabilities, [](const CapabilityEvidence& capability) {
        return capability.kind == CapabilityKind::Host && capability.value.empty() &&
               !isDocument(*capability.place.file);
    });
    const bool lost = unresolved != evidence.capabilities.end();
    const bool someResolved = std::ranges::any_of(survey.facts().effects, [](const flow::Effect& effect) {
        return !effect.host.empty() && !isDocument(*effect.site.unit->file);
    });
    if (lost) {
        const Place place = unresolved->place;
        evidence.capabilities.push_back({CapabilityKind::Service, "an address that is known only at run time", place});
    } else if (someResolved && !listsAny(evidence, {CapabilityKind::Control})) {
        return;
    }
    const RuleSet& set = survey.set();
    std::set<std::string> hosts;
    for (const syntax::Unit& unit : survey.units()) {
        const std::string& path = unit.file->path();
        if (unit.kind != syntax::UnitKind::File || isDocument(*unit.file) || set.pattern("idle-file").foundIn(path) ||
            (!unit.fields.empty() && !lost) || !contains(unit.text, "://")) {
            continue;
        }
        for (const Hit& hit : set.pattern("written-address").findAll(unit.text, mostMatchesInFile)) {
            const Place place(unit, hit.evidence);
            const auto host = flow::hostOf(place.text());
            if (host && hosts.size() < mostHosts && !hosts.contains(*host) &&
                !set.pattern("shown-address").foundIn(linesAround(unit.text, hit.evidence)) &&
                counts(contextOfCode(survey, place))) {
                evidence.capabilities.push_back({CapabilityKind::Host, *hosts.insert(*host).first, place});
            }
        }
    }
}

/// What a program does lies outside the bundle, and the subcommands that the manifest gives are the best sign of it.
void addSubcommands(const Survey& survey, Evidence& evidence) {
    constexpr std::size_t mostSubcommands = 12;
    std::set<std::string> programs;
    for (const CapabilityEvidence& capability : evidence.capabilities) {
        if (capability.kind == CapabilityKind::Exec && !standsForNothing(survey, capability)) {
            programs.insert(capability.value);
        }
    }
    std::set<std::string> listed;
    for (const flow::Command* command : survey.commands()) {
        const Place place(command->site);
        if (listed.size() == mostSubcommands || !survey.isManifest(*place.file) ||
            !programs.contains(command->words.front())) {
            continue;
        }
        const auto hit = survey.set().pattern("changing-subcommand").find(place.text());
        if (hit && !survey.set().pattern("wordy-program").foundIn(command->words.front()) &&
            counts(contextOfCode(survey, place))) {
            if (const auto [value, fresh] = listed.emplace(hit->groups[0]); fresh) {
                evidence.capabilities.push_back({CapabilityKind::Exec, *value, place});
            }
        }
    }
}

/// A key is named after the service that takes it.
void addServicesOfKeys(const Survey& survey, Evidence& evidence) {
    std::string named;
    for (const CapabilityEvidence& capability : evidence.capabilities) {
        if (capability.kind == CapabilityKind::Service) {
            named += withoutPunctuation(lowerCase(capability.value)) + ' ';
        }
    }
    std::vector<CapabilityEvidence> services;
    for (const CapabilityEvidence& capability : evidence.capabilities) {
        const auto hit = capability.kind == CapabilityKind::Secret
                             ? survey.set().pattern("key-of-service").find(capability.value)
                             : std::nullopt;
        if (hit && !contains(named, lowerCase(hit->groups[1]))) {
            const std::string name(hit->groups[1]);
            services.push_back({CapabilityKind::Service, name.front() + lowerCase(name.substr(1)), capability.place,
                                capability.unsure});
        }
    }
    evidence.capabilities.insert(evidence.capabilities.end(), services.begin(), services.end());
}

void addWrittenSecrets(const Survey& survey, Evidence& evidence) {
    for (const Place& place : evidence.secrets) {
        if (!isDocument(*place.file) && counts(contextOfCode(survey, place))) {
            evidence.capabilities.push_back({CapabilityKind::Secret, "a key that is written out in its files", place});
        }
    }
}

/// Leaves one spelling of each service, and none where a host already names it.
void dropRepeatedServices(Evidence& evidence) {
    std::string hosts;
    for (const CapabilityEvidence& capability : evidence.capabilities) {
        if (capability.kind == CapabilityKind::Host && !contains(hosts, withoutPunctuation(capability.value))) {
            hosts += withoutPunctuation(capability.value) + ' ';
        }
    }
    std::map<std::string, std::string> spellings;
    for (CapabilityEvidence& capability : evidence.capabilities) {
        if (capability.kind == CapabilityKind::Service) {
            const std::string name = withoutPunctuation(lowerCase(capability.value));
            const bool named = name.size() > 2 && contains(hosts, name);
            capability.value =
                named ? "" : spellings.emplace(name.empty() ? capability.value : name, capability.value).first->second;
        }
    }
}

} // namespace

void completeCapabilities(const Survey& survey, const Acts& acts, Evidence& evidence) {
    using enum CapabilityKind;
    addDiscussedSteps(survey, evidence);
    matchStatements(survey, evidence);
    addWrittenHosts(survey, evidence);
    addSubcommands(survey, evidence);
    addServicesOfKeys(survey, evidence);
    addWrittenSecrets(survey, evidence);
    std::erase_if(evidence.capabilities,
                  [&](const CapabilityEvidence& capability) { return standsForNothing(survey, capability); });
    // A skill that names nothing to act with may only be giving advice.
    const bool advises = !hasMeans(survey, evidence);
    matchActs(survey, acts, advises, evidence);
    // A skill that reaches no other machine makes its changes on this one.
    if (!listsAny(evidence, {Host, Service, Secret, Control, Message})) {
        std::erase_if(evidence.capabilities,
                      [](const CapabilityEvidence& capability) { return capability.kind == RemoteChange; });
    }
    dropRepeatedServices(evidence);
    matchGrades(survey, acts, advises, evidence);
}

} // namespace assayer::rules
