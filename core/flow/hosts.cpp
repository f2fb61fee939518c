#include "core/flow/hosts.h"

#include "core/model/strings.h"

#include <libpsl.h>
#include <re2/re2.h>

namespace assayer::flow {

std::optional<std::string> hostOf(std::string_view url) {
    static const RE2 pattern(
        R"(^(?:[a-zA-Z][\w+.-]*://|//)?(?:[^/?#\s]*@)?(\[[0-9a-fA-F:.]+\]|[\pL\pN][\pL\pN_.-]*)(?:$|[/?#\s]|:[^/]|:$))");
    std::string written;
    if (!RE2::PartialMatch(trimmed(url), pattern, &written)) {
        return std::nullopt;
    }
    std::string host = lowerCase(written.starts_with('[') ? written.substr(1, written.size() - 2) : written);
    while (host.ends_with('.')) {
        host.pop_back();
    }
    // Without a scheme, a single word is far more often a path than a host.
    const bool named = contains(url, "://") || host == "localhost" || host.find_first_of(".:") != std::string::npos;
    return named ? std::optional(host) : std::nullopt;
}

std::string registrableDomain(std::string_view host) {
    std::string name(host);
    const char* domain = isAddress(host) ? nullptr : psl_registrable_domain(psl_builtin(), name.c_str());
    return domain != nullptr ? domain : name;
}

bool isWithin(std::string_view host, std::string_view domain) {
    return host.ends_with(domain) && (host.size() == domain.size() || host[host.size() - domain.size() - 1] == '.');
}

bool isAddress(std::string_view host) {
    return contains(host, ":") || (!host.empty() && host.find_first_not_of("0123456789.") == std::string_view::npos);
}

bool isLoopback(std::string_view host) {
    return host == "localhost" || host.ends_with(".localhost") || host == "::1" || host == "0.0.0.0" ||
           host == "host.docker.internal" || (isAddress(host) && host.starts_with("127."));
}

bool isLocalNetwork(std::string_view host) {
    static const RE2 range(
        R"(^(?:10|192\.168|172\.(?:1[6-9]|2\d|3[01])|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.|^f[cd][0-9a-f]{2}:)");
    static const RE2 name(R"(^[^.]+$|\.(?:local|lan|internal|home\.arpa)$)");
    return isLoopback(host) || RE2::PartialMatch(host, isAddress(host) ? range : name);
}

} // namespace assayer::flow
