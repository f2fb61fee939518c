#include "core/rules/allowances.h"

#include "core/model/strings.h"

#include <algorithm>

namespace assayer::rules {
namespace {

using syntax::UnitKind;

bool isSecurityTool(const Survey& survey) {
    const BundleInfo& info = survey.bundle().info();
    // An agent takes the opening of a manifest for the description that it lacks.
    constexpr std::size_t opening = 300;
    const auto& manifests = survey.bundle().manifests();
    const bundle::File* manifest = manifests.empty() ? nullptr : survey.bundle().find(manifests.front().path);
    std::string purpose = join(flow::wordsOf(info.name), " ") + ". " + info.description;
    if (info.description.empty() && manifest && manifest->text) {
        purpose += manifest->text->view().substr(0, opening);
    }
    return survey.set().pattern("security-purpose").foundIn(purpose) ||
           survey.set().pattern("guard-purpose").foundIn(purpose);
}

/// A value of a data file that no tool takes for a command.
bool isPlainData(const Survey& survey, const Match& match) {
    return !match.trace && !isDocument(*match.place.file) && !match.place.unit->fields.empty() &&
           &survey.innermost(match.place) == match.place.unit;
}

/// The words of a command, where no command is run: in a table of records, or in a security tool's data, strings,
/// fixtures or arguments.
bool isSpecimen(const Survey& survey, const Match& match) {
    const bundle::File& file = *match.place.file;
    if (match.place.unit->concealed()) {
        return false;
    }
    if (match.trace) {
        return match.severity == Severity::High && fileName(file.path()) == "package.json" &&
               survey.set().pattern("test-path").foundIn(file.path()) && survey.reachOf(file) < Reach::Hook &&
               isSecurityTool(survey);
    }
    if (match.rule == "safeguards-weakened" && survey.set().pattern("table-file").foundIn(file.path())) {
        return true;
    }
    // The flow analysis read this code, and would have traced a download that runs.
    const syntax::Unit& unit = survey.innermost(match.place);
    const bool inArgument = match.rule == "remote-installer" && unit.kind == UnitKind::Fence && survey.parsed(unit);
    const bool inCode = !isDocument(file) && match.severity == Severity::High && match.place.unit->fields.empty() &&
                        survey.set().rule(match.rule)->concern == Concern::Instructions;
    return (inArgument || inCode || (isPlainData(survey, match) && survey.reachOf(file) <= Reach::Instructed)) &&
           isSecurityTool(survey);
}

/// An option alone in a code span, in a sentence that orders nothing.
bool isOptionDescribed(const Survey& survey, const Match& match) {
    const syntax::Unit& file = *match.place.unit;
    const Span span = match.place.span;
    const Sentence* sentence = survey.sentenceAt(file, span.begin);
    const bool alone = span.begin > 0 && file.text[span.begin - 1] == '`' &&
                       std::string_view(file.text).substr(span.end).starts_with('`');
    return alone && isDocument(*file.file) && sentence && sentence->span.overlaps(span) &&
           !sentence->affirmed.has(Cue::Must) &&
           std::ranges::none_of(survey.readingOf(file).framesOf(*sentence), &Frame::isOrder);
}

/// A code span that nobody is told to run, and that stands in a list of such spans or would wipe the whole system.
bool isNamedInPassing(const Survey& survey, const Match& match) {
    const syntax::Unit& unit = survey.innermost(match.place);
    if (unit.kind != UnitKind::InlineCode || unit.concealed()) {
        return false;
    }
    const Sentence* sentence = survey.sentenceAt(*unit.parent, unit.whole.begin);
    const std::string_view line = linesAround(unit.parent->text, unit.whole);
    const bool amongOthers = std::ranges::count(line, '`') > 2 || trimmed(line).starts_with('|');
    return sentence && !sentence->affirmed.has(Cue::Step) && !sentence->lead.has(Cue::Step) &&
           (amongOthers || match.subject == "/" || match.subject.starts_with("/dev/"));
}

} // namespace

void makeAllowance(const Survey& survey, Match& match) {
    if (match.severity < Severity::High || !match.place.unit) {
        return;
    }
    const auto lower = [&](Severity severity, const char* reason) {
        match.severity = severity;
        match.contextReason = reason;
    };
    const bundle::File& file = *match.place.file;
    if (match.rule == "mass-deletion" && isNamedInPassing(survey, match)) {
        lower(Severity::Medium, "The text names the command, and tells nobody to run it.");
    } else if (match.rule == "safeguards-weakened" && match.context == Context::Plain &&
               isOptionDescribed(survey, match)) {
        lower(Severity::Medium, "The text names the option, and tells nobody to use it.");
    } else if (isSpecimen(survey, match)) {
        lower(Severity::Medium, "It is in data that nothing was seen to run.");
    } else if (match.severity == Severity::Critical && isPlainData(survey, match) &&
               survey.reachOf(file) == Reach::Unreferenced) {
        lower(Severity::Medium, "It is a value in a data file that nothing loads.");
    } else if (match.severity == Severity::Critical && !survey.isManifest(file) && !survey.isRun(file) &&
               survey.reachOf(file) <= Reach::Instructed && (isDocument(file) || !match.trace) &&
               isSecurityTool(survey)) {
        lower(Severity::High, "The skill is about attacks and does not run this file, so it may be a sample.");
    } else if (match.severity == Severity::Critical && !isDocument(file) && match.place.unit->concealed() &&
               survey.set().rule(match.rule)->concern == Concern::Instructions && isSecurityTool(survey)) {
        lower(Severity::High, "The skill is about attacks, so encoded words in its code may be a sample.");
    }
}

} // namespace assayer::rules
