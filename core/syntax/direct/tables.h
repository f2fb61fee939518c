#pragma once

// The order matters: the grammars' header defines some of the interface's types unless that came first.
// clang-format off
#include <tree_sitter/api.h>
#include <tree_sitter/parser.h>
// clang-format on

#include <array>
#include <span>
#include <string_view>
#include <vector>

namespace assayer::syntax::direct {

/// A grammar's generated tables, in the form in which they are quickest to ask.
class Tables {
public:
    /// What to do with a symbol in a state. For a rule, it is a shift.
    struct Move {
        TSStateId state = 0;
        TSSymbol symbol = 0;
        bool forks = false; ///< Other actions come before this one.
        TSParseAction action{.type = TSParseActionTypeRecover};

        bool possible() const { return action.type != TSParseActionTypeRecover; }
    };
    struct Kind {
        std::string_view type;
        bool visible = false;
        bool named = false;
    };
    /// What a production makes of one of its children. 0 is no alias, and no field.
    struct Place {
        TSSymbol alias = 0;
        TSFieldId field = 0;
    };

    explicit Tables(const TSLanguage& grammar);
    /// This thread's, since they remember what was asked.
    static Tables& of(const TSLanguage& grammar);

    const TSLanguage& grammar() const { return *grammar_; }

    /// Valid until the next call.
    const Move& move(TSStateId state, TSSymbol symbol) {
        Move& known = moves_[((std::uint32_t{state} << 16U | symbol) * 0x9E3779B1U) >> (32 - moveBits)];
        if (known.state != state || known.symbol != symbol) {
            known = find(state, symbol);
        }
        return known;
    }
    /// The reductions that the grammar allows besides the move's own action.
    std::span<const TSParseActionEntry> forks(TSStateId state, TSSymbol token) const;

    TSLexerMode lexMode(TSStateId state) const {
        if (grammar_->abi_version >= reservedWordsSince) {
            return grammar_->lex_modes[state];
        }
        const TSLexMode mode = reinterpret_cast<const TSLexMode*>(grammar_->lex_modes)[state];
        return {mode.lex_state, mode.external_lex_state, 0};
    }
    bool isReserved(TSStateId state, TSSymbol keyword) const;

    const Kind& kind(TSSymbol symbol) const { return kinds_[symbol]; }
    Place place(std::size_t production, std::size_t child) const {
        return child < width_ ? places_[production * width_ + child] : Place();
    }
    std::string_view fieldName(TSFieldId field) const { return fieldNames_[field]; }

private:
    static constexpr unsigned moveBits = 13;
    /// Grammars that were generated before this version of the interface have no reserved words.
    static constexpr std::uint32_t reservedWordsSince = 15;
    static_assert(TREE_SITTER_LANGUAGE_VERSION == 15, "A newer tree-sitter may lay out its tables in another way.");

    std::uint16_t cell(TSStateId state, TSSymbol symbol) const;
    std::span<const TSParseActionEntry> actions(TSStateId state, TSSymbol token) const;
    Move find(TSStateId state, TSSymbol symbol) const;

    const TSLanguage* grammar_;
    std::vector<Kind> kinds_;
    std::vector<std::string_view> fieldNames_{""};
    std::size_t width_; ///< Of the longest production.
    std::vector<Place> places_;
    std::array<Move, 1U << moveBits> moves_;
};

} // namespace assayer::syntax::direct
