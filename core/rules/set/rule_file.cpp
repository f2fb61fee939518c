#include "core/model/error.h"
#include "core/model/strings.h"
#include "core/rules/set/rule_set.h"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <cmath>

namespace assayer::rules {
namespace {

constexpr int formatVersion = 1;

using Keys = std::vector<std::string_view>;

/// Reads one file in three passes, so that every file's definitions are known before any rule uses them.
class FileReader {
public:
    FileReader(RuleSet& set, const RuleFile& file) : set_(&set), name_(file.name) {
        try {
            root_ = YAML::Load(file.text);
        } catch (const YAML::Exception& problem) {
            fail(problem.mark, problem.msg);
        }
        expectMap(root_, {"format_version", "language", "patterns", "lists", "verbs", "nouns", "words", "shapes",
                          "rules", "capabilities", "claims"});
        if (const YAML::Node version = get(root_, "format_version");
            version && text(version) != std::to_string(formatVersion)) {
            fail(version, "this version of Assayer reads only format_version " + std::to_string(formatVersion));
        }
    }

    void readDefinitions() {
        eachEntry(root_, "patterns", [&](const std::string& name, const YAML::Node& node) {
            if (!set_->patterns.emplace(name, pattern(node)).second) {
                fail(node, "there already is a pattern named \"" + name + "\"");
            }
        });
        eachEntry(root_, "lists", [&](const std::string& name, const YAML::Node& node) {
            auto& list = set_->lists[name];
            std::ranges::copy(phrases(node), std::back_inserter(list));
            std::ranges::sort(list);
        });
        readWords("verbs", WordClass::Verb);
        readWords("nouns", WordClass::Noun);
        readWords("words", WordClass::Other);
        eachEntry(root_, "shapes", [&](const std::string& name, const YAML::Node& node) {
            const std::size_t index = located(node, [&] { return set_->lexicon.define(name); });
            set_->shapes.push_back({static_cast<std::uint32_t>(index), pattern(node)});
        });
    }

    void readRules() {
        for (const YAML::Node& node : items(root_, "rules")) {
            if (!node.IsMap() || !node["extends"]) {
                readRule(node);
            }
        }
        for (const YAML::Node& node : items(root_, "capabilities")) {
            expectMap(node, {"kind", "value", "match"});
            readMatchers(node, {.capability = named<CapabilityKind>(required(node, "kind")),
                                .value = optionalText(node, "value")});
        }
        for (const YAML::Node& node : items(root_, "claims")) {
            readClaim(node);
        }
    }

    void readExtensions() {
        for (const YAML::Node& node : items(root_, "rules")) {
            if (!node["extends"]) {
                continue;
            }
            expectMap(node, {"extends", "message", "subject", "capability", "value", "yields_to", "match", "matching",
                             "harmless"});
            const auto rule = std::ranges::find(set_->rules, text(node["extends"]), &Rule::id);
            if (rule == set_->rules.end()) {
                fail(node, "there is no rule \"" + text(node["extends"]) + "\" to extend");
            }
            readDetection(node, *rule);
        }
    }

private:
    [[noreturn]] void fail(const YAML::Mark& mark, const std::string& problem) const {
        throw Error(name_ + ":" + std::to_string(std::max(mark.line, 0) + 1) + ": " + problem);
    }
    [[noreturn]] void fail(const YAML::Node& node, const std::string& problem) const { fail(node.Mark(), problem); }

    template <typename Action>
    std::invoke_result_t<Action> located(const YAML::Node& node, Action action) const {
        try {
            return action();
        } catch (const Error& problem) {
            fail(node, problem.what());
        }
    }

    static YAML::Node get(const YAML::Node& map, std::string_view key) { return map[std::string(key)]; }

    void expectMap(const YAML::Node& node, const Keys& keys) const {
        if (!node.IsMap()) {
            fail(node, "expected keys with values, such as \"" + std::string(keys.front()) + ":\"");
        }
        for (const auto& entry : node) {
            if (std::ranges::find(keys, text(entry.first)) == keys.end()) {
                fail(entry.first, "unknown key \"" + text(entry.first) + "\"; the keys here are " + join(keys, ", "));
            }
        }
    }

