#pragma once

#include "core/audit/state.h"

#include <QFrame>

class QBoxLayout;
class QPushButton;

namespace assayer::views {

class Session;

/// One kind of power: what the skill can do on the left, and what it says about that on the right.
class CapabilityCard : public QFrame {
    Q_OBJECT

public:
    /// `capabilities` and `claims` are of all kinds.
    CapabilityCard(Session& session, CapabilityKind kind, const std::vector<Capability>& capabilities,
                   const std::vector<Claim>& claims);

    bool isEmpty() const { return capabilities_.empty() && claims_.empty() && corrections_.empty(); }
    bool isContradicted() const;
    std::size_t count() const { return capabilities_.size(); }

private:
    QLayout* makeHeading() const;
    QLayout* makeClaims();
    QWidget* makeCapabilityRow(const Capability& capability);
    QWidget* makeCorrectionRow(const audit::Correction& correction);
    QWidget* makeClaimRow(const Claim& claim);
    QWidget* makeDeclarationRow(const Claim& claim);

    QPushButton* makeMorePlaces(const std::vector<Location>& places);
    /// Shows the first rows, and a link that shows more.
    void addRows(QBoxLayout& column, std::size_t from, std::size_t batch, std::size_t total,
                 const std::function<QWidget*(std::size_t)>& makeRowAt);

    Session& session_;
    CapabilityKind kind_;
    std::vector<Capability> capabilities_;
    std::vector<Claim> claims_;
    std::vector<audit::Correction> corrections_;
};

} // namespace assayer::views
