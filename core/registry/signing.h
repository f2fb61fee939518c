#pragma once

#include "core/audit/library.h"
#include "core/registry/lineage.h"
#include "core/scan/scan_worker.h"

/// Deciding and signing for many bundles what a person has decided in one of them, the lead.
namespace assayer::registry {

struct Proposal {
    std::shared_ptr<const audit::State> lead;
    std::filesystem::path leadFile;
    Outcome outcome = Outcome::Review;
    /// The members are known to be near-copies of the lead. Otherwise they are different skills with one cause.
    bool copies = false;
};

/// Why the lead cannot speak for others with this outcome yet. Empty where it can.
std::string objectionTo(const Proposal& proposal);

enum class Hold {
    None,
    Unread,       ///< It differs from the lead. A person who has read the difference may let it go.
    OtherFinding, ///< It has a serious finding that the lead's decisions do not cover.
    LacksCause,   ///< It lacks what the lead's outcome rests on.
    OtherWork,    ///< Its own audit says something else, or is of other content.
    Signed,
    Failed,
};

struct Member {
    Indexed row;
    std::string sha256; ///< Of the content that was appraised.
    Hold hold = Hold::None;
    std::string why; ///< For the hold, in the current language.
};

/// Where members are read and their audits are kept.
struct Desk {
    std::function<scan::ScannedBundle(const bundle::Found&)> scan;
    audit::Library& library;
    std::string reviewer;
};

/// What signing would do with this bundle. Nothing is changed. A dismissal carries over only to the same code, and a
/// confirmation also to the same rule on the same owner's address.
Member appraise(const Proposal& proposal, const Indexed& row, const Desk& desk);

/// The steps that were added to one audit.
struct Receipt {
    std::filesystem::path file;
    std::vector<std::string> steps;
};

/// Both add to `receipts` whatever they did, even where they then throw `Error`. A member is appraised again first,
/// and refused if it has changed or is held back by more than an unread difference.
void signLead(const Proposal& proposal, const std::string& reason, const Desk& desk, std::vector<Receipt>& receipts);
void signMember(const Proposal& proposal, const Member& member, const std::string& reason, const Desk& desk,
                std::vector<Receipt>& receipts);

/// Undoes the steps. False where this reviewer has worked on the audit since, which is then left as it is.
bool takeBack(const Receipt& receipt, audit::Library& library, const std::string& reviewer);

} // namespace assayer::registry
