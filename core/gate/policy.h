#pragma once

#include "core/audit/run.h"

#include <filesystem>
#include <set>

namespace assayer::audit {
struct State;
}

namespace assayer::gate {

/// The `engine` of a breach of policy.
inline constexpr std::string_view policyEngine = "policy";

/// What a team allows its skills to do. The default forbids nothing.
struct Policy {
    std::string name; ///< Of its file.
    Severity failOn = Severity::High;
    std::set<CapabilityKind> forbidden;
    // A domain stands for the hosts below it too.
    std::vector<std::string> allowedHosts; ///< Empty where every host is allowed.
    std::vector<std::string> deniedHosts;
};

/// Throws `Error` with the file and the line of the first fault.
Policy readPolicy(const std::filesystem::path& file);

/// One finding for each host and capability that the policy rules out.
std::vector<Finding> breachesOf(const Policy& policy, const ScanResult& scan);

/// The run that brings an audit's breaches up to date. Nothing where they are, so that opening an audit which keeps
/// to the policy does not change it.
std::optional<audit::Run> policyRunFor(const Policy& policy, const audit::State& state);

} // namespace assayer::gate
