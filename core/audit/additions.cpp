// The operations of `Audit` that take in a version, another engine's results or another audit.

#include "core/audit/encoding.h"
#include "core/audit/operations.h"
#include "core/audit/words.h"
#include "core/bundle/bundle.h"
#include "core/model/strings.h"
#include "core/model/version.h"

#include <algorithm>

namespace assayer::audit {
namespace {

/// The end of the year 9999. Every later step must pass the clocks that were merged in, which needs room.
constexpr std::int64_t latestMergedClock = 253'402'300'799'999'999;

void completeFindings(Run& run, const bundle::Bundle& bundle) {
    const auto digest = [](std::initializer_list<std::string_view> parts) {
        return sha256(join(parts, "\n")).substr(0, 16);
    };
    std::map<std::string, int> ordinals;
    for (Finding& finding : run.findings) {
        const Location place = finding.location.value_or(Location{});
        if (finding.engine.empty()) {
            finding.engine = run.engine;
        }
        if (finding.fingerprint.empty()) {
            const std::string_view evidence = textAt(bundle, place);
            finding.fingerprint = digest({finding.engine, finding.rule, nameOf(finding.severity),
                                          evidence.empty() ? finding.message : trimmed(evidence)});
        }
        if (finding.id.empty()) {
            const std::string stem = finding.fingerprint + place.file;
            finding.id = digest({stem, std::to_string(ordinals[stem]++)});
        }
    }
}

/// The same results under another file name, or imported on another day, are the same run.
bool repeats(Run run, const Run& earlier) {
    run.source = earlier.source;
    if (!run.replacesEarlier) {
        run.time = earlier.time;
    }
    return encode(run) == encode(earlier);
}

bool looksUnrelated(const bundle::Bundle& before, const bundle::Bundle& after) {
    const auto declaredName = [](const bundle::Bundle& bundle) {
        return bundle.manifests().empty() ? std::string() : bundle.manifests().front().name;
    };
    if (declaredName(before).empty() || declaredName(after).empty() || declaredName(before) == declaredName(after)) {
        return false;
    }
    return before.info().description != after.info().description;
}

} // namespace

void addScan(Entry& entry, const bundle::Bundle& bundle, const ScanResult& scan, const std::string& follows) {
    if (scan.bundle.sha256 != bundle.info().sha256) {
        throw Error(fill(Words::tr("The bundle changed while it was being scanned. Open it again.")));
    }
    const Timeline* timeline = entry.replay() ? entry.replay()->timeline.get() : nullptr;
    const bool leavesOneBehind = timeline && timeline->versions().size() > 1 && !timeline->indexOf(scan.bundle.sha256);
    const std::string checkpoint = leavesOneBehind ? entry.store().putCheckpoint(timeline->checkpoint()) : "";
    entry.store().putVersion(bundle);
    entry.add(events::Scanned{entry.store().putScan(scan), follows, checkpoint}, scan.bundle.sha256);
}

bool Audit::update(const bundle::Bundle& bundle, const ScanResult& scan, IfUnrelated ifUnrelated) {
    return parts_->write([&](Entry& entry) {
        if (ifUnrelated == IfUnrelated::Refuse && !entry.replay()->timeline->indexOf(scan.bundle.sha256) &&
            looksUnrelated(entry.state().bundle(), bundle)) {
            throw UnrelatedBundle(fill(Words::tr("This audit is of “%1”, and that bundle is “%2”."),
                                       oneLine(entry.state().newest().info.name, 80), oneLine(scan.bundle.name, 80)));
        }
        if (!sameResult(scan, entry.state().scan())) {
            addScan(entry, bundle, scan, entry.state().newest().info.sha256);
        }
    });
}

bool Audit::addRun(Run run) {
    if (run.engine.empty() || run.engine == ownEngine || run.engine == manualEngine) {
        throw Error(fill(Words::tr("The results of another engine cannot go by the name “%1”."), run.engine));
    }
    if (run.title.empty()) {
        run.title = run.engine;
    }
    return parts_->judge([&](Entry& entry) {
        const State& state = entry.state();
        completeFindings(run, state.bundle());
        if (std::ranges::none_of(state.runs, [&](const auto& earlier) { return repeats(run, *earlier); })) {
            entry.add(events::RunAdded{entry.store().putRun(state.newest().info.sha256, run)});
        }
    });
}

std::size_t Audit::merge(const std::filesystem::path& other) {
    const Audit theirs = open(other, reviewer());
    if (std::error_code ignored; std::filesystem::equivalent(other, file(), ignored)) {
        return 0;
    }
    if (theirs.parts_->journal.replay().log.back()->clock > latestMergedClock) {
        throw Damaged(other, fill(Words::tr("a step of its history has an impossible time")));
    }
    std::size_t stepsBefore = 0;
    parts_->write([&](Entry& entry) {
        const auto known = [&](const Version& version) {
            return entry.replay()->timeline->indexOf(version.info.sha256).has_value();
        };
        if (std::ranges::none_of(theirs.state()->versions, known)) {
            const BundleInfo& ours = entry.state().newest().info;
            const BundleInfo& foreign = theirs.state()->newest().info;
            throw Error(
                ours.name == foreign.name
                    ? fill(Words::tr("%1 audits different content under the name “%2”: the two audits share no "
                                     "version. Update one of them to the other's version first."),
                           other.string(), foreign.name)
                    : fill(
                          Words::tr(
                              "%1 audits a different bundle: “%2”, not “%3”. Only audits of one bundle can be merged."),
                          other.string(), foreign.name, ours.name));
        }
        stepsBefore = entry.state().history.size();
        theirs.parts_->journal.copyInto(entry.store());
    });
    return state()->history.size() - stepsBefore;
}

} // namespace assayer::audit
