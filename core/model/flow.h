#pragma once

#include "core/model/location.h"
#include "core/model/names.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace assayer {

enum class SourceKind { Secret, Environment, Setting, CredentialFile, File, Network, Input };
constexpr auto namesOf(SourceKind) {
    return std::to_array<std::string_view>(
        {"secret", "environment", "setting", "credential-file", "file", "network", "input"});
}

enum class SinkKind { Network, Exec, File, Log };
constexpr auto namesOf(SinkKind) {
    return std::to_array<std::string_view>({"network", "exec", "file", "log"});
}

enum class Position { Header, Url, Body };
constexpr auto namesOf(Position) {
    return std::to_array<std::string_view>({"header", "url", "body"});
}

struct Source {
    SourceKind kind = SourceKind::Input;
    std::string name; ///< The variable, the path as far as it is known, or the host. Empty where unknown.

    auto operator<=>(const Source&) const = default;
};

struct Sink {
    SinkKind kind = SinkKind::Network;
    std::optional<std::string> host; ///< Lower case, without a port. The default where a setting can replace it.
    std::optional<Position> position;
    /// The settings and arguments that can replace the host or, where there is no host, that supply it.
    std::vector<std::string> overriddenBy;
    std::string name; ///< The call or command (`requests.post`, `sh`), or the path of a file.

    bool operator==(const Sink&) const = default;
};

struct FlowStep {
    Location location;
    std::string label;       ///< What happens to the value: "assigned to headers".
    std::string code;        ///< The code at the location, on one short line.
    bool unresolved = false; ///< The value went through code that is not in the bundle and is assumed to pass it on.

    bool operator==(const FlowStep&) const = default;
};

/// The first step is the source and the last is the sink.
struct Flow {
    std::string id;
    Source source;
    Sink sink;
    std::vector<FlowStep> steps;

    bool operator==(const Flow&) const = default;
};

} // namespace assayer
