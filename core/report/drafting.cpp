#include "core/audit/words.h"
#include "core/bundle/bundle.h"
#include "core/model/strings.h"
#include "core/model/version.h"
#include "core/report/concerns.h"
#include "core/report/flow_graph_words.h"
#include "core/report/markup.h"
#include "core/report/overview.h"
#include "core/report/publication.h"
#include "core/report/purpose.h"

#include <algorithm>

namespace assayer::report {
namespace {

using audit::fill;
using audit::Item;
using audit::Words;

constexpr std::size_t mostNames = 3;
constexpr std::size_t mostExceptions = 2;
constexpr std::size_t mostPiecesOfAdvice = 4;

/// A group that is confirmed, or one of Assayer's that is undecided and of medium severity or worse.
struct Issue {
    std::span<const Item> members;
    const Item* lead = nullptr;
    const Flow* flow = nullptr;
    const Concern* concern = nullptr;
    bool confirmed = false;
};

std::string listOf(std::vector<std::string> parts) {
    if (parts.size() < 2) {
        return parts.empty() ? std::string() : parts.front();
    }
    const std::string last = std::move(parts.back());
    parts.pop_back();
    return fill(Words::tr("%1 and %2"), join(parts, fill(Words::tr(", ", "between the items of a list"))), last);
}

std::string code(std::string_view text) {
    return codeSpan(oneLine(text, 120));
}

std::string namesIn(const std::vector<std::string>& values) {
    std::vector<std::string> names;
    for (const std::string& value : values) {
        if (!value.empty() && std::ranges::count(names, code(value)) == 0) {
            names.push_back(code(value));
        }
    }
    if (names.size() > mostNames) {
        names.resize(mostNames);
        names.push_back(fill(Words::tr("others")));
    }
    return names.empty() ? fill(Words::tr("the bundle")) : listOf(std::move(names));
}

/// For a sentence that may have fewer placeholders than there are values.
std::string filled(const QString& sentence, const std::string& first, const std::string& second = {}) {
    if (sentence.contains("%2")) {
        return fill(sentence, first, second);
    }
    return sentence.contains("%1") ? fill(sentence, first) : fill(sentence);
}

class Drafter {
public:
    explicit Drafter(const audit::State& state) : state_(state), mask_(state) {
        for (const audit::Group& group : state.groups) {
            const auto members = state.membersOf(group);
            const Item& lead = leadOf(members);
            const Standing standing = standingOf(lead);
            const Severity least = standing == Standing::Confirmed ? Severity::Low : Severity::Medium;
            const bool counts = standing == Standing::Confirmed ||
                                (standing == Standing::Open &&
                                 (lead.finding.engine == ownEngine || lead.finding.engine == audit::manualEngine));
            if (counts && lead.finding.severity >= least) {
                issues_.push_back({members, &lead, state.flowOf(lead.finding), &concernOf(lead.finding, concerns_),
                                   standing == Standing::Confirmed});
            }
        }
        std::ranges::stable_sort(issues_, std::greater(),
                                 [](const Issue& issue) { return issue.lead->finding.severity; });
    }

    Draft draft() && {
        sayWhatItIs();
        sayWhatItCanDo();
        sayExceptions();
        sayWhatWasNotRead();
        if (state_.outcome == Outcome::Malicious) {
            add(draft_.guidance, "malicious",
                fill(Words::tr("Do not install this skill. If it has run, remove it and replace every key and password "
                               "that it could reach.")),
                issues_);
        } else {
            adviseOnIssues();
            adviseOnCapabilities();
        }
        return std::move(draft_);
    }

private:
    using Capabilities = std::vector<const Capability*>;

    /// `fact` is whatever else the sentence rests on. The basis is the same in every language.
    void add(std::vector<Sentence>& paragraph, const std::string& topic, const std::string& text,
             const std::vector<Issue>& issues, const Capabilities& capabilities = {},
             const std::string& fact = {}) const {
        Sentence sentence{{topic, mask_(text)}};
        std::set<std::string> facts{fact};
        for (const Issue& issue : issues) {
            sentence.evidence.push_back({issue.lead->finding.id, issue.lead->finding.location});
            for (const Item& item : issue.members) {
                facts.insert(item.finding.fingerprint + std::string(nameOf(item.decision.state)) +
                             std::string(nameOf(item.finding.severity)));
            }
        }
        for (const Capability* capability : capabilities) {
            facts.insert(std::string(nameOf(capability->kind)) + capability->value);
            if (!capability->evidence.empty()) {
                sentence.evidence.push_back({.location = capability->evidence.front()});
            }
        }
        sentence.drafted.basis = sha256(join(facts, "\n")).substr(0, 16);
        paragraph.push_back(std::move(sentence));
    }

