#pragma once

#include "core/audit/run.h"
#include "core/model/decision.h"
#include "core/scan/ranking.h"

#include <map>
#include <memory>
#include <set>
#include <span>

namespace assayer::bundle {
class Bundle;
}

namespace assayer::audit {

/// The `engine` of the findings that a reviewer made.
inline constexpr std::string_view manualEngine = "manual";

/// Who did something, and when.
struct Stamp {
    std::string reviewer;
    Time time;

    bool operator==(const Stamp&) const = default;
};

/// The last two versions of an audit are always whole. An earlier one may have only the `bundle` and the `secrets` of
/// its scan, and its files only if there are secrets in them to mask.
struct Version {
    BundleInfo info;
    std::shared_ptr<const bundle::Bundle> bundle;
    std::shared_ptr<const ScanResult> scan; ///< Assayer's latest scan of it.
    Stamp added;
};

/// How a finding compares with the version before or, after a rescan, with the scan before.
enum class Change { New, Unchanged, Changed, Gone };
constexpr auto namesOf(Change) {
    return std::to_array<std::string_view>({"new", "unchanged", "changed", "gone"});
}

struct SeverityChange {
    Severity original = Severity::Info;
    std::string reason;
    std::string reviewer;

    bool operator==(const SeverityChange&) const = default;
};

/// The parts of a finding that an auditor can word.
enum class FindingText { Analysis, AttackPath, Remediation };
constexpr auto namesOf(FindingText) {
    return std::to_array<std::string_view>({"analysis", "attack-path", "remediation"});
}

/// A finding of any engine with all that people did to it.
struct Item {
    Finding finding; ///< With the reviewers' severity and wording in place.
    /// The state that all who decided share, else a second look. Several reviewers are joined by commas.
    Decision decision;
    std::vector<Decision> decisions; ///< Those that stand, oldest first.
    bool settled = false;            ///< The decision ended a disagreement.
    std::optional<Decision> earlier; ///< What was decided before the code changed and reopened it.
    std::optional<Change> change;    ///< Absent while there is nothing to compare with.
    std::optional<SeverityChange> severityChange;
    std::optional<Decision> suggestion; ///< From `Run::suggestions`.

    /// A second look is still to be done, so it does not count.
    bool decided() const;
    bool disputed() const;
    /// It was decided to be expected or a false positive.
    bool dismissed() const;
    scan::Rating rating() const;
    bool operator==(const Item&) const = default;
};

struct Group {
    std::string id;
    std::size_t first = 0; ///< The members are `State::items[first, first + size)`.
    std::size_t size = 0;
    std::size_t decided = 0;
    scan::Rating rating; ///< The greatest of its members' ratings.

    Severity severity() const { return rating.severity; }
    bool operator==(const Group&) const = default;
};

/// With a finding the note is on that finding; else with a location on a span, or on a file where its line is 0; else
/// on the audit.
struct NoteTarget {
    std::string finding;
    std::optional<Location> location;

    bool operator==(const NoteTarget&) const = default;
};

struct Note {
    std::string id;
    NoteTarget target; ///< In the newest version. For a detached note, where it last was.
    std::string text;
    bool published = false; ///< Otherwise it is private, and in no export.
    bool detached = false;  ///< What it was attached to is gone.
    std::string quote;      ///< The text of its span, or the title of its finding.
    Stamp written;

    bool operator==(const Note&) const = default;
};

/// A sentence that Assayer wrote. It counts as drafted for as long as it stands word for word in its paragraph.
struct DraftedSentence {
    std::string topic; ///< The same in every draft for a sentence on the same matter.
    std::string text;
    std::string basis; ///< A digest of the evidence and the decisions behind it.

    bool operator==(const DraftedSentence&) const = default;
};

/// Markdown without raw HTML.
struct Paragraph {
    std::string text;
    std::vector<DraftedSentence> drafted;

    bool operator==(const Paragraph&) const = default;
};

struct Overview {
    Paragraph summary;  ///< What the skill is, and its main exception.
    Paragraph guidance; ///< What to do before installing it.

    bool operator==(const Overview&) const = default;
};

/// One reviewer's text for a paragraph of the overview, which nobody who saw it has replaced.
struct WrittenParagraph {
    std::string id;
    bool guidance = false; ///< Otherwise it is the summary.
    Paragraph paragraph;
    std::string reviewer;
};

/// It stands until its reviewer replaces or withdraws it, someone settles a disagreement, or a version is added.
struct Signature {
    std::string id;
    Stamp stamp;
    Outcome outcome = Outcome::Review;
    std::string reason;
    std::string key;         ///< The fingerprint of an SSH key, or empty where the signature is only a name.
    std::string attestation; ///< What that key signed, with its signature.
    bool outdated = false;   ///< The page no longer says what it said to the signer.
};

/// A capability that a reviewer added to the scan's, or struck from them.
struct Correction {
    CapabilityKind kind = CapabilityKind::Host;
    std::string value;
    bool struck = false;
    std::string reason;
    std::optional<Location> place; ///< Where an added one shows.
    std::string reviewer;

