// Snyk Agent Scan's `--json`: scored risks from release 0.6, and coded issues before it.

#include "core/importers/formats.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"

namespace assayer::importers {
namespace {

/// A kind of risk, with its name from 0.6 on and its code before.
struct SnykRisk {
    std::string_view name;
    std::string_view code;
    std::string_view title;
    std::vector<rules::Cause> causes;
};

ReportedFinding snykFinding(const std::string& rule) {
    using enum rules::Cause;
    static const std::vector<SnykRisk> risks{
        {"prompt_injection_skill_instructions", "E004", "Prompt injection", {Instruction}},
        {"prompt_injection_tool_desc", "E001", "Prompt injection in a tool's description", {Instruction}},
        {"suspicious_download_url", "E005", "Suspicious download URL", {RemoteCode}},
        {"malicious_code", "E006", "Malicious code", {Transmission, Execution, RemoteCode, Concealment}},
        {"insecure_credential_handling", "W007", "Insecure credential handling", {Credential}},
        {"secret_detection", "W008", "Hardcoded secret", {Credential}},
        {"direct_money_access", "W009", "Direct money access", {}},
        {"third_party_content_exposure", "W011", "Exposure to third-party content", {}},
        {"unverifiable_dependencies", "W012", "Unverifiable dependency", {RemoteCode, Dependency}},
        {"modifying_system_services", "W013", "System services are modified", {Persistence, Privilege}},
        {"missing_skill_md", "W014", "Missing SKILL.md", {}}};
    const auto risk =
        std::ranges::find_if(risks, [&](const SnykRisk& known) { return known.name == rule || known.code == rule; });
    if (risk == risks.end()) {
        return {.finding = {.rule = rule}};
    }
    return {.finding = {.rule = rule, .title = std::string(risk->title)}, .causes = risk->causes};
}

void addSnykError(Report& report, const LooseJson& error) {
    if (error.isObject() && error["is_failure"].toBool(true)) {
        report.unfinished = true;
        report.summary = Importers::tr("The scan did not finish: %1")
                             .arg(QString::fromStdString(
                                 oneLine(firstText({error["message"], error["exception"], error["category"]}), 400)))
                             .toStdString();
    }
}

Report snykReport(const LooseJson& path, const LooseJson& component = {}) {
    Report report = reportOf(Engine::Snyk);
    report.skillName = textOf(component["name"]);
    addSnykError(report, path["error"]);
    addSnykError(report, component["error"]);
    return report;
}

/// The bands in which the scanner colours a score from 0 to 1000.
Severity severityOfRisk(int score) {
    return score >= 1000  ? Severity::Critical
           : score >= 600 ? Severity::High
           : score >= 300 ? Severity::Medium
                          : Severity::Low;
}

Report readRisks(const LooseJson& path, const LooseJson& component) {
    Report report = snykReport(path, component);
    for (const std::string& name : component["risk_indexes"].keys()) {
        const LooseJson risk = component["risk_indexes"][name];
        if (!risk.isObject()) {
            continue;
        }
        ReportedFinding& reported = report.findings.emplace_back(snykFinding(name));
        Finding& finding = reported.finding;
        finding.severity = severityOfRisk(countOf(risk["score"]));
        finding.message = textOf(risk["evidence"]);
        finding.context = Importers::tr("Its score is %1 of 1000.").arg(countOf(risk["score"])).toStdString();
        std::vector<std::string> subjects;
        for (const char* key : {"malicious_urls", "unverifiable_urls"}) {
            std::ranges::transform(itemsOf(risk[key]), std::back_inserter(subjects), textOf);
        }
        for (const LooseJson& tool : itemsOf(risk["affected_tools"])) {
            subjects.push_back(textOf(component["entities"][countOf(tool)]["name"]));
        }
        finding.analysis = join(subjects, "\n");
        for (const LooseJson& region : itemsOf(risk["locations"])) {
            const auto place = locationOf(region["start"]["path"], region["start"]["line"], region["end"]["line"]);
            if (place && finding.location) {
                reported.related.push_back({*place});
            } else if (place) {
                finding.location = place;
            }
        }
    }
    return report;
}

Reports readScoredPath(const LooseJson& path) {
    Reports reports;
    for (const LooseJson& skill : itemsOf(path["skill_risks"])) {
        reports.push_back(readRisks(path, skill));
    }
    for (const LooseJson& server : itemsOf(path["server_risks"])) {
        reports.emplace_back(readRisks(path, server)).aboutServer = true;
    }
    return reports;
}

/// An issue refers to a skill's file by its place among the prompts, resources and tools that stand for the files.
std::optional<Location> fileOfEntity(const LooseJson& signature, const LooseJson& index) {
    std::vector<LooseJson> entities;
    for (const char* key : {"prompts", "resources", "resource_templates", "tools"}) {
        std::ranges::copy(itemsOf(signature[key]), std::back_inserter(entities));
    }
    if (!index.isNumber() || countOf(index) >= std::ssize(entities)) {
        return std::nullopt;
    }
    return locationOf(entities[countOf(index)]["name"], {});
}

void addCodedIssue(Report& report, const LooseJson& issue, const LooseJson& server) {
    const std::string code = textOf(issue["code"]);
    // Codes that start with X are failures. The scanner keeps the other four out of its own printed report.
    if (code.starts_with('X') || ascii::isOneOf(code, {"W003", "W004", "W005", "W006"})) {
        report.unfinished = report.unfinished || code.starts_with('X');
        addNotice(report, code + ": " + textOf(issue["message"]));
        return;
    }
    Finding& finding = report.findings.emplace_back(snykFinding(code)).finding;
    finding.severity = severityOf(textOf(issue["extra_data"]["severity"]))
                           .value_or(code.starts_with('E') ? Severity::High : Severity::Medium);
    finding.message = textOf(issue["message"]);
    finding.analysis = textOf(issue["extra_data"]["reason"]);
    if (!report.aboutServer) {
        finding.location = fileOfEntity(server["signature"], issue["reference"][1]);
    }
}

Reports readCodedPath(const LooseJson& path) {
    Reports reports;
    const std::vector<LooseJson> servers = itemsOf(path["servers"]);
    for (const LooseJson& server : servers) {
        Report& report = reports.emplace_back(snykReport(path, server));
        report.aboutServer = firstText({server["server"]["type"], server["type"]}) != "skill";
        report.root = textOf(server["server"]["path"]);
        if (const std::string own = textOf(server["signature"]["metadata"]["serverInfo"]["name"]);
            !report.aboutServer && !own.empty()) {
            report.skillName = own;
        }
    }
    for (const LooseJson& issue : itemsOf(path["issues"])) {
        const LooseJson server = issue["reference"][0];
        const bool ofOne = server.isNumber() && countOf(server) < std::ssize(servers);
        if (reports.empty()) {
            reports.push_back(snykReport(path));
        }
        for (std::size_t index = 0; index < reports.size(); ++index) {
            if (!ofOne || index == static_cast<std::size_t>(countOf(server))) {
                addCodedIssue(reports[index], issue, ofOne ? servers[index] : LooseJson());
            }
        }
    }
    return reports;
}

} // namespace

Reports readSnyk(const LooseJson& json) {
    const bool scored = json["scan_path_responses"].isArray();
    std::vector<LooseJson> paths = itemsOf(json["scan_path_responses"]);
    for (const std::string& key : scored ? std::vector<std::string>() : json.keys()) {
        if (!json[key]["path"].isString() || !json[key]["issues"].isArray()) {
            return {};
        }
        paths.push_back(json[key]);
    }
    Reports reports;
    for (const LooseJson& path : paths) {
        Reports found = scored ? readScoredPath(path) : readCodedPath(path);
        if (Report failed = snykReport(path); found.empty() && failed.unfinished) {
            found.push_back(std::move(failed));
        }
        std::ranges::move(found, std::back_inserter(reports));
    }
    if (reports.empty() && (scored || !paths.empty())) {
        Report& report = reports.emplace_back(reportOf(Engine::Snyk));
        report.summary = Importers::tr("The scanner found no skill to scan.").toStdString();
        report.unfinished = true;
    }
    return reports;
}

} // namespace assayer::importers
