#pragma once

#include "core/audit/state.h"
#include "core/bundle/discovery.h"
#include "views/session/background.h"
#include "views/theme/rows.h"

class QLabel;
class QPlainTextEdit;

namespace assayer::views {

/// Bundles in a list and, beside it, how the current one differs from the lead.
class FamilyView : public QWidget {
    Q_OBJECT

public:
    struct Member {
        bundle::Found found;
        std::string note; ///< It stands above the difference.
    };

    explicit FamilyView(const QString& objectName);

    void setMembers(std::shared_ptr<const audit::State> lead, std::vector<Member> members,
                    std::function<Row(std::size_t)> rowAt);
    RowList& list() const { return *list_; }
    void pick(std::size_t row);
    /// The member whose whole difference is on show, if there is one.
    std::optional<std::size_t> shownInFull() const { return shownInFull_; }

private:
    RowList* list_;
    QLabel* note_;
    QPlainTextEdit* text_;
    std::shared_ptr<const audit::State> lead_;
    std::vector<Member> members_;
    std::optional<std::size_t> shownInFull_;
    LatestTask comparing_;
};

} // namespace assayer::views