    bool isAbout(const Capability& capability) const { return kind == capability.kind && value == capability.value; }
    bool operator==(const Correction&) const = default;
};

struct FileChange {
    std::string before; ///< Empty for an added file.
    std::string after;  ///< Empty for a removed file. It differs from `before` for a renamed one.
    bool edited = false;

    bool operator==(const FileChange&) const = default;
};

/// What differs from an earlier version, or from an earlier scan of the same version.
struct Changes {
    std::size_t against = 0;       ///< The index in `State::versions` of the version compared with.
    std::vector<FileChange> files; ///< Files that stayed as they were are left out.
    std::vector<Capability> gained;
    std::vector<Capability> lost;
    std::vector<Item> gone; ///< Located in the version compared with.

    bool operator==(const Changes&) const = default;
};

/// One thing that a person did, which one undo takes back.
struct Step {
    std::string id;
    Stamp stamp;
    std::string summary; ///< "Marked 3 findings as expected". It may hold a bundle's text.
    std::string reason;
    std::vector<std::string> findings; ///< Those that it touched, by their ids in the newest version.
    bool undone = false;

    bool operator==(const Step&) const = default;
};

/// All that an audit says of its newest version. It is derived from the log and never changes.
struct State {
    std::vector<Version> versions; ///< Oldest first, and never empty.
    /// The other engines' runs on the newest version, oldest first.
    std::vector<std::shared_ptr<const Run>> runs;
    /// In rank order, the members of a group side by side. Decisions and severity changes never reorder them.
    std::vector<Item> items;
    std::vector<Group> groups;
    std::optional<Changes> changes;          ///< What the last update changed, be it a new version or a rescan.
    std::optional<Changes> sinceLastVersion; ///< The same unless the newest version has been rescanned.
    std::vector<Note> notes;                 ///< Oldest first.
    std::map<std::string, std::set<std::string>> filesRead; ///< Path to reviewers. An edit makes a file unread.
    /// Whole lines that were read and found harmless, with those who said so.
    std::map<Location, std::set<std::string>> passagesCleared;
    std::vector<Correction> corrections; ///< At most one for each capability, the latest last.

    Overview overview;                        ///< Where texts compete, it has the latest.
    std::vector<WrittenParagraph> paragraphs; ///< Oldest first.
    std::optional<Outcome> outcome;           ///< The latest choice of a person for the newest version.
    std::vector<Signature> signatures;        ///< On the newest version, oldest first.
    std::string digest;                       ///< It changes with every step that changes what the page says.
    std::string riskProfile;                  ///< The JSON of an AIRQ profile, or empty.

    std::vector<Step> history;          ///< Oldest first.
    std::vector<std::string> reviewers; ///< All who decided, wrote or signed something, sorted.
    std::vector<std::string> reasons;   ///< Those given so far, the latest first.

    const Version& newest() const { return versions.back(); }
    const bundle::Bundle& bundle() const { return *newest().bundle; }
    const ScanResult& scan() const { return *newest().scan; }

    const Item* find(std::string_view findingId) const;
    const Group* findGroup(std::string_view groupId) const;
    std::span<const Item> membersOf(const Group& group) const;
    /// The flow of a finding of any engine.
    const Flow* flowOf(const Finding& finding) const;
    /// The scan's without those that a reviewer struck, then those that a reviewer added.
    std::vector<Capability> capabilities() const;
    std::size_t decidedGroups() const;
    std::vector<const Item*> disputedFindings() const;
    /// The different texts for one paragraph, oldest first, where there are several.
    std::vector<const WrittenParagraph*> competingTexts(bool guidance) const;
    bool overviewIsDisputed() const;
    /// Someone has signed another outcome than the one that was chosen last.
    bool outcomeIsDisputed() const;
    /// Counts the findings, the paragraphs and the outcome that wait for a person to settle them.
    std::size_t disagreements() const;

    /// What the page says. It is nothing, which is pending, until a person has signed and while the outcome or the
    /// overview is disputed.
    std::optional<Outcome> signedOutcome() const;
    /// There are signatures, and none covers the audit as it is now.
    bool changedSinceSigning() const;
    /// Signing this outcome needs a reason, because it goes against a confirmed critical finding.
    bool needsReasonFor(Outcome chosen) const;

    /// While it is being made: adds the next item in rank order, and counts it in its group.
    void append(Item item);

    /// Positions in `items` by finding id.
    std::map<std::string, std::size_t, std::less<>> positions;
};

} // namespace assayer::audit
