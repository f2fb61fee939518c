#include "core/audit/audit.h"

#include "core/audit/operations.h"
#include "core/audit/saving.h"
#include "core/audit/words.h"
#include "core/model/strings.h"

#include <pwd.h>
#include <unistd.h>

#include <algorithm>

namespace assayer::audit {
namespace {

constexpr std::size_t longestName = 200;

std::string checkedName(std::string_view reviewer) {
    std::string name = oneLine(reviewer, longestName);
    if (name.empty()) {
        throw Error(fill(Words::tr("A reviewer needs a name.")));
    }
    return name;
}

using Stack = std::vector<std::string> UndoState::Stacks::*;

std::optional<Step> topOf(const Replay& replay, const std::string& reviewer, Stack stack) {
    const auto stacks = replay.undo.byReviewer.find(reviewer);
    if (stacks == replay.undo.byReviewer.end() || (stacks->second.*stack).empty()) {
        return std::nullopt;
    }
    return *std::ranges::find(replay.state->history, (stacks->second.*stack).back(), &Step::id);
}

/// Adds an event of this kind about the step on top of the stack.
template <typename Kind>
std::optional<Step> actOnTop(Journal& journal, const std::string& reviewer, Stack stack) {
    std::optional<Step> step;
    journal.write(reviewer, [&](Entry& entry) {
        step = topOf(*entry.replay(), reviewer, stack);
        if (step) {
            entry.add(Kind{step->id});
        }
    });
    return step;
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

std::size_t positionOf(const State& state, const std::string& id) {
    const auto found = state.positions.find(id);
    if (found == state.positions.end()) {
        throw Error(fill(
            Words::tr("The audit's newest version has no finding with the id “%1”. Its JSON export lists the ids."),
            oneLine(id, 80)));
    }
    return found->second;
}

bool Audit::Parts::judge(const std::function<void(Entry&)>& compose) {
    const auto seen = journal.replay().state;
    return write([&](Entry& entry) {
        if (entry.state().newest().scan != seen->newest().scan) {
            throw Error(
                fill(Words::tr("The audit has just been updated elsewhere. Look at what changed, then try again.")));
        }
        compose(entry);
    });
}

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
    saveDraft(file, IfPresent::Refuse, [&](const std::filesystem::path& draft) {
        Journal(Store::create(draft)).write(reviewer, [&](Entry& entry) { addScan(entry, bundle, scan, {}); });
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

std::optional<Step> Audit::nextUndo() const {
    return topOf(parts_->journal.replay(), reviewer(), &UndoState::Stacks::undo);
}

std::optional<Step> Audit::nextRedo() const {
    return topOf(parts_->journal.replay(), reviewer(), &UndoState::Stacks::redo);
}

std::optional<Step> Audit::undo() {
    return actOnTop<events::Undone>(parts_->journal, reviewer(), &UndoState::Stacks::undo);
}

std::optional<Step> Audit::redo() {
    return actOnTop<events::Redone>(parts_->journal, reviewer(), &UndoState::Stacks::redo);
}

void Audit::saveCopy(const std::filesystem::path& file) const {
    if (std::error_code ignored; std::filesystem::equivalent(file, this->file(), ignored)) {
        return;
    }
    saveDraft(file, IfPresent::Replace, [&](const std::filesystem::path& draft) {
        Store copy = Store::create(draft);
        Transaction writing(copy.database(), Transaction::Kind::Write);
        parts_->journal.copyInto(copy);
        writing.commit();
    });
}

} // namespace assayer::audit
