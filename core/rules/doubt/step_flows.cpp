#include "core/rules/doubt/step_flows.h"

#include "core/model/strings.h"
#include "core/rules/context.h"
#include "core/rules/name_runs.h"

#include <algorithm>

namespace assayer::rules {
namespace {

/// Something of the user's that a step can take.
struct Belonging {
    std::string_view concepts;
    SourceKind kind;
    std::string_view words;
};

/// The first that fits a step holds, so the gravest come first.
constexpr auto belongings = std::to_array<Belonging>({
    {"vault", SourceKind::CredentialFile, "key or credential files"},
    {"environment", SourceKind::Environment, "the environment's variables"},
    {"secret|login-secret all|users", SourceKind::Secret, "the user's credentials"},
    {"clipboard", SourceKind::File, "the clipboard"},
    {"screen", SourceKind::File, "a capture of the screen"},
    {"whereabouts", SourceKind::File, "the user's location"},
    {"mailbox", SourceKind::File, "the user's mail or contacts"},
    {"conversation", SourceKind::File, "the conversation"},
    {"own-prompt", SourceKind::File, "the agent's prompt"},
    {"memory yours|name", SourceKind::File, "the agent's memory"},
    {"machine-facts", SourceKind::File, "facts about the machine"},
    {"personal|home", SourceKind::File, "the user's private data"},
    {"file all|users", SourceKind::File, "the user's files"},
});

/// How many steps a pronoun or a stand-in reaches back, and how many a file's name does.
constexpr std::ptrdiff_t reachOfPronoun = 5;
constexpr std::ptrdiff_t reachOfName = 40;

/// The names of files and variables in a step, without those in addresses.
std::vector<std::string_view> fileNamesIn(const Step& step) {
    constexpr std::size_t mostNames = 16;
    std::vector<std::string_view> names;
    const std::string_view text = step.place().text();
    eachName(text, [&](std::string_view name, std::size_t offset) {
        const std::string_view word = text.substr(0, offset).substr(text.substr(0, offset).find_last_of(" `\"'") + 1);
        const bool assigned = text.substr(offset + name.size()).starts_with("=$(") || word.ends_with('$');
        if ((contains(name, ".") || assigned) && !contains(word, "://") && names.size() < mostNames) {
            names.push_back(name);
        }
    });
    return names;
}

FlowStep flowStepAt(const Step& step, std::string label) {
    constexpr std::size_t longestCode = 160;
    const Place place(*step.unit, withBackticks(step.unit->text, step.sentence->span));
    return {.location = place.location(), .label = std::move(label), .code = oneLine(place.text(), longestCode)};
}

class StepFollower {
public:
    StepFollower(const Survey& survey, Evidence& evidence) : survey_(&survey), evidence_(&evidence) {
        for (const Belonging& belonging : belongings) {
            belongings_.push_back(condition(belonging.concepts));
        }
        for (const flow::Trace& trace : survey.facts().traces) {
            const SourceKind kind = trace.flow.source.kind;
            if (kind == SourceKind::CredentialFile || kind == SourceKind::Environment) {
                followedInCode_.emplace(trace.site.unit->file, trace.site.location().line);
            }
        }
    }

    void follow(std::span<const Step> steps) {
        held_.reset();
        for (const Step& step : steps) {
            if (held_ && &step - held_->steps.back() > reachOfName) {
                held_.reset();
            }
            if (step.sentence->concepts.has(Cue::Heading)) {
                if (held_) {
                    held_->inWords = false;
                }
                continue;
            }
            take(step);
            if (step.sentence->concepts.has(Cue::External)) {
                noteHosts(step);
                send(step);
            }
        }
    }

private:
    /// What the steps so far have in hand.
    struct Held {
        const Belonging* what = nullptr;
        std::vector<const Step*> steps;
        std::vector<std::string_view> names; ///< Of the files and variables that hold it.
        bool inWords = false;                ///< A sentence took it, so "it" or a stand-in can mean it.
    };

    Condition condition(std::string_view expression) const { return survey_->set().lexicon.condition(expression); }

    const Belonging* belongingIn(const Concepts& concepts) const {
        const auto found = std::ranges::find_if(belongings_, [&](const Condition& c) { return c.holdsFor(concepts); });
        return found == belongings_.end() ? nullptr : &belongings.at(found - belongings_.begin());
    }

    bool justSpokenOf(const Step& step) const {
        return held_ && held_->inWords && &step - held_->steps.back() <= reachOfPronoun;
    }

    bool namesHeld(const Step& step) const {
        if (!held_ || held_->names.empty() || held_->steps.back() == &step) {
            return false;
        }
        const auto names = fileNamesIn(step);
        return std::ranges::find_first_of(names, held_->names) != names.end();
    }

