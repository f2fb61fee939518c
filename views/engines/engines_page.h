#pragma once

#include <QWidget>

class QAction;
class QHBoxLayout;
class QVBoxLayout;

namespace assayer::audit {
struct Run;
}

namespace assayer::views {

class Session;

/// The ways to bring in other engines, and what each has said of this version.
class EnginesPage : public QWidget {
    Q_OBJECT

public:
    explicit EnginesPage(Session& session, QWidget* parent = nullptr);

    void addOffer(const QString& iconName, const QString& title, const QString& description,
                  const std::vector<QAction*>& actions);

private:
    void showRuns();
    QWidget* makeRunCard(const audit::Run& run);

    Session& session_;
    QHBoxLayout* offers_;
    QVBoxLayout* runs_;
};

} // namespace assayer::views
