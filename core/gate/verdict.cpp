#include "core/gate/verdict.h"

#include <map>

namespace assayer::gate {
namespace {

/// Gives each entry to at most one finding.
class Allotment {
public:
    explicit Allotment(const std::vector<Entry>& entries) {
        for (const Entry& entry : entries) {
            spare_.emplace(std::tie(entry.skill, entry.file, entry.rule), &entry);
        }
    }

    /// Takes out an entry for the same skill, file and rule that passes the test. Of several, it takes the one with
    /// the least reach, which leaves the wider ones for the findings that need them.
    const Entry* take(const Entry& now, const std::function<bool(const Entry&)>& fits) {
        const auto [first, last] = spare_.equal_range(std::tie(now.skill, now.file, now.rule));
        auto best = last;
        for (auto it = first; it != last; ++it) {
            if (fits(*it->second) && (best == last || it->second->reach.size() < best->second->reach.size())) {
                best = it;
            }
        }
        return best == last ? nullptr : spare_.extract(best).mapped();
    }

    std::vector<const Entry*> spare() const {
        std::vector<const Entry*> entries;
        entries.reserve(spare_.size());
        for (const auto& [key, entry] : spare_) {
            entries.push_back(entry);
        }
        return entries;
    }

private:
    std::multimap<std::tuple<std::string_view, std::string_view, std::string_view>, const Entry*> spare_;
};

} // namespace

std::size_t Verdict::count(Status status) const {
    std::size_t total = 0;
    for (const JudgedBundle& bundle : bundles) {
        total += std::ranges::count(bundle.findings, status, &Judged::status);
    }
    return total;
}

std::size_t Verdict::failing() const {
    std::size_t total = 0;
    for (const JudgedBundle& bundle : bundles) {
        total += std::ranges::count_if(bundle.findings, &Judged::fails);
    }
    return total;
}

Verdict judge(const std::vector<Scanned>& bundles, const std::vector<Entry>& accepted, const Policy& policy,
              const std::filesystem::path& acceptedFile, QDate today) {
    Verdict verdict;
    std::vector<std::vector<Entry>> due;
    for (const Scanned& scanned : bundles) {
        JudgedBundle& judged = verdict.bundles.emplace_back(JudgedBundle{scanned});
        due.emplace_back();
        for (Candidate& candidate : candidatesOf(*scanned.bundle, *scanned.scan, acceptedFile)) {
            judged.findings.push_back({std::move(candidate.finding)});
            due.back().push_back(std::move(candidate.entry));
        }
    }

    Allotment allotment(accepted);
    const auto allot = [&](Status status, const auto& fits) {
        for (std::size_t bundle = 0; bundle < due.size(); ++bundle) {
            for (std::size_t index = 0; index < due[bundle].size(); ++index) {
                Judged& judged = verdict.bundles[bundle].findings[index];
                const Entry& now = due[bundle][index];
                const Entry* entry =
                    judged.entry ? nullptr : allotment.take(now, [&](const Entry& one) { return fits(one, now); });
                if (!entry) {
                    continue;
                }
                judged.status = status;
                judged.entry = *entry;
                if (status != Status::Accepted) {
                    verdict.stale.push_back(
                        {*entry, status == Status::Expired ? Stale::Cause::Expired : Stale::Cause::Changed});
                }
            }
        }
    };
    const auto holds = [&](const Entry& entry, const Entry& now) {
        return entry.covers(now) && (!entry.expires.isValid() || today <= entry.expires);
    };
    // A skill in its own folder comes before a namesake, which gets the entry only where the skill has moved.
    allot(Status::Accepted,
          [&](const Entry& entry, const Entry& now) { return entry.folder == now.folder && holds(entry, now); });
    allot(Status::Accepted, holds);
    allot(Status::Expired, [](const Entry& entry, const Entry& now) { return entry.covers(now); });
    allot(Status::Changed, [](const Entry& entry, const Entry& now) { return entry.isOfSameSkill(now); });
    for (const Entry* entry : allotment.spare()) {
        verdict.stale.push_back({*entry});
    }
    std::ranges::stable_sort(verdict.stale, {}, [](const Stale& stale) { return stale.entry.line; });

    for (JudgedBundle& bundle : verdict.bundles) {
        for (Judged& judged : bundle.findings) {
            if (judged.fails() && judged.finding.severity < policy.failOn && judged.finding.rule != unreadFileRule) {
                judged.status = Status::Minor;
            }
        }
        for (Finding& breach : breachesOf(policy, *bundle.scanned.scan)) {
            bundle.findings.push_back({std::move(breach), Status::Breach});
        }
    }
    return verdict;
}

} // namespace assayer::gate
