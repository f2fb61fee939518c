#include "core/rules/match/yara.h"

#include "core/model/error.h"
#include "core/model/strings.h"
#include "core/rules/context.h"

#include <yara.h>

#include <algorithm>

namespace assayer::rules {
namespace {

constexpr int secondsForFile = 10;

std::string idOf(const YR_RULE& rule) {
    return std::string("yara-") + rule.identifier;
}

std::string metaOf(YR_RULE* rule, std::string_view name, const std::string& otherwise) {
    const YR_META* meta = nullptr;
    yr_rule_metas_foreach(rule, meta) {
        if (meta->type == META_TYPE_STRING && name == meta->identifier) {
            return meta->string;
        }
    }
    return otherwise;
}

struct Found {
    std::string rule;
    std::optional<Span> span; ///< Of its first string, where it has one.
};

int onScanMessage(YR_SCAN_CONTEXT* context, int message, void* data, void* found) {
    if (message != CALLBACK_MSG_RULE_MATCHING) {
        return CALLBACK_CONTINUE;
    }
    auto* rule = static_cast<YR_RULE*>(data);
    std::optional<Span> first;
    YR_STRING* string = nullptr;
    yr_rule_strings_foreach(rule, string) {
        if (const YR_MATCH* match = context->matches[string->idx].head) {
            const auto begin = static_cast<std::size_t>(match->base + match->offset);
            const Span span{begin, begin + static_cast<std::size_t>(match->match_length)};
            first = first ? std::min(*first, span) : span;
        }
    }
    static_cast<std::vector<Found>*>(found)->push_back({idOf(*rule), first});
    return CALLBACK_CONTINUE;
}

void onCompilerMessage(int level, const char*, int line, const YR_RULE*, const char* message, void* problem) {
    auto* text = static_cast<std::string*>(problem);
    if (level == YARA_ERROR_LEVEL_ERROR && text->empty()) {
        *text = std::to_string(std::max(line, 1)) + ": " + message;
    }
}

} // namespace

YaraRules::Library::Library() {
    if (yr_initialize() != ERROR_SUCCESS) {
        throw Error("YARA could not be started.");
    }
}

YaraRules::Library::~Library() {
    yr_finalize();
}

void YaraRules::Release::operator()(YR_RULES* rules) const {
    yr_rules_destroy(rules);
}

YaraRules::YaraRules(const std::vector<RuleFile>& files) {
    YR_COMPILER* created = nullptr;
    if (yr_compiler_create(&created) != ERROR_SUCCESS) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<YR_COMPILER, decltype(&yr_compiler_destroy)> compiler(created, yr_compiler_destroy);
    std::string problem;
    yr_compiler_set_callback(compiler.get(), onCompilerMessage, &problem);
    for (const RuleFile& file : files) {
        // Given the file itself, YARA finds what it includes beside it.
        const std::unique_ptr<FILE, int (*)(FILE*)> stream(std::fopen(file.name.c_str(), "rb"), std::fclose);
        if (!stream || yr_compiler_add_file(compiler.get(), stream.get(), nullptr, file.name.c_str()) > 0) {
            throw Error(file.name + ":" + (problem.empty() ? " the file cannot be read" : problem));
        }
    }
    YR_RULES* rules = nullptr;
    if (yr_compiler_get_rules(compiler.get(), &rules) != ERROR_SUCCESS) {
        throw std::bad_alloc();
    }
    rules_.reset(rules);
}

std::vector<Rule> YaraRules::descriptions() const {
    std::vector<Rule> rules;
    YR_RULE* rule = nullptr;
    yr_rules_foreach(rules_.get(), rule) {
        rules.push_back(
            {.id = idOf(*rule),
             .title = metaOf(rule, "title", rule->identifier),
             .category = "YARA Signatures",
             .severity = fromName<Severity>(lowerCase(metaOf(rule, "severity", ""))).value_or(Severity::High),
             .confidence = 0.7,
             .explanation = metaOf(rule, "description", "A YARA rule that was added to this scan matches."),
             .check = metaOf(rule, "check", ""),
             .falseAlarm = metaOf(rule, "false_alarm", ""),
             .fix = metaOf(rule, "fix", ""),
             .mappings = {.skillSpector = {"YR1"}, .aig = "T04", .owasp = "AST01"}});
    }
    return rules;
}

void YaraRules::match(const Survey& survey, Evidence& evidence) const {
    std::set<std::pair<const bundle::File*, std::string>> matched;
    // `unit` holds the same bytes, where they are text. A match without one has no line, and is not given twice.
    const auto scan = [&](const bundle::File& file, std::string_view bytes, const syntax::Unit* unit) {
        std::vector<Found> found;
        if (yr_rules_scan_mem(rules_.get(), reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(),
                              SCAN_FLAGS_NO_TRYCATCH, onScanMessage, &found, secondsForFile) != ERROR_SUCCESS) {
            evidence.gaps.emplace_back(&file, "The YARA rules did not finish.");
        }
        for (const auto& [rule, span] : found) {
            if (!matched.emplace(&file, rule).second && unit == nullptr) {
                continue;
            }
            const Place place = unit && span ? Place(*unit, *span) : Place(file);
            Match match = survey.match(rule, place, "The YARA rule " + rule.substr(5) + " matches.");
            match.context = contextOfCode(survey, place);
            evidence.matches.push_back(std::move(match));
        }
    };
    for (const syntax::Unit& unit : survey.units()) {
        if (unit.kind == syntax::UnitKind::File || unit.kind == syntax::UnitKind::Decoded) {
            scan(*unit.file, unit.text, &unit);
        }
    }
    for (const bundle::File& file : survey.bundle().files()) {
        if (!file.bytes.empty() && (!file.text || file.text->view() != file.bytes)) {
            scan(file, file.bytes, nullptr);
        }
    }
}

} // namespace assayer::rules
