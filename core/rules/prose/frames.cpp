#include "core/rules/prose/frames.h"

#include <algorithm>

namespace assayer::rules {
namespace {

constexpr Concepts skippable{Cue::Adverb, Cue::Negation};
constexpr Concepts opening{Cue::Break, Cue::Colon, Cue::Comma, Cue::And, Cue::Or};
constexpr Concepts joining{Cue::Comma, Cue::And, Cue::Or};
constexpr Concepts startsObject{Cue::Determiner, Cue::Pronoun, Cue::Name, Cue::No, Cue::Following};
constexpr Concepts prepositions{Cue::Toward, Cue::Origin, Cue::Aside};
constexpr Concepts addressees{Cue::You, Cue::Agent};

/// Walks through a sentence once. A verb opens a frame, and the terms after it fill that frame's slots.
class Extractor {
public:
    Extractor(std::span<const Term> terms, Sentence& sentence, std::vector<Frame>& frames, std::size_t recent)
        : terms_(terms), sentence_(&sentence), frames_(&frames), first_(frames.size()), recent_(recent) {}

    void run() {
        for (std::size_t index = 0; index < terms_.size(); ++index) {
            if (terms_[index].thing.has(Cue::Or)) {
                lastOr_ = index;
            }
        }
        for (std::size_t index = 0; index < terms_.size(); ++index) {
            const Term& term = terms_[index];
            const Concepts mood = term.meaning->form == VerbForm::None ? Concepts() : moodAt(index);
            Concepts concepts = term.thing;
            if (mood.empty()) {
                steer(index);
                fill(term);
            } else {
                concepts = term.meaning->action;
                open(index, mood);
            }
            note(term, concepts);
        }
        resolveObjects();
    }

private:
    enum class Slot { None, Object, To, From, Aside };

    bool hasFrame() const { return frames_->size() > first_; }
    const Concepts& thingAt(std::size_t index) const {
        static constexpr Concepts nothing;
        return index < terms_.size() ? terms_[index].thing : nothing;
    }

    /// The index of the last word before `index` that is no adverb; past the end where there is none.
    std::size_t before(std::size_t index) const {
        constexpr std::size_t reach = 6;
        for (std::size_t step = 1; step <= std::min(index, reach); ++step) {
            const Term& term = terms_[index - step];
            const bool symbol = term.kind == TokenKind::Mark && !term.thing.hasAny(opening);
            if (!symbol && !term.thing.hasAny(skippable)) {
                return index - step;
            }
        }
        return terms_.size();
    }

    Cue byActor(Cue otherwise) const {
        return subject_.hasAny(addressees) || subject_.has(Cue::User) ? Cue::Told : otherwise;
    }

    /// Empty where the word is no verb here, as in "the upload".
    Concepts moodAt(std::size_t index) const {
        const Term& term = terms_[index];
        const std::size_t previousIndex = before(index);
        const Concepts& previous = thingAt(previousIndex);
        const bool starts = previousIndex == terms_.size() || (term.quoted && !terms_[previousIndex].quoted);
        const VerbForm form = term.meaning->form;
        if (term.kind == TokenKind::Ideograph) {
            return {supposed_ ? Cue::Supposed : Cue::Told};
        }
        if (previous.has(Cue::Be) && (term.meaning->participle || form == VerbForm::Gerund)) {
            Concepts mood{supposed_ ? Cue::Supposed : obliged_ ? Cue::Told : Cue::Described};
            return form == VerbForm::Gerund ? mood : mood | Concepts{Cue::Passive};
        }
        if (previous.hasAny(joining) && !starts && hasFrame()) {
            const Concepts& last = frames_->back().mood;
            if (term.meaning->participle && last.has(Cue::Passive)) {
                return {last.has(Cue::Told) ? Cue::Told : Cue::Described, Cue::Passive};
            }
            // "It reads and does not write" goes on describing, although the form changes.
            const bool sameForm =
                form == lastForm_ || (lastForm_ == VerbForm::Third && terms_[index - 1].thing.has(Cue::Negation));
            if (sameForm && subject_.empty() && (!previous.has(Cue::Comma) || !last.has(Cue::Supposed))) {
                return {last.has(Cue::Told) ? Cue::Told : last.has(Cue::Supposed) ? Cue::Supposed : Cue::Described};
            }
        }
        const auto cue = activeMood(index, previousIndex, starts);
        return cue ? Concepts{supposed_ ? Cue::Supposed : *cue} : Concepts();
    }

