#include "core/audit/diff.h"

#include "core/audit/line_map.h"
#include "core/audit/words.h"
#include "core/bundle/bundle.h"
#include "core/model/phrases.h"
#include "core/model/strings.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace assayer::audit {
namespace {

using bundle::File;
using FileList = std::vector<const File*>;

constexpr double leastLikeness = 0.5;
/// Past this many pairs of a removed and an added file, only files with equal content count as renamed.
constexpr std::size_t mostPairsCompared = 40'000;

std::string_view contentOf(const File& file) {
    // A document can change in what its text does not show.
    return file.text && !file.extracted ? file.text->view() : std::string_view(file.bytes);
}

bool differ(const File& before, const File& after) {
    return before.content != after.content || contentOf(before) != contentOf(after);
}

std::string_view baseName(const File& file) {
    return std::string_view(file.path()).substr(file.path().rfind('/') + 1);
}

std::unordered_set<std::string_view> distinctLines(const File& file) {
    std::unordered_set<std::string_view> lines;
    for (int number = 1; file.text && number <= file.text->lineCount(); ++number) {
        lines.insert(trimmed(file.text->line(number)));
    }
    lines.erase("");
    return lines;
}

double likeness(const std::unordered_set<std::string_view>& left, const std::unordered_set<std::string_view>& right) {
    const auto shared = std::ranges::count_if(left, [&](std::string_view line) { return right.contains(line); });
    return shared == 0 ? 0 : 2.0 * static_cast<double>(shared) / static_cast<double>(left.size() + right.size());
}

/// The candidates for one file's other name. A tie for the best leaves it without one.
struct Best {
    const File* file = nullptr;
    double score = 0;

    void offer(const File* candidate, double candidateScore) {
        if (candidateScore >= score) {
            file = candidateScore > score ? candidate : nullptr;
            score = candidateScore;
        }
    }
};

/// The pairs of a removed and an added file in which each is the other's single best match.
std::map<const File*, const File*> renames(const FileList& removed, const FileList& added) {
    std::unordered_map<const File*, Best> best;
    const auto offer = [&](const File* before, const File* after, double score) {
        score += baseName(*before) == baseName(*after) ? 0.01 : 0;
        best[before].offer(after, score);
        best[after].offer(before, score);
    };
    std::unordered_multimap<std::string_view, const File*> byContent;
    for (const File* file : added) {
        if (!contentOf(*file).empty()) {
            byContent.emplace(contentOf(*file), file);
        }
    }
    for (const File* file : removed) {
        const auto [first, last] = byContent.equal_range(contentOf(*file));
        std::for_each(first, last, [&](const auto& same) { offer(file, same.second, 2); });
    }
    if (removed.size() * added.size() <= mostPairsCompared) {
        std::vector<std::unordered_set<std::string_view>> addedLines;
        std::ranges::transform(added, std::back_inserter(addedLines),
                               [](const File* file) { return distinctLines(*file); });
        for (const File* file : removed) {
            const auto lines = distinctLines(*file);
            for (std::size_t index = 0; index < added.size(); ++index) {
                if (const double score = likeness(lines, addedLines[index]); score >= leastLikeness) {
                    offer(file, added[index], score);
                }
            }
        }
    }
    std::map<const File*, const File*> pairs;
    for (const File* file : removed) {
        if (const File* other = best[file].file; other && best[other].file == file) {
            pairs[file] = other;
        }
    }
    return pairs;
}

/// How to say that a kind of capability was gained, and lost.
std::pair<QString, QString> sentencesFor(CapabilityKind kind) {
    switch (kind) {
    case CapabilityKind::Host: return {Words::tr("Now sends to %1"), Words::tr("No longer sends to %1")};
    case CapabilityKind::Secret:
        return {Words::tr("Now reads the secret %1"), Words::tr("No longer reads the secret %1")};
    case CapabilityKind::Install: return {Words::tr("Now installs %1"), Words::tr("No longer installs %1")};
    case CapabilityKind::Exec: return {Words::tr("Now runs %1"), Words::tr("No longer runs %1")};
    case CapabilityKind::FileWrite: return {Words::tr("Now writes to %1"), Words::tr("No longer writes to %1")};
    case CapabilityKind::Persistence:
        return {Words::tr("Now persists through %1"), Words::tr("No longer persists through %1")};
    case CapabilityKind::Privilege:
        return {Words::tr("Now raises its privileges: %1"), Words::tr("No longer raises its privileges: %1")};
    case CapabilityKind::Payment:
        return {Words::tr("Now handles payments: %1"), Words::tr("No longer handles payments: %1")};
    case CapabilityKind::Deletion: return {Words::tr("Now deletes: %1"), Words::tr("No longer deletes: %1")};
    case CapabilityKind::Listener: return {Words::tr("Now listens on %1"), Words::tr("No longer listens on %1")};
    case CapabilityKind::Storage: return {Words::tr("Now stores data: %1"), Words::tr("No longer stores data: %1")};
    case CapabilityKind::Service: return {Words::tr("Now uses %1"), Words::tr("No longer uses %1")};
    case CapabilityKind::Message: return {Words::tr("Now sends %1"), Words::tr("No longer sends %1")};
    case CapabilityKind::RemoteChange:
        return {Words::tr("Now makes remote changes: %1"), Words::tr("No longer makes remote changes: %1")};
    case CapabilityKind::PrivateData: return {Words::tr("Now reads %1"), Words::tr("No longer reads %1")};
    case CapabilityKind::Control: return {Words::tr("Now controls %1"), Words::tr("No longer controls %1")};
    case CapabilityKind::Other: return {"%1", "%1"};
    case CapabilityKind::Setting: break;
    }
    return {Words::tr("Now obeys the setting %1"), Words::tr("No longer obeys the setting %1")};
}

} // namespace

