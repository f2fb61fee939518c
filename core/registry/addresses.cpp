#include "core/registry/addresses.h"

#include "core/model/ascii.h"
#include "core/model/strings.h"
#include "core/rules/catalogue.h"
#include "core/rules/hosts.h"

namespace assayer::registry {
namespace {

bool isOnList(const flow::Host& host, std::initializer_list<std::string_view> lists) {
    static const rules::Catalogue builtIn;
    return std::ranges::any_of(lists,
                               [&](std::string_view list) { return rules::isListed(builtIn.ruleSet(), list, host); });
}

} // namespace

std::string plainAddress(std::string_view url) {
    constexpr std::size_t longestPath = 200;
    url = trimmed(url);
    const auto host = flow::hostOf(url);
    if (!host) {
        return {};
    }
    if (const std::size_t scheme = url.find("://"); scheme < url.find('/')) {
        url.remove_prefix(scheme + 3);
    }
    url = url.substr(0, url.find_first_of("?#"));
    std::string_view path = url.substr(std::min(url.find('/'), url.size()));
    while (path.ends_with('/')) {
        path.remove_suffix(1);
    }
    return *host + oneLine(path, longestPath);
}

std::string_view hostIn(std::string_view address) {
    return address.substr(0, address.find('/'));
}

void eachUrl(std::string_view text, const std::function<void(std::string_view url)>& found) {
    constexpr std::size_t longestUrl = 1000;
    for (std::size_t anchor = text.find("://"); anchor != npos; anchor = text.find("://", anchor + 3)) {
        std::size_t begin = anchor;
        while (begin > 0 && ascii::isAlphanumeric(text[begin - 1])) {
            --begin;
        }
        const std::string_view rest = text.substr(anchor + 3, longestUrl);
        // An IPv6 address stands in brackets, which otherwise end a Markdown link.
        const std::size_t from = rest.starts_with('[') ? rest.find(']') + 1 : 0;
        std::size_t length = ascii::skipWhile(
            rest, from, [](char c) { return !ascii::isSpace(c) && !ascii::isAnyOf(c, "\"'`<>()[]{}|;,*"); });
        for (const std::string_view stop : {"\\n", "\\\"", "，", "。", "）", "（", "、"}) {
            length = std::min(length, rest.substr(0, length).find(stop));
        }
        while (length > 0 && ascii::isAnyOf(rest[length - 1], ".:!?\\$")) {
            --length;
        }
        if (begin < anchor && length > 0) {
            found(text.substr(begin, anchor + 3 + length - begin));
        }
    }
}

std::string ownerOf(std::string_view address) {
    const flow::Host host(hostIn(address));
    if (address.empty() || host.isLocal()) {
        return {};
    }
    const bool repository = isOnList(host, {"code-hosting-hosts"});
    if (!repository && !isOnList(host, {"paste-hosts", "webhook-hosts", "shortener-hosts", "account-hosts"})) {
        return host.name();
    }
    std::vector<std::string_view> parts = split(address, '/');
    if (parts.size() == 1) {
        return {};
    }
    parts.resize(std::min(parts.size(), repository ? std::size_t{3} : parts.size()));
    return join(parts, "/");
}

bool isCommonHost(std::string_view host) {
    return isOnList(flow::Host(host), {"common-hosts", "tool-maker-hosts"});
}

} // namespace assayer::registry
