#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace assayer::flow {

/// The host of a URL, with or without a scheme: lower case, without user or port. Absent where it is not a host name
/// or an address, as with a placeholder or a part that is unknown.
std::optional<std::string> hostOf(std::string_view url);

/// "example.co.uk" for "api.example.co.uk". An address or a single label is its own domain.
std::string registrableDomain(std::string_view host);

/// True for the domain itself and for any host below it.
bool isWithin(std::string_view host, std::string_view domain);
bool isAddress(std::string_view host);
bool isLoopback(std::string_view host);
/// Loopback, a private range, or a name that only a local network resolves.
bool isLocalNetwork(std::string_view host);

} // namespace assayer::flow
