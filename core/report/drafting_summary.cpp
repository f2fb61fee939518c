#include "core/audit/words.h"
#include "core/model/phrases.h"
#include "core/model/strings.h"
#include "core/report/concerns.h"
#include "core/report/drafting.h"
#include "core/report/purpose.h"

#include <algorithm>

namespace assayer::report {
namespace {

using audit::fill;
using audit::Words;

std::string withOccasion(const std::string& clause, const Risk& risk, const DraftMaterial& material) {
    using enum Occasion::Kind;
    const std::string section = material.literal(risk.occasion.section);
    switch (risk.occasion.kind) {
    case OptionalSection:
        return fill(Words::tr("%1, but only in the step “%2”, which you can leave out"), clause, section);
    case SeparateSection: return fill(Words::tr("%1, but only for “%2”, which is optional"), clause, section);
    case Install: return fill(Words::tr("%1, when you set it up"), clause);
    case EveryPrompt: return fill(Words::tr("%1, on every prompt"), clause);
    case EverySession: return fill(Words::tr("%1, at the start of every session"), clause);
    case EveryToolUse: return fill(Words::tr("%1, whenever the agent uses a tool"), clause);
    case Unasked: return fill(Words::tr("%1, from a hook that nobody has to start"), clause);
    case Unknown: break;
    }
    return clause;
}

/// Every risk that is the lax mode gets this one clause, so the summary says it once.
std::string clauseForLaxMode(const DraftMaterial& material) {
    const SkillSetting& mode = *material.laxMode;
    std::string clause = fill(Words::tr("it starts in %1 mode, with a safeguard off"), material.code(mode.fallback));
    if (mode.warning) {
        clause = fill(Words::tr("%1 (“%2”)"), clause, material.literal(mode.warning->text));
    }
    for (const Risk& risk : material.risks) {
        const Claim* claim = claimAgainst(risk.lead->finding, material.state.scan());
        if (claim && material.isLaxMode(risk)) {
            return fill(Words::tr("%1, although it promises “%2”"), clause,
                        material.literal(firstSentenceOf(claim->text)));
        }
    }
    return clause;
}

std::string hostInWords(const Sink& sink, const DraftMaterial& material) {
    return sink.host ? material.code(*sink.host) : fill(Words::tr("a host that is chosen when it runs"));
}

/// Empty where the risk's concern has no words, as with a reviewer's own finding.
std::string clauseFor(const Risk& risk, const DraftMaterial& material) {
    if (material.isLaxMode(risk)) {
        return clauseForLaxMode(material);
    }
    const ConcernWords words = wordsFor(risk.concern, risk.flow != nullptr);
    const Claim* claim = claimAgainst(risk.lead->finding, material.state.scan());
    if (words.clause.isEmpty() || (risk.concern == rules::Concern::Contradiction && !claim)) {
        return {};
    }
    std::string detail = claim ? material.literal(firstSentenceOf(claim->text)) : "";
    if (risk.flow && words.name == ConcernWords::Name::Source) {
        detail = hostInWords(risk.flow->sink, material);
    }
    return withOccasion(filled(words.clause, material.namesIn(std::vector{&risk}), detail), risk, material);
}

class SummaryDrafter {
public:
    explicit SummaryDrafter(const DraftMaterial& material) : material_(material), state_(material.state) {}

    std::vector<Sentence> draft() && {
        const bool malicious = state_.outcome == Outcome::Malicious;
        const bool suspected = !state_.outcome && std::ranges::any_of(material_.risks, [](const Risk& risk) {
            return risk.group->severity() == Severity::Critical;
        });
        // Someone who reads one sentence of a malicious skill's page must not get its author's pitch.
        if (malicious || suspected) {
            sayRisks(malicious);
            sayWhatItIs("pose", malicious);
        } else {
            sayHowTheRestStands();
            sayWhatItIs("purpose", false);
            sayRisks(false);
            sayWhatTheDefaultModeLeavesOut();
            sayWhoCanReachIt();
            sayWhatItCanDo();
            sayWhereItsCodeComesFrom();
        }
        sayWhatWasNotRead();
        return std::move(sentences_);
    }

private:
    /// Its topic depends on where it stands, so that a new draft moves it.
    void sayWhatItIs(const std::string& topic, bool posing) {
        constexpr std::size_t mostTriggers = 3;
        const BundleInfo& bundle = state_.newest().info;
        const std::string name = material_.literal(bundle.name, 80);
        const std::string purpose = purposeOf(state_.bundle());
        std::vector<std::string> triggers = triggersIn(bundle.description);
        triggers.resize(std::min(mostTriggers, triggers.size()));
        for (std::string& trigger : triggers) {
            trigger = fill(Words::tr("“%1”"), material_.literal(trigger));
        }
        std::string text = fill(Words::tr("%1 does not say what it is for."), name);
        if (!triggers.empty()) {
            text = fill(posing ? Words::tr("%1 poses as a skill for requests such as %2.")
                               : Words::tr("%1 is meant for requests such as %2."),
                        name, listOf(triggers));
        } else if (!purpose.empty()) {
            text = fill(posing ? Words::tr("%1 poses as “%2”.") : Words::tr("%1 describes itself as “%2”."), name,
                        material_.literal(purpose));
        }
        sentences_.push_back(material_.sentence(topic, text, {}, {}, bundle.name + bundle.description + purpose));
        if (const auto& manifests = state_.bundle().manifests(); !manifests.empty()) {
            sentences_.back().evidence.push_back({.location = Location{.file = manifests.front().path}});
        }
    }

