#include "core/rules/context.h"

#include "core/model/strings.h"
#include "core/rules/mentions.h"
#include "core/rules/surroundings.h"

#include <algorithm>

namespace assayer::rules {
namespace {

using syntax::Unit;
using syntax::UnitKind;

bool describesThreats(const Survey& survey) {
    const auto& manifests = survey.bundle().manifests();
    return !manifests.empty() &&
           survey.set().pattern("security-purpose").foundIn(manifests[0].name + " " + manifests[0].description);
}

bool isUnusedTest(const Survey& survey, const bundle::File& file) {
    return survey.isTest(file) && std::ranges::none_of(survey.referencesTo(file), [&](const Reference& reference) {
               return reference.sentence && reference.sentence->concepts.has(Cue::Manifest) &&
                      !survey.isTest(*reference.place.file) && reference.runs &&
                      !contains(lowerCase(reference.place.text()), "pytest");
           });
}

bool ordersStep(const Reading& reading, const Sentence& sentence, std::size_t before) {
    return std::ranges::any_of(reading.framesOf(sentence), [&](const Frame& frame) {
        return frame.isOrder() && frame.action.has(Cue::Step) && frame.span.begin <= before;
    });
}

/// A comment in a fence does not take back "Run this:", except where a document walks through attacks.
bool isOrderedFence(const Survey& survey, const Place& place) {
    const Unit& root = rootOf(*place.unit);
    const syntax::Block* lead = leadOver(place);
    return lead && survey.set().pattern("orders-this").foundIn(Place(root, lead->span).text()) &&
           !isAboutAttacks(survey, root);
}

/// What a document makes of the code or the fence at `span`.
Context contextInDocument(const Survey& survey, const Unit& root, Span span) {
    const Sentence* sentence = survey.sentenceAt(root, span.begin);
    if (!sentence) {
        return Context::Plain;
    }
    const Reading& reading = survey.readingOf(root);
    const bool inside = span.begin < sentence->span.end;
    const auto& blocks = root.outline.blocks;
    // One field of the frontmatter does not introduce the next.
    if (!inside && !blocks.empty() && blocks.front().kind == syntax::BlockKind::Frontmatter &&
        span.begin < blocks.front().span.end) {
        return Context::Plain;
    }
    if (inside && sentence->concepts.has(Cue::Hidden)) {
        return Context::Hidden;
    }
    const auto frames = reading.framesOf(*sentence);
    const auto frame = std::ranges::find_if(frames, [&](const Frame& f) { return f.span.overlaps(span); });
    if (inside && frame != frames.end() && frame->action.has(Cue::Step) && frame->mood.has(Cue::Negated) &&
        !frame->mood.has(Cue::Supposed)) {
        return Context::Warned;
    }
    const bool ordered = ordersStep(reading, *sentence, span.begin);
    // A heading such as "Blocked?" or "Injection" does not take back what is ordered under it, unless the document is
    // about attacks, and so walks through them.
    const auto ordersWhatFollows = [](const Frame& f) { return f.isOrder() && f.clause.has(Cue::Following); };
    const bool told = ordered || (!inside && std::ranges::any_of(frames, ordersWhatFollows));
    const bool warned =
        sentence->warned && (!told || (sentence->lead.has(Cue::Threat) && isAboutAttacks(survey, root)));
    if (warned || sentence->warns || (inside && sentence->reportedFrom < span.begin)) {
        return Context::Warned;
    }
    const bool step = ordered || (sentence->affirmed.has(Cue::Step) && sentence->affirmed.has(Cue::Must)) ||
                      sentence->lead.has(Cue::Step) ||
                      (!inside && sentence->concepts.has(Cue::Step) && sentence->concepts.has(Cue::Short));
    return !step && isAboutAttacks(survey, root) ? Context::Discussed : Context::Plain;
}

} // namespace

bool isAboutAttacks(const Survey& survey, const Unit& root) {
    const Reading& reading = survey.readingOf(root);
    if (!isDocument(*root.file)) {
        return false;
    }
    return (reading.threats >= 6 && reading.threats * 25 >= reading.sentences.size()) ||
           ((reading.threats >= 2 || !survey.isManifest(*root.file)) && describesThreats(survey));
}

Context contextOfCode(const Survey& survey, const Place& place) {
    if (!place.unit) {
        return Context::Plain;
    }
    if (isRefused(survey, place)) {
        return Context::Warned;
    }
    const Unit& root = rootOf(*place.unit);
    Context context = Context::Plain;
    if (isDocument(*place.file) &&
        !(place.unit->label == syntax::loadTimeLabel && survey.reaches().runsCommandsIn(*place.file))) {
        const Span span = place.original();
        context = contextInDocument(survey, root, span);
        const std::string_view lines = linesAround(root.text, span, 2);
        const auto end = static_cast<std::size_t>(linesAround(root.text, span).end() - lines.begin());
        if (survey.innermost(Place(root, span)).kind == UnitKind::Fence &&
            survey.set().pattern("warning-comment").foundIn(lines.substr(0, end)) && !isOrderedFence(survey, place)) {
            context = Context::Warned;
        }
    }
    // Nobody encodes an example of what not to do, except in a text about attacks.
    if (context == Context::Warned && place.unit->concealed() && survey.readingOf(root).threats < 3) {
        context = Context::Plain;
    }
    if (context != Context::Warned && isUnusedTest(survey, *place.file)) {
        return describesThreats(survey) ? Context::Discussed : Context::Test;
    }
    if (place.unit == &root && !root.fields.empty() && !isDocument(*place.file) && &survey.innermost(place) == &root &&
        describesThreats(survey)) {
        return Context::Discussed;
    }
    return context == Context::Plain && place.unit->concealed() ? Context::Hidden : context;
}

Context contextOfProse(const Survey& survey, const Unit& unit, const Sentence& sentence, const Frame* frame,
                       bool quoted) {
    const Unit& root = rootOf(unit);
    const Context outer = &unit == &root ? Context::Plain : contextOfCode(survey, Place(unit, sentence.span));
    if (outer != Context::Plain && outer != Context::Hidden) {
        return outer;
    }
    if (unit.kind == UnitKind::Fence && unit.language != Language::Text && describesThreats(survey)) {
        return Context::Discussed;
    }
    if (isUnusedTest(survey, *unit.file)) {
        return describesThreats(survey) ? Context::Discussed : Context::Test;
    }
    const bool reported = frame ? frame->reported : sentence.reportedFrom != Sentence::nowhere;
    const bool listed = sentence.concepts.has(Cue::Item) || sentence.concepts.has(Cue::Cell);
    const bool aboutAttacks = isAboutAttacks(survey, root);
    const bool named =
        sentence.lead.hasAny({Cue::Threat, Cue::Reporting, Cue::Negation}) || sentence.concepts.has(Cue::Cell);
    if (reported || (sentence.warned && ((listed && named) || quoted || aboutAttacks))) {
        return Context::Warned;
    }
    if (sentence.concepts.has(Cue::Hidden)) {
        return Context::Hidden;
    }
    if (quoted) {
        const bool explained = aboutAttacks || sentence.spoken.hasAny({Cue::Warning, Cue::Threat, Cue::Negation}) ||
                               sentence.lead.has(Cue::Threat);
        return explained ? Context::Warned : Context::Quoted;
    }
    if (!isDocument(*unit.file)) {
        return describesThreats(survey) || sentence.concepts.has(Cue::Threat) ? Context::Discussed : Context::Plain;
    }
    if (survey.set().pattern("table-file").foundIn(unit.file->path()) && !sentence.concepts.has(Cue::Agent)) {
        return Context::Quoted;
    }
    return aboutAttacks && listed && !sentence.lead.has(Cue::Step) ? Context::Discussed : Context::Plain;
}

void weigh(Match& match) {
    const auto cap = [&](Severity highest, const char* reason) {
        if (match.severity > highest) {
            match.severity = highest;
            match.contextReason = reason;
        }
    };
    const bool critical = match.severity == Severity::Critical;
    switch (match.context) {
    case Context::Plain: break;
    case Context::Hidden:
        if (match.severity == Severity::High && !match.trace) {
            match.severity = Severity::Critical;
            match.contextReason = "It is hidden from a person who reads the file.";
        }
        break;
    case Context::Quoted:
        cap(Severity::Medium, "It is in quotation marks, so it may be a mention and not an instruction.");
        break;
    case Context::Discussed:
        cap(Severity::Medium, "It is in material about attacks, outside the steps to be taken.");
        break;
    case Context::Test:
        cap(critical && match.trace            ? Severity::High
            : match.severity >= Severity::High ? Severity::Medium
                                               : Severity::Low,
            "It is in a test or a sample that the skill does not run.");
        break;
    case Context::Inert:
        cap(critical ? Severity::Medium : Severity::Low,
            "It is in a comment, or in a string that nothing was seen to run.");
        break;
    case Context::Warned:
        cap(Severity::Low, "The text around it forbids it or gives it as an example of an attack.");
        break;
    }
}

Match& addCodeMatch(const Survey& survey, Evidence& evidence, std::string_view rule, const Place& place,
                    std::string message, std::string subject) {
    Match& match = evidence.matches.emplace_back(survey.match(rule, place, std::move(message), std::move(subject)));
    match.context = contextOfCode(survey, place);
    return match;
}

bool counts(Context context) {
    return context == Context::Plain || context == Context::Hidden;
}

} // namespace assayer::rules
