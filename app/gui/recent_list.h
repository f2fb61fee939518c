#pragma once

#include "app/gui/workbench.h"

#include <QObject>

#include <vector>

namespace assayer::views {
class Opener;
}

namespace assayer::gui {

/// The audits and queues that were open lately. It follows the opener, and is kept in the settings.
class RecentList : public QObject {
    Q_OBJECT

public:
    RecentList(Workbench& workbench, views::Opener& opener);

    /// The latest first, without those that are gone.
    std::vector<StartEntry> entries() const;

    /// Not so for a lesson's, which must stay out of the library.
    bool holdsOpenAudit() const { return listed_; }

private:
    void addAudit(const QString& path);

    Workbench& workbench_;
    views::Opener& opener_;
    bool listed_ = false; ///< The open audit came through the opener, so it belongs here.
};

} // namespace assayer::gui
