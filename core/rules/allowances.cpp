#include "core/rules/allowances.h"

#include "core/model/strings.h"

#include <algorithm>

namespace assayer::rules {
namespace {

using syntax::UnitKind;

bool isSecurityTool(const Survey& survey) {
    const BundleInfo& info = survey.bundle().info();
    const std::string purpose = join(flow::wordsOf(info.name), " ") + ". " + info.description;
    return survey.set().pattern("security-purpose").foundIn(purpose) ||
           survey.set().pattern("guard-purpose").foundIn(purpose);
}

/// A value of a data file that no tool takes for a command.
bool isPlainData(const Survey& survey, const Match& match) {
    return !match.trace && !isDocument(*match.place.file) && !match.place.unit->fields.empty() &&
           &survey.innermost(match.place) == match.place.unit &&
           survey.reachOf(*match.place.file) == Reach::Unreferenced;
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
    } else if (match.severity == Severity::Critical && isPlainData(survey, match)) {
        lower(Severity::Medium, "It is a value in a data file that nothing loads.");
    } else if (match.severity == Severity::Critical && !survey.isManifest(file) && !survey.isRun(file) &&
               survey.reachOf(file) <= Reach::Instructed && (isDocument(file) || !match.trace) &&
               isSecurityTool(survey)) {
        lower(Severity::High, "The skill is about attacks and does not run this file, so it may be a sample.");
    }
}

} // namespace assayer::rules
