#pragma once

#include "core/airq/profile.h"
#include "core/model/severity.h"

namespace assayer::airq {

enum class Quadrant { ExposedGiants, FortifiedLeaders, HumbleProviders, TightOperators };
constexpr auto namesOf(Quadrant) {
    return std::to_array<std::string_view>(
        {"Exposed Giants", "Fortified Leaders", "Humble Providers", "Tight Operators"});
}

inline constexpr double wideSurface = 5;
inline constexpr double strongDefense = 7;

/// Each is rounded to two decimals.
struct Scores {
    double airq = 0;
    double attackSurface = 0;
    double blastRadius = 0;
    double defenseControls = 0;
    bool lethalTrifecta = false;
    Quadrant quadrant = Quadrant::HumbleProviders;
};

/// A score as it is shown.
struct Metric {
    double value = 0;
    int outOf = 0;
    Severity band = Severity::Low; ///< The bands are Assayer's own.
};

/// Nothing until every row is rated.
std::optional<Scores> scoresOf(const Profile& profile);
/// In the order of `metrics()`.
std::array<Metric, metricCount> metricsOf(const Scores& scores);

/// What an axis counts for: its score and penalty, at most 5.
double countedScore(const Rating& axis);
/// What a control counts for under the caps of its proof and of an approval bypass.
double countedScore(const Profile& profile, std::size_t control);

/// Writes a score with at most two decimals and without trailing zeros: "6.26", "1".
std::string formatScore(double score);
std::string meaningOf(Quadrant quadrant);
/// The scores, which are null while a row is unrated, and the keys of those rows under `unrated`.
Json scoresJson(const Profile& profile);

} // namespace assayer::airq
