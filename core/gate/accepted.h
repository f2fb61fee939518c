#pragma once

#include "core/model/decision.h"
#include "core/model/scan_result.h"

#include <QDate>

#include <filesystem>

namespace assayer::audit {
struct State;
}

namespace assayer::bundle {
class Bundle;
}

namespace assayer::gate {

/// The `rule` of the finding that stands for a file which the skill runs and Assayer could not fully analyse.
inline constexpr std::string_view unreadFileRule = "unread-file";

/// One finding that a reviewer accepted. It holds no line, so it outlasts moved lines, and its texts are masked.
struct Entry {
    std::string skill;  ///< The name of the skill or plugin that holds the file. Empty for agent configuration.
    std::string folder; ///< That skill's place in its Git repository, if known. It only tells namesakes apart.
    std::string file;   ///< Relative to the skill.
    std::string rule;
    std::string finding; ///< For the reader of the file.
    Decision decision;
    QDate expires;                  ///< The last day on which it holds. Null for none.
    std::string evidence;           ///< A digest of the finding's text, severity, resolved values and guards.
    std::vector<std::string> reach; ///< The ways in which the code got to run when it was judged.
    int line = 0;                   ///< Where it stands in the file that it was read from.

    bool isOfSameSkill(const Entry& other) const;
    /// `now` is the entry that a finding would get today. Expiry is not looked at.
    bool covers(const Entry& now) const;
};

/// A finding that can be accepted, with the entry that would accept it.
struct Candidate {
    Finding finding;
    Entry entry;
};

/// Assayer's own findings, then one for each file that is run but unread. `acceptedFile` quotes findings, so where it
/// lies in the bundle and nothing there leads an agent to it, those in it are left out.
std::vector<Candidate> candidatesOf(const bundle::Bundle& bundle, const ScanResult& scan,
                                    const std::filesystem::path& acceptedFile);

/// Throws `Error` with the file and the line of the first fault.
std::vector<Entry> readAccepted(const std::filesystem::path& file);
/// Sorted, so that the same entries give the same bytes.
std::string acceptedText(std::vector<Entry> entries);

/// Brings entries up to date with audits. Dismissed findings and unread files that a person has read are added. An
/// entry goes when its finding is gone, changed, or decided otherwise. Entries stay for other skills, and for findings
/// that nobody touched in these audits. Without `expires`, an entry keeps the date that it had.
std::vector<Entry> withDecisionsOf(const std::vector<const audit::State*>& audits, std::vector<Entry> entries,
                                   const std::filesystem::path& acceptedFile, QDate expires = {});
/// Those of a file that is about to be brought up to date, which need not exist yet.
std::vector<Entry> entriesSoFar(const std::filesystem::path& file);

} // namespace assayer::gate
