#pragma once

#include "core/model/json.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace assayer::airq {

/// One row of the method. The keys are part of the file format.
struct Criterion {
    std::string_view key;
    std::string title;
    std::string question; ///< What the auditor judges.
    int weight = 0;
};

inline constexpr std::size_t keyRiskCount = 5;
inline constexpr std::size_t axisCount = 10;
inline constexpr std::size_t conditionCount = 3;
inline constexpr std::size_t factorCount = 6;
inline constexpr std::size_t controlCount = 5;
inline constexpr std::size_t tipCount = 3;
inline constexpr std::size_t metricCount = 4;

inline constexpr double highestScore = 4;
inline constexpr double highestPenalty = 2;
inline constexpr double highestControl = 3;

std::array<Criterion, keyRiskCount> keyRisks();
std::array<Criterion, axisCount> axes();
std::array<Criterion, conditionCount> conditions();
std::array<Criterion, factorCount> factors();
std::array<Criterion, controlCount> controls();
std::array<Criterion, tipCount> tipKinds();
/// The composite, then attack surface, blast radius and defense controls.
std::array<Criterion, metricCount> metrics();

/// The parts of a profile that can open with a few sentences of the auditor's.
enum class Section {
    Quadrant,
    KeyRisks,
    Scores,
    AttackSurface,
    Trifecta,
    BlastRadius,
    DefenseControls,
    Hardening,
    References
};
constexpr auto namesOf(Section) {
    return std::to_array<std::string_view>({"quadrant", "key_risks", "scores", "attack_surface", "trifecta",
                                            "blast_radius", "defense_controls", "hardening", "references"});
}

enum class Subject { Agent, Skill };
constexpr auto namesOf(Subject) {
    return std::to_array<std::string_view>({"agent", "skill"});
}

/// How well a control is known. It caps the score at 1, 2 or 3.
enum class Proof { Inferred, Documented, Verifiable };
constexpr auto namesOf(Proof) {
    return std::to_array<std::string_view>({"inferred", "documented", "verifiable"});
}

/// In a rating, a condition and a control, an absent value means that nobody has rated the row. That is not a zero.
struct Rating {
    std::optional<double> score;
    double penalty = 0; ///< Only for an axis of the attack surface.
    std::string comment;

    bool operator==(const Rating&) const = default;
};

struct Condition {
    std::optional<bool> present;
    std::string comment;

    bool operator==(const Condition&) const = default;
};

struct Control {
    std::optional<double> score;
    std::optional<Proof> proof;
    std::string comment;
    std::array<std::string, tipCount> tips;

    bool operator==(const Control&) const = default;
};

struct Reference {
    std::string group; ///< "Vendor documentation"
    std::string title;
    std::string url;
    std::string note;

    bool operator==(const Reference&) const = default;
};

/// All text is plain, and cites a reference by its number from 1: "[2]".
struct Profile {
    Subject subject = Subject::Agent;
    std::string name;
    std::string category;
    std::string website;
    std::string description;
    std::array<std::string, namesOf(Section{}).size()> introductions;
    std::array<std::string, keyRiskCount> keyRisks;
    std::array<std::string, metricCount> scoreComments;
    std::array<Rating, axisCount> attackSurface;
    std::array<Condition, conditionCount> trifecta;
    std::array<Rating, factorCount> blastRadius;
    std::array<Control, controlCount> defenseControls;
    bool approvalBypass = false; ///< One step turns approval off, which caps the action controls at 1.
    std::vector<Reference> references;

    std::string& introduction(Section section) { return introductions.at(static_cast<std::size_t>(section)); }
    const std::string& introduction(Section section) const {
        return introductions.at(static_cast<std::size_t>(section));
    }
    bool operator==(const Profile&) const = default;
};

/// The rows that nobody has rated, in the order of the page.
std::vector<Criterion> unratedRows(const Profile& profile);

/// Reads a profile in any common encoding. Throws `Error`, naming the field, for one that is missing, unknown or out
/// of range.
Profile parseProfile(std::string_view bytes);
/// The same from a file, which the error then names.
Profile readProfile(const std::string& path);

Json toJson(const Profile& profile);
std::string toText(const Profile& profile);

/// Removes a reference, drops its citations and renumbers the later ones.
void removeReference(Profile& profile, std::size_t index);

} // namespace assayer::airq
