#pragma once

#include "core/audit/state.h"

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
    /// Rebuilds the page unless all that it shows is the same.
    void refresh();
    void rebuild();
    QWidget* makeIndex(const std::vector<CapabilityCard*>& cards);
    void addCoverageWarning();

    Session& session_;
    QScrollArea* scroll_;
    QVBoxLayout* column_;
    std::shared_ptr<const ScanResult> scan_;
    std::vector<Capability> capabilities_; ///< As reviewers corrected them.
    std::vector<Claim> claims_;            ///< None is contradicted by findings that are all dismissed.
    std::vector<audit::Correction> corrections_;
};

} // namespace assayer::views
