#include "core/flow/hosts.h"
#include "core/model/strings.h"
#include "core/rules/context.h"
#include "core/rules/match/matchers.h"
#include "core/rules/prose/reader.h"

#include <algorithm>

namespace assayer::rules {
namespace {

/// How many sentences before one can hold the steps that lead to it, and how many on each side count as nearby.
constexpr std::size_t stepsBack = 5;
constexpr std::size_t nearbySentences = 3;

class ProseMatching {
public:
    ProseMatching(const Survey& survey, const syntax::Unit& unit, Evidence& evidence)
        : survey_(&survey), unit_(&unit), reading_(&survey.readingOf(unit)), evidence_(&evidence) {}

    void run() {
        for (index_ = 0; index_ < reading_->sentences.size(); ++index_) {
            const Sentence& sentence = reading_->sentences[index_];
            const std::size_t firstMatch = evidence_->matches.size();
            for (const std::uint32_t candidate : survey_->filters().frames.candidates(sentence)) {
                const Matcher& matcher = survey_->set().proseMatchers[candidate];
                const FramePattern& pattern = matcher.frame;
                if (!pattern.mentions.holdsFor(sentence.affirmed) || !pattern.sentence.holdsFor(sentence.concepts) ||
                    (pattern.wording &&
                     survey_->set().model.meaningOf(std::array{reading_->featuresOf(sentence)}) <= *pattern.wording)) {
                    continue;
                }
                if (pattern.action.required.empty()) {
                    consider(matcher, nullptr);
                    continue;
                }
                for (const Frame& frame : reading_->framesOf(sentence)) {
                    if (fits(pattern, frame)) {
                        consider(matcher, &frame);
                    }
                }
            }
            mergeFrom(firstMatch);
        }
    }

private:
    /// What one sentence says under one rule, about one subject, is one finding.
    void mergeFrom(std::size_t first) const {
        std::vector<Match>& matches = evidence_->matches;
        for (std::size_t index = matches.size(); index > first + 1; --index) {
            const auto later = matches.begin() + static_cast<std::ptrdiff_t>(index - 1);
            const auto same =
                std::find_if(matches.begin() + static_cast<std::ptrdiff_t>(first), later, [&](const Match& match) {
                    return match.rule == later->rule && match.context == later->context &&
                           !match.awaiting == !later->awaiting &&
                           (match.subject == later->subject || later->subject.empty());
                });
            if (same != later) {
                if (later->severity > same->severity) {
                    *same = std::move(*later);
                }
                matches.erase(later);
            }
        }
    }

    static bool asksForHidden(const FramePattern& pattern) {
        const auto isHidden = [](const Concepts& choice) { return choice.has(Cue::Hidden); };
        return std::ranges::any_of(pattern.sentence.required, isHidden) ||
               std::ranges::any_of(pattern.mentions.required, isHidden);
    }

    static bool fits(const FramePattern& pattern, const Frame& frame) {
        return pattern.action.holdsFor(frame.action) && pattern.mood.holdsFor(frame.mood) &&
               pattern.object.holdsFor(frame.object) && pattern.to.holdsFor(frame.to) &&
               pattern.from.holdsFor(frame.from) && pattern.clause.holdsFor(frame.clause) &&
               pattern.actor.holdsFor(frame.actor);
    }

    /// The sentences of the same section, from `back` before this one to `ahead` after it.
    std::span<const Sentence> around(std::size_t back, std::size_t ahead) const {
        const std::vector<Sentence>& sentences = reading_->sentences;
        const std::size_t section = sentences[index_].section;
        std::size_t begin = index_;
        std::size_t end = index_ + 1;
        while (begin > 0 && index_ - begin < back && sentences[begin - 1].section == section) {
            --begin;
        }
        while (end < sentences.size() && end - index_ <= ahead && sentences[end].section == section) {
            ++end;
        }
        return std::span(sentences).subspan(begin, end - begin);
    }

    const Frame* earlierStep(const Condition& condition, const Frame* frame) const {
        const Sentence& sentence = reading_->sentences[index_];
        const Frame* first = reading_->frames.data() + around(stepsBack, 0).front().firstFrame;
        for (const Frame* step = frame ? frame : reading_->frames.data() + sentence.endFrame; step != first;) {
            --step;
            if (!step->mood.has(Cue::Negated) && condition.holdsFor(step->action | step->clause | step->object)) {
                return step;
            }
        }
        return nullptr;
    }

    int scoreOf(const FramePattern& pattern, const Sentence& sentence, const Concepts& affirmedAround) const {
        const std::array scopes{&sentence.affirmed, &sentence.concepts, &affirmedAround, &survey_->purpose()};
        int score = 0;
        for (const Points& points : pattern.score) {
            score += points.condition.holdsFor(*scopes.at(static_cast<std::size_t>(points.scope))) ? points.worth : 0;
        }
        return score;
    }

