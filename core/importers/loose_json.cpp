#include "core/importers/loose_json.h"

#include "core/importers/formats.h"

#include <QJsonDocument>

#include <algorithm>
#include <cmath>

namespace assayer::importers {

std::string textOf(const QJsonValue& value) {
    return (value.isDouble() ? QString::number(value.toDouble(), 'g', 15) : value.toString()).toStdString();
}

std::string firstText(std::initializer_list<QJsonValue> values) {
    for (const QJsonValue& value : values) {
        if (std::string text = textOf(value); !text.empty()) {
            return text;
        }
    }
    return {};
}

std::optional<double> numberOf(const QJsonValue& value) {
    if (value.isDouble()) {
        return value.toDouble();
    }
    const QString text = value.toString().trimmed();
    const auto end = std::ranges::find_if(text, [](QChar c) { return !c.isDigit() && c != '.'; });
    bool valid = false;
    const double number = text.first(end - text.begin()).toDouble(&valid);
    return valid && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

int countOf(const QJsonValue& value) {
    return static_cast<int>(std::clamp(numberOf(value).value_or(0), 0.0, 1e8));
}

std::vector<QJsonValue> itemsOf(const QJsonValue& value) {
    const QJsonArray array = value.toArray();
    return {array.begin(), array.end()};
}

QByteArray withoutNonNumbers(QByteArray text) {
    bool inString = false;
    for (qsizetype offset = 0; offset < text.size(); ++offset) {
        const char character = text.at(offset);
        if (character == '"' || character == '\n') {
            inString = character == '"' && !inString;
        } else if (inString) {
            offset += character == '\\' ? 1 : 0;
        } else if (character == 'N' || character == 'I' || character == '-') {
            for (const QByteArrayView word : {"NaN", "Infinity", "-Infinity"}) {
                if (QByteArrayView(text).sliced(offset).startsWith(word)) {
                    // An empty string reads as missing too, and fits where "null" would not.
                    text.replace(offset, word.size(), QByteArray("\"\"").leftJustified(word.size()));
                    offset += word.size() - 1;
                    break;
                }
            }
        }
    }
    return text;
}

QString findJson(const QByteArray& text, const std::function<bool(const QJsonValue&)>& take) {
    QString problem;
    int furthest = 0;
    qsizetype fault = 0;
    for (qsizetype start = text.indexOf('{'); start >= 0;) {
        const auto parse = [&](qsizetype size, QJsonParseError& error) {
            return QJsonDocument::fromJson(QByteArray::fromRawData(text.data() + start, size), &error);
        };
        QJsonParseError error{};
        QJsonDocument document = parse(text.size() - start, error);
        // What has been read once is not read again, so a piece of a broken document is never taken for a whole one.
        const int length =
            error.error == QJsonParseError::NoError ? static_cast<int>(text.size() - start) : error.offset;
        if (error.error == QJsonParseError::GarbageAtEnd) {
            document = parse(length, error);
        }
        if (document.isObject() && take(document.object())) {
            return {};
        }
        if (document.isNull() && length > furthest) {
            furthest = length;
            problem = error.errorString();
            fault = std::min(start + length, text.size());
        }
        start = text.indexOf('{', start + std::max(length - 1, 1));
    }
    return problem.isEmpty() ? problem
                             : Importers::tr("%1, at line %2").arg(problem).arg(text.first(fault).count('\n') + 1);
}

} // namespace assayer::importers