    YAML::Node required(const YAML::Node& map, std::string_view key) const {
        const YAML::Node node = get(map, key);
        if (!node || node.IsNull()) {
            fail(map, "\"" + std::string(key) + "\" is missing");
        }
        return node;
    }

    std::string text(const YAML::Node& node) const {
        if (!node.IsScalar()) {
            fail(node, "expected text");
        }
        return node.Scalar();
    }

    std::string optionalText(const YAML::Node& map, std::string_view key, const std::string& otherwise = {}) const {
        return get(map, key) ? std::string(trimmed(text(get(map, key)))) : otherwise;
    }

    bool flag(const YAML::Node& map, std::string_view key) const {
        bool value = false;
        if (const YAML::Node node = get(map, key); node && !YAML::convert<bool>::decode(node, value)) {
            fail(node, "\"" + std::string(key) + "\" is either true or false");
        }
        return value;
    }

    /// A single value counts as a list of one.
    static std::vector<YAML::Node> items(const YAML::Node& map, std::string_view key) {
        const YAML::Node node = get(map, key);
        std::vector<YAML::Node> nodes;
        if (node && node.IsSequence()) {
            for (const auto& item : node) {
                nodes.push_back(item);
            }
        } else if (node && !node.IsNull()) {
            nodes.push_back(node);
        }
        return nodes;
    }

    std::vector<std::string> texts(const YAML::Node& map, std::string_view key) const {
        std::vector<std::string> values;
        for (const YAML::Node& node : items(map, key)) {
            values.push_back(text(node));
        }
        return values;
    }

    /// A list, or one text with commas.
    std::vector<std::string> phrases(const YAML::Node& node) const {
        std::vector<std::string> values;
        if (node.IsSequence()) {
            for (const auto& item : node) {
                values.push_back(text(item));
            }
            return values;
        }
        const std::string all = text(node);
        for (const std::string_view part : split(all, ',')) {
            if (!trimmed(part).empty()) {
                values.emplace_back(trimmed(part));
            }
        }
        return values;
    }

    template <typename Enum>
    Enum named(const YAML::Node& node) const {
        const auto value = fromName<Enum>(text(node));
        if (!value) {
            fail(node, "\"" + text(node) + "\" is not one of " + join(namesOf(Enum{}), ", "));
        }
        return *value;
    }

    template <typename Enum>
    std::optional<Enum> optionalNamed(const YAML::Node& map, std::string_view key) const {
        return get(map, key) ? std::optional(named<Enum>(get(map, key))) : std::nullopt;
    }

    /// The named pattern, or one that finds any entry of the named list. Empty where there is neither.
    std::string sourceOf(const std::string& name) const {
        if (const auto found = set_->patterns.find(name); found != set_->patterns.end()) {
            return std::string(found->second.source());
        }
        const auto list = set_->lists.find(name);
        return list == set_->lists.end() ? "" : R"(\Q)" + join(list->second, R"(\E|\Q)") + R"(\E)";
    }

    /// Line breaks, and the blanks around them, only lay a long pattern out.
    Pattern pattern(const YAML::Node& node) const {
        if (!node) {
            return {};
        }
        const std::string written = text(node);
        std::string source;
        for (const std::string_view line : split(written, '\n')) {
            source += contains(written, "\n") ? trimmed(line) : line;
        }
        for (auto open = source.find("{{"); open != std::string::npos; open = source.find("{{", open + 1)) {
            const auto close = source.find("}}", open);
            const std::string part =
                close == std::string::npos ? "" : sourceOf(source.substr(open + 2, close - open - 2));
            if (part.empty()) {
                fail(node, "no pattern is named as in " + source.substr(open, close - open) + "}}");
            }
            source.replace(open, close + 2 - open, "(?:" + part + ")");
        }
        Pattern compiled(source);
        if (compiled.empty() || !compiled.error().empty()) {
            fail(node, "the pattern is not valid: " + (compiled.empty() ? "it is empty" : compiled.error()));
        }
        return compiled;
    }

