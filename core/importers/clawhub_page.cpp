#include "core/importers/formats.h"

#include <QDateTime>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <span>

namespace assayer::importers {
namespace {

using Lines = std::span<const QString>;

/// A browser puts bullets and blanks before the items of a list.
QString bare(const QString& line) {
    const QString text = line.trimmed();
    return text.startsWith(u'•') ? text.mid(1).trimmed() : text;
}

/// The next lines that hold anything, with their positions.
std::vector<std::pair<std::size_t, QString>> filledFrom(Lines lines, std::size_t from, std::size_t count) {
    constexpr std::size_t furthest = 12;
    std::vector<std::pair<std::size_t, QString>> filled;
    for (std::size_t index = from; index < std::min(lines.size(), from + furthest) && filled.size() < count; ++index) {
        if (QString text = bare(lines[index]); !text.isEmpty()) {
            filled.emplace_back(index, std::move(text));
        }
    }
    filled.resize(count, {lines.size(), {}});
    return filled;
}

/// A label stands on a line of its own or, in the older layout, before its value.
QRegularExpressionMatch labelIn(const QString& line) {
    static const QRegularExpression label(
        "^(Category|Confidence|Finding|Content|Location|Code|Evidence|Remediation)(?::\\s*(.*))?$");
    return label.match(bare(line));
}

struct Card {
    std::string title;
    std::string severity;
    std::map<QString, QStringList> fields;

    QString text(const QString& label) const {
        const auto field = fields.find(label);
        return field == fields.end() ? QString() : field->second.join('\n').trimmed();
    }
};

/// A card is a title, a severity, and then labelled fields.
std::vector<Card> cardsIn(Lines lines) {
    std::vector<Card> cards;
    QString label;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const auto next = filledFrom(lines, index, 3);
        if (next[0].first == index && severityOf(next[1].second.toStdString()) && labelIn(next[2].second).hasMatch()) {
            cards.push_back({next[0].second.toStdString(), next[1].second.toStdString(), {}});
            index = next[2].first - 1;
        } else if (!cards.empty()) {
            auto& fields = cards.back().fields;
            const QRegularExpressionMatch match = labelIn(lines[index]);
            // Under "Content" stands a bundle's text, in which a word like a label is just a word.
            const bool quoted = label == "Content" && fields.contains(label) && match.captured(1) != "Remediation";
            if (match.hasMatch() && !quoted && !fields.contains(match.captured(1))) {
                label = match.captured(1);
                fields[label] << match.captured(2);
            } else {
                fields[label] << lines[index];
            }
        }
    }
    return cards;
}

std::optional<Location> locationIn(const Card& card) {
    static const QRegularExpression form(R"(^(.*?)(?::(\d+)(?:-(\d+))?)?$)");
    const QRegularExpressionMatch match = form.match(card.text("Location"));
    return locationOf(match.captured(1), match.captured(2), match.captured(3));
}

ReportedFinding fromSkillSpectorCard(const Card& card) {
    const QString category = card.text("Category");
    const std::string rule = skillSpectorRuleOf(card.title);
    const Json fields{{"pattern", card.title},
                      {"severity", card.severity},
                      {"category", category.startsWith("Not specified") ? "" : category.toStdString()},
                      {"confidence", card.text("Confidence").toStdString()},
                      {"explanation", card.text("Finding").toStdString()},
                      {"remediation", card.text("Remediation").toStdString()}};
    ReportedFinding reported = skillSpectorFinding(LooseJson::of(fields), rule.empty() ? card.title : rule);
    reported.finding.location = locationIn(card);

    static const QRegularExpression caption(R"(^[^\n·]*· (.+?)(?: \(reported lines? (\d+)(?:[-–](\d+))?\))?)"
                                            R"((?:\s*May include surrounding context\.)?(?:\n|$))");
    static const QRegularExpression language(
        R"(^(bash|sh|shell|python|javascript|js|typescript|ts|json|yaml|toml|text|md|markdown)(\n|$))",
        QRegularExpression::MultilineOption);
    const QString content = card.text("Content");
    if (const QRegularExpressionMatch match = caption.match(content); match.hasMatch()) {
        reported.finding.location = locationOf(match.captured(1), match.captured(2), match.captured(3));
        reported.finding.excerpt = content.mid(match.capturedEnd()).remove(language).trimmed().toStdString();
    }
    return reported;
}

ReportedFinding fromAigCard(const Card& card) {
    return aigFinding(
        card.title, card.text("Finding").toStdString(), card.text("Content").remove("View full analysis").toStdString(),
        card.text("Remediation").remove("View remediation").toStdString(), locationIn(card), card.severity);
}

ReportedFinding fromStaticCard(const Card& card) {
    return staticCheckFinding(card.text("Code").toStdString(), card.title, card.severity, locationIn(card),
                              card.text("Evidence").toStdString());
}

Report readVirusTotal(const QString& text) {
    static const QRegularExpression clause(R"((\d{1,4})/(\d{1,4})[^/]*?(malicious|suspicious|clean))");
    VendorCounts counts;
    for (const QRegularExpressionMatch& match : clause.globalMatch(text)) {
        const QString verdict = match.captured(3);
        int& count = verdict == "clean" ? counts.clean : verdict == "malicious" ? counts.malicious : counts.suspicious;
        count = match.captured(1).toInt();
    }
    return virusTotalReport(counts);
}

Report readSection(Engine engine, Lines lines) {
    const QString text = QStringList(lines.begin(), lines.end()).join('\n');
    if (engine == Engine::VirusTotal) {
        return readVirusTotal(text);
    }
    Report report = reportOf(engine);
    static const QRegularExpression count(R"(^\s*Findings \((\d+)\))", QRegularExpression::MultilineOption);
    report.statedCount = countOf(count.match(text).captured(1));
    const auto read = engine == Engine::Aig            ? fromAigCard
                      : engine == Engine::SkillSpector ? fromSkillSpectorCard
                                                       : fromStaticCard;
    std::ranges::transform(cardsIn(lines), std::back_inserter(report.findings), read);
    if (engine == Engine::ClawHubStatic && report.findings.empty()) {
        report.summary = filledFrom(lines, 0, 1).front().second.toStdString();
    }
    return report;
}

std::optional<Engine> sectionAt(Lines lines, std::size_t index) {
    static const QRegularExpression scanner(R"(^(By \w+|Vulnerability Patterns|Findings \(\d+\)|No .*findings.*)$)");
    static const QRegularExpression vendors(R"(\d+/\d+ vendors|VirusTotal)");
    static const QRegularExpression checks("^(No suspicious patterns|Detected:)");
    const QString heading = lines[index].trimmed();
    const auto next = [&] { return filledFrom(lines, index + 1, 1).front().second; };
    if ((heading == "SkillSpector" || heading == "A.I.G") && next().contains(scanner)) {
        return heading == "A.I.G" ? Engine::Aig : Engine::SkillSpector;
    }
    if (heading == "VirusTotal" && next().contains(vendors)) {
        return Engine::VirusTotal;
    }
    return heading == "Static analysis" && next().contains(checks) ? std::optional(Engine::ClawHubStatic)
                                                                   : std::nullopt;
}

QString sidebarValue(const QString& page, const QString& label) {
    const QRegularExpression entry("^[ •]*" + label + R"((?::\s*|\s*\n\s*)(\S.*)$)",
                                   QRegularExpression::MultilineOption);
    return entry.match(page).captured(1).trimmed();
}

/// It stands under "Security audit" or, in the older layout, above the outcome.
QString titleIn(const QString& head) {
    static const QRegularExpression newer(R"(^\s*Security audit\n+(.+)$)", QRegularExpression::MultilineOption);
    static const QRegularExpression older(R"(\A\s*(.+)\n+[ •]*Outcome:)");
    const QRegularExpressionMatch match = newer.match(head);
    return (match.hasMatch() ? match : older.match(head)).captured(1).trimmed();
}

/// The two paragraphs under "Overview": what the skill is, and what to do before installing it.
QStringList overviewIn(const QString& head) {
    static const QRegularExpression form(R"(^\s*Overview\n+(.+)(?:\n+(.+))?)", QRegularExpression::MultilineOption);
    return form.match(head).capturedTexts().mid(1);
}

std::optional<audit::Time> auditTime(const QString& page) {
    static const QRegularExpression form(R"((\w+ \d+, \d{4})\W+(\d+:\d+)\W*([AP]M))");
    const QRegularExpressionMatch match = form.match(sidebarValue(page, "Latest audit"));
    QDateTime time = QLocale::c().toDateTime(match.capturedTexts().mid(1).join(' '), "MMM d, yyyy h:mm AP");
    time.setTimeSpec(Qt::UTC);
    return timeOf(time.toString(Qt::ISODate));
}

} // namespace

