#include "views/session/session.h"

#include "core/model/error.h"

#include <QTimer>

namespace assayer::views {
namespace {

constexpr std::chrono::seconds pollInterval(1);
constexpr std::size_t placesKept = 200;

bool sameScan(const audit::State& one, const audit::State& other) {
    return one.newest().bundle == other.newest().bundle && one.newest().scan == other.newest().scan &&
           one.runs == other.runs;
}

} // namespace

Session::Session(QObject* parent) : QObject(parent), reviewer_(audit::defaultReviewer()), poll_(new QTimer(this)) {
    poll_->setInterval(pollInterval);
    connect(poll_, &QTimer::timeout, this, &Session::refresh);
}

void Session::open(audit::Audit audit) {
    audit.setReviewer(reviewer_);
    replaceAudit(std::move(audit));
    poll_->start();
}

void Session::close() {
    if (isOpen()) {
        poll_->stop();
        replaceAudit(std::nullopt);
    }
}

const audit::Audit* Session::audit() const {
    if (isChanging()) {
        changing_->wait();
    }
    return audit_ ? &*audit_ : nullptr;
}

void Session::setAssistance(Assistance assistance) {
    assistance_ = assistance;
    emit changed();
}

void Session::replaceAudit(std::optional<audit::Audit> audit) {
    if (isOpen()) {
        finishChange();
        emit aboutToClose();
        finishChange();
    }
    assistance_ = {};
    changeFailed_ = false;
    readOnly_ = audit && audit->isReadOnly();
    audit_ = std::move(audit);
    state_ = audit_ ? audit_->state() : nullptr;
    place_ = {};
    past_.clear();
    future_.clear();
    extra_ = {};
    listReading();
    emit switched();
    emit scanChanged();
    emit changed();
    emit readingChanged();
    emit currentChanged();
    emit locationChanged();
    emit ready();
}

bool Session::change(const std::function<void(audit::Audit&)>& operation) {
    try {
        const auto before = state_;
        apply(operation);
        if (state_ != before && std::exchange(changeFailed_, false)) {
            emit recovered();
        }
        return true;
    } catch (const std::exception& error) {
        changeFailed_ = true;
        fail(QString::fromUtf8(error.what()));
        return false;
    }
}

void Session::apply(const std::function<void(audit::Audit&)>& operation) {
    finishChange();
    if (!audit_) {
        throw Error(tr("No audit is open.").toStdString());
    }
    try {
        operation(*audit_);
    } catch (...) {
        adoptState();
        throw;
    }
    adoptState();
}

bool Session::isLarge() const {
    constexpr std::size_t mostFindings = 1000;
    return state_ && state_->items.size() > mostFindings;
}

void Session::changeSoon(std::function<void(audit::Audit&)> operation, std::function<void()> done) {
    if (!isLarge()) {
        if (change(operation)) {
            done();
        }
        return;
    }
    finishChange();
    tell(tr("Saving…"));
    const auto work = [this, operation = std::move(operation)] {
        operation(*audit_);
        return true;
    };
    const auto worked = [this, done = std::move(done)](bool) {
        tell({});
        if (change([](audit::Audit&) {})) {
            done();
        }
    };
    const auto failed = [this](const QString& message) {
        tell({});
        change([&](audit::Audit&) { throw Error(message.toStdString()); });
    };
    changing_ = Task::start(this, work, worked, failed, &changer_);
}

void Session::finishChange() {
    while (isChanging()) {
        changing_->finish();
    }
}

void Session::refresh() {
    // A file that has become unreadable is reported once, and again only when a change is tried.
    if (isOpen() && !isChanging() && !change([](audit::Audit& audit) { audit.refresh(); })) {
        poll_->stop();
    }
}

void Session::adoptState() {
    if (audit_->state() == state_) {
        return;
    }
    const auto before = std::exchange(state_, audit_->state());
    const bool otherScan = before->newest().scan != state_->newest().scan;
    if (otherScan) {
        extra_ = {};
    }
    const bool otherReading = listReading() || otherScan;
    const bool currentIsGone = (!place_.finding.empty() && !currentItem()) || (place_.reading && !currentReading());
    if (currentIsGone) {
        place_ = {.location = place_.location};
    }
    if (!sameScan(*before, *state_)) {
        emit scanChanged();
    }
    emit changed();
    if (otherReading) {
        emit readingChanged();
    }
    if (currentIsGone) {
        emit currentChanged();
    }
    if (!poll_->isActive()) {
        poll_->start();
    }
}

bool Session::listReading() {
    auto list = state_ ? audit::readingListOf(*state_, extra_.passages) : std::vector<audit::Reading>();
    return std::exchange(readingList_, std::move(list)) != readingList_;
}

void Session::setHostMarks(registry::HostMarks marks) {
    hostMarks_ = std::move(marks);
    emit hostMarksChanged();
}

void Session::setExtraReading(ExtraReading extra) {
    extra_ = std::move(extra);
    listReading();
    emit readingChanged();
}

const audit::Reading* Session::currentReading() const {
    const auto found = place_.reading ? std::ranges::find(readingList_, *place_.reading, &audit::Reading::location)
                                      : readingList_.end();
    return found == readingList_.end() ? nullptr : &*found;
}

void Session::selectReading(const Location& location) {
    visit({.location = location, .reading = location});
}

void Session::setReviewer(std::string reviewer) {
    finishChange();
    reviewer_ = std::move(reviewer);
    if (audit_) {
        audit_->setReviewer(reviewer_);
    }
}

void Session::setCatalogue(rules::Catalogue catalogue) {
    catalogue_ = std::move(catalogue);
}

const audit::Item* Session::currentItem() const {
    return state_ ? state_->find(place_.finding) : nullptr;
}

std::vector<const audit::Item*> Session::selection() const {
    std::vector<const audit::Item*> items;
    for (const std::string& id : place_.selection) {
        if (const audit::Item* item = state_->find(id)) {
            items.push_back(item);
        }
    }
    return items;
}

void Session::selectFinding(const std::string& id) {
    selectFindings({id}, id);
}

void Session::selectFindings(std::vector<std::string> ids, const std::string& current) {
    Place place{.location = place_.location};
    if (const audit::Item* item = state_ ? state_->find(current) : nullptr) {
        place.finding = current;
        place.selection = std::move(ids);
        if (item->finding.location) {
            place.location = item->finding.location;
        }
    }
    visit(std::move(place));
}

void Session::goTo(const Location& location) {
    std::optional<Location> reading = place_.reading;
    const Location lines = audit::wholeLinesOf(location);
    // An entry that stayed current out of sight could be cleared unseen. Line 0 stands for a whole file.
    if (reading &&
        (reading->file != lines.file || (reading->line > 0 && lines.line > 0 && !audit::holdsLines(*reading, lines)))) {
        reading.reset();
    }
    visit({.finding = place_.finding, .selection = place_.selection, .location = location, .reading = reading});
}

void Session::revealFinding(const std::string& id) {
    emit editorWanted();
    selectFinding(id);
}

void Session::reveal(const Location& location) {
    emit editorWanted();
    goTo(location);
}

void Session::visit(Place place) {
    if (place != place_ && place_.location) {
        if (past_.size() == placesKept) {
            past_.erase(past_.begin());
        }
        past_.push_back(place_);
        future_.clear();
    }
    moveTo(std::move(place));
}

void Session::moveTo(Place place) {
    const bool otherFinding =
        place.finding != place_.finding || place.selection != place_.selection || place.reading != place_.reading;
    place_ = std::move(place);
    if (otherFinding) {
        emit currentChanged();
    }
    // Also for the same location, from which the reviewer may have scrolled away.
    emit locationChanged();
}

void Session::goBack() {
    travel(past_, future_);
}

void Session::goForward() {
    travel(future_, past_);
}

void Session::travel(std::vector<Place>& from, std::vector<Place>& to) {
    if (!from.empty()) {
        to.push_back(place_);
        Place place = std::move(from.back());
        from.pop_back();
        emit editorWanted();
        moveTo(std::move(place));
    }
}

} // namespace assayer::views
