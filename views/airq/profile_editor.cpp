#include "views/airq/profile_editor.h"

#include "views/airq/references_table.h"
#include "views/airq/score_panel.h"
#include "views/airq/sheet.h"
#include "views/session/links.h"
#include "views/theme/text_box.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>
#include <QWheelEvent>

namespace assayer::views {
namespace {

using airq::Criterion;
using airq::Section;

constexpr int scoresWidth = 360;

/// Scrolling the page must not change the value that the pointer passes over.
template <typename Widget>
class WithoutWheel : public Widget {
public:
    WithoutWheel() { Widget::setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

class ScoreBox : public WithoutWheel<QDoubleSpinBox> {
    QString textFromValue(double value) const override { return locale().toString(value); }
};

void runAll(const std::vector<std::function<void()>>& functions) {
    for (const auto& function : functions) {
        function();
    }
}

} // namespace

ProfileEditor::ProfileEditor(Session* session) : session_(session), scores_(new ScorePanel) {
    auto* references = new ReferencesTable(profile_, bindIntroduction(Section::References));
    loaders_.emplace_back([references] { references->load(); });
    connect(references, &ReferencesTable::edited, this, &ProfileEditor::changed);
    connect(references, &ReferencesTable::renumbered, this, [this] {
        load();
        changed();
    });

    auto* tabs = named(new QTabWidget, "profileTabs", tr("Parts of the risk profile"));
    tabs->addTab(makeAboutTab(), tr("About"));
    tabs->addTab(makeRisksTab(), tr("Key risks"));
    tabs->addTab(makeSurfaceTab(), tr("Attack surface"));
    tabs->addTab(makeTrifectaTab(), tr("Trifecta"));
    tabs->addTab(makeBlastTab(), tr("Blast radius"));
    tabs->addTab(makeDefenseTab(), tr("Defense"));
    tabs->addTab(makeHardeningTab(), tr("Hardening"));
    tabs->addTab(references, tr("References"));

    QScrollArea* side = makeScrollArea(scores_, scores_->accessibleName());
    side->setFixedWidth(scoresWidth);
    QFrame* bar = makeFrame(FrameRole::Footer);
    bar_ = makeRow(bar, space::s, space::s);
    QHBoxLayout* row = makeRow(nullptr, 0, space::s);
    row->addWidget(tabs, 1);
    row->addWidget(side);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(row, 1);
    column->addWidget(bar);
    load();
}

void ProfileEditor::setProfile(const airq::Profile& profile) {
    if (profile != profile_) {
        profile_ = profile;
        load();
    }
}

void ProfileEditor::setProposals(airq::Proposals proposals) {
    if (proposals != proposals_) {
        proposals_ = std::move(proposals);
        runAll(proposalShowers_);
        runAll(proposalMarkers_);
    }
}

void ProfileEditor::acceptProposals() {
    runAll(accepters_);
    load();
    changed();
}

void ProfileEditor::load() {
    runAll(loaders_);
    runAll(proposalMarkers_);
    scores_->setProfile(profile_);
}

void ProfileEditor::changed() {
    runAll(proposalMarkers_);
    scores_->setProfile(profile_);
    emit edited();
}

QWidget* ProfileEditor::bindText(std::string& text, const QString& name, const QString& label,
                                 const QString& placeholder) {
    auto* box = named(new TextBox, name, label);
    box->setPlaceholderText(placeholder);
    loaders_.emplace_back([box, &text] { box->showText(text); });
    connect(box, &TextBox::textChanged, this, [this, box, &text] {
        text = box->text();
        changed();
    });
    return box;
}

QWidget* ProfileEditor::bindScore(std::optional<double>& score, double highest, const QString& name,
                                  const QString& label) {
    // A spin box shows its special text at its minimum, so one step below 0 stands for no rating.
    constexpr double unrated = -1;
    auto* box = named(new ScoreBox, name, label);
    box->setRange(unrated, highest);
    box->setSpecialValueText(tr("Unrated"));
    loaders_.emplace_back([box, &score] {
        const QSignalBlocker quiet(box);
        box->setValue(score.value_or(double{unrated}));
    });
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, &score](double value) {
        score = value < 0 ? std::nullopt : std::optional(value);
        changed();
    });
    return box;
}

QWidget* ProfileEditor::bindPenalty(double& penalty, const QString& name, const QString& label) {
    auto* box = named(new ScoreBox, name, label);
    box->setRange(0, airq::highestPenalty);
    box->setSingleStep(0.5);
    box->setMinimumWidth(3 * space::xl);
    loaders_.emplace_back([box, &penalty] {
        const QSignalBlocker quiet(box);
        box->setValue(penalty);
    });
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, &penalty](double value) {
        penalty = value;
        changed();
    });
    return box;
}

