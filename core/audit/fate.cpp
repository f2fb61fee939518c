#include "core/audit/fate.h"

#include "core/audit/words.h"
#include "core/model/ascii.h"
#include "core/model/first_few.h"
#include "core/model/strings.h"

#include <algorithm>
#include <set>
#include <span>

namespace assayer::audit {
namespace {

constexpr std::size_t mostHosts = 5;

/// No flow names a variable that leaves with all the others.
std::vector<std::string> fateInEnvironment(const ScanResult& scan, const std::string& secret) {
    if (!std::ranges::all_of(secret, ascii::isIdentifier)) {
        return {};
    }
    std::set<std::string> hosts;
    for (const Flow& flow : scan.flows) {
        if (flow.source.kind == SourceKind::Environment && flow.sink.kind == SinkKind::Network) {
            hosts.insert(flow.sink.host.value_or(""));
        }
    }
    std::vector<std::string> sentences;
    if (hosts.erase("") > 0) {
        sentences.push_back(
            fill(Words::tr("May leave with the rest of the environment, for a host that is chosen when it runs.")));
    }
    if (!hosts.empty()) {
        sentences.push_back(
            fill(Words::tr("May reach %1 with the rest of the environment."), join(firstFew(hosts, mostHosts), ", ")));
    }
    return sentences;
}

} // namespace

std::string fateOf(const ScanResult& scan, const Capability& capability) {
    if (capability.kind != CapabilityKind::Secret) {
        return {};
    }
    // Release 1 recorded no fate, but its flows give the hosts.
    std::set<std::string> hosts(capability.sentTo.begin(), capability.sentTo.end());
    for (const Flow& flow : hosts.empty() ? scan.flows : std::span<const Flow>()) {
        if (flow.source.name == capability.value && flow.sink.kind == SinkKind::Network) {
            hosts.insert(flow.sink.host.value_or(""));
        }
    }
    const bool unknownHost = hosts.erase("") > 0;
    std::vector<std::string> sentences = fateInEnvironment(scan, capability.value);
    if (!hosts.empty()) {
        sentences.push_back(fill(Words::tr("Reaches %1."), join(firstFew(hosts, mostHosts), ", ")));
    }
    if (unknownHost) {
        sentences.push_back(fill(Words::tr("Reaches a host that is chosen when it runs.")));
    }
    if (capability.signs) {
        const bool only = sentences.empty() && capability.lostAt.empty();
        sentences.push_back(fill(only ? Words::tr("Is used only to sign.") : Words::tr("Is used to sign.")));
    }
    if (!capability.lostAt.empty()) {
        sentences.push_back(
            fill(Words::tr("Goes into code outside the bundle at %1."), placeOf(capability.lostAt.front())));
    }
    return sentences.empty() ? fill(Words::tr("No code in the bundle was seen to send it, but the agent may."))
                             : joinSentences(sentences);
}

} // namespace assayer::audit
