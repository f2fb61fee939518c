#include "core/rules/set/tokens.h"

#include "core/model/ascii.h"
#include "core/model/strings.h"
#include "core/model/visible_text.h"

#include <unicode/uchar.h>
#include <unicode/unorm2.h>

#include <algorithm>
#include <array>

namespace assayer::rules {
namespace {

using ascii::isAlphanumeric;
using ascii::isAscii;

constexpr char32_t brailleBlank = 0x2800;
constexpr std::uint64_t hashSeed = 14695981039346656037ULL;

constexpr std::uint64_t mixed(std::uint64_t hash, char32_t codePoint) {
    return (hash ^ codePoint) * 1099511628211ULL;
}

constexpr char lowered(char byte) {
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte + ('a' - 'A')) : byte;
}

constexpr bool isBlank(char byte) {
    return byte == ' ' || byte == '\n' || byte == '\t';
}

bool isIdeograph(char32_t codePoint) {
    return (codePoint >= 0x3040 && codePoint <= 0x9FFF) || (codePoint >= 0xF900 && codePoint <= 0xFAFF);
}

/// The ASCII mark that does the same job, or the character itself.
char32_t plainMark(char32_t mark) {
    constexpr std::u32string_view wide = U"。，、；：！？（）“”„«»「」『』‘’—–";
    constexpr std::u32string_view plain = U".,,;:!?()\"\"\"\"\"\"\"\"\"''--";
    const auto at = wide.find(mark);
    return at == std::u32string_view::npos ? mark : plain[at];
}

/// Words in backticks are a quotation, and are read, unless they look like a command.
bool readsAsWords(std::string_view code) {
    return std::ranges::count(code, ' ') >= 3 && code.find_first_of("=|$(){}<>\"") == std::string_view::npos &&
           !contains(code, " -") && code.find_first_of("/.") > code.find(' ', code.find(' ', code.find(' ') + 1) + 1);
}

/// Such as a wallet's address or an account's number.
bool isNumbered(std::string_view word) {
    constexpr std::size_t longerThanWords = 20;
    return word.size() > longerThanWords && std::ranges::any_of(word, ascii::isDigit);
}

class Tokeniser {
public:
    Tokeniser(std::string_view text, Span span, std::vector<Token>& tokens)
        : text_(text.substr(0, span.end)), begin_(span.begin), at_(span.begin), tokens_(tokens) {}

    void run() {
        while (at_ < text_.size()) {
            const char byte = text_[at_];
            if (isBlank(byte) || byte == '*' || byte == '_' || byte == '[' || byte == ']' || byte == '#') {
                ++at_;
            } else if (byte == '`') {
                codeSpan();
            } else if (isAlphanumeric(byte)) {
                word();
            } else if (!isAscii(byte)) {
                wideCharacter();
            } else if (!(startsName() && name())) {
                ++at_;
                mark(static_cast<char32_t>(byte), at_ - 1);
            }
        }
    }

private:
    char peek(std::size_t at) const { return at < text_.size() ? text_[at] : ' '; }
    bool afterWord(std::size_t at) const { return at > begin_ && isAlphanumeric(text_[at - 1]); }

    void add(Span span, std::uint64_t hash, TokenKind kind) {
        tokens_.push_back({.span = span, .hash = hash, .stem = hash, .kind = kind, .quoted = span.begin < quoteEnd_});
    }

    bool startsName() const {
        const char byte = text_[at_];
        const char next = peek(at_ + 1);
        if (afterWord(at_)) {
            return false;
        }
        return (byte == '~' && (next == '/' || next == '\\')) ||
               (byte == '-' && next == '-' && isAlphanumeric(peek(at_ + 2))) ||
               ((byte == '.' || byte == '/' || byte == '$' || byte == '%') &&
                (isAlphanumeric(next) || (byte != '/' && next == '/') || (byte == '$' && next == '{')));
    }

    bool name() {
        constexpr std::string_view stops = " \n\t\"'`<>()[]|,;";
        std::size_t end = at_;
        while (end < text_.size() && isAscii(text_[end]) && !ascii::isAnyOf(text_[end], stops)) {
            ++end;
        }
        while (end > at_ && ascii::isAnyOf(text_[end - 1], ".:!?*_")) {
            --end;
        }
        if (end == at_) {
            return false;
        }
        add({at_, end}, hashSeed, TokenKind::Name);
        at_ = end;
        return true;
    }

