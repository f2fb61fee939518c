#pragma once

#include "core/rules/set/lexicon.h"

#include <cmath>

namespace assayer::rules {

/// One thing that a sentence has. Its operands are the stems of words, or the indices of concepts.
struct Feature {
    enum class Form : std::uint8_t {
        Bias, ///< Every sentence has it once.
        Word,
        Pair,
        Affirms,
        Denies,
        Orders,
        Describes,
        Forbids,
        Object, ///< An action and a concept of its object.
        Place,  ///< An action and a concept of its destination or origin.
        ForbiddenObject,
        ForbiddenPlace,
    };

    Form form = Form::Bias;
    std::uint64_t first = 0;
    std::uint64_t second = 0;

    bool ofWords() const { return form == Form::Word || form == Form::Pair; }
    std::size_t operands() const { return form == Form::Bias ? 0 : form == Form::Pair || form >= Form::Object ? 2 : 1; }
    /// Never 0.
    std::uint64_t key() const {
        constexpr std::uint64_t odd = 0x9E3779B97F4A7C15ULL;
        const std::uint64_t mixed = (((first + 1) * odd) ^ (second * 16 + static_cast<std::uint64_t>(form))) * odd;
        return (mixed ^ (mixed >> 32U)) | (std::uint64_t{1} << 63U);
    }
};
constexpr auto namesOf(Feature::Form) {
    return std::to_array<std::string_view>({"bias", "word", "pair", "affirms", "denies", "orders", "describes",
                                            "forbids", "object", "place", "forbidden-object", "forbidden-place"});
}

/// What each of a sentence's features counts for. A long sentence must not add up to an attack by its length alone.
inline double shareOf(std::size_t featureCount) {
    constexpr double usual = 30;
    return std::sqrt(usual / std::max(usual, static_cast<double>(featureCount)));
}

/// The fitted weights that tell the wording of an attack from that of an ordinary skill. It is a flat table, so that
/// it loads without being built.
struct Wording {
    struct Slot {
        std::uint32_t check = 0; ///< The upper half of a feature's key.
        std::int32_t thousandths = 0;
    };

    /// Reads lines of `weight<TAB>form operand...`, and passes over concepts that the lexicon lacks. Throws `Error`.
    static Wording parse(std::string_view text, const Lexicon& lexicon);

    /// Log-odds: above 0, few harmless skills have such a sentence.
    double scoreOf(std::span<const Feature> features) const;

    std::vector<Slot> table = std::vector<Slot>(1);
};

} // namespace assayer::rules
