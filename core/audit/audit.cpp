#include "core/audit/audit.h"

#include "core/audit/encoding.h"
#include "core/audit/journal.h"
#include "core/audit/words.h"
#include "core/bundle/bundle.h"
#include "core/model/strings.h"
#include "core/model/version.h"

#include <QFile>
#include <QScopeGuard>

#include <fcntl.h>
#include <pwd.h>
#include <unistd.h>

#include <algorithm>

namespace assayer::audit {
namespace {

using Entry = Journal::Entry;

constexpr std::size_t longestName = 200;
constexpr std::size_t longestQuote = 400;

std::string checkedName(std::string_view reviewer) {
    std::string name = oneLine(reviewer, longestName);
    if (name.empty()) {
        throw Error(fill(Words::tr("A reviewer needs a name.")));
    }
    return name;
}

std::size_t positionOf(const State& state, const std::string& id) {
    const auto found = state.positions.find(id);
    if (found == state.positions.end()) {
        throw Error(fill(Words::tr("The audit's newest version has no finding with the id “%1”."), oneLine(id, 80)));
    }
    return found->second;
}

std::set<std::size_t> positionsOf(const State& state, const std::vector<std::string>& ids) {
    std::set<std::size_t> positions;
    for (const std::string& id : ids) {
        positions.insert(positionOf(state, id));
    }
    return positions;
}

FindingKey keyOf(const Item& item) {
    return {item.finding.id, item.finding.fingerprint};
}

const Item& manualItem(const State& state, const std::string& id) {
    const Item& item = state.items[positionOf(state, id)];
    if (item.finding.engine != manualEngine) {
        throw Error(
            fill(Words::tr("Only a finding that a reviewer made can be edited or removed. Decide this one instead.")));
    }
    return item;
}

const Note& noteWithId(const State& state, const std::string& id) {
    const auto found = std::ranges::find(state.notes, id, &Note::id);
    if (found == state.notes.end()) {
        throw Error(fill(Words::tr("That note is no longer in the audit.")));
    }
    return *found;
}

void checkPlace(const State& state, const Location& location) {
    const bundle::File* file = state.bundle().find(location.file);
    if (!file) {
        throw Error(fill(Words::tr("The bundle has no file named %1."), location.file));
    }
    if (location.line < 0 || location.line > (file->text ? std::max(1, file->text->lineCount()) : 0)) {
        throw Error(fill(Words::tr("%1 has no line %2."), location.file, location.line));
    }
}

void checkFinding(const State& state, const ManualFinding& finding) {
    if (trimmed(finding.title).empty() || finding.locations.empty()) {
        throw Error(fill(Words::tr("A finding needs a title and at least one place in the bundle.")));
    }
    for (const Location& location : finding.locations) {
        checkPlace(state, location);
    }
}

void checkNoteText(const std::string& text) {
    if (trimmed(text).empty()) {
        throw Error(fill(Words::tr("A note needs some text.")));
    }
}

void addDecisions(Entry& entry, const std::vector<std::string>& findings, const Decision& decision, bool settles) {
    for (const std::size_t position : positionsOf(entry.state(), findings)) {
        events::Decided decided{keyOf(entry.state().items[position]), decision.state, decision.reason, settles};
        bool saidAlready = true;
        for (const Event* event : entry.replay()->standing[position]) {
            const auto& standing = *event->as<events::Decided>();
            const bool own = event->stamp.reviewer == decision.reviewer;
            if (own || settles) {
                decided.supersedes.push_back(event->id);
                saidAlready =
                    saidAlready && own && standing.state == decision.state && standing.reason == decision.reason;
            }
        }
        if (decided.supersedes.empty() ? decision.state != DecisionState::Unreviewed : !saidAlready) {
            entry.add(std::move(decided));
        }
    }
}

void addScan(Entry& entry, const bundle::Bundle& bundle, const ScanResult& scan, const std::string& follows) {
    if (scan.bundle.sha256 != bundle.info().sha256) {
        throw Error(fill(Words::tr("The bundle changed while it was being scanned. Open it again.")));
    }
    entry.store().putVersion(bundle);
    entry.add(events::Scanned{entry.store().putScan(scan), follows}, scan.bundle.sha256);
}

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

void flushFolderOf(const std::filesystem::path& file) {
    const int folder =
        ::open(std::filesystem::absolute(file).parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
}

/// Lets `fillIn` write a new audit beside `file`, which gets it only once it is whole.
void writeWhole(const std::filesystem::path& file, bool replace, const std::function<void(Store)>& fillIn) {
    std::error_code failure;
    const auto folder = std::filesystem::absolute(file).parent_path();
    if (!std::filesystem::is_directory(folder, failure) || ::access(folder.c_str(), W_OK) != 0) {
        throw Error(fill(Words::tr("%1 cannot be written: its folder is missing or read-only."), file.string()));
    }
    const std::filesystem::path draft = folder / (".assayer-" + newUuid());
    const auto cleanUp = qScopeGuard([&] { std::filesystem::remove(draft, failure); });
    fillIn(Store::create(draft));
    if (replace) {
        std::filesystem::rename(draft, file, failure);
    } else if (!QFile::rename(draft, file)) {
        failure = std::make_error_code(std::filesystem::exists(file) ? std::errc::file_exists : std::errc::io_error);
    }
    if (failure) {
        throw Error(fill(Words::tr("%1 cannot be written: %2."), file.string(), failure.message()));
    }
    flushFolderOf(file);
}

std::optional<Step> topOf(const Replay& replay, const std::string& reviewer,
                          std::vector<std::string> UndoState::Stacks::* stack) {
    const auto stacks = replay.undo.byReviewer.find(reviewer);
    if (stacks == replay.undo.byReviewer.end() || (stacks->second.*stack).empty()) {
        return std::nullopt;
    }
    return *std::ranges::find(replay.state->history, (stacks->second.*stack).back(), &Step::id);
}

} // namespace

std::string defaultReviewer() {
    if (const char* chosen = std::getenv("ASSAYER_REVIEWER"); chosen && !trimmed(chosen).empty()) {
        return chosen;
    }
    passwd user{};
    passwd* found = nullptr;
    std::array<char, 4096> buffer{};
    ::getpwuid_r(::getuid(), &user, buffer.data(), buffer.size(), &found);
    return found ? found->pw_name : "reviewer";
}

class Audit::Parts {
public:
    bool write(const std::function<void(Entry&)>& compose) { return journal.write(reviewer, compose); }