std::vector<DiffRow> diffLines(const bundle::Text& before, const bundle::Text& after) {
    const LineMap map(before, after);
    std::vector<DiffRow> rows;
    int left = 1;
    int right = 1;
    const auto addChangedUpTo = [&](int leftEnd, int rightEnd) {
        while (left < leftEnd || right < rightEnd) {
            rows.push_back({left < leftEnd ? left++ : 0, right < rightEnd ? right++ : 0, false});
        }
    };
    for (int line = 1; line <= before.lineCount(); ++line) {
        if (const int same = map.forward(line); same != 0) {
            addChangedUpTo(line, same);
            rows.push_back({left++, right++, true});
        }
    }
    addChangedUpTo(before.lineCount() + 1, after.lineCount() + 1);
    return rows;
}

std::vector<FileChange> diffFiles(const bundle::Bundle& before, const bundle::Bundle& after) {
    std::vector<FileChange> changes;
    FileList removed;
    FileList added;
    for (const File& file : before.files()) {
        if (const File* kept = after.find(file.path()); !kept) {
            removed.push_back(&file);
        } else if (differ(file, *kept)) {
            changes.push_back({file.path(), file.path(), true});
        }
    }
    for (const File& file : after.files()) {
        if (!before.find(file.path())) {
            added.push_back(&file);
        }
    }
    const auto renamed = renames(removed, added);
    std::set<const File*> taken;
    for (const File* file : removed) {
        if (const auto pair = renamed.find(file); pair != renamed.end()) {
            changes.push_back({file->path(), pair->second->path(), differ(*file, *pair->second)});
            taken.insert(pair->second);
        } else {
            changes.push_back({.before = file->path()});
        }
    }
    for (const File* file : added) {
        if (!taken.contains(file)) {
            changes.push_back({.after = file->path()});
        }
    }
    std::ranges::stable_sort(changes, {}, [](const FileChange& change) -> const std::string& {
        return change.after.empty() ? change.before : change.after;
    });
    return changes;
}

std::string describeChange(const Capability& capability, bool gained) {
    const auto [gain, loss] = sentencesFor(capability.kind);
    return fill(gained ? gain : loss, translatedValue(capability.wording()));
}

std::size_t countOf(const State& state, Change change) {
    if (change == Change::Gone) {
        return state.changes ? state.changes->gone.size() : 0;
    }
    return std::ranges::count(state.items, std::optional(change), &Item::change);
}

std::string tallyOfChanges(const State& state) {
    return fill(Words::tr("Findings: %1 new, %2 changed, %3 unchanged, %4 gone."), countOf(state, Change::New),
                countOf(state, Change::Changed), countOf(state, Change::Unchanged), countOf(state, Change::Gone));
}

} // namespace assayer::audit
