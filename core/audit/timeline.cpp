#include "core/audit/timeline.h"

#include "core/audit/pairing.h"
#include "core/audit/store.h"
#include "core/audit/words.h"
#include "core/model/strings.h"
#include "core/scan/ranking.h"

#include <algorithm>

namespace assayer::audit {
namespace {

/// A version with its scans, oldest first.
struct Scans {
    const Event* first = nullptr;
    std::vector<std::shared_ptr<const ScanResult>> results;
};

/// The versions in the order in which they follow each other. After a merge that is not always the order of the
/// events: a colleague may have begun, later, on a version that this audit had already left behind.
std::vector<Scans> versionsIn(const Events& events, Store& store) {
    std::vector<Scans> versions;
    for (const Event* event : events) {
        const auto* scanned = event->as<events::Scanned>();
        if (!scanned) {
            continue;
        }
        const auto find = [&](const std::string& hash) {
            return std::ranges::find(versions, hash, [](const Scans& scans) { return scans.first->version; });
        };
        auto known = find(event->version);
        if (known == versions.end()) {
            known = versions.insert(scanned->follows.empty() ? versions.begin() : versions.end(), Scans{event});
        } else if (scanned->follows == versions.back().first->version) {
            known = std::prev(versions.end());
            std::rotate(find(event->version), std::next(find(event->version)), versions.end());
        }
        auto result = store.scan(scanned->run);
        if (result->bundle.sha256 != event->version) {
            throw Damaged(store.database().file(), fill(Words::tr("a scan belongs to another version")));
        }
        if (known->results.empty() || !sameResult(*known->results.back(), *result)) {
            known->results.push_back(std::move(result));
        }
    }
    return versions;
}

std::vector<std::shared_ptr<const Run>> runsOn(const std::string& version, const Events& events, Store& store) {
    std::vector<std::shared_ptr<const Run>> runs;
    for (const Event* event : events) {
        if (const auto* added = event->as<events::RunAdded>(); added && event->version == version) {
            auto run = store.run(added->run);
            std::erase_if(runs, [&](const auto& earlier) {
                return earlier == run || (run->replacesEarlier && earlier->engine == run->engine);
            });
            runs.push_back(std::move(run));
        }
    }
    return runs;
}

/// The reviewers' findings by id, as they stand in one version.
using ManualFindings = std::map<std::string, events::FindingWritten>;

/// A finding whose text changed stays near its place under a new fingerprint, which reopens it.
void carry(ManualFindings& findings, const Transition& transition, const std::string& version) {
    for (auto& [id, written] : findings) {
        bool changed = false;
        std::vector<Location> kept;
        for (const Location& location : written.content.locations) {
            const auto path = transition.pathAfter(location.file);
            const auto followed = transition.follow(location);
            changed = changed || !followed || (location.line == 0 && transition.isEdited(location.file));
            if (followed) {
                kept.push_back(*followed);
            } else if (path) {
                const auto [first, last] = transition.replacementOf(location.file, location.line);
                const int line = std::max(1, std::min(first, last));
                kept.push_back({.file = *path, .line = line, .endLine = line});
            }
        }
        written.content.locations = std::move(kept);
        if (changed) {
            written.finding.fingerprint = sha256(written.finding.fingerprint + version).substr(0, 16);
        }
    }
    std::erase_if(findings, [](const auto& finding) { return finding.second.content.locations.empty(); });
}

void applyWrites(ManualFindings& findings, const std::string& version, const Events& events) {
    for (const Event* event : events) {
        if (const auto* written = event->as<events::FindingWritten>()) {
            if (event->version == version && !written->content.locations.empty()) {
                findings[written->finding.id] = *written;
            }
        } else if (const auto* removed = event->as<events::FindingRemoved>()) {
            findings.erase(removed->id);
        }
    }
}

Finding findingOf(const events::FindingWritten& written) {
    const ManualFinding& content = written.content;
    return {.id = written.finding.id,
            .group = written.finding.id,
            .fingerprint = written.finding.fingerprint,
            .engine = std::string(manualEngine),
            .rule = std::string(manualEngine),
            .category = content.category,
            .severity = content.severity,
            .title = content.title,
            .message = content.message,
            .location = content.locations.front(),
            .related = {std::next(content.locations.begin()), content.locations.end()}};
}

std::vector<Finding> findingsOf(const Timeline::Stage& stage, const ManualFindings& manual) {
    std::vector<Finding> findings;
    std::set<std::string> ids;
    const auto add = [&](const Finding& finding) {
        if (ids.insert(finding.id).second) {
            findings.push_back(finding);
        }
    };
    std::ranges::for_each(stage.scan->findings, add);
    for (const auto& run : stage.runs) {
        std::ranges::for_each(run->findings, add);
    }
    for (const auto& [id, written] : manual) {
        add(findingOf(written));
    }
    return scan::ranked(std::move(findings));
}

std::string digestOfIds(std::span<const std::string> ids) {
    return sha256(join(ids, "\n"));
}

} // namespace

bool sameResult(const ScanResult& left, const ScanResult& right) {
    ScanResult moved = left;
    moved.bundle.path = right.bundle.path;
    moved.bundle.name = right.bundle.name;
    return moved == right;
}

bool Timeline::restsOn(const Event& event) {
    return event.as<events::Scanned>() || event.as<events::RunAdded>() || event.as<events::FindingWritten>() ||
           event.as<events::FindingRemoved>();
}

Timeline::Timeline(const Events& events, Store& store, Start start) {
    std::ranges::transform(events, std::back_inserter(eventIds_), &Event::id);
    for (const Scans& scans : versionsIn(start == Start::AtCheckpoint ? resume(events, store) : events, store)) {
        const std::string& hash = scans.first->version;
        const BundleInfo& info = scans.results.back()->bundle;
        versions_.push_back({info, store.bundle(hash, info.path), scans.results.back(), scans.first->stamp});
        if (!stages_.empty()) {
            carry(manual_, transitionFrom(versions_.size() - 2, store), hash);
        }
        threads_.resize(std::max(threads_.size(), versions_.size()));
        applyWrites(manual_, hash, events);
        for (const auto& scan : scans.results) {
            Stage stage{.version = versions_.size() - 1, .scan = scan, .runs = runsOn(hash, events, store)};
            stage.findings = findingsOf(stage, manual_);
            addStage(std::move(stage), store);
        }
    }
    if (stages_.empty()) {
        throw Damaged(store.database().file(), fill(Words::tr("it holds no version of a bundle")));
    }
}

Events Timeline::resume(const Events& events, Store& store) {
    const auto hasCheckpoint = [](const Event* event) {
        return event->as<events::Scanned>() && !event->as<events::Scanned>()->checkpoint.empty();
    };
    const auto found = std::find_if(events.rbegin(), events.rend(), hasCheckpoint);
    if (found == events.rend()) {
        return events;
    }
    const Event& update = **found;
    const auto isOnNewest = [&](const Event* event) { return event->version == update.version; };
    const auto earlier = static_cast<std::size_t>(events.rend() - found) - 1;
    const auto checkpoint = std::all_of(events.rbegin(), found, isOnNewest)
                                ? store.checkpoint(update.as<events::Scanned>()->checkpoint)
                                : std::nullopt;
    if (!checkpoint || checkpoint->events != digestOfIds(std::span(eventIds_).first(earlier))) {
        return events;
    }

    // The checkpoint's last version is worked out again, since the newest is compared with it.
    const std::string& previous = checkpoint->versions.back().bundle.sha256;
    for (const ScanResult& scan : std::span(checkpoint->versions).first(checkpoint->versions.size() - 1)) {
        const auto added = std::ranges::find(events, scan.bundle.sha256, &Event::version);
        versions_.push_back(
            {scan.bundle, scan.secrets.empty() ? nullptr : store.bundle(scan.bundle.sha256, scan.bundle.path),
             std::make_shared<const ScanResult>(scan), added == events.end() ? update.stamp : (*added)->stamp});
    }
    threads_.resize(checkpoint->versions.size());
    for (const auto& [finding, thread, first, last] : checkpoint->memberships) {
        for (std::size_t version = first; version <= last; ++version) {
            threads_[version].emplace(finding, thread);
        }
    }
    parents_ = checkpoint->parents;
    for (const events::FindingWritten& written : checkpoint->manualFindings) {
        manual_[written.finding.id] = written;
    }
    Events rest = events;
    std::erase_if(rest, [&](const Event* event) { return event->version != previous && !isOnNewest(event); });
    return rest;
}

Checkpoint Timeline::checkpoint() const {
    Checkpoint checkpoint{.events = digestOfIds(eventIds_), .parents = parents_};
    std::map<std::pair<FindingKey, Thread>, std::size_t> latest;
    for (std::size_t version = 0; version < versions_.size(); ++version) {
        checkpoint.versions.push_back({.bundle = versions_[version].info, .secrets = versions_[version].scan->secrets});
        for (const auto& [finding, thread] :
             std::map<FindingKey, Thread>(threads_[version].begin(), threads_[version].end())) {
            auto& memberships = checkpoint.memberships;
            const auto known = latest.find({finding, thread});
            if (known != latest.end() && memberships[known->second].lastVersion + 1 == version) {
                memberships[known->second].lastVersion = version;
            } else {
                latest[{finding, thread}] = memberships.size();
                memberships.push_back({finding, thread, version, version});
            }
        }
    }
    for (const auto& [id, written] : manual_) {
        checkpoint.manualFindings.push_back(written);
    }
    return checkpoint;
}

const Transition& Timeline::transitionFrom(std::size_t version, Store& store) const {
    const auto bundleAt = [&](std::size_t index) {
        return store.bundle(versions_[index].info.sha256, versions_[index].info.path);
    };
    return transitions_.try_emplace(version, bundleAt(version), bundleAt(version + 1)).first->second;
}

void Timeline::addStage(Stage stage, Store& store) {
    std::vector<std::optional<Predecessor>> predecessors(stage.findings.size());
    if (!stages_.empty()) {
        const auto& bundle = versions_.back().bundle;
        const Transition none(bundle, bundle);
        const bool rescan = stages_.back().version == stage.version;
        predecessors = pairFindings(stages_.back().findings, stage.findings,
                                    rescan ? none : transitionFrom(stage.version - 1, store));
    }
    for (std::size_t index = 0; index < stage.findings.size(); ++index) {
        const Finding& finding = stage.findings[index];
        const auto& predecessor = predecessors[index];
        const auto earlier = predecessor ? std::optional(stages_.back().threads[predecessor->index]) : std::nullopt;
        const bool continues = predecessor && predecessor->same;
        const auto [known, added] = threads_[stage.version].try_emplace({finding.id, finding.fingerprint},
                                                                        continues ? *earlier : parents_.size());
        if (added && !continues) {
            parents_.push_back(earlier);
        }
        stage.threads.push_back(known->second);
    }
    stages_.push_back(std::move(stage));
}

bool Timeline::isMadeOf(const Events& events) const {
    return std::ranges::equal(eventIds_, events, {}, {}, &Event::id);
}

std::optional<std::size_t> Timeline::indexOf(const std::string& version) const {
    for (std::size_t index = 0; index < versions_.size(); ++index) {
        if (versions_[index].info.sha256 == version) {
            return index;
        }
    }
    return std::nullopt;
}

std::optional<Timeline::Thread> Timeline::threadOf(const std::string& version, const FindingKey& finding) const {
    const auto index = indexOf(version);
    if (!index) {
        return std::nullopt;
    }
    const auto found = threads_[*index].find(finding);
    return found == threads_[*index].end() ? std::nullopt : std::optional(found->second);
}

} // namespace assayer::audit