    template <typename Action>
    void eachEntry(const YAML::Node& owner, std::string_view key, Action action) const {
        const YAML::Node map = get(owner, key);
        if (!map) {
            return;
        }
        if (!map.IsMap()) {
            fail(map, "expected names with values");
        }
        for (const auto& entry : map) {
            action(text(entry.first), entry.second);
        }
    }

    void readWords(std::string_view key, WordClass wordClass) {
        const std::string language = optionalText(root_, "language", "en");
        eachEntry(root_, key, [&](const std::string& name, const YAML::Node& node) {
            for (const std::string& phrase : phrases(node)) {
                located(node, [&] { set_->lexicon.add(set_->lexicon.define(name), phrase, wordClass, language); });
            }
        });
    }

    void readRule(const YAML::Node& node) {
        expectMap(node,
                  {"id",          "title", "category",  "severity", "confidence", "explanation", "check",
                   "false_alarm", "fix",   "cause",     "concern",  "maps",       "message",     "subject",
                   "capability",  "value", "yields_to", "match",    "matching",   "harmless",    "needs_agreement"});
        Rule rule{.id = text(required(node, "id")),
                  .title = text(required(node, "title")),
                  .category = optionalText(node, "category", "Custom"),
                  .severity = named<Severity>(required(node, "severity")),
                  .confidence = node["confidence"] ? node["confidence"].as<double>(-1) : 0.7,
                  .explanation = optionalText(node, "explanation"),
                  .check = optionalText(node, "check"),
                  .falseAlarm = optionalText(node, "false_alarm"),
                  .fix = optionalText(node, "fix")};
        if (rule.id.empty() ||
            rule.id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos) {
            fail(node["id"], "an id has only lower-case letters, digits and hyphens");
        }
        if (set_->rule(rule.id)) {
            fail(node["id"], "there already is a rule \"" + rule.id + R"("; use "extends" to add to it)");
        }
        if (!(rule.confidence >= 0 && rule.confidence <= 1)) {
            fail(node["confidence"], "the confidence is a number from 0 to 1");
        }
        for (const YAML::Node& cause : items(node, "cause")) {
            rule.causes.push_back(named<Cause>(cause));
        }
        rule.concern = optionalNamed<Concern>(node, "concern").value_or(Concern::Other);
        if (const YAML::Node maps = node["maps"]) {
            expectMap(maps, {"skillspector", "aig", "owasp", "clawhub"});
            rule.mappings = {texts(maps, "skillspector"), optionalText(maps, "aig"), optionalText(maps, "owasp"),
                             texts(maps, "clawhub")};
        }
        readDetection(node, rule);
        set_->rules.push_back(std::move(rule));
    }

    void readDetection(const YAML::Node& node, Rule& rule) {
        readMatchers(node, {.rule = rule.id,
                            .message = optionalText(node, "message"),
                            .subject = optionalText(node, "subject"),
                            .needsAgreement = flag(node, "needs_agreement"),
                            .capability = optionalNamed<CapabilityKind>(node, "capability"),
                            .value = optionalText(node, "value")});
        for (const std::string& other : texts(node, "yields_to")) {
            set_->yieldsTo[rule.id].push_back(other);
        }
        readExamples(node, "matching", rule.matching);
        readExamples(node, "harmless", rule.harmless);
    }

    void readExamples(const YAML::Node& rule, std::string_view key, std::vector<Example>& examples) const {
        for (const YAML::Node& node : items(rule, key)) {
            Example& example = examples.emplace_back();
            if (!node.IsMap()) {
                example["SKILL.md"] = text(node);
                continue;
            }
            for (const auto& file : node) {
                example[text(file.first)] = text(file.second);
            }
        }
    }

