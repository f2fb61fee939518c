#pragma once

#include "views/family/family_signer.h"
#include "views/family/kin.h"
#include "views/theme/form_dialog.h"

class QComboBox;

namespace assayer::views {

class FamilyView;

/// Shows what signing for the open bundle's family would do, and starts it.
class FamilyDialog : public FormDialog {
    Q_OBJECT

public:
    FamilyDialog(Session& session, Kin::Knowledge family, FamilySigner& signer, QWidget* parent);

    bool isAppraising() const { return appraising_.running(); }

private:
    void appraise();
    void showMembers();
    void showCounts();
    void toggleRead();

    FamilySigner& signer_;
    Kin::Knowledge family_;
    registry::Proposal proposal_;
    FamilySigner::Members members_;
    std::set<std::size_t> read_; ///< The members whose difference the reviewer has let go.
    QComboBox* outcome_;
    QLabel* counts_;
    FamilyView* view_;
    LatestTask appraising_;
};

} // namespace assayer::views
