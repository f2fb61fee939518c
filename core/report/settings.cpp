#include "core/report/settings.h"

#include "core/model/setting_value.h"
#include "core/model/strings.h"

#include <re2/re2.h>

namespace assayer::report {
namespace {

SkillSetting::Role roleOfSetting(const std::string& name) {
    using enum SkillSetting::Role;
    static const RE2 limit("(?i)(?:^|_)(?:max|limit|cap|budget)(?:_|$)");
    static const RE2 money("(?i)spend|cost|price|amount|usd|budget");
    static const RE2 mode("(?i)(?:^|_)(?:mode|env)(?:_|$)");
    static const RE2 allowList("(?i)(?:^|_)(?:allowed|allow_?list|white_?list)(?:_|$)");
    static const RE2 destination("(?i)(?:^|_)(?:url|uri|endpoint|dsn|proxy|webhook)$");
    if (RE2::PartialMatch(name, limit) && RE2::PartialMatch(name, money)) {
        return SpendingLimit;
    }
    if (RE2::PartialMatch(name, allowList)) {
        return AllowList;
    }
    if (RE2::PartialMatch(name, destination)) {
        return Destination;
    }
    return RE2::PartialMatch(name, mode) ? Mode : Other;
}

/// The variable that a line of shell or of an env file sets, and its value where that is one plain word.
std::pair<std::string, std::string> assignmentIn(std::string_view line) {
    static const RE2 form(R"(^\s*(?:export\s+)?([A-Z][A-Z0-9_]*)=(?:["']?([\w-]{1,24})["']?(?:\s|$))?)");
    std::pair<std::string, std::string> found;
    RE2::PartialMatch(re2::StringPiece(line.data(), line.size()), form, &found.first, &found.second);
    return found;
}

std::optional<SkillSetting::Choice> strictChoiceIn(const bundle::File& document, const SkillSetting& setting,
                                                   DocumentSections& sections) {
    static const RE2 realUse(R"((?i)\bprod(?:uction|ucci\S+)?\b|\bsecure\b|\bstrict\b|\bharden|\benforc|生产)");
    constexpr std::size_t mostCompanions = 2;
    const bundle::Text& text = *document.text;
    for (int line = 1; line <= text.lineCount(); ++line) {
        if (!contains(text.line(line), setting.name)) {
            continue;
        }
        const auto [name, value] = assignmentIn(text.line(line));
        if (name != setting.name || value.empty() || value == setting.fallback) {
            continue;
        }
        SkillSetting::Choice choice{.value = value,
                                    .location = {.file = document.path(), .line = line, .endLine = line}};
        choice.heading = sections.at(choice.location).value_or(DocumentSection{}).heading;
        if (!RE2::PartialMatch(choice.heading + ' ' + value, realUse)) {
            continue;
        }
        for (int next = line + 1; choice.companions.size() < mostCompanions; ++next) {
            const std::string companion = assignmentIn(text.line(next)).first;
            if (companion.empty()) {
                break;
            }
            choice.companions.push_back(companion);
        }
        return choice;
    }
    return std::nullopt;
}

std::optional<SkillSetting::Choice> strictChoiceFor(const SkillSetting& setting, const bundle::Bundle& bundle,
                                                    DocumentSections& sections) {
    for (const bool manifests : {true, false}) {
        for (const bundle::File& file : bundle.files()) {
            if (file.text && file.report.language == Language::Markdown &&
                bundle::isManifestPath(file.path()) == manifests) {
                if (auto choice = strictChoiceIn(file, setting, sections)) {
                    return choice;
                }
            }
        }
    }
    return std::nullopt;
}

std::optional<SkillSetting::Warning> warningOn(const std::string& mode, const bundle::Bundle& bundle) {
    static const RE2 unguarded(
        R"((?i)auto(?:matically)?.approv|approv\w* automatically|unauthenticated|)"
        R"((?:\bno|without|skips?|bypass\w*|disables?) (?:\w+ )?(?:auth|approval|signature|verif|confirm))");
    static const RE2 markup(R"(^[\s>*+|#-]+|[`*]|[\s|.]+$)");
    constexpr std::size_t longestLine = 200;
    const RE2 named("(?i)\\b" + RE2::QuoteMeta(mode) + "\\b");
    // A list or a table names the mode and then describes it.
    const RE2 label("(?i)^" + RE2::QuoteMeta(mode) + R"((?: mode)?(?: \(\w+\))?\s*(?::|\||-+ |—|–)\s*)");
    for (const bundle::File& file : bundle.files()) {
        for (int line = 1; file.text && file.report.language == Language::Markdown && line <= file.text->lineCount();
             ++line) {
            std::string text(file.text->line(line).size() <= longestLine ? file.text->line(line) : "");
            if (RE2::PartialMatch(text, named) && RE2::PartialMatch(text, unguarded)) {
                RE2::GlobalReplace(&text, markup, "");
                RE2::Replace(&text, label, "");
                return SkillSetting::Warning{text, {.file = file.path(), .line = line, .endLine = line}};
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<SkillSetting> settingsOf(const std::vector<Capability>& capabilities, const bundle::Bundle& bundle,
                                     DocumentSections& sections) {
    static const RE2 lax("(?i)demo|dev(?:elopment)?|debug|test|insecure|open|permissive|off|none");
    // Each mode costs a pass over the documents.
    constexpr std::size_t mostSettings = 40;
    std::vector<SkillSetting> settings;
    for (const Capability& capability : capabilities) {
        if (capability.kind != CapabilityKind::Setting || settings.size() == mostSettings) {
            continue;
        }
        const SettingValue value = SettingValue::fromStored(capability.value);
        SkillSetting setting{.capability = &capability, .name = value.name, .fallback = value.fallback};
        setting.role = roleOfSetting(setting.name);
        if (setting.role == SkillSetting::Role::Mode) {
            setting.laxByDefault = RE2::FullMatch(setting.fallback, lax);
            setting.warning = setting.laxByDefault ? warningOn(setting.fallback, bundle) : std::nullopt;
            setting.strict = strictChoiceFor(setting, bundle, sections);
        }
        settings.push_back(std::move(setting));
    }
    return settings;
}

} // namespace assayer::report
