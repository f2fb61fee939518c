#include "core/audit/checkpoint.h"

#include "core/audit/encoding.h"
#include "core/audit/words.h"

#include <nlohmann/json.hpp>

namespace assayer::audit {
namespace {

/// The timeline indexes with these numbers, and a few of them can stand for very many findings.
bool isConsistent(const Checkpoint& checkpoint) {
    constexpr std::size_t mostMemberships = 10'000'000;
    std::size_t memberships = 0;
    for (const auto& [finding, thread, first, last] : checkpoint.memberships) {
        if (thread >= checkpoint.parents.size() || first > last || last >= checkpoint.versions.size()) {
            return false;
        }
        memberships += last - first + 1;
    }
    for (std::size_t thread = 0; thread < checkpoint.parents.size(); ++thread) {
        if (checkpoint.parents[thread] >= thread) {
            return false;
        }
    }
    const auto isPlaced = [](const events::FindingWritten& written) { return !written.content.locations.empty(); };
    return !checkpoint.versions.empty() && memberships <= mostMemberships &&
           std::ranges::all_of(checkpoint.manualFindings, isPlaced);
}

} // namespace

std::string encode(const Checkpoint& checkpoint) {
    Json memberships = Json::array();
    for (const auto& [finding, thread, first, last] : checkpoint.memberships) {
        memberships.push_back(Json::array({finding.id, finding.fingerprint, thread, first, last}));
    }
    Json parents = Json::array();
    for (const auto& parent : checkpoint.parents) {
        parents.push_back(parent ? Json(*parent) : Json());
    }
    Json manual = Json::array();
    for (const events::FindingWritten& written : checkpoint.manualFindings) {
        manual.push_back(encode(Action(written)));
    }
    return dump(Json{{"events", checkpoint.events},
                     {"versions", checkpoint.versions},
                     {"memberships", std::move(memberships)},
                     {"parents", std::move(parents)},
                     {"manual_findings", std::move(manual)}});
}

Checkpoint decodeCheckpoint(std::string_view text) {
    const Json json = parseUntrusted(text);
    Checkpoint checkpoint{json.at("events").get<std::string>(), json.at("versions").get<std::vector<ScanResult>>()};
    for (const Json& row : json.at("memberships")) {
        checkpoint.memberships.push_back({{row.at(0).get<std::string>(), row.at(1).get<std::string>()},
                                          row.at(2).get<std::size_t>(),
                                          row.at(3).get<std::size_t>(),
                                          row.at(4).get<std::size_t>()});
    }
    for (const Json& parent : json.at("parents")) {
        checkpoint.parents.push_back(parent.is_null() ? std::nullopt : std::optional(parent.get<std::size_t>()));
    }
    for (const Json& written : json.at("manual_findings")) {
        checkpoint.manualFindings.push_back(std::get<events::FindingWritten>(
            decodeAction(events::FindingWritten::type, written.get<std::string>()).value()));
    }
    if (!isConsistent(checkpoint)) {
        throw Error(fill(Words::tr("its record of the earlier versions contradicts itself")));
    }
    return checkpoint;
}

} // namespace assayer::audit
