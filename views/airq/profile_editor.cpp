#include "views/airq/profile_editor.h"

#include "views/airq/references_table.h"
#include "views/airq/score_panel.h"
#include "views/report/editing.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>
#include <QWheelEvent>

namespace assayer::views {
namespace {

using airq::Criterion;
using airq::Section;

constexpr int titleWidth = 200;
constexpr int scoresWidth = 360;
constexpr int allColumns = -1;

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

/// A tab: a hint, then a grid of one row for each criterion.
class Sheet {
public:
    Sheet(const QString& hint, const QStringList& headings = {})
        : page_(makeFrame(FrameRole::Surface)), grid_(new QGridLayout) {
        QVBoxLayout* column = makeColumn(page_, space::l, space::m);
        column->addWidget(makeParagraph(hint, TextRole::Muted));
        column->addLayout(grid_);
        column->addStretch();
        grid_->setSpacing(space::m);
        grid_->setColumnMinimumWidth(0, titleWidth);
        grid_->setColumnStretch(std::max(1, static_cast<int>(headings.size())), 1);
        headings_ = headings;
    }

    QGridLayout& grid() const { return *grid_; }

    void addWide(QWidget* widget) const { grid_->addWidget(widget, grid_->rowCount(), 0, 1, allColumns); }

    void addRow(const QString& title, const QString& question, std::initializer_list<QWidget*> fields) {
        for (int column = 0, row = grid_->rowCount(); const QString& heading : std::exchange(headings_, {})) {
            grid_->addWidget(makeLabel(heading, TextRole::Section), row, ++column);
        }
        auto* titles = new QWidget;
        titles->setFixedWidth(titleWidth);
        QVBoxLayout* lines = makeColumn(titles);
        lines->addWidget(makeLabel(title, TextRole::Strong));
        if (!question.isEmpty()) {
            lines->addWidget(makeParagraph(question, TextRole::Small));
        }
        lines->addStretch();
        const int row = grid_->rowCount();
        grid_->addWidget(titles, row, 0);
        for (int column = 0; QWidget* field : fields) {
            grid_->addWidget(field, row, ++column, Qt::AlignTop);
        }
    }

    void addRow(const Criterion& criterion, std::initializer_list<QWidget*> fields) {
        addRow(toQString(criterion.title), toQString(criterion.question), fields);
    }

    QWidget* finish() const { return makeScrollArea(page_); }

private:
    QFrame* page_;
    QGridLayout* grid_;
    QStringList headings_;
};

QString nameFor(const Criterion& criterion, const char* field) {
    return toQString(criterion.key) + '-' + field;
}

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

