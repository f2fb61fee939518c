#include "views/session/links.h"

#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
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

QPushButton* makeTermLink(Session& session, const QString& text, const QString& term) {
    QPushButton* link = makeLink(text, "termLink");
    QObject::connect(link, &QPushButton::clicked, &session, [&session, term] { emit session.termWanted(term); });
    return link;
}

QWidget* makeHostLink(Session& session, const std::string& host) {
    auto* widget = new QWidget;
    QVBoxLayout* column = makeColumn(widget);
    QPushButton* link = makeTermLink(session, shown(host), "host:" + toQString(host));
    link->setObjectName("hostLink");
    column->addWidget(link, 0, Qt::AlignLeft);
    QLabel* bad = makeParagraph({}, TextRole::Error);
    QLabel* trusted = makeParagraph({}, TextRole::Small);
    column->addWidget(bad);
    column->addWidget(trusted);
    const auto showMark = [=, &session] {
        const registry::HostMark* mark = session.hostMarks().of(host);
        for (QLabel* label : {bad, trusted}) {
            label->setText(mark ? breakable(shown(mark->describe())) : QString());
            label->setVisible(mark && (mark->trust == registry::Trust::Bad) == (label == bad));
        }
    };
    QObject::connect(&session, &Session::hostMarksChanged, widget, showMark);
    showMark();
    return widget;
}

} // namespace assayer::views
