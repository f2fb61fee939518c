#pragma once

#include "core/rules/survey.h"

#include <map>
#include <set>

namespace assayer::rules {

/// The host that a flow goes to or, for a download, comes from. Its name is empty where it is not known.
flow::Host hostOfFlow(const flow::Trace& trace);

/// Tells whether a host is a secret's own service.
class Ownership {
public:
    enum class Fit {
        Own,
        Unsure, ///< The host takes the secret as a service would, but nothing shows that it is that service.
        Other,
        Elsewhere, ///< The secret is of a well-known service, and this is another host.
    };
    struct Verdict {
        Fit fit = Fit::Other;
        std::string reason;
    };

    explicit Ownership(const Survey& survey);

    /// For a secret's flow to a known host.
    Verdict of(const flow::Trace& trace) const;
    /// True where the name of the flow's source, such as a file's path, is known to go with its host.
    bool isKnownPairing(const flow::Trace& trace) const;
    /// True where the secret's name holds the very name of its host's domain.
    bool isNamedForHost(const flow::Trace& trace) const;
    /// True where the skill's documents write the host's domain, or its label as a word.
    bool accountsFor(const flow::Host& host) const;
    /// True where the skill's name or documents speak of a service that the secret is named for.
    bool mentionsServiceOf(const flow::Trace& trace) const;
    /// True for a host of a well-known service that the skill is named for, and where nobody else can receive data.
    bool isSubjectOfSkill(const flow::Host& host) const;

private:
    using Words = std::vector<std::string>;

    Words wordsFor(const flow::Trace& trace) const;
    const Words* knownDomains(const Words& words) const;
    /// The domain of the documents or the code that the words name exactly, or the usual one. Empty for none.
    std::string namedDomain(const Words& words) const;
    bool fitsSkill(const flow::Host& host) const;
    /// True where this host alone gets the secret, and in a header.
    bool isOnlyTaker(const flow::Trace& trace, const flow::Host& host) const;
    /// True where the skill asks for the secret by name, and shows it only to this named host, as a credential.
    bool isAskedForAndShownOnlyTo(const flow::Trace& trace, const flow::Host& host) const;
    /// True where no other domain gets the secret, and this one has a name.
    bool isOnlyDomain(const flow::Trace& trace, const flow::Host& host) const;
    /// True for a company's further domain, which adds a word to its name: "skycastapi" beside "skycast".
    bool extendsName(const flow::Host& host, const std::string& named) const;
    /// True where a variable such as `OPENAI_API_KEY` goes only to a common host, or to one whose key the documents say
    /// that it holds.
    bool holdsKeyOfImitator(const flow::Trace& trace, const flow::Host& host) const;
    Verdict ofShared(const flow::Trace& trace, const flow::Host& host, const Words& words) const;
    Verdict ofWellKnown(const flow::Trace& trace, const flow::Host& host, const Words& words) const;
    /// For a secret whose name points to the domain `named`, which is not the host's.
    Verdict ofNamed(const flow::Trace& trace, const flow::Host& host, const Words& words,
                    const std::string& named) const;
    /// For a secret whose name fits neither the host nor another domain.
    Verdict ofUnplaced(const flow::Trace& trace, const flow::Host& host, const Words& words) const;
    bool namesThisSkill(const Words& words) const;

    const Survey* survey_;
    std::map<Source, std::set<std::string>> headerDomains_;
    std::map<Source, std::set<std::string>> loginDomains_; ///< Those that get the secret in a header or the URL.
    std::map<Source, std::set<std::string>> allDomains_;
    std::map<std::string, std::string> domainsByName_; ///< Shared hosts are not among them.
    std::set<std::string> skillRuns_;                  ///< The runs of words in the skills' names.
};

} // namespace assayer::rules
