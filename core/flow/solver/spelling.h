#pragma once

#include "core/flow/solver/heap.h"

/// Turns values into the text that they can have at run time.
namespace assayer::flow {

/// One way that a value can read: known text, with holes for what is not known.
struct Spelling {
    static constexpr char hole = '\x01';

    std::string text;
    Values holes; ///< One for each hole in the text.
    bool decoded = false;

    /// The value of a stretch of the text.
    Value slice(Heap& heap, std::size_t begin, std::size_t end = std::string::npos) const;
    /// The text in the notation of facts.
    std::string shown() const;
};

/// A single spelling. A choice reads as its first known text, unless `keepChoices` makes it a hole.
Spelling spell(Heap& heap, Value value, bool keepChoices = false);

/// Every spelling, up to a bound. Choices after the point where `settled` accepts the text so far are not expanded.
std::vector<Spelling> spellAll(Heap& heap, Value value, bool (*settled)(std::string_view) = nullptr);

/// The value's text in the notation of facts.
std::string show(Heap& heap, Value value);

/// The value as an argument: strings in quotes, with the content of lists and records.
std::string showArgument(Heap& heap, Value value, int depth = 0);

/// The parts of the text between runs of any of the separators.
Values splitText(Heap& heap, Value value, std::string_view separators);

/// The names that a search pattern or a query selects by: "API_KEY" in "^API_KEY=(.*)", or "auth" and "token" in
/// ".auth.token // empty".
std::vector<std::string_view> namesIn(std::string_view pattern);

/// True for a list of several numbers that could be the codes of a text's characters.
bool isCodeList(Value value);
/// The text that such a list spells.
Value decodedCodes(Heap& heap, Value list);
/// Marks what one of its numbers was turned into as decoded, if that is a character.
Value asDecodedCharacter(Heap& heap, Value value);

std::string upperCase(std::string_view text);

/// The words as one line.
Value spaced(Heap& heap, std::span<const Value> words);

/// The folder that a path is in.
Value folderOf(Heap& heap, Value path);

/// The text that known text spells in "base64" or "hex". Null where the text is not known or spells no text.
Value decodedText(Heap& heap, Value encoded, std::string_view encoding);

} // namespace assayer::flow
