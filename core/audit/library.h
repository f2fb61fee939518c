#pragma once

#include "core/audit/audit.h"

namespace assayer::audit {

class Database;

/// What a list shows of an audit without opening it.
struct Summary {
    std::filesystem::path file;
    BundleInfo bundle; ///< The newest version, with an absolute path.
    Outcome suggestedOutcome = Outcome::Pass;
    std::optional<Outcome> outcome; ///< Only once it is signed.
    std::optional<Severity> worstSeverity;
    std::size_t groups = 0;
    std::size_t decidedGroups = 0;
    std::string reviewers;
    Time changed;
    bool changedSinceSigning = false;
    bool disputed = false; ///< Reviewers disagree on the outcome or on the overview.

    /// It is disputed or has changed since it was signed. Or it is unsigned, and either a group is undecided or it has
    /// no findings and nobody has worked on it.
    bool needsWork() const;
    bool operator==(const Summary&) const = default;
};

Summary summarise(const Audit& audit);

/// The audit that belongs to a bundle, and how the bundle stands to it.
struct AuditMatch {
    enum class Kind {
        Newest,  ///< The bundle is the audit's newest version.
        Earlier, ///< The audit holds it, and a later version too.
        Changed, ///< The audit does not hold this content.
    };

    Kind kind = Kind::Newest;
    Summary summary;
};

/// For an audit that is known to be about the bundle.
AuditMatch matchOf(const Audit& audit, const std::string& sha256);

/// The text as lower-case letters, digits, dots and dashes, whatever a bundle calls itself.
std::string fileNameFor(std::string_view text);

/// The user's audits: a folder of audit files, and an index that is rebuilt from them when it is lost. A `Library`
/// belongs to one thread; several may share a folder.
class Library {
public:
    /// `assayer/audits` in the user's data folder.
    static std::filesystem::path defaultFolder();

    explicit Library(std::filesystem::path folder = defaultFolder());
    ~Library();

    /// The audit that holds a version with this content hash.
    std::optional<Summary> findByContent(const std::string& sha256) const;
    /// The latest audit of a bundle at this path.
    std::optional<Summary> findByPath(const std::filesystem::path& bundle) const;
    /// By the bundle's content under any name, else by its path. A bundle without a path on disk gives an empty one.
    std::optional<AuditMatch> match(const std::string& sha256, const std::filesystem::path& bundle) const;
    /// The audit that was changed last comes first.
    std::vector<Summary> all() const;

    /// Starts an audit in the folder and remembers it.
    Audit create(const bundle::Bundle& bundle, const ScanResult& scan, std::string reviewer = defaultReviewer());
    /// Brings the index up to date with an audit, wherever its file is. Call it after changes; it is cheap.
    void remember(const Audit& audit);

private:
    std::filesystem::path folder_;
    std::unique_ptr<Database> index_;
};

} // namespace assayer::audit