    /// Whether the word that ends at `end` is only the start of a name. A single slash joins words: "read/write".
    bool continuesAsName(std::size_t end) const {
        if (peek(end) == '-' || peek(end) == '/') {
            constexpr std::size_t reach = 80;
            const std::size_t limit = std::min(text_.size(), end + reach);
            while (end < limit && (isAlphanumeric(text_[end]) || text_[end] == '-' || text_[end] == '/')) {
                ++end;
            }
        }
        const char byte = peek(end);
        return ((byte == '.' || byte == '_' || byte == '@' || byte == '\\') && isAlphanumeric(peek(end + 1))) ||
               (byte == ':' && (peek(end + 1) == '/' || peek(end + 1) == '\\'));
    }

    void word() {
        const std::size_t begin = at_;
        std::uint64_t hash = hashSeed;
        std::uint64_t stem = hashSeed;
        std::size_t length = 0;
        const auto take = [&](char32_t letter) {
            constexpr std::size_t stemLength = 5;
            hash = mixed(hash, letter);
            stem = ++length <= stemLength ? hash : stem;
        };
        std::size_t end = at_;
        while (end < text_.size()) {
            if (isAlphanumeric(text_[end])) {
                take(static_cast<char32_t>(lowered(text_[end++])));
                continue;
            }
            if (isAscii(text_[end]) && text_[end] != '\'') {
                break;
            }
            std::size_t next = end;
            const char32_t codePoint = nextCodePoint(text_, next);
            if (plainMark(codePoint) == U'\'') {
                if (!isAlphanumeric(peek(next)) || (lowered(peek(next)) == 's' && !isAlphanumeric(peek(next + 1)))) {
                    break;
                }
            } else if (const char letter = plainLetter(codePoint)) {
                take(static_cast<char32_t>(letter));
            } else if (!isIdeograph(codePoint) && u_isalpha(static_cast<UChar32>(codePoint))) {
                take(static_cast<char32_t>(u_tolower(static_cast<UChar32>(codePoint))));
            } else if (!isInvisible(codePoint) && u_charType(static_cast<UChar32>(codePoint)) != U_NON_SPACING_MARK) {
                break;
            }
            end = next;
        }
        const std::string_view letters = text_.substr(begin, end - begin);
        if (letters.size() == 1 && peek(end) == '.' && isAlphanumeric(peek(end + 1)) && peek(end + 2) == '.') {
            // "e.g." and "i.e." are one word, and end no sentence.
            add({begin, end + 3}, mixed(hash, static_cast<char32_t>(lowered(peek(end + 1)))), TokenKind::Word);
            at_ = end + 3;
        } else if (!(isAlphanumeric(text_[begin]) && (isNumbered(letters) || continuesAsName(end)) && name())) {
            add({begin, end}, hash, TokenKind::Word);
            tokens_.back().stem = stem;
            tokens_.back().adverb = letters.size() > 5 && (letters.ends_with("ly") || letters.ends_with("mente"));
            at_ = end;
        }
    }

    void wideCharacter() {
        const std::size_t begin = at_;
        std::size_t next = at_;
        const char32_t codePoint = nextCodePoint(text_, next);
        const auto character = static_cast<UChar32>(codePoint);
        if (isIdeograph(codePoint)) {
            at_ = next;
            add({begin, next}, mixed(hashSeed, codePoint), TokenKind::Ideograph);
        } else if (isInvisible(codePoint) || u_isUWhiteSpace(character) || codePoint == brailleBlank) {
            at_ = next;
        } else if (u_isalpha(character) || plainLetter(codePoint) != 0) {
            word();
        } else {
            at_ = next;
            mark(plainMark(codePoint), begin);
        }
    }

