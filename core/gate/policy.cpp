#include "core/gate/policy.h"

#include "core/audit/state.h"
#include "core/audit/words.h"
#include "core/flow/hosts.h"
#include "core/gate/words.h"
#include "core/gate/yaml_file.h"
#include "core/scan/masking.h"

namespace assayer::gate {
namespace {

using audit::fill;

/// Takes "*.example.com" and "https://example.com/" for "example.com". A path or a port would be ignored, so it is
/// refused.
std::vector<std::string> domainsOf(const YAML::Node& list) {
    std::vector<std::string> domains;
    for (const YAML::Node& item : yaml::itemsOf(list)) {
        std::string text = yaml::textOf(item);
        text.erase(0, contains(text, "://") ? text.find("://") + 3 : 0);
        text.erase(0, text.starts_with("*.") ? 2 : text.starts_with('.') ? 1 : 0);
        text.resize(text.size() - (text.ends_with('/') ? 1 : 0));
        const bool bare = text.find_first_of(text.starts_with('[') ? "/*@, " : "/*@, :;?#") == npos;
        const auto host = bare ? flow::Host::of("https://" + text) : std::nullopt;
        if (!host) {
            yaml::reject(item, Gate::tr("“%1” is not one domain or address, such as example.com")
                                   .arg(audit::argumentOf(oneLine(item.Scalar(), 80))));
        }
        domains.push_back(host->name());
    }
    return domains;
}

Finding breachAt(const Capability& capability, const std::string& rule, const QString& title, std::string message) {
    const std::string identity = sha256(
        join(std::array<std::string_view, 4>{policyEngine, rule, nameOf(capability.kind), capability.value}, "\n"));
    Finding finding{
        .id = identity.substr(0, 16),
        .fingerprint = identity.substr(16, 32),
        .engine = std::string(policyEngine),
        .rule = rule,
        .category = "Policy",
        .severity = Severity::High,
        .title = title.toStdString(),
        .message = std::move(message),
        .subject = capability.kind == CapabilityKind::Host ? capability.value : std::string(nameOf(capability.kind)),
        .remediation = fill(Gate::tr("Change the skill, or have the policy changed. No decision lets a breach of "
                                     "policy through the gate."))};
    if (!capability.evidence.empty()) {
        finding.location = capability.evidence.front();
        finding.related = {std::next(capability.evidence.begin()), capability.evidence.end()};
    }
    return finding;
}

/// The hosts among the capabilities, and any other that a flow reaches.
std::vector<Capability> hostsOf(const ScanResult& scan) {
    std::vector<Capability> hosts;
    std::set<std::string> seen;
    for (const Capability& capability : scan.capabilities) {
        if (capability.kind == CapabilityKind::Host && !capability.unsure && seen.insert(capability.value).second) {
            hosts.push_back(capability);
        }
    }
    for (const Flow& flow : scan.flows) {
        if (flow.sink.host && !flow.steps.empty() && seen.insert(*flow.sink.host).second) {
            hosts.push_back({.value = *flow.sink.host, .evidence = {flow.steps.back().location}});
        }
    }
    return hosts;
}

} // namespace

Policy readPolicy(const std::filesystem::path& file) {
    Policy policy{.name = file.filename().string()};
    yaml::readFile(file, [&](const YAML::Node& root) {
        for (const auto& [key, value] : yaml::membersOf(root, {"fail_on", "forbid", "hosts"})) {
            if (key == "fail_on") {
                policy.failOn = yaml::choiceOf<Severity>(value);
            } else if (key == "forbid") {
                for (const YAML::Node& kind : yaml::itemsOf(value)) {
                    policy.forbidden.insert(yaml::choiceOf<CapabilityKind>(kind));
                }
            } else {
                for (const auto& [list, domains] : yaml::membersOf(value, {"allow", "deny"})) {
                    (list == "allow" ? policy.allowedHosts : policy.deniedHosts) = domainsOf(domains);
                }
            }
        }
    });
    return policy;
}

std::vector<Finding> breachesOf(const Policy& policy, const ScanResult& scan) {
    std::vector<Finding> breaches;
    for (const Capability& capability : hostsOf(scan)) {
        const flow::Host host(capability.value);
        const auto holdsIt = [&](const std::string& domain) { return host.isWithin(domain); };
        const auto denied = std::ranges::find_if(policy.deniedHosts, [&](const std::string& domain) {
            return scan::mayEndWith('.' + capability.value, '.' + domain);
        });
        if (denied != policy.deniedHosts.end()) {
            breaches.push_back(
                breachAt(capability, "denied-host", Gate::tr("Host that the policy denies"),
                         fill(Gate::tr("It contacts %1, and the policy denies %2."), capability.value, *denied)));
        } else if (!policy.allowedHosts.empty() && !host.isLoopback() &&
                   std::ranges::none_of(policy.allowedHosts, holdsIt)) {
            breaches.push_back(breachAt(
                capability, "unlisted-host", Gate::tr("Host that the policy does not allow"),
                fill(Gate::tr("It contacts %1, which is not among the policy's allowed hosts."), capability.value)));
        }
    }
    for (const Capability& capability : scan.capabilities) {
        if (policy.forbidden.contains(capability.kind) && !capability.unsure) {
            breaches.push_back(breachAt(capability, "forbidden-capability",
                                        Gate::tr("Capability that the policy forbids"),
                                        fill(Gate::tr("The policy forbids “%1”, and here the skill has it: %2"),
                                             nameOf(capability.kind), oneLine(capability.value, 160))));
        }
    }
    return breaches;
}

std::optional<audit::Run> policyRunFor(const Policy& policy, const audit::State& state) {
    std::vector<Finding> breaches = breachesOf(policy, state.scan());
    // Ids are compared and not words, which a colleague's window may have written in another language.
    std::set<std::string> due;
    std::set<std::string> held;
    for (const Finding& breach : breaches) {
        due.insert(breach.id);
    }
    for (const audit::Item& item : state.items) {
        if (item.finding.engine == policyEngine) {
            held.insert(item.finding.id);
        }
    }
    if (due == held) {
        return std::nullopt;
    }
    return audit::Run{.engine = std::string(policyEngine),
                      .title = fill(Gate::tr("Policy")),
                      .source = policy.name,
                      .time = audit::now(),
                      .summary = fill(Gate::tr("Breaches of the policy: %1."), due.size()),
                      .findings = std::move(breaches),
                      .replacesEarlier = true};
}

} // namespace assayer::gate