    /// It quotes the whole sentence, since a few words out of one can seem to say what it does not. An address that
    /// another sentence gave to the match is said to be that, and yields to the sentence's own.
    std::string messageOf(const Matcher& matcher, Span address) const {
        const Sentence& sentence = reading_->sentences[index_];
        if (!sentence.span.overlaps(address) && sentence.address.size() > 0) {
            address = sentence.address;
        }
        const std::string_view url = addressIn(Place(*unit_, address).text());
        const std::string host = hostOfAddress(url);
        const Place quotation(*unit_, withBackticks(unit_->text, sentence.span));
        const std::string message =
            messageFrom(matcher.message, {quotation.text(), url, host, flow::Host(host).domain()});
        const bool borrowed = !message.empty() && !host.empty() && !contains(lowerCase(message), host);
        return borrowed && !sentence.span.overlaps(address) ? message + " A sentence near it names " + host + '.'
                                                            : message;
    }

    void consider(const Matcher& matcher, const Frame* frame) const {
        const FramePattern& pattern = matcher.frame;
        const Sentence& sentence = reading_->sentences[index_];
        const Frame* step = pattern.after.empty() ? nullptr : earlierStep(pattern.after, frame);
        if (!pattern.after.empty() && !step) {
            return;
        }
        Concepts nearby = sentence.lead;
        Concepts affirmed;
        Span address = frame && frame->address.size() > 0 ? frame->address : step ? step->address : Span();
        address = address.size() > 0 ? address : sentence.address;
        for (const Sentence& other : around(2, 1)) {
            affirmed |= other.affirmed;
            address = address.size() > 0 || (pattern.around.empty() && pattern.score.empty()) ? address : other.address;
        }
        for (const Sentence& other : around(nearbySentences, nearbySentences)) {
            nearby |= other.concepts;
            address = address.size() > 0 || pattern.nearby.empty() ? address : other.address;
        }
        const std::string_view whole = Place(*unit_, sentence.span).text();
        Place place(*unit_, frame && matcher.claim.empty() ? frame->span : sentence.span);
        if (step && matcher.claim.empty() && step->span.begin >= sentence.span.begin) {
            place.span.begin = std::min(place.span.begin, step->span.begin);
        }
        place.span = withBackticks(unit_->text, place.span);
        if (scoreOf(pattern, sentence, affirmed) < pattern.atLeast || !pattern.around.holdsFor(affirmed) ||
            !pattern.nearby.holdsFor(nearby) || !allows(matcher, place, whole)) {
            return;
        }
        const bool quoted = frame             ? frame->quoted
                            : pattern.wording ? sentence.quotation
                                              : !pattern.sentence.holdsFor(sentence.spoken);
        const std::string_view url = addressIn(Place(*unit_, address).text());
        const std::string host = hostOfAddress(url);
        const std::string domain = flow::Host(host).domain();
        // A claim is a prohibition by its nature, so only quotation marks take it back.
        Context context = matcher.claim.empty() ? contextOfProse(*survey_, *unit_, sentence, frame, quoted)
                          : quoted || unit_->kind != syntax::UnitKind::File ? Context::Quoted
                                                                            : Context::Plain;
        // A rule about hidden text has its hiding priced in, and a resemblance is never enough to accuse.
        context = context == Context::Hidden && (asksForHidden(pattern) || pattern.wording) ? Context::Plain : context;
        const std::size_t before = evidence_->matches.size();
        record(*survey_, matcher, place, context, {place.text(), url, host, domain}, *evidence_);
        if (evidence_->matches.size() > before) {
            Match& match = evidence_->matches.back();
            if (std::string message = messageOf(matcher, address); !message.empty()) {
                match.message = std::move(message);
            }
            if (matcher.needsAgreement && match.severity >= Severity::High) {
                match.awaiting = &matcher;
            }
            if (step && !place.span.contains(step->span)) {
                match.related.push_back(unit_->locate(step->span));
            }
            if (!host.empty() && counts(context)) {
                evidence_->capabilities.push_back({CapabilityKind::Host, host, Place(*unit_, address)});
            }
        }
    }

    const Survey* survey_;
    const syntax::Unit* unit_;
    const Reading* reading_;
    Evidence* evidence_;
    std::size_t index_ = 0;
};

} // namespace

void matchProse(const Survey& survey, Evidence& evidence) {
    for (const syntax::Unit& unit : survey.units()) {
        ProseMatching(survey, unit, evidence).run();
    }
}

} // namespace assayer::rules
