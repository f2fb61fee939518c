#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include <functional>
#include <optional>
#include <string>
#include <vector>

/// Reading JSON that others wrote. What is missing or of the wrong type reads as empty.
namespace assayer::importers {

/// A string, or a number as text.
std::string textOf(const QJsonValue& value);
/// The first of them that has any text.
std::string firstText(std::initializer_list<QJsonValue> values);
/// A number, or a string that starts with one.
std::optional<double> numberOf(const QJsonValue& value);
/// A line or a count: never negative, and small enough to add to.
int countOf(const QJsonValue& value);
std::vector<QJsonValue> itemsOf(const QJsonValue& value);

/// Blanks the `NaN` and `Infinity` that Python writes where JSON has no such number.
QByteArray withoutNonNumbers(QByteArray text);

/// Offers the JSON values that stand among other text, such as log lines or a model's prose, until one is taken.
/// Returns why the longest piece that began like JSON was none, and where, or nothing.
QString findJson(const QByteArray& text, const std::function<bool(const QJsonValue&)>& take);

} // namespace assayer::importers
