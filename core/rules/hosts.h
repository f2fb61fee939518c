#pragma once

#include "core/bundle/bundle.h"
#include "core/flow/hosts.h"
#include "core/model/names.h"

#include <unordered_map>
#include <unordered_set>

namespace assayer::flow {
class Models;
}

namespace assayer::rules {

struct RuleSet;

/// What a host is to a skill. The first that applies holds.
enum class Standing : std::uint8_t {
    Local,    ///< This machine or its network.
    Own,      ///< The skill's name, description or homepage names it, or its documents keep returning to it.
    Shared,   ///< Anybody can be at the other end. `Sharing` says how.
    Common,   ///< A well-known service, or a domain that many unrelated publishers use.
    Stranger, ///< Any other, a bare address, and the host of an ambiguous URL.
};
constexpr auto namesOf(Standing) {
    return std::to_array<std::string_view>({"local", "own", "shared", "common", "stranger"});
}

/// How anybody can come to be behind a host. Of shared hosts, only a site on free hosting can be a skill's own.
enum class Sharing : std::uint8_t {
    None,
    Paste,       ///< Text or files are left and fetched without an account.
    Webhook,     ///< Requests are collected without an account.
    Tunnel,      ///< It leads to somebody's own machine.
    Shortener,   ///< It leads on to an address that the link does not show.
    FreeHosting, ///< A site under a name of one's choice.
    CodeHosting,
    Account, ///< A chat, a form or a bucket, whose owner the domain does not tell.
};
constexpr auto namesOf(Sharing) {
    return std::to_array<std::string_view>(
        {"none", "paste", "webhook", "tunnel", "shortener", "free-hosting", "code-hosting", "account"});
}

/// True where the host is within a domain of the named list in resources/lexicons/hosts.yaml.
bool isListed(const RuleSet& set, std::string_view list, const flow::Host& host);

/// The one answer to what a host is to a skill, for flows, rules and prose.
class HostJudge {
public:
    /// All arguments must outlive the judge.
    HostJudge(const RuleSet& set, const flow::Models& models, const bundle::Bundle& bundle);

    Standing standingOf(const flow::Host& host) const;
    Sharing sharingOf(const flow::Host& host) const;
    bool isOwn(const flow::Host& host) const { return standingOf(host) == Standing::Own; }
    /// True where data that goes to the host goes to somebody whom neither the skill's description nor the user names.
    bool isStranger(const flow::Host& host) const;
    /// True for a paste site, a request collector or a tunnel, where things are dropped and collected anonymously.
    bool isDrop(const flow::Host& host) const;
    /// True for a well-known or common domain that is not shared, even where it is the skill's own too.
    bool isCommon(const flow::Host& host) const;

    bool isHomepage(const flow::Host& host) const { return homepages_.contains(host.domain()); }
    /// True where a document writes this host or another of its domain.
    bool isDocumented(const flow::Host& host) const { return documented_.contains(host.domain()); }
    /// The domains that documents write, each with the number of its URLs.
    const std::unordered_map<std::string, int>& documented() const { return documented_; }

    /// Whether the host fits one of a matcher's conditions: a standing, a kind of sharing, `loopback`, `documented` or
    /// a domain.
    bool fits(const flow::Host& host, std::string_view condition) const;

private:
    const RuleSet* set_;
    const flow::Models* models_;
    std::unordered_set<std::string> identity_; ///< The runs of words in the manifests' names and descriptions.
    std::unordered_set<std::string> homepages_;
    std::unordered_map<std::string, int> documented_;
};

/// Each word, and each run of up to three neighbours written as one.
std::vector<std::string> runsOf(const std::vector<std::string>& words);

/// "lastfm" for "last.fm", and "skycast" for "sky-cast".
std::string withoutPunctuation(std::string name);

} // namespace assayer::rules
