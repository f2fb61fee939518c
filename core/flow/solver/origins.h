#pragma once

#include "core/flow/solver/value.h"

namespace assayer::flow {

/// One way in which a source is part of a value.
struct Origin {
    const Datum* source = nullptr;
    Marks marks = 0;
    std::string_view field;             ///< The last key that it was read by.
    std::vector<std::string_view> keys; ///< All that it was read by.
    std::vector<const Trail*> trails;   ///< From the source onwards.

    /// The steps of all trails, in order.
    std::vector<const Trail*> steps() const;
};

/// The sources of the wanted kinds in a frozen value. Adds its effort to `work`.
std::vector<Origin> originsOf(Value value, Taint wanted, std::size_t& work);

} // namespace assayer::flow
