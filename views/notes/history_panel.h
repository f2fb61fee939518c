#pragma once

#include "views/theme/rows.h"

namespace assayer::views {

class Session;

/// Who changed what, when and why, the latest first. Picking a step selects the findings that it touched.
class HistoryPanel : public RowList {
    Q_OBJECT

public:
    explicit HistoryPanel(Session& session);

private:
    void refresh();

    Session& session_;
};

} // namespace assayer::views
