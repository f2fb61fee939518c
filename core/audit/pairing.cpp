#include "core/audit/pairing.h"

#include <algorithm>
#include <functional>

namespace assayer::audit {
namespace {

using Indexes = std::vector<std::size_t>;

/// Findings of both sides that have something in common, each side in the order of its places.
struct Bucket {
    Indexes before;
    Indexes after;
};

/// What to pair by. `place` is in the later version's files; nothing leaves the finding out.
using KeyOf = std::function<std::optional<std::string>(const Finding& finding, const Location& place, bool earlier)>;

std::string keyFrom(std::initializer_list<std::string_view> parts) {
    std::string key;
    for (const std::string_view part : parts) {
        key.append(part).push_back('\0');
    }
    return key;
}

const Location& placeOf(const Finding& finding) {
    static const Location nowhere;
    return finding.location ? *finding.location : nowhere;
}

Indexes inOrderOfPlace(const std::vector<Finding>& findings) {
    Indexes order(findings.size());
    for (std::size_t index = 0; index < order.size(); ++index) {
        order[index] = index;
    }
    std::ranges::sort(order, {},
                      [&](std::size_t index) { return std::tie(placeOf(findings[index]), findings[index].id); });
    return order;
}

/// Pairs in rounds, from the surest evidence to the weakest. A round sees only what the earlier ones left.
class Pairing {
public:
    Pairing(const std::vector<Finding>& before, const std::vector<Finding>& after, const Transition& transition)
        : before_(before), after_(after), transition_(transition), orderBefore_(inOrderOfPlace(before)),
          orderAfter_(inOrderOfPlace(after)), taken_(before.size()), found_(after.size()) {}

    std::vector<std::optional<Predecessor>> run() && {
        pairManual();
        pairRescanned();
        pairOnKeptLines();
        pairMoved();
        pairEdited([](const Finding& finding) { return keyFrom({finding.rule, finding.subject}); });
        pairEdited([](const Finding& finding) { return finding.rule; });
        pairEdited([](const Finding& finding) { return finding.flow ? std::string() : finding.category; });
        reopen([](const Finding& finding, const Location&, bool) { return finding.fingerprint; });
        reopen([](const Finding& finding, const Location&, bool) { return finding.id; });
        return std::move(found_);
    }

private:
    std::map<std::string, Bucket> buckets(const KeyOf& keyOf) const {
        std::map<std::string, Bucket> all;
        for (const std::size_t index : orderBefore_) {
            if (taken_[index]) {
                continue;
            }
            const Location& old = placeOf(before_[index]);
            // No file of a bundle has this name.
            const Location place{.file = transition_.pathAfter(old.file).value_or("/"),
                                 .line = transition_.lineAfter(old.file, old.line)};
            if (const auto key = keyOf(before_[index], place, true)) {
                all[keyFrom({before_[index].engine, *key})].before.push_back(index);
            }
        }
        for (const std::size_t index : orderAfter_) {
            if (const auto key = found_[index] ? std::nullopt : keyOf(after_[index], placeOf(after_[index]), false)) {
                all[keyFrom({after_[index].engine, *key})].after.push_back(index);
            }
        }
        return all;
    }

    void link(std::size_t earlier, std::size_t later, bool same) {
        taken_[earlier] = true;
        found_[later] = Predecessor{earlier, same && behavesAlike(before_[earlier], after_[later])};
    }

    /// A decision covers the values and guards that were judged, and any reach up to the one that was.
    bool behavesAlike(const Finding& earlier, const Finding& later) const {
        const Behaviour& then = earlier.behaviour;
        const Behaviour& now = later.behaviour;
        if (now.empty() || transition_.files().empty()) {
            return true;
        }
        if (then.empty()) {
            // Release 1 recorded no behaviour, so only an unedited file vouches for what its code resolves to.
            return (now.values.empty() && now.guards.empty()) || !transition_.isEdited(placeOf(earlier).file);
        }
        return then.digest == now.digest && std::ranges::all_of(now.reach, [&](const std::string& way) {
                   return std::ranges::find(then.reach, way) != then.reach.end();
               });
    }

