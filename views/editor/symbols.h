#pragma once

#include "core/audit/state.h"

namespace assayer::bundle {
struct File;
}

/// The names in a bundle's files, and what leads to them. These parse, so keep them off the window's thread.
namespace assayer::views {

struct Symbol {
    enum class Kind { Heading, Function, Class, Variable };

    Kind kind = Kind::Function;
    std::string name;
    int depth = 0; ///< How many headings or definitions it stands in.
    Location location;
};

/// The headings of a document, or the functions, classes and top-level variables of a script, in order. A file that no
/// worker has parsed and survived has none.
std::vector<Symbol> symbolsOf(const audit::State& state, const bundle::File& file);

/// The identifier that holds an offset or ends at it.
std::string_view nameAt(std::string_view text, std::size_t offset);

/// Where a place in a file leads: to the file whose path stands there, else to the definitions of the name there, else
/// to the files that the lines around it name. So a command in prose leads to its script from anywhere on its line.
std::vector<Location> targetsOf(const audit::State& state, const bundle::File& file, std::size_t offset, Span around);

} // namespace assayer::views
