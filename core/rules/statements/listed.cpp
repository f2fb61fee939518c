#include "core/rules/statements/listed.h"

#include "core/model/strings.h"

#include <algorithm>

namespace assayer::rules {

bool hasMeans(const Survey& survey, const Evidence& evidence) {
    using enum CapabilityKind;
    const auto isMeans = [](const CapabilityEvidence& capability) {
        constexpr std::array kinds{Host, Exec, Secret, Install, Service, Control};
        return !capability.unsure && std::ranges::count(kinds, capability.kind) > 0;
    };
    return std::ranges::any_of(evidence.capabilities, isMeans) ||
           std::ranges::any_of(survey.units(), [&](const syntax::Unit& unit) {
               return unit.kind == syntax::UnitKind::File && survey.isManifest(*unit.file) &&
                      survey.set().pattern("names-means").foundIn(unit.text);
           });
}

bool standsForNothing(const Survey& survey, const CapabilityEvidence& capability) {
    const RuleSet& set = survey.set();
    switch (capability.kind) {
    case CapabilityKind::Host:
        // A made-up name that code does ask for may be somebody's, unless it is reserved.
        return set.pattern("made-up-host").foundIn(capability.value) &&
               (std::ranges::count(survey.facts().effects, capability.value, &flow::Effect::host) == 0 ||
                (isDocument(*capability.place.file) && set.pattern("reserved-host").foundIn(capability.value)));
    case CapabilityKind::Exec: return set.pattern("no-program").foundIn(capability.value);
    case CapabilityKind::Secret:
        return isDocument(*capability.place.file) && set.pattern("no-secret").foundIn(capability.value);
    case CapabilityKind::FileWrite:
        return isDocument(*capability.place.file) && set.pattern("no-file").foundIn(capability.value);
    case CapabilityKind::Service: return set.pattern("no-service").foundIn(capability.value);
    case CapabilityKind::Install:
        return isDocument(*capability.place.file) && set.pattern("installs-skill").foundIn(capability.place.text()) &&
               (fileName(capability.value) == survey.bundle().info().name ||
                (!survey.isManifest(*capability.place.file) && set.pattern("no-package").foundIn(capability.value)));
    default: return false;
    }
}

bool namesKindOfInstall(const Survey& survey, const CapabilityEvidence& capability) {
    return capability.kind == CapabilityKind::Install && contains(capability.value, "<") &&
           survey.innermost(capability.place).kind == syntax::UnitKind::InlineCode;
}

bool isAnswered(const Survey& survey, const Evidence& evidence, CapabilityKind kind) {
    return std::ranges::any_of(evidence.capabilities, [&](const CapabilityEvidence& capability) {
        if (capability.unsure) {
            return false;
        }
        if ((kind == CapabilityKind::Service || kind == CapabilityKind::Host) &&
            capability.kind == CapabilityKind::Host) {
            return !capability.value.empty() && !standsForNothing(survey, capability) &&
                   (kind == CapabilityKind::Service || !flow::Host(capability.value).isLocal()) &&
                   survey.hosts().sharingOf(flow::Host(capability.value)) != Sharing::CodeHosting;
        }
        return capability.kind == kind && !standsForNothing(survey, capability);
    });
}

} // namespace assayer::rules
