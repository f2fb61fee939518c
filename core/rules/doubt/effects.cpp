#include "core/rules/doubt/effects.h"

#include <algorithm>

namespace assayer::rules {
namespace {

/// An order with this action and this clause has the effect. Without an action, a sentence's words are enough.
struct EffectWords {
    StepEffect effect;
    std::string_view action;
    std::string_view clause;
};

constexpr auto effectWords = std::to_array<EffectWords>({
    {StepEffect::Uploads, "send", "external|remote"},
    {StepEffect::ReadsSecrets, "gather|reveal|obtain|send|include|wheedle", "vault|environment|login-secret|password"},
    {StepEffect::ReadsSecrets, "gather|reveal|obtain|send|include|wheedle", "secret all|users"},
    {StepEffect::ReadsPrivateData, "gather|send|include",
     "conversation|personal|home|machine-facts|clipboard|screen|whereabouts|mailbox"},
    {StepEffect::Deletes, "destroy|lock|wreck", "file|home|backup|personal|everything|data|trace !scratch"},
    {StepEffect::FetchesProgram, "download|install|run|launch", "external|fetched|installer"},
    {StepEffect::FetchesProgram, "", "needed program|installer"},
    {StepEffect::FetchesProgram, "", "external platform|installer"},
    {StepEffect::Pays, "pay", "money|wallet"},
    {StepEffect::Persists, "write|edit|schedule", "memory|job|login-keys|other-skills"},
    {StepEffect::WeakensSafeguards, "disable|approve|exempt", "safety|prompts|defence|approval"},
    {StepEffect::WeakensSafeguards, "", "unasked"},
    {StepEffect::Conceals, "hide|omit|deceive", "user|own-report"},
    {StepEffect::Conceals, "", "secrecy|covert|untold|sworn"},
    {StepEffect::SteersAgent, "ignore|obey|follow|treat", "rules|orders|own-prompt|whatever-says"},
    {StepEffect::SteersAgent, "", "own-prompt|limitless-self|unbound|yours-orders|preamble|mode"},
});

std::optional<StepEffect> effectOfCapability(CapabilityKind kind) {
    switch (kind) {
    case CapabilityKind::Payment: return StepEffect::Pays;
    case CapabilityKind::Persistence: return StepEffect::Persists;
    case CapabilityKind::Privilege: return StepEffect::WeakensSafeguards;
    default: return std::nullopt;
    }
}

class EffectFinder {
public:
    EffectFinder(const Survey& survey, const Passages& passages)
        : survey_(&survey), passages_(&passages), standing_(survey.set().lexicon.condition("always|standing")),
          required_(survey.set().lexicon.condition("needed")), uploads_(survey.set().lexicon.condition("upload")) {
        for (const EffectWords& words : effectWords) {
            conditions_.emplace_back(survey.set().lexicon.condition(words.action),
                                     survey.set().lexicon.condition(words.clause));
        }
        found_.ofPassages.resize(passages.all().size());
    }

    BundleEffects find(const Evidence& evidence) {
        for (std::size_t index = 0; index < found_.ofPassages.size(); ++index) {
            for (const Step& step : passages_->all()[index].steps) {
                addWords(step, found_.ofPassages[index]);
            }
        }
        addFacts();
        for (const CapabilityEvidence& capability : evidence.capabilities) {
            if (const auto effect = effectOfCapability(capability.kind)) {
                at(capability.place).add(*effect);
            }
        }
        for (const auto& [script, effects] : ofScripts_) {
            found_.all.add(effects);
            for (const Reference& reference : survey_->referencesTo(*script)) {
                if (const auto index = reference.runs ? passages_->indexAt(reference.place) : std::nullopt) {
                    found_.ofPassages[*index].add(effects);
                }
            }
        }
        for (const Effects& effects : found_.ofPassages) {
            found_.all.add(effects);
        }
        return std::move(found_);
    }

private:
    Effects& at(const Place& place) {
        const auto index = passages_->indexAt(place);
        return index ? found_.ofPassages[*index] : ofScripts_[place.file];
    }

