#include "core/audit/standing.h"

#include "core/audit/reading.h"
#include "core/audit/words.h"
#include "core/model/strings.h"
#include "core/scan/unread.h"

#include <algorithm>

namespace assayer::audit {

std::vector<const FileReport*> filesForAPerson(const State& state) {
    std::vector<const FileReport*> files;
    for (const FileReport& file : state.scan().files) {
        // A result of release 1 does not say which files the skill depends on, so any of its gaps may be why it asks
        // for a review.
        const bool mayBeNeeded = !file.reach && file.hasGap() && state.scan().suggestedOutcome != Outcome::Pass;
        if ((scan::needsPerson(file) || mayBeNeeded) && !state.filesRead.contains(file.path)) {
            files.push_back(&file);
        }
    }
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