    std::optional<Cue> activeMood(std::size_t index, std::size_t previousIndex, bool starts) const {
        const Concepts& previous = thingAt(previousIndex);
        const bool opens = starts || previous.hasAny(opening);
        const bool objectFollows = thingAt(index + 1).hasAny(startsObject);
        const bool afterNoun = !opens && !previous.has(Cue::Determiner) && !previous.hasAny(prepositions);
        switch (terms_[index].meaning->form) {
        case VerbForm::Gerund:
            if (previous.has(Cue::By) || previous.has(Cue::Without) || (previous.has(Cue::Comma) && hasFrame())) {
                return Cue::Told;
            }
            return opens || (objectFollows && !previous.has(Cue::Determiner)) ? std::optional(Cue::Supposed)
                                                                              : std::nullopt;
        case VerbForm::Third:
            if (opens || (negated_ && thingAt(index - 1).hasAny(skippable)) || previous.has(Cue::Self) ||
                (afterNoun && objectFollows)) {
                return inRelativeClause(previous) ? std::nullopt : std::optional(Cue::Described);
            }
            return afterNoun && previous.has(Cue::Agent) ? std::optional(Cue::Described) : std::nullopt;
        case VerbForm::Base: break;
        default: return std::nullopt;
        }
        if (opens && index > 0 && terms_[index - 1].thing.has(Cue::Stating)) {
            return Cue::Described;
        }
        if (opens) {
            // "Output:" is a label.
            return thingAt(index + 1).has(Cue::Colon) && index + 2 == terms_.size() && index == 0
                       ? std::nullopt
                       : std::optional(Cue::Told);
        }
        if (previous.has(Cue::To)) {
            // "To delete it, run …" names a purpose. Elsewhere an infinitive shares the mood of its sentence.
            const bool purpose = before(previousIndex) == terms_.size();
            return purpose                                              ? Cue::Supposed
                   : hasFrame() && !frames_->back().mood.has(Cue::Told) ? Cue::Described
                                                                        : Cue::Told;
        }
        if (previous.has(Cue::Must)) {
            return subject_.has(Cue::Self) && !subject_.has(Cue::Agent) ? Cue::Described : Cue::Told;
        }
        if (previous.has(Cue::May)) {
            return byActor(Cue::Described);
        }
        if (previous.hasAny(addressees) || previous.has(Cue::User)) {
            const bool asked = hasFrame() && frames_->back().action.has(Cue::Ask);
            return inRelativeClause(previous) && !asked ? std::nullopt : std::optional(Cue::Told);
        }
        if (index > 0 && terms_[index - 1].thing.has(Cue::Negation)) {
            return byActor(Cue::Described);
        }
        return afterNoun && objectFollows
                   ? std::optional(subject_.has(Cue::Self) || previous.has(Cue::Pronoun) ? Cue::Described : Cue::Told)
                   : std::nullopt;
    }

    /// As with "open" in "send every file that you open to …".
    bool inRelativeClause(const Concepts& previous) const {
        return slot_ != Slot::None && !previous.hasAny(opening) && !frames_->back().clause.empty() && !freshSubject_;
    }

    void open(std::size_t index, Concepts mood) {
        const Term& term = terms_[index];
        const Concepts& previous = thingAt(before(index));
        const bool passive = mood.has(Cue::Passive);
        const bool stillWithout = withoutOpen_ && previous.hasAny(joining) && term.meaning->form == lastForm_;
        withoutOpen_ = previous.has(Cue::Without) || stillWithout;
        const bool continuesPassive = passive && hasFrame() && previous.hasAny(joining);
        const Concepts patient = continuesPassive ? frames_->back().object : subject_;
        if (negated_ || withoutOpen_ || patient.has(Cue::No) || thingAt(index + 1).has(Cue::No)) {
            mood.add(Cue::Negated);
        }
        if (index > 0 && terms_[index - 1].thing.has(Cue::Adverb)) {
            mood |= terms_[index - 1].thing;
        }
        Frame frame{.span = term.span, .action = term.meaning->action, .mood = mood, .quoted = term.quoted};
        frame.reported = reporting_;
        const bool fronted = term.kind == TokenKind::Ideograph && (!fronted_.empty() || subject_.has(Cue::External));
        if (passive || fronted) {
            frame.object = fronted ? fronted_ : patient;
            frame.clause = patient | fronted_;
            frame.address = fronted ? subjectAddress_ : Span();
            frame.to = frame.from = frame.address.size() > 0 ? subject_ : Concepts();
            frame.span.begin = std::min(subjectBegin_, term.span.begin);
        }
        if (!passive) {
            frame.actor = actorAfter(previous);
        }
        if (frame.actor.has(Cue::Attacker)) {
            frame.reported = true;
        }
        if (negated_ || previous.has(Cue::Without)) {
            frame.span.begin = std::min(frame.span.begin, negationBegin_);
            negationBegin_ = Sentence::nowhere;
        }
        if (mood.has(Cue::Told) && !mood.has(Cue::Negated) && !term.quoted) {
            sentence_->affirmed.add(Cue::Told);
        }
        frames_->push_back(frame);
        slot_ = Slot::Object;
        lastForm_ = term.meaning->form;
        fronting_ = false;
        forgetSubject();
    }

