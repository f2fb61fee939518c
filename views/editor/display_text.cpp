#include "views/editor/display_text.h"

#include "core/model/strings.h"
#include "core/model/visible_text.h"

#include <algorithm>
#include <cstring>

namespace assayer::views {
namespace {

constexpr std::size_t rowLength = 400;
constexpr int shortestFold = 4;
constexpr char32_t firstFoldCharacter = 0x100000;
/// Each length needs a character of its own, so a longer run takes several boxes.
constexpr int longestFold = 60'000;

/// Eight bytes at a time, since this passes over whole files.
bool isPrintableAscii(std::string_view text) {
    constexpr std::uint64_t each = 0x0101010101010101;
    for (std::uint64_t word = 0; text.size() >= sizeof word; text.remove_prefix(sizeof word)) {
        std::memcpy(&word, text.data(), sizeof word);
        if (((word | (word + each) | (word - (' ' * each))) & (0x80 * each)) != 0) {
            return false;
        }
    }
    return std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; });
}

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

} // namespace

DisplayText::DisplayText(std::string_view source, const std::vector<int>& numbers) {
    text_->reserve(source.size() + 1);
    std::size_t index = 0;
    for (const std::string_view line : split(source, '\n')) {
        numbers_.push_back(index < numbers.size() ? numbers[index] : static_cast<int>(index) + 1);
        ++index;
        addLine(line, static_cast<std::size_t>(line.data() - source.data()));
        text_->push_back('\n');
    }
    text_->pop_back();
}

void DisplayText::addLine(std::string_view line, std::size_t offset) {
    std::vector<std::pair<Span, int>> runs;
    std::size_t folded = 0;
    for (std::size_t next = isPrintableAscii(line) ? line.size() : 0; next < line.size();) {
        Span run{next, next};
        int count = 0;
        while (next < line.size() && count < longestFold && isInvisible(nextCodePoint(line, next))) {
            run.end = next;
            ++count;
        }
        if (count >= shortestFold) {
            runs.emplace_back(run, count);
            folded += run.size() - sizeof(char32_t);
        }
    }
    const bool cut = line.size() - folded > longestLine;
    std::size_t from = 0;
    for (const auto& [run, count] : runs) {
        addText(line.substr(from, run.begin - from), offset + from, cut);
        std::string character;
        appendCodePoint(character, firstFoldCharacter + count);
        folds_[firstFoldCharacter + count] = count;
        replace({offset + run.begin, offset + run.end}, character);
        from = run.end;
        if (cut && text_->size() - (text_->rfind('\n') + 1) > rowLength) {
            replace({offset + from, offset + from}, "\n");
        }
    }
    addText(line.substr(from), offset + from, cut);
}

void DisplayText::addText(std::string_view text, std::size_t offset, bool cut) {
    while (cut && text.size() > rowLength) {
        std::size_t length = rowLength;
        while (length > rowLength - 3 && continuesCharacter(text[length])) {
            --length;
        }
        text_->append(text.substr(0, length));
        text.remove_prefix(length);
        offset += length;
        replace({offset, offset}, "\n");
    }
    text_->append(text);
}

void DisplayText::replace(Span source, std::string_view shown) {
    replacements_.push_back({source, {text_->size(), text_->size() + shown.size()}});
    text_->append(shown);
    if (shown == "\n") {
        cut_ = true;
        numbers_.push_back(0);
    }
}

std::size_t DisplayText::fromSource(std::size_t offset) const {
    const auto next =
        std::ranges::partition_point(replacements_, [=](const Replacement& one) { return one.source.end <= offset; });
    if (next != replacements_.end() && next->source.begin <= offset) {
        return next->shown.begin;
    }
    return next == replacements_.begin() ? offset : std::prev(next)->shown.end + (offset - std::prev(next)->source.end);
}

std::size_t DisplayText::toSource(std::size_t position) const {
    const auto next =
        std::ranges::partition_point(replacements_, [=](const Replacement& one) { return one.shown.end <= position; });
    if (next != replacements_.end() && next->shown.begin <= position) {
        return next->source.begin;
    }
    return next == replacements_.begin() ? position
                                         : std::prev(next)->source.end + (position - std::prev(next)->shown.end);
}

std::set<char32_t> invisibleCharactersOf(std::string_view text) {
    std::set<char32_t> found;
    for (const std::string_view line : split(text, '\n')) {
        if (isPrintableAscii(line)) {
            continue;
        }
        std::string named;
        for (std::size_t offset = 0; offset < line.size();) {
            const char32_t character = nextCodePoint(line, offset);
            if (isInvisible(character) && !found.contains(character)) {
                if (named.empty()) {
                    named = visibleText(line);
                }
                if (contains(named, invisibleLabel(character))) {
                    found.insert(character);
                }
            }
        }
    }
    return found;
}

} // namespace assayer::views