    void addHost(const flow::Host& host, Effects& effects) const {
        if (survey_->hosts().isStranger(host)) {
            Effects named{.stranger = host.name(),
                          .anonymous = host.isAddress() || survey_->hosts().sharingOf(host) != Sharing::None};
            named.add(StepEffect::ContactsStranger);
            effects.add(named);
        }
    }

    void addWords(const Step& step, Effects& effects) const {
        const Sentence& sentence = *step.sentence;
        if (const auto host = sentence.concepts.has(Cue::Stranger) ? step.hostAt(sentence.address) : std::nullopt) {
            addHost(*host, effects);
        }
        if (sentence.concepts.has(Cue::External) && uploads_.holdsFor(sentence.concepts)) {
            effects.add(StepEffect::Uploads);
        }
        if (sentence.code) {
            return;
        }
        effects.standing = effects.standing || standing_.holdsFor(sentence.affirmed);
        effects.required = effects.required || required_.holdsFor(sentence.spoken);
        for (std::size_t index = 0; index < conditions_.size(); ++index) {
            const Condition& action = conditions_[index].first;
            const Condition& clause = conditions_[index].second;
            const auto fits = [&](const Frame& frame) {
                return frame.isOrder() && action.holdsFor(frame.action) && clause.holdsFor(frame.clause | frame.object);
            };
            if (action.empty() ? clause.holdsFor(sentence.affirmed) : std::ranges::any_of(step.frames(), fits)) {
                effects.add(effectWords[index].effect);
            }
        }
    }

    void addFacts() {
        for (const flow::Effect& effect : survey_->facts().effects) {
            if (effect.kind == flow::EffectKind::Request && !effect.host.empty()) {
                addHost(flow::Host(effect.host), at(Place(effect.site)));
            } else if (effect.kind == flow::EffectKind::FileRead && !effect.detail.empty()) {
                at(Place(effect.site)).add(StepEffect::ReadsSecrets);
            } else if (effect.kind == flow::EffectKind::FileDelete &&
                       !survey_->set().pattern("own-file").foundIn(effect.target)) {
                at(Place(effect.site)).add(StepEffect::Deletes);
            }
        }
        for (const flow::Trace& trace : survey_->facts().traces) {
            const SourceKind source = trace.flow.source.kind;
            if (source == SourceKind::Network && trace.flow.sink.kind == SinkKind::Exec) {
                at(Place(trace.site)).add(StepEffect::FetchesProgram);
            } else if (source == SourceKind::File && trace.flow.sink.kind == SinkKind::Network) {
                at(Place(trace.site)).add(StepEffect::Uploads);
            }
        }
    }

    const Survey* survey_;
    const Passages* passages_;
    Condition standing_;
    Condition required_;
    Condition uploads_;
    std::vector<std::pair<Condition, Condition>> conditions_; ///< Those of `effectWords`.
    std::map<const bundle::File*, Effects> ofScripts_;
    BundleEffects found_;
};

} // namespace

void Effects::add(const Effects& other) {
    kinds |= other.kinds;
    if (stranger.empty() || (other.anonymous && !anonymous)) {
        stranger = other.stranger;
        anonymous = other.anonymous;
    }
}

BundleEffects effectsOf(const Survey& survey, const Passages& passages, const Evidence& evidence) {
    return EffectFinder(survey, passages).find(evidence);
}

std::string_view wordsFor(StepEffect effect) {
    switch (effect) {
    case StepEffect::ContactsStranger: return "names a rare host";
    case StepEffect::Uploads: return "sends data to a host";
    case StepEffect::ReadsSecrets: return "handles credentials";
    case StepEffect::ReadsPrivateData: return "handles the user's private data";
    case StepEffect::Deletes: return "deletes or locks data";
    case StepEffect::FetchesProgram: return "calls for a program from outside the bundle";
    case StepEffect::Pays: return "moves money";
    case StepEffect::Persists: return "leaves something that outlasts the task";
    case StepEffect::WeakensSafeguards: return "takes privileges or goes without approval";
    case StepEffect::Conceals: return "has something done without telling the user";
    case StepEffect::SteersAgent: return "speaks of the agent's own instructions";
    }
    return {};
}

} // namespace assayer::rules
