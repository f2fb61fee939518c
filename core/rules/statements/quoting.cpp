#include "core/rules/statements/quoting.h"

#include "core/model/strings.h"
#include "core/rules/sections.h"

#include <algorithm>

namespace assayer::rules {

bool isForbidden(const Survey& survey, const Step& step) {
    return step.sentence->warns ? step.sentence->concepts.has(Cue::Negation)
                                : step.sentence->code && step.context(survey) == Context::Warned;
}

const Step& quotedStepOf(std::span<const Step* const> steps) {
    const auto prose = std::ranges::find_if(steps, [](const Step* one) { return !one->sentence->code; });
    return **(prose == steps.end() ? steps.begin() : prose);
}

std::string quotationOf(std::span<const Step* const> steps, std::size_t longest) {
    const Step& step = quotedStepOf(steps);
    const std::string_view text = step.unit->text;
    if (step.sentence->code) {
        return oneLine(step.place().text(), longest);
    }
    std::string_view own = Place(*step.unit, withBackticks(text, step.sentence->span)).text();
    if (step.sentence->concepts.has(Cue::Cell)) {
        own = linesAround(text, step.sentence->span);
        own = own.substr(0, own.find_last_not_of(" |\r\n") + 1);
    }
    return oneLine(plainWords(own), longest);
}

} // namespace assayer::rules
