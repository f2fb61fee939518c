#pragma once

#include "core/flow/facts.h"

#include <map>
#include <set>

namespace assayer::flow {

class Models;

/// Tells whether a host is a secret's own service.
class Ownership {
public:
    struct Verdict {
        bool own = false;
        std::string reason;
        bool knownElsewhere = false; ///< The secret is of a well-known service, and this is another.
    };

    Ownership(const std::vector<Trace>& traces, const bundle::Bundle& bundle, const Models& models);

    /// For a secret's flow to a known host.
    Verdict of(const Trace& trace) const;
    /// True where the name of the flow's source, such as a file's path, is known to go with its host.
    bool fitsName(const Trace& trace) const;
    /// True where the skill's documents name the host, its domain or the domain's own name.
    bool documents(std::string_view host) const;
    bool mentions(std::string_view text) const;

private:
    using Words = std::vector<std::string>;

    Words wordsFor(const Trace& trace) const;
    const Words* knownDomains(const Words& words) const;
    bool namedDomainExists(const Words& words) const;

    const bundle::Bundle& bundle_;
    const Models& models_;
    std::string documents_;         ///< All Markdown, in lower case.
    std::set<std::string> domains_; ///< Those in the documents and those that secrets are sent to.
    std::map<Source, std::set<std::string>> headerDomains_;
    std::map<Source, std::set<std::string>> allDomains_;
    std::set<std::string> exactNames_; ///< The words that fit one of `domains_` exactly, shared hosts apart.
    mutable std::map<std::string, bool> mentioned_;
};

} // namespace assayer::flow
