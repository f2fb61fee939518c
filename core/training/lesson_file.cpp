#include "core/audit/encoding.h"
#include "core/audit/words.h"
#include "core/bundle/bundle.h"
#include "core/bundle/encoding.h"
#include "core/importers/loose_json.h"
#include "core/importers/placing.h"
#include "core/model/error.h"
#include "core/model/resources.h"
#include "core/model/strings.h"
#include "core/training/lesson.h"

#include <QDir>
#include <QFileInfo>

#include <nlohmann/json.hpp>
#include <yaml-cpp/yaml.h>

namespace assayer::training {
namespace {

using audit::fill;
using importers::countOf;
using importers::itemsOf;
using importers::LooseJson;
using importers::textOf;

struct LessonFile {
    Q_DECLARE_TR_FUNCTIONS(LessonFile)
};

constexpr int formatVersion = 1;
constexpr qint64 largestFile = 200 << 20;
constexpr std::size_t longestText = 4000;

/// Only for the course's own files: YAML from a stranger can refer to itself.
Json jsonOf(const YAML::Node& node) {
    Json json = node.IsMap() ? Json::object() : (node.IsSequence() ? Json::array() : Json(node.Scalar()));
    for (const auto& entry : node) {
        if (node.IsMap()) {
            json[entry.first.Scalar()] = jsonOf(entry.second);
        } else {
            json.push_back(jsonOf(static_cast<const YAML::Node&>(entry)));
        }
    }
    return json;
}

std::string wordsOf(const LooseJson& value) {
    const std::string text = textOf(value);
    return text.size() > longestText ? oneLine(text, longestText) : text;
}

std::vector<std::string> listOf(const LooseJson& value) {
    std::vector<std::string> list;
    std::ranges::transform(itemsOf(value), std::back_inserter(list), wordsOf);
    return list;
}

template <NamedEnum Enum>
Enum namedBy(const LooseJson& value) {
    const auto named = fromName<Enum>(textOf(value));
    if (!named) {
        throw Error(fill(LessonFile::tr("\"%1\" is not a known value."), oneLine(textOf(value), 40)));
    }
    return *named;
}

/// The course names its places by a quote, which survives an edit of the file.
Location placeOf(const LooseJson& json, const bundle::Bundle& bundle) {
    Location place{.file = textOf(json["file"]), .line = countOf(json["line"])};
    const bundle::File* file = bundle.find(place.file);
    const auto quoted = file ? importers::findQuote(*file, textOf(json["quote"])) : std::nullopt;
    // Line 0 stands for a whole file, so it must not come from a value that is no number.
    if (!file || (json["quote"].isString() ? !quoted : place.line == 0 && !json["line"].isNumber())) {
        throw Error(fill(LessonFile::tr("An answer names a place in %1 that the bundle does not have."), place.file));
    }
    place.line = quoted ? quoted->line : place.line;
    place.endLine = place.line + std::max(countOf(json["lines"]), 1) - 1;
    return place;
}

/// YAML's scalars all arrive as text.
bool isTrue(const LooseJson& value) {
    return value.toBool(textOf(value) == "true");
}

Answer answerOf(const LooseJson& json, const bundle::Bundle& bundle) {
    Answer answer{.title = oneLine(textOf(json["title"]), 240),
                  .category = oneLine(textOf(json["category"]), 80),
                  .findings = listOf(json["findings"]),
                  .unflagged = isTrue(json["unflagged"]),
                  .state = namedBy<DecisionState>(json["state"]),
                  .either = isTrue(json["either"]),
                  .reasoning = wordsOf(json["reasoning"])};
    if (json["file"].isString()) {
        answer.places.push_back(placeOf(json, bundle));
    }
    for (const LooseJson& place : itemsOf(json["also"])) {
        answer.places.push_back(placeOf(place, bundle));
    }
    return answer;
}

Lesson lessonOf(const LooseJson& json, std::vector<bundle::Entry> files) {
    const auto bundle = bundle::Bundle::fromEntries(files);
    Lesson lesson{.title = oneLine(textOf(json["title"]), 120),
                  .summary = wordsOf(json["summary"]),
                  .brief = wordsOf(json["brief"]),
                  .hints = listOf(json["hints"]),
                  .debrief = wordsOf(json["debrief"]),
                  .outcome = namedBy<Outcome>(json["outcome"]),
                  .files = std::move(files)};
    for (const LooseJson& answer : itemsOf(json["answers"])) {
        lesson.answers.push_back(answerOf(answer, bundle));
    }
    for (const LooseJson& point : itemsOf(json["overview"])) {
        // Release 1's points have words to look for and no evidence, so they cannot be graded.
        if (point["file"].isString()) {
            lesson.overview.push_back({wordsOf(point["title"]), isTrue(point["belongs"]), placeOf(point, bundle),
                                       wordsOf(point["reasoning"])});
        }
    }
    return lesson;
}

/// A lesson file is edited by hand, in any editor.
LooseJson parsed(std::string_view bytes) {
    const std::string text = bundle::decodeText(bytes).text;
    LooseJson json = LooseJson::parse(text);
    if (json.isNull() && trimmed(text).starts_with('{')) {
        if (const auto fault = importers::findJson(text, [](const LooseJson&) { return false; })) {
            throw Error(fill(LessonFile::tr("Its JSON breaks at line %1: %2. Mend that, or ask for a new copy."),
                             fault->line, fault->reason));
        }
    }
    return json;
}

Json answerJson(const Answer& answer) {
    Json places = Json::array();
    for (const Location& place : answer.places) {
        places.push_back({{"file", place.file}, {"line", place.line}, {"lines", place.endLine - place.line + 1}});
    }
    return {{"title", answer.title},        {"category", answer.category},   {"also", places},
            {"findings", answer.findings},  {"unflagged", answer.unflagged}, {"state", nameOf(answer.state)},
            {"reasoning", answer.reasoning}};
}

} // namespace

std::vector<bundle::Entry> builtInFiles(const std::string& folder) {
    std::vector<bundle::Entry> entries;
    for (const std::string& path : resourcesIn(folder)) {
        entries.push_back({.path = path.substr(folder.size() + 1), .content = std::string(resource(path))});
    }
    return entries;
}

std::vector<Lesson> course() {
    std::vector<Lesson> lessons;
    const std::vector<std::string> paths = resourcesIn("lessons");
    for (const std::string& path : paths) {
        if (const auto parts = split(path, '/'); parts.size() == 3 && parts[2] == "lesson.yaml") {
            const std::string folder = "lessons/" + std::string(parts[1]);
            Lesson& lesson = lessons.emplace_back(lessonOf(
                LooseJson::of(jsonOf(YAML::Load(std::string(resource(path))))), builtInFiles(folder + "/bundle")));
            // The number only orders the course, so progress outlasts a new order.
            lesson.id = parts[1].substr(parts[1].find('-') + 1);
            lesson.earlierFiles = builtInFiles(folder + "/earlier");
            if (const std::string report = folder + "/report.sarif"; std::ranges::count(paths, report) > 0) {
                lesson.report = resource(report);
            }
        }
    }
    return lessons;
}

std::string toLessonFile(const Lesson& lesson) {
    Json answers = Json::array();
    for (const Answer& answer : lesson.answers) {
        answers.push_back(answerJson(answer));
    }
    Json files = Json::array();
    for (const bundle::Entry& entry : lesson.files) {
        files.push_back({{"path", entry.path},
                         {"kind", nameOf(entry.kind)},
                         {"base64", QByteArray::fromStdString(entry.content).toBase64().toStdString()}});
    }
    Json runs = Json::array();
    for (const audit::Run& run : lesson.runs) {
        runs.push_back(Json::parse(audit::encode(run)));
    }
    const Json json{{"format_version", formatVersion},
                    {"title", lesson.title},
                    {"brief", lesson.brief},
                    {"hints", lesson.hints},
                    {"debrief", lesson.debrief},
                    {"author", lesson.author},
                    {"outcome", nameOf(lesson.outcome)},
                    {"answers", answers},
                    {"files", files},
                    {"runs", runs}};
    return dump(json, 4) + '\n';
}

Lesson fromLessonFile(std::string_view bytes) {
    const LooseJson json = parsed(bytes);
    if (countOf(json["format_version"]) > formatVersion) {
        throw Error(fill(LessonFile::tr("It was made by a newer release of Assayer.")));
    }
    if (countOf(json["format_version"]) < 1 || !json["answers"].isArray() || itemsOf(json["files"]).empty()) {
        throw Error(fill(LessonFile::tr("It is not a lesson file, or it is damaged.")));
    }
    std::vector<bundle::Entry> files;
    for (const LooseJson& file : itemsOf(json["files"])) {
        const auto content = QByteArray::fromBase64Encoding(file["base64"].toString().toLatin1(),
                                                            QByteArray::AbortOnBase64DecodingErrors);
        if (!content) {
            throw Error(fill(LessonFile::tr("Its file %1 is damaged."), textOf(file["path"])));
        }
        files.push_back(
            {textOf(file["path"]), namedBy<bundle::EntryKind>(file["kind"]), content.decoded.toStdString()});
    }
    Lesson lesson = lessonOf(json, std::move(files));
    lesson.id = "file-" + sha256(bytes).substr(0, 16);
    lesson.kind = LessonKind::Team;
    lesson.author = oneLine(importers::firstText({json["author"], LessonFile::tr("an unnamed author")}), 120);
    try {
        for (const LooseJson& run : itemsOf(json["runs"])) {
            lesson.runs.push_back(audit::decodeRun(run.dump()));
        }
    } catch (const std::exception&) {
        throw Error(fill(LessonFile::tr("Its results of other engines are damaged.")));
    }
    return lesson;
}

Lesson readLessonFile(const std::filesystem::path& file) {
    try {
        QFile input(file);
        if (!QFileInfo(file).isFile() || !input.open(QIODevice::ReadOnly)) {
            throw Error(fill(LessonFile::tr("It is missing, or is no file that can be read.")));
        }
        Lesson lesson = fromLessonFile(input.read(largestFile).toStdString());
        if (lesson.title.empty()) {
            lesson.title = file.stem().string();
        }
        return lesson;
    } catch (const Error& error) {
        throw Error(
            fill(LessonFile::tr("The lesson %1 could not be opened. %2"), file.filename().string(), error.what()));
    }
}

std::vector<TeamLesson> readTeamLessons(const std::vector<std::filesystem::path>& sources) {
    std::vector<TeamLesson> lessons;
    std::set<std::string> ids;
    for (const std::filesystem::path& source : sources) {
        const QFileInfoList files = QFileInfo(source).isDir()
                                        ? QDir(source).entryInfoList({"*.lesson"}, QDir::Files, QDir::Name)
                                        : QFileInfoList{QFileInfo(source)};
        for (const QFileInfo& file : files) {
            try {
                if (Lesson lesson = readLessonFile(file.filesystemFilePath()); ids.insert(lesson.id).second) {
                    lessons.push_back({source, std::move(lesson), {}});
                }
            } catch (const Error& error) {
                lessons.push_back(
                    {source, {.kind = LessonKind::Team, .title = file.fileName().toStdString()}, error.what()});
            }
        }
    }
    return lessons;
}

} // namespace assayer::training
