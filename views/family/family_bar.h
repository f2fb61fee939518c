#pragma once

#include <QFrame>

class QHBoxLayout;
class QPushButton;

namespace assayer::views {

class ElidedLabel;
class FamilyView;
class Kin;
class Session;

/// Says who published the open bundle, and whose family it is in or what it was copied from.
class FamilyBar : public QFrame {
    Q_OBJECT

public:
    FamilyBar(Session& session, const Kin& kin);

    /// The others and their differences, which shows and hides itself. The window gives it a place.
    FamilyView* panel() const { return panel_; }
    /// It holds until another audit is opened.
    void setPanelWanted(bool wanted);

signals:
    void signingWanted();
    void panelShown();

private:
    void refresh();

    Session& session_;
    const Kin& kin_;
    QHBoxLayout* publisher_;
    ElidedLabel* text_;
    QPushButton* differences_;
    QPushButton* sign_;
    FamilyView* panel_;
    bool panelWanted_ = false;
};

} // namespace assayer::views
