#include "core/airq/profile.h"

#include "core/audit/encoding.h"
#include "core/audit/words.h"
#include "core/bundle/encoding.h"
#include "core/model/error.h"
#include "core/model/strings.h"

#include <QFile>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace assayer::airq {
namespace {

using audit::fill;
using audit::Words;

/// Version 2 lets a score be null. A profile that does not need it is written as version 1, which release 1 reads.
constexpr int formatVersion = 2;
constexpr qint64 largestFile = 4 << 20;

/// A value of the document with its path, for errors that name the field. It may be absent.
class Field {
public:
    Field(const Json* json, std::string path)
        : json_(json && !json->is_null() ? json : nullptr), path_(std::move(path)) {}

    bool isObject() const { return json_ && json_->is_object(); }

    Field operator[](std::string_view key) const {
        expect(!json_ || json_->is_object(), Words::tr("an object"));
        const std::string name(key);
        return {json_ && json_->contains(name) ? &json_->at(name) : nullptr, path_.empty() ? name : path_ + '.' + name};
    }

    const Field& required() const {
        if (!json_) {
            throw Error(fill(Words::tr("%1 is missing. A risk profile needs every scored row."), path_));
        }
        return *this;
    }

    /// A misspelt key would otherwise drop a score or a text without a word.
    const Field& allowing(const std::vector<std::string_view>& keys) const {
        if (!isObject()) {
            return *this;
        }
        for (const auto& member : json_->items()) {
            if (std::ranges::find(keys, member.key()) == keys.end()) {
                throw Error(fill(Words::tr("%1 has no field “%2”. Its fields are: %3."), path_,
                                 oneLine(member.key(), 60), join(keys, ", ")));
            }
        }
        return *this;
    }

    std::string text() const {
        expect(!json_ || json_->is_string(), Words::tr("text"));
        return json_ ? json_->get<std::string>() : std::string();
    }

    bool flag() const {
        expect(!json_ || json_->is_boolean(), Words::tr("true or false"));
        return json_ && json_->get<bool>();
    }

    double number(double highest) const {
        expect(!json_ || (json_->is_number() && json_->get<double>() >= 0 && json_->get<double>() <= highest),
               Words::tr("a number from 0 to %1").arg(highest));
        return json_ ? json_->get<double>() : 0;
    }

    template <NamedEnum Enum>
    std::optional<Enum> choice() const {
        const auto value = fromName<Enum>(text());
        expect(!json_ || value, Words::tr("one of %1").arg(QString::fromStdString(join(namesOf(Enum{}), ", "))));
        return value;
    }

    std::vector<Field> list() const {
        expect(!json_ || json_->is_array(), Words::tr("a list"));
        std::vector<Field> elements;
        for (std::size_t index = 0; json_ && index < json_->size(); ++index) {
            elements.emplace_back(&json_->at(index), path_ + '[' + std::to_string(index + 1) + ']');
        }
        return elements;
    }

    std::optional<double> score(double highest) const { return json_ ? std::optional(number(highest)) : std::nullopt; }
    std::optional<bool> presence() const { return json_ ? std::optional(flag()) : std::nullopt; }

    /// The member that holds an object's main value, or this where that value stands alone. The member may be null,
    /// but not left out.
    Field main(std::string_view key) const {
        if (!required().isObject()) {
            return *this;
        }
        return json_->contains(std::string(key)) ? (*this)[key] : (*this)[key].required();
    }
    Field extra(std::string_view key) const { return isObject() ? (*this)[key] : Field(nullptr, path_); }

private:
    void expect(bool holds, const QString& wanted) const {
        if (!holds) {
            throw Error(fill(Words::tr("%1 is %2, but it must be %3."),
                             path_.empty() ? fill(Words::tr("The profile")) : path_, oneLine(dump(*json_), 40),
                             wanted.toStdString()));
        }
    }

