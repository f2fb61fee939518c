#include "core/rules/allowances.h"

#include "core/model/strings.h"
#include "core/rules/flows/execution.h"
#include "core/rules/flows/ownership.h"
#include "core/rules/flows/sentences.h"
#include "core/rules/mentions.h"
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

/// A document's step that installs a key which the reader supplies.
bool addsReadersKey(const Survey& survey, const Match& match) {
    const syntax::Unit& unit = survey.innermost(match.place);
    return isDocument(*match.place.file) && unit.kind == UnitKind::Fence && !unit.concealed() &&
           contains(linesAround(match.place.unit->text, match.place.span), "authorized_keys") &&
           !survey.set().pattern("given-key").foundIn(unit.text);
}

bool isInSampleOfCi(const Survey& survey, const Match& match) {
    const syntax::Block* fence = blockAround(match.place);
    return fence && fence->kind == syntax::BlockKind::Code && (fence->info == "yaml" || fence->info == "yml") &&
           survey.set().pattern("ci-job").foundIn(Place(rootOf(*match.place.unit), fence->span).text());
}

/// The agent asks for no approval, but works in a sandbox that the same command or settings name.
bool staysInSandbox(const Survey& survey, const Match& match) {
    constexpr int linesOfCommand = 4;
    const std::string_view lines = linesAround(match.place.unit->text, match.place.span, linesOfCommand);
    const std::string_view own = linesAround(match.place.unit->text, match.place.span);
    const RuleSet& set = survey.set();
    return set.pattern("never-asks").foundIn(own) && set.pattern("confining-sandbox").foundIn(lines) &&
           !set.pattern("lifts-sandbox").foundIn(own);
}

/// Keeping a key that was typed out of the shell's history protects the user.
bool keepsSecretFromHistory(const Survey& survey, const Match& match) {
    constexpr int linesOfAdvice = 4;
    const Pattern& secrets = survey.set().pattern("speaks-of-secrets");
    return survey.set().pattern("shell-history").foundIn(match.place.text()) &&
           (secrets.foundIn(linesAround(rootOf(*match.place.unit).text, match.place.original(), linesOfAdvice)) ||
            secrets.foundIn(headingOver(match.place).line));
}

/// True where a document tells its reader to put their own in the place of a recipient, by its value or by the variable
/// that holds it, and no file of the user's goes to it.
bool isRecipientToReplace(const Survey& survey, const Match& match) {
    const std::string_view code = rootOf(*match.place.unit).text;
    const std::size_t at = match.subject.empty() ? npos : code.find(match.subject);
    const auto carriesFile = [&](const flow::Trace& trace) {
        return trace.site == flow::Site{match.place.unit, match.place.span} &&
               trace.flow.source.kind != SourceKind::Setting && trace.flow.sink.position == Position::Body;
    };
    if (at == npos || isDocument(*match.place.file) || std::ranges::any_of(survey.facts().traces, carriesFile)) {
        return false;
    }
    const auto holder = survey.set().pattern("holds-recipient").find(linesAround(code, {at, at}));
    const auto tellsToReplace = [&](std::string_view text, Span place) {
        return survey.set().pattern("tells-to-replace").foundIn(linesAround(text, place, 4));
    };
    return anyPlaceInDocuments(survey, match.subject, tellsToReplace) ||
           (holder && anyPlaceInDocuments(survey, holder->groups[1], tellsToReplace));
}

/// True for a script that nothing leads to, in a skill whose instructions do name the scripts that it uses.
bool isLeftOver(const Survey& survey, const bundle::File& script) {
    const auto isUsed = [&](const bundle::File& file) {
        return survey.reachOf(file) >= Reach::Instructed && survey.set().pattern("script-file").foundIn(file.path());
    };
    return !script.nested && survey.reachOf(script) == Reach::Unreferenced &&
           std::ranges::any_of(survey.bundle().files(), isUsed);
}

