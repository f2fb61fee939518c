#include "core/report/publication.h"

#include "core/audit/words.h"
#include "core/importers/import.h"
#include "core/model/error.h"
#include "core/model/strings.h"
#include "core/model/version.h"
#include "core/report/overview.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace assayer::report {

using audit::Words;

Mask::Mask(const audit::State& state) {
    for (const audit::Version& version : state.versions) {
        const auto secrets = &version == &state.newest() ? importers::secretsOf(state) : version.scan->secrets;
        if (!secrets.empty()) {
            masks_.emplace_back(*version.bundle, secrets);
        }
    }
}

std::string Mask::operator()(std::string_view text) const {
    std::string masked(text);
    for (const scan::SecretMask& mask : masks_) {
        masked = mask(masked);
    }
    return masked;
}

void Mask::apply(Json& json) const {
    for (const scan::SecretMask& mask : masks_) {
        mask.apply(json);
    }
}

Flow Mask::operator()(const Flow& flow) const {
    if (masks_.empty()) {
        return flow;
    }
    Json json = flow;
    apply(json);
    return json.get<Flow>();
}

Standing standingOf(const audit::Item& item) {
    if (item.decision.state == DecisionState::Confirmed) {
        return Standing::Confirmed;
    }
    return item.decided() ? Standing::Dismissed : Standing::Open;
}

Standing standingOf(std::span<const audit::Item> members) {
    Standing standing = Standing::Dismissed;
    for (const audit::Item& item : members) {
        standing = std::min(standing, standingOf(item));
    }
    return standing;
}

const audit::Item& leadOf(std::span<const audit::Item> members) {
    return *std::ranges::max_element(members, {}, [](const audit::Item& item) {
        return std::pair(-static_cast<int>(standingOf(item)), item.rating());
    });
}

const Claim* claimAgainst(const Finding& finding, const ScanResult& scan) {
    const auto found = std::ranges::find_if(scan.claims, [&](const Claim& claim) {
        return claim.contradicted && std::ranges::count(finding.related, claim.location) > 0;
    });
    return found == scan.claims.end() ? nullptr : &*found;
}

bool isPhrase(const std::string& value) {
    return value.find(' ') < value.find('/');
}

std::string engineTitle(const audit::State& state, const std::string& engine) {
    if (engine == ownEngine) {
        return "Assayer";
    }
    if (engine == audit::manualEngine) {
        return audit::fill(Words::tr("Reviewer"));
    }
    const auto run = std::ranges::find(state.runs, engine, [](const auto& one) { return one->engine; });
    return run == state.runs.end() ? engine : (*run)->title;
}

Publication::Publication(const audit::State& state, audit::Overview written, const rules::Catalogue& catalogue)
    : state(state), catalogue(catalogue), mask(state), title(importers::registryTitleOf(state)),
      overview(std::move(written)) {
    if (title == state.newest().info.name) {
        title.clear();
    }
    outcome = state.signedOutcome();
    if (outcome && !state.changedSinceSigning()) {
        date = state.signatures.back().stamp.time;
    } else if (!state.history.empty()) {
        date = state.history.back().stamp.time;
    }
    for (const audit::Note& note : state.notes) {
        if (note.published) {
            notes.push_back(&note);
        }
    }
    overviewIsDraft = trimmed(overview.summary.text).empty() && trimmed(overview.guidance.text).empty();
    if (overviewIsDraft) {
        overview = redraft({}, draftOverview(state, catalogue));
    }
    if (!state.riskProfile.empty()) {
        try {
            profile = airq::parseProfile(state.riskProfile);
        } catch (const Error& error) {
            throw Error(audit::fill(
                Words::tr("The audit's risk profile cannot be read. %1 Replace or remove it in the Risk profile view."),
                error.what()));
        }
    }
}

const rules::Rule* Publication::ruleOf(const Finding& finding) const {
    return finding.engine == ownEngine ? catalogue.find(finding.rule) : nullptr;
}

} // namespace assayer::report
