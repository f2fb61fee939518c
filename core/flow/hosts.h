#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace assayer::flow {

/// Where a URL leads: a name or an address. What a host is to a skill, `rules::HostJudge` says.
class Host {
public:
    /// `name` is one that `name()` gave, as facts and results hold them.
    explicit Host(std::string_view name);

    /// The host of a URL, with or without a scheme. Absent where it is neither a name nor an address, as with a
    /// placeholder or a part that is unknown.
    static std::optional<Host> of(std::string_view url);

    /// Lower case and ASCII, without user or port. An address is in its usual notation, however it was written.
    const std::string& name() const { return name_; }
    /// "example.co.uk" for "api.example.co.uk". An address or a single label is its own domain.
    std::string domain() const;
    /// The part of the domain that its owner chose: "example" for "api.example.co.uk".
    std::string label() const;
    /// True for the domain itself and for any host below it.
    bool isWithin(std::string_view domain) const;

    bool isAddress() const { return address_; }
    bool isLoopback() const { return network_ == Network::Loopback && !isAmbiguous(); }
    /// Loopback, a private range, or a name that only a local network resolves.
    bool isLocal() const { return network_ != Network::Public && !isAmbiguous(); }

    /// True where programs disagree on the URL's host. Browsers read `a\@b` as `a`, and curl reads it as `b`.
    bool isAmbiguous() const { return !otherReading_.empty(); }
    const std::string& otherReading() const { return otherReading_; }

private:
    enum class Network { Loopback, Private, Public };

    std::string name_;
    std::string otherReading_;
    mutable std::string domain_; ///< Looked up when it is first asked for.
    bool address_ = false;
    Network network_ = Network::Public;
};

/// The name of a URL's `Host`.
std::optional<std::string> hostOf(std::string_view url);

} // namespace assayer::flow
