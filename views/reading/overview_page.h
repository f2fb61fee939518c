#pragma once

#include "core/model/finding.h"
#include "views/theme/rows.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace assayer::views {

class Session;

/// What a bundle opens on: what it says that it is, what it does and when, and what to read first.
class OverviewPage : public QWidget {
    Q_OBJECT

public:
    explicit OverviewPage(Session& session);

signals:
    void findingsWanted();
    void readingWanted();
    void capabilitiesWanted();

private:
    /// A card with a list, and a sentence in its place while the list is empty.
    struct Card {
        QWidget* frame = nullptr;
        RowList* list = nullptr;
        QLabel* nothing = nullptr;
        std::vector<std::function<void()>> actions; ///< One for each row.
    };
    using Entries = std::vector<std::pair<Row, std::function<void()>>>;

    QWidget* makeClaimCard();
    QWidget* makeStandingCard();
    void addCard(Card& card, QVBoxLayout& column, const QString& name, const QString& icon, const QString& heading,
                 int lines);
    static void fill(Card& card, Entries entries, int mostRows, const QString& nothing = {});

    /// The card gets the height that its column has to spare, as far as it has rows to show.
    static void letGrow(const Card& card);

    void refresh();
    void showClaim();
    void showStanding();
    Entries whatRuns();
    Entries whatItCanDo();
    Entries secrets();
    Entries whatToReadFirst();
    void read(const Location& place);
    /// A serious finding is undecided, or a medium one is and nothing is left to read.
    bool findingsComeFirst() const;

    Session& session_;
    QLabel* description_ = nullptr;
    QLabel* facts_ = nullptr;
    QLabel* remarks_ = nullptr;
    QLabel* standing_ = nullptr;
    QLabel* advice_ = nullptr;
    QPushButton* start_ = nullptr;
    Card runs_;
    Card powers_;
    Card secrets_;
    Card first_;
};

} // namespace assayer::views
