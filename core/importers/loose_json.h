#pragma once

#include "core/model/json.h"

#include <QString>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace assayer::importers {

/// A value in JSON that another program wrote. Whatever is missing or of the wrong type reads as null or as empty, so
/// a reader can follow any path without checking each step. Copies share the document and keep it alive.
class LooseJson {
public:
    LooseJson() = default;
    /// Lets the text of a page stand wherever a report's field is expected.
    LooseJson(const QString& text); // NOLINT(google-explicit-constructor)
    static LooseJson of(const Json& json);
    /// Null unless the whole text is one JSON value.
    static LooseJson parse(std::string_view text);

    LooseJson operator[](std::string_view key) const;
    LooseJson operator[](std::int64_t index) const;
    /// The names of an object's members, sorted.
    std::vector<std::string> keys() const;

    bool isNull() const;
    bool isObject() const;
    bool isArray() const;
    bool isString() const;
    bool isNumber() const;
    bool isBool() const;

    bool toBool(bool otherwise = false) const;
    double toDouble(double otherwise = 0) const;
    QString toString() const;
    /// The value as JSON on one line.
    std::string dump() const;

    bool operator==(const LooseJson& other) const;

private:
    friend std::vector<LooseJson> itemsOf(const LooseJson& value);

    const nlohmann::json& json() const;
    LooseJson part(const nlohmann::json& member) const;

    /// Unlike `Json`, this type finds a key in logarithmic time, however many keys a report gives an object.
    std::shared_ptr<const nlohmann::json> json_;
};

/// A string, or a number as text.
std::string textOf(const LooseJson& value);
/// The text of the first value that has any.
std::string firstText(std::initializer_list<LooseJson> values);
/// A number, or a string that starts with one.
std::optional<double> numberOf(const LooseJson& value);
/// A line or a count: never negative, and small enough to add to.
int countOf(const LooseJson& value);
std::vector<LooseJson> itemsOf(const LooseJson& value);

/// Replaces what Python writes and JSON does not allow: `NaN`, `Infinity` and half a surrogate pair. Every byte keeps
/// its offset, so a fault is still reported at its own line.
std::string asStrictJson(std::string text);

struct JsonFault {
    std::string reason;
    std::size_t line = 0;
};

/// Offers the JSON objects that stand among other text, such as log lines or a model's prose, until one is taken.
/// If none is, it returns the fault in the longest piece that began like an object.
std::optional<JsonFault> findJson(std::string_view text, const std::function<bool(const LooseJson&)>& take);

} // namespace assayer::importers
