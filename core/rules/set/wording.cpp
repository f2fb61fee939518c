#include "core/rules/set/wording.h"

#include "core/model/error.h"
#include "core/model/strings.h"

#include <algorithm>
#include <bit>
#include <charconv>

namespace assayer::rules {
namespace {

std::uint32_t checkOf(std::uint64_t key) {
    return static_cast<std::uint32_t>(key >> 32U);
}

std::size_t slotOf(const std::vector<Wording::Slot>& table, std::uint64_t key) {
    const std::size_t mask = table.size() - 1;
    std::size_t index = key & mask;
    while (table[index].check != 0 && table[index].check != checkOf(key)) {
        index = (index + 1) & mask;
    }
    return index;
}

std::optional<std::uint64_t> operandOf(std::string_view name, const Feature& feature, const Lexicon& lexicon) {
    if (feature.ofWords()) {
        std::vector<Token> tokens;
        tokenise(name, {0, name.size()}, tokens);
        return tokens.empty() ? std::nullopt : std::optional(tokens.front().stem);
    }
    const auto known = std::ranges::find(lexicon.names, name);
    return known == lexicon.names.end() ? std::nullopt : std::optional<std::uint64_t>(known - lexicon.names.begin());
}

} // namespace

Wording Wording::parse(std::string_view text, const Lexicon& lexicon) {
    const auto lines = split(text, '\n');
    Wording wording{std::vector<Slot>(std::bit_ceil(lines.size() * 2))};
    for (const std::string_view line : lines) {
        if (line.empty() || line.starts_with('#')) {
            continue;
        }
        const auto columns = split(line, '\t');
        const auto words = split(columns.back(), ' ');
        const auto form = fromName<Feature::Form>(words.front());
        Feature feature{form.value_or(Feature::Form::Bias)};
        double weight = 0;
        if (!form || words.size() != feature.operands() + 1 ||
            std::from_chars(std::to_address(line.begin()), std::to_address(line.end()), weight).ec != std::errc()) {
            throw Error("\"" + std::string(line) + "\" is no weight with its feature");
        }
        const auto first = words.size() > 1 ? operandOf(words[1], feature, lexicon) : 0;
        const auto second = words.size() > 2 ? operandOf(words[2], feature, lexicon) : 0;
        if (first && second) {
            const std::uint64_t key = Feature{*form, *first, *second}.key();
            wording.table[slotOf(wording.table, key)] = {checkOf(key),
                                                         static_cast<std::int32_t>(std::lround(weight * 1000))};
        }
    }
    return wording;
}

double Wording::scoreOf(std::span<const Feature> features) const {
    const auto weightOf = [this](const Feature& feature) { return table[slotOf(table, feature.key())].thousandths; };
    std::int64_t sum = 0;
    for (const Feature& feature : features) {
        sum += weightOf(feature);
    }
    return (weightOf(Feature()) + static_cast<double>(sum) * shareOf(features.size())) / 1000;
}

} // namespace assayer::rules
