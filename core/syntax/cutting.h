#pragma once

#include "core/bundle/loading.h"
#include "core/syntax/unit.h"

#include <set>

/// How units are cut out of each other. Every `Span` here is in offsets of the parent's text.
namespace assayer::syntax {

/// Puts a unit's text together from parts of its parent's, and keeps track of where they came from.
class UnitBuilder {
public:
    UnitBuilder(const Unit& parent, UnitKind kind, Language language, std::string label);

    void copy(Span span);
    /// Adds text that is not in the parent as such, and stands for what is at `offset`.
    void insert(std::string_view text, std::size_t offset);
    /// Adds a field's value, which differs from how it is written by escapes, folding and indentation.
    void copyValue(const bundle::Field& field);

    Unit take(Span whole);

private:
    void mark(std::size_t offset, std::size_t original);

    const Unit& parent_;
    Unit unit_;
};

/// The units that one parent holds. There is room for only so many.
class Children {
public:
    explicit Children(std::size_t room) : room_(room) {}

    void add(Unit unit);
    bool overflowed() const { return overflowed_; }
    /// In the order of their places.
    std::vector<Unit> take();

private:
    std::vector<Unit> units_;
    std::size_t room_;
    bool overflowed_ = false;
};

/// A field's keys without the index of a list's item.
std::span<const std::string> namingKeys(const bundle::Field& field);
/// True for a word that a shell takes as it is, but for its variables.
bool isPlainArgument(std::string_view word);
/// Adds a blank and the field's value as one word.
void addArgument(UnitBuilder& builder, const bundle::Field& field);

/// The hooks, servers and the like among a unit's fields.
std::vector<bundle::Start> startsOf(const Unit& unit);
/// The commands and requests of those. Returns the fields that became commands.
std::set<const bundle::Field*> cutStarts(const Unit& parent, Children& children);
/// The descriptions of tools in the code of an MCP server.
void cutToolDescriptions(const Unit& parent, Children& children);
/// Fences, commands in code spans and load-time commands.
void cutMarkdown(const Unit& parent, Children& children);
/// Commands among the parent's fields, and the code cells of a notebook.
void cutFields(const Unit& parent, Children& children);
/// Script elements, event handlers and `javascript:` addresses.
void cutMarkup(const Unit& parent, Children& children);
/// The shell commands of a Dockerfile or a Makefile.
void cutRecipes(const Unit& parent, Children& children);

} // namespace assayer::syntax
