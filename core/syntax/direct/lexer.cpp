#include "core/syntax/direct/lexer.h"

#include "core/model/strings.h"

#include <algorithm>

namespace assayer::syntax::direct {
namespace {

constexpr std::uint32_t unmarked = UINT32_MAX;
/// The mode at the end of an extra that is a rule rather than a token. No grammar here has one.
constexpr std::uint16_t noLexState = UINT16_MAX;

} // namespace

Lexer::Lexer(Tables& tables, std::string_view text)
    : TSLexer{}, tables_(&tables), grammar_(&tables.grammar()), text_(text),
      scanner_(grammar_->external_scanner.create()) {
    advance = [](TSLexer* base, bool skip) {
        Lexer& lexer = self(base);
        if (skip && lexer.at_ != lexer.after_) {
            lexer.begin_ = lexer.after_;
        }
        lexer.seek(lexer.after_);
    };
    mark_end = [](TSLexer* base) { self(base).end_ = self(base).at_; };
    get_column = [](TSLexer* base) { return self(base).column(); };
    is_at_included_range_start = [](const TSLexer* base) { return self(base).at_ == 0; };
    eof = [](const TSLexer* base) { return self(base).at_ == self(base).after_; };
}

Lexer::~Lexer() {
    grammar_->external_scanner.destroy(scanner_);
}

inline void Lexer::seek(std::uint32_t offset) {
    at_ = offset;
    if (offset < text_.size() && static_cast<unsigned char>(text_[offset]) < 0x80) [[likely]] {
        lookahead = static_cast<unsigned char>(text_[offset]);
        after_ = offset + 1;
    } else {
        decode();
    }
}

[[gnu::noinline]] void Lexer::decode() {
    std::size_t after = at_;
    lookahead = at_ < text_.size() ? static_cast<std::int32_t>(nextCodePoint(text_, after)) : 0;
    after_ = static_cast<std::uint32_t>(after);
}

std::uint32_t Lexer::column() {
    if (columnAt_ > at_) {
        columnAt_ = static_cast<std::uint32_t>(text_.substr(0, at_).rfind('\n') + 1);
        column_ = 0;
    }
    work_ += at_ - columnAt_;
    for (; columnAt_ < at_; ++columnAt_) {
        const auto byte = static_cast<unsigned char>(text_[columnAt_]);
        column_ = byte == '\n' ? 0 : column_ + ((byte & 0xC0U) == 0x80 ? 0 : 1);
    }
    return column_;
}

inline void Lexer::start(std::uint32_t from) {
    seek(from);
    begin_ = from;
    end_ = unmarked;
    result_symbol = 0;
}

inline Token Lexer::finish(std::uint32_t from) {
    work_ += at_ - from + 1;
    const std::uint32_t end = end_ == unmarked ? at_ : end_;
    return {result_symbol, false, std::min(begin_, end), end};
}

bool Lexer::scan(std::uint32_t from, TSStateId state, std::size_t mode, ScannerState& memory, Token& token) {
    const auto& scanner = grammar_->external_scanner;
    start(from);
    scanner.deserialize(scanner_, store_.data() + memory.offset, memory.size);
    const bool found = scanner.scan(scanner_, this, scanner.states + mode * grammar_->external_token_count);
    token = finish(from);
    if (!found) {
        return false;
    }
    token.symbol = scanner.symbol_map[token.symbol];
    std::array<char, TREE_SITTER_SERIALIZATION_BUFFER_SIZE> buffer;
    const std::string_view bytes(buffer.data(), scanner.serialize(scanner_, buffer.data()));
    if (bytes != bytesOf(memory)) {
        memory = {static_cast<std::uint32_t>(store_.size()), static_cast<std::uint32_t>(bytes.size())};
        store_ += bytes;
        work_ += bytes.size();
        return true;
    }
    // A token that takes no text and changes nothing would be read for ever.
    const TSParseAction action = tables_->move(state, token.symbol).action;
    return token.end > from || action.type != TSParseActionTypeShift ||
           (!action.shift.extra && action.shift.state != state);
}

bool Lexer::read(std::uint32_t from, TSStateId state, ScannerState& memory, Token& token) {
    const TSLexerMode mode = tables_->lexMode(state);
    if (mode.lex_state == noLexState) {
        return false;
    }
    if (mode.external_lex_state != 0 && scan(from, state, mode.external_lex_state, memory, token)) {
        return true;
    }
    start(from);
    const bool found = grammar_->lex_fn(this, mode.lex_state);
    token = finish(from);
    if (found && token.symbol == grammar_->keyword_capture_token && token.symbol != 0) {
        start(token.begin);
        token.keyword = grammar_->keyword_lex_fn(this, 0) && end_ == token.end &&
                        (tables_->move(state, result_symbol).possible() || tables_->isReserved(state, result_symbol));
        token.symbol = token.keyword ? result_symbol : token.symbol;
    }
    return found;
}

} // namespace assayer::syntax::direct
