#include "core/gate/accepted.h"

#include "core/audit/state.h"
#include "core/audit/words.h"
#include "core/bundle/bundle.h"
#include "core/gate/checkout.h"
#include "core/gate/words.h"
#include "core/model/error.h"
#include "core/model/strings.h"
#include "core/model/version.h"
#include "core/model/visible_text.h"
#include "core/scan/masking.h"
#include "core/scan/unread.h"

namespace assayer::gate {
namespace {

namespace fs = std::filesystem;

/// The innermost part that holds a file. So a finding has the same entry whether its skill was scanned alone or inside
/// a plugin or a repository.
BundlePart partHolding(const std::string& file, const bundle::Bundle& bundle, const ScanResult& scan) {
    BundlePart holder{.kind = bundle.manifests().empty() ? PartKind::Configuration : PartKind::Skill,
                      .name = scan.bundle.name};
    if (scan.parts.empty() && bundle.manifests().size() == 1 &&
        bundle::isManifestPath(bundle.manifests().front().path)) {
        const std::string folder = fs::path(bundle.manifests().front().path).parent_path();
        holder.path = file.starts_with(folder + '/') ? folder : "";
    }
    for (const BundlePart& part : scan.parts) {
        if (part.path.empty() || file.starts_with(part.path + '/')) {
            holder = part;
        }
    }
    return holder;
}

/// Makes the entries of one bundle.
class EntryMaker {
public:
    EntryMaker(const bundle::Bundle& bundle, const ScanResult& scan)
        : bundle_(bundle), scan_(scan), mask_(bundle, scan.secrets) {
        std::error_code missing;
        const fs::path path = fs::canonical(pathOnDisk(scan), missing);
        if (const auto repository = missing ? std::nullopt : repositoryOf(path)) {
            folder_ = path.lexically_relative(*repository);
        }
    }

    /// Only the skill and the file are filled in.
    Entry at(const std::string& file) const {
        const BundlePart part = partHolding(file, bundle_, scan_);
        const fs::path folder = part.path.empty() ? folder_ : (folder_ / part.path).lexically_normal();
        // Configuration is named after its folder, which differs from one checkout to the next.
        return {.skill = part.kind == PartKind::Configuration ? "" : shown(part.name),
                .folder = folder_.empty() ? "" : shown(folder.string()),
                .file = shown(file.substr(part.path.empty() ? 0 : part.path.size() + 1))};
    }

    Entry of(const Finding& finding) const {
        Entry entry = at(finding.location->file);
        entry.rule = finding.rule;
        entry.finding = shown(finding.title + (finding.subject.empty() ? "" : ": " + finding.subject));
        entry.evidence = sha256(finding.fingerprint + '\n' + finding.behaviour.digest).substr(0, 32);
        entry.reach = finding.behaviour.reach;
        return entry;
    }

