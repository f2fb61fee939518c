#include "core/training/results.h"

#include "core/audit/words.h"
#include "core/importers/loose_json.h"
#include "core/model/phrases.h"
#include "core/model/strings.h"
#include "core/registry/tables.h"
#include "core/report/page.h"
#include "core/report/publication.h"
#include "core/report/template.h"

#include <QDateTime>
#include <QFile>

#include <nlohmann/json.hpp>

namespace assayer::training {
namespace {

using report::Fields;

struct Results {
    Q_DECLARE_TR_FUNCTIONS(Results)
};

template <NamedEnum Enum>
std::string nameOrBlank(const std::optional<Enum>& value) {
    return value ? std::string(nameOf(*value)) : std::string();
}

Json recordJson(const Record& record) {
    Json grades = Json::array();
    for (const Grade& grade : record.result.grades) {
        grades.push_back({{"title", grade.title},
                          {"category", grade.category},
                          {"verdict", nameOf(grade.verdict)},
                          {"given", nameOrBlank(grade.given)},
                          {"reference", nameOrBlank(grade.reference)}});
    }
    return {{"trainee", record.trainee},
            {"time", record.time ? audit::isoText(*record.time) : ""},
            {"lesson", record.lesson},
            {"title", record.title},
            {"percent", record.percent},
            {"outcome", nameOrBlank(record.result.outcome)},
            {"reference", nameOf(record.result.reference)},
            {"grades", grades}};
}

Record recordOf(const importers::LooseJson& json) {
    using importers::textOf;
    Record record{.trainee = textOf(json["trainee"]),
                  .lesson = textOf(json["lesson"]),
                  .title = textOf(json["title"]),
                  .percent = std::min(importers::countOf(json["percent"]), 100),
                  .result = {.outcome = fromName<Outcome>(textOf(json["outcome"])),
                             .reference = fromName<Outcome>(textOf(json["reference"])).value_or(Outcome::Pass)}};
    if (const QDateTime time = QDateTime::fromString(json["time"].toString(), Qt::ISODate); time.isValid()) {
        record.time = audit::Time(std::chrono::milliseconds(time.toMSecsSinceEpoch()));
    }
    for (const importers::LooseJson& grade : itemsOf(json["grades"])) {
        record.result.grades.push_back(
            {.verdict = fromName<Verdict>(textOf(grade["verdict"])).value_or(Verdict::Undecided),
             .title = textOf(grade["title"]),
             .category = textOf(grade["category"]),
             .reference = fromName<DecisionState>(textOf(grade["reference"])),
             .given = fromName<DecisionState>(textOf(grade["given"]))});
    }
    return record;
}

std::string csvRow(const Record& record, const std::array<std::string, 7>& rest) {
    std::vector<std::string> cells{record.trainee, record.time ? audit::isoText(*record.time) : "", record.lesson,
                                   record.title, std::to_string(record.percent)};
    cells.insert(cells.end(), rest.begin(), rest.end());
    std::ranges::transform(cells, cells.begin(), [](const std::string& cell) { return oneLine(cell, 400); });
    return registry::csvLine(cells);
}

template <typename Value>
std::string labelOrDash(const std::optional<Value>& value) {
    return value ? audit::labelOf(*value) : "–";
}

Fields answerFields(const std::string& title, const std::string& given, const std::string& reference, Verdict verdict) {
    return Fields()
        .text("answer", title)
        .text("given", given)
        .text("reference", reference)
        .text("grade", labelOf(verdict))
        .text("tone", verdict == Verdict::Right ? "pass" : (verdict == Verdict::Nearly ? "medium" : "high"));
}

/// Too mild an outcome is a miss, and too harsh a one a false alarm.
Verdict verdictOnOutcome(const Result& result) {
    if (result.outcomeRight()) {
        return Verdict::Right;
    }
    return result.outcome < result.reference ? Verdict::MissedThreat : Verdict::FalseAlarm;
}

Fields recordFields(const Record& record) {
    Fields fields;
    fields.text("lesson", translated(record.title))
        .text("score", audit::fill(Results::tr("%1%"), record.percent))
        .text("about", join(std::array{record.trainee,
                                       record.time ? report::dateText(*record.time)
                                                   : audit::fill(Results::tr("Only the best score was kept")),
                                       record.lesson},
                            " · "));
    for (const Grade& grade : record.result.grades) {
        fields.add("answers", answerFields(translated(grade.title), labelOrDash(grade.given),
                                           labelOrDash(grade.reference), grade.verdict));
    }
    if (record.result.outcome) {
        fields.add("answers", answerFields(audit::fill(Results::tr("Outcome")), labelOrDash(record.result.outcome),
                                           audit::labelOf(record.result.reference), verdictOnOutcome(record.result)));
    }
    return fields;
}

} // namespace

void appendRecord(const std::filesystem::path& file, const Record& record) {
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    QFile output(file);
    // The line break comes first, so that a line which a crash cut short does not spoil this one.
    const std::string line = '\n' + dump(recordJson(record));
    if (!output.open(QIODevice::Append) || output.write(QByteArray::fromStdString(line)) < 0 || !output.flush()) {
        throw Error(audit::fill(Results::tr("The result could not be saved in %1: %2"), file.string(),
                                output.errorString().toStdString()));
    }
}

std::vector<Record> readRecords(const std::filesystem::path& file) {
    QFile input(file);
    const std::string text = input.open(QIODevice::ReadOnly) ? input.readAll().toStdString() : std::string();
    std::vector<Record> records;
    for (const std::string_view line : split(text, '\n')) {
        if (const auto json = importers::LooseJson::parse(line); json["lesson"].isString()) {
            records.push_back(recordOf(json));
        }
    }
    return records;
}

std::vector<Record> withBestScores(std::vector<Record> records, const Progress& progress,
                                   const std::vector<Lesson>& lessons, const std::string& trainee) {
    for (const auto& entry : progress) {
        const auto accountsForIt = [&](const Record& record) {
            return record.lesson == entry.first && record.percent >= entry.second;
        };
        if (std::ranges::none_of(records, accountsForIt)) {
            const auto lesson = std::ranges::find(lessons, entry.first, &Lesson::id);
            records.insert(records.begin(), Record{.trainee = trainee,
                                                   .lesson = entry.first,
                                                   .title = lesson == lessons.end() ? entry.first : lesson->title,
                                                   .percent = entry.second});
        }
    }
    return records;
}

int meanPercent(const std::vector<Record>& records) {
    int sum = 0;
    for (const Record& record : records) {
        sum += record.percent;
    }
    return records.empty() ? 0 : sum / static_cast<int>(records.size());
}

std::map<std::string, int> openMistakes(const std::vector<Record>& records) {
    std::map<std::string, int> mistakes;
    for (const Record& record : records) {
        // An easy answer of the same category in the same lesson makes up for nothing.
        std::map<std::string, int> made;
        for (const Grade& grade : record.result.grades) {
            made[grade.category] += grade.isMiss() || grade.verdict == Verdict::FalseAlarm ? 1 : 0;
        }
        for (const auto& [category, count] : made) {
            mistakes[category] = std::max(mistakes[category] + (count > 0 ? count : -1), 0);
        }
    }
    std::erase_if(mistakes, [](const auto& entry) { return entry.second == 0; });
    return mistakes;
}

std::string resultsCsv(const std::vector<Record>& records) {
    // Without the byte order mark, Excel takes a Chinese name for Latin letters.
    std::string csv = "\xEF\xBB\xBF"
                      "name,date,lesson,title,score,kind,item,first_answer,reference,grade,missed,false_alarm\r\n";
    const auto bit = [](bool set) { return std::string(set ? "1" : "0"); };
    for (const Record& record : records) {
        for (const Grade& grade : record.result.grades) {
            csv += csvRow(record, {grade.category, grade.title, nameOrBlank(grade.given), nameOrBlank(grade.reference),
                                   std::string(nameOf(grade.verdict)), bit(grade.isMiss()),
                                   bit(grade.verdict == Verdict::FalseAlarm)});
        }
        const Verdict verdict = verdictOnOutcome(record.result);
        csv += record.result.outcome
                   ? csvRow(record, {"Outcome", "Outcome", nameOrBlank(record.result.outcome),
                                     std::string(nameOf(record.result.reference)), std::string(nameOf(verdict)),
                                     bit(verdict == Verdict::MissedThreat), bit(verdict == Verdict::FalseAlarm)})
                   : csvRow(record, {});
    }
    return csv;
}

std::string resultsPage(const std::vector<Record>& records) {
    Fields page;
    std::set<std::string> trainees;
    std::map<std::string, Result> kinds;
    for (const Record& record : records) {
        trainees.insert(record.trainee);
        page.add("records", recordFields(record));
        for (const Grade& grade : record.result.grades) {
            kinds[translated(grade.category)].grades.push_back(grade);
        }
        if (record.result.outcome) {
            kinds[audit::fill(Results::tr("Outcome"))].grades.push_back({.verdict = verdictOnOutcome(record.result)});
        }
    }
    for (const auto& [kind, all] : kinds) {
        page.add("kinds", Fields()
                              .text("kind", kind)
                              .text("asked", std::to_string(all.grades.size()))
                              .text("right", std::to_string(all.count(Verdict::Right)))
                              .text("missed", std::to_string(std::ranges::count_if(all.grades, &Grade::isMiss)))
                              .text("alarms", std::to_string(all.count(Verdict::FalseAlarm))));
    }
    page.text("trainees", join(trainees, ", "))
        .words("t_language", QCoreApplication::translate("Words", "en"))
        .words("t_title", Results::tr("Training results"))
        .words("t_kinds", Results::tr("By kind"))
        .words("t_kind", Results::tr("Kind"))
        .words("t_asked", Results::tr("Asked"))
        .words("t_right", Results::tr("Right"))
        .words("t_missed", Results::tr("Missed"))
        .words("t_alarms", Results::tr("False alarms"))
        .words("t_records", Results::tr("Every attempt, oldest first"))
        .words("t_given", Results::tr("First answer"))
        .words("t_reference", Results::tr("Reference"))
        .words("t_footer", Results::tr("These results come from the trainee's own machine, and nobody watched the "
                                       "work. The course's reference answers were written by a language model."));
    return report::fillTemplate("training.html", page, report::Markup::Html, report::Mask());
}

} // namespace assayer::training
