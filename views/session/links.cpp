#include "views/session/links.h"

#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QPushButton>

namespace assayer::views {

QPushButton* makePlaceLink(Session& session, const Location& place, const QString& objectName) {
    QPushButton* link = makeEvidenceLink(session, shortPlaceOf(place), {}, place);
    link->setObjectName(objectName);
    return link;
}

QPushButton* makeEvidenceLink(Session& session, const QString& text, const std::string& finding,
                              const std::optional<Location>& location) {
    QPushButton* link = makeLink(text, "evidenceLink");
    if (location) {
        link->setToolTip(plainTip(placeOf(*location)));
    }
    QObject::connect(link, &QPushButton::clicked, &session, [&session, finding, location] {
        if (!finding.empty()) {
            session.revealFinding(finding);
        } else if (location) {
            session.reveal(*location);
        }
    });
    return link;
}

} // namespace assayer::views
