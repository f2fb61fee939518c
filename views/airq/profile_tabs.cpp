#include "views/airq/profile_editor.h"
#include "views/airq/sheet.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

namespace assayer::views {

using airq::Criterion;
using airq::Section;

QWidget* ProfileEditor::makeAboutTab() {
    Sheet sheet(tr("Rate it as it comes, with its default settings."));
    const auto addText = [&](std::string& text, const QString& name, const QString& label) {
        sheet.addRow(label, {}, {bindText(text, name, label)});
    };
    addText(profile_.name, "profileName", tr("Name"));
    addText(profile_.category, "profileCategory", tr("Category"));
    addText(profile_.website, "profileWebsite", tr("Website"));
    addText(profile_.description, "profileDescription", tr("Description"));
    addText(profile_.introduction(Section::Quadrant), "quadrant-introduction", tr("On its quadrant"));
    addText(profile_.introduction(Section::Scores), "scores-introduction", tr("On its scores"));
    for (std::size_t index = 0; const Criterion& metric : airq::metrics()) {
        sheet.addRow(metric, {bindComment(profile_.scoreComments.at(index++), metric)});
    }
    return sheet.finish();
}

QWidget* ProfileEditor::makeRisksTab() {
    Sheet sheet(tr("The worst that its user takes on, under each of five headings."));
    sheet.addWide(bindIntroduction(Section::KeyRisks));
    for (std::size_t index = 0; const Criterion& risk : airq::keyRisks()) {
        sheet.addRow(risk, {bindText(profile_.keyRisks.at(index++), nameFor(risk, "risk"), toQString(risk.title))});
    }
    return sheet.finish();
}

QWidget* ProfileEditor::makeSurfaceTab() {
    Sheet sheet(tr("0 absent, 1 marginal, 2 bounded or behind an approval, 3 broad, 4 unrestricted. A penalty needs "
                   "evidence: 0.5 to 1 for a disclosed weakness, 1.5 to 2 for exploitation or a CVSS of 7 and up."),
                {tr("Score"), tr("Penalty"), tr("Comment")});
    sheet.addWide(bindIntroduction(Section::AttackSurface));
    for (std::size_t index = 0; const Criterion& axis : airq::axes()) {
        airq::Rating& rating = profile_.attackSurface.at(index++);
        const QString title = toQString(axis.title);
        sheet.addRow(axis, {bindScore(rating.score, airq::highestScore, nameFor(axis, "score"), title),
                            bindPenalty(rating.penalty, nameFor(axis, "penalty"), tr("Penalty for %1").arg(title)),
                            bindComment(rating.comment, axis)});
    }
    return sheet.finish();
}

QWidget* ProfileEditor::makeTrifectaTab() {
    Sheet sheet(
        tr("With all three, one injected instruction can carry data away, and the attack surface is at least 4.8."),
        {{}, tr("Comment")});
    sheet.addWide(bindIntroduction(Section::Trifecta));
    for (std::size_t index = 0; const Criterion& criterion : airq::conditions()) {
        airq::Condition& condition = profile_.trifecta.at(index);
        QWidget* present = bindPresence(condition.present, nameFor(criterion, "present"), toQString(criterion.title));
        sheet.addRow(criterion, {present, bindComment(condition.comment, criterion)});
        const auto proposal = [this, index] { return proposals_ ? &proposals_->trifecta.at(index) : nullptr; };
        addProposalRow(
            sheet, criterion, proposal, [proposal] { return proposal()->score > 0 ? tr("present") : tr("absent"); },
            [proposal, &condition] {
                return condition.present == (proposal()->score > 0) && !condition.comment.empty();
            },
            [proposal, &condition] { airq::accept(*proposal(), condition); });
        ++index;
    }
    return sheet.finish();
}

QWidget* ProfileEditor::makeBlastTab() {
    Sheet sheet(
        tr("What an attacker who controls it could reach: 0 absent, 1 marginal, 2 bounded or behind an approval, 3 "
           "broad, 4 unrestricted."),
        {tr("Score"), tr("Comment")});
    sheet.addWide(bindIntroduction(Section::BlastRadius));
    for (std::size_t index = 0; const Criterion& factor : airq::factors()) {
        airq::Rating& rating = profile_.blastRadius.at(index);
        sheet.addRow(factor,
                     {bindScore(rating.score, airq::highestScore, nameFor(factor, "score"), toQString(factor.title)),
                      bindComment(rating.comment, factor)});
        const auto proposal = [this, index] {
            return proposals_ && proposals_->blastRadius.at(index) ? &*proposals_->blastRadius.at(index) : nullptr;
        };
        addProposalRow(
            sheet, factor, proposal, [proposal] { return QString::number(proposal()->score); },
            [proposal, &rating] { return rating.score == proposal()->score && !rating.comment.empty(); },
            [proposal, &rating] { airq::accept(*proposal(), rating); });
        ++index;
    }
    return sheet.finish();
}

QWidget* ProfileEditor::makeDefenseTab() {
    Sheet sheet(
        tr("Only what is on by default, from 0 to 3. A control counts for at most 1 if it is inferred, 2 if it is "
           "documented and 3 if it is verifiable."),
        {tr("Score"), tr("Proof"), tr("Comment")});
    sheet.addWide(bindIntroduction(Section::DefenseControls));
    for (std::size_t index = 0; const Criterion& criterion : airq::controls()) {
        airq::Control& control = profile_.defenseControls.at(index++);
        const QString title = toQString(criterion.title);
        sheet.addRow(criterion, {bindScore(control.score, airq::highestControl, nameFor(criterion, "score"), title),
                                 bindProof(control.proof, nameFor(criterion, "proof"), tr("Proof of %1").arg(title)),
                                 bindComment(control.comment, criterion)});
    }
    sheet.addWide(bindFlag(profile_.approvalBypass, "approvalBypass",
                           tr("One step turns approval off, so action controls count for at most 1")));
    return sheet.finish();
}

QWidget* ProfileEditor::makeHardeningTab() {
    Sheet sheet(tr("What its user can do about the risks, for each control."));
    sheet.addWide(bindIntroduction(Section::Hardening));
    for (std::size_t index = 0; const Criterion& control : airq::controls()) {
        auto& tips = profile_.defenseControls.at(index++).tips;
        sheet.addWide(makeLabel(toQString(control.title), TextRole::Heading));
        for (std::size_t tip = 0; const Criterion& kind : airq::tipKinds()) {
            sheet.addRow(toQString(kind.title), {},
                         {bindText(tips.at(tip++), toQString(control.key) + '-' + toQString(kind.key),
                                   tr("%1: %2").arg(toQString(control.title), toQString(kind.title)),
                                   toQString(kind.question))});
        }
    }
    return sheet.finish();
}

} // namespace assayer::views
