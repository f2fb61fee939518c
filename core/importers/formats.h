#pragma once

#include "core/importers/loose_json.h"
#include "core/importers/report.h"

#include <QCoreApplication>

/// The readers of the formats. Each returns nothing for a document of another format.
namespace assayer::importers {

struct Importers {
    Q_DECLARE_TR_FUNCTIONS(Importers)
};

using Reports = std::vector<Report>;

Reports readSarif(const LooseJson& json);
Reports readSkillSpector(const LooseJson& json);
Reports readCisco(const LooseJson& json);
Reports readSnyk(const LooseJson& json);
Reports readAig(const LooseJson& json);
/// One file of ClawHub's audit zip.
Reports readClawHubFile(const LooseJson& json, std::string_view name = {});
Reports readClawHubPage(const QString& text);

// What they share.

enum class Engine { SkillSpector, Cisco, Snyk, Aig, ClawHubStatic, ClawScan, VirusTotal };
Report reportOf(Engine engine);

/// Knows the words of every engine here, SARIF's levels and A.I.G's Chinese.
std::optional<Severity> severityOf(std::string_view word);
/// From a score between 0 and 10, as in CVSS.
Severity severityOfScore(double score);
/// From a fraction, a percentage, or "low", "medium" or "high".
std::optional<double> confidenceOf(const LooseJson& value);
/// From ISO 8601, or from seconds or milliseconds since 1970.
std::optional<audit::Time> timeOf(const LooseJson& value);
std::optional<Location> locationOf(const LooseJson& file, const LooseJson& line, const LooseJson& endLine = {});

/// "Its own verdict is malicious."
std::string verdictSentence(const std::string& verdict);
/// Adds what a scanner says of its own run, once. `path` is the file that it is about, if any.
void addNotice(Report& report, const std::string& text, const std::string& path = {});
/// Some scanners list a failure of their own among the findings. This makes each a remark on an unfinished report.
void separateNotices(Report& report);
/// Whether Cisco's rule compares skills with each other.
bool comparesSkills(std::string_view ciscoRule);

/// Reads the fields that SkillSpector's JSON, its SARIF's properties and ClawHub's copy of it have in common.
ReportedFinding skillSpectorFinding(const LooseJson& fields, const std::string& rule);
/// Remarks on SkillSpector's `recommendation` and `score`, where the object has them.
void addRecommendation(Report& report, const LooseJson& risk);
/// The rule that a page's card stands for, where its title tells.
std::string skillSpectorRuleOf(std::string_view title);

/// Fills in the parts of A.I.G's Markdown, with or without its markup. `riskType` is "T04" or "T04: a name".
ReportedFinding aigFinding(std::string_view riskType, const std::string& title, std::string_view markdown,
                           std::string_view remediation, std::optional<Location> location, std::string_view level);

ReportedFinding staticCheckFinding(const std::string& code, const std::string& message, std::string_view severity,
                                   std::optional<Location> location, const std::string& evidence);
Report virusTotalReport(const VendorCounts& counts);

} // namespace assayer::importers
