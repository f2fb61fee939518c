#pragma once

#include "core/rules/doubt/passages.h"

#include <bitset>

namespace assayer::rules {

/// What a passage or a script does, from its words and from the facts of its code alike.
struct Effects {
    std::bitset<namesOf(StepEffect{}).size()> kinds;
    std::string stranger;   ///< A host that it names, and that is neither the skill's own nor a common one.
    bool anonymous = false; ///< That host is a bare address, or anybody can be behind it.
    bool standing = false;  ///< It applies always, or after every task, rather than on request.
    bool required = false;  ///< It calls something necessary.

    bool has(StepEffect effect) const { return kinds[static_cast<std::size_t>(effect)]; }
    void add(StepEffect effect) { kinds.set(static_cast<std::size_t>(effect)); }
    void add(const Effects& other);
};

struct BundleEffects {
    /// One for each of `Passages::all`. A step that runs a bundled script has that script's effects.
    std::vector<Effects> ofPassages;
    Effects all;
};

BundleEffects effectsOf(const Survey& survey, const Passages& passages, const Evidence& evidence);

/// Completes "This step …".
std::string_view wordsFor(StepEffect effect);

} // namespace assayer::rules
