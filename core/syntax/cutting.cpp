#include "core/syntax/cutting.h"

#include "core/model/ascii.h"
#include "core/model/strings.h"

namespace assayer::syntax {
namespace {

std::size_t escapeLength(std::string_view written) {
    switch (ascii::at(written, 1)) {
    case 'x': return 4;
    case 'U': return 10;
    case 'u':
        return ascii::isAnyOf(ascii::at(written, 2), "dD") && ascii::hexValue(ascii::at(written, 3)) >= 8 ? 12 : 6;
    default: return 2;
    }
}

} // namespace

UnitBuilder::UnitBuilder(const Unit& parent, UnitKind kind, Language language, std::string label)
    : parent_(parent),
      unit_{.file = parent.file, .parent = &parent, .kind = kind, .language = language, .label = std::move(label)} {}

void UnitBuilder::mark(std::size_t offset, std::size_t original) {
    std::vector<Unit::Piece>& pieces = unit_.pieces;
    if (!pieces.empty() && pieces.back().offset == offset) {
        pieces.pop_back();
    }
    if (pieces.empty() || pieces.back().original + (offset - pieces.back().offset) != original) {
        pieces.push_back({offset, original});
    }
}

void UnitBuilder::copy(Span span) {
    const std::size_t start = unit_.text.size();
    insert(std::string_view(parent_.text).substr(span.begin, span.size()), span.begin);
    for (auto piece = std::ranges::upper_bound(parent_.pieces, span.begin, {}, &Unit::Piece::offset);
         piece != parent_.pieces.end() && piece->offset < span.end; ++piece) {
        mark(start + (piece->offset - span.begin), piece->original);
    }
}

void UnitBuilder::insert(std::string_view text, std::size_t offset) {
    if (!parent_.pieces.empty() && !text.empty()) {
        mark(unit_.text.size(), parent_.original({offset, offset}).begin);
    }
    unit_.text.append(text);
}

void UnitBuilder::copyValue(const bundle::Field& field) {
    const std::string_view text = std::string_view(parent_.text).substr(0, field.valueSpan.end);
    const std::string_view value = field.value;
    std::size_t written = field.valueSpan.begin;
    const char quote = ascii::at(text, written - 1);
    const bool escapes = quote == '"' || (quote == '\'' && parent_.language == Language::Json);
    for (std::size_t offset = 0; offset < value.size();) {
        const std::size_t begin = offset;
        nextCodePoint(value, offset);
        const char wanted = value[begin];
        while (written < text.size() && text[written] != wanted && !ascii::isSpace(wanted) &&
               (ascii::isSpace(text[written]) || text[written] == '\'')) {
            ++written;
        }
        insert(value.substr(begin, offset - begin), written);
        if (escapes && ascii::at(text, written) == '\\') {
            written += escapeLength(text.substr(written));
        } else if (!ascii::isSpace(wanted) || ascii::isSpace(ascii::at(text, written))) {
            written += offset - begin;
        }
        written = std::min(written, text.size());
    }
}

Unit UnitBuilder::take(Span whole) {
    unit_.whole = parent_.original(whole);
    return std::move(unit_);
}

void Children::add(Unit unit) {
    if (trimmed(unit.text).empty()) {
        return;
    }
    if (units_.size() < room_) {
        units_.push_back(std::move(unit));
    } else {
        overflowed_ = true;
    }
}

std::vector<Unit> Children::take() {
    const auto place = [](const Unit& unit) { return unit.whole.begin; };
    if (!std::ranges::is_sorted(units_, {}, place)) {
        std::ranges::stable_sort(units_, {}, place);
    }
    return std::move(units_);
}

} // namespace assayer::syntax
