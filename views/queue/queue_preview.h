#pragma once

#include "core/registry/query.h"
#include "views/session/background.h"

#include <QFrame>

class QVBoxLayout;

namespace assayer::views {

class QueueRunner;
class Session;

/// What the index knows of the queue's selection, so that it need not be opened.
class QueuePreview : public QFrame {
    Q_OBJECT

public:
    QueuePreview(Session& session, QueueRunner& runner);

    void showBundle(const std::shared_ptr<const registry::Listing>& listing, const registry::Entry& entry);
    /// `action` names what Enter does with them.
    void showBundles(const registry::Listing& listing, const registry::Cluster& cluster, const QString& action);
    void showNothing();
    /// More of the bundle is still to be shown.
    bool isReading() const { return reading_.running(); }

signals:
    void openWanted();

private:
    void begin(const QString& heading);
    void addSection(const QString& title);
    void addOpenButton(const QString& text);
    void addTermLink(const QString& text, const registry::Term& term);
    void addStanding(const registry::Entry& entry);
    void addRecord(const registry::Record& record);

    Session& session_;
    QueueRunner& runner_;
    QVBoxLayout* column_;
    LatestTask reading_;
};

} // namespace assayer::views