QWidget* ProfileEditor::bindPresence(std::optional<bool>& present, const QString& name, const QString& label) {
    auto* box = named(new WithoutWheel<QComboBox>, name, label);
    box->addItems({tr("Unrated"), tr("Absent"), tr("Present")});
    loaders_.emplace_back([box, &present] { box->setCurrentIndex(present ? 1 + static_cast<int>(*present) : 0); });
    connect(box, &QComboBox::activated, this, [this, &present](int index) {
        present = index > 0 ? std::optional(index == 2) : std::nullopt;
        changed();
    });
    return box;
}

QWidget* ProfileEditor::bindFlag(bool& flag, const QString& name, const QString& label) {
    auto* box = named(new QCheckBox(label), name, label);
    loaders_.emplace_back([box, &flag] { box->setChecked(flag); });
    connect(box, &QCheckBox::clicked, this, [this, &flag](bool checked) {
        flag = checked;
        changed();
    });
    return box;
}

QWidget* ProfileEditor::bindProof(std::optional<airq::Proof>& proof, const QString& name, const QString& label) {
    auto* box = named(new WithoutWheel<QComboBox>, name, label);
    box->addItems({tr("Not stated"), tr("Inferred"), tr("Documented"), tr("Verifiable")});
    loaders_.emplace_back([box, &proof] { box->setCurrentIndex(proof ? static_cast<int>(*proof) + 1 : 0); });
    connect(box, &QComboBox::activated, this, [this, &proof](int index) {
        proof = index > 0 ? std::optional(static_cast<airq::Proof>(index - 1)) : std::nullopt;
        changed();
    });
    return box;
}

QWidget* ProfileEditor::bindIntroduction(Section section) {
    return bindText(profile_.introduction(section), toQString(nameOf(section)) + "-introduction", tr("Introduction"),
                    tr("A sentence or two that open this part of the page"));
}

QWidget* ProfileEditor::bindComment(std::string& text, const Criterion& criterion) {
    return bindText(text, nameFor(criterion, "comment"), tr("Comment on %1").arg(toQString(criterion.title)));
}

void ProfileEditor::addProposalRow(const Sheet& sheet, const Criterion& criterion,
                                   std::function<const airq::Proposal*()> proposal, std::function<QString()> wording,
                                   std::function<bool()> accepted, std::function<void()> accept) {
    if (!session_) {
        return;
    }
    QFrame* box = makeFrame(FrameRole::Box);
    box->setObjectName(nameFor(criterion, "proposal"));
    QPushButton* button = makeButton({}, nameFor(criterion, "accept"));
    QVBoxLayout* texts = makeColumn(nullptr);
    QHBoxLayout* row = makeRow(box, space::s, space::s);
    row->addLayout(texts, 1);
    row->addWidget(button, 0, Qt::AlignTop);
    sheet.addWide(box, 1);
    box->hide();

    proposalShowers_.emplace_back([this, box, texts, proposal, wording = std::move(wording)] {
        clearLayout(texts);
        box->setVisible(proposal() != nullptr);
        if (!proposal()) {
            return;
        }
        texts->addWidget(makeParagraph(tr("Proposed: %1. %2").arg(wording(), shown(proposal()->reason))));
        QHBoxLayout* links = makeRow(nullptr, 0, space::s);
        texts->addLayout(links);
        for (const Location& place : proposal()->evidence) {
            links->addWidget(makePlaceLink(*session_, place, "evidenceLink"));
        }
        links->addStretch();
    });
    proposalMarkers_.emplace_back([this, button, proposal, accepted = std::move(accepted)] {
        const bool taken = proposals_ && proposal() && accepted();
        button->setText(taken ? tr("Accepted") : tr("Accept"));
        button->setEnabled(!taken);
    });
    const auto take = [proposal = std::move(proposal), accept = std::move(accept)] {
        if (proposal()) {
            accept();
        }
    };
    accepters_.emplace_back(take);
    connect(button, &QPushButton::clicked, this, [this, take] {
        take();
        load();
        changed();
    });
}

} // namespace assayer::views
