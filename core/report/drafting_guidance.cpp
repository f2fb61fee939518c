#include "core/audit/words.h"
#include "core/flow/hosts.h"
#include "core/model/strings.h"
#include "core/report/concerns.h"
#include "core/report/drafting.h"

#include <algorithm>

namespace assayer::report {
namespace {

using audit::fill;
using audit::Words;

class GuidanceDrafter {
public:
    explicit GuidanceDrafter(const DraftMaterial& material) : material_(material) {}

    std::vector<Sentence> draft() && {
        if (material_.state.outcome == Outcome::Malicious) {
            add("malicious", fill(Words::tr("Do not install this skill.")));
            add("clean-up", fill(Words::tr("If it has run, remove it, check the machine for what it left behind, and "
                                           "replace every key and password that it could reach.")));
            return std::move(sentences_);
        }
        adviseOnRisks(true);
        adviseOnMoney();
        adviseOnSettings({SkillSetting::Role::Mode});
        adviseOnOpenServer();
        adviseOnSettings({SkillSetting::Role::AllowList, SkillSetting::Role::Destination});
        adviseOnRisks(false);
        adviseOnSecrets();
        adviseOnCapabilities();
        adviseOnLocalService();
        if (sentences_.empty()) {
            add("general", fill(Words::tr("Nothing found calls for a special precaution. Install this exact version, "
                                          "since the audit covers no other.")));
        }
        return std::move(sentences_);
    }

private:
    void add(const std::string& topic, const std::string& text, const std::vector<const Capability*>& shownBy = {}) {
        sentences_.push_back(material_.sentence(topic, text, {}, shownBy));
    }

    bool hasAdvisedOn(rules::Concern concern) const { return advised_.contains(concern); }

    /// One piece of advice for each concern, in the order of the risks.
    void adviseOnRisks(bool serious) {
        constexpr std::size_t mostForUndecided = 4;
        for (const Risk& risk : material_.risks) {
            if ((risk.group->severity() >= Severity::High) != serious ||
                (!risk.confirmed && sentences_.size() >= mostForUndecided)) {
                continue;
            }
            const QString advice = wordsFor(risk.concern, risk.flow != nullptr).advice;
            // The advice on the mode names the setting and its value, which says more.
            if (advice.isEmpty() || material_.isLaxMode(risk) || !advised_.insert(risk.concern).second) {
                continue;
            }
            std::vector<const Risk*> alike;
            for (const Risk& other : material_.risks) {
                if (other.concern == risk.concern && (other.flow == nullptr) == (risk.flow == nullptr)) {
                    alike.push_back(&other);
                }
            }
            std::string text = filled(advice, material_.namesIn(alike));
            const std::string& section = risk.occasion.section;
            if (!section.empty() &&
                std::ranges::all_of(alike, [&](const Risk* one) { return one->occasion.section == section; })) {
                text =
                    joinSentences({fill(Words::tr("Skip “%1” unless you need it."), material_.literal(section)), text});
            }
            sentences_.push_back(material_.sentence("risk-" + std::string(nameOf(risk.concern)), text, alike));
        }
    }

    void adviseOnMoney() {
        std::vector<const Capability*> payments = material_.capabilitiesOf(CapabilityKind::Payment);
        if (payments.empty() || hasAdvisedOn(rules::Concern::Payment)) {
            return;
        }
        const auto limit =
            std::ranges::find(material_.settings, SkillSetting::Role::SpendingLimit, &SkillSetting::role);
        std::string text = fill(Words::tr("Give it a dedicated wallet or account with a low balance."));
        if (limit == material_.settings.end()) {
            appendSentence(text, fill(Words::tr("Set a spending limit there, and check what renews by itself.")));
        } else {
            payments.insert(payments.begin(), limit->capability);
            const std::string name = material_.code(limit->name);
            appendSentence(
                text,
                limit->fallback.empty()
                    ? fill(Words::tr("Set the spending cap %1 to the most that you would let it pay."), name)
                    : fill(Words::tr(
                               "Its spending cap, %1, is %2 by default: lower it, and check which payments it covers."),
                           name, material_.code(limit->fallback)));
        }
        add("payment", text, payments);
    }

