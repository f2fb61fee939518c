#include "core/syntax/direct/tables.h"

#include "core/syntax/syntax_tree.h"

#include <algorithm>
#include <map>

namespace assayer::syntax::direct {

Tables::Tables(const TSLanguage& grammar)
    : grammar_(&grammar), width_(grammar.max_alias_sequence_length), places_(grammar.production_id_count * width_) {
    for (std::size_t symbol = 0; symbol < grammar.symbol_count + grammar.alias_count; ++symbol) {
        const std::string_view type = grammar.symbol_names[symbol];
        const TSSymbolMetadata& metadata = grammar.symbol_metadata[symbol];
        kinds_.push_back({type, metadata.visible, metadata.named && !Syntax::isFiller(type)});
    }
    for (std::size_t field = 1; field <= grammar.field_count; ++field) {
        fieldNames_.emplace_back(grammar.field_names[field]);
    }
    for (std::size_t index = width_; index < places_.size(); ++index) {
        places_[index].alias = grammar.alias_sequences[index];
    }
    for (std::size_t production = 0; production < grammar.production_id_count; ++production) {
        const TSMapSlice slice = grammar.field_map_slices[production];
        for (const TSFieldMapEntry& entry : std::span(grammar.field_map_entries + slice.index, slice.length)) {
            if (Place& place = places_.at(production * width_ + entry.child_index);
                !entry.inherited && place.field == 0) {
                place.field = entry.field_id;
            }
        }
    }
}

Tables& Tables::of(const TSLanguage& grammar) {
    thread_local std::map<const TSLanguage*, Tables> all;
    return all.try_emplace(&grammar, grammar).first->second;
}

/// The first states have a full row each. The others list their values, each with the symbols that it is for.
std::uint16_t Tables::cell(TSStateId state, TSSymbol symbol) const {
    if (state < grammar_->large_state_count) {
        return grammar_->parse_table[state * grammar_->symbol_count + symbol];
    }
    const std::uint16_t* row =
        grammar_->small_parse_table + grammar_->small_parse_table_map[state - grammar_->large_state_count];
    const std::uint16_t* group = row + 1;
    for (std::size_t left = row[0]; left > 0; --left) {
        const std::span symbols(group + 2, group[1]);
        if (std::ranges::find(symbols, symbol) != symbols.end()) {
            return group[0];
        }
        group = std::to_address(symbols.end());
    }
    return 0;
}

std::span<const TSParseActionEntry> Tables::actions(TSStateId state, TSSymbol token) const {
    const TSParseActionEntry* head = grammar_->parse_actions + cell(state, token);
    const std::span all(head + 1, head->entry.count);
    // A shift that continues a repetition is only there for parsing again after an edit.
    const bool repeats =
        !all.empty() && all.back().action.type == TSParseActionTypeShift && all.back().action.shift.repetition;
    return all.first(all.size() - (repeats ? 1 : 0));
}

Tables::Move Tables::find(TSStateId state, TSSymbol symbol) const {
    Move move{state, symbol};
    if (symbol >= grammar_->token_count) {
        move.action = {.shift = {.type = TSParseActionTypeShift, .state = cell(state, symbol)}};
    } else if (const auto all = actions(state, symbol); !all.empty()) {
        move.forks = all.size() > 1;
        move.action = all.back().action;
    }
    return move;
}

std::span<const TSParseActionEntry> Tables::forks(TSStateId state, TSSymbol token) const {
    const auto all = actions(state, token);
    return all.first(all.size() - 1);
}

bool Tables::isReserved(TSStateId state, TSSymbol keyword) const {
    const std::size_t set = lexMode(state).reserved_word_set_id;
    if (set == 0) {
        return false;
    }
    const std::size_t size = grammar_->max_reserved_word_set_size;
    const std::span words(grammar_->reserved_words + set * size, size);
    return std::ranges::find(words, keyword) != words.end();
}

} // namespace assayer::syntax::direct