    /// For a judgement of the files, which must not land on a version or a scan that its reviewer has not seen.
    bool judge(const std::function<void(Entry&)>& compose) {
        const auto seen = journal.replay().state;
        return write([&](Entry& entry) {
            if (entry.state().newest().scan != seen->newest().scan) {
                throw Error(fill(
                    Words::tr("The audit has just been updated elsewhere. Look at what changed, then try again.")));
            }
            compose(entry);
        });
    }

    Journal journal;
    std::string reviewer;
};

Audit::Audit(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Audit::Audit(Audit&& other) noexcept = default;
Audit& Audit::operator=(Audit&& other) noexcept = default;
Audit::~Audit() = default;

Audit Audit::create(const std::filesystem::path& file, const bundle::Bundle& bundle, const ScanResult& scan,
                    std::string reviewer) {
    reviewer = checkedName(reviewer);
    if (std::error_code ignored; std::filesystem::exists(std::filesystem::symlink_status(file, ignored))) {
        throw Error(fill(Words::tr("%1 exists already. Choose another name, or update that audit."), file.string()));
    }
    writeWhole(file, false, [&](Store store) {
        Journal(std::move(store)).write(reviewer, [&](Entry& entry) { addScan(entry, bundle, scan, {}); });
    });
    return open(file, std::move(reviewer));
}

Audit Audit::open(const std::filesystem::path& file, std::string reviewer) {
    reviewer = checkedName(reviewer);
    auto parts = std::make_unique<Parts>(Parts{Journal(Store::open(file)), std::move(reviewer)});
    parts->journal.refresh();
    return Audit(std::move(parts));
}

const std::filesystem::path& Audit::file() const {
    return parts_->journal.store().database().file();
}

bool Audit::isReadOnly() const {
    return parts_->journal.store().database().isReadOnly();
}

const std::string& Audit::reviewer() const {
    return parts_->reviewer;
}

void Audit::setReviewer(std::string reviewer) {
    reviewer = checkedName(reviewer);
    parts_->reviewer = std::move(reviewer);
}

std::shared_ptr<const State> Audit::state() const {
    return parts_->journal.replay().state;
}

bool Audit::refresh() {
    return parts_->journal.refresh();
}

void Audit::decide(const std::vector<std::string>& findings, DecisionState state, const std::string& reason) {
    parts_->judge([&](Entry& entry) { addDecisions(entry, findings, {state, reason, reviewer()}, false); });
}

void Audit::settle(const std::vector<std::string>& findings, DecisionState state, const std::string& reason) {
    parts_->judge([&](Entry& entry) { addDecisions(entry, findings, {state, reason, reviewer()}, true); });
}

void Audit::changeSeverity(const std::vector<std::string>& findings, std::optional<Severity> severity,
                           const std::string& reason) {
    if (severity && trimmed(reason).empty()) {
        throw Error(fill(Words::tr("A change of severity needs a reason.")));
    }
    parts_->judge([&](Entry& entry) {
        for (const std::size_t position : positionsOf(entry.state(), findings)) {
            const Item& item = entry.state().items[position];
            const auto& change = item.severityChange;
            const bool restores = !severity || *severity == (change ? change->original : item.finding.severity);
            if (restores ? change.has_value()
                         : !change || severity != item.finding.severity || reason != change->reason) {
                entry.add(events::SeverityChanged{keyOf(item), restores ? std::nullopt : severity, reason});
            }
        }
    });
}

void Audit::reword(const std::vector<std::string>& findings, FindingText part, const std::string& text) {
    const auto member =
        std::array{&Finding::analysis, &Finding::attackPath, &Finding::remediation}[static_cast<std::size_t>(part)];
    parts_->write([&](Entry& entry) {
        for (const std::size_t position : positionsOf(entry.state(), findings)) {
            const Item& item = entry.state().items[position];
            const std::string& engines = entry.replay()->timeline->stages().back().findings[position].*member;
            if (item.finding.*member != (text.empty() ? engines : text)) {
                entry.add(events::Reworded{keyOf(item), part, text});
            }
        }
    });
}

std::string Audit::addFinding(const ManualFinding& finding) {
    const std::string digest = sha256(newUuid());
    const FindingKey key{"m-" + digest.substr(0, 14), digest.substr(16, 16)};
    parts_->judge([&](Entry& entry) {
        checkFinding(entry.state(), finding);
        entry.add(events::FindingWritten{key, finding});
        entry.add(events::Decided{key, DecisionState::Confirmed});
    });
    return key.id;
}

void Audit::editFinding(const std::string& id, const ManualFinding& finding) {
    parts_->judge([&](Entry& entry) {
        checkFinding(entry.state(), finding);
        entry.add(events::FindingWritten{keyOf(manualItem(entry.state(), id)), finding});
    });
}

void Audit::removeFinding(const std::string& id) {
    parts_->write([&](Entry& entry) { entry.add(events::FindingRemoved{manualItem(entry.state(), id).finding.id}); });
}

std::string Audit::addNote(const NoteTarget& target, const std::string& text, bool published) {
    checkNoteText(text);
    std::string id;
    parts_->write([&](Entry& entry) {
        const State& state = entry.state();
        events::NoteAdded note{.text = text, .published = published};
        if (!target.finding.empty()) {
            const Item& item = state.items[positionOf(state, target.finding)];
            note.finding = keyOf(item);
            note.quote = item.finding.title;
        } else if (target.location) {
            checkPlace(state, *target.location);
            note.location = target.location;
            note.quote = oneLine(textAt(state.bundle(), *target.location), longestQuote);
        }
        id = entry.add(std::move(note));
    });
    return id;
}

void Audit::editNote(const std::string& id, const std::string& text, bool published) {
    checkNoteText(text);
    parts_->write([&](Entry& entry) {
        if (const Note& note = noteWithId(entry.state(), id); note.text != text || note.published != published) {
            entry.add(events::NoteEdited{id, text, published});
        }
    });
}

void Audit::removeNote(const std::string& id) {
    parts_->write([&](Entry& entry) { entry.add(events::NoteRemoved{noteWithId(entry.state(), id).id}); });
}

void Audit::markRead(const std::vector<std::string>& paths, bool read) {
    parts_->judge([&](Entry& entry) {
        const State& state = entry.state();
        for (const std::string& path : std::set(paths.begin(), paths.end())) {
            checkPlace(state, {.file = path});
            const auto readers = state.filesRead.find(path);
            if (read != (readers != state.filesRead.end() && readers->second.contains(reviewer()))) {
                entry.add(events::FileMarked{path, read});
            }
        }
    });
}

void Audit::setOverview(const Overview& overview) {
    // Only what this writer changed is written, so that another process's edit of the other paragraph stays.
    const auto seen = state();
    parts_->write([&](Entry& entry) {
        if (overview.summary != seen->overview.summary) {
            entry.add(events::ParagraphWritten{false, overview.summary});
        }
        if (overview.guidance != seen->overview.guidance) {
            entry.add(events::ParagraphWritten{true, overview.guidance});
        }
    });
}

void Audit::setOutcome(std::optional<Outcome> outcome) {
    parts_->write([&](Entry& entry) {
        if (outcome != entry.state().outcome) {
            entry.add(events::OutcomeChosen{outcome});
        }
    });
}

void Audit::sign() {
    const auto seen = state();
    parts_->judge([&](Entry& entry) {
        const State& state = entry.state();
        if (!state.outcome) {
            throw Error(fill(Words::tr("Choose an outcome before you sign.")));
        }
        if (state.outcome != seen->outcome) {
            throw Error(fill(Words::tr("The outcome was just changed elsewhere. Look at it before you sign.")));
        }
        if (state.changedSinceSigning || std::ranges::count(state.signatures, reviewer(), &Stamp::reviewer) == 0) {
            entry.add(events::Signed{*state.outcome});
        }
    });
}

void Audit::setRiskProfile(const std::string& json) {
    parts_->write([&](Entry& entry) {
        if (json != entry.state().riskProfile) {
            entry.add(events::RiskProfileWritten{json});
        }
    });
}

bool Audit::update(const bundle::Bundle& bundle, const ScanResult& scan) {
    return parts_->write([&](Entry& entry) {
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
    std::size_t stepsBefore = 0;
    parts_->write([&](Entry& entry) {
        const auto known = [&](const Version& version) {
            return entry.replay()->timeline->indexOf(version.info.sha256).has_value();
        };
        if (std::ranges::none_of(theirs.state()->versions, known)) {
            const BundleInfo& ours = entry.state().newest().info;
            const BundleInfo& foreign = theirs.state()->newest().info;
            throw Error(ours.name == foreign.name
                            ? fill(Words::tr("%1 audits different content under the name “%2”: the two audits share no "
                                             "version. Update one of them to the other's version first."),
                                   other.string(), foreign.name)
                            : fill(Words::tr("%1 audits a different bundle: “%2”, not “%3”."), other.string(),
                                   foreign.name, ours.name));
        }
        stepsBefore = entry.state().history.size();
        const Store& source = theirs.parts_->journal.store();
        const Transaction reading(source.database(), Transaction::Kind::Read);
        entry.store().putAllOf(source);
    });
    return state()->history.size() - stepsBefore;
}

std::optional<Step> Audit::nextUndo() const {
    return topOf(parts_->journal.replay(), reviewer(), &UndoState::Stacks::undo);
}

std::optional<Step> Audit::nextRedo() const {
    return topOf(parts_->journal.replay(), reviewer(), &UndoState::Stacks::redo);
}

std::optional<Step> Audit::undo() {
    std::optional<Step> step;
    parts_->write([&](Entry& entry) {
        step = topOf(*entry.replay(), reviewer(), &UndoState::Stacks::undo);
        if (step) {
            entry.add(events::Undone{step->id});
        }
    });
    return step;
}

std::optional<Step> Audit::redo() {
    std::optional<Step> step;
    parts_->write([&](Entry& entry) {
        step = topOf(*entry.replay(), reviewer(), &UndoState::Stacks::redo);
        if (step) {
            entry.add(events::Redone{step->id});
        }
    });
    return step;
}

void Audit::saveCopy(const std::filesystem::path& file) const {
    if (std::error_code ignored; std::filesystem::equivalent(file, this->file(), ignored)) {
        return;
    }
    writeWhole(file, true, [&](Store copy) {
        const Store& source = parts_->journal.store();
        const Transaction reading(source.database(), Transaction::Kind::Read);
        Transaction writing(copy.database(), Transaction::Kind::Write);
        copy.putAllOf(source);
        writing.commit();
    });
}

} // namespace assayer::audit
