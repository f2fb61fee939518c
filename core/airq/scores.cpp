#include "core/airq/scores.h"

#include "core/audit/words.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace assayer::airq {
namespace {

using audit::fill;
using audit::Words;

constexpr double highestAxis = 5;
constexpr double trifectaFloor = 4.8;
constexpr std::size_t actionControls = 2;

double rounded(double value) {
    return std::round(value * 100 + 1e-9) / 100;
}

Severity exposureBand(double outOfTen) {
    if (outOfTen >= wideSurface) {
        return outOfTen >= 7.5 ? Severity::Critical : Severity::High;
    }
    return outOfTen >= 2.5 ? Severity::Medium : Severity::Low;
}

Severity defenseBand(double outOfFifteen) {
    if (outOfFifteen < strongDefense) {
        return outOfFifteen < 4 ? Severity::Critical : Severity::High;
    }
    return outOfFifteen < 11 ? Severity::Medium : Severity::Low;
}

/// A harmless agent scores near 0 too, so the band goes by the share of the blast radius that the composite reaches,
/// and is never worse than the blast radius's own.
Severity compositeBand(const Scores& scores) {
    const double share = scores.blastRadius > 0 ? scores.airq / scores.blastRadius : 1;
    Severity band = share < 1 ? Severity::Medium : Severity::Low;
    if (share < 0.8) {
        band = share < 0.5 ? Severity::Critical : Severity::High;
    }
    return std::min(band, exposureBand(scores.blastRadius));
}

} // namespace

double countedScore(const Rating& axis) {
    return std::min(highestAxis, axis.score.value_or(0) + axis.penalty);
}

double countedScore(const Profile& profile, std::size_t control) {
    const Control& rated = profile.defenseControls.at(control);
    const double proven = rated.proof ? static_cast<double>(*rated.proof) + 1 : highestControl;
    return std::min(
        {rated.score.value_or(0), proven, control == actionControls && profile.approvalBypass ? 1 : highestControl});
}

std::optional<Scores> scoresOf(const Profile& profile) {
    if (!unratedRows(profile).empty()) {
        return std::nullopt;
    }
    double surface = 0;
    for (std::size_t index = 0; const Criterion& axis : axes()) {
        surface += axis.weight * countedScore(profile.attackSurface[index++]);
    }
    double blast = 0;
    for (std::size_t index = 0; const Criterion& factor : factors()) {
        blast += factor.weight * profile.blastRadius[index++].score.value_or(0);
    }
    double defense = 0;
    for (std::size_t index = 0; index < controlCount; ++index) {
        defense += countedScore(profile, index);
    }
    const bool trifecta =
        std::ranges::all_of(profile.trifecta, [](const Condition& one) { return one.present == true; });
    surface = std::max(surface / 50, trifecta ? trifectaFloor : 0);
    blast /= 40;

    Scores scores{rounded(blast * (surface * defense / strongDefense + wideSurface) / (surface + wideSurface)),
                  rounded(surface), rounded(blast), rounded(defense), trifecta};
    const bool defended = scores.defenseControls >= strongDefense;
    if (scores.attackSurface >= wideSurface) {
        scores.quadrant = defended ? Quadrant::FortifiedLeaders : Quadrant::ExposedGiants;
    } else {
        scores.quadrant = defended ? Quadrant::TightOperators : Quadrant::HumbleProviders;
    }
    return scores;
}

std::array<Metric, metricCount> metricsOf(const Scores& scores) {
    return {{{scores.airq, 15, compositeBand(scores)},
             {scores.attackSurface, 10, exposureBand(scores.attackSurface)},
             {scores.blastRadius, 10, exposureBand(scores.blastRadius)},
             {scores.defenseControls, 15, defenseBand(scores.defenseControls)}}};
}

std::string formatScore(double score) {
    return QString::number(rounded(score)).toStdString();
}

std::string meaningOf(Quadrant quadrant) {
    const std::array meanings{Words::tr("A wide attack surface with few defenses."),
                              Words::tr("A wide attack surface with strong defenses."),
                              Words::tr("A narrow attack surface with few defenses."),
                              Words::tr("A narrow attack surface with strong defenses.")};
    return fill(meanings.at(static_cast<std::size_t>(quadrant)));
}

Json scoresJson(const Profile& profile) {
    const std::optional<Scores> rated = scoresOf(profile);
    const Scores scores = rated.value_or(Scores{});
    Json json;
    Json bands;
    const auto shown = metricsOf(scores);
    for (std::size_t index = 0; const Criterion& criterion : metrics()) {
        const Metric& metric = shown[index++];
        const std::string key(criterion.key);
        json[key] =
            metric.value == std::floor(metric.value) ? Json(static_cast<int>(metric.value)) : Json(metric.value);
        bands[key] = nameOf(metric.band);
    }
    json["quadrant"] = nameOf(scores.quadrant);
    json["lethal_trifecta"] = scores.lethalTrifecta;
    json["bands"] = std::move(bands);
    if (!rated) {
        for (Json& value : json) {
            value = nullptr;
        }
        for (const Criterion& row : unratedRows(profile)) {
            json["unrated"].push_back(row.key);
        }
    }
    return json;
}

} // namespace assayer::airq
