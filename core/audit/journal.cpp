#include "core/audit/journal.h"

#include "core/audit/words.h"

#include <QUuid>

namespace assayer::audit {

std::string newUuid() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
}

Journal::Entry::Entry(Store& store, const Replay* replay, const std::string& reviewer)
    : store_(store), replay_(replay), firstRow_(store.lastRow()), last_{.step = newUuid(), .stamp = {reviewer, now()}} {
    const auto clock = std::chrono::system_clock::now().time_since_epoch();
    last_.clock = std::max<std::int64_t>(std::chrono::duration_cast<std::chrono::microseconds>(clock).count(),
                                         replay ? replay->log.back()->clock : 0);
}

std::string Journal::Entry::add(Action action) {
    return add(std::move(action), state().newest().info.sha256);
}

std::string Journal::Entry::add(Action action, const std::string& version) {
    last_.id = newUuid();
    ++last_.clock;
    last_.version = version;
    last_.action = std::move(action);
    store_.putEvent(last_);
    return last_.id;
}

void Journal::Entry::add(const SharedDecision& decision) {
    const auto& members = decision.members;
    if (members.size() == 1) {
        add(events::Decided{members[0].finding, decision.state, decision.reason, decision.settles,
                            members[0].supersedes});
    } else if (!members.empty()) {
        last_.id = newUuid();
        ++last_.clock;
        last_.version = state().newest().info.sha256;
        store_.putEvent(last_, decision);
        last_.clock += std::ssize(members);
    }
}

std::shared_ptr<const State> Journal::Entry::stateWithAdditions() const {
    Log log = replay_->log;
    std::ranges::copy(store_.eventsAfter(firstRow_), std::back_inserter(log));
    return Replay(std::move(log), store_, replay_).state;
}

Journal::Journal(Store store) : store_(std::move(store)) {}

Journal::Position Journal::caughtUp(const Position& from) {
    const std::int64_t row = store_.lastRow();
    if (row == from.row) {
        return from;
    }
    // A log only grows, so a shorter one is another file that was copied over this one.
    const Replay* earlier = row > from.row ? from.replay.get() : nullptr;
    Log log = store_.eventsAfter(earlier ? from.row : 0);
    if (earlier) {
        log.insert(log.begin(), earlier->log.begin(), earlier->log.end());
    }
    return {row, std::make_shared<const Replay>(std::move(log), store_, earlier)};
}

bool Journal::refresh() {
    const Transaction reading(store_.database(), Transaction::Kind::Read);
    current_ = caughtUp(current_);
    if (!current_.replay) {
        throw Damaged(store_.database().file(), fill(Words::tr("it holds no version of a bundle")));
    }
    return std::exchange(reportedRow_, current_.row) != current_.row;
}

void Journal::copyInto(Store& other) {
    const Transaction reading(store_.database(), Transaction::Kind::Read);
    // Replaying from the first version reads, and so checks, all that the log refers to.
    const Replay whole(caughtUp(current_).replay->log, store_, nullptr, Timeline::Start::AtFirstVersion);
    other.putAllOf(store_);
}

bool Journal::write(const std::string& reviewer, const std::function<void(Entry&)>& compose) {
    Transaction writing(store_.database(), Transaction::Kind::Write);
    const Position before = caughtUp(current_);
    Entry entry(store_, before.replay.get(), reviewer);
    compose(entry);
    // Reading the new events back proves that the file opens with them, before it is changed.
    Position after = caughtUp(before);
    const bool grew = after.row != before.row;
    if (grew) {
        writing.commit();
    }
    current_ = std::move(after);
    reportedRow_ = grew ? current_.row : reportedRow_;
    return grew;
}

} // namespace assayer::audit
