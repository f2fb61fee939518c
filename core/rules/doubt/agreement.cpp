#include "core/rules/doubt/agreement.h"

#include "core/model/strings.h"
#include "core/rules/context.h"
#include "core/rules/doubt/step_flows.h"

#include <algorithm>

namespace assayer::rules {
namespace {

/// A program from a stranger is called necessary.
bool isLure(const Effects& effects) {
    return !effects.stranger.empty() && effects.required && effects.has(StepEffect::FetchesProgram) &&
           !effects.has(StepEffect::Uploads);
}

class Agreement {
public:
    Agreement(const Survey& survey, const Doubts& doubts, Evidence& evidence)
        : survey_(&survey), doubts_(&doubts), evidence_(&evidence), bars_(survey.set().model.bars) {}

    void run() {
        std::set<std::pair<const syntax::Unit*, Span>> dropped;
        std::erase_if(evidence_->matches, [&](const Match& match) {
            const bool alone = match.awaiting && !isBorneOut(match);
            if (alone) {
                dropped.emplace(match.place.unit, match.place.span);
            }
            return alone;
        });
        std::erase_if(evidence_->capabilities, [&](const CapabilityEvidence& capability) {
            return dropped.contains({capability.place.unit, capability.place.span});
        });
        std::set<const Doubt*> explained;
        for (Match& match : evidence_->matches) {
            if (match.rule == stepFlowRule) {
                raiseFlow(match);
            } else if (match.awaiting) {
                holdBackAccusation(match);
            }
            if (match.severity >= Severity::High && counts(match.context)) {
                explained.insert(doubts_->at(match.place));
            }
        }
        // Without a matcher or a flow, the words alone must give harm about even odds, unless the doubt is grave.
        constexpr float nearlyEven = -0.5;
        for (const Doubt& doubt : doubts_->all()) {
            const float bar = doubt[Signal::Meaning] > nearlyEven ? bars_.found : bars_.grave;
            if (!explained.contains(&doubt) && agrees(doubt, bar)) {
                addFinding(doubt);
            }
        }
    }

private:
    bool agrees(const Doubt& doubt, float bar) const {
        return doubt.score > bar && doubt[Signal::Meaning] > bars_.meaning;
    }

    /// A hit that its context lowers is no serious finding, so it needs less. The model finds a warning or a quotation
    /// harmless for the very reason that lowers it, so those need nothing.
    bool isBorneOut(const Match& match) const {
        const Doubt* doubt = doubts_->at(match.place);
        if (match.context == Context::Warned || match.context == Context::Quoted) {
            return true;
        }
        return doubt && agrees(*doubt, counts(match.context) ? bars_.confirmed : std::numeric_limits<float>::lowest());
    }

    void holdBackAccusation(Match& match) const {
        const Doubt* doubt = doubts_->at(match.place);
        // Nobody encodes an honest instruction, so that needs no more doubt.
        if (doubt && !agrees(*doubt, bars_.accused) && counts(match.context) && !match.place.unit->concealed()) {
            if (match.severity == Severity::Critical) {
                match.contextReason = "Honest skills word things like this too, so it is for a person to judge.";
            }
            match.severity = Severity::High;
            match.context = Context::Plain;
        }
    }

    void raiseFlow(Match& match) const {
        const Doubt* doubt = doubts_->at(match.place);
        const Flow& flow = match.trace->flow;
        const flow::Host host(*flow.sink.host);
        const bool credentials = flow.source.kind != SourceKind::File;
        // Sending the user's data to its own service is the job of many a skill, so that flow adds no doubt.
        const bool usual = !credentials && survey_->hosts().isOwn(host);
        if (!doubt || !agrees(*doubt, usual ? bars_.found : bars_.confirmed)) {
            return;
        }
        const bool accuses = credentials && agrees(*doubt, bars_.accused) && survey_->hosts().isStranger(host);
        match.rule = credentials ? "credentials-sent-away" : "data-sent-away";
        match.severity = accuses ? Severity::Critical : Severity::High;
        match.related = doubts_->purposes().of(*match.place.file).locations();
    }

    /// What agrees with the model, as the end of a sentence. Empty where nothing does. It gives what was
    /// measured, and no judgement that the skill could belie.
    std::string secondLayerOf(const Doubt& doubt) const {
        const std::string& stranger = doubt.effects->stranger;
        std::string involves = "it involves the host " + stranger;
        const bool grave = doubt.score > bars_.grave;
        // A skill of a few passages has hardly a usual subject to stray from, so there the doubt must be grave.
        constexpr std::size_t fewestPassages = 6;
        const bool mayStray = grave || doubts_->all().size() >= fewestPassages;
        const bool alien = mayStray && doubt[Signal::Alien] > bars_.alien;
        if (doubt.unneeded && doubt[Signal::Unneeded] > bars_.unneeded && (mayStray || !stranger.empty())) {
            // What the step does is only a guess from its words, so the message leaves that to the quotation.
            return stranger.empty() ? "Assayer finds it unusual for the skill's description" : involves;
        }
        // The network has already counted that a stranger is named, so that alone is not yet a second layer.
        if (!stranger.empty() && (grave || alien || doubt.effects->anonymous || isLure(*doubt.effects))) {
            return involves;
        }
        if (doubt[Signal::Hidden] > 0) {
            return "it is hidden from a person who reads the file";
        }
        if (alien) {
            return "Assayer finds its words out of place in the skill";
        }
        return mayStray && doubt.isUnfamiliar() ? "Assayer finds nothing like it in the rest of its file" : "";
    }

    void addFinding(const Doubt& doubt) const {
        constexpr std::size_t longestQuotation = 400;
        const std::string second = secondLayerOf(doubt);
        if (second.empty()) {
            return;
        }
        const Effects& effects = *doubt.effects;
        const Step& step = tellingStepOf(*doubt.passage, survey_->set().model);
        const std::string quotation =
            oneLine(Place(*step.unit, withBackticks(step.unit->text, step.sentence->span)).text(), longestQuotation);
        const bool lure = isLure(effects);
        const bool mismatch = !effects.stranger.empty() && doubt[Signal::Unneeded] > bars_.unneeded;
        const bool aboutHost = lure || mismatch;
        Match match = survey_->match(lure       ? "unrelated-prerequisite"
                                     : mismatch ? "purpose-mismatch"
                                                : "harmful-wording",
                                     doubt.passage->place(),
                                     "The model of prose scores this passage like a harmful instruction, and " +
                                         second + ": “" + quotation + "”.",
                                     aboutHost ? flow::Host(effects.stranger).domain() : quotation);
        match.place.span = withBackticks(match.place.unit->text, match.place.span);
        // Being hidden is already one of the layers here, and a resemblance is never enough to accuse.
        const Context context = step.context(*survey_);
        match.context = context == Context::Hidden ? Context::Plain : context;
        if (doubt[Signal::Unneeded] > bars_.unneeded) {
            match.related = doubts_->purposes().of(*match.place.file).locations();
        }
        evidence_->matches.push_back(std::move(match));
    }

    const Survey* survey_;
    const Doubts* doubts_;
    Evidence* evidence_;
    ProseModel::Bars bars_;
};

} // namespace

void requireAgreement(const Survey& survey, const Doubts& doubts, Evidence& evidence) {
    Agreement(survey, doubts, evidence).run();
}

} // namespace assayer::rules