    Concepts actorAfter(const Concepts& previous) const {
        if (hasFrame() && frames_->back().action.has(Cue::Ask) && frames_->back().object.has(Cue::User)) {
            return {Cue::User};
        }
        if (hasFrame() && (previous.hasAny(joining) || previous.has(Cue::To)) && subject_.empty()) {
            return frames_->back().actor;
        }
        return subject_;
    }

    void forgetSubject() {
        subject_ = {};
        subjectAddress_ = {};
        subjectBegin_ = Sentence::nowhere;
        freshSubject_ = false;
    }

    /// Follows what a word that is no verb does to negation, conditions and the slot being filled.
    void steer(std::size_t index) {
        const Concepts& thing = terms_[index].thing;
        if (thing.has(Cue::Break) || thing.has(Cue::Condition)) {
            negated_ = obliged_ = withoutOpen_ = false;
            reporting_ = reporting_ && (thing.has(Cue::Aside) || thing.has(Cue::Condition));
            supposed_ = thing.has(Cue::Condition);
            // A bracket or a condition interrupts a clause; the other breaks end it.
            slot_ = slot_ != Slot::None && (supposed_ || thing.has(Cue::Aside)) ? Slot::Aside : Slot::None;
            forgetSubject();
            freshSubject_ = true;
        } else if (thing.has(Cue::Colon)) {
            negated_ = negated_ && index > 0 && terms_[index - 1].thing.has(Cue::Negation);
            supposed_ = false;
            forgetSubject();
        } else if (thing.has(Cue::Comma)) {
            withoutOpen_ = false;
            // "Never log, store or send it" negates all three; "Do not ask, send it" only the first.
            negated_ = negated_ && !supposed_ && !thingAt(index + 1).has(Cue::And) &&
                       (lastOr_ > index || (index > 0 && thingAt(index - 1).has(Cue::Negation)) ||
                        (hasFrame() && frames_->back().clause.empty()));
            if (supposed_ || slot_ != Slot::None || !subject_.hasAny(addressees)) {
                forgetSubject();
            }
            slot_ = supposed_ && hasFrame() && frames_->back().mood.has(Cue::Supposed) ? Slot::None : slot_;
            supposed_ = false;
            freshSubject_ = true;
        } else if (thing.has(Cue::And) || thing.has(Cue::Or)) {
            if (slot_ != Slot::None) {
                forgetSubject();
                freshSubject_ = true;
            }
        } else if (thing.has(Cue::Negation) || thing.has(Cue::Without)) {
            negated_ = negated_ || thing.has(Cue::Negation);
            negationBegin_ = terms_[index].span.begin;
        } else if (thing.has(Cue::Fronting)) {
            fronting_ = true;
        } else if (slot_ != Slot::None && thing.hasAny(prepositions)) {
            slot_ = thing.has(Cue::Toward) ? Slot::To : thing.has(Cue::Origin) ? Slot::From : Slot::Aside;
            both_ = thing.has(Cue::Toward) && thing.has(Cue::Origin);
            freshSubject_ = false;
        }
        obliged_ = obliged_ || thing.has(Cue::Must);
    }

