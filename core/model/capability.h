#pragma once

#include "core/model/location.h"
#include "core/model/names.h"

#include <array>
#include <string>
#include <vector>

namespace assayer {

enum class CapabilityKind {
    Host,
    Secret,
    Install,
    Exec,
    FileWrite,
    Persistence,
    Privilege,
    Payment,
    Deletion,
    Listener,
    Storage,
    Setting,
    Service,      ///< An outside service that is known by its name and not by a host.
    Message,      ///< It posts, mails or calls in the user's name.
    RemoteChange, ///< It uploads, or changes what an account holds.
    PrivateData,
    Control, ///< It drives a browser, the desktop or a device.
    Other,   ///< A weighty sentence of its own that no other entry tells.
};
constexpr auto namesOf(CapabilityKind) {
    return std::to_array<std::string_view>({"host", "secret", "install", "exec", "file-write", "persistence",
                                            "privilege", "payment", "deletion", "listener", "storage", "setting",
                                            "service", "message", "remote-change", "private-data", "control", "other"});
}

/// Something that the skill can do.
struct Capability {
    CapabilityKind kind = CapabilityKind::Host;
    std::string value;
    bool declared = false; ///< The author states this very host, program or secret.
    std::vector<Location> evidence;
    bool mentioned = false; ///< It is not declared, but a document shows it in passing or speaks of its kind.

    // The fate of a secret.
    std::vector<std::string> sentTo; ///< The hosts that it reaches. An empty name stands for one that is not known.
    bool signs = false;              ///< It goes into a signature or a hash, from which it cannot be recovered.
    std::vector<Location> lostAt;    ///< Where it is handed to code that is not in the bundle.

    /// Only the wording of a document suggests it. It is shown as a doubt, and nothing is concluded from it.
    bool unsure = false;

    /// The value as a reader gets it, in English.
    std::string wording() const { return unsure ? "perhaps " + value : value; }

    /// The documents say nothing of it. That is not held against a skill where the capability is only a doubt.
    bool isUndisclosed() const { return !unsure && !declared && !mentioned; }

    bool operator==(const Capability&) const = default;
};

/// Something that the skill says of itself.
struct Claim {
    CapabilityKind kind = CapabilityKind::Host; ///< The capability that it speaks of.
    bool denies = false;                        ///< It rules the capability out or limits it; otherwise it declares it.
    std::string text;                           ///< The sentence or the frontmatter entry.
    Location location;
    bool contradicted = false;

    bool operator==(const Claim&) const = default;
};

} // namespace assayer