    /// The best evidenced first.
    Capabilities capabilities(CapabilityKind kind) const {
        Capabilities found;
        for (const Capability& capability : state_.scan().capabilities) {
            if (capability.kind == kind) {
                found.push_back(&capability);
            }
        }
        std::ranges::stable_sort(found, std::greater(), [](const Capability* one) { return one->evidence.size(); });
        return found;
    }

    static std::string valuesOf(const Capabilities& capabilities) {
        std::vector<std::string> values;
        for (const Capability* capability : capabilities) {
            // A setting's value ends with its default, in brackets.
            values.push_back(capability->value.substr(0, capability->value.find(" (")));
        }
        return namesIn(values);
    }

    std::vector<Issue> issues(const std::function<bool(const Issue&)>& wanted) const {
        std::vector<Issue> found;
        std::ranges::copy_if(issues_, std::back_inserter(found), wanted);
        return found;
    }

    void sayWhatItIs() {
        const BundleInfo& bundle = state_.newest().info;
        const std::string name = escaped(oneLine(bundle.name, 80), Markup::Markdown);
        const std::string purpose = mask_(purposeOf(state_.bundle()));
        std::vector<std::string> triggers = triggersIn(bundle.description);
        triggers.resize(std::min(mostNames, triggers.size()));
        for (std::string& trigger : triggers) {
            trigger = fill(Words::tr("“%1”"), escaped(mask_(trigger), Markup::Markdown));
        }
        std::string text = fill(Words::tr("%1 does not say what it is for."), name);
        if (!triggers.empty()) {
            text = fill(Words::tr("%1 is meant for requests such as %2."), name, listOf(triggers));
        } else if (!purpose.empty()) {
            text = fill(Words::tr("%1 describes itself as “%2”."), name, escaped(purpose, Markup::Markdown));
        }
        add(draft_.summary, "purpose", text, {}, {}, bundle.name + bundle.description + purpose);
        if (const auto& manifests = state_.bundle().manifests(); !manifests.empty()) {
            draft_.summary.back().evidence.push_back({.location = Location{.file = manifests.front().path}});
        }
    }

    void sayWhatItCanDo() {
        using enum CapabilityKind;
        const std::vector<std::pair<CapabilityKind, QString>> powers{
            {Secret, Words::tr("read secrets")},
            {Payment, Words::tr("make payments")},
            {Deletion, Words::tr("delete data")},
            {Install, Words::tr("install software")},
            {Listener, Words::tr("accept connections")},
            {Storage, Words::tr("store data")},
            {Persistence, Words::tr("keep running after the session")},
            {Privilege, Words::tr("run with raised privileges")},
            {Host, Words::tr("reach %1")}};
        std::vector<std::string> phrases;
        Capabilities evidence;
        for (const auto& [kind, phrase] : powers) {
            if (const Capabilities found = capabilities(kind); !found.empty()) {
                phrases.push_back(filled(phrase, valuesOf(found)));
                evidence.insert(evidence.end(), found.begin(), kind == Host ? found.end() : std::next(found.begin()));
            }
        }
        if (!phrases.empty()) {
            add(draft_.summary, "powers", fill(Words::tr("It can %1."), listOf(phrases)), {}, evidence);
        }
    }

    static std::string nameIn(const Issue& issue) {
        const Finding& finding = issue.lead->finding;
        if (issue.concern->name == Concern::Name::Source && issue.flow) {
            return sourceTitle(issue.flow->source);
        }
        if (issue.concern->name == Concern::Name::Subject && !finding.subject.empty()) {
            return finding.subject;
        }
        return finding.location ? finding.location->file : std::string();
    }

    std::string clauseFor(const Issue& issue) const {
        const Finding& finding = issue.lead->finding;
        const Claim* claim = claimAgainst(finding, state_.scan());
        std::string detail = claim ? escaped(firstSentenceOf(claim->text), Markup::Markdown) : "";
        if (issue.flow && issue.concern->name == Concern::Name::Source) {
            detail = code(sinkTitle(issue.flow->sink));
        } else if (detail.empty() || issue.concern->rules.empty()) {
            detail = escaped(oneLine(finding.title, 120), Markup::Markdown);
        }
        return filled(issue.concern->clause, namesIn({nameIn(issue)}), detail);
    }

