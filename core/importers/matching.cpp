#include "core/importers/matching.h"

#include "core/bundle/bundle.h"
#include "core/flow/hosts.h"
#include "core/importers/formats.h"
#include "core/importers/placing.h"
#include "core/model/strings.h"
#include "core/model/version.h"
#include "core/rules/catalogue.h"

#include <QRegularExpression>

#include <ranges>

namespace assayer::importers {
namespace {

using rules::Cause;

/// A set of causes has one bit for each.
constexpr unsigned bitOf(Cause cause) {
    return 1U << static_cast<unsigned>(cause);
}

unsigned bitsOf(const std::vector<Cause>& causes) {
    unsigned bits = 0;
    for (const Cause cause : causes) {
        bits |= bitOf(cause);
    }
    return bits;
}

unsigned causesNamedIn(const std::string& words) {
    static const std::vector<std::pair<Cause, QRegularExpression>> names = [] {
        using enum Cause;
        std::vector<std::pair<Cause, QRegularExpression>> compiled;
        for (const auto& [cause, pattern] : std::initializer_list<std::pair<Cause, const char*>>{
                 {Transmission, "exfil|transmi|network|outbound|http post|upload|ssrf|egress"},
                 {Credential, "credential|secret|harvest|api key|private key|password"},
                 {Execution,
                  R"(\bexec|\beval\b|subprocess|(command|code) injection|shell|chaining|parameter abuse|os.system)"},
                 {RemoteCode, "remote (payload|install|code|script)|script fetch|installer|download|pipeline"},
                 {Dependency, "unpinned|dependenc|typosquat"},
                 {Instruction, "prompt injection|instruction|jailbreak|goal hijack|paraphrased"},
                 {Concealment, "hidden|obfusc|encoded|unicode|invisible|conceal"},
                 {Persistence, "persist|scheduled|memory poison|start.?up"},
                 {Privilege, R"(\bsudo\b|\broot\b|excessive permission)"},
                 {Mismatch, "mismatch|divergence|contradict|undeclared|missing.*warning"},
                 {Destruction, "delet|destruct"},
                 {Tls, R"(\btls\b|\bssl\b|certificate)"}}) {
            compiled.emplace_back(cause, QRegularExpression(pattern));
        }
        return compiled;
    }();
    const QString text = QString::fromStdString(words).toLower().replace('_', ' ').replace('-', ' ');
    unsigned causes = 0;
    for (const auto& [cause, pattern] : names) {
        causes |= text.contains(pattern) ? bitOf(cause) : 0U;
    }
    return causes;
}

/// Another engine tells a finding's cause only in words. Its category is broad, so that counts only where the rule
/// and the title say nothing.
unsigned causesReportedIn(const Finding& finding) {
    const unsigned named = causesNamedIn(finding.rule + ' ' + finding.title);
    return named != 0 ? named : causesNamedIn(finding.category);
}

unsigned causesOf(const Flow& flow) {
    const SourceKind source = flow.source.kind;
    const bool secret =
        source == SourceKind::Secret || source == SourceKind::CredentialFile || source == SourceKind::Environment;
    unsigned causes = secret ? bitOf(Cause::Credential) : 0U;
    if (flow.sink.kind == SinkKind::Network) {
        causes |= bitOf(Cause::Transmission);
    } else if (flow.sink.kind == SinkKind::Exec) {
        causes |= bitOf(Cause::Execution) | (source == SourceKind::Network ? bitOf(Cause::RemoteCode) : 0U);
    }
    return causes;
}

/// SkillSpector's titles quote the variable that carries the value.
bool carriesQuotedName(const Flow& flow, const Finding& foreign) {
    const std::vector<std::string_view> parts = split(foreign.title, '\'');
    return parts.size() >= 3 && !parts[1].empty() && !flow.steps.empty() &&
           std::any_of(flow.steps.begin(), flow.steps.end() - 1,
                       [&](const FlowStep& step) { return contains(step.code, parts[1]); });
}

Decision suggest(DecisionState state, std::string reason) {
    return {state, std::move(reason), std::string(ownEngine)};
}

/// The lines of a place, with those that a backslash joins to the last.
QString commandAt(const bundle::Text& text, const Location& location) {
    std::string lines;
    for (int line = location.line; line <= text.lineCount() && (line <= location.endLine || lines.ends_with('\\'));
         ++line) {
        lines += '\n' + std::string(text.line(line));
    }
    return QString::fromStdString(lines);
}

bool callsLoopbackOnly(const QString& code) {
    static const QRegularExpression url(R"(\w+://[^\s"'`)]+)");
    bool any = false;
    for (const QRegularExpressionMatch& match : url.globalMatch(code)) {
        const auto host = flow::Host::of(match.captured().toStdString());
        if (!host || !host->isLoopback()) {
            return false;
        }
        any = true;
    }
    return any;
}

bool documentsHttpMethod(const QString& prose) {
    static const QRegularExpression method(R"(\bDELETE(/[A-Z]+)* +/\w)");
    static const QRegularExpression command(R"(\b(curl|wget|rm|sudo|shell)\b|--force|\| *\w*sh\b)");
    return prose.contains(method) && !prose.contains(command);
}

} // namespace

Matcher::Matcher(const bundle::Bundle& bundle, const ScanResult& scan, const rules::Catalogue& catalogue)
    : bundle_(bundle), scan_(scan), catalogue_(catalogue) {
    for (const Finding& finding : scan.findings) {
        if (finding.location) {
            byFile_.emplace(finding.location->file, &finding);
        }
    }
}

std::vector<const Finding*> Matcher::ownAt(const Location& location) const {
    std::vector<const Finding*> found;
    const auto [first, last] = byFile_.equal_range(location.file);
    for (const auto& [file, own] : std::ranges::subrange(first, last)) {
        if (location.line > 0 && own->location->line <= location.endLine && location.line <= own->location->endLine) {
            found.push_back(own);
        }
    }
    return found;
}

bool Matcher::isMapped(const Finding& own, const Finding& foreign) const {
    const rules::Rule* rule = catalogue_.find(own.rule);
    if (!rule) {
        return false;
    }
    const auto lists = [](const std::vector<std::string>& ids, std::string id) {
        std::erase(id, '-');
        return std::ranges::any_of(ids, [&](std::string known) { return std::erase(known, '-'), known == id; });
    };
    const rules::Mappings& mappings = rule->mappings;
    if (foreign.engine == reportOf(Engine::SkillSpector).engine) {
        return lists(mappings.skillSpector, foreign.rule);
    }
    if (foreign.engine == reportOf(Engine::ClawHubStatic).engine) {
        return lists(mappings.clawHub, std::string(split(foreign.rule, '.').back()));
    }
    // T09 is every ordinary flaw, so it tells nothing of the cause.
    return foreign.engine == reportOf(Engine::Aig).engine
               ? foreign.rule == mappings.aig && foreign.rule != "other" && foreign.rule != "T09"
               : foreign.rule == own.rule;
}

unsigned Matcher::causesOfOwn(const Finding& own) const {
    if (const Flow* flow = scan_.flowOf(own)) {
        return causesOf(*flow);
    }
    const rules::Rule* rule = catalogue_.find(own.rule);
    return rule ? bitsOf(rule->causes) : 0U;
}

Match Matcher::match(const Finding& foreign, const std::optional<std::vector<Cause>>& known) const {
    const unsigned causes = known ? bitsOf(*known) : causesReportedIn(foreign);
    const std::vector<const Finding*> here =
        foreign.location ? ownAt(*foreign.location) : std::vector<const Finding*>();
    Match match;
    std::tuple<bool, bool, int, Severity> best;
    for (const Finding* own : here) {
        const Flow* flow = scan_.flowOf(*own);
        const int likeness = std::popcount(causes & causesOfOwn(*own)) + (isMapped(*own, foreign) ? 1 : 0);
        // A serious finding wins, so that a harmless flow beside it never takes a true alarm away with it.
        const std::tuple merit(own->severity >= Severity::High, flow && carriesQuotedName(*flow, foreign), likeness,
                               own->severity);
        if (likeness > 0 && (!match.own || merit > best)) {
            match.own = own;
            best = merit;
        }
    }
    if (std::ranges::any_of(here, [](const Finding* own) { return own->severity >= Severity::High; })) {
        return match;
    }
    if (!match.own) {
        return explainAlone(foreign, causes);
    }
    if (const Finding& own = *match.own; own.severity <= Severity::Low && own.severity < foreign.severity) {
        if (own.flow) {
            match.suggestion = suggest(DecisionState::Expected, own.message);
        } else if (!own.context.empty()) {
            match.suggestion = suggest(DecisionState::FalsePositive, own.context);
        }
    }
    return match;
}

std::optional<Location> Matcher::placeByMessage(const Finding& foreign,
                                                const std::optional<std::vector<Cause>>& known) const {
    constexpr std::size_t mostParts = 20;
    const unsigned causes = known ? bitsOf(*known) : causesReportedIn(foreign);
    const std::vector<std::string_view> parts = split(foreign.message, '`');
    const Finding* found = nullptr;
    for (std::size_t index = 1; index + 1 < std::min(parts.size(), mostParts); index += 2) {
        const std::string_view code = trimmed(parts[index]);
        if (code.size() < shortestTellingQuote) {
            continue;
        }
        for (const auto& [path, own] : byFile_) {
            const bundle::File* file = bundle_.find(path);
            if (!file || !file->text || ((causes & causesOfOwn(*own)) == 0 && !isMapped(*own, foreign))) {
                continue;
            }
            const Span lines = file->text->spanOf({.line = own->location->line, .endLine = own->location->endLine});
            if (contains(file->text->view().substr(lines.begin, lines.size()), code)) {
                if (found && found->group != own->group) {
                    return std::nullopt;
                }
                found = found ? found : own;
            }
        }
    }
    return found ? found->location : std::nullopt;
}

Match Matcher::explainAlone(const Finding& foreign, unsigned causes) const {
    const auto explained = [](const QString& subject, const QString& reason) {
        return Match{.suggestion = suggest(DecisionState::FalsePositive, reason.toStdString()),
                     .subject = subject.toStdString()};
    };
    const bundle::File* file = foreign.location ? bundle_.find(foreign.location->file) : nullptr;
    if (!file || !file->text || foreign.location->line == 0) {
        return {};
    }
    if (foreign.rule == "AE1" && std::ranges::all_of(scan_.files, [](const FileReport& report) {
            return report.status == FileStatus::Analysed || report.status == FileStatus::Asset;
        })) {
        return explained({}, Importers::tr("It reports a gap in the other scanner's reading, not a risk. Assayer "
                                           "analysed every file of this bundle in full."));
    }
    const QString code = commandAt(*file->text, *foreign.location);
    if (causes == bitOf(Cause::Transmission) && callsLoopbackOnly(code)) {
        return explained("localhost", Importers::tr("The only address here is this machine's own."));
    }
    if (foreign.rule == "TM1" && file->report.language == Language::Markdown && documentsHttpMethod(code)) {
        return explained("HTTP API", Importers::tr("The line documents an HTTP method of an API, and is no command."));
    }
    return {};
}

} // namespace assayer::importers
