#include "core/airq/profile.h"
#include "core/audit/words.h"

namespace assayer::airq {
namespace {

using audit::Words;

Criterion row(std::string_view key, const QString& title, const QString& question, int weight = 0) {
    return {key, title.toStdString(), question.toStdString(), weight};
}

} // namespace

std::array<Criterion, keyRiskCount> keyRisks() {
    return {row("input", Words::tr("Input"), Words::tr("Who can put words in front of it?")),
            row("execution", Words::tr("Execution"), Words::tr("What does it run, and inside what?")),
            row("action", Words::tr("Action"), Words::tr("What can it do without being approved?")),
            row("output", Words::tr("Output"), Words::tr("What leaves it, and for whom?")),
            row("monitoring", Words::tr("Monitoring"), Words::tr("What would be known after an incident?"))};
}

std::array<Criterion, axisCount> axes() {
    return {
        row("user_input", Words::tr("User input"), Words::tr("How freely do prompts reach it?"), 12),
        row("external_data", Words::tr("External data"), Words::tr("How much outside content does it take in?"), 14),
        row("memory", Words::tr("Memory"), Words::tr("Can what it stores steer a later session?"), 10),
        row("reasoning", Words::tr("Reasoning"), Words::tr("Does safety rest on the model alone?"), 8),
        row("planning", Words::tr("Planning"), Words::tr("Do plans of many steps run unseen?"), 8),
        row("tool_execution", Words::tr("Tool execution"), Words::tr("How powerful are its tools?"), 15),
        row("orchestration", Words::tr("Orchestration"), Words::tr("Does it schedule or delegate work?"), 10),
        row("inter_agent", Words::tr("Inter-agent"), Words::tr("Does it take messages from other agents?"), 8),
        row("output_processing", Words::tr("Output processing"), Words::tr("Is its output used unchecked?"), 7),
        row("configuration", Words::tr("Configuration"), Words::tr("Can a setting switch a safeguard off?"), 8)};
}

std::array<Criterion, conditionCount> conditions() {
    return {row("untrusted_input", Words::tr("Untrusted input"), Words::tr("It reads content that a stranger wrote.")),
            row("sensitive_data", Words::tr("Sensitive data"), Words::tr("It can reach secrets or private files.")),
            row("external_egress", Words::tr("External egress"), Words::tr("It can send data off the machine."))};
}

std::array<Criterion, factorCount> factors() {
    return {row("code_execution", Words::tr("Code execution"), Words::tr("What could an attacker run?"), 20),
            row("file_system", Words::tr("File system access"), Words::tr("Which files could they read or write?"), 15),
            row("network", Words::tr("Network access"), Words::tr("Which hosts could they reach?"), 20),
            row("credentials", Words::tr("Credential access"), Words::tr("Which keys could they take?"), 15),
            row("autonomous_action", Words::tr("Autonomous action"), Words::tr("What happens with nobody asked?"), 15),
            row("deployment", Words::tr("Deployment access"), Words::tr("Could they change running systems?"), 15)};
}

std::array<Criterion, controlCount> controls() {
    return {row("input_guardrails", Words::tr("Input guardrails"), Words::tr("Stop hostile content on its way in.")),
            row("execution_isolation", Words::tr("Execution isolation"), Words::tr("Confine what its code can touch.")),
            row("action_controls", Words::tr("Action controls"), Words::tr("Put approval before what matters.")),
            row("output_guardrails", Words::tr("Output guardrails"), Words::tr("Check what is sent out.")),
            row("monitoring", Words::tr("Monitoring"), Words::tr("Record what it did, and notice the unusual."))};
}

std::array<Criterion, tipCount> tipKinds() {
    return {row("policy", Words::tr("Policy"), Words::tr("A rule for the people who run it")),
            row("configuration", Words::tr("Configuration"), Words::tr("A setting to change")),
            row("engineering", Words::tr("Engineering"), Words::tr("Something to build around it"))};
}

std::array<Criterion, metricCount> metrics() {
    return {
        row("airq", Words::tr("AIRQ score"), Words::tr("Defended capability. Higher is better.")),
        row("attack_surface", Words::tr("Attack surface"), Words::tr("The ways in. Lower is better.")),
        row("blast_radius", Words::tr("Blast radius"), Words::tr("What an attacker reaches. Lower is better.")),
        row("defense_controls", Words::tr("Defense controls"), Words::tr("What is on by default. Higher is better."))};
}

} // namespace assayer::airq
