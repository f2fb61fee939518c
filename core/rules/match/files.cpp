#include "core/model/strings.h"
#include "core/rules/match/matchers.h"

#include <algorithm>

namespace assayer::rules {
namespace {

std::optional<Match> matchOfName(const Survey& survey, const bundle::File& file) {
    const Place whole(file);
    const std::string name = oneLine(file.entryPath, 200);
    switch (file.oddity) {
    case bundle::Oddity::None: break;
    case bundle::Oddity::Outside:
        return survey.match("path-out-of-bundle", whole,
                            file.content == bundle::Content::Link
                                ? "The link points at " + oneLine(file.bytes, 200) + "."
                                : "The entry is named " + name + ".",
                            file.path());
    case bundle::Oddity::Duplicate:
        return survey.match("ambiguous-path", whole, "An earlier entry is also named " + name + ".");
    case bundle::Oddity::CaseCollision:
        Match match = survey.match("ambiguous-path", whole, "Another entry differs from " + name + " only in case.");
        match.severity = Severity::Low;
        match.contextReason = "Both survive on a system that tells cases apart.";
        return match;
    }
    return std::nullopt;
}

std::optional<Match> matchOfContent(const Survey& survey, const bundle::File& file) {
    const Place whole(file);
    const RuleSet& set = survey.set();
    const bool program = file.content == bundle::Content::Program;
    const bool harmlessName = set.pattern("harmless-extension").foundIn(file.path());
    if (program && harmlessName) {
        return survey.match("disguised-file", whole, "The file is a program, whatever its name says.", file.path());
    }
    if (file.text && harmlessName && file.text->view().starts_with("#!/")) {
        Match match =
            survey.match("disguised-file", whole, "The file is a script, whatever its name says.", file.path());
        match.severity = survey.isRun(file) ? Severity::High : Severity::Medium;
        return match;
    }
    if (!file.text && file.content != bundle::Content::Asset && file.content != bundle::Content::Link &&
        file.content != bundle::Content::Archive &&
        (survey.isRun(file) || set.pattern("runs-unasked").foundIn(file.path()))) {
        return survey.match("unreadable-program", whole,
                            "This file could not be read, and the skill seems to run or load it.", file.path());
    }
    if (file.content == bundle::Content::Archive && file.report.status != FileStatus::Analysed &&
        contains(lowerCase(file.report.reason), "encrypt")) {
        return survey.match("encrypted-archive", whole, "The archive is encrypted, so nothing in it was checked.",
                            file.path());
    }
    if (program) {
        return survey.match("shipped-program", whole, "The bundle holds compiled code, which was not analysed.");
    }
    return std::nullopt;
}

} // namespace

void matchFiles(const Survey& survey, Evidence& evidence) {
    for (const bundle::File& file : survey.bundle().files()) {
        for (const auto matchOf : {matchOfName, matchOfContent}) {
            if (auto match = matchOf(survey, file)) {
                evidence.matches.push_back(std::move(*match));
            }
        }
    }
}

} // namespace assayer::rules
