#pragma once

#include "core/syntax/direct/tables.h"

#include <string>

namespace assayer::syntax::direct {

/// What a grammar's own scanner remembers, such as indents and open heredocs: a stretch of the lexer's store.
struct ScannerState {
    std::uint32_t offset = 0;
    std::uint32_t size = 0;
};

struct Token {
    TSSymbol symbol = 0;
    bool keyword = false; ///< It is spelt like one, and may still be meant as a name.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

/// Runs a grammar's scanner and its generated lexers over a text.
class Lexer : private TSLexer {
public:
    Lexer(Tables& tables, std::string_view text);
    ~Lexer();
    Lexer(const Lexer&) = delete;
    Lexer& operator=(const Lexer&) = delete;

    /// Reads a token that `state` expects, and brings `memory` up to date. False where there is none.
    bool read(std::uint32_t from, TSStateId state, ScannerState& memory, Token& token);

    std::string_view bytesOf(ScannerState memory) const { return {store_.data() + memory.offset, memory.size}; }
    /// How many bytes were looked at or stored so far. Some scanners take quadratic time.
    std::size_t work() const { return work_; }

private:
    static Lexer& self(TSLexer* base) { return *static_cast<Lexer*>(base); }
    static const Lexer& self(const TSLexer* base) { return *static_cast<const Lexer*>(base); }

    void seek(std::uint32_t offset);
    void decode();
    std::uint32_t column();
    void start(std::uint32_t from);
    Token finish(std::uint32_t from);
    bool scan(std::uint32_t from, TSStateId state, std::size_t mode, ScannerState& memory, Token& token);

    Tables* tables_;
    const TSLanguage* grammar_;
    std::string_view text_;
    void* scanner_;
    std::string store_;
    std::size_t work_ = 0;

    std::uint32_t at_ = 0;
    std::uint32_t after_ = 0; ///< Where the character at `at_` ends.
    std::uint32_t begin_ = 0;
    std::uint32_t end_ = 0;
    std::uint32_t columnAt_ = 0; ///< Where `column_` was last counted.
    std::uint32_t column_ = 0;
};

} // namespace assayer::syntax::direct