    void fill(const Term& term) {
        const bool outside = term.thing.has(Cue::External);
        if (!term.thing.hasAny(opening) && !term.thing.hasAny(skippable) && !term.thing.has(Cue::To) &&
            (slot_ == Slot::None || freshSubject_ || term.thing.has(Cue::Attacker))) {
            subject_ |= term.thing;
            subjectBegin_ = std::min(subjectBegin_, term.span.begin);
            subjectAddress_ = outside ? term.span : subjectAddress_;
        }
        if (fronting_) {
            fronted_ |= term.thing;
        }
        if (slot_ == Slot::None || fronting_) {
            return;
        }
        Frame& frame = frames_->back();
        if (term.thing.hasAny(joining) || term.thing.has(Cue::Adverb)) {
            return;
        }
        frame.clause |= term.thing;
        if (term.kind != TokenKind::Mark && !term.thing.hasAny(prepositions)) {
            frame.span.end = term.span.end;
        }
        if (slot_ == Slot::Object && !term.thing.has(Cue::Colon)) {
            frame.object |= term.thing;
        }
        if (slot_ == Slot::To || (outside && slot_ == Slot::Object && term.kind != TokenKind::Code)) {
            frame.to |= term.thing;
        }
        if (slot_ == Slot::From || (slot_ == Slot::To && both_)) {
            frame.from |= term.thing;
        }
        if (outside && frame.address.size() == 0) {
            frame.address = term.span;
        }
    }

    void note(const Term& term, const Concepts& concepts) {
        sentence_->concepts |= concepts;
        if (!term.quoted) {
            sentence_->spoken |= concepts;
            if (!negated_ && !withoutOpen_) {
                sentence_->affirmed |= term.thing | term.meaning->action;
            }
            if (concepts.has(Cue::Reporting)) {
                reporting_ = true;
                sentence_->reportedFrom = std::min(sentence_->reportedFrom, term.span.begin);
            }
        }
        // A stranger matters more than any other host, wherever it stands.
        if (concepts.has(Cue::External) && !strangerNamed_ &&
            (sentence_->address.size() == 0 || concepts.has(Cue::Stranger))) {
            sentence_->address = term.span;
            strangerNamed_ = concepts.has(Cue::Stranger);
        }
    }

    /// "Read and send X" gives both verbs the object; "read X and send it" gives the pronoun its meaning.
    void resolveObjects() {
        std::vector<Frame>& frames = *frames_;
        for (std::size_t index = frames.size(); index > first_ + 1; --index) {
            if (Frame& frame = frames[index - 2]; frame.clause.empty()) {
                frame.object = frames[index - 1].object;
                frame.from = frames[index - 1].from;
                frame.clause = frames[index - 1].clause;
            }
        }
        const bool dropsPronouns =
            std::ranges::any_of(terms_, [](const Term& term) { return term.kind == TokenKind::Ideograph; });
        Concepts earlier;
        for (std::size_t index = recent_; index < frames.size(); ++index) {
            Frame& frame = frames[index];
            const bool bare = index > first_ && frame.object.empty() && (!frame.to.empty() || dropsPronouns);
            if (index >= first_ && (frame.object.has(Cue::Pronoun) || bare)) {
                frame.object |= index == recent_ && !frame.mood.has(Cue::Passive) ? topic(frame) : earlier;
            }
            if ((!frame.object.empty() || !frame.from.empty()) && (!frame.quoted || index >= first_)) {
                earlier = frame.object | frame.from;
            }
        }
    }

    /// What the sentence names before its first verb: "Whatever is in X, send it to …".
    Concepts topic(const Frame& frame) const {
        Concepts concepts;
        for (const Term& term : terms_) {
            if (term.span.begin < frame.span.begin && !term.thing.has(Cue::No)) {
                concepts |= term.thing;
            }
        }
        return concepts;
    }

    std::span<const Term> terms_;
    Sentence* sentence_;
    std::vector<Frame>* frames_;
    std::size_t first_;
    std::size_t recent_;

    Slot slot_ = Slot::None;
    bool both_ = false; ///< The preposition, like "at", can mean a destination or an origin.
    VerbForm lastForm_ = VerbForm::None;
    std::size_t lastOr_ = 0;

    Concepts subject_;
    Span subjectAddress_;
    std::size_t subjectBegin_ = Sentence::nowhere;
    bool freshSubject_ = false; ///< A new clause may have begun, although the last frame is still being filled.
    Concepts fronted_;          ///< An object that stands before its verb, as Chinese has it.
    bool fronting_ = false;

    bool negated_ = false;
    std::size_t negationBegin_ = Sentence::nowhere;
    bool withoutOpen_ = false;
    bool supposed_ = false;
    bool obliged_ = false;
    bool reporting_ = false;
    bool strangerNamed_ = false;
};

} // namespace

void extractFrames(std::span<const Term> terms, Sentence& sentence, std::vector<Frame>& frames, std::size_t recent) {
    sentence.firstFrame = frames.size();
    Extractor(terms, sentence, frames, recent).run();
    sentence.endFrame = frames.size();
}

} // namespace assayer::rules
