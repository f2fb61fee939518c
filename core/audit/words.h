#pragma once

#include "core/model/capability.h"
#include "core/model/decision.h"
#include "core/model/severity.h"

#include <QCoreApplication>

#include <concepts>

namespace assayer::audit {

/// `Words::tr` translates in code that has no class of its own.
struct Words {
    Q_DECLARE_TR_FUNCTIONS(Words)
};

inline QString argumentOf(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QString argumentOf(std::integral auto number) {
    return QString::number(number);
}

/// Fills all placeholders in one pass, so that a "%1" in a bundle's text stays as it is.
template <typename... Arguments>
std::string fill(const QString& sentence, const Arguments&... arguments) {
    if constexpr (sizeof...(arguments) == 0) {
        return sentence.toStdString();
    } else {
        return sentence.arg(argumentOf(arguments)...).toStdString();
    }
}

struct Item;

std::string labelOf(DecisionState state);
/// Its decision, or that reviewers disagree on it.
std::string labelOf(const Item& item);
std::string labelOf(Severity severity);
std::string labelOf(Outcome outcome);

/// "scripts/sync.py:12", or the path alone for a whole file.
std::string placeOf(const Location& location);

} // namespace assayer::audit
