#pragma once

#include "core/audit/audit.h"
#include "core/audit/reading.h"
#include "core/registry/host_marks.h"
#include "core/rules/catalogue.h"
#include "views/session/background.h"

#include <QObject>

#include <functional>

class QTimer;

namespace assayer::views {

/// What a feature knows of the open bundle beyond its scan, such as what it adds to a skill that it was copied from.
struct ExtraReading {
    std::vector<Passage> passages; ///< They stand first on the reading list, and the editor shades them as added.
    QStringList remarks;           ///< Lines of plain text for the overview.
};

/// What every view follows: the open audit, and the reviewer's place in it.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(QObject* parent = nullptr);

    void open(audit::Audit audit);
    void close();
    bool isOpen() const { return audit_.has_value(); }
    /// Both are null while nothing is open. Keep the state's pointer for as long as you use anything in it.
    /// The audit waits for a change that is under way.
    const audit::Audit* audit() const;
    const std::shared_ptr<const audit::State>& state() const { return state_; }

    bool isReadOnly() const { return readOnly_; }
    /// It has so many findings that work on all of them belongs on another thread.
    bool isLarge() const;

    /// The way to change the audit. A failure is shown to the user, and gives false.
    bool change(const std::function<void(audit::Audit&)>& operation);
    /// The same for a caller that shows the failure itself: this one throws it.
    void apply(const std::function<void(audit::Audit&)>& operation);
    /// As `change`, with `done` called if it worked. A large audit takes long to change, so there this returns at once
    /// and `operation`, which must own all that it uses, runs on another thread. Changes still happen in their order.
    void changeSoon(std::function<void(audit::Audit&)> operation, std::function<void()> done);
    bool isChanging() const { return !changing_.isNull(); }
    /// Waits for that change, if there is one, and shows its result.
    void finishChange();
    /// Takes in what other processes wrote. A timer does this too.
    void refresh();

    const std::string& reviewer() const { return reviewer_; }
    void setReviewer(std::string reviewer);
    const rules::Catalogue& catalogue() const { return catalogue_; }
    void setCatalogue(rules::Catalogue catalogue);
    const registry::HostMarks& hostMarks() const { return hostMarks_; }
    void setHostMarks(registry::HostMarks marks);

    /// What the window does for a reviewer. A lesson takes some of it away, until another audit is opened.
    struct Assistance {
        bool suggestsOutcome = true; ///< No view may show `ScanResult::suggestedOutcome` without it.
        bool movesOn = true;         ///< A decision selects the next open finding.
    };
    Assistance assistance() const { return assistance_; }
    void setAssistance(Assistance assistance);

    /// The finding in the detail panel, or null. It belongs to `state()`.
    const audit::Item* currentItem() const;
    /// The findings that a decision is about: the current one, its group, or whichever are selected with it.
    std::vector<const audit::Item*> selection() const;
    /// Empty while nothing is open.
    const std::vector<audit::Reading>& readingList() const { return readingList_; }
    /// The entry of that list that is being read, or null. There is none while a finding is current.
    const audit::Reading* currentReading() const;
    /// Makes the entry with this location current, and goes there.
    void selectReading(const Location& location);
    const ExtraReading& extraReading() const { return extra_; }
    /// It holds until the next `scanChanged` that brings another audit or another scan.
    void setExtraReading(ExtraReading extra);

    /// What the editor shows.
    const std::optional<Location>& location() const { return place_.location; }

    /// Makes the finding current and goes to its location. An empty id leaves no finding current.
    void selectFinding(const std::string& id);
    void selectFindings(std::vector<std::string> ids, const std::string& current);
    /// The current finding stays, and so does the keyboard's focus. The current entry of the reading list stays only
    /// if the location is in it.
    void goTo(const Location& location);
    /// The same as those two from another page: they also bring the editor to the front.
    void revealFinding(const std::string& id);
    void reveal(const Location& location);

    bool canGoBack() const { return !past_.empty(); }
    bool canGoForward() const { return !future_.empty(); }
    void goBack();
    void goForward();

    /// A passing word in the status bar, and a failure that stays until it is dismissed. Both are plain text.
    void tell(const QString& message) { emit told(message); }
    void fail(const QString& message) { emit failed(message); }

signals:
    /// The last moment to save what is half typed.
    void aboutToClose();
    /// Another audit, or none, is open. `scanChanged` and `changed` follow.
    void switched();
    /// Every view has taken in that switch.
    void ready();
    /// The files, the scan or the engines' runs are different. `changed` follows.
    void scanChanged();
    /// `state()` is different.
    void changed();
    /// `readingList()` or `extraReading()` is different.
    void readingChanged();
    /// The current finding, the selection or the current entry of the reading list is different.
    void currentChanged();
    void locationChanged();
    void editorWanted();
    void hostMarksChanged();
    /// The reviewer asks which other bundles have a term, such as `host:example.com`.
    void termWanted(const QString& term);
    void told(const QString& message);
    void failed(const QString& message);
    /// A change has worked after one that failed, whose message is now out of date.
    void recovered();

private:
    struct Place {
        std::string finding;
        std::vector<std::string> selection;
        std::optional<Location> location;
        std::optional<Location> reading;

        bool operator==(const Place&) const = default;
    };

    void replaceAudit(std::optional<audit::Audit> audit);
    void adoptState();
    /// Returns whether the list is different.
    bool listReading();
    void visit(Place place);
    void moveTo(Place place);
    void travel(std::vector<Place>& from, std::vector<Place>& to);

    std::optional<audit::Audit> audit_;
    std::shared_ptr<const audit::State> state_;
    std::string reviewer_;
    rules::Catalogue catalogue_;
    registry::HostMarks hostMarks_;
    Assistance assistance_;
    QTimer* poll_;
    ExtraReading extra_;
    std::vector<audit::Reading> readingList_;
    Place place_;
    std::vector<Place> past_;
    std::vector<Place> future_;
    bool readOnly_ = false;
    bool changeFailed_ = false;
    QPointer<Task> changing_;
    QThreadPool changer_; ///< Last, so that a change ends before the audit goes.
};

} // namespace assayer::views