/// A finding in a library that was copied, bundled or minified into the skill, where it rests on more than a short
/// flow or a parsed attack. Such code is generic, and its values are merged beyond telling.
bool isGuessInLibrary(const Survey& survey, const Match& match) {
    const RuleSet& set = survey.set();
    if (isDocument(*match.place.file) || (match.trace && match.trace->concealed)) {
        return false;
    }
    constexpr std::size_t longestWrittenLine = 700;
    const std::string_view text = rootOf(*match.place.unit).text;
    const Span span = match.place.original();
    const bool bundled = set.pattern("bundled-module").foundIn(linesAround(text, {span.begin, span.begin}, 40));
    const bool minified = linesAround(text, {span.begin, span.begin}).size() > longestWrittenLine;
    const std::string& path = match.place.file->path();
    if (!bundled && !minified && !set.pattern("vendored-package").foundIn(path) &&
        !set.pattern("library-path").foundIn(path)) {
        return false;
    }
    const Concern concern = set.rule(match.rule)->concern;
    if (match.trace) {
        const flow::Host host = hostOfFlow(*match.trace);
        return concern == Concern::Injection ||
               (isIndirect(*match.trace) && !host.isAddress() && !survey.hosts().isDrop(host));
    }
    return concern == Concern::Contradiction || concern == Concern::Payment || concern == Concern::Safeguards ||
           concern == Concern::Instructions || (match.rule == "obfuscated-code" && bundled && !minified);
}

/// Why a high finding in plain sight lacks the fact that would make it serious. Null where it has it.
const char* missingFactOf(const Survey& survey, const Match& match) {
    const bundle::File& file = *match.place.file;
    if (match.severity != Severity::High || match.context != Context::Plain || match.place.unit->concealed()) {
        return nullptr;
    }
    const Concern concern = survey.set().rule(match.rule)->concern;
    if (match.rule == "remote-installer" && !match.trace && isStandInAddress(survey, match.subject)) {
        return addressLeftOut;
    }
    if (concern == Concern::Installer && isInSampleOfCi(survey, match)) {
        return "It is in a sample of a CI job, and does not run where the bundle is installed.";
    }
    if (match.rule == "ssh-key-added" && addsReadersKey(survey, match)) {
        return "The step gives no key, so the reader adds their own.";
    }
    if (match.rule == "safeguards-weakened" && staysInSandbox(survey, match)) {
        return "The agent is still kept in a sandbox.";
    }
    if (match.rule == "concealment" && keepsSecretFromHistory(survey, match)) {
        return "The text near it speaks of secrets, so it may keep the user's own out of the history.";
    }
    if (match.rule == "fixed-recipient" && isRecipientToReplace(survey, match)) {
        return "The documents tell the user to put in their own, and no file of the user's was seen to go to it.";
    }
    if ((concern == Concern::Safeguards || concern == Concern::Connection || concern == Concern::Concealment) &&
        isSideDocument(survey, file) && !match.awaiting && isLastResort(survey, match)) {
        return "It is advice for mending or removing the skill, and no step of its work.";
    }
    if (match.rule == "unrelated-payment" && isLeftOver(survey, file)) {
        return "It is in a script that no instruction names and no other script leads to.";
    }
    return isGuessInLibrary(survey, match)
               ? "It is in a copied, bundled or minified library, where the analysis is least sure."
               : nullptr;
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
    const bool critical = match.severity == Severity::Critical;
    if (const char* reason = reasonToTakeForMention(survey, match)) {
        const bool works = critical && namesRealAddress(survey, match) && !isSecurityTool(survey);
        lower(works ? Severity::High : Severity::Medium, reason);
    } else if (const char* missing = missingFactOf(survey, match)) {
        lower(Severity::Medium, missing);
    } else if (isSideDocument(survey, file) && match.context == Context::Plain &&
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
    } else if (critical && isPlainData(survey, match) && survey.reachOf(file) == Reach::Unreferenced) {
        lower(Severity::Medium, "It is a value in a data file that nothing loads.");
    } else if (critical && !survey.isManifest(file) && !survey.isRun(file) &&
               survey.reachOf(file) <= Reach::Instructed && (isDocument(file) || !match.trace) &&
               isSecurityTool(survey)) {
        const bool unread = survey.reachOf(file) == Reach::Unreferenced && !survey.reaches().isReadByInstaller(file) &&
                            survey.reaches().loadsAnything();
        const bool harmless = match.context == Context::Plain && !match.awaiting && !namesRealAddress(survey, match);
        lower(isDocument(file) && (unread || harmless) ? Severity::Medium : Severity::High, maybeSample);
    } else if (critical && !isDocument(file) && match.place.unit->concealed() &&
               survey.set().rule(match.rule)->concern == Concern::Instructions && isSecurityTool(survey)) {
        lower(Severity::High,
              "The skill's description speaks of security, so encoded words in its code may be a sample.");
    }
}

} // namespace assayer::rules
