#include "core/importers/formats.h"
#include "core/model/strings.h"

#include <QRegularExpression>

namespace assayer::importers {
namespace {

enum class Part { Details, Code, Analysis, AttackPath, Impact, Remediation };

constexpr auto categories = std::to_array<std::string_view>(
    {"Skill Instruction Hijacking", "Agent Memory Poisoning", "Remote Payload Retrieval and Execution",
     "Embedded Malicious Code", "Unauthorized Access and Privilege Escalation", "System Persistence",
     "Tool Hijacking and Spoofing", "Insecure Dependencies", "Insecure Skill Coding Practices"});

std::optional<Part> partHeadedBy(const QString& line) {
    static const std::map<QString, Part> headings{{"vulnerability details", Part::Details},
                                                  {"漏洞详情", Part::Details},
                                                  {"vulnerable code", Part::Code},
                                                  {"漏洞代码", Part::Code},
                                                  {"technical analysis", Part::Analysis},
                                                  {"技术分析", Part::Analysis},
                                                  {"attack path", Part::AttackPath},
                                                  {"攻击路径", Part::AttackPath},
                                                  {"impact assessment", Part::Impact},
                                                  {"影响评估", Part::Impact},
                                                  {"remediation suggestions", Part::Remediation},
                                                  {"修复建议", Part::Remediation}};
    static const QRegularExpression markup("[#*:：]");
    const auto heading = headings.find(QString(line).remove(markup).trimmed().toLower());
    return heading == headings.end() ? std::nullopt : std::optional(heading->second);
}

/// Text before any heading, or without one, is the analysis.
std::map<Part, QString> partsOf(std::string_view markdown, Part part) {
    // A copied page shows a fence as its language's name on a line of its own.
    static const QRegularExpression fence(R"(^\s*(```|~~~|(bash|sh|python|javascript|typescript|json|yaml|text|md)$))");
    std::map<Part, QString> parts;
    for (const QString& line : QString::fromUtf8(QByteArrayView(markdown)).split('\n')) {
        if (const auto next = partHeadedBy(line)) {
            part = *next;
        } else if (part != Part::Code || !line.contains(fence)) {
            parts[part] += line + '\n';
        }
    }
    return parts;
}

/// Removes the line "**Label**: value" from the text, and returns the value.
QString takeDetail(QString& text, const QString& labels) {
    const QRegularExpression line("^[-* ]*(?:" + labels + ")[*:： ]+(.*)\n", QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = line.match(text);
    text.remove(match.capturedStart(), match.capturedLength());
    return match.captured(1).remove('`').remove('*').trimmed();
}

std::optional<Location> locationIn(const QString& text) {
    static const QRegularExpression form(R"(^([^\s,:，(]+)\D*(\d+)?(?:\s*[-–]\s*(\d+))?)");
    const QRegularExpressionMatch match = form.match(text);
    return locationOf(match.captured(1), match.captured(2), match.captured(3));
}

std::string tidy(const QString& text) {
    static const QRegularExpression listIndent(R"(^ +(?=\d+\. ))", QRegularExpression::MultilineOption);
    return QString(text).remove(listIndent).trimmed().toStdString();
}

} // namespace

ReportedFinding aigFinding(std::string_view riskType, const std::string& title, std::string_view markdown,
                           std::string_view remediation, std::optional<Location> location, std::string_view level) {
    static const QRegularExpression typeForm(R"(^\s*(T0\d|T10|other)\b[\s:：·-]*(.*))");
    const QRegularExpressionMatch type = typeForm.match(QString::fromUtf8(QByteArrayView(riskType)));
    Finding finding{.rule = type.hasMatch() ? type.captured(1).toStdString() : "other",
                    .category = type.hasMatch() ? type.captured(2).toStdString() : std::string(riskType),
                    .title = title};
    // The name is kept where there is one, since one of A.I.G's modes numbers the categories differently.
    if (finding.category.empty()) {
        const int number = type.captured(1).mid(1).toInt();
        finding.category = number >= 1 && number <= std::ssize(categories) ? categories.at(number - 1) : "Other Risk";
    }

    std::map<Part, QString> parts = partsOf(markdown, Part::Analysis);
    QString& details = parts[Part::Details];
    const std::optional<Location> described = locationIn(takeDetail(details, "File Location|文件位置"));
    finding.location = std::move(location);
    if (!finding.location || (finding.location->line == 0 && described && described->file == finding.location->file)) {
        finding.location = described;
    }
    // SARIF's levels are coarser than the model's own word.
    const auto stated = severityOf(takeDetail(details, "Risk Level|风险等级").toStdString());
    const bool coarse = !fromName<Severity>(lowerCase(level));
    finding.severity = coarse && stated ? *stated : severityOf(level).value_or(Severity::Low);
    finding.message = takeDetail(details, "Vulnerability Type|漏洞类型").toStdString();
    if (finding.message.empty()) {
        finding.message = title;
    }
    finding.excerpt = parts[Part::Code].trimmed().toStdString();
    QString analysis = details.trimmed() + "\n\n" + parts[Part::Analysis].trimmed();
    if (const QString impact = parts[Part::Impact].trimmed(); !impact.isEmpty()) {
        analysis += "\n\n" + Importers::tr("Impact: %1").arg(impact);
    }
    finding.analysis = tidy(analysis);
    finding.attackPath = tidy(parts[Part::AttackPath]);
    finding.remediation = tidy(parts[Part::Remediation] + partsOf(remediation, Part::Remediation)[Part::Remediation]);
    return {.finding = std::move(finding)};
}

Reports readAig(const LooseJson& json) {
    const std::vector<LooseJson> results = itemsOf(json["results"]);
    const bool marked = json["score"].isNumber() && (json["readme"].isString() || json["llm"].isString());
    if (!json["results"].isArray() || !(marked || (!results.empty() && results.front()["risk_type"].isString()))) {
        return {};
    }
    Report report = reportOf(Engine::Aig);
    report.time = timeOf(json["end_time"]);
    for (const LooseJson& result : results) {
        report.findings.push_back(aigFinding(textOf(result["risk_type"]), textOf(result["title"]),
                                             textOf(result["description"]), textOf(result["suggestion"]),
                                             locationOf(result["file"], result["line_start"], result["line_end"]),
                                             textOf(result["level"])));
    }
    return {report};
}

} // namespace assayer::importers
