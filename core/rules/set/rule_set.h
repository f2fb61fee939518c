#pragma once

#include "core/model/capability.h"
#include "core/rules/rule.h"
#include "core/rules/set/act_model.h"
#include "core/rules/set/lexicon.h"
#include "core/rules/set/pattern.h"
#include "core/rules/set/prefilter.h"
#include "core/rules/set/prose_model.h"

#include <algorithm>

namespace assayer::rules {

class YaraRules;

/// What a matcher looks at. docs/writing-rules.md gives the form in which it sees each.
enum class Target : std::uint8_t {
    Text,
    Code,
    Command,
    Elevated,
    Call,
    Request,
    Process,
    Evaluation,
    Read,
    Write,
    Delete,
    Field,
    Path,
    Prose,
    Statement,
    Act,
};
constexpr auto namesOf(Target) {
    return std::to_array<std::string_view>({"text", "code", "command", "elevated", "call", "request", "process",
                                            "evaluation", "read", "write", "delete", "field", "path", "prose",
                                            "statement", "act"});
}

/// Where a skill names something that it does, from the most telling to the least.
enum class StatementKind : std::uint8_t { Description, Endpoint, Action, Heading, Sentence, Sample, Advice, Aside };
constexpr auto namesOf(StatementKind) {
    return std::to_array<std::string_view>(
        {"description", "endpoint", "action", "heading", "sentence", "sample", "advice", "aside"});
}

/// What a piece of evidence adds to a sentence's score.
struct Points {
    /// What the condition is on. `Purpose` is the skill's description.
    enum class Scope : std::uint8_t { Mentions, Sentence, Around, Purpose };

    Scope scope = Scope::Mentions;
    Condition condition;
    int worth = 0;
};
constexpr auto namesOf(Points::Scope) {
    return std::to_array<std::string_view>({"mentions", "sentence", "around", "purpose"});
}

/// Conditions on a frame and what stands around it. Without an action, they are conditions on a sentence.
struct FramePattern {
    Condition action;
    Condition mood;
    Condition actor;
    Condition object;
    Condition to;
    Condition from;
    Condition clause; ///< All that follows the action and belongs to it.
    Condition sentence;
    Condition mentions; ///< On what the sentence affirms.
    Condition around;   ///< On what it and its closest neighbours affirm.
    Condition after;    ///< On the action and clause of one of the steps just before.
    Condition nearby;   ///< On the sentences around it, with their heading.
    std::vector<Points> score;
    int atLeast = 0;
    std::optional<double> wording; ///< What the model must score the sentence's meaning above.
};

/// One way to recognise something. A hit gives a finding, a capability, a claim, or several of them.
struct Matcher {
    Target target = Target::Text;
    Pattern pattern;
    FramePattern frame;
    Pattern unless;   ///< On the fact, the sentence or the lines of the hit.
    Pattern with;     ///< Must be found too, within some lines of the hit.
    Pattern files;    ///< On the file's path.
    std::string host; ///< The part of the hit that holds its hosts, as a form for `filledIn`. Empty for all of it.
    std::vector<std::string> ifHost;     ///< Conditions of `HostJudge::fits`, of which one must hold.
    std::vector<std::string> unlessHost; ///< The same, of which none may.
    std::vector<StatementKind> in;       ///< The statements that it looks at. Empty for all.
    Pattern also;                        ///< Must be found in the statement too.
    std::size_t sentences = 1;           ///< How many sentences must give a value that nothing more telling gives.
    bool fallback = false;               ///< It counts only where nothing else gives a capability of its kind.
    std::size_t most = 1;                ///< How many values it takes from a skill's statements.
    bool unsure = false;                 ///< Its values are listed as doubts.
    Act act = Act::Runs;
    float chance = 0; ///< How likely the model must find the act.

    std::string rule;
    std::optional<Severity> severity;
    std::string message;
    std::string subject;
    bool needsAgreement = false; ///< A serious hit in prose is a finding only where the passage is in doubt as well.
    bool secret = false;         ///< The evidence is a literal secret.
    std::optional<CapabilityKind> capability;
    std::string value;
    std::string claim;

    /// Whether a fact of this kind can be one for the matcher. An elevated command is a command.
    bool sees(Target fact) const { return target == fact || (target == Target::Elevated && fact == Target::Command); }
    bool sees(StatementKind kind) const { return in.empty() || std::ranges::find(in, kind) != in.end(); }
};

/// Gives a concept to the names and code spans that it is found in.
struct Shape {
    std::uint32_t conceptIndex = 0;
    Pattern pattern;
};

/// A claim that a skill can make, and what contradicts it.
struct ClaimKind {
    std::string id;
    std::string promise;               ///< Completes "The skill says that …".
    std::vector<CapabilityKind> kinds; ///< The capabilities that it rules out.
    Pattern only;                      ///< Where given, only capabilities whose value has it count.
    Pattern except;                    ///< Capabilities whose value has it do not count.
    Severity severity = Severity::High;
    bool strangersOnly = false; ///< Hosts that are the skill's own, or that its documents name, do not count.
};

/// All that rule files and lexicons define.
struct RuleSet {
    std::vector<Rule> rules;
    /// For a rule, those whose finding at the same place says the same better.
    ByName<std::vector<std::string>> yieldsTo;
    std::vector<ClaimKind> claimKinds;

    std::vector<Matcher> textMatchers;
    std::vector<Matcher> factMatchers;
    std::vector<Matcher> proseMatchers;
    std::vector<Matcher> statementMatchers;
    std::vector<Matcher> actMatchers;
    std::vector<Shape> shapes;
    PrefilterImage textFilter;
    Pattern favouredFiles;                   ///< The `files` that most text matchers have.
    PrefilterImage otherTextFilter;          ///< For all other files, without those matchers.
    std::vector<PrefilterImage> factFilters; ///< One for each `Target`, over those of the fact matchers that see it.
    std::vector<PrefilterImage> statementFilters; ///< The same for each `StatementKind`.
    PrefilterImage shapeFilter;

    Lexicon lexicon;
    ProseModel model;
    ActModel acts;
    ByName<Pattern> patterns;
    ByName<std::vector<std::string>> lists; ///< Each is sorted.
    std::shared_ptr<const YaraRules> yara;  ///< Null unless the user added some.

    const Rule* rule(std::string_view id) const;
    /// Both throw `std::logic_error` for a name that the built-in lexicons lack.
    const Pattern& pattern(std::string_view name) const;
    const std::vector<std::string>& list(std::string_view name) const;
};

struct RuleFile {
    std::string name; ///< For messages.
    std::string text;
};

/// Adds rule files and lexicons, which may use each other's definitions. Throws `Error` with file and line.
void addRuleFiles(RuleSet& set, const std::vector<RuleFile>& files);

/// A form that loads at once. Only the same build can read it.
std::string packed(RuleSet set);
RuleSet unpacked(std::string_view bytes);

} // namespace assayer::rules
