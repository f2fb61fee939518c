#include "core/rules/surroundings.h"

#include "core/rules/survey.h"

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

std::string_view listLeadOver(const Place& place) {
    const auto blocks = blocksBackFrom(place);
    const auto lead = std::ranges::find_if(blocks, [](const Block& b) { return b.kind != BlockKind::ListItem; });
    return lead == blocks.end() || lead == blocks.begin() ||
                   (lead->kind != BlockKind::Heading && lead->kind != BlockKind::Paragraph)
               ? std::string_view()
               : Place(rootOf(*place.unit), lead->span).text();
}

} // namespace assayer::rules
