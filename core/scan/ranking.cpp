#include "core/scan/ranking.h"

#include "core/model/strings.h"
#include "core/model/version.h"

#include <algorithm>
#include <map>
#include <set>

namespace assayer::scan {
namespace {

/// What puts a group ahead of another, in the order of its weight.
struct Urgency {
    Severity severity = Severity::Info;
    bool ours = false;
    bool placed = false;
    std::size_t engines = 0;
    double confidence = 0;

    auto operator<=>(const Urgency&) const = default;
};

} // namespace

std::string groupOf(std::string_view rule, std::string_view subject) {
    return "g" + sha256(std::string(rule).append("\n").append(subject)).substr(0, 12);
}

Rating ratingOf(const Finding& finding) {
    return {.ours = finding.engine == ownEngine, .severity = finding.severity};
}

std::vector<Finding> ranked(std::vector<Finding> findings) {
    std::map<std::string, std::vector<Finding>> groups;
    for (Finding& finding : findings) {
        if (finding.group.empty()) {
            finding.group = groupOf(finding.engine == ownEngine ? finding.rule : finding.engine + ":" + finding.rule,
                                    finding.subject);
        }
        groups[finding.group].push_back(std::move(finding));
    }

    std::vector<std::pair<Urgency, std::vector<Finding>*>> order;
    for (auto& [group, members] : groups) {
        std::ranges::sort(members, [](const Finding& left, const Finding& right) {
            const auto weight = [](const Finding& f) { return std::pair(ratingOf(f), f.location.has_value()); };
            return weight(left) != weight(right)
                       ? weight(left) > weight(right)
                       : std::tie(left.location, left.id) < std::tie(right.location, right.id);
        });
        std::set<std::string_view> engines;
        for (const Finding& member : members) {
            engines.insert(member.engine);
        }
        // The first member has the greatest rating, and so the group's severity.
        // What has no place in this bundle cannot be read, so it waits behind the serious findings that can.
        const Finding& first = members.front();
        order.emplace_back(Urgency{first.location ? first.severity : std::min(first.severity, Severity::High),
                                   first.engine == ownEngine, first.location.has_value(), engines.size(),
                                   first.confidence.value_or(0)},
                           &members);
    }
    std::ranges::stable_sort(order, [](const auto& left, const auto& right) {
        return left.first != right.first ? left.first > right.first
                                         : left.second->front().location < right.second->front().location;
    });

    findings.clear();
    for (const auto& [urgency, members] : order) {
        std::ranges::move(*members, std::back_inserter(findings));
    }
    return findings;
}

} // namespace assayer::scan
