#include "core/audit/standing.h"

#include "core/audit/reading.h"
#include "core/audit/words.h"
#include "core/model/strings.h"

#include <algorithm>

namespace assayer::audit {
namespace {

bool hasSeriousFinding(const ScanResult& scan) {
    return std::ranges::any_of(scan.findings,
                               [](const Finding& finding) { return finding.severity >= Severity::High; });
}

} // namespace

std::vector<const FileReport*> filesForAPerson(const State& state) {
    const ScanResult& scan = state.scan();
    std::vector<const FileReport*> files;
    for (const FileReport& file : scan.files) {
        if (scan.suggestedOutcome != Outcome::Pass &&
            (file.status == FileStatus::Partial || file.status == FileStatus::Unread)) {
            files.push_back(&file);
        }
    }
    // Without a serious finding, one of these is why the scan asks for a review, even where its reach does not show it.
    const auto isIdle = [](const FileReport* file) { return file->reach && *file->reach < Reach::Instructed; };
    if (hasSeriousFinding(scan) || !std::ranges::all_of(files, isIdle)) {
        std::erase_if(files, isIdle);
    }
    std::erase_if(files, [&](const FileReport* file) { return state.filesRead.contains(file->path); });
    return files;
}

std::string objectionTo(Outcome outcome, const State& state) {
    if (state.needsReasonFor(outcome)) {
        return fill(Words::tr("A critical finding is confirmed, so Pass needs a reason. The page will print it."));
    }
    if (outcome != Outcome::Pass) {
        return {};
    }
    if (const auto files = filesForAPerson(state); !files.empty()) {
        return fill(Words::tr("Nobody has read %1, which was not analysed in full, so Pass needs a reason."),
                    oneLine(files.front()->path, 80));
    }
    const std::vector<Reading> list = readingListOf(state);
    if (!list.empty() && state.filesRead.empty() && state.passagesCleared.empty() &&
        std::ranges::all_of(list, &Reading::isOpen)) {
        return fill(Words::tr("Nothing is marked as read, so Pass needs a reason. Space marks an entry of the list."));
    }
    return {};
}

} // namespace assayer::audit
