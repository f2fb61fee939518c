#pragma once

#include "core/bundle/discovery.h"
#include "core/registry/query.h"
#include "core/scan/options.h"
#include "views/session/background.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace assayer::views {

class ElidedLabel;
class EmptyState;
class QueueModel;
class QueuePreview;
class QueueRunner;
class QueueTable;
class Session;

/// A folder of bundles as a table that fills as they are scanned, and that can be searched and grouped.
class QueuePage : public QFrame {
    Q_OBJECT

public:
    QueuePage(Session& session, const std::filesystem::path& library);

    QueueRunner& runner() const { return *runner_; }
    /// Without a discovery, `place` is an index.
    void open(const QString& place, const bundle::Discovery* discovery, const scan::Options& options);
    void closeQueue();
    bool isOpen() const { return !place_.isEmpty(); }
    /// The index is being refreshed, or the table is about to change.
    bool isBusy() const;
    /// It is not busy, and the preview has caught up with the selection.
    bool isSettled() const;

    /// Opens the next or the previous bundle in the table that is to be reviewed or, after those, to be signed.
    void openNext(int distance);
    /// Brings the open audit's row up to date.
    void takeProgress();
    /// After audits or marks were changed elsewhere. Rows may move.
    void reload();
    void showSearch(const QString& text, std::optional<registry::Facet> grouping = {});
    /// The selected bundles where there are several, else all that match.
    std::vector<registry::BundleId> chosenBundles() const;
    void setExports(const QList<QAction*>& actions);

signals:
    void bundleChosen(const assayer::bundle::Found& found);
    /// These are to be decided together with that one. None are given for its own family.
    void familyChosen(const assayer::bundle::Found& lead, const std::vector<assayer::registry::BundleId>& members);
    void undoWanted();
    void closeWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Order { Keep, Renew };

    QWidget* makeHead();
    QWidget* makeSearchBar();
    void followRunner();
    void followTable();
    std::optional<registry::Facet> grouping() const;
    void arrange(Order order);
    void restoreRow();
    void refreshStatus();
    void refreshPreview();
    /// Positions in the listing.
    std::vector<std::size_t> selection() const;
    void openSelection();
    void openTogether(const std::vector<std::size_t>& positions, bool isFamily);
    void openPosition(std::size_t position);

    Session& session_;
    QueueModel* model_;
    QueueRunner* runner_;
    ElidedLabel* title_;
    ElidedLabel* status_;
    QProgressBar* progress_;
    QPushButton* pause_;
    QPushButton* whole_ = nullptr;
    QPushButton* exports_ = nullptr;
    QPushButton* leftOutButton_ = nullptr;
    QLineEdit* search_;
    QComboBox* grouping_;
    QLabel* matching_;
    std::map<std::string_view, QPushButton*> states_;
    QueueTable* table_;
    EmptyState* empty_;
    QueuePreview* preview_;
    QTimer* previewTimer_;
    QString place_;
    bool canAsk_ = false;
    std::vector<bundle::LeftOut> leftOut_;
    registry::BundleId current_ = 0;
    std::string lastStep_; ///< The latest step of an audit that the index has been told of.
    bool mustRenew_ = false;
    bool opensWhenArranged_ = false;
    LatestTask arranging_;
    LatestTask choosing_;
};

} // namespace assayer::views
