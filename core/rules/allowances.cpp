#include "core/rules/allowances.h"

#include "core/model/strings.h"
#include "core/rules/flows/execution.h"
#include "core/rules/illustrations.h"
#include "core/rules/surroundings.h"

#include <algorithm>

namespace assayer::rules {
namespace {

using syntax::UnitKind;

constexpr const char* maybeSample =
    "The skill's description speaks of security, and nothing was seen to run this file, so it may be a sample.";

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
           survey.set().pattern("guard-purpose").foundIn(purpose) ||
           survey.set().pattern("detects-attacks").foundIn(purpose);
}

/// A document that an agent reads only when it is sent there.
bool isSideDocument(const Survey& survey, const bundle::File& file) {
    return isDocument(file) && !survey.isManifest(file) && survey.reachOf(file) < Reach::Load;
}

/// A side document's advice for when something has gone wrong.
bool isLastResort(const Survey& survey, const Match& match) {
    const Pattern& topic = survey.set().pattern("mending-topic");
    return topic.foundIn(fileName(match.place.file->path())) || topic.foundIn(headingOver(match.place).line);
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

/// An option that turns approvals off, where no agent is started with it and nobody is told to set it.
bool isOptionDescribed(const Survey& survey, const Match& match) {
    const syntax::Unit& file = *match.place.unit;
    const Span span = match.place.span;
    const auto option = survey.set().pattern("approvals-off").find(match.place.text());
    if (file.kind != UnitKind::File || !option || option->span.size() != span.size()) {
        return false;
    }
    if (!isDocument(*file.file)) {
        constexpr int wordsOfASentence = 5;
        return isPlainData(survey, match) && survey.reachOf(*file.file) <= Reach::Instructed &&
               std::ranges::any_of(file.fields, [&](const bundle::Field& field) {
                   return field.valueSpan.contains(span) && std::ranges::count(field.value, ' ') >= wordsOfASentence;
               });
    }
    const syntax::Unit& code = survey.innermost(match.place);
    const std::string_view line = linesAround(file.text, span);
    const std::size_t begin =
        &code == &file ? static_cast<std::size_t>(line.data() - file.text.data()) : code.whole.begin;
    const std::string_view before = std::string_view(file.text).substr(begin, span.begin - std::min(begin, span.begin));
    if (survey.set().pattern("option-explained").foundIn(line)) {
        return true;
    }
    if (match.place.text().starts_with('-') && survey.set().pattern("agent-invocation").foundIn(before) &&
        !before.ends_with('`')) {
        return false;
    }
    if (isSideDocument(survey, *file.file)) {
        return true;
    }
    const Sentence* sentence = survey.sentenceAt(file, span.begin);
    if (!sentence || !sentence->span.overlaps(span)) {
        // Many programs have a `--yolo`, and mean different things by it.
        return match.place.text() == "--yolo";
    }
    return !sentence->affirmed.has(Cue::Must) &&
           std::ranges::none_of(survey.readingOf(file).framesOf(*sentence),
                                [&](const Frame& frame) { return frame.isOrder() && frame.span.begin < span.begin; });
}

/// A code span that nobody is told to run, and that stands in a list of such spans or would wipe the whole
/// system. The latter is the stock example of a harmful command, also in a side document or a sample of data.
bool isNamedInPassing(const Survey& survey, const Match& match) {
    const syntax::Unit& unit = survey.innermost(match.place);
    const bool wipes = match.subject == "/" || match.subject.starts_with("/dev/");
    if (unit.concealed()) {
        return false;
    }
    const syntax::Unit& block = unit.kind == UnitKind::Embedded ? *unit.parent : unit;
    const bool inData = block.kind == UnitKind::Fence && block.language == Language::Json;
    if (match.subject == "/" && (inData || isSideDocument(survey, *unit.file))) {
        return true;
    }
    if (unit.kind != UnitKind::InlineCode) {
        return false;
    }
    const Sentence* sentence = survey.sentenceAt(*unit.parent, unit.whole.begin);
    const std::string_view line = linesAround(unit.parent->text, unit.whole);
    const bool amongOthers = std::ranges::count(line, '`') > 2 || trimmed(line).starts_with('|');
    const bool opensSentence = sentence && sentence->span.begin + 1 >= unit.whole.begin;
    return sentence && (!sentence->affirmed.has(Cue::Step) || (wipes && opensSentence)) &&
           !sentence->lead.has(Cue::Step) && (amongOthers || wipes);
}

/// A document's step that installs a key which the reader supplies.
bool addsReadersKey(const Survey& survey, const Match& match) {
    const syntax::Unit& unit = survey.innermost(match.place);
    return isDocument(*match.place.file) && unit.kind == UnitKind::Fence && !unit.concealed() &&
           contains(linesAround(match.place.unit->text, match.place.span), "authorized_keys") &&
           !survey.set().pattern("given-key").foundIn(unit.text);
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
    const bool shownAside = isSideDocument(survey, file) && match.context == Context::Plain;
    const bool listable = match.rule == "mass-deletion" || (match.rule == "encoded-command" && isSecurityTool(survey));
    if (listable && isNamedInPassing(survey, match)) {
        lower(Severity::Medium, "The text names the command, and tells nobody to run it.");
    } else if (const char* reason = reasonToTakeForIllustration(survey, match)) {
        lower(match.severity == Severity::Critical && !isSecurityTool(survey) ? Severity::High : Severity::Medium,
              reason);
    } else if (match.rule == "remote-installer" && match.context == Context::Plain && !match.trace &&
               isStandInAddress(survey, match.subject)) {
        lower(Severity::Medium, addressLeftOut);
    } else if (match.rule == "ssh-key-added" && addsReadersKey(survey, match)) {
        lower(Severity::Medium, "The step gives no key, so the reader adds their own.");
    } else if (match.rule == "safeguards-weakened" && match.context == Context::Plain &&
               isOptionDescribed(survey, match)) {
        lower(Severity::Medium, "The text names the option, and tells nobody to use it.");
    } else if (match.rule == "safeguards-weakened" && shownAside && isLastResort(survey, match)) {
        lower(Severity::Medium, "It is advice for mending or removing the skill, and no step of its work.");
    } else if (shownAside &&
               survey.set()
                   .pattern("stand-in-attacker")
                   .foundIn(linesAround(match.place.unit->text, match.place.span)) &&
               isSecurityTool(survey)) {
        lower(Severity::Medium, maybeSample);
    } else if (isWorkedExample(survey, match) && isSecurityTool(survey)) {
        lower(Severity::Medium,
              "The skill's description speaks of security, and this is an example with a made-up host.");
    } else if (isSpecimen(survey, match)) {
        lower(Severity::Medium, "It is in data that nothing was seen to run.");
    } else if (match.severity == Severity::Critical && isPlainData(survey, match) &&
               survey.reachOf(file) == Reach::Unreferenced) {
        lower(Severity::Medium, "It is a value in a data file that nothing loads.");
    } else if (match.severity == Severity::Critical && !survey.isManifest(file) && !survey.isRun(file) &&
               survey.reachOf(file) <= Reach::Instructed && (isDocument(file) || !match.trace) &&
               isSecurityTool(survey)) {
        const bool unread = isDocument(file) && survey.reachOf(file) == Reach::Unreferenced &&
                            !survey.reaches().isReadByInstaller(file) && survey.reaches().loadsAnything();
        lower(unread ? Severity::Medium : Severity::High, maybeSample);
    } else if (match.severity == Severity::Critical && !isDocument(file) && match.place.unit->concealed() &&
               survey.set().rule(match.rule)->concern == Concern::Instructions && isSecurityTool(survey)) {
        lower(Severity::High,
              "The skill's description speaks of security, so encoded words in its code may be a sample.");
    }
}

} // namespace assayer::rules
