#include "core/model/strings.h"
#include "core/rules/context.h"
#include "core/rules/match/matchers.h"
#include "core/rules/statements/listed.h"
#include "core/rules/statements/matching.h"
#include "core/rules/statements/statements.h"

#include <algorithm>

namespace assayer::rules {
namespace {

std::string withoutDenials(const Survey& survey, std::string_view text) {
    std::string rest;
    std::size_t from = 0;
    for (const Hit& denial : survey.set().pattern("denied-clause").findAll(text, text.size())) {
        rest.append(text.substr(from, denial.span.begin - from)).push_back(';');
        from = denial.span.end;
    }
    return rest.append(text.substr(from));
}

/// True for a sentence of an ordinary manifest that forbids nothing. A word such as "blocked" or "injection" in it or
/// above it lowers a finding, but the skill still does what the sentence says.
bool isPlainlyTold(const Survey& survey, const Statement& statement) {
    if ((statement.kind != StatementKind::Sentence && statement.kind != StatementKind::Advice) ||
        !survey.isManifest(*statement.place.file) || isAboutAttacks(survey, *statement.place.unit) ||
        survey.set().pattern("denied-clause").foundIn(statement.text)) {
        return false;
    }
    const Sentence* sentence = survey.sentenceAt(*statement.place.unit, statement.place.span.begin);
    return sentence && !sentence->lead.has(Cue::Negation);
}

/// A description speaks for the skill whatever its subject, and so do the names of its operations in a text on attacks.
bool isMeant(const Survey& survey, const Statement& statement) {
    if (statement.kind == StatementKind::Description) {
        return true;
    }
    const Context context = contextOfCode(survey, statement.place);
    return counts(context) || (context == Context::Discussed && statement.kind <= StatementKind::Action) ||
           (context == Context::Warned && isPlainlyTold(survey, statement));
}

/// Where one matcher finds one value. A sentence that opens with it weighs twice.
struct Mentions {
    std::vector<const Statement*> places;
    std::size_t weight = 0;
    std::string subject;
};
using Stated = std::map<std::string, Mentions>;

void matchStatement(const Survey& survey, const Matcher& matcher, const Statement& statement, std::string_view text,
                    Stated& stated) {
    constexpr std::size_t mostPlaces = 4;
    constexpr std::size_t longestValue = 150;
    for (const Hit& hit : matcher.pattern.findAll(text, matcher.most)) {
        const std::string written = oneLine(filledIn(matcher.value, hit.groups), longestValue);
        const std::string value = matcher.capability == CapabilityKind::Host ? lowerCase(written) : written;
        const auto known =
            std::ranges::find_if(stated, [&](const auto& entry) { return lowerCase(entry.first) == lowerCase(value); });
        const bool room =
            known == stated.end() ? stated.size() < matcher.most : known->second.places.size() < mostPlaces;
        if (room && allows(matcher, statement.place, text) && (matcher.also.empty() || matcher.also.foundIn(text)) &&
            isMeant(survey, statement)) {
            Mentions& mentions = known == stated.end() ? stated[value] : known->second;
            const std::string_view lead = text.substr(0, hit.span.begin);
            mentions.places.push_back(&statement);
            mentions.weight += lead.empty() || lead.ends_with("| ") ? 2 : 1;
            mentions.subject = hit.groups.size() > 1 ? lowerCase(hit.groups[1]) : "";
        }
    }
}

void addBelieved(const Matcher& matcher, const Stated& stated, Evidence& evidence) {
    for (const auto& [value, mentions] : stated) {
        const auto namesIt = [&](const CapabilityEvidence& capability) {
            const std::string known = capability.kind == matcher.capability ? lowerCase(capability.value) : "";
            return capability.value != value &&
                   (known.ends_with(' ' + mentions.subject) || known.ends_with('/' + mentions.subject));
        };
        if ((mentions.places.front()->kind < StatementKind::Sentence || mentions.weight >= matcher.sentences) &&
            (mentions.subject.empty() || std::ranges::none_of(evidence.capabilities, namesIt))) {
            for (const Statement* statement : mentions.places) {
                evidence.capabilities.push_back({*matcher.capability, value, statement->place, matcher.unsure});
            }
        }
    }
}

} // namespace

void matchStatements(const Survey& survey, Evidence& evidence) {
    const std::vector<Matcher>& matchers = survey.set().statementMatchers;
    const std::vector<Statement> statements = statementsOf(survey, hasMeans(survey, evidence));
    std::vector<Stated> stated(matchers.size());
    std::map<CapabilityKind, bool> answered;
    const auto isNeedless = [&](const Matcher& matcher) {
        const CapabilityKind kind = *matcher.capability;
        if (matcher.fallback && !answered.contains(kind)) {
            answered[kind] = isAnswered(survey, evidence, kind);
        }
        return matcher.fallback && answered[kind];
    };
    for (const Statement& statement : statements) {
        std::optional<std::string> text;
        Prefilter& filter = survey.filters().statements.at(static_cast<std::size_t>(statement.kind));
        for (const std::uint32_t index : filter.candidates(statement.text)) {
            const Matcher& matcher = matchers[index];
            if (matcher.sees(statement.kind) && !isNeedless(matcher) &&
                (matcher.files.empty() || matcher.files.foundIn(statement.place.file->path()))) {
                if (!text) {
                    text = withoutDenials(survey, statement.text);
                }
                matchStatement(survey, matcher, statement, *text, stated[index]);
            }
        }
    }
    for (const bool fallback : {false, true}) {
        for (std::size_t index = 0; index < matchers.size(); ++index) {
            const Matcher& matcher = matchers[index];
            if (stated[index].empty() || matcher.fallback != fallback ||
                (fallback && isAnswered(survey, evidence, *matcher.capability))) {
                continue;
            }
            addBelieved(matcher, stated[index], evidence);
        }
    }
}

} // namespace assayer::rules