Reports readClawHubPage(const QString& text) {
    QStringList all = QString(text).replace(QChar::Nbsp, ' ').split('\n');
    for (QString& line : all) {
        while (!line.isEmpty() && line.back().isSpace()) {
            line.chop(1);
        }
    }
    const Lines lines(all.constData(), all.size());
    std::vector<std::pair<std::size_t, Engine>> sections;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (const auto engine = sectionAt(lines, index)) {
            sections.emplace_back(index, *engine);
        }
    }
    if (sections.empty()) {
        return {};
    }
    const QString head = all.first(static_cast<qsizetype>(sections.front().first)).join('\n');
    Reports reports;
    for (std::size_t number = 0; number < sections.size(); ++number) {
        const auto [start, engine] = sections[number];
        const std::size_t end = number + 1 < sections.size() ? sections[number + 1].first : lines.size();
        reports.push_back(readSection(engine, lines.subspan(start + 1, end - start - 1)));
    }
    if (const QString outcome = sidebarValue(head, "Outcome"); !outcome.isEmpty()) {
        reports.emplace_back(reportOf(Engine::ClawScan)).summary =
            Importers::tr("ClawHub's outcome is %1.").arg(outcome.left(40)).toStdString();
    }
    for (Report& report : reports) {
        report.skillTitle = titleIn(head).toStdString();
        report.skillVersion = sidebarValue(head, "Version").toStdString();
        report.time = auditTime(head);
    }
    reports.front().overviewSummary = overviewIn(head).value(0).trimmed().toStdString();
    reports.front().overviewGuidance = overviewIn(head).value(1).trimmed().toStdString();
    return reports;
}

} // namespace assayer::importers
