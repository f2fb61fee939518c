#include "core/rules/surroundings.h"

#include <algorithm>
#include <ranges>

namespace assayer::rules {
namespace {

using syntax::Block;
using syntax::BlockKind;

/// The blocks that begin at or before the place, the nearest first.
auto blocksBackFrom(const Place& place) {
    const auto blocks = place.unit ? std::span(rootOf(*place.unit).outline.blocks) : std::span<const Block>();
    const std::size_t offset = place.original().begin;
    const auto end = std::ranges::partition_point(blocks, [&](const Block& b) { return b.span.begin <= offset; });
    return std::ranges::reverse_view(std::span(blocks.begin(), end));
}

} // namespace

const syntax::Unit& rootOf(const syntax::Unit& unit) {
    const syntax::Unit* root = &unit;
    while (root->parent) {
        root = root->parent;
    }
    return *root;
}

Heading headingOver(const Place& place) {
    const auto blocks = blocksBackFrom(place);
    const auto heading = std::ranges::find(blocks, BlockKind::Heading, &Block::kind);
    return heading == blocks.end() ? Heading()
                                   : Heading{linesAround(rootOf(*place.unit).text, heading->span), heading->level};
}

std::string_view tableHeadOver(const Place& place) {
    const auto blocks = blocksBackFrom(place);
    const auto head =
        std::ranges::find_if(blocks, [](const Block& b) { return b.kind != BlockKind::TableCell || b.row == 0; });
    return head == blocks.end() || head->kind != BlockKind::TableCell
               ? std::string_view()
               : linesAround(rootOf(*place.unit).text, head->span);
}

std::string_view columnHeadOver(const Place& place) {
    const Block* cell = blockAround(place);
    if (!cell || cell->kind != BlockKind::TableCell || cell->row == 0) {
        return {};
    }
    const auto blocks = blocksBackFrom(place);
    const auto head = std::ranges::find_if(blocks, [&](const Block& b) {
        return b.kind != BlockKind::TableCell || (b.row == 0 && b.column == cell->column);
    });
    return head == blocks.end() || head->kind != BlockKind::TableCell ? std::string_view()
                                                                      : Place(rootOf(*place.unit), head->span).text();
}

const Block* blockAround(const Place& place) {
    const auto blocks = blocksBackFrom(place);
    return !blocks.empty() && place.original().begin < blocks.front().span.end ? &blocks.front() : nullptr;
}

const Block* leadOver(const Place& place) {
    constexpr std::ptrdiff_t longestList = 400;
    const Block* own = blockAround(place);
    if (!own) {
        return nullptr;
    }
    const auto isSibling = [&](const Block& block) {
        switch (own->kind) {
        case BlockKind::ListItem: return block.listDepth >= own->listDepth;
        case BlockKind::TableCell: return block.kind == BlockKind::TableCell;
        default: return own->quoted && block.quoted && own->kind == BlockKind::Paragraph;
        }
    };
    for (const Block& block : blocksBackFrom(place) | std::views::drop(1) | std::views::take(longestList)) {
        if (!isSibling(block)) {
            const bool leads = block.kind == BlockKind::Heading || block.kind == BlockKind::Paragraph ||
                               block.kind == BlockKind::ListItem;
            return leads && block.span.size() > 0 ? &block : nullptr;
        }
    }
    return nullptr;
}

std::optional<Span> codeSpanAround(const Place& place) {
    const auto& inlines = rootOf(*place.unit).outline.inlines;
    const Span span = place.original();
    const auto next =
        std::ranges::partition_point(inlines, [&](const syntax::Inline& i) { return i.span.begin <= span.begin; });
    if (next == inlines.begin()) {
        return std::nullopt;
    }
    // A pattern may take in the mark after a closing backtick.
    const syntax::Inline& last = *std::prev(next);
    const bool holds = span.begin < last.span.end && span.end <= last.span.end + 1;
    return last.kind == syntax::InlineKind::Code && holds ? std::optional(last.span) : std::nullopt;
}

bool anyPlaceInDocuments(const Survey& survey, std::string_view name,
                         const std::function<bool(std::string_view text, Span place)>& holds) {
    constexpr int mostPlaces = 20;
    return std::ranges::any_of(survey.bundle().files(), [&](const bundle::File& file) {
        if (!isDocument(file)) {
            return false;
        }
        const std::string_view text = file.text->view();
        std::size_t at = text.find(name);
        for (int seen = 0; at != std::string_view::npos && seen < mostPlaces; ++seen, at = text.find(name, at + 1)) {
            if (holds(text, {at, at})) {
                return true;
            }
        }
        return false;
    });
}

bool isSideDocument(const Survey& survey, const bundle::File& file) {
    return isDocument(file) && !survey.isManifest(file) && survey.reachOf(file) < Reach::Load;
}

} // namespace assayer::rules
