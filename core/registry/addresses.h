#pragma once

#include "core/bundle/bundle.h"

#include <functional>

/// The hosts and URLs that a bundle writes, in the forms by which an index knows them.
namespace assayer::registry {

/// "host/path", without scheme, user, port, query or fragment, which may hold secrets. Empty where there is no host.
std::string plainAddress(std::string_view url);
std::string_view hostIn(std::string_view address);

/// Calls `found` with each URL that has a scheme, as it is written.
void eachUrl(std::string_view text, const std::function<void(std::string_view url)>& found);

/// What all addresses of one owner have in common: the host or, where anybody can be behind that, the paste, the
/// bucket or the repository. Empty for a local host, and for a shared one without a path.
std::string ownerOf(std::string_view address);

/// True for a host that many unrelated skills use.
bool isCommonHost(std::string_view host);

} // namespace assayer::registry