    void readClaim(const YAML::Node& node) {
        expectMap(node, {"id", "promise", "rules_out", "only", "except", "strangers_only", "severity", "match"});
        ClaimKind claim{.id = text(required(node, "id")),
                        .promise = text(required(node, "promise")),
                        .only = pattern(node["only"]),
                        .except = pattern(node["except"]),
                        .severity = optionalNamed<Severity>(node, "severity").value_or(Severity::High),
                        .strangersOnly = flag(node, "strangers_only")};
        required(node, "rules_out");
        for (const YAML::Node& kind : items(node, "rules_out")) {
            claim.kinds.push_back(named<CapabilityKind>(kind));
        }
        if (claim.kinds.empty()) {
            fail(node, "\"rules_out\" names no capability");
        }
        readMatchers(node, {.claim = claim.id});
        set_->claimKinds.push_back(std::move(claim));
    }

    void readMatchers(const YAML::Node& owner, const Matcher& defaults) {
        for (const YAML::Node& node : items(owner, "match")) {
            Matcher matcher = readMatcher(node, defaults);
            auto& list = matcher.target == Target::Prose       ? set_->proseMatchers
                         : matcher.target == Target::Statement ? set_->statementMatchers
                         : matcher.target == Target::Act       ? set_->actMatchers
                         : matcher.target <= Target::Code      ? set_->textMatchers
                                                               : set_->factMatchers;
            list.push_back(std::move(matcher));
        }
    }

    Matcher readMatcher(const YAML::Node& node, Matcher matcher) const {
        constexpr auto targets = namesOf(Target{});
        Keys keys(targets.begin(), targets.end());
        keys.insert(keys.end(), {"unless", "with", "files", "host", "if_host", "unless_host", "severity", "message",
                                 "subject", "secret", "capability", "value"});
        if (node.IsMap() && node["statement"]) {
            keys.insert(keys.end(), {"in", "also", "sentences", "fallback", "most", "unsure"});
        }
        if (node.IsMap() && node["act"]) {
            return readActMatcher(node, std::move(matcher));
        }
        expectMap(node, keys);
        const auto given = [&](std::string_view target) { return static_cast<bool>(get(node, target)); };
        if (std::ranges::count_if(targets, given) != 1) {
            fail(node, "a matcher has exactly one of " + join(targets, ", "));
        }
        const std::string_view target = *std::ranges::find_if(targets, given);
        matcher.target = *fromName<Target>(target);
        if (matcher.target == Target::Prose) {
            matcher.frame = readFrame(get(node, target));
        } else {
            matcher.pattern = pattern(get(node, target));
        }
        matcher.unless = pattern(node["unless"]);
        matcher.with = pattern(node["with"]);
        matcher.files = pattern(node["files"]);
        matcher.host = optionalText(node, "host");
        matcher.ifHost = node["if_host"] ? phrases(node["if_host"]) : matcher.ifHost;
        matcher.unlessHost = node["unless_host"] ? phrases(node["unless_host"]) : matcher.unlessHost;
        matcher.severity = optionalNamed<Severity>(node, "severity");
        matcher.message = optionalText(node, "message", matcher.message);
        matcher.subject = optionalText(node, "subject", matcher.subject);
        matcher.secret = flag(node, "secret");
        matcher.value = optionalText(node, "value", matcher.value);
        if (node["capability"]) {
            matcher.capability = named<CapabilityKind>(node["capability"]);
        }
        if (matcher.target == Target::Statement) {
            readStatementKeys(node, matcher);
        }
        return matcher;
    }

    std::size_t count(const YAML::Node& given) const {
        return static_cast<std::size_t>(given ? std::max(number(given), 1) : 1);
    }

    void expectCapabilityAlone(const YAML::Node& node, const Matcher& matcher, const std::string& what) const {
        if (!matcher.rule.empty() || !matcher.claim.empty() || matcher.value.empty()) {
            fail(node, what + R"( belongs under "capabilities", and needs a "value")");
        }
    }