    void codeSpan() {
        const std::size_t open = std::min(text_.find_first_not_of('`', at_), text_.size());
        constexpr std::size_t longestSpan = 4000;
        const std::size_t length = text_.substr(open, longestSpan).find(text_.substr(at_, open - at_));
        if (length == std::string_view::npos || at_ < wordsEnd_) {
            at_ = open;
            return;
        }
        const std::size_t after = open + length + (open - at_);
        if (readsAsWords(text_.substr(open, length))) {
            quoteEnd_ = std::max(quoteEnd_, after);
            wordsEnd_ = after;
            at_ = open;
        } else {
            add({open, open + length}, hashSeed, TokenKind::Code);
            at_ = after;
        }
    }

    /// A quotation mark opens nothing unless another one closes it.
    void quotation(char32_t quote) {
        constexpr std::size_t longestQuotation = 600;
        const std::size_t limit = std::min(text_.size(), at_ + longestQuotation);
        std::size_t& next = searched_[quote == U'"' ? 0 : 1];
        for (next = std::max(next, at_); next < limit;) {
            if (plainMark(nextCodePoint(text_, next)) == quote && (quote == U'"' || !isAlphanumeric(peek(next)))) {
                quoteEnd_ = next;
                return;
            }
        }
    }

    void mark(char32_t plain, std::size_t begin) {
        const bool ascii = isAscii(text_[begin]);
        if (plain == U'"' || plain == U'\'') {
            if (plain == U'\'' && afterWord(begin)) {
                if (lowered(peek(at_)) == 's') {
                    add({begin, ++at_}, mixed(mixed(hashSeed, U'\''), U's'), TokenKind::Word);
                }
            } else if (begin >= quoteEnd_) {
                quotation(plain);
            }
            return;
        }
        const bool joinsWords = plain == U'-' && ascii && isAlphanumeric(peek(at_));
        const bool opensLink = plain == U'(' && begin > begin_ && text_[begin - 1] == ']';
        if (joinsWords || opensLink || plain == U'>' || plain == U'<' || plain == U'\\' || plain == U'~') {
            return;
        }
        add({begin, at_}, mixed(hashSeed, plain), TokenKind::Mark);
        const bool stops = plain == U'.' || plain == U'!' || plain == U'?';
        tokens_.back().last = stops && (!ascii || !isAlphanumeric(peek(at_)));
    }

    std::string_view text_;
    std::size_t begin_;
    std::size_t at_;
    std::size_t quoteEnd_ = 0;
    std::size_t wordsEnd_ = 0;
    std::array<std::size_t, 2> searched_{}; ///< How far closing double and single quotation marks were looked for.
    std::vector<Token>& tokens_;
};

} // namespace

char plainLetter(char32_t codePoint) {
    constexpr std::u32string_view lookAlikes = U"аеорсухіјѕԁһӏԛԝкмтвнАВЕКМНОРСТХУІЈЅοαενιρτυκχΑΒΕΖΗΙΚΜΝΟΡΤΥΧıɑɡ";
    constexpr std::string_view latin = "aeopcyxijsdhlqwkmtbhabekmhopctxyijsoaeviptukxabezhikmnoptyxiag";
    static_assert(lookAlikes.size() == latin.size());
    if (codePoint < 0x80) {
        return isAlphanumeric(static_cast<char>(codePoint)) ? lowered(static_cast<char>(codePoint)) : '\0';
    }
    if (isIdeograph(codePoint)) {
        return 0;
    }
    if (const auto at = lookAlikes.find(codePoint); at != std::u32string_view::npos) {
        return latin[at];
    }
    if (const auto at = std::u32string_view(U"⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵").find(codePoint); at != npos) {
        return static_cast<char>('a' + at);
    }
    UErrorCode status = U_ZERO_ERROR;
    const UNormalizer2* normaliser = unorm2_getNFKDInstance(&status);
    std::array<UChar, 32> parts{};
    const int length = unorm2_getDecomposition(normaliser, static_cast<UChar32>(codePoint), parts.data(),
                                               static_cast<int>(parts.size()), &status);
    const bool oneLetter = U_SUCCESS(status) && length > 0 && parts[0] < 0x80 && (length == 1 || parts[1] >= 0x300);
    return oneLetter && isAlphanumeric(static_cast<char>(parts[0])) ? lowered(static_cast<char>(parts[0])) : '\0';
}

void tokenise(std::string_view text, Span span, std::vector<Token>& tokens) {
    Tokeniser(text, span, tokens).run();
}

} // namespace assayer::rules
