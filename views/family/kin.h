#pragma once

#include "core/registry/lineage.h"
#include "core/registry/listing.h"
#include "views/session/background.h"

namespace assayer::views {

class QueueRunner;
class Session;

/// What the index knows of the open bundle: its family, and what it was copied from. It puts the latter on the
/// session's reading list.
class Kin : public QObject {
    Q_OBJECT

public:
    struct Knowledge {
        std::string publisher;
        QString label;                       ///< Of the family.
        std::vector<registry::Entry> others; ///< Its other members.
        bool copies = false;
        QString lineage; ///< "94% the same as …"
        QStringList remarks;
        std::vector<Passage> additions;
    };

    Kin(Session& session, QueueRunner& runner, QObject* parent);

    /// Asks about the open audit, which is forgotten when another opens. `chosen` stand in for its family.
    void lookUp(std::vector<registry::BundleId> chosen = {});
    bool isLookingUp() const { return lookingUp_.running(); }
    /// False for an audit that was not looked up, such as a lesson's.
    bool isActive() const { return active_; }
    const Knowledge& known() const { return known_; }

signals:
    void changed();

private:
    Session& session_;
    QueueRunner& runner_;
    bool active_ = false;
    Knowledge known_;
    LatestTask lookingUp_;
};

} // namespace assayer::views
