#pragma once

#include "core/model/flow.h"
#include "core/model/severity.h"

/// What the ends of a flow are called, in graphs and in lists.
namespace assayer::report {

/// True for what must not reach a stranger: a secret, a credential file or the whole environment.
bool isSensitive(SourceKind kind);
/// True for the flow of a setting into the host that it replaces.
bool isOverride(const Flow& flow);

std::string sourceKindWord(SourceKind kind);
std::string sourceTitle(const Source& source);
/// A sink without the way in which a value gets there. Sinks with one destination are one node of a graph.
struct Destination {
    SinkKind kind = SinkKind::Network;
    std::optional<std::string> host;
    std::vector<std::string> suppliedBy; ///< The settings that stand in place of a host.
    bool reported = false;               ///< Another engine's, which does not say what kind of place it is.

    auto operator<=>(const Destination&) const = default;
};

Destination destinationOf(const Sink& sink);
std::string titleOf(const Destination& destination);
/// The host, or what stands in its place.
std::string sinkTitle(const Sink& sink);
/// How the value arrives: "header", or the call that takes it.
std::string arrivalWord(const Flow& flow);
std::string overrideWord(const Sink& sink);
/// "GITHUB_TOKEN → api.github.com (header)"
std::string routeTitle(const Flow& flow);

} // namespace assayer::report
