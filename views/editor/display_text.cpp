#include "views/editor/display_text.h"

#include "core/model/strings.h"
#include "core/model/visible_text.h"

#include <algorithm>
#include <cstring>
#include <ranges>

namespace assayer::views {
namespace {

constexpr std::size_t rowLength = 400;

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
    for (std::string_view line : split(source, '\n')) {
        numbers_.push_back(index < numbers.size() ? numbers[index] : static_cast<int>(index) + 1);
        ++index;
        const bool cut = line.size() > longestLine;
        while (cut && line.size() > rowLength) {
            std::size_t length = rowLength;
            while (length > rowLength - 3 && continuesCharacter(line[length])) {
                --length;
            }
            text_->append(line.substr(0, length)).push_back('\n');
            line.remove_prefix(length);
            cuts_.push_back(static_cast<std::size_t>(line.data() - source.data()));
            numbers_.push_back(0);
        }
        text_->append(line).push_back('\n');
    }
    text_->pop_back();
}

std::size_t DisplayText::fromSource(std::size_t offset) const {
    return offset + static_cast<std::size_t>(std::ranges::upper_bound(cuts_, offset) - cuts_.begin());
}

std::size_t DisplayText::toSource(std::size_t position) const {
    const auto indices = std::views::iota(0, static_cast<int>(cuts_.size()));
    const auto passed = std::ranges::partition_point(indices, [&](int cut) { return cuts_[cut] + cut < position; });
    return position - static_cast<std::size_t>(passed - indices.begin());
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
