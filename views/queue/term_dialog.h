#pragma once

#include "core/registry/query.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace assayer::views {

class QueueRunner;
class RowList;
class Session;

/// The bundles that have a host, a publisher or another term, with their outcomes. A host can be marked here.
class TermDialog : public QDialog {
    Q_OBJECT

public:
    TermDialog(Session& session, QueueRunner& runner, const registry::Term& term, bool hasQueue, QWidget* parent);

signals:
    void bundleChosen(const assayer::bundle::Found& found);
    void queueWanted();

private:
    QLayout* makeMarking();
    void mark(std::optional<registry::Trust> trust);
    void showMark();

    Session& session_;
    QueueRunner& runner_;
    registry::Term term_;
    QLabel* heading_;
    QLabel* outcomes_;
    RowList* list_;
    QLabel* mark_ = nullptr;
    QLineEdit* reason_ = nullptr;
    std::shared_ptr<const registry::Listing> listing_;
    std::vector<std::size_t> members_;
};

} // namespace assayer::views
