#include "core/model/strings.h"
#include "core/rules/catalogue.h"
#include "tests/support/bundles.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

#include <fstream>

namespace assayer::rules {
namespace {

/// All of docs/rules.md below this line is generated.
constexpr std::string_view marker = "<!-- Generated from resources/rules. -->\n";

std::string entryOf(const Rule& rule) {
    std::vector<std::string> maps{"A.I.G " + rule.mappings.aig, "OWASP " + rule.mappings.owasp};
    if (!rule.mappings.skillSpector.empty()) {
        maps.push_back("SkillSpector " + join(rule.mappings.skillSpector, ", "));
    }
    if (!rule.mappings.clawHub.empty()) {
        maps.push_back("ClawHub `" + join(rule.mappings.clawHub, "`, `") + "`");
    }
    return "\n### " + rule.id + "\n\n**" + rule.title + "** · " + std::string(nameOf(rule.severity)) +
           " · confidence " + std::to_string(std::lround(rule.confidence * 100)) + "%\n\n" + rule.explanation +
           "\n\n- Check: " + rule.check + "\n- Usual false alarm: " + rule.falseAlarm + "\n- Fix: " + rule.fix +
           "\n- Maps to: " + join(maps, "; ") + "\n";
}

std::string referenceOf(const Catalogue& catalogue) {
    std::map<std::string, std::map<std::string, const Rule*>> categories;
    for (const Rule& rule : catalogue.rules()) {
        categories[rule.category][rule.id] = &rule;
    }
    std::string index = "\n| Category | Rules |\n|---|---|\n";
    std::string entries;
    for (const auto& [category, rules] : categories) {
        std::vector<std::string> links;
        entries += "\n## " + category + "\n";
        for (const auto& [id, rule] : rules) {
            links.push_back("[" + id + "](#" + id + ")");
            entries += entryOf(*rule);
        }
        index += "| " + category + " | " + join(links, ", ") + " |\n";
    }
    return index + entries;
}

std::string page() {
    return test::readFile(test::sourcePath("docs/rules.md"));
}

std::string writtenPart() {
    return page().substr(0, page().find(marker));
}

TEST(RuleReference, IsCurrent) {
    const std::string current = writtenPart() + std::string(marker) + referenceOf(Catalogue());
    if (qEnvironmentVariableIsSet("ASSAYER_WRITE_DOCS")) {
        std::ofstream(test::sourcePath("docs/rules.md")) << current;
    }
    EXPECT_TRUE(page() == current)
        << "Run ASSAYER_WRITE_DOCS=1 build/bin/rules_tests to bring docs/rules.md up to date.";
}

TEST(RuleReference, EveryPublishedCheckHasARuleOrAReason) {
    std::set<std::string> mapped;
    const Catalogue catalogue;
    for (const Rule& rule : catalogue.rules()) {
        mapped.insert(rule.mappings.skillSpector.begin(), rule.mappings.skillSpector.end());
        mapped.insert(rule.mappings.clawHub.begin(), rule.mappings.clawHub.end());
        mapped.insert(rule.mappings.aig);
    }
    std::vector<std::string> checks{"dangerous_exec",
                                    "dynamic_code_execution",
                                    "generated_source_template_injection",
                                    "exposed_resource_identifier",
                                    "destructive_delete_command",
                                    "exposed_secret_literal",
                                    "credential_exposure_instructions",
                                    "secret_argv_exposure",
                                    "host_platform_source_patch",
                                    "unsafe_file_write",
                                    "insecure_tls_verification",
                                    "autonomous_credential_egress",
                                    "hardcoded_operator_billing",
                                    "remote_recipe_execution",
                                    "confirmation_bypass",
                                    "env_credential_access",
                                    "potential_exfiltration",
                                    "obfuscated_code",
                                    "nonstandard_network",
                                    "prompt_injection_instructions",
                                    "install_untrusted_source",
                                    "privileged_always",
                                    "crypto_mining",
                                    "install_terminal_payload",
                                    "known_blocked_signature"};
    const std::map<std::string, int> series{
        {"P", 9},  {"AR", 3}, {"E", 5},  {"PE", 5},   {"SC", 9},   {"EA", 4},   {"OH", 3},  {"MP", 3}, {"TM", 4},
        {"RA", 2}, {"TR", 3}, {"TT", 6}, {"YR", 4},   {"AST", 10}, {"DS", 4},   {"LP", 4},  {"TP", 4}, {"RP", 3},
        {"AS", 3}, {"AE", 1}, {"T0", 9}, {"SSRF", 3}, {"SDI-", 4}, {"SQP-", 3}, {"SSD-", 4}};
    for (const auto& [prefix, count] : series) {
        for (int number = 1; number <= count; ++number) {
            checks.push_back(prefix + std::to_string(number));
        }
    }
    const std::string reasons = writtenPart();
    for (const std::string& check : checks) {
        EXPECT_TRUE(mapped.contains(check) || contains(reasons, "`" + check + "`")) << check;
    }
}

} // namespace
} // namespace assayer::rules