    /// Says the first few of the issues, each clause once.
    void sayIssues(const std::string& topic, const QString& sentence, const std::vector<Issue>& issues) {
        std::vector<std::string> clauses;
        std::vector<Issue> said;
        for (const Issue& issue : issues) {
            const std::string clause = clauseFor(issue);
            if (const bool known = std::ranges::count(clauses, clause) > 0; known || clauses.size() < mostExceptions) {
                clauses.insert(clauses.end(), known ? 0 : 1, clause);
                said.push_back(issue);
            }
        }
        if (!clauses.empty()) {
            add(draft_.summary, topic, fill(sentence, join(clauses, fill(Words::tr(", and that ", "between clauses")))),
                said);
        }
    }

    void sayExceptions() {
        const auto confirmed = issues([](const Issue& issue) { return issue.confirmed; });
        if (!confirmed.empty()) {
            sayIssues("exception", Words::tr("Its main exception is that %1."), {confirmed.front()});
            const std::string main = clauseFor(confirmed.front());
            sayIssues("further", Words::tr("The review also confirmed that %1."),
                      issues([&](const Issue& issue) { return issue.confirmed && clauseFor(issue) != main; }));
        }
        // A lesser finding that nobody decided is worth a sentence only where there is nothing graver to say.
        const Severity least =
            issues_.empty() ? Severity::High : std::min(Severity::High, issues_.front().lead->finding.severity);
        sayIssues(
            "undecided", Words::tr("The scan reports, and nobody has yet decided, that %1."),
            issues([&](const Issue& issue) { return !issue.confirmed && issue.lead->finding.severity >= least; }));
        if (issues_.empty()) {
            add(draft_.summary, "exception",
                fill(state_.decidedGroups() == state_.groups.size() && !state_.reviewers.empty()
                         ? Words::tr("The review confirmed no risk beyond what it is meant to do.")
                         : Words::tr("Assayer's scan found nothing serious in what it could read.")),
                {});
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
            add(draft_.summary, "unread",
                fill(Words::tr("This audit does not cover %1, which could not be read."), namesIn(paths)), {}, {},
                join(paths, "\n"));
            draft_.summary.back().evidence.push_back({.location = Location{.file = paths.front()}});
        }
    }

    void adviseOnIssues() {
        for (const Concern& concern : concerns_) {
            const auto found = issues([&](const Issue& issue) { return issue.concern == &concern; });
            std::vector<std::string> names;
            std::ranges::transform(found, std::back_inserter(names), nameIn);
            if (!found.empty() &&
                (draft_.guidance.size() < mostPiecesOfAdvice || std::ranges::any_of(found, &Issue::confirmed))) {
                add(draft_.guidance, std::string(concern.topic), filled(concern.advice, namesIn(names)), found);
            }
        }
    }

    void adviseOnCapabilities() {
        using enum CapabilityKind;
        const std::vector<std::pair<CapabilityKind, QString>> advice{
            {Payment, Words::tr("Give it a dedicated wallet or account with a low balance, set a spending limit, and "
                                "check what renews by itself.")},
            {Secret, Words::tr("For %1, use keys that serve only this skill and that you can replace.")},
            {Deletion, Words::tr("Check the target of each deletion before you approve it, and keep a backup.")},
            {Listener, Words::tr("Keep its server on this machine or behind a firewall.")},
            {Setting, Words::tr("Check how you have set %1.")},
            {Storage, Words::tr("Treat what it stores as sensitive, and keep that store local or trusted.")},
            {Persistence, Words::tr("When you remove it, also remove what it set up to keep running.")},
            {Privilege, Words::tr("Read each privileged command before you allow it.")}};
        for (const auto& [kind, sentence] : advice) {
            if (const Capabilities found = capabilities(kind); !found.empty()) {
                add(draft_.guidance, std::string(nameOf(kind)), filled(sentence, valuesOf(found)), {}, found);
            }
        }
        if (draft_.guidance.empty()) {
            add(draft_.guidance, "general",
                fill(Words::tr(
                    "Nothing found calls for a special precaution. Install this exact version, since the audit "
                    "covers no other.")),
                {});
        }
    }

    const audit::State& state_;
    Mask mask_;
    std::vector<Concern> concerns_ = concerns();
    std::vector<Issue> issues_;
    Draft draft_;
};

} // namespace

Draft draftOverview(const audit::State& state) {
    return Drafter(state).draft();
}

} // namespace assayer::report
