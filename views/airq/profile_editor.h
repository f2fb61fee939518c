#pragma once

#include "core/airq/proposals.h"

#include <QWidget>

#include <functional>

class QHBoxLayout;

namespace assayer::views {

class ScorePanel;
class Session;
class Sheet;

/// Every field of a risk profile, beside its scores.
class ProfileEditor : public QWidget {
    Q_OBJECT

public:
    /// With a session, the rows that a skill's code speaks to show what it proposes.
    explicit ProfileEditor(Session* session = nullptr);

    const airq::Profile& profile() const { return profile_; }
    void setProfile(const airq::Profile& profile);
    void setProposals(airq::Proposals proposals);
    /// Takes every proposal.
    void acceptProposals();

    /// Under the fields, for the owner's buttons.
    QHBoxLayout& bar() const { return *bar_; }

signals:
    void edited();

private:
    // In profile_tabs.cpp.
    QWidget* makeAboutTab();
    QWidget* makeRisksTab();
    QWidget* makeSurfaceTab();
    QWidget* makeTrifectaTab();
    QWidget* makeBlastTab();
    QWidget* makeDefenseTab();
    QWidget* makeHardeningTab();

    // Each edits a member of `profile_` in place.
    QWidget* bindText(std::string& text, const QString& name, const QString& label, const QString& placeholder = {});
    QWidget* bindScore(std::optional<double>& score, double highest, const QString& name, const QString& label);
    QWidget* bindPenalty(double& penalty, const QString& name, const QString& label);
    QWidget* bindPresence(std::optional<bool>& present, const QString& name, const QString& label);
    QWidget* bindFlag(bool& flag, const QString& name, const QString& label);
    QWidget* bindProof(std::optional<airq::Proof>& proof, const QString& name, const QString& label);
    QWidget* bindIntroduction(airq::Section section);
    QWidget* bindComment(std::string& text, const airq::Criterion& criterion);

    /// Adds the row that offers a proposal. It is hidden while `proposal` returns null.
    void addProposalRow(const Sheet& sheet, const airq::Criterion& criterion,
                        std::function<const airq::Proposal*()> proposal, std::function<QString()> wording,
                        std::function<bool()> accepted, std::function<void()> accept);

    void load();
    void changed();

    Session* session_;
    airq::Profile profile_;
    std::optional<airq::Proposals> proposals_;
    ScorePanel* scores_;
    QHBoxLayout* bar_ = nullptr;
    std::vector<std::function<void()>> loaders_;
    std::vector<std::function<void()>> proposalShowers_;
    std::vector<std::function<void()>> proposalMarkers_;
    std::vector<std::function<void()>> accepters_;
};

} // namespace assayer::views
