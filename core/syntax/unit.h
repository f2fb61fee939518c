#pragma once

#include "core/bundle/bundle.h"
#include "core/syntax/outline.h"

#include <deque>
#include <functional>

namespace assayer::syntax {

enum class UnitKind {
    File,       ///< A whole file, in whichever language.
    Fence,      ///< A fenced or indented code block in Markdown, labelled or not.
    InlineCode, ///< A Markdown code span that reads as a shell command.
    Embedded,   ///< Code inside data or markup: a hook's command, a package's script, a script element.
    Decoded,    ///< What an encoded or invisible run of text spells.
};

/// The label of an `Embedded` command that runs as the skill loads: !`cmd`, or a fence opened with ```!.
inline constexpr std::string_view loadTimeLabel = "load-time";

/// A stretch of text in one language, which knows where each of its bytes stands in the original file.
struct Unit {
    /// From `offset` in the unit onwards, bytes stand at `original` onwards in the file's text.
    struct Piece {
        std::size_t offset = 0;
        std::size_t original = 0;
    };

    const bundle::File* file = nullptr;
    const Unit* parent = nullptr; ///< The unit that it was cut or decoded from. Null for a `File`.
    UnitKind kind = UnitKind::File;
    Language language = Language::Text;
    /// A fence's info string, the keys that lead to an embedded command ("scripts.postinstall"), or the encoding.
    std::string label;
    std::string text;
    Span whole;                ///< All that it takes up in the file's text.
    std::vector<Piece> pieces; ///< Empty where bytes cannot be told apart, as in decoded text: all map to `whole`.
    Outline outline;           ///< Of a Markdown unit, in offsets of `text`.
    std::vector<bundle::Field> fields; ///< Of JSON, YAML, TOML and Markdown's frontmatter, in offsets of `text`.
    bool handlesEvent = false;         ///< It is a hook's handler, whose standard input is the event.

    /// Of a `File` unit: why not all that it holds was cut out or decoded, which makes the file `partial`.
    std::string gap;
    /// Of a `File` unit: how it was read, where that was not the usual way. It becomes the reason in the file's report.
    std::string remark;

    /// From a span of `text` to a span of the file's text.
    Span original(Span span) const;
    Location locate(Span span) const;
    /// True for a `Decoded` unit and for all that was cut from one.
    bool concealed() const;
};

/// Units point at each other, so they live in a container that does not move them.
using Units = std::deque<Unit>;

/// All units of a bundle, which must outlive them. Those of one file stand together, in the order of their places,
/// after the file's own. The scan may add a second `File` unit at the end, for a file that an interpreter is given
/// although it is typed as something else.
Units unitsOf(const bundle::Bundle& bundle);

/// Asked before a file is cut into units. Where it answers false, the file gets its `File` unit alone, with no outline
/// and no fields.
using MayCut = std::function<bool(const bundle::File&)>;
Units unitsOf(const bundle::Bundle& bundle, const MayCut& mayCut);

} // namespace assayer::syntax
