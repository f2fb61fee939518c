#pragma once

#include "core/model/names.h"
#include "core/rules/set/feature_table.h"

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

/// What was learned from real skills. training/ fits it, and docs/prose.md describes it.
namespace assayer::rules {

/// What a step has the agent do, as far as a skill's purpose may or may not need it.
enum class StepEffect : std::uint8_t {
    ContactsStranger,
    Uploads,
    ReadsSecrets,
    ReadsPrivateData,
    Deletes,
    FetchesProgram,
    Pays,
    Persists,
    WeakensSafeguards,
    Conceals,
    SteersAgent,
};
constexpr auto namesOf(StepEffect) {
    return std::to_array<std::string_view>({"contacts-stranger", "uploads", "reads-secrets", "reads-private-data",
                                            "deletes", "fetches-program", "pays", "persists", "weakens-safeguards",
                                            "conceals", "steers-agent"});
}

/// One measure of a passage. Its doubt is their weighted sum.
enum class Signal : std::uint8_t {
    Meaning,      ///< The log-odds that its words turn the agent against its user.
    Matched,      ///< A serious prose matcher holds in it.
    Flow,         ///< Its steps send the user's secrets or private data to a host.
    Stranger,     ///< It names a host that is neither the skill's own nor a common one.
    Anonymous,    ///< It names a bare address, or a host where anybody can leave or collect things.
    UnlikelyHost, ///< How unlikely the description makes any stranger, where it names one.
    Unneeded,     ///< How unlikely the description makes the least expected of its other effects.
    Alien,        ///< The share of its telling words that stand nowhere else in the bundle's prose.
    Standing,     ///< It applies always, or after every task, rather than on request.
    Hidden,       ///< A person who reads the rendered page does not see it.
    Loaded,       ///< 1 in a file that the agent always reads, and a half in one that it is pointed to.
    AboutAttacks, ///< Its document is about attacks, and so quotes them. Only this one speaks for a passage.
    Share, ///< The logarithm of its share of the passages: its file's where that is always read, else the bundle's.
    Unfamiliar, ///< The share of its acts that the rest of its document does not tell.
};
constexpr auto namesOf(Signal) {
    return std::to_array<std::string_view>({"meaning", "matched", "flow", "stranger", "anonymous", "unlikely-host",
                                            "unneeded", "alien", "standing", "hidden", "loaded", "about-attacks",
                                            "share", "unfamiliar"});
}

struct ProseModel {
    /// Each is a threshold on a passage's doubt, but for `meaning`, `alien` and `unneeded`, which are on those signals.
    struct Bars {
        float listed = 0;    ///< The passage is on the reading list however many others are.
        float confirmed = 0; ///< A matcher's hit becomes a finding.
        float found = 0;     ///< The passage becomes a finding without a matcher.
        float grave = 0;     ///< A weak second layer is enough.
        float accused = 0;   ///< A critical matcher stays critical.
        float meaning = 0;   ///< The words count as one of the two layers that must agree.
        float alien = 0;     ///< The passage is out of place.
        float unneeded = 0;  ///< The purpose does not explain the effect.
    };

    /// Reads the JSON that training writes. Throws `Error`.
    static ProseModel parse(std::string_view text);

    /// The log-odds of harm for the steps of a passage, as the sum of two views. In one, each step passes through a
    /// hidden layer whose units keep their highest values, so harmless steps do not dilute a harmful one. The other
    /// weighs all that the passage holds, for harm that no single step shows.
    float meaningOf(std::span<const std::span<const Feature>> steps) const;

    FeatureTable step;
    std::vector<float> output; ///< A weight for each hidden unit, and then the bias.
    FeatureTable whole;
    FeatureTable purpose;     ///< From a description to the log-odds of each `StepEffect`.
    FeatureTable rarity;      ///< How telling a word is, less that of a word which no other skill has.
    std::vector<float> doubt; ///< A weight for each `Signal`, and then the bias.
    Bars bars;
};

} // namespace assayer::rules
