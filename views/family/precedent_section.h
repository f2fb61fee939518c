#pragma once

#include "core/registry/standing.h"
#include "views/session/background.h"

#include <QWidget>

class QVBoxLayout;

namespace assayer::views {

class Kin;
class QueueRunner;
class Session;

/// The current finding's host, and how the finding was decided in other bundles. It hides when there is neither.
class PrecedentSection : public QWidget {
    Q_OBJECT

public:
    PrecedentSection(Session& session, QueueRunner& runner, const Kin& kin);

    /// There is one precedent. Where others disagree with it, a person has to choose.
    bool canAccept() const;
    /// Decides so the current finding, and the unreviewed ones of the selection that the precedent is about too.
    void accept();

signals:
    void changed();
    void accepted();

private:
    void lookUp();
    void present();

    Session& session_;
    QueueRunner& runner_;
    const Kin& kin_;
    QVBoxLayout* column_;
    std::string finding_;
    std::vector<registry::Precedent> precedents_;
    LatestTask lookingUp_;
};

} // namespace assayer::views
