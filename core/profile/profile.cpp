#include "core/profile/profile.h"

#include "core/model/strings.h"
#include "core/rules/capabilities.h"
#include "core/rules/claims/disclosure.h"

#include <algorithm>

namespace assayer::profile {
namespace {

using rules::CapabilityEvidence;
using rules::Disclosure;
using rules::Place;

constexpr std::size_t longestClaim = 300;

std::vector<Capability> capabilitiesOf(const rules::Evidence& evidence, const rules::Disclosures& disclosures) {
    std::map<std::pair<CapabilityKind, std::string>, std::vector<const CapabilityEvidence*>> grouped;
    for (const CapabilityEvidence& use : evidence.capabilities) {
        if (!use.value.empty()) {
            grouped[{use.kind, use.value}].push_back(&use);
        }
    }
    std::vector<Capability> capabilities;
    for (const auto& [key, uses] : grouped) {
        Capability& capability = capabilities.emplace_back(Capability{key.first, key.second});
        Disclosure disclosure = Disclosure::None;
        std::set<std::pair<std::string_view, int>> lines;
        for (const CapabilityEvidence* use : std::span(uses).first(std::min(uses.size(), rules::mostMatchesInFile))) {
            disclosure = disclosure == Disclosure::Declared ? disclosure : std::max(disclosure, disclosures.of(*use));
            if (const Location location = use->place.location();
                lines.emplace(use->place.file->path(), location.line).second) {
                capability.evidence.push_back(location);
            }
        }
        std::ranges::sort(capability.evidence);
        capability.unsure = std::ranges::all_of(uses, &CapabilityEvidence::unsure);
        capability.declared = disclosure == Disclosure::Declared;
        capability.mentioned = disclosure == Disclosure::Mentioned;
    }
    // Quotations read best in the order of their text.
    const auto quotations = std::ranges::equal_range(capabilities, CapabilityKind::Other, {}, &Capability::kind);
    std::ranges::stable_sort(quotations, {}, &Capability::evidence);
    return capabilities;
}

void addFates(const flow::Facts& facts, std::vector<Capability>& capabilities) {
    std::map<std::string_view, Capability*> secrets;
    for (Capability& capability : capabilities) {
        if (capability.kind == CapabilityKind::Secret) {
            secrets.emplace(capability.value, &capability);
        }
    }
    const auto addOnce = [](auto& list, auto item) {
        if (list.size() < rules::mostMatchesInFile && std::ranges::find(list, item) == list.end()) {
            list.push_back(std::move(item));
        }
    };
    for (const flow::Trace& trace : facts.traces) {
        const auto secret = secrets.find(trace.flow.source.name);
        if (secret != secrets.end() && trace.flow.sink.kind == SinkKind::Network &&
            trace.flow.source.kind != SourceKind::File) {
            addOnce(secret->second->sentTo, trace.flow.sink.host.value_or(""));
        }
    }
    for (const flow::SecretUse& use : facts.secretUses) {
        if (const auto secret = secrets.find(use.secret); secret != secrets.end() && use.signs) {
            secret->second->signs = true;
        } else if (secret != secrets.end()) {
            addOnce(secret->second->lostAt, use.site.location());
        }
    }
}

/// The frontmatter entries that ask for a variable or a program.
void addRequirements(const rules::Survey& survey, std::vector<Claim>& claims) {
    for (const syntax::Unit& unit : survey.units()) {
        if (unit.kind != syntax::UnitKind::File || !survey.isManifest(*unit.file)) {
            continue;
        }
        for (const bundle::Field& field : unit.fields) {
            const std::string keys = join(field.keys, ".");
            std::optional<CapabilityKind> kind;
            for (const std::string& name : rules::variablesIn(field)) {
                kind = survey.models().isSecretName(name) ? CapabilityKind::Secret : CapabilityKind::Setting;
            }
            if (!kind && survey.set().pattern("declares-programs").foundIn(keys)) {
                kind = CapabilityKind::Exec;
            }
            if (kind) {
                claims.push_back({*kind, false, oneLine(keys + ": " + field.value, longestClaim),
                                  Place(unit, field.span).location()});
            }
        }
    }
}

} // namespace

Profile profileOf(const rules::Survey& survey, const rules::Evidence& evidence) {
    const rules::Disclosures disclosures(survey, evidence);
    Profile profile{.capabilities = capabilitiesOf(evidence, disclosures)};
    addFates(survey.facts(), profile.capabilities);
    for (const rules::ClaimEvidence& claim : evidence.claims) {
        profile.claims.push_back({claim.contradictedBy.value_or(claim.kind->kinds.front()), true,
                                  oneLine(claim.place.text(), longestClaim), claim.place.location(),
                                  claim.contradictedBy.has_value()});
    }
    // Hosts, services, secrets, settings and programs are owned up to by name, so talk of their kind is no claim.
    std::set<CapabilityKind> listed{CapabilityKind::Host, CapabilityKind::Secret, CapabilityKind::Setting,
                                    CapabilityKind::Exec, CapabilityKind::Service};
    for (const CapabilityEvidence& told : evidence.told) {
        if (listed.insert(told.kind).second) {
            profile.claims.push_back({told.kind, false, told.value, told.place.location()});
        }
    }
    addRequirements(survey, profile.claims);
    std::ranges::stable_sort(profile.claims, {},
                             [](const Claim& claim) { return std::pair(!claim.denies, claim.location); });
    return profile;
}

} // namespace assayer::profile