    /// Release 1's findings on the same bytes are the same findings, even where today's engine weighs them otherwise.
    void pairRescanned() {
        const auto byId = [&](const Finding& finding, const Location&, bool earlier) {
            return transition_.files().empty() && finding.behaviour.empty() == earlier ? std::optional(finding.id)
                                                                                       : std::nullopt;
        };
        for (const auto& [key, bucket] : buckets(byId)) {
            if (!bucket.before.empty() && !bucket.after.empty()) {
                link(bucket.before[0], bucket.after[0], true);
            }
        }
    }

    /// The evidence of a finding on a whole file is all of that file.
    bool evidenceKept(const Finding& finding) const {
        return placeOf(finding).line > 0 || !transition_.isEdited(placeOf(finding).file);
    }

    static std::optional<std::string> sameInFile(const Finding& finding, const Location& place, bool /*earlier*/) {
        return keyFrom({finding.fingerprint, place.file});
    }

    void pairManual() {
        const auto byId = [](const Finding& finding, const Location&, bool) {
            return finding.engine == manualEngine ? std::optional(finding.id) : std::nullopt;
        };
        for (const auto& [key, bucket] : buckets(byId)) {
            if (!bucket.before.empty() && !bucket.after.empty()) {
                link(bucket.before[0], bucket.after[0],
                     before_[bucket.before[0]].fingerprint == after_[bucket.after[0]].fingerprint);
            }
        }
    }

    void pairOnKeptLines() {
        const auto byLine = [&](const Finding& finding, const Location& place,
                                bool earlier) -> std::optional<std::string> {
            const Location& old = placeOf(finding);
            if (earlier && !(evidenceKept(finding) && transition_.isAnchored(old.file, old.line))) {
                return std::nullopt;
            }
            return keyFrom({finding.fingerprint, place.file, std::to_string(place.line)});
        };
        for (const auto& [key, bucket] : buckets(byLine)) {
            for (std::size_t index = 0; bucket.before.size() == bucket.after.size() && index < bucket.after.size();
                 ++index) {
                link(bucket.before[index], bucket.after[index], true);
            }
        }
    }

    /// One finding left on each side of a file is one that moved. More are copies that cannot be told apart.
    void pairMoved() {
        for (const auto& [key, bucket] : buckets(sameInFile)) {
            if (bucket.before.size() == 1 && bucket.after.size() == 1) {
                link(bucket.before[0], bucket.after[0], evidenceKept(before_[bucket.before[0]]));
            }
        }
        reopen(sameInFile);
    }

    /// Findings of one kind, of which the later stands in the lines that replaced the earlier.
    void pairEdited(const std::function<std::string(const Finding&)>& kindOf) {
        const auto byKind = [&](const Finding& finding, const Location& place, bool) {
            return std::optional(keyFrom({kindOf(finding), place.file}));
        };
        for (const auto& [key, bucket] : buckets(byKind)) {
            auto candidate = bucket.after.begin();
            for (const std::size_t earlier : bucket.before) {
                const Location& old = placeOf(before_[earlier]);
                const int first = transition_.replacementOf(old.file, old.line).first;
                const int last = transition_.replacementOf(old.file, std::max(old.line, old.endLine)).second;
                while (candidate != bucket.after.end() && placeOf(after_[*candidate]).line < first) {
                    ++candidate;
                }
                if (candidate != bucket.after.end() && placeOf(after_[*candidate]).line <= last) {
                    link(earlier, *candidate++, false);
                }
            }
        }
    }

    /// Points each later finding at an earlier one with its key, for the earlier decision to be shown.
    void reopen(const KeyOf& keyOf) {
        for (const auto& [key, bucket] : buckets(keyOf)) {
            for (std::size_t index = 0; !bucket.before.empty() && index < bucket.after.size(); ++index) {
                link(bucket.before[std::min(index, bucket.before.size() - 1)], bucket.after[index], false);
            }
        }
    }

    const std::vector<Finding>& before_;
    const std::vector<Finding>& after_;
    const Transition& transition_;
    Indexes orderBefore_;
    Indexes orderAfter_;
    std::vector<bool> taken_;
    std::vector<std::optional<Predecessor>> found_;
};

} // namespace

std::vector<std::optional<Predecessor>> pairFindings(const std::vector<Finding>& before,
                                                     const std::vector<Finding>& after, const Transition& transition) {
    return Pairing(before, after, transition).run();
}

} // namespace assayer::audit
