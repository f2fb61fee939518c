#include "core/rules/flows/execution.h"

#include "core/model/strings.h"
#include "core/rules/flows/ownership.h"
#include "core/rules/flows/sentences.h"

#include <algorithm>

namespace assayer::rules {
namespace {

using flow::Host;
using flow::Trace;

bool hasNameLike(std::span<const std::string> names, const Pattern& pattern) {
    return std::ranges::any_of(
        names, [&](const std::string& name) { return pattern.foundIn(join(flow::wordsOf(name), " ")); });
}

bool seemsMadeSafe(const Survey& survey, const Trace& trace) {
    const RuleSet& set = survey.set();
    const std::span<const FlowStep> steps = trace.flow.steps;
    const auto passes = [&](std::span<const FlowStep> some, std::string_view pattern) {
        return std::ranges::any_of(some, [&](const FlowStep& step) { return set.pattern(pattern).foundIn(step.code); });
    };
    if (passes(steps.first(steps.size() - 1), "narrowing-code")) {
        return true;
    }
    const bool named = hasNameLike(trace.names, set.pattern("made-safe-name"));
    // Escaping quotes is enough for another language's string. A shell still expands what is in one.
    if (!set.pattern("non-shell-interpreter").foundIn(trace.flow.sink.name)) {
        return named && !passes(steps, "escapes-only-quotes");
    }
    return named || passes(steps, "escaping-code") ||
           (trace.site.unit->language != Language::Shell && passes(steps, "writes-a-literal"));
}

const char* doubtFromTest(const Conditions& conditions, const Trace& trace) {
    if (conditions.checkValue(trace)) {
        return "It is tested against a pattern or a list. Check that the test is strict.";
    }
    return conditions.requireExisting(trace)
               ? "The code first tests that it names something that exists. Check who can make such a name."
               : nullptr;
}

/// Why text that is put into code may be unable to break out of its place. Null where nothing speaks for that.
const char* doubtOnSplice(const Survey& survey, const Conditions& conditions, const Trace& trace) {
    if (isUncertain(trace)) {
        return uncertainWay;
    }
    if (seemsMadeSafe(survey, trace)) {
        return "It passes through code that seems to escape, encode or filter it. Check that this is complete.";
    }
    return doubtFromTest(conditions, trace);
}

bool isFreeText(const Survey& survey, const Trace& trace) {
    const Pattern& field = survey.set().pattern("free-text-field");
    // The first variable holds the whole reply, whatever is taken from it later.
    const auto names = std::span(trace.names).subspan(trace.names.size() > 1 ? 1 : 0);
    return hasNameLike(names, survey.set().pattern("free-text-name")) ||
           std::ranges::any_of(std::span(trace.flow.steps).subspan(1),
                               [&](const FlowStep& step) { return field.foundIn(step.code); });
}

/// The address as far as it is known for certain. One that is put together from several parts may mix the parts of
/// different branches, so it is given only as far as the file writes it.
std::string shownAddress(const Survey& survey, const Trace& trace) {
    const std::string_view url = trace.url;
    if (url.empty() || url == flow::unknownText) {
        return "an address that could not be resolved";
    }
    const std::size_t path = url.find('/', url.find("://") + 3);
    std::size_t end = std::min(url.find_first_of(" \n\\", path), url.size());
    const bundle::File* file = survey.bundle().find(trace.flow.steps.front().location.file);
    if (path != npos && !trace.concealed && file != nullptr && file->text) {
        const std::string_view text = file->text->view();
        std::size_t written = end;
        while (written > path && !contains(text, url.substr(0, written))) {
            written = url.rfind('/', written - 1);
        }
        end = written == end || contains(text, url.substr(written + 1, end - written - 1)) ? end : written + 1;
    }
    return std::string(url.substr(0, end)).append(end < url.size() ? flow::unknownText : "");
}

std::string describeUncertainDownload(const std::string& address) {
    return "What is downloaded from " + address + " may be run by this command.";
}

/// Only its name ties a saved download to the command, which may stand far from it.
std::string describeSavedDownload(const RuleSet& set, const Trace& trace, const std::string& address) {
    const std::string name(fileName(trace.savedAs));
    if (name.empty() || contains(name, flow::unknownText) || contains(name, "$")) {
        return describeUncertainDownload(address);
    }
    const std::string& by = trace.flow.sink.name;
    return "A download from " + address + " is saved as " + name + ", and this command " +
           (set.pattern("installs-downloads").foundIn(by) ? "installs a package of that name."
            : set.pattern("opens-downloads").foundIn(by)  ? "opens a file of that name, which can start a program."
                                                          : "runs a file of that name.");
}

std::string describeDownload(const Survey& survey, const Trace& trace) {
    const std::string& by = trace.flow.sink.name;
    const std::string address = shownAddress(survey, trace);
    const RuleSet& set = survey.set();
    if (set.pattern("archive-address").foundIn(trace.url)) {
        return "An archive is downloaded from " + address + ", and this command seems to run a file out of it.";
    }
    if (!isUncertain(trace) && !trace.savedAs.empty()) {
        return describeSavedDownload(set, trace, address);
    }
    if (isIndirect(trace) || !set.pattern("runs-downloads").foundIn(by)) {
        return describeUncertainDownload(address);
    }
    // Whether anybody runs what a document shows is not known.
    return isDocument(*trace.site.unit->file)
               ? "The text has a command that downloads code from " + address + " and runs it with " + by + '.'
               : "Code is downloaded from " + address + " and run by " + by + '.';
}

/// True where a later block of a document runs a path at which the bundle has a script. A download to that very path
/// replaces the script, except in a guide to installing, whose blocks are often alternatives.
bool mayRunBundledScript(const Survey& survey, const Trace& trace) {
    const std::string& path = trace.readAs.empty() ? trace.savedAs : trace.readAs;
    const syntax::Unit& unit = *trace.site.unit;
    if (path.empty() || contains(trace.savedAs, "bin/") || !isDocument(*unit.file) ||
        (path == trace.savedAs && !survey.reaches().isReadByInstaller(*unit.file)) ||
        unit.whole.contains(unit.file->text->spanOf(trace.flow.steps.front().location))) {
        return false;
    }
    return std::ranges::any_of(survey.bundle().files(), [&](const bundle::File& file) {
        return ('/' + path).ends_with('/' + file.path()) || file.path().ends_with('/' + path);
    });
}

Judgement judgeDownload(const Survey& survey, const Conditions& conditions, const Trace& trace) {
    const Host host = hostOfFlow(trace);
    const bool evaluated = trace.spliced || trace.partial || trace.evaluated;
    const std::string text = evaluated ? describeEvaluation(trace) : describeDownload(survey, trace);
    const bool bareAddress = host.isAddress() && !host.isLocal();
    if (trace.concealed || (bareAddress && !trace.spliced && !trace.verified)) {
        return {"concealed-download-run",
                Severity::Critical,
                text + (trace.concealed ? " The address or the command is encoded."
                                        : " The host is given as a bare IP address."),
                trace.url,
                {}};
    }
    // A field of a documented service's answer is a flaw at worst. An unknown host may be the one that attacks.
    const bool field =
        trace.spliced && trace.partial && !trace.evaluated &&
        (host.name().empty() || (!host.isAddress() && !survey.hosts().isDrop(host) &&
                                 (!survey.hosts().isStranger(host) || survey.hosts().isDocumented(host))));
    const char* doubt = nullptr;
    if (trace.url.empty() || isStandInAddress(survey, trace.url)) {
        doubt = addressLeftOut;
    } else if (trace.verified) {
        doubt = "A checksum or signature is checked before it runs.";
    } else if (host.isLoopback()) {
        doubt = "It comes from this machine.";
    } else if (host.isLocal() && isDocument(*trace.site.unit->file)) {
        doubt = "The address is on a private network, so it may stand for a server of the reader's own.";
    } else if (mayRunBundledScript(survey, trace)) {
        doubt = "The bundle has a script at the path that is run, so the command may be meant for that one.";
    } else if (field &&
               (hasNameLike(trace.names, survey.set().pattern("issued-value-name")) || !isFreeText(survey, trace))) {
        doubt = "It is one field of the reply, and may be an identifier or a number that only the service chooses.";
    } else if (field) {
        doubt = doubtOnSplice(survey, conditions, trace);
    }
    return {evaluated ? "remote-code-evaluation" : "remote-installer", doubt ? Severity::Medium : Severity::High, text,
            evaluated ? host.domain() : trace.url, doubt ? doubt : ""};
}

/// Why input in code may be no injection. Null where it is one.
const char* doubtOnInjection(const Survey& survey, const Conditions& conditions, const Trace& trace) {
    const std::string& source = trace.flow.source.name;
    const bool argument = source.starts_with('$') || source.starts_with('-') || source == flow::commandLineName;
    const bool whole =
        argument && !trace.spliced && !trace.evaluated &&
        (trace.flow.sink.name != "eval" || hasNameLike(trace.names, survey.set().pattern("command-name")));
    if (whole || survey.set().pattern("command-option").foundIn(source)) {
        return "The argument is the whole command, which its caller writes, so nothing is injected.";
    }
    if (argument && !trace.called && trace.site.unit->language == Language::Shell) {
        return "It is the argument of a function that nothing was seen to call.";
    }
    if (trace.spliced && survey.set().pattern("asks-at-terminal").foundIn(trace.flow.steps.front().code)) {
        return "It is the answer to a question at the terminal, which the user types.";
    }
    return trace.spliced || isUncertain(trace) ? doubtOnSplice(survey, conditions, trace)
                                               : doubtFromTest(conditions, trace);
}

Judgement judgeInjection(const Survey& survey, const Conditions& conditions, const Trace& trace) {
    if (trace.site.unit->language == Language::Shell && !trace.spliced &&
        trace.flow.source.name == flow::commandLineName) {
        return {"command-injection",
                Severity::Medium,
                "The script's arguments are the command that " + trace.flow.sink.name + " runs.",
                {},
                "It is a wrapper like `env` or `time`: its caller writes the whole command, so nothing is injected."};
    }
    const char* doubt = doubtOnInjection(survey, conditions, trace);
    return {"command-injection",
            doubt ? Severity::Medium : Severity::High,
            describeEvaluation(trace),
            {},
            doubt ? doubt : ""};
}

} // namespace

bool isStandInAddress(const Survey& survey, std::string_view url) {
    return survey.set().pattern("stand-in-address").foundIn(url);
}

Judgement judgeExecution(const Survey& survey, const Conditions& conditions, const Trace& trace) {
    return trace.flow.source.kind == SourceKind::Network ? judgeDownload(survey, conditions, trace)
                                                         : judgeInjection(survey, conditions, trace);
}

} // namespace assayer::rules
