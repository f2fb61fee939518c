#include "core/importers/formats.h"

#include "core/bundle/bundle.h"
#include "core/bundle/encoding.h"
#include "core/model/error.h"
#include "core/model/strings.h"

#include <QDateTime>

namespace assayer::importers {
namespace {

[[noreturn]] void refuse(const QString& reason) {
    throw Error(reason.toStdString());
}

QString decoded(std::string_view bytes) {
    return QString::fromStdString(bundle::decodeText(bytes).text);
}

Reports readDocument(const LooseJson& json) {
    for (const auto reader : {readSarif, readSkillSpector, readCisco, readSnyk, readAig}) {
        if (Reports reports = reader(json); !reports.empty()) {
            return reports;
        }
    }
    return readClawHubFile(json);
}

Reports readAuditZip(std::string_view bytes) {
    const auto zip = bundle::Bundle::fromEntries({{.path = "report.zip", .content = std::string(bytes)}});
    Reports reports;
    LooseJson manifest;
    std::vector<std::string> broken;
    for (const bundle::File& file : zip.files()) {
        const std::string name = lowerCase(split(file.path(), '/').back());
        if (name == "skill.md") {
            refuse(Importers::tr("It is a skill's bundle, not a report."));
        }
        if (!name.ends_with(".json") || trimmed(file.bytes) == "null") {
            continue;
        }
        bool read = false;
        findJson(asStrictJson(decoded(file.bytes).toStdString()), [&](const LooseJson& json) {
            manifest = name == "manifest.json" ? json : manifest;
            const Reports found = name == "manifest.json" ? Reports() : readClawHubFile(json, name);
            reports.insert(reports.end(), found.begin(), found.end());
            return read = !found.empty() || name == "manifest.json";
        });
        if (!read) {
            broken.push_back(name);
        }
    }
    if (reports.empty()) {
        refuse(Importers::tr("It is a zip that is damaged, or that holds none of the results of a ClawHub audit."));
    }
    for (Report& report : reports) {
        const LooseJson artifact = manifest["artifact"];
        report.skillName = firstText({artifact["name"], artifact["slug"]});
        report.skillTitle = textOf(artifact["title"]);
        report.skillVersion = textOf(artifact["version"]);
        report.archiveSha256 = lowerCase(textOf(artifact["sha256hash"]));
    }
    for (const std::string& name : broken) {
        reports.front().remarks.push_back(
            Importers::tr("The zip's file %1 could not be read.").arg(QString::fromStdString(name)).toStdString());
    }
    return reports;
}

} // namespace

std::vector<Report> readReports(std::string_view bytes) {
    if (bytes.starts_with("PK\x03\x04")) {
        return readAuditZip(bytes);
    }
    const QString text = decoded(bytes);
    if (text.trimmed().isEmpty()) {
        refuse(Importers::tr("It is empty. Have the scanner write it again."));
    }
    if (text.left(2).contains(QChar::Null)) {
        refuse(Importers::tr("It is not UTF-8 text and has no byte order mark. Save it as UTF-8."));
    }
    // A page comes first: its excerpts are a bundle's text, which can hold JSON that poses as a report.
    Reports reports = readClawHubPage(text);
    if (!reports.empty()) {
        return reports;
    }
    bool anyJson = false;
    const auto fault = findJson(asStrictJson(text.toStdString()), [&](const LooseJson& json) {
        anyJson = true;
        reports = readDocument(json);
        return !reports.empty();
    });
    if (!reports.empty()) {
        return reports;
    }
    if (fault && (text.trimmed().startsWith('{') || text.contains(QLatin1String("\n{")))) {
        const QString problem =
            Importers::tr("%1, at line %2").arg(QString::fromStdString(fault->reason), QString::number(fault->line));
        refuse(Importers::tr("Its JSON is damaged or cut off (%1). Have the scanner write it again.").arg(problem));
    }
    refuse(anyJson ? Importers::tr("Its JSON is not SARIF, nor a report of SkillSpector, Cisco's skill-scanner, Snyk "
                                   "Agent Scan, A.I.G or ClawHub.")
                   : Importers::tr("It is not JSON, SARIF, ClawHub's audit zip or the text of a ClawHub audit page."));
}

std::string verdictSentence(const std::string& verdict) {
    return Importers::tr("Its own verdict is %1.").arg(QString::fromStdString(oneLine(verdict, 40))).toStdString();
}

Report reportOf(Engine engine) {
    switch (engine) {
    case Engine::SkillSpector: return {.engine = "skillspector", .title = "SkillSpector"};
    case Engine::Cisco: return {.engine = "cisco", .title = "Cisco skill-scanner"};
    case Engine::Snyk: return {.engine = "snyk", .title = "Snyk Agent Scan"};
    case Engine::Aig: return {.engine = "aig", .title = "A.I.G"};
    case Engine::ClawHubStatic: return {.engine = "clawhub-static", .title = "ClawHub static analysis"};
    case Engine::ClawScan: return {.engine = "clawscan", .title = "ClawScan"};
    case Engine::VirusTotal: return {.engine = "virustotal", .title = "VirusTotal"};
    }
    return {};
}

std::optional<Severity> severityOf(std::string_view word) {
    static const std::map<std::string, Severity> synonyms{
        {"严重", Severity::Critical},  {"error", Severity::High},  {"高危", Severity::High},
        {"warning", Severity::Medium}, {"warn", Severity::Medium}, {"moderate", Severity::Medium},
        {"中危", Severity::Medium},    {"note", Severity::Low},    {"低危", Severity::Low},
        {"none", Severity::Info},      {"safe", Severity::Info},   {"informational", Severity::Info}};
    const std::string name = lowerCase(trimmed(word));
    const auto synonym = synonyms.find(name);
    return synonym == synonyms.end() ? fromName<Severity>(name) : synonym->second;
}

std::optional<double> confidenceOf(const LooseJson& value) {
    if (const auto number = numberOf(value)) {
        const bool percentage = *number > 1 || value.toString().contains('%');
        return std::clamp(std::round(*number * (percentage ? 1 : 100)) / 100, 0.0, 1.0);
    }
    static const std::map<std::string, double> words{{"low", 0.3}, {"medium", 0.6}, {"high", 0.9}};
    const auto word = words.find(lowerCase(textOf(value)));
    return word == words.end() ? std::nullopt : std::optional(word->second);
}

std::optional<audit::Time> timeOf(const LooseJson& value) {
    constexpr double firstInMilliseconds = 1e11;
    constexpr double tooLate = 1e14;
    double milliseconds = value.toDouble() * (value.toDouble() < firstInMilliseconds ? 1000 : 1);
    if (const QDateTime time = QDateTime::fromString(value.toString(), Qt::ISODateWithMs); time.isValid()) {
        milliseconds = static_cast<double>(time.toMSecsSinceEpoch());
    }
    if (milliseconds <= 0 || milliseconds >= tooLate) {
        return std::nullopt;
    }
    return audit::Time(std::chrono::milliseconds(static_cast<std::int64_t>(milliseconds)));
}

std::optional<Location> locationOf(const LooseJson& file, const LooseJson& line, const LooseJson& endLine) {
    const std::string path = textOf(file);
    if (path.empty() || path == ".") {
        return std::nullopt;
    }
    const int first = countOf(line);
    return Location{.file = path, .line = first, .endLine = first > 0 ? std::max(first, countOf(endLine)) : 0};
}

} // namespace assayer::importers
