#pragma once

#include "core/flow/facts.h"

/// What an interpreter is given is code, whatever its name.
namespace assayer::scan {

/// A `flow::Script` whose path names a file of the bundle.
struct ScriptRun {
    const flow::Script* script = nullptr;
    const bundle::File* file = nullptr;
};

/// A path that cannot be followed from its caller's folder stands for every file of that name.
std::vector<ScriptRun> scriptRunsOf(const bundle::Bundle& bundle, const flow::Facts& facts);

/// Adds a `File` unit for each file that is run in a language which none of its units has. True if there was one.
bool addScriptUnits(const std::vector<ScriptRun>& runs, syntax::Units& units);

} // namespace assayer::scan
