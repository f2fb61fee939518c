#pragma once

#include "core/model/capability.h"

#include <QFrame>

class QBoxLayout;
class QPushButton;

namespace assayer::views {

class Session;

/// One kind of power: what the skill can do on the left, and what it says about that on the right.
class CapabilityCard : public QFrame {
    Q_OBJECT

public:
    CapabilityCard(Session& session, CapabilityKind kind, QWidget* parent = nullptr);

    bool isEmpty() const { return capabilities_.empty() && claims_.empty(); }
    bool isContradicted() const;
    std::size_t count() const { return capabilities_.size(); }

private:
    QLayout* makeHeading() const;
    QWidget* makeCapabilityRow(const Capability& capability);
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
};

} // namespace assayer::views
