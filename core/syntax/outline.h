#pragma once

#include "core/model/location.h"

#include <string_view>
#include <vector>

namespace assayer::syntax {

enum class BlockKind { Frontmatter, Heading, Paragraph, ListItem, TableCell, Html, Code };

/// A run of Markdown that holds no other block.
struct Block {
    BlockKind kind = BlockKind::Paragraph;
    /// From its first word to its last, with inline markup and the line breaks between. A heading's `#`, a list's
    /// bullet and a code block's fences stand outside it. A `ListItem` is an item's first paragraph.
    Span span;
    int level = 0;       ///< Of a heading, from 1.
    int listDepth = 0;   ///< How many lists it stands in.
    bool quoted = false; ///< It stands in a block quote.
    int row = 0;         ///< Of a table cell, from 0 for the head.
    int column = 0;      ///< Of a table cell, from 0.

    std::string info;        ///< Of a code block: what follows its opening fence.
    std::vector<Span> lines; ///< Of a code block: its lines, without their ends and the indentation of containers.
};

enum class InlineKind {
    Code,
    Link,
    Image,
    Comment, ///< `<!-- … -->`, or a link definition used as one: `[//]: # (…)`. Never inside code.
};

struct Inline {
    InlineKind kind = InlineKind::Code;
    Span span;          ///< With its markup.
    Span content;       ///< The code, the link's words or the comment's.
    std::string target; ///< Of a link or an image.
};

/// The structure of a Markdown text. Both lists are in the order of their places.
struct Outline {
    std::vector<Block> blocks;
    std::vector<Inline> inlines;
    bool complete = true; ///< False when the text is built to cost far more than its size, and was left part-way.
};

Outline outlineOf(std::string_view markdown);

/// The code blocks and code spans of an outline.
class CodePlaces {
public:
    explicit CodePlaces(const Outline& outline);

    bool hold(std::size_t offset) const;

private:
    std::vector<Span> spans_;
};

} // namespace assayer::syntax
