#include "core/scan/findings.h"

#include "core/model/strings.h"
#include "core/model/version.h"
#include "core/rules/context.h"
#include "core/scan/behaviour.h"
#include "core/scan/ranking.h"

#include <algorithm>

namespace assayer::scan {
namespace {

constexpr std::size_t idLength = 12;
constexpr std::size_t fingerprintLength = 32;

/// What a finding is about, free of its place and of the layout of its text.
std::string evidenceOf(const rules::Match& match) {
    const bundle::File& file = *match.place.file;
    if (!match.place.unit) {
        return sha256(file.text ? file.text->view() : file.bytes);
    }
    std::string evidence = oneLine(match.place.text(), match.place.text().size() + 1);
    if (match.trace) {
        const Flow& flow = match.trace->flow;
        evidence.append("\n").append(nameOf(flow.source.kind)).append(" ").append(flow.source.name);
        evidence.append("\n").append(nameOf(flow.sink.kind)).append(" ").append(flow.sink.host.value_or(""));
        evidence.append("\n").append(flow.sink.position ? nameOf(*flow.sink.position) : "");
    }
    return evidence;
}

/// A manifest is the same file however its name is cased.
std::string pathOf(const bundle::File& file) {
    return bundle::isManifestPath(file.path()) ? lowerCase(file.path()) : file.path();
}

/// A package that was copied into the bundle is judged as a whole. What is critical in it still stands on its own.
void foldIfVendored(const rules::RuleSet& set, Finding& finding, const SecretMask& mask) {
    const auto package = set.pattern("vendored-package").find(finding.location->file);
    if (package && finding.severity < Severity::Critical) {
        finding.group = groupOf("vendored", package->groups[1]);
        finding.subject = "the vendored package " + mask(std::string(package->groups[1]));
    }
}

Flow maskedFlow(Flow flow, std::string id, const SecretMask& mask) {
    flow.id = std::move(id);
    flow.source.name = mask(flow.source.name);
    flow.sink.name = mask(flow.sink.name);
    for (FlowStep& step : flow.steps) {
        step.label = mask(step.label);
        step.code = mask(step.code);
    }
    return flow;
}

} // namespace

void addFindings(std::vector<rules::Match> matches, const rules::Survey& survey, const SecretMask& mask,
                 ScanResult& result) {
    std::ranges::stable_sort(matches, {},
                             [](const rules::Match& m) { return std::pair(m.place.file, m.place.original()); });
    std::map<std::string, int> ordinals;
    std::map<std::string, const flow::Trace*> traces;
    const Behaviours behaviours(survey);
    std::vector<Finding> findings;
    for (const rules::Match& match : matches) {
        const rules::Rule& rule = *survey.set().rule(match.rule);
        const std::string evidence = evidenceOf(match);
        const std::string identity = sha256(rule.id + "\n" + pathOf(*match.place.file) + "\n" + evidence);
        // A finding that its context explains gets another group than the real ones, so each is decided on its own.
        const bool explained = !rules::counts(match.context) && !match.contextReason.empty();
        const std::string subject = mask(match.subject);
        findings.push_back({
            .id = sha256(identity + std::to_string(ordinals[identity]++)).substr(0, idLength),
            .group = groupOf(rule.id, explained ? "\nexplained" : match.subject),
            .fingerprint =
                sha256(rule.id + "\n" + evidence + "\n" + match.subject + "\n" + std::string(nameOf(match.severity)))
                    .substr(0, fingerprintLength),
            .engine = std::string(ownEngine),
            .rule = rule.id,
            .category = rule.category,
            .severity = match.severity,
            .confidence = rule.confidence,
            .title = rule.title,
            .message = mask(match.message),
            .subject = explained ? "" : subject,
            .context = mask(match.contextReason),
            .location = match.place.location(),
            .related = match.related,
            .behaviour = behaviours.at(match.place, mask),
        });
        foldIfVendored(survey.set(), findings.back(), mask);
        if (match.trace) {
            traces[findings.back().id] = match.trace;
        }
    }
    result.findings = ranked(std::move(findings));
    for (Finding& finding : result.findings) {
        if (const auto trace = traces.find(finding.id); trace != traces.end()) {
            finding.flow = "f" + std::to_string(result.flows.size() + 1);
            result.flows.push_back(maskedFlow(trace->second->flow, *finding.flow, mask));
        }
    }
}

} // namespace assayer::scan
