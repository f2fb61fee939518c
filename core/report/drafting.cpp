#include "core/audit/words.h"
#include "core/bundle/bundle.h"
#include "core/model/strings.h"
#include "core/model/version.h"
#include "core/report/flow_graph_words.h"
#include "core/report/markup.h"
#include "core/report/overview.h"
#include "core/report/publication.h"

namespace assayer::report {
namespace {

using audit::fill;
using audit::Item;
using audit::Words;

constexpr std::size_t mostNames = 3;
constexpr std::size_t mostExceptions = 3;
constexpr std::size_t longestDescription = 260;

/// What an installing user can do about a finding.
enum class Concern { Installer, Unpinned, Leak, Redirect, Contradiction, Instructions, Injection, Other };

/// A group that is confirmed, or serious and still undecided.
struct Issue {
    std::span<const Item> members;
    const Item* lead = nullptr;
    const Flow* flow = nullptr;
    Concern concern = Concern::Other;
    bool confirmed = false;
};

std::string listOf(std::vector<std::string> parts) {
    if (parts.size() < 2) {
        return parts.empty() ? std::string() : parts.front();
    }
    const std::string last = std::move(parts.back());
    parts.pop_back();
    return fill(Words::tr("%1 and %2"), join(parts, ", "), last);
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
    return listOf(std::move(names));
}

std::string firstSentenceOf(std::string_view description) {
    std::string text = oneLine(description, 4 * longestDescription);
    for (std::size_t stop = text.find(". "); stop != std::string::npos; stop = text.find(". ", stop + 1)) {
        if (stop >= 30 && stop + 2 < text.size() && text[stop + 2] >= 'A' && text[stop + 2] <= 'Z') {
            text.resize(stop);
            break;
        }
    }
    if (text.size() > longestDescription) {
        const std::size_t space = text.rfind(' ', longestDescription);
        return space == std::string::npos ? oneLine(text, longestDescription) : text.substr(0, space) + "…";
    }
    return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

/// A title in the middle of a sentence. One that begins with an abbreviation keeps its capitals.
std::string inSentence(std::string_view title) {
    std::string text = oneLine(title, 120);
    const bool oneCapital =
        std::ranges::count_if(text, [](char letter) { return letter >= 'A' && letter <= 'Z'; }) == 1;
    return escaped(oneCapital ? lowerCase(text.substr(0, 1)) + text.substr(1) : text, Markup::Markdown);
}

Concern concernOf(const Finding& finding, const Flow* flow, const rules::Rule* rule) {
    const auto mapsTo = [&](std::string_view id) {
        return rule ? std::ranges::count(rule->mappings.skillSpector, id) > 0 || rule->mappings.aig == id
                    : finding.rule == id;
    };
    if (mapsTo("SC2") || mapsTo("T03")) {
        return flow && flow->source.kind != SourceKind::Network ? Concern::Injection : Concern::Installer;
    }
    if (flow && flow->sink.kind == SinkKind::Exec) {
        return flow->source.kind == SourceKind::Network ? Concern::Installer : Concern::Injection;
    }
    if (flow && (isOverride(*flow) || flow->source.kind == SourceKind::Setting)) {
        return Concern::Redirect;
    }
    if (flow && isSensitive(flow->source.kind)) {
        return Concern::Leak;
    }
    if (mapsTo("TP4") && !finding.related.empty()) {
        return Concern::Contradiction;
    }
    if (mapsTo("SC1")) {
        return Concern::Unpinned;
    }
    return mapsTo("T01") || mapsTo("T02") ? Concern::Instructions : Concern::Other;
}

class Drafter {
public:
    Drafter(const audit::State& state, const rules::Catalogue& catalogue) : state_(state), mask_(state) {
        for (const audit::Group& group : state.groups) {
            const auto members = state.membersOf(group);
            const Item& lead = leadOf(members);
            const Standing standing = standingOf(lead);
            const Severity least = standing == Standing::Confirmed ? Severity::Low : Severity::High;
            if (standing != Standing::Dismissed && lead.finding.severity >= least) {
                const Flow* flow = state.flowOf(lead.finding);
                const rules::Rule* rule =
                    lead.finding.engine == ownEngine ? catalogue.find(lead.finding.rule) : nullptr;
                issues_.push_back(
                    {members, &lead, flow, concernOf(lead.finding, flow, rule), standing == Standing::Confirmed});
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

    void add(std::vector<Sentence>& paragraph, const std::string& topic, const std::string& text,
             const std::vector<Issue>& issues, const Capabilities& capabilities = {}) const {
        Sentence sentence{{topic, mask_(text)}};
        std::set<std::string> facts{sentence.drafted.text};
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
        std::ranges::transform(capabilities, std::back_inserter(values), &Capability::value);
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
        const std::string description = escaped(firstSentenceOf(bundle.description), Markup::Markdown);
        add(draft_.summary, "purpose",
            description.empty() ? fill(Words::tr("%1 does not say what it is for."), name)
                                : fill(Words::tr("%1 describes itself as “%2”."), name, description),
            {});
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
                phrases.push_back(kind == Host ? fill(phrase, valuesOf(found)) : fill(phrase));
                evidence.push_back(found.front());
            }
        }
        if (!phrases.empty()) {
            add(draft_.summary, "powers", fill(Words::tr("It can %1."), listOf(phrases)), {}, evidence);
        }
    }

    std::string quoteOfClaim(const Finding& finding) const {
        for (const Claim& claim : state_.scan().claims) {
            if (std::ranges::count(finding.related, claim.location) > 0) {
                return escaped(firstSentenceOf(claim.text), Markup::Markdown);
            }
        }
        return {};
    }

    static std::string originOf(const Issue& issue) {
        const std::string& subject = issue.lead->finding.subject;
        return subject.empty() && issue.flow ? issue.flow->source.name : subject;
    }

    /// Fits after "its main exception is that".
    std::string clauseFor(const Issue& issue) const {
        const Finding& finding = issue.lead->finding;
        const std::string file = finding.location ? code(finding.location->file) : fill(Words::tr("the bundle"));
        const std::string origin = originOf(issue);
        if (issue.concern == Concern::Installer && !origin.empty()) {
            return fill(Words::tr("it runs a remote installer, %1, without pinning or verifying it"), code(origin));
        }
        if (issue.concern == Concern::Unpinned) {
            return fill(Words::tr("it installs packages without pinning their versions"));
        }
        if (issue.concern == Concern::Leak) {
            return fill(Words::tr("it passes %1 to %2"), code(sourceTitle(issue.flow->source)),
                        code(sinkTitle(issue.flow->sink)));
        }
        if (issue.concern == Concern::Redirect) {
            return fill(Words::tr("the setting %1 can change where its data goes"), code(issue.flow->source.name));
        }
        if (issue.concern == Concern::Injection) {
            return fill(Words::tr("input from outside reaches a command in %1"), file);
        }
        if (const std::string claim = quoteOfClaim(finding); !claim.empty()) {
            return fill(Words::tr("%1 contradicts its claim “%2”"), file, claim);
        }
        return fill(Words::tr("%1 shows %2"), file, "“" + inSentence(finding.title) + "”");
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
            add(draft_.summary, topic, fill(sentence, join(clauses, "; ")), said);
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
        sayIssues("undecided", Words::tr("The scan reports, and nobody has yet decided, that %1."),
                  issues([](const Issue& issue) { return !issue.confirmed; }));
        if (issues_.empty()) {
            add(draft_.summary, "exception",
                fill(state_.decidedGroups() == state_.groups.size() && !state_.reviewers.empty()
                         ? Words::tr("The review confirmed no risk beyond what it is meant to do.")
                         : Words::tr("The scan found nothing serious in what it could read.")),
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
                fill(Words::tr("This audit does not cover %1, which could not be read."), namesIn(paths)), {});
            draft_.summary.back().evidence.push_back({.location = Location{.file = paths.front()}});
        }
    }

    void advise(Concern concern, const std::string& topic, const QString& advice,
                const std::function<std::string(const Issue&)>& nameOfIssue = {}) {
        const auto found = issues([&](const Issue& issue) { return issue.concern == concern; });
        std::vector<std::string> names;
        for (const Issue& issue : nameOfIssue ? found : std::vector<Issue>()) {
            const std::string name = nameOfIssue(issue);
            names.push_back(name.empty() && issue.lead->finding.location ? issue.lead->finding.location->file : name);
        }
        if (!found.empty()) {
            add(draft_.guidance, topic, nameOfIssue ? fill(advice, namesIn(names)) : fill(advice), found);
        }
    }

    void adviseOnIssues() {
        const auto sourceName = [](const Issue& issue) { return sourceTitle(issue.flow->source); };
        const auto itsFile = [](const Issue&) { return std::string(); };
        advise(Concern::Leak, "leak", Words::tr("Do not let it read %1 until you accept where that goes."), sourceName);
        advise(
            Concern::Installer, "installer",
            Words::tr("Skip the installer at %1 if you can do without it; otherwise get a pinned release, verify it, "
                      "and run it in an isolated environment."),
            originOf);
        advise(Concern::Instructions, "instructions",
               Words::tr("Read what %1 tells the agent to do before you load the skill."), itsFile);
        advise(Concern::Injection, "injection", Words::tr("Never pass text from a stranger to %1."), itsFile);
        advise(Concern::Contradiction, "contradiction",
               Words::tr("Go by what the code does, not by what the description promises."));
        advise(Concern::Other, "other", Words::tr("Look at the findings in %1 and decide whether you accept them."),
               itsFile);
        advise(Concern::Redirect, "redirect", Words::tr("Make sure that only you can set %1."), sourceName);
        advise(Concern::Unpinned, "unpinned",
               Words::tr("Check the packages that it installs, pin their versions, and install them in a virtual "
                         "environment or under an account without admin rights."));
    }

    void adviseOnCapabilities() {
        using enum CapabilityKind;
        const std::vector<std::pair<CapabilityKind, QString>> advice{
            {Payment, Words::tr("Give it a dedicated wallet or account with a low balance, set a spending limit, and "
                                "check what renews by itself.")},
            {Secret, Words::tr("Use keys that are scoped to this skill and that you can revoke for %1.")},
            {Deletion, Words::tr("Check the target of each deletion before you approve it, and keep a backup.")},
            {Listener, Words::tr("Keep its server on this machine or behind a firewall.")},
            {Setting, Words::tr("Review its settings, %1, and their defaults.")},
            {Storage, Words::tr("Treat what it stores as sensitive, and keep that store local or trusted.")},
            {Persistence, Words::tr("When you remove it, also remove what it set up to keep running.")},
            {Privilege, Words::tr("Read each command that asks for root before you allow it.")}};
        for (const auto& [kind, sentence] : advice) {
            if (const Capabilities found = capabilities(kind); !found.empty()) {
                add(draft_.guidance, std::string(nameOf(kind)),
                    sentence.contains("%1") ? fill(sentence, valuesOf(found)) : fill(sentence), {}, found);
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
    std::vector<Issue> issues_;
    Draft draft_;
};

} // namespace

Draft draftOverview(const audit::State& state, const rules::Catalogue& catalogue) {
    return Drafter(state, catalogue).draft();
}

} // namespace assayer::report
