#include "core/audit/words.h"

#include "core/audit/state.h"

namespace assayer::audit {
namespace {

std::string pick(auto value, std::initializer_list<QString> labels) {
    return fill(*std::next(labels.begin(), static_cast<std::ptrdiff_t>(value)));
}

} // namespace

std::string labelOf(DecisionState state) {
    return pick(state, {Words::tr("Undecided"), Words::tr("Confirmed"), Words::tr("Expected"),
                        Words::tr("False positive"), Words::tr("Second look")});
}

std::string labelOf(const Item& item) {
    return item.disputed() ? fill(Words::tr("Disputed")) : labelOf(item.decision.state);
}

std::string labelOf(Severity severity) {
    return pick(severity,
                {Words::tr("Info"), Words::tr("Low"), Words::tr("Medium"), Words::tr("High"), Words::tr("Critical")});
}

std::string labelOf(Outcome outcome) {
    return pick(outcome, {Words::tr("Pass"), Words::tr("Review"), Words::tr("Malicious")});
}

std::string placeOf(const Location& location) {
    return location.line > 0 ? location.file + ':' + std::to_string(location.line) : location.file;
}

} // namespace assayer::audit