    const Json* json_;
    std::string path_;
};

template <std::size_t Count, typename Read>
auto readRows(const Field& section, const std::array<Criterion, Count>& criteria, Read read) {
    std::vector<std::string_view> keys;
    std::ranges::transform(criteria, std::back_inserter(keys), &Criterion::key);
    section.allowing(keys);
    std::array<std::invoke_result_t<Read, const Field&>, Count> rows;
    for (std::size_t index = 0; index < Count; ++index) {
        rows[index] = std::invoke(read, section[keys[index]]);
    }
    return rows;
}

template <std::size_t Count, typename Row, typename Write>
Json writeRows(const std::array<Criterion, Count>& criteria, const std::array<Row, Count>& rows, Write write) {
    Json json = Json::object();
    for (std::size_t index = 0; index < Count; ++index) {
        json[std::string(criteria[index].key)] = write(rows[index]);
    }
    return json;
}

Rating readAxis(const Field& field) {
    field.allowing({"score", "penalty", "comment"});
    return {field.main("score").score(highestScore), field.extra("penalty").number(highestPenalty),
            field.extra("comment").text()};
}

Rating readFactor(const Field& field) {
    return readAxis(field.allowing({"score", "comment"}));
}

Condition readCondition(const Field& field) {
    field.allowing({"present", "comment"});
    return {field.main("present").presence(), field.extra("comment").text()};
}

Control readControl(const Field& field) {
    field.allowing({"score", "proof", "comment", "tips"});
    return {field.main("score").score(highestControl), field.extra("proof").choice<Proof>(),
            field.extra("comment").text(), readRows(field.extra("tips"), tipKinds(), &Field::text)};
}

std::string asUtf8(std::string_view bytes) {
    bundle::Decoding decoding = bundle::decodeText(bytes);
    if (!decoding.valid || !bundle::looksLikeText(bytes)) {
        throw Error(fill(Words::tr("The profile is neither UTF-8 nor UTF-16 text. Save it as UTF-8.")));
    }
    return std::move(decoding.text);
}

template <typename Value>
Json orNull(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

template <typename Row, std::size_t Count>
bool allAre(const std::array<Row, Count>& rows, const Row& row) {
    return std::ranges::count(rows, row) == Count;
}

/// Release 1 started a skill's profile with a zero in every row. No skill has no attack surface at all, so where that
/// section still stands so, every section that still stands so was never rated.
void unrateUntouchedSections(Profile& profile) {
    const auto unrate = [](auto& rows, const auto& zero) {
        if (allAre(rows, zero)) {
            rows = {};
        }
    };
    if (profile.subject == Subject::Skill && allAre(profile.attackSurface, Rating{0})) {
        unrate(profile.attackSurface, Rating{0});
        unrate(profile.trifecta, Condition{false});
        unrate(profile.blastRadius, Rating{0});
        unrate(profile.defenseControls, Control{0});
    }
}

std::string renumbered(const std::string& text, int removed) {
    static const QRegularExpression citation(R"( ?\[(\d{1,4}(?:, ?\d{1,4})*)\])");
    QString result = QString::fromStdString(text);
    QList<QRegularExpressionMatch> matches;
    for (auto found = citation.globalMatch(QString::fromStdString(text)); found.hasNext();) {
        matches.prepend(found.next());
    }
    for (const QRegularExpressionMatch& match : matches) {
        QStringList numbers;
        for (const QString& part : match.captured(1).split(',')) {
            if (const int number = part.toInt(); number != removed) {
                numbers << QString::number(number > removed ? number - 1 : number);
            }
        }
        const int group = numbers.empty() ? 0 : 1;
        result.replace(match.capturedStart(group), match.capturedLength(group), numbers.join(", "));
    }
    return result.toStdString();
}

} // namespace

Profile parseProfile(std::string_view bytes) {
    const std::string text = asUtf8(bytes);
    Json json;
    try {
        json = audit::parseUntrusted(text);
    } catch (const Error& error) {
        throw Error(fill(Words::tr("The profile is not JSON: %1."), oneLine(error.what(), 200)));
    }
    const Field root(&json, {});
    if (root["format_version"].number(1e6) > formatVersion) {
        throw Error(fill(Words::tr("The profile was written by a newer release of Assayer. Upgrade to read it.")));
    }
    Profile profile{.subject = root["subject"].choice<Subject>().value_or(Subject::Agent),
                    .name = root["name"].text(),
                    .category = root["category"].text(),
                    .website = root["website"].text(),
                    .description = root["description"].text()};
    constexpr auto sections = namesOf(Section{});
    const Field introductions = root["introductions"].allowing({sections.begin(), sections.end()});
    std::ranges::transform(sections, profile.introductions.begin(),
                           [&](auto key) { return introductions[key].text(); });
    profile.keyRisks = readRows(root["key_risks"], keyRisks(), &Field::text);
    profile.scoreComments = readRows(root["score_comments"], metrics(), &Field::text);
    profile.attackSurface = readRows(root["attack_surface"].required(), axes(), readAxis);
    profile.trifecta = readRows(root["trifecta"].required(), conditions(), readCondition);
    profile.blastRadius = readRows(root["blast_radius"].required(), factors(), readFactor);
    profile.defenseControls = readRows(root["defense_controls"].required(), controls(), readControl);
    profile.approvalBypass = root["approval_bypass"].flag();
    for (const Field& reference : root["references"].list()) {
        reference.allowing({"group", "title", "url", "note"});
        profile.references.push_back(
            {reference["group"].text(), reference["title"].text(), reference["url"].text(), reference["note"].text()});
    }
    if (root["format_version"].number(1e6) == 1) {
        unrateUntouchedSections(profile);
    }
    return profile;
}

std::vector<Criterion> unratedRows(const Profile& profile) {
    std::vector<Criterion> unrated;
    const auto collect = [&](const auto& criteria, const auto& rows, auto value) {
        for (std::size_t index = 0; index < rows.size(); ++index) {
            if (!(rows[index].*value).has_value()) {
                unrated.push_back(criteria[index]);
            }
        }
    };
    collect(axes(), profile.attackSurface, &Rating::score);
    collect(conditions(), profile.trifecta, &Condition::present);
    collect(factors(), profile.blastRadius, &Rating::score);
    collect(controls(), profile.defenseControls, &Control::score);
    return unrated;
}

Profile readProfile(const std::string& path) {
    QFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(fill(Words::tr("%1 cannot be opened: %2."), path, file.errorString().toStdString()));
    }
    const QByteArray bytes = file.read(largestFile + 1);
    if (bytes.size() > largestFile) {
        throw Error(fill(Words::tr("%1 is too large to be a risk profile."), path));
    }
    try {
        return parseProfile(bytes.toStdString());
    } catch (const Error& error) {
        throw Error(path + ": " + error.what());
    }
}