    void sayWhoCanReachIt() {
        if (const auto listeners = material_.openListeners(); !listeners.empty()) {
            sentences_.push_back(material_.sentence(
                "listener",
                fill(Words::tr("It can start a server on every network interface (`0.0.0.0`), where other machines can "
                               "reach it.")),
                {}, listeners));
        }
    }

    /// Only the powers that can cost the reader something. The rest are in the advice and under "What it can do".
    void sayWhatItCanDo() {
        using enum CapabilityKind;
        const std::vector<std::pair<CapabilityKind, QString>> kinds{
            {Payment, Words::tr("spend your money")},
            {Deletion, Words::tr("delete data")},
            {Secret, Words::tr("use your keys")},
            {PrivateData, Words::tr("read your private data")},
            {Message, Words::tr("post or send messages in your name")},
            {Control, Words::tr("control your browser, apps or devices")},
            {Persistence, Words::tr("keep running after the session")}};
        std::vector<std::string> phrases;
        std::vector<const Capability*> evidence;
        for (const auto& [kind, phrase] : kinds) {
            if (const auto found = material_.capabilitiesOf(kind); !found.empty()) {
                phrases.push_back(fill(phrase));
                evidence.push_back(found.front());
            }
        }
        if (!phrases.empty()) {
            sentences_.push_back(material_.sentence(
                "powers", fill(Words::tr("Depending on what you use it for, it can %1."), listOf(phrases)), {},
                evidence));
        }
    }

    /// A reason is written for the reviewer's own eyes and may be half a sentence, so it is quoted as theirs.
    std::string withReason(const std::string& text, const Risk& risk) const {
        const bool saidAlready = material_.isLaxMode(risk) && material_.namesLaxMode(risk.reason);
        return trimmed(risk.reason).empty() || saidAlready
                   ? text
                   : joinSentences(
                         {text, fill(Words::tr("The reviewer notes: “%1”"), material_.asSentence(risk.reason))});
    }

    /// The clause in its frame, then the reviewer's reason. Without a clause the finding speaks for itself.
    std::string textFor(const Risk& risk, const QString& frame, const QString& plainFrame) const {
        const Finding& finding = risk.lead->finding;
        if (const std::string clause = clauseFor(risk, material_); !clause.empty()) {
            return withReason(fill(frame, clause), risk);
        }
        const std::string title =
            fill(plainFrame, withOccasion(material_.literal(translated(finding.title), 120), risk, material_));
        return risk.reason.empty() && finding.message != finding.title
                   ? joinSentences({title, material_.asSentence(translated(finding).message)})
                   : withReason(title, risk);
    }

