#include "core/flow/solver/spelling.h"

#include "core/model/strings.h"

#include <nettle/base16.h>
#include <nettle/base64.h>
#include <re2/re2.h>

#include <algorithm>
#include <charconv>

namespace assayer::flow {
namespace {

constexpr std::size_t mostSpellings = 24;
constexpr std::size_t longestSpelling = 64 * 1024;
constexpr std::size_t mostHoles = 256;
constexpr std::size_t longestArgument = 400;

class Speller {
public:
    Speller(Heap& heap, std::size_t most, bool keepChoices, bool (*settled)(std::string_view))
        : heap_(heap), most_(most), keepChoices_(keepChoices), settled_(settled) {}

    /// Appends the value to each of the spellings, which may make more of them.
    void add(Value value, std::vector<Spelling>& spellings) {
        ++heap_.work;
        const bool room = spellings.front().text.size() < longestSpelling && spellings.front().holes.size() < mostHoles;
        if (value->kind == Kind::Concat && room) {
            for (const Value part : value->parts) {
                add(heap_.along(part, value.trail), spellings);
            }
        } else if (value->kind == Kind::Choice && room && !keepChoices_) {
            addChoice(value, spellings);
        } else {
            for (Spelling& spelling : spellings) {
                addLeaf(value, spelling);
            }
        }
    }

private:
    void addLeaf(Value value, Spelling& spelling) {
        if (value->kind != Kind::Literal && value->kind != Kind::Constant) {
            spelling.text += Spelling::hole;
            spelling.holes.push_back(value);
            return;
        }
        heap_.work += value->text.size() / 64;
        spelling.text += value->text;
        std::replace(spelling.text.end() - std::ssize(value->text), spelling.text.end(), Spelling::hole, ' ');
        spelling.decoded = spelling.decoded || (value->marks & Decoded) != 0;
    }

    void addChoice(Value choice, std::vector<Spelling>& spellings) {
        const auto known = std::ranges::find_if(choice->parts, isText);
        const bool settled = settled_ != nullptr && std::ranges::all_of(spellings, settled_, &Spelling::text);
        if (settled || spellings.size() * 2 > most_ || ++expansions_ > most_ * 4) {
            add(heap_.along(known != choice->parts.end() ? *known : choice->parts.front(), choice.trail), spellings);
            return;
        }
        std::vector<Spelling> all;
        for (const Value alternative : choice->parts) {
            std::vector<Spelling> copies = spellings;
            if (all.size() + copies.size() <= most_) {
                add(heap_.along(alternative, choice.trail), copies);
                std::ranges::move(copies, std::back_inserter(all));
            }
        }
        spellings = std::move(all);
    }