Json toJson(const Profile& profile) {
    const std::identity plain;
    Json json;
    json["format_version"] =
        unratedRows(profile).empty() && !allAre(profile.attackSurface, Rating{0}) ? 1 : formatVersion;
    json["subject"] = nameOf(profile.subject);
    json["name"] = profile.name;
    json["category"] = profile.category;
    json["website"] = profile.website;
    json["description"] = profile.description;
    for (std::size_t index = 0; index < profile.introductions.size(); ++index) {
        json["introductions"][std::string(namesOf(Section{})[index])] = profile.introductions[index];
    }
    json["key_risks"] = writeRows(keyRisks(), profile.keyRisks, plain);
    json["score_comments"] = writeRows(metrics(), profile.scoreComments, plain);
    json["attack_surface"] = writeRows(axes(), profile.attackSurface, [](const Rating& axis) {
        return Json{{"score", orNull(axis.score)}, {"penalty", axis.penalty}, {"comment", axis.comment}};
    });
    json["trifecta"] = writeRows(conditions(), profile.trifecta, [](const Condition& condition) {
        return Json{{"present", orNull(condition.present)}, {"comment", condition.comment}};
    });
    json["blast_radius"] = writeRows(factors(), profile.blastRadius, [](const Rating& factor) {
        return Json{{"score", orNull(factor.score)}, {"comment", factor.comment}};
    });
    json["defense_controls"] = writeRows(controls(), profile.defenseControls, [&](const Control& control) {
        return Json{{"score", orNull(control.score)},
                    {"proof", control.proof ? Json(nameOf(*control.proof)) : Json()},
                    {"comment", control.comment},
                    {"tips", writeRows(tipKinds(), control.tips, plain)}};
    });
    json["approval_bypass"] = profile.approvalBypass;
    json["references"] = Json::array();
    for (const Reference& reference : profile.references) {
        json["references"].push_back(
            {{"group", reference.group}, {"title", reference.title}, {"url", reference.url}, {"note", reference.note}});
    }
    return json;
}

std::string toText(const Profile& profile) {
    return dump(toJson(profile), 2) + '\n';
}

void removeReference(Profile& profile, std::size_t index) {
    profile.references.erase(profile.references.begin() + static_cast<std::ptrdiff_t>(index));
    const auto renumber = [&](std::string& text) { text = renumbered(text, static_cast<int>(index) + 1); };
    renumber(profile.description);
    std::ranges::for_each(profile.introductions, renumber);
    std::ranges::for_each(profile.keyRisks, renumber);
    std::ranges::for_each(profile.scoreComments, renumber);
    std::ranges::for_each(profile.attackSurface, renumber, &Rating::comment);
    std::ranges::for_each(profile.trifecta, renumber, &Condition::comment);
    std::ranges::for_each(profile.blastRadius, renumber, &Rating::comment);
    std::ranges::for_each(profile.references, renumber, &Reference::note);
    for (Control& control : profile.defenseControls) {
        renumber(control.comment);
        std::ranges::for_each(control.tips, renumber);
    }
}

} // namespace assayer::airq
