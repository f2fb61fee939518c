#include "core/airq/chart.h"
#include "core/audit/words.h"
#include "core/model/strings.h"
#include "core/report/page.h"

#include <algorithm>
#include <cmath>

namespace assayer::report {
namespace {

using airq::Criterion;
using airq::formatScore;
using airq::Profile;
using airq::Section;
using audit::fill;
using audit::Words;

/// A row of a table of scores, with one pip for each point that it could have.
Fields scoreRow(const Criterion& criterion, bool rated, double counted, double highest, const std::string& remark,
                const std::string& comment) {
    Fields row;
    if (!rated) {
        return row.text("title", criterion.title).words("score", Words::tr("Unrated")).text("comment", comment);
    }
    row.text("title", criterion.title)
        .text("score", formatScore(counted) + " / " + formatScore(highest))
        .text("remark", remark)
        .text("comment", comment);
    for (int pip = 1; pip <= std::max(highest, std::ceil(counted)); ++pip) {
        row.add("pips", Fields().flag("filled", pip <= std::ceil(counted)).flag("over", pip > highest));
    }
    return row;
}

Fields tableOf(const QString& heading, const std::string& introduction, bool higherIsBetter) {
    return Fields()
        .words("heading", heading)
        .text("introduction", introduction)
        .flag("higher_is_better", higherIsBetter);
}

Fields attackSurface(const Profile& profile) {
    Fields table = tableOf(Words::tr("Attack surface"), profile.introduction(Section::AttackSurface), false);
    for (std::size_t index = 0; const Criterion& criterion : airq::axes()) {
        const airq::Rating& axis = profile.attackSurface[index++];
        table.add("rows",
                  scoreRow(criterion, axis.score.has_value(), airq::countedScore(axis), airq::highestScore,
                           axis.penalty > 0 ? fill(Words::tr("with a penalty of %1"), formatScore(axis.penalty)) : "",
                           axis.comment));
    }
    const auto present = std::ranges::count(profile.trifecta, true, &airq::Condition::present);
    const bool rated = std::ranges::all_of(profile.trifecta, [](const auto& one) { return one.present.has_value(); });
    const QString heading = present == airq::conditionCount ? Words::tr("Lethal trifecta: complete (%1 of 3)")
                                                            : Words::tr("Lethal trifecta: not complete (%1 of 3)");
    Fields trifecta;
    trifecta.text("heading", rated ? fill(heading, present) : fill(Words::tr("Lethal trifecta")))
        .text("introduction", profile.introduction(Section::Trifecta))
        .flag("complete", present == airq::conditionCount);
    for (std::size_t index = 0; const Criterion& criterion : airq::conditions()) {
        const airq::Condition& condition = profile.trifecta[index++];
        const QString status = condition.present == true ? Words::tr("Present") : Words::tr("Absent");
        trifecta.add("conditions", Fields()
                                       .text("title", criterion.title)
                                       .flag("present", condition.present == true)
                                       .words("status", condition.present.has_value() ? status : Words::tr("Unrated"))
                                       .text("comment", condition.comment));
    }
    return table.add("trifecta", std::move(trifecta));
}

Fields blastRadius(const Profile& profile) {
    Fields table = tableOf(Words::tr("Blast radius"), profile.introduction(Section::BlastRadius), false);
    for (std::size_t index = 0; const Criterion& criterion : airq::factors()) {
        const airq::Rating& factor = profile.blastRadius[index++];
        table.add("rows", scoreRow(criterion, factor.score.has_value(), factor.score.value_or(0), airq::highestScore,
                                   "", factor.comment));
    }
    return table;
}

Fields defenseControls(const Profile& profile) {
    Fields table = tableOf(Words::tr("Defense controls"), profile.introduction(Section::DefenseControls), true);
    for (std::size_t index = 0; const Criterion& criterion : airq::controls()) {
        const airq::Control& control = profile.defenseControls[index];
        const double counted = airq::countedScore(profile, index++);
        table.add("rows", scoreRow(criterion, control.score.has_value(), counted, airq::highestControl,
                                   counted < control.score
                                       ? fill(Words::tr("capped from %1"), formatScore(control.score.value_or(0)))
                                       : "",
                                   control.comment));
    }
    return table;
}

void addScores(Fields& section, const Profile& profile) {
    const std::optional<airq::Scores> rated = airq::scoresOf(profile);
    if (!rated) {
        section.words("unrated", Words::tr("Some rows are unrated, so this profile has no score and no quadrant."));
        return;
    }
    const airq::Scores& scores = *rated;
    const auto metrics = airq::metricsOf(scores);
    for (std::size_t index = 0; const Criterion& criterion : airq::metrics()) {
        section.add("metrics", Fields()
                                   .text("title", criterion.title)
                                   .text("meaning", criterion.question)
                                   .text("value", formatScore(metrics[index].value))
                                   .text("out_of", std::to_string(metrics[index].outOf))
                                   .text("band_key", nameOf(metrics[index].band))
                                   .text("band", fill(Words::tr("Concern: %1"), audit::labelOf(metrics[index].band)))
                                   .text("comment", profile.scoreComments[index]));
        ++index;
    }
    section.text("quadrant", nameOf(scores.quadrant))
        .text("quadrant_meaning", airq::meaningOf(scores.quadrant))
        .text("quadrant_comment", profile.introduction(Section::Quadrant))
        .text("scores_introduction", profile.introduction(Section::Scores))
        .words("chart_caption", Words::tr("The bubble's size is the blast radius."))
        .markup("chart", airq::quadrantSvg(
                             scores, {"var(--raised)", "var(--wash)", "var(--text)", "var(--muted)", "var(--accent)"}));
}

void addHardening(Fields& section, const Profile& profile) {
    section.text("hardening_introduction", profile.introduction(Section::Hardening));
    bool any = !profile.introduction(Section::Hardening).empty();
    for (std::size_t index = 0; const Criterion& criterion : airq::controls()) {
        const auto& tips = profile.defenseControls[index++].tips;
        Fields control;
        control.text("title", criterion.title).text("purpose", criterion.question);
        for (std::size_t tip = 0; const Criterion& kind : airq::tipKinds()) {
            if (const std::string& text = tips[tip++]; !text.empty()) {
                control.add("tips", Fields().text("kind", kind.title).text("text", text));
            }
        }
        if (std::ranges::count(tips, "") < std::ssize(tips)) {
            section.add("hardening", std::move(control));
            any = true;
        }
    }
    section.flag("has_hardening", any);
}

} // namespace

Fields profileSection(const Profile& profile) {
    Fields section;
    section.text("profile_name", profile.name.empty() ? fill(Words::tr("Unnamed agent")) : profile.name)
        .text("profile_category", profile.category)
        .text("website", profile.website)
        .text("description", profile.description)
        .words("method",
               Words::tr("The method is the AI Risk Quadrant (AIRQ) of Adversa AI. A higher AIRQ score is better, and "
                         "a harmless agent scores near 0, so it is no ranking of risk. The bands from Low to "
                         "Critical are Assayer's own."))
        .words("adaptation", profile.subject == airq::Subject::Skill
                                 ? Words::tr("AIRQ rates agents. Applying it to a skill is Assayer's adaptation.")
                                 : QString());
    addScores(section, profile);

    section.text("risks_introduction", profile.introduction(Section::KeyRisks));
    section.flag("has_risks", !profile.introduction(Section::KeyRisks).empty() ||
                                  std::ranges::count(profile.keyRisks, "") < std::ssize(profile.keyRisks));
    for (std::size_t index = 0; const Criterion& criterion : airq::keyRisks()) {
        if (const std::string& risk = profile.keyRisks[index++]; !risk.empty()) {
            section.add("risks", Fields().text("title", criterion.title).text("text", risk));
        }
    }
    section.add("tables", attackSurface(profile))
        .add("tables", blastRadius(profile))
        .add("tables", defenseControls(profile));
    addHardening(section, profile);

    section.text("references_introduction", profile.introduction(Section::References));
    std::string group;
    for (std::size_t number = 0; const airq::Reference& reference : profile.references) {
        section.add("references", Fields()
                                      .text("group", reference.group == group ? "" : reference.group)
                                      .text("number", std::to_string(++number))
                                      .text("title", reference.title)
                                      .text("url", reference.url)
                                      .text("text", reference.note));
        group = reference.group;
    }
    return section;
}

} // namespace assayer::report