    Heap& heap_;
    std::size_t most_;
    bool keepChoices_;
    bool (*settled_)(std::string_view);
    std::size_t expansions_ = 0;
};

/// The printable ASCII character whose code a value is, or 0.
char characterOf(Value code) {
    int number = 0;
    const bool hex = code->text.starts_with("0x");
    const std::string_view digits = code->kind == Kind::Literal ? code->text.substr(hex ? 2 : 0) : "";
    const bool whole = std::from_chars(digits.begin(), digits.end(), number, hex ? 16 : 10).ptr == digits.end();
    return whole && number >= ' ' && number <= '~' ? static_cast<char>(number) : '\0';
}

std::string showObject(Heap& heap, const Object& object, int depth) {
    if (object.shape != Shape::List && object.shape != Shape::Record) {
        return std::string(unknownText);
    }
    std::string text;
    const auto add = [&](std::string_view key, Value value) {
        if (value && text.size() < longestArgument) {
            text.append(text.empty() ? "" : ", ")
                .append(key)
                .append(key.empty() ? "" : "=")
                .append(showArgument(heap, value, depth + 1));
        }
    };
    for (std::size_t at = 0; at < object.slots.size() && text.size() < longestArgument; ++at) {
        add(object.slots[at].key, object.slots[at].value);
    }
    for (std::size_t at = 0; at < object.items.size() && text.size() < longestArgument; ++at) {
        add({}, object.items[at]);
    }
    return object.shape == Shape::List ? '[' + text + ']' : '{' + text + '}';
}

} // namespace

Value Spelling::slice(Heap& heap, std::size_t begin, std::size_t end) const {
    const std::string_view all = std::string_view(text).substr(0, end);
    auto next = holes.begin() + (holes.empty() ? 0 : std::ranges::count(all.substr(0, begin), hole));
    Values parts;
    while (begin < all.size()) {
        const std::size_t stop = std::min(all.find(hole, begin), all.size());
        parts.push_back(heap.copied(all.substr(begin, stop - begin), decoded ? Decoded : 0));
        if (stop < all.size()) {
            parts.push_back(*next++);
        }
        begin = stop + 1;
    }
    return heap.concat(parts);
}

std::string Spelling::shown() const {
    if (holes.empty()) {
        return text;
    }
    std::string result;
    auto next = holes.begin();
    for (const char c : text) {
        if (c != hole) {
            result += c;
            continue;
        }
        const Value value = *next++;
        const Taint variables = taintOf(SourceKind::Secret) | taintOf(SourceKind::Setting);
        if (value->kind == Kind::Source && (value->taint & variables) != 0) {
            result.append("$").append(value->text);
        } else if (!result.ends_with(unknownText)) {
            result += unknownText;
        }
    }
    return result;
}

Spelling spell(Heap& heap, Value value, bool keepChoices) {
    std::vector<Spelling> one(1);
    if (!isNone(value)) {
        Speller(heap, 1, keepChoices, nullptr).add(heap.frozen(value), one);
    }
    return std::move(one.front());
}

std::vector<Spelling> spellAll(Heap& heap, Value value, bool (*settled)(std::string_view)) {
    std::vector<Spelling> all(1);
    if (!isNone(value)) {
        Speller(heap, mostSpellings, false, settled).add(heap.frozen(value), all);
    }
    return all;
}

std::string show(Heap& heap, Value value) {
    return value && value->kind == Kind::Literal ? std::string(value->text) : spell(heap, value).shown();
}

std::string showArgument(Heap& heap, Value value, int depth) {
    if (value->kind == Kind::Constant) {
        return std::string(value->text);
    }
    if (value->object != nullptr) {
        return depth < 3 ? showObject(heap, *value->object, depth) : std::string(unknownText);
    }
    if (value->kind == Kind::Derived || value->kind == Kind::Function) {
        return std::string(value->text.empty() || value->text.starts_with('?') ? unknownText : value->text);
    }
    const std::string text = show(heap, value);
    const bool isNumber =
        !text.empty() && text.size() < 12 && text.find_first_not_of("0123456789") == std::string::npos;
    return text == unknownText || isNumber
               ? text
               : '"' +
                     (text.size() > longestArgument
                          ? text.substr(0, text.rfind(' ', longestArgument)).substr(0, 2 * longestArgument)
                          : text) +
                     '"';
}

Values splitText(Heap& heap, Value value, std::string_view separators) {
    const Spelling spelling = spell(heap, value, true);
    Values parts;
    for (auto begin = spelling.text.find_first_not_of(separators); begin != std::string::npos;) {
        const auto end = parts.size() < mostHoles ? spelling.text.find_first_of(separators, begin) : std::string::npos;
        parts.push_back(spelling.slice(heap, begin, end));
        begin = spelling.text.find_first_not_of(separators, end);
    }
    return parts;
}

std::vector<std::string_view> namesIn(std::string_view pattern) {
    static const RE2 name(R"((?:^|[^\\\w])([A-Za-z_]\w{2,}))");
    re2::StringPiece rest(pattern.substr(0, std::min<std::size_t>(pattern.find("//"), 200)));
    std::vector<std::string_view> names;
    for (re2::StringPiece found; RE2::FindAndConsume(&rest, name, &found);) {
        names.emplace_back(found.data(), found.size());
    }
    return names;
}

bool isCodeList(Value value) {
    constexpr std::size_t longest = 1000;
    const Object* list = objectOf(value, Shape::List);
    return list != nullptr && !list->open && list->items.size() >= 2 && list->items.size() <= longest &&
           std::ranges::all_of(list->items, characterOf);
}

Value decodedCodes(Heap& heap, Value list) {
    std::string text;
    std::ranges::transform(list->object->items, std::back_inserter(text), characterOf);
    return heap.copied(text, Decoded);
}

Value asDecodedCharacter(Heap& heap, Value value) {
    return value->kind == Kind::Literal && value->text.size() == 1 ? heap.literal(value->text, Decoded) : value;
}

std::string upperCase(std::string_view text) {
    std::string upper(text);
    std::ranges::transform(upper, upper.begin(),
                           [](char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; });
    return upper;
}

Value spaced(Heap& heap, std::span<const Value> words) {
    Values parts;
    for (const Value word : words) {
        parts.insert(parts.end(), {heap.literal(parts.empty() ? "" : " "), word});
    }
    return heap.concat(parts);
}

Value folderOf(Heap& heap, Value path) {
    const Spelling spelling = spell(heap, path, true);
    const auto slash = spelling.text.rfind('/');
    if (slash == std::string::npos) {
        return spelling.holes.empty() ? heap.literal(".") : heap.concat({path, heap.literal("/..")});
    }
    return spelling.slice(heap, 0, std::max<std::size_t>(slash, 1));
}

Value decodedText(Heap& heap, Value encoded, std::string_view encoding) {
    Spelling spelling = spell(heap, encoded);
    if (!spelling.holes.empty()) {
        return {};
    }
    std::string text(spelling.text.size() + 4, '\0');
    std::size_t size = 0;
    auto* bytes = reinterpret_cast<std::uint8_t*>(text.data());
    bool valid = false;
    if (encoding == "hex") {
        base16_decode_ctx context{};
        base16_decode_init(&context);
        valid = base16_decode_update(&context, &size, bytes, spelling.text.size(), spelling.text.data()) != 0;
    } else {
        std::ranges::replace(spelling.text, '-', '+');
        std::ranges::replace(spelling.text, '_', '/');
        base64_decode_ctx context{};
        base64_decode_init(&context);
        valid = base64_decode_update(&context, &size, bytes, spelling.text.size(), spelling.text.data()) != 0;
    }
    text.resize(valid ? size : 0);
    for (std::size_t offset = 0; offset < text.size();) {
        const char32_t codePoint = nextCodePoint(text, offset);
        if (codePoint == U'\uFFFD' || codePoint < '\t') {
            return {};
        }
    }
    return text.empty() ? Value() : heap.copied(text, Decoded);
}

} // namespace assayer::flow
