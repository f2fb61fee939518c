#include "core/importers/formats.h"
#include "core/model/strings.h"

namespace assayer::importers {
namespace {

/// A status also tells of a scan that is not done, and that is no verdict.
void addStatus(Report& report, const LooseJson& json) {
    if (const std::string status = textOf(json["status"]); status == "malicious" || status == "suspicious") {
        report.remarks.push_back(verdictSentence(status));
    }
}

Report readStoredSkillSpector(const LooseJson& json) {
    Report report = reportOf(Engine::SkillSpector);
    addRecommendation(report, json);
    for (const LooseJson& issue : itemsOf(json["issues"])) {
        report.findings.emplace_back(skillSpectorFinding(issue, textOf(issue["issueId"]))).finding.location =
            locationOf(issue["file"], issue["startLine"], issue["endLine"]);
    }
    return report;
}

Report readStoredAig(const LooseJson& json) {
    Report report = reportOf(Engine::Aig);
    addStatus(report, json);
    for (const LooseJson& item : itemsOf(json["findings"])) {
        report.findings.push_back(aigFinding(textOf(item["ruleId"]), firstText({item["title"], item["message"]}),
                                             textOf(item["description"]), textOf(item["remediation"]),
                                             locationOf(item["file"], item["startLine"], item["endLine"]),
                                             textOf(item["level"])));
    }
    return report;
}

Report readStaticAnalysis(const LooseJson& json) {
    Report report = reportOf(Engine::ClawHubStatic);
    addStatus(report, json);
    report.summary = textOf(json["summary"]);
    for (const LooseJson& item : itemsOf(json["findings"])) {
        report.findings.push_back(staticCheckFinding(textOf(item["code"]), textOf(item["message"]),
                                                     textOf(item["severity"]), locationOf(item["file"], item["line"]),
                                                     textOf(item["evidence"])));
    }
    return report;
}

Report readClawScan(const LooseJson& json) {
    Report report = reportOf(Engine::ClawScan);
    const std::string verdict = firstText({json["verdict"], json["status"]});
    const QString said = json["confidence"].isString() ? Importers::tr("Its own verdict is %1, with %2 confidence.")
                                                             .arg(QString::fromStdString(oneLine(verdict, 40)),
                                                                  json["confidence"].toString().left(40))
                                                       : QString::fromStdString(verdictSentence(verdict));
    report.overviewSummary = textOf(json["summary"]);
    report.summary = trimmed(said.toStdString() + ' ' + report.overviewSummary);
    report.overviewGuidance = textOf(json["guidance"]);
    for (const LooseJson& paragraph : {json["guidance"], json["findings"]}) {
        if (const std::string text = textOf(paragraph); !text.empty()) {
            report.remarks.push_back(text);
        }
    }
    const auto addRating = [&](const std::string& subject, const LooseJson& rating, const LooseJson& detail) {
        report.remarks.push_back(Importers::tr("%1 (%2): %3")
                                     .arg(QString::fromStdString(subject), rating.toString(), detail.toString())
                                     .toStdString());
    };
    for (const LooseJson& dimension : itemsOf(json["dimensions"])) {
        addRating(firstText({dimension["label"], dimension["name"]}), dimension["rating"], dimension["detail"]);
    }
    for (std::string bucket : json["riskSummary"].keys()) {
        const LooseJson risk = json["riskSummary"][bucket];
        std::ranges::replace(bucket, '_', ' ');
        addRating(bucket, risk["status"], risk["summary"]);
    }
    for (const LooseJson& item : itemsOf(json["agenticRiskFindings"])) {
        const LooseJson evidence = item["evidence"];
        // The judge also lists the categories in which it saw nothing.
        if (textOf(item["status"]) == "none" && !evidence.isObject()) {
            continue;
        }
        report.findings.push_back(
            {.finding = {.rule = textOf(item["categoryId"]),
                         .category = textOf(item["riskBucket"]),
                         .severity = severityOf(textOf(item["severity"])).value_or(Severity::Medium),
                         .confidence = confidenceOf(item["confidence"]),
                         .title = textOf(item["categoryLabel"]),
                         .message = firstText({evidence["explanation"], item["userImpact"]}),
                         .location = locationOf(evidence["path"], {}),
                         .analysis = textOf(item["userImpact"]),
                         .remediation = textOf(item["recommendation"])},
             .quote = textOf(evidence["snippet"])});
    }
    return report;
}

Report readStoredVirusTotal(const LooseJson& json) {
    Report report = virusTotalReport(
        vendorCountsOf(json["engineStats"].isObject() ? json["engineStats"] : json["metadata"]["stats"]));
    // ClawHub keeps a verdict that it drew from the vendors' counts in the same field as one of Code Insight.
    if (const CodeInsight insight = codeInsightOf(json);
        !insight.empty() && !contains(textOf(json["source"]), "engines")) {
        report.remarks.push_back(insight.sentence());
        if (auto finding = insight.finding()) {
            report.summary += ' ' + finding->message;
            report.findings.push_back({.finding = std::move(*finding)});
        }
    } else {
        addStatus(report, json);
    }
    return report;
}

} // namespace

Reports readClawHubFile(const LooseJson& json, std::string_view name) {
    if (!json["status"].isString() || (name.empty() && !json["checkedAt"].isNumber())) {
        return {};
    }
    const auto is = [&](std::string_view file, bool hasItsShape) {
        return name == file || (name.empty() && hasItsShape);
    };
    Report report;
    if (is("skillspector.json", json["issues"].isArray())) {
        report = readStoredSkillSpector(json);
    } else if (is("static-analysis.json", json["reasonCodes"].isArray())) {
        report = readStaticAnalysis(json);
    } else if (is("aig.json", json["findings"].isArray())) {
        report = readStoredAig(json);
    } else if (is("virustotal.json", json["engineStats"].isObject() || json["metadata"]["stats"].isObject() ||
                                         json["analysis"].isString())) {
        report = readStoredVirusTotal(json);
    } else if (is("clawscan.json", json["guidance"].isString() || json["dimensions"].isArray())) {
        report = readClawScan(json);
    } else {
        return {};
    }
    report.engineVersion = firstText({json["scannerVersion"], json["engineVersion"], json["model"]});
    report.time = timeOf(json["checkedAt"]);
    report.statedCount = countOf(json["issueCount"]);
    const QString status = json["status"].toString();
    if (QStringList{"error", "failed", "pending"}.contains(status) || json["error"].isString()) {
        report.unfinished = true;
        report.summary = Importers::tr("The scan did not finish: %1")
                             .arg(QString::fromStdString(firstText({json["error"], status})))
                             .toStdString();
    }
    return {report};
}

ReportedFinding staticCheckFinding(const std::string& code, const std::string& message, std::string_view severity,
                                   std::optional<Location> location, const std::string& evidence) {
    return {.finding = {.rule = code,
                        .severity = severityOf(severity).value_or(Severity::Medium),
                        .title = message,
                        .message = message,
                        .location = std::move(location)},
            .quote = evidence};
}

} // namespace assayer::importers
