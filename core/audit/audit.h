#pragma once

#include "core/audit/state.h"
#include "core/model/error.h"

#include <filesystem>
#include <functional>

namespace assayer::audit {

/// ASSAYER_REVIEWER, else the user's login name.
std::string defaultReviewer();

/// Tells an audit file by its first bytes, whatever its name.
bool isAuditFile(const std::filesystem::path& file);

/// What a reviewer gives to make a finding.
struct ManualFinding {
    std::string title;
    std::string message;
    std::string category;
    Severity severity = Severity::Medium;
    std::vector<Location> locations; ///< At least one. Those after the first become `related`.
};

struct Signing {
    std::optional<Outcome> outcome; ///< Without one, the outcome that is chosen already.
    std::string reason;             ///< It is printed with the outcome.
    bool settles = false;           ///< It replaces the other reviewers' signatures on other outcomes.
    std::string key;                ///< The fingerprint of the key that `attest` signs with.
    /// Optional. It gets the audit as it will be with this signature, and returns the attestation. If it throws,
    /// nothing is signed.
    std::function<std::string(const State&)> attest;
};

/// The bundle has another name and another description than the one that the audit is about.
class UnrelatedBundle : public Error {
public:
    using Error::Error;
};

enum class IfUnrelated { Refuse, Add };

/// An open audit file. Every operation appends one step to its log and is on disk when it returns. One that fails
/// throws `Error` and leaves the file and the state as they were; one that would change nothing adds no step. Each
/// first takes in what other processes wrote. An `Audit` may move between threads but belongs to one at a time, while
/// a `State` can be shared freely.
class Audit {
public:
    /// Refuses to overwrite a file. The audit appears whole or not at all.
    static Audit create(const std::filesystem::path& file, const bundle::Bundle& bundle, const ScanResult& scan,
                        std::string reviewer = defaultReviewer());
    /// A file that cannot be written opens for reading. Opening never changes a file.
    static Audit open(const std::filesystem::path& file, std::string reviewer = defaultReviewer());

    Audit(Audit&& other) noexcept;
    Audit& operator=(Audit&& other) noexcept;
    ~Audit();

    const std::filesystem::path& file() const;
    bool isReadOnly() const;
    const std::string& reviewer() const;
    void setReviewer(std::string reviewer);

    /// A new value after each change. Keep the pointer for as long as you use anything in it.
    std::shared_ptr<const State> state() const;
    /// Takes in what other processes wrote and says whether there was any. Cheap enough to call on a timer.
    bool refresh();

    /// Replaces this reviewer's decision and keeps those of others. `Unreviewed` withdraws it.
    void decide(const std::vector<std::string>& findings, DecisionState state, const std::string& reason = {});
    /// Replaces everybody's decisions, which ends a disagreement.
    void settle(const std::vector<std::string>& findings, DecisionState state, const std::string& reason = {});
    /// Without a severity, the engine's own applies again. A change needs a reason.
    void changeSeverity(const std::vector<std::string>& findings, std::optional<Severity> severity,
                        const std::string& reason);
    /// An empty text brings the engine's own back.
    void reword(const std::vector<std::string>& findings, FindingText part, const std::string& text);

    /// Returns the new finding's id. It starts confirmed.
    std::string addFinding(const ManualFinding& finding);
    void editFinding(const std::string& id, const ManualFinding& finding);
    /// Only a reviewer's own kind of finding can be removed, never an engine's.
    void removeFinding(const std::string& id);

    /// Returns the new note's id.
    std::string addNote(const NoteTarget& target, const std::string& text, bool published = false);
    void editNote(const std::string& id, const std::string& text, bool published);
    void removeNote(const std::string& id);
    void markRead(const std::vector<std::string>& paths, bool read = true);
    /// Says that this reviewer read the location's whole lines and found them harmless, or takes that back.
    void clearPassage(const Location& location, bool cleared = true);

    /// Needs a reason, and replaces anyone's correction of the same capability. Its `reviewer` is ignored.
    void correctCapability(const Correction& correction);
    void withdrawCorrection(const Correction& correction);

    /// Replaces the text that `State::overview` showed. A competing text stays until `keepParagraph`.
    void setOverview(const Overview& overview);
    /// Ends a disagreement on one paragraph in favour of the text with this id.
    void keepParagraph(const std::string& id);
    /// Withdraws this reviewer's signature on another outcome. Another reviewer's stays, as a disagreement.
    void setOutcome(std::optional<Outcome> outcome);
    /// Needs an outcome, and a reason where `State::needsReasonFor` says so.
    void sign(const Signing& signing = {});
    void setRiskProfile(const std::string& json);

    /// Adds the bundle as the newest version, or as a rescan where its content is the newest version's. Returns false
    /// when neither the content nor the result is new. `State::changes` then says what changed. A version cannot be
    /// taken out again, so what looks like another skill throws `UnrelatedBundle` unless a person has allowed it.
    bool update(const bundle::Bundle& bundle, const ScanResult& scan, IfUnrelated ifUnrelated = IfUnrelated::Refuse);
    /// Adds a run to the newest version. Returns false when the audit already holds it.
    bool addRun(Run run);
    /// Adds all that the other audit holds, leaves that file alone, and returns the number of steps that were new.
    /// Refuses an audit that shares no version with this one.
    std::size_t merge(const std::filesystem::path& other);

    /// The step of this reviewer that `undo` or `redo` would act on. Both reach back to the last `update`.
    std::optional<Step> nextUndo() const;
    std::optional<Step> nextRedo() const;
    /// Both add to the history, and return the step that they acted on.
    std::optional<Step> undo();
    std::optional<Step> redo();

    /// Writes a whole copy to send to a colleague, replacing the file if there is one. It holds the private notes.
    void saveCopy(const std::filesystem::path& file) const;

private:
    class Parts;
    explicit Audit(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

} // namespace assayer::audit
