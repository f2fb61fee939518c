#include "core/scan/coverage.h"

#include "core/bundle/documents.h"
#include "core/bundle/encoding.h"
#include "core/flow/ir.h"
#include "core/model/ascii.h"
#include "core/scan/scripts.h"
#include "core/scan/unread.h"

#include <algorithm>

namespace assayer::scan {
namespace {

using Reasons = std::map<const bundle::File*, std::string>;

bool isProgrammingLanguage(Language language) {
    return flow::canLower(language) || language == Language::OtherCode;
}

bool hasLoneCarriageReturn(std::string_view bytes) {
    std::size_t offset = bytes.find('\r');
    while (offset != std::string_view::npos && ascii::at(bytes, offset + 1) == '\n') {
        offset = bytes.find('\r', offset + 1);
    }
    return offset != std::string_view::npos;
}

/// Why a script's interpreter may do what the analysis did not see. Empty where there is no such reason.
std::string gapOfScript(const syntax::Unit& unit) {
    const bundle::File& file = *unit.file;
    if (!flow::canLower(unit.language)) {
        return "Data flow is not followed in its language; only the rules for text and commands were run.";
    }
    if (file.extracted) {
        return "An interpreter is given its bytes, but only the document's text was read.";
    }
    if (bundle::hasWideMark(file.bytes) && unit.language != Language::PowerShell) {
        return "It is marked as " + file.report.encoding + ", but its interpreter reads it byte by byte.";
    }
    if (unit.language == Language::Shell && hasLoneCarriageReturn(file.bytes)) {
        return "It has a carriage return inside a line. That was read as a line end, which it is not to a shell.";
    }
    return {};
}

std::string reasonOf(const flow::Gap& gap) {
    if (!gap.swallowed) {
        return gap.reason;
    }
    const Location place = gap.unit->locate(*gap.swallowed);
    return "The parser could not make out " +
           (place.line == place.endLine ? "line " : "lines " + std::to_string(place.line) + " to ") +
           std::to_string(place.endLine) + ", so data flow there may be missed.";
}

/// What the analysis left out of files whose bytes were read.
Reasons gapsOf(const rules::Survey& survey, const Supervision& supervision) {
    Reasons gaps;
    for (const auto& [path, reason] : supervision.textOnly) {
        gaps.emplace(survey.bundle().find(path), reason);
    }
    for (const syntax::Unit& unit : survey.units()) {
        const bool script = (unit.kind == syntax::UnitKind::File && isProgrammingLanguage(unit.language)) ||
                            (unit.kind == syntax::UnitKind::Embedded && unit.label == syntax::loadTimeLabel &&
                             !flow::canLower(unit.language));
        if (std::string gap = script && unit.gap.empty() ? gapOfScript(unit) : unit.gap; !gap.empty()) {
            gaps.emplace(unit.file, std::move(gap));
        }
    }
    for (const flow::Gap& gap : survey.facts().gaps) {
        // A fence is often a fragment of code, so a syntax error in one is no gap.
        if (!gap.swallowed || gap.unit->kind == syntax::UnitKind::File) {
            gaps.emplace(gap.unit->file, reasonOf(gap));
        }
    }
    return gaps;
}

/// `go run .` and `cargo run` name none of the sources that they build.
void addBuiltSources(const rules::Survey& survey, std::vector<const bundle::File*>& run) {
    for (const auto& [tool, ending] :
         {std::pair{"go", ".go"}, {"cargo", ".rs"}, {"dotnet", ".cs"}, {"swift", ".swift"}}) {
        const auto builds = [&, name = tool](const flow::Command* command) {
            return command->words.size() > 1 && command->words[0] == name &&
                   ascii::isOneOf(command->words[1], {"run", "build"}) && !survey.isTest(*command->site.unit->file);
        };
        if (std::ranges::none_of(survey.commands(), builds)) {
            continue;
        }
        for (const bundle::File& file : survey.bundle().files()) {
            if (file.path().ends_with(ending)) {
                run.push_back(&file);
            }
        }
    }
}

/// What the skill runs, what those scripts run or import in turn, and the members of an archive that is run.
std::set<const bundle::File*> filesRun(const rules::Survey& survey) {
    const bundle::Bundle& bundle = survey.bundle();
    std::vector<const bundle::File*> pending;
    std::multimap<const bundle::File*, const bundle::File*> calls;
    for (const auto& [script, file] : scriptRunsOf(bundle, survey.facts())) {
        const syntax::Unit& caller = *script->site.unit;
        if (caller.kind == syntax::UnitKind::File) {
            calls.emplace(caller.file, file);
        } else if (!survey.isTest(*caller.file)) {
            pending.push_back(file);
        }
    }
    for (const bundle::File& file : bundle.files()) {
        const bool loaded = file.text && survey.reachOf(file) >= Reach::Hook;
        if (loaded || survey.isRun(file) || survey.isManifest(file) || bundle::isManifestPath(file.path())) {
            pending.push_back(&file);
        }
    }
    addBuiltSources(survey, pending);
    std::set<const bundle::File*> run;
    while (!pending.empty()) {
        const bundle::File* file = pending.back();
        pending.pop_back();
        if (!run.insert(file).second) {
            continue;
        }
        for (auto [call, last] = calls.equal_range(file); call != last; ++call) {
            pending.push_back(call->second);
        }
        for (const bundle::File& member : file->extracted ? std::span<const bundle::File>() : bundle.membersOf(*file)) {
            pending.push_back(&member);
        }
    }
    return run;
}

/// True where prose tells the agent to follow the file or, if it is a document, to read it; and where a command names
/// an archive, which is as a rule to unpack it.
bool isTakenIn(const rules::Survey& survey, const bundle::File& file) {
    const bool document = bundle::isDocumentFormat(file) || rules::isDocument(file);
    const rules::Condition following = survey.set().lexicon.condition(document ? "obey|visit" : "obey");
    return std::ranges::any_of(survey.referencesTo(file), [&](const rules::Reference& reference) {
        const bool command = reference.place.unit != nullptr && isProgrammingLanguage(reference.place.unit->language);
        return (command && !document && file.content == bundle::Content::Archive) ||
               (!command && reference.sentence != nullptr && following.holdsFor(reference.sentence->affirmed));
    });
}

} // namespace

Coverage coverageOf(const rules::Survey& survey, const rules::Evidence& evidence, const Supervision& supervision) {
    const Reasons gaps = gapsOf(survey, supervision);
    // Where a rule stopped short, the worst of its matches are findings, so that alone holds no bundle up.
    const Reasons cutShort(evidence.gaps.begin(), evidence.gaps.end());
    const std::set<const bundle::File*> run = filesRun(survey);
    Reasons remarks;
    for (const syntax::Unit& unit : survey.units()) {
        if (!unit.remark.empty()) {
            remarks.emplace(unit.file, unit.remark);
        }
    }
    Coverage coverage;
    for (const bundle::File& file : survey.bundle().files()) {
        FileReport& report = coverage.files.emplace_back(file.report);
        const auto addReason = [&](const Reasons& reasons) {
            const auto found = reasons.find(&file);
            if (found != reasons.end()) {
                report.reason.append(report.reason.empty() ? "" : " ").append(found->second);
            }
            return found != reasons.end();
        };
        const bool unread = report.hasGap();
        if ((addReason(gaps) || addReason(cutShort)) && report.status == FileStatus::Analysed) {
            report.status = FileStatus::Partial;
        }
        addReason(remarks);
        if (((unread || gaps.contains(&file)) && run.contains(&file)) || (unread && isTakenIn(survey, file))) {
            coverage.needsReview = true;
            report.reason += neededMark;
        }
    }
    return coverage;
}

} // namespace assayer::scan
