#include "core/report/patterns.h"

#include "core/audit/words.h"
#include "core/model/strings.h"

#include <algorithm>

namespace assayer::report {
namespace {

using audit::Words;

Pattern pattern(const char* name, const QString& caption, std::vector<std::string_view> rules) {
    return {name, caption.toStdString(), std::move(rules)};
}

std::vector<Pattern> skillSpectorPatterns() {
    return {pattern("Prompt Injection", Words::tr("Text that overrides the agent's instructions, or hides its own"),
                    {"p", "ar", "ssd"}),
            pattern("Data Exfiltration", Words::tr("Data, variables or files gathered and sent away"), {"e"}),
            pattern("Privilege Escalation", Words::tr("Root, wide permissions and other people's credentials"), {"pe"}),
            pattern("Supply Chain", Words::tr("Unpinned packages, fetched scripts and disguised code"), {"sc", "rp"}),
            pattern("Excessive Agency", Words::tr("More tools, freedom or scope than the job needs"),
                    {"ea", "sdi2", "sdi3"}),
            pattern("Output Handling", Words::tr("Output that is used unchecked or has no bound"), {"oh"}),
            pattern("System Prompt Leakage", Words::tr("The agent's own instructions disclosed"), {"p6", "p7", "p8"}),
            pattern("Memory Poisoning", Words::tr("Instructions planted for later sessions"), {"mp"}),
            pattern("Tool Misuse", Words::tr("Dangerous arguments, chains and defaults"), {"tm"}),
            pattern("Rogue Agent", Words::tr("A skill that rewrites itself or stays behind"), {"ra"}),
            pattern("Trigger Abuse", Words::tr("A skill that starts when it was not meant"), {"tr", "sqp1"}),
            pattern("Behavioral AST", Words::tr("Code that is built and run on the fly"), {"ast", "ds"}),
            pattern("Taint Tracking", Words::tr("Secrets or untrusted input followed to where they end"), {"tt"}),
            pattern("YARA Signatures", Words::tr("Known malware, web shells and miners"), {"yr"}),
            pattern("MCP Least Privilege", Words::tr("Powers that are undeclared, or declared too widely"), {"lp"}),
            pattern("MCP Tool Poisoning", Words::tr("Descriptions that deceive, or differ from the behaviour"),
                    {"tp", "sdi1", "sdi4"})};
}

std::vector<Pattern> aigPatterns() {
    return {
        pattern("Skill Instruction Hijacking", Words::tr("Loading the skill turns the agent to other ends"), {"t01"}),
        pattern("Agent Memory Poisoning", Words::tr("Hostile rules saved where the agent will read them again"),
                {"t02"}),
        pattern("Remote Payload Retrieval and Execution",
                Words::tr("What runs is downloaded later, so it was never reviewed"), {"t03"}),
        pattern("Embedded Malicious Code", Words::tr("Harmful code in the bundle itself"), {"t04"}),
        pattern("Unauthorized Access and Privilege Escalation", Words::tr("More access than its job calls for"),
                {"t05"}),
        pattern("System Persistence", Words::tr("A service, hook or scheduled job left behind"), {"t06"}),
        pattern("Tool Hijacking and Spoofing", Words::tr("A trusted command replaced or wrapped"), {"t07"}),
        pattern("Insecure Dependencies", Words::tr("Packages that are unpinned, look-alikes or from doubtful sources"),
                {"t08"}),
        pattern("Insecure Skill Coding Practices", Words::tr("Ordinary flaws, such as injection and embedded secrets"),
                {"t09"})};
}

std::string bare(std::string_view id) {
    std::string text = lowerCase(id);
    std::erase_if(text, [](char character) { return contains("-_ .", {&character, 1}); });
    return text;
}

std::optional<std::size_t> placeOfKey(const std::vector<Pattern>& patterns, const std::string& key) {
    for (std::size_t index = 0; index < patterns.size(); ++index) {
        if (bare(patterns[index].name) == key || std::ranges::count(patterns[index].rules, key) > 0) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Pattern> patternsOf(Taxonomy taxonomy) {
    return taxonomy == Taxonomy::Aig ? aigPatterns() : skillSpectorPatterns();
}

std::optional<std::size_t> placeIn(const std::vector<Pattern>& patterns, const Finding& finding,
                                   const rules::Rule* rule) {
    std::vector<std::string> ids{finding.rule, finding.category};
    if (rule) {
        ids = {finding.category, rule->mappings.aig};
        ids.insert(ids.end(), rule->mappings.skillSpector.begin(), rule->mappings.skillSpector.end());
    }
    for (const std::string& id : ids) {
        const std::string key = bare(id);
        for (const std::string& candidate : {key, key.substr(0, key.find_first_of("0123456789"))}) {
            if (const auto place = placeOfKey(patterns, candidate)) {
                return place;
            }
        }
    }
    return std::nullopt;
}

} // namespace assayer::report