    void sayRisks(bool malicious) {
        constexpr std::size_t mostRisks = 3;
        const std::string stem = sentences_.empty() ? "harm-" : "risk-";
        std::set<std::string> said;
        for (const Risk& risk : material_.risks) {
            // The lesser risks stand with their reasons under "What needs attention", so the summary stays short.
            const bool minor = !said.empty() && risk.group->severity() < Severity::High;
            if (minor || said.size() == mostRisks) {
                continue;
            }
            const std::string clause = clauseFor(risk, material_);
            const bool repeats = clause.empty() && std::ranges::any_of(told_, [&](const Risk* earlier) {
                                     return tellTheSame(state_, *earlier->group, *risk.group);
                                 });
            if (repeats || !said.insert(clause.empty() ? risk.lead->finding.title : clause).second) {
                continue;
            }
            told_.push_back(&risk);
            std::string text;
            if (malicious && said.size() == 1) {
                text =
                    textFor(risk, Words::tr("This skill is malicious: %1."), Words::tr("This skill is malicious: %1."));
            } else if (!risk.confirmed) {
                text = textFor(risk, Words::tr("The scan reports, and nobody has yet decided, that %1."),
                               Words::tr("Reported, and not yet decided: %1."));
            } else if (said.size() == 1) {
                text = textFor(risk, Words::tr("Its main risk is that %1."), Words::tr("Its main risk: %1."));
            } else if (said.size() == 2) {
                text = textFor(risk, Words::tr("Also, %1."), Words::tr("Also confirmed: %1."));
            } else {
                text = textFor(risk, Words::tr("Finally, %1."), Words::tr("Also confirmed: %1."));
            }
            sentences_.push_back(material_.sentence(stem + std::to_string(said.size()), text, {&risk}, {},
                                                    malicious ? "malicious" : ""));
        }
        if (said.empty() && malicious) {
            sentences_.push_back(
                material_.sentence(stem + '1', fill(Words::tr("The review found this skill to be malicious.")), {}));
        }
    }

    void sayWhatTheDefaultModeLeavesOut() {
        const SkillSetting* mode = material_.laxMode;
        if (mode == nullptr || !mode->warning ||
            std::ranges::any_of(told_, [&](const Risk* risk) { return material_.isLaxMode(*risk); })) {
            return;
        }
        const std::string text = fill(Words::tr("Note that %1."), clauseForLaxMode(material_));
        sentences_.push_back(material_.sentence("mode", text, {}, {mode->capability}, mode->warning->text));
        sentences_.back().evidence.push_back({.location = mode->warning->location});
    }

    /// A skill that is only a guide to some packages is no safer than they are.
    void sayWhereItsCodeComesFrom() {
        const auto isDocument = [](const FileReport& file) {
            return file.language == Language::Markdown || file.language == Language::Json ||
                   file.status == FileStatus::Asset;
        };
        const auto packages = material_.capabilitiesOf(CapabilityKind::Install);
        if (!packages.empty() && std::ranges::all_of(state_.scan().files, isDocument)) {
            const std::string text = fill(
                Words::tr("It is only a guide: the code that runs comes from %1, which this audit does not cover."),
                material_.namesIn(valuesOf(packages)));
            sentences_.push_back(material_.sentence("guide", text, {}, packages));
        }
    }

    void sayHowTheRestStands() {
        const bool reviewed =
            !state_.reviewers.empty() && std::ranges::all_of(state_.groups, [](const audit::Group& group) {
                return group.decided == group.size || group.severity() < Severity::Medium;
            });
        // A finding without a concern may be anything, so there only the auditor's Pass vouches for the skill.
        const auto mayBeHostile = [&](const Risk& risk) {
            const bool documented = material_.isLaxMode(risk) && material_.laxMode->warning;
            return risk.group->severity() == Severity::Critical || (isHostile(risk.concern) && !documented) ||
                   (risk.concern == rules::Concern::Other && state_.outcome != Outcome::Pass);
        };
        QString text;
        if (material_.risks.empty()) {
            text = reviewed ? Words::tr("The review confirmed no risk beyond what it is meant to do.")
                            : Words::tr("Assayer's scan found nothing serious in what it could read.");
        } else if (reviewed && std::ranges::none_of(material_.risks, mayBeHostile)) {
            text = Words::tr("The review found nothing hidden or hostile.");
        }
        if (!text.isEmpty()) {
            sentences_.push_back(
                material_.sentence("rest", fill(text), {}, {},
                                   std::string(reviewed ? "reviewed" : "") + (material_.risks.empty() ? "" : "risks")));
        }
    }

    void sayWhatWasNotRead() {
        std::vector<std::string> paths;
        for (const FileReport& file : state_.scan().files) {
            if (file.status == FileStatus::Unread && !state_.filesRead.contains(file.path)) {
                paths.push_back(file.path);
            }
        }
        if (!paths.empty()) {
            const std::string text =
                fill(Words::tr("This audit does not cover %1, which could not be read."), material_.namesIn(paths));
            sentences_.push_back(material_.sentence("unread", text, {}, {}, join(paths, "\n")));
            sentences_.back().evidence.push_back({.location = Location{.file = paths.front()}});
        }
    }

    const DraftMaterial& material_;
    const audit::State& state_;
    std::vector<Sentence> sentences_;
    std::vector<const Risk*> told_; ///< The risks that have a sentence.
};

} // namespace

std::vector<Sentence> draftSummary(const DraftMaterial& material) {
    return SummaryDrafter(material).draft();
}

} // namespace assayer::report
