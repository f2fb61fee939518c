#include "core/flow/hosts.h"

#include "core/model/ascii.h"
#include "core/model/strings.h"

#include <QHostAddress>
#include <QUrl>

#include <libpsl.h>

#include <algorithm>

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

/// The host of an authority, or nothing. The user and the port are cut off first: in code they are often placeholders,
/// which the strict parser would refuse.
std::string nameIn(std::string_view authority) {
    constexpr std::size_t longestName = 1000;
    authority.remove_prefix(authority.rfind('@') + 1);
    authority = authority.substr(0, authority.starts_with('[') ? authority.find(']') + 1 : authority.find(':'));
    while (authority.ends_with('.')) {
        authority.remove_suffix(1);
    }
    if (authority.size() > longestName) {
        return {};
    }
    QUrl url;
    url.setAuthority(QString::fromUtf8(QByteArrayView(authority)), QUrl::StrictMode);
    return url.isValid() ? url.host(QUrl::FullyEncoded).toStdString() : std::string();
}

bool isPrivateAddress(const QHostAddress& address) {
    static const auto ranges =
        std::to_array({QHostAddress::parseSubnet("10.0.0.0/8"), QHostAddress::parseSubnet("172.16.0.0/12"),
                       QHostAddress::parseSubnet("192.168.0.0/16"), QHostAddress::parseSubnet("100.64.0.0/10"),
                       QHostAddress::parseSubnet("fc00::/7")});
    // Nobody on the internet can collect what is sent to a multicast group.
    return address.isMulticast() ||
           std::ranges::any_of(ranges, [&](const auto& range) { return address.isInSubnet(range); });
}

} // namespace

Host::Host(std::string_view name) : name_(name) {
    QHostAddress address;
    const bool numeric = contains(name, ":") || name.find_first_not_of("0123456789.") == npos;
    address_ = numeric && address.setAddress(QString::fromStdString(name_));
    if (address_) {
        network_ = address.isLoopback() || name == "0.0.0.0" || name == "::" ? Network::Loopback
                   : isPrivateAddress(address)                               ? Network::Private
                                                                             : Network::Public;
    } else if (isWithin("localhost") || name == "host.docker.internal") {
        network_ = Network::Loopback;
    } else if ((!name.empty() && !contains(name, ".")) || isWithin("local") || isWithin("lan") ||
               isWithin("internal") || isWithin("home.arpa")) {
        network_ = Network::Private;
    }
}

std::optional<Host> Host::of(std::string_view url) {
    const std::string_view rest = withoutScheme(trimmed(url));
    const std::string_view authority = rest.substr(0, rest.find_first_of("/?# \t\r\n"));
    const std::string_view beforeBackslash = authority.substr(0, authority.find('\\'));
    // Without a scheme, a single word is far more often a path than a host, and `C:/x` is one for certain.
    const bool named = contains(url, "://") || authority.find_first_of(".[") != npos || authority.starts_with("0x") ||
                       lowerCase(authority.substr(0, authority.find(':'))) == "localhost";
    const bool number = !contains(url, "://") && authority.find_first_not_of("0123456789.") == npos &&
                        std::ranges::count(authority, '.') < 3;
    if (!named || number || rest.substr(authority.empty() ? 0 : authority.size() - 1).starts_with(":/")) {
        return std::nullopt;
    }
    const std::string first = nameIn(beforeBackslash);
    const std::string second = contains(authority.substr(beforeBackslash.size()), "@") ? nameIn(authority) : "";
    if (first.empty() && second.empty()) {
        return std::nullopt;
    }
    Host host(first.empty() ? second : first);
    host.otherReading_ = second;
    return host;
}

std::string Host::domain() const {
    if (domain_.empty()) {
        const char* domain = address_ ? nullptr : psl_registrable_domain(psl_builtin(), name_.c_str());
        domain_ = domain != nullptr ? domain : name_;
    }
    return domain_;
}

std::string Host::label() const {
    const std::string whole = domain();
    return address_ ? whole : whole.substr(0, whole.find('.'));
}

bool Host::isWithin(std::string_view domain) const {
    return name_.ends_with(domain) && (name_.size() == domain.size() || name_[name_.size() - domain.size() - 1] == '.');
}

std::optional<std::string> hostOf(std::string_view url) {
    const auto host = Host::of(url);
    return host ? std::optional(host->name()) : std::nullopt;
}

} // namespace assayer::flow