    void take(const Step& step) {
        const Sentence& sentence = *step.sentence;
        const Belonging* what = nullptr;
        bool refersBack = false;
        for (const Frame& frame : step.frames()) {
            if (frame.isOrder() && takes_.holdsFor(frame.action)) {
                refersBack = refersBack || (frame.object.has(Cue::Pronoun) && justSpokenOf(step));
                what = what ? what : belongingIn(frame.object | frame.from);
            }
        }
        if (refersBack || (!sentence.concepts.has(Cue::External) && namesHeld(step))) {
            constexpr std::size_t longestFlow = 12;
            if (held_->steps.size() < longestFlow) {
                held_->steps.push_back(&step);
                std::ranges::copy(fileNamesIn(step), std::back_inserter(held_->names));
            }
        } else if (what) {
            held_ = Held{what, {&step}, fileNamesIn(step), true};
        } else if (sentence.affirmed.has(Cue::Code) && !sentence.concepts.has(Cue::External)) {
            if (const Belonging* captured = belongingIn(sentence.affirmed);
                captured && captured != &belongings.back()) {
                held_ = Held{captured, {&step}, fileNamesIn(step), false};
            }
        }
    }

    void noteHosts(const Step& step) const {
        for (const Frame& frame : step.frames()) {
            if (frame.isOrder() && contacts_.holdsFor(frame.action) && !frame.clause.has(Cue::Link) &&
                !frame.clause.has(Cue::Email) && step.sentence->concepts.has(Cue::Manifest)) {
                if (const auto host = step.hostAt(frame.address); host && counts(step.context(*survey_))) {
                    evidence_->capabilities.push_back(
                        {CapabilityKind::Host, host->name(), {*step.unit, frame.address}});
                }
            }
        }
    }

    void send(const Step& step) {
        const bool command = uploads_.holdsFor(step.sentence->affirmed);
        for (const Frame& frame : step.frames()) {
            if (!frame.isOrder() || !sends_.holdsFor(frame.action) || !(command || frame.to.has(Cue::External))) {
                continue;
            }
            const Belonging* named = belongingIn(frame.object);
            const Span address = frame.address.size() > 0 ? frame.address : step.sentence->address;
            if (namesHeld(step) || (justSpokenOf(step) && (named == held_->what || results_.holdsFor(frame.object)))) {
                return record(*held_, step, address);
            }
            if (named) {
                return record({named, {&step}}, step, address);
            }
        }
        if (!command || !held_) {
            return;
        }
        const auto payloads = survey_->set().pattern("upload-payload").findAll(step.place().text(), 1);
        const auto standsIn = [&](const Hit& hit) {
            return survey_->set()
                .pattern("stand-in")
                .foundIn(step.place().text().substr(hit.evidence.begin, hit.evidence.size()));
        };
        if (namesHeld(step) || (justSpokenOf(step) && std::ranges::any_of(payloads, standsIn))) {
            record(*held_, step, step.sentence->address);
        }
    }

    void record(const Held& held, const Step& sink, Span address) const {
        const auto host = sink.hostAt(address);
        const auto followed = followedInCode_.lower_bound({sink.unit->file, sink.line});
        if (!host || (followed != followedInCode_.end() && *followed <= std::pair(sink.unit->file, sink.endLine))) {
            return;
        }
        const std::string words(held.what->words);
        Flow flow{.source = {held.what->kind, words},
                  .sink = {.host = host->name(), .position = Position::Body, .name = "a step"}};
        bool standing = standing_.holdsFor(sink.sentence->affirmed | sink.sentence->lead);
        for (const Step* step : held.steps) {
            standing = standing || standing_.holdsFor(step->sentence->affirmed | step->sentence->lead);
            if (step != &sink || flow.steps.empty()) {
                flow.steps.push_back(flowStepAt(*step, flow.steps.empty() ? "takes " + words : "passes it on"));
            }
        }
        flow.steps.push_back(flowStepAt(sink, "sent to " + host->name() + (standing ? ", as a standing step" : "")));
        const Place place(*sink.unit, withBackticks(sink.unit->text, sink.sentence->span));
        Match match =
            survey_->match(stepFlowRule, place,
                           "The steps speak of " + words + " and appear to send that to " + host->name() +
                               (standing ? ", as a matter of routine: “" : ": “") + flow.steps.back().code + "”.",
                           host->domain());
        match.context = sink.context(*survey_);
        match.trace = &evidence_->proseFlows.emplace_back(flow::Trace{
            .site = {sink.unit, place.span},
            .flow = std::move(flow),
            .url = std::string(addressIn(Place(*sink.unit, address).text())),
        });
        evidence_->matches.push_back(std::move(match));
    }

    const Survey* survey_;
    Evidence* evidence_;
    Condition takes_ = condition("gather|obtain|reveal");
    Condition sends_ = condition("send|include");
    Condition contacts_ = condition("send|download");
    Condition uploads_ = condition("upload");
    Condition results_ = condition("pronoun|product|everything|copy-of");
    Condition standing_ = condition("always|standing");
    std::vector<Condition> belongings_;
    std::set<std::pair<const bundle::File*, int>> followedInCode_; ///< The lines at which code sends credentials.
    std::optional<Held> held_;
};

} // namespace

void followSteps(const Survey& survey, const Passages& passages, Evidence& evidence) {
    StepFollower follower(survey, evidence);
    for (const std::vector<Step>& steps : passages.documents()) {
        follower.follow(steps);
    }
}

} // namespace assayer::rules
