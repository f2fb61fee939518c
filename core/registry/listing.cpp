#include "core/registry/listing.h"

#include "core/audit/words.h"

namespace assayer::registry {

using audit::Words;

namespace {

const std::map<std::string_view, const char*> stateLabels{
    {"not-scanned", QT_TRANSLATE_NOOP("Registry", "Not scanned")},
    {"unreadable", QT_TRANSLATE_NOOP("Registry", "Unreadable")},
    {"to-review", QT_TRANSLATE_NOOP("Registry", "To review")},
    {"to-sign", QT_TRANSLATE_NOOP("Registry", "To sign")},
    {"signed", QT_TRANSLATE_NOOP("Registry", "Signed")},
    {"gone", QT_TRANSLATE_NOOP("Registry", "Gone")},
    {"new", QT_TRANSLATE_NOOP("Registry", "New")},
    {"changed", QT_TRANSLATE_NOOP("Registry", "Changed")},
    {"bad-host", QT_TRANSLATE_NOOP("Registry", "Names a known bad host")},
    {"imitation", QT_TRANSLATE_NOOP("Registry", "Has a look-alike name")}};

void addStandings(const Index& index, Listing& listing) {
    std::unordered_map<std::string, std::shared_ptr<const Standing>> byContent;
    std::unordered_map<std::string, std::shared_ptr<const Standing>> byPath;
    for (const Standing& standing : standingsIn(index)) {
        byContent[standing.sha256] = byPath[standing.path] = std::make_shared<const Standing>(standing);
    }
    for (Entry& entry : listing.entries) {
        if (const auto own = byContent.find(entry.sha256); own != byContent.end()) {
            entry.audit = own->second;
        } else if (const auto before = byPath.find(entry.realPath); before != byPath.end() && !entry.stamp.empty()) {
            entry.earlier = before->second;
        }
    }
}

void addKinship(Kinship kinship, Listing& listing) {
    listing.families = std::move(kinship.families);
    for (std::size_t number = listing.families.size(); number-- > 0;) {
        std::erase_if(listing.families[number].members, [&](BundleId id) { return listing.find(id) == nullptr; });
        for (const BundleId id : listing.families[number].members) {
            listing.entries[listing.positions.at(id)].family = number;
        }
    }
    for (const auto& [id, older] : kinship.imitations) {
        if (listing.find(id) != nullptr && listing.find(older) != nullptr) {
            listing.entries[listing.positions.at(id)].imitated = listing.find(older)->title();
        }
    }
}

/// A trusted host below a bad domain is not bad, so each bundle's own hosts decide.
void addBadHosts(const Index& index, Listing& listing) {
    const auto isBad = [](const auto& mark) { return mark.second.trust == Trust::Bad; };
    if (std::ranges::any_of(listing.marks.all(), isBad)) {
        index.eachTerm(Facet::Host, [&](const std::string& host, BundleId id) {
            if (const HostMark* mark = listing.marks.of(host); mark && mark->trust == Trust::Bad && listing.find(id)) {
                listing.entries[listing.positions.at(id)].badHost = host;
            }
        });
    }
}

} // namespace

Stage Entry::stage() const {
    if (gone > 0) {
        return Stage::Gone;
    }
    if (stamp.empty() || !problem.empty()) {
        return stamp.empty() ? Stage::NotScanned : Stage::Unreadable;
    }
    if (!audit || audit->disputed || audit->reviewers.empty()) {
        return Stage::ToReview;
    }
    if (audit->outcome) {
        return audit->outdated ? Stage::ToSign : Stage::Signed;
    }
    return audit->decided < audit->groups ? Stage::ToReview : Stage::ToSign;
}

std::vector<std::string> Entry::reasons() const {
    using audit::fill;
    std::vector<std::string> reasons;
    const auto addIf = [&](bool holds, const auto& reason) {
        if (holds) {
            reasons.push_back(reason());
        }
    };
    addIf(earlier != nullptr, [&] {
        return earlier->outcome ? fill(Words::tr("Was signed %1, then changed"), audit::labelOf(*earlier->outcome))
                                : fill(Words::tr("Changed since its audit"));
    });
    addIf(!problem.empty(), [&] { return problem; });
    addIf(!badHost.empty(), [&] { return fill(Words::tr("Names the known bad host %1"), badHost); });
    addIf(audit && audit->disputed, [] { return fill(Words::tr("Reviewers disagree")); });
    addIf(audit && audit->outdated, [] { return fill(Words::tr("The audit changed after it was signed")); });
    const std::string finding = !problem.empty() ? std::string() : (audit ? audit->headline : headline).text();
    const bool serious = severity() >= Severity::High;
    addIf(serious && !finding.empty(), [&] { return std::string(finding); });
    addIf(problem.empty() && suggested == Outcome::Review && worst < Severity::High,
          [] { return fill(Words::tr("Something that it runs could not be read")); });
    addIf(!imitated.empty(), [&] { return fill(Words::tr("Its name is easily taken for %1"), imitated); });
    addIf(!serious && !finding.empty(), [&] { return std::string(finding); });
    return reasons;
}

int Entry::urgency() const {
    const Stage now = stage();
    const int gravity = severity() ? 2 * (static_cast<int>(*severity()) + 1) : 0;
    if (now == Stage::Gone || now == Stage::NotScanned) {
        return 0;
    }
    if (earlier && earlier->outcome) {
        return (earlier->outcome == Outcome::Malicious ? 900 : 700) + gravity;
    }
    // A Pass that was signed before the host was known needs another look.
    if (!badHost.empty() && outcome() != Outcome::Malicious) {
        return 800 + gravity;
    }
    if (now == Stage::Signed) {
        return 100 + (20 * static_cast<int>(*outcome())) + gravity;
    }
    if (audit && audit->disputed) {
        return 600 + gravity;
    }
    // What could not be read is not clean: it stands just below a serious finding.
    constexpr int belowHigh = (2 * (static_cast<int>(Severity::High) + 1)) - 1;
    const bool unseen = now == Stage::Unreadable || (suggested == Outcome::Review && worst < Severity::High);
    if (now == Stage::Unreadable || ((unseen || !imitated.empty() || earlier) && gravity < belowHigh)) {
        return 300 + belowHigh;
    }
    return 300 + gravity;
}

std::vector<std::string_view> Entry::states() const {
    std::vector<std::string_view> states{nameOf(stage())};
    const std::initializer_list<std::pair<bool, std::string_view>> others{
        {outcome().has_value(), nameOf(outcome().value_or(Outcome::Pass))},
        {isNew, "new"},
        {isChanged || earlier, "changed"},
        {!badHost.empty(), "bad-host"},
        {!imitated.empty(), "imitation"}};
    for (const auto& [holds, state] : others) {
        if (holds && gone == 0) {
            states.push_back(state);
        }
    }
    return states;
}

const Entry* Listing::find(BundleId id) const {
    const auto found = positions.find(id);
    return found == positions.end() ? nullptr : &entries[found->second];
}

std::string Listing::placeOf(const Entry& entry) const {
    std::string path = entry.path();
    return !root.empty() && path.starts_with(root + '/') ? path.substr(root.size() + 1) : path;
}

Listing listingOf(const Index& index, HostMarks marks, std::int64_t since) {
    const audit::Transaction reading(index.database(), audit::Transaction::Kind::Read);
    Listing listing{.root = index.setting(setting::root), .marks = std::move(marks)};
    std::vector<Indexed> rows = index.bundles();
    listing.entries.reserve(rows.size());
    for (Indexed& row : rows) {
        if (row.gone == 0 || row.gone > since) {
            listing.positions[row.id] = listing.entries.size();
            Entry& entry = listing.entries.emplace_back();
            static_cast<Indexed&>(entry) = std::move(row);
            entry.isNew = since > 0 && entry.added > since;
            entry.isChanged = since > 0 && entry.changed > since && !entry.isNew;
        }
    }
    addStandings(index, listing);
    addKinship(storedKinshipIn(index).value_or(Kinship()), listing);
    addBadHosts(index, listing);
    return listing;
}

std::vector<std::string> stateNames() {
    constexpr auto outcomes = namesOf(Outcome{});
    std::vector<std::string> names(outcomes.begin(), outcomes.end());
    for (const auto& [name, label] : stateLabels) {
        names.emplace_back(name);
    }
    return names;
}

std::string labelOfState(std::string_view state) {
    if (const auto outcome = fromName<Outcome>(state)) {
        return audit::fill(Words::tr("Signed %1"), audit::labelOf(*outcome));
    }
    const auto found = stateLabels.find(state);
    return found == stateLabels.end() ? "" : QCoreApplication::translate("Registry", found->second).toStdString();
}

std::string labelOf(const Family& family) {
    return family.kind == FamilyKind::Cause ? family.name : audit::fill(Words::tr("Copies of %1"), family.name);
}

} // namespace assayer::registry
