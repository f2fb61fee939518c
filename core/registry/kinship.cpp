#include "core/registry/kinship.h"

#include "core/model/json.h"
#include "core/model/strings.h"
#include "core/registry/addresses.h"
#include "core/registry/imitations.h"

#include <nlohmann/json.hpp>

#include <set>
#include <unordered_map>
#include <unordered_set>

namespace assayer::registry {
namespace {

/// Raise it with any change in how families are made, so that stored ones are made again.
constexpr int kinshipVersion = 2;
constexpr double leastCopySimilarity = 0.8;

Family familyOf(FamilyKind kind, const std::string& identity, std::string name, std::vector<BundleId> members) {
    return {kind, sha256(std::string(nameOf(kind)) + identity).substr(0, 8), std::move(name), std::move(members)};
}

/// An address is not rare where it is well known, or where many bundles name it and few of them have this finding.
bool isRare(const Index& index, const std::string& owner, std::size_t accused) {
    constexpr std::size_t few = 50;
    constexpr std::size_t mostForEachAccused = 4;
    const bool isHost = !contains(owner, "/");
    return !(isHost && isCommonHost(owner)) && index.holding({isHost ? Facet::Host : Facet::Url, owner}).size() <=
                                                   std::max(few, mostForEachAccused * accused);
}

/// Each bundle goes to the gravest and then the widest of its causes. Joining all causes that meet in some bundle
/// would chain a campaign to the honest users of an installer that one of its members also names.
std::vector<Family> familiesByCause(const Index& index, const std::vector<Indexed>& rows) {
    using Cause = std::pair<Severity, std::string>;
    std::map<Cause, std::vector<BundleId>> holders;
    for (const Indexed& row : rows) {
        const auto record = row.worst >= Severity::High ? index.record(row.id) : std::nullopt;
        std::set<Cause> causes;
        for (const Concern& concern : record ? record->concerns : std::vector<Concern>()) {
            const std::string owner = concern.isSerious() ? ownerOf(concern.address) : "";

            if (!owner.empty() && causes.emplace(concern.severity, owner).second) {
                holders[{concern.severity, owner}].push_back(row.id);
            }
        }
    }
    std::erase_if(holders, [&](const auto& one) {
        return one.second.size() < 2 || !isRare(index, one.first.second, one.second.size());
    });
    std::vector<std::pair<Cause, std::vector<BundleId>>> ranked(holders.begin(), holders.end());
    std::ranges::stable_sort(ranked, std::greater(),
                             [](const auto& one) { return std::pair(one.first.first, one.second.size()); });
    std::vector<Family> families;
    std::unordered_set<BundleId> taken;
    for (auto& [cause, members] : ranked) {
        std::erase_if(members, [&](BundleId id) { return taken.contains(id); });
        if (members.size() > 1) {
            taken.insert(members.begin(), members.end());
            families.push_back(familyOf(FamilyKind::Cause, std::string(nameOf(cause.first)) + cause.second,
                                        cause.second, std::move(members)));
        }
    }
    return families;
}

/// Each bundle joins the nearest earlier founder or becomes one, so that no chain of small edits leads far.
std::vector<Family> familiesOfCopies(const Index& index, const std::vector<Indexed>& rows,
                                     const std::vector<Family>& byCause) {
    // Near-copies all but surely share one of their smallest hashes. A line that very many founders have says nothing.
    constexpr std::size_t hashesTried = 8;
    constexpr std::size_t mostFounders = 32;
    std::unordered_map<BundleId, Sketch> sketches;
    index.eachSketch([&](BundleId id, const Sketch& sketch) { sketches.emplace(id, sketch); });
    std::unordered_map<BundleId, std::uint64_t> causes;
    for (std::size_t number = 0; number < byCause.size(); ++number) {
        for (const BundleId id : byCause[number].members) {
            causes[id] = number + 1;
        }
    }
    std::vector<Family> families;
    std::unordered_map<std::uint64_t, std::vector<std::size_t>> founders;
    for (const Indexed& row : rows) {
        const Sketch& sketch = sketches[row.id];
        const auto& hashes = sketch.manifest.lines > 0 ? sketch.manifest.hashes : sketch.whole.hashes;
        std::vector<std::vector<std::size_t>*> lists;
        std::set<std::size_t> candidates;
        for (const std::uint32_t hash : std::span(hashes).first(std::min(hashes.size(), hashesTried))) {
            lists.push_back(&founders[(causes[row.id] << 32U) | hash]);
            candidates.insert(lists.back()->begin(), lists.back()->end());
        }
        Family* nearest = nullptr;
        double best = 0;
        for (const std::size_t candidate : candidates) {
            const double similarity = similarityOf(sketch, sketches[families[candidate].members.front()]);
            if (similarity >= leastCopySimilarity && similarity > best) {
                nearest = &families[candidate];
                best = similarity;
            }
        }
        if (nearest != nullptr) {
            nearest->members.push_back(row.id);
            continue;
        }
        for (std::vector<std::size_t>* list : lists) {
            if (list->size() < mostFounders) {
                list->push_back(families.size());
            }
        }
        families.push_back(familyOf(FamilyKind::Copies, row.path(), row.title(), {row.id}));
    }
    std::erase_if(families, [](const Family& family) { return family.members.size() < 2; });
    return families;
}

Kinship workedOut(const Index& index) {
    std::vector<Indexed> rows = index.bundles();
    std::erase_if(rows, [](const Indexed& row) { return row.gone > 0 || row.sha256.empty(); });
    std::ranges::stable_sort(
        rows, {}, [](const Indexed& row) { return row.origin.published > 0 ? row.origin.published : INT64_MAX; });
    Kinship kinship{.families = familiesByCause(index, rows), .imitations = imitationsAmong(rows)};
    std::ranges::move(familiesOfCopies(index, rows, kinship.families), std::back_inserter(kinship.families));
    std::ranges::stable_sort(kinship.families, {},
                             [](const Family& family) { return std::pair(family.kind, -std::ssize(family.members)); });
    return kinship;
}

} // namespace

std::optional<Kinship> storedKinshipIn(const Index& index) {
    const std::string stored = index.setting(setting::kinship);
    try {
        const Json json = Json::parse(stored);
        if (json.at("version") != kinshipVersion) {
            return std::nullopt;
        }
        Kinship kinship{.imitations = json.at("imitations").get<std::map<BundleId, BundleId>>()};
        for (const Json& family : json.at("families")) {
            kinship.families.push_back(
                {fromName<FamilyKind>(family.at(0).get<std::string>()).value_or(FamilyKind::Copies),
                 family.at(1).get<std::string>(), family.at(2).get<std::string>(),
                 family.at(3).get<std::vector<BundleId>>()});
        }
        return kinship;
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

Kinship kinshipIn(const Index& index) {
    using Kind = audit::Transaction::Kind;
    if (auto stored = storedKinshipIn(index)) {
        return std::move(*stored);
    }
    const bool keeps = !index.database().isReadOnly();
    audit::Transaction transaction(index.database(), keeps ? Kind::Write : Kind::Read);
    Kinship kinship = workedOut(index);
    if (keeps) {
        Json families = Json::array();
        for (const Family& family : kinship.families) {
            families.push_back(Json::array({nameOf(family.kind), family.key, family.name, family.members}));
        }
        index.set(setting::kinship,
                  dump({{"version", kinshipVersion}, {"families", families}, {"imitations", kinship.imitations}}));
    }
    transaction.commit();
    return kinship;
}

BundleId spokesmanOf(const Index& index, const std::vector<BundleId>& members) {
    constexpr std::size_t mostCandidates = 200;
    using Causes = std::set<std::string>;
    std::map<Causes, std::size_t> counts;
    std::vector<std::pair<const Causes*, BundleId>> candidates;
    for (const BundleId id : members) {
        Causes causes;
        const Record record = index.record(id).value_or(Record());
        for (const Concern& concern : record.concerns) {
            if (concern.isSerious()) {
                causes.insert(concern.cause());
            }
        }
        const auto position = counts.try_emplace(std::move(causes), 0).first;
        if (position->second++ == 0 && candidates.size() < mostCandidates) {
            candidates.emplace_back(&position->first, id);
        }
    }
    BundleId best = members.at(0);
    std::size_t most = 0;
    for (const auto& [causes, id] : candidates) {
        std::size_t covered = 0;
        for (const auto& [others, count] : counts) {
            // A member without a serious finding cannot be decided by one that has some.
            covered += others.empty() == causes->empty() && std::ranges::includes(*causes, others) ? count : 0;
        }
        if (covered > most) {
            most = covered;
            best = id;
        }
    }
    return best;
}

} // namespace assayer::registry
