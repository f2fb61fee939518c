#include "core/registry/standing.h"

#include "core/model/strings.h"
#include "core/registry/refresh.h"
#include "core/scan/masking.h"

#include <set>
#include <unordered_map>
#include <unordered_set>

namespace assayer::registry {
namespace {

std::string_view nameOrEmpty(const auto& value) {
    return value ? nameOf(*value) : std::string_view();
}

Concern maskedConcernOf(const audit::State& state, const Finding& finding, const scan::SecretMask& mask) {
    Concern concern = concernOf(finding, state.flowOf(finding), state.bundle());
    concern.address = mask(concern.address);
    concern.title = mask(concern.title);
    return concern;
}

std::string auditStampOf(const audit::Summary& summary) {
    std::error_code ignored;
    return std::to_string(summary.changed.time_since_epoch().count()) + ' ' +
           std::to_string(std::filesystem::last_write_time(summary.file, ignored).time_since_epoch().count());
}

void forgetAudit(const audit::Database& database, const std::string& file) {
    database.run("DELETE FROM audits WHERE file = ?", file);
    database.run("DELETE FROM decisions WHERE file = ?", file);
}

void storeAudit(const audit::Database& database, const audit::Audit& audit, const audit::Summary& summary,
                const std::string& stamp) {
    const auto state = audit.state();
    const scan::SecretMask mask(state->bundle(), state->scan().secrets);
    const Standing standing = standingOf(audit);
    const std::string file = summary.file.native();
    forgetAudit(database, file);
    database.run("INSERT INTO audits VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", file, stamp,
                 standing.sha256, summary.bundle.path, mask(originOf(state->bundle()).title()),
                 summary.changed.time_since_epoch().count(), nameOrEmpty(standing.outcome), nameOrEmpty(standing.worst),
                 standing.headline.title, std::int64_t{standing.groups}, std::int64_t{standing.decided},
                 standing.reviewers, std::int64_t{standing.outdated}, std::int64_t{standing.disputed},
                 join(standing.indicators, "\n"), standing.headline.address);
    for (const audit::Item& item : state->items) {
        if (item.decided()) {
            for (const std::string& key :
                 {identityOf(item.finding), maskedConcernOf(*state, item.finding, mask).cause()}) {
                database.run("REPLACE INTO decisions VALUES (?, ?, ?, ?, ?)", file, key, nameOf(item.decision.state),
                             mask(item.decision.reason), item.decision.reviewer);
            }
        }
    }
}

} // namespace

Standing standingOf(const audit::Audit& audit) {
    const auto state = audit.state();
    const audit::Summary summary = audit::summarise(audit);
    const scan::SecretMask mask(state->bundle(), state->scan().secrets);
    Standing standing{.file = summary.file,
                      .sha256 = summary.bundle.sha256,
                      .path = summary.bundle.path,
                      .outcome = summary.outcome,
                      .groups = static_cast<int>(summary.groups),
                      .decided = static_cast<int>(summary.decidedGroups),
                      .reviewers = summary.reviewers,
                      .outdated = summary.changedSinceSigning,
                      .disputed = summary.disputed};
    std::set<std::string> indicators;
    for (const audit::Group& group : state->groups) {
        const auto members = state->membersOf(group);
        if (group.rating.stands && standing.worst < group.severity()) {
            standing.worst = group.severity();
            const Finding& lead = std::ranges::max_element(members, {}, &audit::Item::rating)->finding;
            standing.headline = maskedConcernOf(*state, lead, mask).headline();
        }
        for (const audit::Item& item : members.first(std::min<std::size_t>(members.size(), 20))) {
            if (item.decision.state == DecisionState::Confirmed && item.finding.severity == Severity::Critical) {
                indicators.insert(maskedConcernOf(*state, item.finding, mask).address);
            }
        }
    }
    indicators.erase("");
    standing.indicators.assign(indicators.begin(), indicators.end());
    return standing;
}

void takeAudits(const Index& index, const audit::Library& library) {
    const audit::Database& database = index.database();
    std::unordered_map<std::string, std::string> stamps;
    for (audit::Statement row = database.query("SELECT file, stamp FROM audits"); row.next();) {
        stamps.emplace(row.text(0), row.text(1));
    }
    std::unordered_set<std::string> indexed;
    for (audit::Statement row = database.query("SELECT sha256, real FROM bundles"); row.next();) {
        indexed.insert({row.text(0), row.text(1)});
    }
    // A queue of release 1 made an audit of every bundle. One that nobody has touched says no more than the scan.
    std::vector<audit::Summary> summaries = library.all();
    std::erase_if(summaries, [&](const audit::Summary& one) {
        return (one.reviewers.empty() && one.decidedGroups == 0) ||
               (!indexed.contains(one.bundle.sha256) && !indexed.contains(one.bundle.path));
    });
    std::optional<audit::Transaction> writing;
    const auto beginWriting = [&] {
        if (!writing) {
            writing.emplace(database, audit::Transaction::Kind::Write);
        }
    };
    for (const audit::Summary& summary : summaries) {
        const std::string stamp = auditStampOf(summary);
        if (const auto known = stamps.extract(summary.file.native()); known && known.mapped() == stamp) {
            continue;
        }
        std::optional<audit::Audit> audit;
        try {
            audit = audit::Audit::open(summary.file);
        } catch (const Error&) {
            // Its bundle counts as not reviewed, and opening that says why.
            stamps.emplace(summary.file.native(), stamp);
            continue;
        }
        beginWriting();
        storeAudit(database, *audit, summary, stamp);
    }
    for (const auto& [file, stamp] : stamps) {
        beginWriting();
        forgetAudit(database, file);
    }
    if (writing) {
        writing->commit();
    }
}

std::vector<Standing> standingsIn(const Index& index) {
    std::vector<Standing> standings;
    for (audit::Statement row = index.database().query("SELECT * FROM audits ORDER BY changed"); row.next();) {
        standings.push_back({.file = row.text(0),
                             .sha256 = row.text(2),
                             .path = row.text(3),
                             .outcome = fromName<Outcome>(row.bytes(6)),
                             .worst = fromName<Severity>(row.bytes(7)),
                             .headline = {row.text(8), row.text(15)},
                             .groups = static_cast<int>(row.integer(9)),
                             .decided = static_cast<int>(row.integer(10)),
                             .reviewers = row.text(11),
                             .outdated = row.integer(12) != 0,
                             .disputed = row.integer(13) != 0});
        for (const std::string_view address : split(row.bytes(14), '\n')) {
            if (!address.empty()) {
                standings.back().indicators.emplace_back(address);
            }
        }
    }
    return standings;
}

std::string identityOf(const Finding& finding) {
    return sha256(finding.fingerprint + '\n' + finding.behaviour.digest + '\n' + join(finding.behaviour.reach, "\n"))
        .substr(0, 32);
}

std::vector<Precedent> precedentsFor(const Index& index, const audit::State& state, const Finding& finding,
                                     const std::filesystem::path& ownAudit) {
    const scan::SecretMask mask(state.bundle(), state.scan().secrets);
    std::vector<Precedent> precedents;
    for (const bool sameCode : {true, false}) {
        // With max(), SQLite takes the other columns from the row that has it.
        audit::Statement row = index.database().query(
            "SELECT state, reason, reviewer, title, count(*), max(changed) FROM decisions JOIN audits USING (file) "
            "WHERE key = ? AND file != ? GROUP BY state ORDER BY count(*) DESC",
            sameCode ? identityOf(finding) : maskedConcernOf(state, finding, mask).cause(), realPathOf(ownAudit));
        while (row.next()) {
            const auto decided = fromName<DecisionState>(row.bytes(0));
            if (decided &&
                std::ranges::none_of(precedents, [&](const Precedent& one) { return one.decision.state == decided; })) {
                precedents.push_back(
                    {{*decided, row.text(1), row.text(2)}, row.text(3), static_cast<int>(row.integer(4)), sameCode});
            }
        }
    }
    return precedents;
}

} // namespace assayer::registry