    QScrollArea* side = makeScrollArea(scores_);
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

QWidget* ProfileEditor::bindScore(double& score, double highest, double step, const QString& name,
                                  const QString& label) {
    auto* box = named(new ScoreBox, name, label);
    box->setRange(0, highest);
    box->setSingleStep(step);
    box->setMinimumWidth(3 * space::xl);
    loaders_.emplace_back([box, &score] {
        const QSignalBlocker quiet(box);
        box->setValue(score);
    });
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, &score](double value) {
        score = value;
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

void ProfileEditor::addProposalRow(QGridLayout& grid, const Criterion& criterion,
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
    grid.addWidget(box, grid.rowCount(), 1, 1, allColumns);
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
            links->addWidget(makeEvidenceLink(*session_, shortPlaceOf(place), {}, place));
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

QWidget* ProfileEditor::makeAboutTab() {
    Sheet sheet(tr("Rate it as it comes, with its default settings."));
    const auto addText = [&](std::string& text, const QString& name, const QString& label) {
        sheet.addRow(label, {}, {bindText(text, name, label)});
    };
    addText(profile_.name, "profileName", tr("Name"));
    addText(profile_.category, "profileCategory", tr("Category"));
    addText(profile_.website, "profileWebsite", tr("Website"));
    addText(profile_.description, "profileDescription", tr("Description"));
    addText(profile_.introduction(Section::Quadrant), "quadrant-introduction", tr("On its quadrant"));
    addText(profile_.introduction(Section::Scores), "scores-introduction", tr("On its scores"));
    for (std::size_t index = 0; const Criterion& metric : airq::metrics()) {
        sheet.addRow(metric, {bindComment(profile_.scoreComments.at(index++), metric)});
    }
    return sheet.finish();
}

QWidget* ProfileEditor::makeRisksTab() {
    Sheet sheet(tr("The worst that its user takes on, under each of five headings."));
    sheet.addWide(bindIntroduction(Section::KeyRisks));
    for (std::size_t index = 0; const Criterion& risk : airq::keyRisks()) {
        sheet.addRow(risk, {bindText(profile_.keyRisks.at(index++), nameFor(risk, "risk"), toQString(risk.title))});
    }
    return sheet.finish();
}

QWidget* ProfileEditor::makeSurfaceTab() {
    Sheet sheet(tr("0 absent, 1 marginal, 2 bounded or behind an approval, 3 broad, 4 unrestricted. A penalty needs "
                   "evidence: 0.5 to 1 for a disclosed weakness, 1.5 to 2 for exploitation or a CVSS of 7 and up."),
                {tr("Score"), tr("Penalty"), tr("Comment")});
    sheet.addWide(bindIntroduction(Section::AttackSurface));
    for (std::size_t index = 0; const Criterion& axis : airq::axes()) {
        airq::Rating& rating = profile_.attackSurface.at(index++);
        const QString title = toQString(axis.title);
        sheet.addRow(axis, {bindScore(rating.score, airq::highestScore, 1, nameFor(axis, "score"), title),
                            bindScore(rating.penalty, airq::highestPenalty, 0.5, nameFor(axis, "penalty"),
                                      tr("Penalty for %1").arg(title)),
                            bindComment(rating.comment, axis)});
    }
    return sheet.finish();
}

QWidget* ProfileEditor::makeTrifectaTab() {
    Sheet sheet(
        tr("With all three, one injected instruction can carry data away, and the attack surface is at least 4.8."),
        {{}, tr("Comment")});
    sheet.addWide(bindIntroduction(Section::Trifecta));
    for (std::size_t index = 0; const Criterion& criterion : airq::conditions()) {
        airq::Condition& condition = profile_.trifecta.at(index);
        QWidget* present = bindFlag(condition.present, nameFor(criterion, "present"), tr("Present"));
        present->setAccessibleName(toQString(criterion.title));
        sheet.addRow(criterion, {present, bindComment(condition.comment, criterion)});
        const auto proposal = [this, index] { return proposals_ ? &proposals_->trifecta.at(index) : nullptr; };
        addProposalRow(
            sheet.grid(), criterion, proposal,
            [proposal] { return proposal()->score > 0 ? tr("present") : tr("absent"); },
            [proposal, &condition] {
                return condition.present == (proposal()->score > 0) && !condition.comment.empty();
            },
            [proposal, &condition] { airq::accept(*proposal(), condition); });
        ++index;
    }
    return sheet.finish();
}

QWidget* ProfileEditor::makeBlastTab() {
    Sheet sheet(
        tr("What an attacker who controls it could reach: 0 absent, 1 marginal, 2 bounded or behind an approval, 3 "
           "broad, 4 unrestricted."),
        {tr("Score"), tr("Comment")});
    sheet.addWide(bindIntroduction(Section::BlastRadius));
    for (std::size_t index = 0; const Criterion& factor : airq::factors()) {
        airq::Rating& rating = profile_.blastRadius.at(index);
        sheet.addRow(factor,
                     {bindScore(rating.score, airq::highestScore, 1, nameFor(factor, "score"), toQString(factor.title)),
                      bindComment(rating.comment, factor)});
        const auto proposal = [this, index] {
            return proposals_ && proposals_->blastRadius.at(index) ? &*proposals_->blastRadius.at(index) : nullptr;
        };
        addProposalRow(
            sheet.grid(), factor, proposal, [proposal] { return QString::number(proposal()->score); },
            [proposal, &rating] { return rating.score == proposal()->score && !rating.comment.empty(); },
            [proposal, &rating] { airq::accept(*proposal(), rating); });
        ++index;
    }
    return sheet.finish();
}

QWidget* ProfileEditor::makeDefenseTab() {
    Sheet sheet(
        tr("Only what is on by default, from 0 to 3. A control counts for at most 1 if it is inferred, 2 if it is "
           "documented and 3 if it is verifiable."),
        {tr("Score"), tr("Proof"), tr("Comment")});
    sheet.addWide(bindIntroduction(Section::DefenseControls));
    for (std::size_t index = 0; const Criterion& criterion : airq::controls()) {
        airq::Control& control = profile_.defenseControls.at(index++);
        const QString title = toQString(criterion.title);
        sheet.addRow(criterion, {bindScore(control.score, airq::highestControl, 1, nameFor(criterion, "score"), title),
                                 bindProof(control.proof, nameFor(criterion, "proof"), tr("Proof of %1").arg(title)),
                                 bindComment(control.comment, criterion)});
    }
    sheet.addWide(bindFlag(profile_.approvalBypass, "approvalBypass",
                           tr("One step turns approval off, so action controls count for at most 1")));
    return sheet.finish();
}

QWidget* ProfileEditor::makeHardeningTab() {
    Sheet sheet(tr("What its user can do about the risks, for each control."));
    sheet.addWide(bindIntroduction(Section::Hardening));
    for (std::size_t index = 0; const Criterion& control : airq::controls()) {
        auto& tips = profile_.defenseControls.at(index++).tips;
        sheet.addWide(makeLabel(toQString(control.title), TextRole::Heading));
        for (std::size_t tip = 0; const Criterion& kind : airq::tipKinds()) {
            sheet.addRow(toQString(kind.title), {},
                         {bindText(tips.at(tip++), toQString(control.key) + '-' + toQString(kind.key),
                                   tr("%1: %2").arg(toQString(control.title), toQString(kind.title)),
                                   toQString(kind.question))});
        }
    }
    return sheet.finish();
}

} // namespace assayer::views
