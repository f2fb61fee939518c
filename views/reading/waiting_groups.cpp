#include "views/reading/waiting_groups.h"

#include "views/session/session.h"

namespace assayer::views {

bool waitsForDecision(const audit::Group& group) {
    return group.decided < group.size && group.severity() >= Severity::Medium;
}

void selectGroup(Session& session, const audit::Group& group) {
    std::vector<std::string> ids;
    for (const audit::Item& item : session.state()->membersOf(group)) {
        ids.push_back(item.finding.id);
    }
    session.selectFindings(ids, ids.front());
}

} // namespace assayer::views