    Matcher readActMatcher(const YAML::Node& node, Matcher matcher) const {
        constexpr int usualPercent = 50;
        constexpr int certain = 100;
        expectMap(node, {"act", "value", "percent", "fallback", "most"});
        matcher.target = Target::Act;
        matcher.act = named<Act>(node["act"]);
        matcher.value = optionalText(node, "value", matcher.value);
        matcher.fallback = flag(node, "fallback");
        matcher.most = count(node["most"]);
        const int percent = node["percent"] ? number(node["percent"]) : usualPercent;
        if (percent < 1 || percent >= certain) {
            fail(node["percent"], "expected a number from 1 to 99");
        }
        matcher.chance = static_cast<float>(percent) / certain;
        expectCapabilityAlone(node, matcher, "an act");
        return matcher;
    }

    void readStatementKeys(const YAML::Node& node, Matcher& matcher) const {
        expectCapabilityAlone(node, matcher, "a statement matcher");
        for (const YAML::Node& kind : items(node, "in")) {
            matcher.in.push_back(named<StatementKind>(kind));
        }
        matcher.also = pattern(node["also"]);
        matcher.fallback = flag(node, "fallback");
        matcher.unsure = flag(node, "unsure");
        matcher.sentences = count(node["sentences"]);
        matcher.most = count(node["most"]);
    }

    FramePattern readFrame(const YAML::Node& node) const {
        expectMap(node, {"action", "mood", "actor", "object", "to", "from", "clause", "sentence", "mentions", "around",
                         "after", "nearby", "score", "wording"});
        const auto slot = [&](std::string_view key, const std::string& otherwise = {}) {
            const std::string expression = optionalText(node, key, otherwise);
            return located(node, [&] { return set_->lexicon.condition(expression); });
        };
        FramePattern frame{slot("action"),   slot("mood", "told !negated"),
                           slot("actor"),    slot("object"),
                           slot("to"),       slot("from"),
                           slot("clause"),   slot("sentence"),
                           slot("mentions"), slot("around"),
                           slot("after"),    slot("nearby")};
        if (const YAML::Node wording = node["wording"]) {
            frame.wording = wording.as<double>(std::nan(""));
            if (!std::isfinite(*frame.wording)) {
                fail(wording, "expected a number, such as 0 or -1.5");
            }
        } else if (frame.action.required.empty() && frame.sentence.required.empty() &&
                   frame.mentions.required.empty()) {
            fail(node, R"(a prose matcher needs "action", "sentence", "mentions" or "wording")");
        }
        if (node["score"]) {
            readScore(node["score"], frame);
        }
        return frame;
    }

    int number(const YAML::Node& node) const {
        constexpr int largest = 1000;
        const int value = node.as<int>(largest + 1);
        if (value < -largest || value > largest) {
            fail(node, "expected a whole number from -1000 to 1000");
        }
        return value;
    }

    void readScore(const YAML::Node& node, FramePattern& frame) const {
        expectMap(node, {"at_least", "mentions", "sentence", "around", "purpose"});
        frame.atLeast = number(required(node, "at_least"));
        for (const std::string_view scope : namesOf(Points::Scope{})) {
            eachEntry(node, scope, [&](const std::string& expression, const YAML::Node& worth) {
                frame.score.push_back({*fromName<Points::Scope>(scope),
                                       located(worth, [&] { return set_->lexicon.condition(expression); }),
                                       number(worth)});
            });
        }
    }

    RuleSet* set_;
    std::string name_;
    YAML::Node root_;
};

} // namespace

void addRuleFiles(RuleSet& set, const std::vector<RuleFile>& files) {
    std::vector<FileReader> readers;
    readers.reserve(files.size());
    for (const RuleFile& file : files) {
        readers.emplace_back(set, file);
    }
    std::ranges::for_each(readers, &FileReader::readDefinitions);
    std::ranges::for_each(readers, &FileReader::readRules);
    std::ranges::for_each(readers, &FileReader::readExtensions);
}

} // namespace assayer::rules
