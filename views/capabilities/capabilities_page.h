#pragma once

#include <QWidget>

class QScrollArea;
class QVBoxLayout;

namespace assayer::views {

class CapabilityCard;
class Session;

/// What the skill can do, beside what it declares and claims.
class CapabilitiesPage : public QWidget {
    Q_OBJECT

public:
    explicit CapabilitiesPage(Session& session, QWidget* parent = nullptr);

private:
    void rebuild();
    QWidget* makeIndex(const std::vector<CapabilityCard*>& cards);
    void addCoverageWarning();

    Session& session_;
    QScrollArea* scroll_;
    QVBoxLayout* column_;
};

} // namespace assayer::views
