#include "core/rules/claims/claims.h"
#include "core/rules/context.h"

namespace assayer::rules {
namespace {

void reportOmission(const Survey& survey, const CapabilityEvidence& capability, Evidence& evidence) {
    const auto add = [&](std::string_view rule, std::string subject = {}) {
        addCodeMatch(survey, evidence, rule, capability.place,
                     "The skill " + actOf(capability) + ", and no mention of that was found in its documents.",
                     std::move(subject));
    };
    const std::string kind(nameOf(capability.kind));
    const bool ownFile = survey.set().pattern("own-file").foundIn(capability.value);
    switch (capability.kind) {
    case CapabilityKind::Host:
        if (survey.hosts().standingOf(flow::Host(capability.value)) > Standing::Own) {
            add("undeclared-host");
        }
        break;
    case CapabilityKind::Secret:
        if (capability.value.find_first_of("/. ") == std::string::npos) {
            add("undeclared-secret");
        }
        break;
    case CapabilityKind::Payment: add("unrelated-payment"); break;
    case CapabilityKind::Install:
    case CapabilityKind::Persistence:
    case CapabilityKind::Privilege:
    case CapabilityKind::Listener: add("undeclared-power", kind); break;
    case CapabilityKind::Deletion:
        if (!ownFile && !capability.value.starts_with("DELETE ")) {
            add("missing-warning", kind);
        }
        break;
    case CapabilityKind::FileWrite:
    case CapabilityKind::Storage:
        if (capability.kind == CapabilityKind::Storage || (capability.value.starts_with('~') && !ownFile)) {
            add("missing-warning", "storage");
        }
        break;
    case CapabilityKind::Exec:
    case CapabilityKind::Service:
    case CapabilityKind::Message:
    case CapabilityKind::RemoteChange:
    case CapabilityKind::PrivateData:
    case CapabilityKind::Control:
    case CapabilityKind::Other:
    case CapabilityKind::Setting: break;
    }
}

} // namespace

void matchOmissions(const Survey& survey, Evidence& evidence) {
    struct Uses {
        const CapabilityEvidence* firstBehaviour = nullptr;
        bool disclosed = false;
    };
    const Disclosures disclosures(survey, evidence);
    std::map<std::pair<CapabilityKind, std::string_view>, Uses> grouped;
    for (const CapabilityEvidence& capability : evidence.capabilities) {
        if (capability.value.empty() || capability.kind == CapabilityKind::Exec) {
            continue;
        }
        Uses& uses = grouped[{capability.kind, capability.value}];
        // A skill that speaks of installing need not list each package.
        uses.disclosed = uses.disclosed ||
                         (capability.kind == CapabilityKind::Install && disclosures.mentionOf(capability.kind) &&
                          !(capability.place.unit && capability.place.unit->concealed())) ||
                         disclosures.of(capability) != Disclosure::None;
        if (!uses.disclosed && !uses.firstBehaviour && isBehaviour(survey, capability)) {
            uses.firstBehaviour = &capability;
        }
    }
    for (const auto& [key, uses] : grouped) {
        if (!uses.disclosed && uses.firstBehaviour) {
            reportOmission(survey, *uses.firstBehaviour, evidence);
        }
    }
}

} // namespace assayer::rules
