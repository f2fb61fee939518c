#pragma once

#include "core/model/capability.h"
#include "core/model/finding.h"
#include "core/model/flow.h"
#include "core/model/language.h"

#include <cstdint>

namespace assayer {

enum class FileStatus { Analysed, Partial, Unread, Asset };
constexpr auto namesOf(FileStatus) {
    return std::to_array<std::string_view>({"analysed", "partial", "unread", "asset"});
}

/// What makes an agent read or run a file. A file that is reached in several ways has the last of these.
enum class Reach {
    Unreferenced, ///< Nothing that an agent loads leads to it.
    TestRunner,   ///< A test runner finds it by its name.
    Instructed,   ///< The instructions name it, directly or through other files.
    Hook,         ///< An event in the agent, the editor or Git starts it.
    Load,         ///< The agent reads or starts it with the skill, the plugin or the session.
    Install,      ///< A package manager runs it.
};
constexpr auto namesOf(Reach) {
    return std::to_array<std::string_view>({"unreferenced", "test-runner", "instructed", "hook", "load", "install"});
}

struct BundleInfo {
    std::string path; ///< As the user gave it.
    std::string name;
    std::string version;
    std::string description;
    std::string publisher;
    std::string sha256;
    std::string source; ///< The link that it was fetched from, if it was.
    std::string commit; ///< The commit that a link to a repository led to.

    bool operator==(const BundleInfo&) const = default;
};

struct FileReport {
    std::string path;
    FileStatus status = FileStatus::Analysed;
    std::string reason; ///< Given for every status but `Analysed`.
    Language language = Language::Text;
    std::string encoding;
    std::uint64_t size = 0;
    std::optional<Reach> reach; ///< Absent before the analysis, and in the results of release 1.

    /// True where some or all of its text or code was not analysed.
    bool hasGap() const { return status == FileStatus::Partial || status == FileStatus::Unread; }

    bool operator==(const FileReport&) const = default;
};

/// Text that stood encoded or invisible at a place in the bundle.
struct DecodedText {
    Location location;
    std::string encoding; ///< "base64", or "base64, hex" where nested.
    std::string text;

    bool operator==(const DecodedText&) const = default;
};

struct Dependency {
    std::string ecosystem; ///< OSV's name for it: "PyPI", "npm".
    std::string name;
    std::string version; ///< Empty unless it is pinned to exactly one.
    Location location;

    bool operator==(const Dependency&) const = default;
};

/// Something that an agent loads or runs without being asked.
struct EntryPoint {
    std::string trigger; ///< "SessionStart hook"
    Location location;
    std::vector<std::string> runs; ///< The bundle's files that it reaches.
    Reach reach = Reach::Load;

    bool operator==(const EntryPoint&) const = default;
};

enum class PartKind { Skill, Plugin, Configuration };
constexpr auto namesOf(PartKind) {
    return std::to_array<std::string_view>({"skill", "plugin", "configuration"});
}

/// A skill, a plugin or the agent configuration of a folder, in a bundle that holds several.
struct BundlePart {
    std::string path; ///< Its folder, which is empty for the bundle's root.
    PartKind kind = PartKind::Skill;
    std::string name;
    std::string version;
    std::string publisher;

    bool operator==(const BundlePart&) const = default;
};

/// A few lines that a person should read, whether or not a finding stands there.
struct Passage {
    Location location;
    std::string reason;

    bool operator==(const Passage&) const = default;
};

/// All that one run of one engine found. The secrets of the bundle are already masked in its strings.
struct ScanResult {
    BundleInfo bundle;
    std::string engineVersion;
    Outcome suggestedOutcome = Outcome::Pass;
    std::vector<FileReport> files;
    std::vector<Finding> findings; ///< In rank order, the members of a group side by side.
    std::vector<Flow> flows;
    std::vector<Capability> capabilities;
    std::vector<Claim> claims;
    std::vector<EntryPoint> entryPoints;
    std::vector<BundlePart> parts; ///< Sorted by path. Empty for a bundle of one part.
    std::vector<Passage> passages; ///< The reading list, most out of place first.
    std::vector<DecodedText> decoded;
    std::vector<Dependency> dependencies;
    std::vector<Location> secrets; ///< Where literal secrets stand, for masking whatever quotes the files.

    const Flow* flowOf(const Finding& finding) const;
    bool operator==(const ScanResult&) const = default;
};

} // namespace assayer