    std::string adviceOnMode(const SkillSetting& setting) const {
        const std::string name = material_.code(setting.name);
        const std::string fallback = material_.code(setting.fallback);
        if (!setting.strict) {
            return setting.laxByDefault
                       ? fill(Words::tr("It runs in %1 mode until you set %2. Choose another mode for real use."),
                              fallback, name)
                       : "";
        }
        const std::string assignment = material_.code(setting.name + '=' + setting.strict->value);
        const std::string choice = setting.strict->companions.empty()
                                       ? fill(Words::tr("For real use, set %1."), assignment)
                                       : fill(Words::tr("For real use, set %1, together with %2."), assignment,
                                              material_.namesIn(setting.strict->companions));
        const bool explainedInSummary = &setting == material_.laxMode && setting.warning;
        return setting.laxByDefault && !explainedInSummary
                   ? joinSentences(
                         {choice,
                          fill(Words::tr("Otherwise it runs in %1 mode, which is only for trying it out."), fallback)})
                   : choice;
    }

    std::string adviceOn(const SkillSetting& setting) const {
        const std::string name = material_.code(setting.name);
        switch (setting.role) {
        case SkillSetting::Role::Mode: return adviceOnMode(setting);
        case SkillSetting::Role::AllowList:
            return fill(Words::tr("Set the allow-list %1 to only what you need."), name);
        case SkillSetting::Role::Destination:
            return setting.fallback.empty() || hasAdvisedOn(rules::Concern::Redirect)
                       ? ""
                       : fill(Words::tr("Leave %1 at its default, %2, or point it only at a server that you trust."),
                              name, material_.code(setting.fallback));
        default: return {};
        }
    }

    /// The first setting of each role that there is something to say about.
    void adviseOnSettings(std::initializer_list<SkillSetting::Role> roles) {
        for (const SkillSetting::Role role : roles) {
            for (const SkillSetting& setting : material_.settings) {
                if (const std::string text = setting.role == role ? adviceOn(setting) : ""; !text.empty()) {
                    add("setting-" + setting.name, text, {setting.capability});
                    break;
                }
            }
        }
    }

    void adviseOnOpenServer() {
        if (const auto listeners = material_.openListeners(); !listeners.empty()) {
            add("listener",
                fill(Words::tr("Bind its server to `127.0.0.1` instead of `0.0.0.0`, or keep it behind a firewall.")),
                listeners);
        }
    }

    /// The service is not the bundle's own where the bundle listens on nothing, so nobody has reviewed it.
    void adviseOnLocalService() {
        std::vector<const Capability*> hosts = material_.capabilitiesOf(CapabilityKind::Host);
        std::erase_if(hosts, [](const Capability* one) { return !flow::Host(one->value).isLocal(); });
        if (!hosts.empty() && material_.capabilitiesOf(CapabilityKind::Listener).empty()) {
            add("local-service",
                fill(Words::tr("It talks to a local service that this audit does not cover. Send nothing private until "
                               "you trust that service and know who else on your network can reach it.")),
                hosts);
        }
    }

    void adviseOnSecrets() {
        const std::vector<const Capability*> secrets = material_.capabilitiesOf(CapabilityKind::Secret);
        std::vector<std::string> names = valuesOf(secrets);
        std::erase_if(names, isPhrase);
        if (!secrets.empty()) {
            add("secret",
                names.empty()
                    ? fill(Words::tr("Give it only keys that serve this skill alone and that you can replace."))
                    : fill(Words::tr("For %1, use keys that serve only this skill and that you can replace."),
                           material_.namesIn(names)),
                secrets);
        }
    }

    void adviseOnCapabilities() {
        using enum CapabilityKind;
        struct Advice {
            CapabilityKind kind;
            QString text;
            std::optional<rules::Concern> saidBy; ///< The concern whose advice says the same.
        };
        const std::vector<Advice> advice{
            {Deletion, Words::tr("Keep a backup, and have your agent ask you before it deletes anything."),
             rules::Concern::Destruction},
            {Storage, Words::tr("What you give it may end up in its database, so protect that too.")},
            {Persistence, Words::tr("When you remove it, also remove what it set up to keep running."),
             rules::Concern::StartUp}};
        for (const auto& [kind, text, saidBy] : advice) {
            const std::vector<const Capability*> found = material_.capabilitiesOf(kind);
            if (!found.empty() && !(saidBy && hasAdvisedOn(*saidBy))) {
                add(std::string(nameOf(kind)), fill(text), found);
            }
        }
    }

    const DraftMaterial& material_;
    std::set<rules::Concern> advised_;
    std::vector<Sentence> sentences_;
};

} // namespace

std::vector<Sentence> draftGuidance(const DraftMaterial& material) {
    return GuidanceDrafter(material).draft();
}

} // namespace assayer::report
