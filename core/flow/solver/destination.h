#pragma once

#include "core/flow/solver/heap.h"

namespace assayer::flow {

struct Destination {
    std::optional<std::string> host;
    std::vector<std::string> suppliers; ///< What can replace the host or, without one, what supplies it.
    std::string url;
    bool concealed = false;
    Values spellings; ///< Of the URL's alternatives, those that name this host.
};

/// One for each host that the URL can name, or a single one without a host.
std::vector<Destination> destinationsOf(Heap& heap, Value url);

/// `url` where it is absolute, else `url` below `base`. Either may be null.
Value resolveUrl(Heap& heap, Value base, Value url);

} // namespace assayer::flow
