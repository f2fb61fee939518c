#pragma once

#include "core/audit/audit.h"

#include <variant>

namespace assayer::audit {

/// A finding within the version that an event is about.
struct FindingKey {
    std::string id;
    std::string fingerprint;

    auto operator<=>(const FindingKey&) const = default;
};

/// What can happen in an audit. The `type` of each and its fields' names are part of the file format.
namespace events {

struct Scanned {
    static constexpr std::string_view type = "scanned";
    std::string run;
    std::string follows;    ///< The newest version until then: empty in a new audit, the same version for a rescan.
    std::string checkpoint; ///< The id of a `Checkpoint` of the versions until then, or empty.
};

struct RunAdded {
    static constexpr std::string_view type = "run-added";
    std::string run;
};

struct Decided {
    static constexpr std::string_view type = "decided";
    FindingKey finding;
    DecisionState state = DecisionState::Unreviewed;
    std::string reason;
    bool settles = false;
    std::vector<std::string> supersedes; ///< The ids of the decisions that it replaces.
};

struct SeverityChanged {
    static constexpr std::string_view type = "severity-changed";
    FindingKey finding;
    std::optional<Severity> severity;
    std::string reason;
};

struct Reworded {
    static constexpr std::string_view type = "reworded";
    FindingKey finding;
    FindingText part = FindingText::Analysis;
    std::string text;
};

struct FindingWritten {
    static constexpr std::string_view type = "finding-written";
    FindingKey finding;
    ManualFinding content;
};

struct FindingRemoved {
    static constexpr std::string_view type = "finding-removed";
    std::string id;
};

struct NoteAdded {
    static constexpr std::string_view type = "note-added";
    std::optional<FindingKey> finding;
    std::optional<Location> location;
    std::string quote;
    std::string text;
    bool published = false;
};

struct NoteEdited {
    static constexpr std::string_view type = "note-edited";
    std::string note; ///< The id of the event that added it.
    std::string text;
    bool published = false;
};

struct NoteRemoved {
    static constexpr std::string_view type = "note-removed";
    std::string note;
};

struct FileMarked {
    static constexpr std::string_view type = "file-marked";
    std::string path;
    bool read = true;
};

struct PassageMarked {
    static constexpr std::string_view type = "passage-marked";
    Location lines;
    bool cleared = true;
};

struct CapabilityCorrected {
    static constexpr std::string_view type = "capability-corrected";
    Correction correction; ///< Its reviewer is the event's.
    bool withdrawn = false;
};

/// Each paragraph is written apart from the other, so that a merge keeps one from each reviewer.
struct ParagraphWritten {
    static constexpr std::string_view type = "paragraph-written";
    bool guidance = false;
    Paragraph paragraph;
    /// The ids of the texts that it replaces. Release 1 wrote no list, and its text replaces every earlier one.
    std::optional<std::vector<std::string>> supersedes;
};

struct OutcomeChosen {
    static constexpr std::string_view type = "outcome-chosen";
    std::optional<Outcome> outcome;
    /// The ids of the signatures that it withdraws. Without a list, those of its reviewer on another outcome.
    std::optional<std::vector<std::string>> supersedes;
};

struct Signed {
    static constexpr std::string_view type = "signed";
    Outcome outcome = Outcome::Review;
    std::string reason;
    std::string key;    ///< The fingerprint of an SSH key, or empty where the signature is only a name.
    std::string covers; ///< `State::digest` as the signer saw it. Release 1 left it empty.
    /// The ids of the signatures that it replaces. Without a list, those of its reviewer.
    std::optional<std::vector<std::string>> supersedes;
};

/// It follows its signature in the same step, because it holds the digest of the page that shows that signature.
struct Attested {
    static constexpr std::string_view type = "attested";
    std::string signature; ///< The id of the `Signed` event.
    std::string attestation;
};

struct RiskProfileWritten {
    static constexpr std::string_view type = "risk-profile-written";
    std::string json;
};

struct Undone {
    static constexpr std::string_view type = "undone";
    std::string step;
};

struct Redone {
    static constexpr std::string_view type = "redone";
    std::string step;
};

} // namespace events

using Action =
    std::variant<events::Scanned, events::RunAdded, events::Decided, events::SeverityChanged, events::Reworded,
                 events::FindingWritten, events::FindingRemoved, events::NoteAdded, events::NoteEdited,
                 events::NoteRemoved, events::FileMarked, events::PassageMarked, events::CapabilityCorrected,
                 events::ParagraphWritten, events::OutcomeChosen, events::Signed, events::Attested,
                 events::RiskProfileWritten, events::Undone, events::Redone>;

/// One decision on several findings. The file holds it in one row, which is read as a `Decided` for each member.
struct SharedDecision {
    static constexpr std::string_view type = "decided-alike";

    struct Member {
        FindingKey finding;
        std::vector<std::string> supersedes;
    };

    DecisionState state = DecisionState::Unreviewed;
    std::string reason;
    bool settles = false;
    std::vector<Member> members;
};

struct Event {
    std::string id;   ///< A UUID, followed by "/" and a number for a member of a `SharedDecision`.
    std::string step; ///< Shared by the events of one operation.
    /// Microseconds since 1970, raised where needed to pass every event that its writer had seen. So causes come
    /// before effects however wrong a machine's clock is, and merged logs have one order.
    std::int64_t clock = 0;
    Stamp stamp;
    std::string version; ///< The content hash of the version that it is about.
    Action action;

    template <typename Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&action);
    }
};

/// Ordered by clock, then id.
using Log = std::vector<std::shared_ptr<const Event>>;

/// The events of a log, or some of them, in its order.
using Events = std::vector<const Event*>;

} // namespace assayer::audit
