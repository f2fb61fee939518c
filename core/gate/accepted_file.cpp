// The text form of accepted findings.

#include "core/gate/accepted.h"
#include "core/gate/words.h"
#include "core/gate/yaml_file.h"

namespace assayer::gate {
namespace {

Entry readEntry(const YAML::Node& node) {
    const auto members = yaml::membersOf(node, {"skill", "folder", "file", "rule", "finding", "decision", "reason",
                                                "reviewer", "expires", "evidence", "reach"});
    for (const char* key : {"file", "rule", "decision", "evidence"}) {
        if (!members.contains(key)) {
            yaml::reject(node, Gate::tr("this entry has no “%1”").arg(key));
        }
    }
    const auto text = [&](const char* key) { return members.contains(key) ? yaml::textOf(members.at(key)) : ""; };
    const auto state = fromName<DecisionState>(text("decision"));
    if (state != DecisionState::Expected && state != DecisionState::FalsePositive) {
        yaml::rejectChoice(members.at("decision"), "expected, false-positive");
    }
    Entry entry{.skill = text("skill"),
                .folder = text("folder"),
                .file = text("file"),
                .rule = text("rule"),
                .finding = text("finding"),
                .decision = {*state, text("reason"), text("reviewer")},
                .expires = QDate::fromString(QString::fromStdString(text("expires")), "yyyy-MM-dd"),
                .evidence = lowerCase(text("evidence")),
                .line = node.Mark().line + 1};
    if (members.contains("expires") && !entry.expires.isValid()) {
        yaml::reject(members.at("expires"), Gate::tr("expected a date as YYYY-MM-DD"));
    }
    if (members.contains("reach")) {
        std::ranges::transform(yaml::itemsOf(members.at("reach")), std::back_inserter(entry.reach), yaml::textOf);
    }
    return entry;
}

std::string scalarOf(const std::string& text) {
    YAML::Emitter emitter;
    emitter << text;
    return emitter.c_str();
}

std::string textOfEntry(const Entry& entry) {
    std::vector<std::string> lines;
    for (const auto& [key, value] : std::initializer_list<std::pair<std::string, std::string>>{
             {"skill", entry.skill},
             {"folder", entry.folder},
             {"file", entry.file},
             {"rule", entry.rule},
             {"finding", entry.finding},
             {"decision", std::string(nameOf(entry.decision.state))},
             {"reason", entry.decision.reason},
             {"reviewer", entry.decision.reviewer},
             {"expires", entry.expires.toString(Qt::ISODate).toStdString()},
             {"evidence", entry.evidence}}) {
        if (!value.empty()) {
            lines.push_back(key + ": " + scalarOf(value));
        }
    }
    if (!entry.reach.empty()) {
        std::vector<std::string> ways;
        std::ranges::transform(entry.reach, std::back_inserter(ways), scalarOf);
        lines.push_back("reach: [" + join(ways, ", ") + ']');
    }
    return "\n  - " + join(lines, "\n    ") + '\n';
}

} // namespace

std::vector<Entry> readAccepted(const std::filesystem::path& file) {
    std::vector<Entry> entries;
    yaml::readFile(file, [&](const YAML::Node& root) {
        for (const auto& [key, list] : yaml::membersOf(root, {"accepted"})) {
            std::ranges::transform(yaml::itemsOf(list), std::back_inserter(entries), readEntry);
        }
    });
    return entries;
}

std::vector<Entry> entriesSoFar(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(file, ignored) ? readAccepted(file) : std::vector<Entry>();
}

std::string acceptedText(std::vector<Entry> entries) {
    std::ranges::sort(entries, {}, [](const Entry& e) {
        return std::tie(e.skill, e.folder, e.file, e.rule, e.finding, e.evidence, e.reach, e.decision.reason,
                        e.decision.reviewer, e.decision.state, e.expires);
    });
    std::string text =
        "# Findings that reviewers accepted, for `assayer-cli check`. Each entry covers one finding until its code\n"
        "# changes or its optional date passes (expires: YYYY-MM-DD). An export keeps entries, but no comments.\n"
        "accepted:\n";
    for (const Entry& entry : entries) {
        text += textOfEntry(entry);
    }
    return text;
}

} // namespace assayer::gate