    std::string shown(std::string_view text) const { return oneLine(visibleText(mask_(text)), 2000); }

private:
    const bundle::Bundle& bundle_;
    const ScanResult& scan_;
    scan::SecretMask mask_;
    fs::path folder_;
};

Finding findingOfUnread(const FileReport& report, const bundle::File& file) {
    // A checkout may change the line ends of a text.
    const std::string content = sha256(file.text && !file.extracted ? file.text->view() : file.bytes);
    return {.id = sha256(std::string(unreadFileRule) + report.path + content).substr(0, 12),
            .fingerprint = content.substr(0, 32),
            .engine = std::string(ownEngine),
            .rule = std::string(unreadFileRule),
            .category = "Coverage",
            .severity = Severity::High,
            .title = "Run, but not fully analysed",
            .message = report.reason,
            .location = Location{.file = report.path}};
}

const FileReport* unreferencedFileAt(const fs::path& file, const ScanResult& scan) {
    std::error_code ignored;
    const fs::path inside = fs::canonical(file, ignored).lexically_relative(fs::canonical(pathOnDisk(scan), ignored));
    const auto found = std::ranges::find(scan.files, inside.generic_string(), &FileReport::path);
    return found != scan.files.end() && found->reach == Reach::Unreferenced ? &*found : nullptr;
}

/// What people made of a candidate. Nothing where they never touched it.
std::optional<Decision> decisionOn(const Finding& finding, const audit::State& state,
                                   const std::set<std::string_view>& touched) {
    if (finding.rule == unreadFileRule) {
        const auto readers = state.filesRead.find(finding.location->file);
        const bundle::File* file = state.bundle().find(finding.location->file);
        // Nobody can have read a file of which the audit holds no byte.
        if (readers == state.filesRead.end() || readers->second.empty() || !file ||
            file->content == bundle::Content::Missing) {
            return std::nullopt;
        }
        return Decision{DecisionState::Expected, "Marked as read.", join(readers->second, ", ")};
    }
    const audit::Item* item = state.find(finding.id);
    if (!item || (item->decision.state == DecisionState::Unreviewed && !touched.contains(finding.id))) {
        return std::nullopt;
    }
    if (item->dismissed() && finding.behaviour.empty()) {
        throw Error(audit::fill(Gate::tr("The audit of “%1” was scanned by an older Assayer, which did not record what "
                                         "the code does. Rescan or update it first: its decisions carry over."),
                                oneLine(state.scan().bundle.name, 80)));
    }
    return item->decision;
}

/// Moves the entries that are about the audit's skills out of the others.
std::vector<Entry> takeEntriesOf(const audit::State& state, const EntryMaker& maker, std::vector<Entry>& entries) {
    std::vector<Entry> skills{maker.at("")};
    for (const BundlePart& part : state.scan().parts) {
        skills.push_back(maker.at(part.path + '/'));
    }
    const auto own = std::ranges::stable_partition(entries, [&](const Entry& entry) {
        return std::ranges::none_of(skills, [&](const Entry& skill) { return entry.isOfSameSkill(skill); });
    });
    std::vector<Entry> taken(own.begin(), own.end());
    entries.erase(own.begin(), own.end());
    return taken;
}

} // namespace

bool Entry::isOfSameSkill(const Entry& other) const {
    return skill == other.skill && (folder == other.folder || folder.empty() || other.folder.empty());
}

bool Entry::covers(const Entry& now) const {
    return std::tie(evidence, skill, file, rule) == std::tie(now.evidence, now.skill, now.file, now.rule) &&
           std::ranges::all_of(now.reach, [&](const std::string& way) { return std::ranges::count(reach, way) > 0; });
}

std::vector<Candidate> candidatesOf(const bundle::Bundle& bundle, const ScanResult& scan,
                                    const fs::path& acceptedFile) {
    const FileReport* quoting = unreferencedFileAt(acceptedFile, scan);
    const EntryMaker maker(bundle, scan);
    std::vector<Candidate> candidates;
    candidates.reserve(scan.findings.size());
    for (const Finding& finding : scan.findings) {
        if (!quoting || finding.location->file != quoting->path) {
            candidates.push_back({finding, maker.of(finding)});
        }
    }
    for (const FileReport& report : scan.files) {
        if (scan::needsPerson(report)) {
            const bundle::File* file = bundle.find(report.path);
            const Finding finding = findingOfUnread(report, file ? *file : bundle::File{});
            candidates.push_back({finding, maker.of(finding)});
        }
    }
    return candidates;
}

std::vector<Entry> withDecisionsOf(const std::vector<const audit::State*>& audits, std::vector<Entry> entries,
                                   const fs::path& acceptedFile, QDate expires) {
    std::vector<Entry> written;
    std::set<std::pair<std::string, std::string>> done;
    for (const audit::State* state : audits) {
        const EntryMaker maker(state->bundle(), state->scan());
        std::vector<Entry> earlier = takeEntriesOf(*state, maker, entries);
        std::set<std::string_view> touched;
        for (const audit::Step& step : state->history) {
            touched.insert(step.findings.begin(), step.findings.end());
        }
        for (auto& [finding, entry] : candidatesOf(state->bundle(), state->scan(), acceptedFile)) {
            const auto found = std::ranges::find_if(earlier, [&now = entry](const Entry& e) { return e.covers(now); });
            std::optional<Entry> before;
            if (found != earlier.end()) {
                before = *found;
                earlier.erase(found);
            }
            const std::optional<Decision> decision = decisionOn(finding, *state, touched);
            // Two audits of one bundle must not give a finding two entries, of which the spare would cover a copy.
            const std::pair identity(state->scan().bundle.path + '\n' + entry.skill, finding.id);
            if (!decision && before && done.insert(identity).second) {
                written.push_back(*before);
            } else if (decision && audit::Item{.decision = *decision}.dismissed() && done.insert(identity).second) {
                entry.decision = {decision->state, maker.shown(decision->reason), maker.shown(decision->reviewer)};
                entry.expires = expires.isValid() || !before ? expires : before->expires;
                written.push_back(entry);
            }
        }
    }
    std::ranges::move(written, std::back_inserter(entries));
    return entries;
}

} // namespace assayer::gate
