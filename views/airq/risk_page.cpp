#include "views/airq/risk_page.h"

#include "core/model/error.h"
#include "views/airq/profile_editor.h"
#include "views/session/autosave.h"
#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QPushButton>

namespace assayer::views {

RiskPage::RiskPage(Session& session)
    : session_(session), empty_(new EmptyState("shield", {}, {})),
      autosave_(new Autosave(this, [this] { return store(airq::toText(editor_->profile())); })) {
    setObjectName("riskPage");
    addWidget(empty_);
    connect(empty_->addButton(tr("Start a risk profile"), "startProfile"), &QPushButton::clicked, this,
            [this] { store(airq::toText(airq::startProfile(*session_.state()))); });
    connect(empty_->addButton(tr("Load one from a file…"), "loadProfile"), &QPushButton::clicked, this,
            &RiskPage::loadWanted);

    auto* refresher = new Refresher(this, [this] { refresh(); });
    connect(&session, &Session::aboutToClose, autosave_, &Autosave::flush);
    connect(&session, &Session::switched, autosave_, &Autosave::discard);
    connect(&session, &Session::changed, refresher, &Refresher::request);
}

void RiskPage::load(const QString& path) {
    session_.change([&](audit::Audit& audit) {
        airq::Profile profile = airq::readProfile(path.toStdString());
        profile.subject = airq::Subject::Skill;
        audit.setRiskProfile(airq::toText(profile));
    });
}

void RiskPage::makeEditor() {
    editor_ = new ProfileEditor(&session_);
    addWidget(editor_);
    connect(editor_, &ProfileEditor::edited, autosave_, &Autosave::edited);

    QPushButton* accept = makeButton(tr("Accept all proposals"), "acceptProposals");
    QPushButton* remove = makeButton(tr("Remove the profile"), "removeProfile");
    connect(accept, &QPushButton::clicked, editor_, &ProfileEditor::acceptProposals);
    connect(remove, &QPushButton::clicked, this, [this] {
        autosave_->flush();
        store({});
    });
    editor_->bar().addWidget(accept);
    editor_->bar().addWidget(
        makeParagraph(tr("The trifecta and the blast radius are proposed from the code."), TextRole::Small), 1);
    editor_->bar().addWidget(remove);
}

bool RiskPage::store(const std::string& json) {
    return session_.change([&](audit::Audit& audit) { audit.setRiskProfile(json); });
}

void RiskPage::refresh() {
    const auto state = session_.state();
    if (!state || autosave_->isPending()) {
        return;
    }
    empty_->setText(
        tr("No risk profile"),
        tr("An AIRQ profile rates the skill's attack surface, blast radius and defenses, and goes on the audit "
           "page. Assayer proposes the parts that the code shows."));
    std::optional<airq::Profile> profile;
    try {
        profile = state->riskProfile.empty() ? profile : airq::parseProfile(state->riskProfile);
    } catch (const Error& error) {
        empty_->setText(tr("The audit's risk profile cannot be read"), shown(error.what()));
    }
    if (!profile) {
        setCurrentWidget(empty_);
        return;
    }
    if (!editor_) {
        makeEditor();
    }
    editor_->setProfile(*profile);
    editor_->setProposals(airq::propose(*state));
    setCurrentWidget(editor_);
}

} // namespace assayer::views
