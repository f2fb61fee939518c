#include "core/flow/hosts.h"

#include "core/bundle/ascii.h"
#include "core/model/strings.h"

#include <libpsl.h>
#include <re2/re2.h>
#include <unicode/uchar.h>

#include <functional>

namespace assayer::flow {

namespace {

std::string_view withoutScheme(std::string_view url) {
    const std::size_t end =
        ascii::skipWhile(url, 0, [](char c) { return ascii::isAlphanumeric(c) || ascii::isAnyOf(c, "_+.-"); });
    if (ascii::isLetter(ascii::at(url, 0)) && url.substr(end).starts_with("://")) {
        return url.substr(end + 3);
    }
    return url.starts_with("//") ? url.substr(2) : url;
}

/// How long the name, or the IPv6 address in brackets, at the start of `text` is.
std::size_t hostLength(std::string_view text) {
    if (text.starts_with('[')) {
        const std::size_t end = std::min(text.find_first_not_of("0123456789abcdefABCDEF:.", 1), text.size());
        return end > 1 && ascii::at(text, end) == ']' ? end + 1 : 0;
    }
    std::size_t end = 0;
    for (std::size_t next = 0; next < text.size(); end = next) {
        const char byte = text[next];
        const auto character = static_cast<UChar32>(nextCodePoint(text, next));
        const bool fits = ascii::isAscii(byte) ? ascii::isAlphanumeric(byte) || (end > 0 && ascii::isAnyOf(byte, "_.-"))
                                               : (U_GET_GC_MASK(character) & (U_GC_L_MASK | U_GC_N_MASK)) != 0;
        if (!fits) {
            break;
        }
    }
    return end;
}

bool endsAuthority(char c) {
    return ascii::isAnyOf(c, "/?#") || ascii::isSpace(c);
}

} // namespace

std::optional<std::string> hostOf(std::string_view url) {
    std::string_view rest = withoutScheme(trimmed(url));
    rest.remove_prefix(rest.substr(0, ascii::skipWhile(rest, 0, std::not_fn(endsAuthority))).rfind('@') + 1);
    const std::string_view written = rest.substr(0, hostLength(rest));
    rest.remove_prefix(written.size());
    if (written.empty() || rest.starts_with(":/") ||
        !(rest.empty() || rest.front() == ':' || endsAuthority(rest.front()))) {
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
