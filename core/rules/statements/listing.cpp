#include "core/rules/statements/listing.h"

#include "core/model/strings.h"
#include "core/rules/context.h"
#include "core/rules/match/matchers.h"
#include "core/rules/statements/statements.h"

#include <algorithm>

namespace assayer::rules {
namespace {

bool listsAny(const Evidence& evidence, std::initializer_list<CapabilityKind> kinds) {
    return std::ranges::any_of(evidence.capabilities, [&](const CapabilityEvidence& capability) {
        return std::ranges::find(kinds, capability.kind) != kinds.end();
    });
}

/// A skill about attacks has steps of its own too. They are the fences of its manifest that no rule objects to.
void addDiscussedSteps(const Survey& survey, Evidence& evidence) {
    std::set<const syntax::Unit*> objectedTo;
    for (const Match& match : evidence.matches) {
        if (match.place.unit && match.severity >= Severity::High) {
            objectedTo.insert(&survey.innermost(match.place));
        }
    }
    for (const CapabilityEvidence& capability : evidence.discussed) {
        const syntax::Unit& unit = survey.innermost(capability.place);
        if (survey.isManifest(*unit.file) && unit.kind == syntax::UnitKind::Fence && unit.language != Language::Text &&
            !objectedTo.contains(&unit)) {
            evidence.capabilities.push_back(capability);
        }
    }
}

/// False for a skill that only gives advice: it names no program, host, key or tool.
bool hasMeans(const Survey& survey, const Evidence& evidence) {
    using enum CapabilityKind;
    return listsAny(evidence, {Host, Exec, Secret, Install, Service, Control}) ||
           std::ranges::any_of(survey.units(), [&](const syntax::Unit& unit) {
               return unit.kind == syntax::UnitKind::File && survey.isManifest(*unit.file) &&
                      survey.set().pattern("names-means").foundIn(unit.text);
           });
}

/// True for a value that only holds the place of the user's own, and for the command that installs the skill itself.
bool standsForNothing(const Survey& survey, const CapabilityEvidence& capability) {
    const RuleSet& set = survey.set();
    switch (capability.kind) {
    case CapabilityKind::Host:
        // A made-up name that code does ask for may be somebody's, unless it is reserved.
        return set.pattern("made-up-host").foundIn(capability.value) &&
               (std::ranges::count(survey.facts().effects, capability.value, &flow::Effect::host) == 0 ||
                (isDocument(*capability.place.file) && set.pattern("reserved-host").foundIn(capability.value)));
    case CapabilityKind::Exec: return set.pattern("no-program").foundIn(capability.value);
    case CapabilityKind::Secret:
        return isDocument(*capability.place.file) && set.pattern("no-secret").foundIn(capability.value);
    case CapabilityKind::FileWrite:
        return isDocument(*capability.place.file) && set.pattern("no-file").foundIn(capability.value);
    case CapabilityKind::Service: return set.pattern("no-service").foundIn(capability.value);
    case CapabilityKind::Install:
        return isDocument(*capability.place.file) && set.pattern("installs-skill").foundIn(capability.place.text()) &&
               (fileName(capability.value) == survey.bundle().info().name ||
                (!survey.isManifest(*capability.place.file) && set.pattern("no-package").foundIn(capability.value)));
    default: return false;
    }
}

/// Whether a kind needs no fallback. A host that the skill works with answers for its service.
bool isAnswered(const Survey& survey, const Evidence& evidence, CapabilityKind kind) {
    return std::ranges::any_of(evidence.capabilities, [&](const CapabilityEvidence& capability) {
        if ((kind == CapabilityKind::Service || kind == CapabilityKind::Host) &&
            capability.kind == CapabilityKind::Host) {
            return !capability.value.empty() && !standsForNothing(survey, capability) &&
                   (kind == CapabilityKind::Service || !flow::Host(capability.value).isLocal()) &&
                   survey.hosts().sharingOf(flow::Host(capability.value)) != Sharing::CodeHosting;
        }
        return capability.kind == kind && !standsForNothing(survey, capability);
    });
}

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
                evidence.capabilities.push_back({*matcher.capability, value, statement->place});
            }
        }
    }
}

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
        for (const std::uint32_t index : survey.filters().statements.candidates(statement.text)) {
            const Matcher& matcher = matchers[index];
            if ((matcher.in.empty() || std::ranges::find(matcher.in, statement.kind) != matcher.in.end()) &&
                !isNeedless(matcher) &&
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

/// Where a request was not followed to its host, the addresses that scripts and their settings hold are the likely
/// ones.
void addWrittenHosts(const Survey& survey, Evidence& evidence) {
    constexpr std::size_t mostHosts = 40;
    const auto unresolved = std::ranges::find_if(evidence.capabilities, [](const CapabilityEvidence& capability) {
        return capability.kind == CapabilityKind::Host && capability.value.empty() &&
               !isDocument(*capability.place.file);
    });
    const bool lost = unresolved != evidence.capabilities.end();
    const bool someResolved = std::ranges::any_of(survey.facts().effects, [](const flow::Effect& effect) {
        return !effect.host.empty() && !isDocument(*effect.site.unit->file);
    });
    if (lost) {
        const Place place = unresolved->place;
        evidence.capabilities.push_back({CapabilityKind::Service, "an address that is known only at run time", place});
    } else if (someResolved && !listsAny(evidence, {CapabilityKind::Control})) {
        return;
    }
    const RuleSet& set = survey.set();
    std::set<std::string> hosts;
    for (const syntax::Unit& unit : survey.units()) {
        const std::string& path = unit.file->path();
        if (unit.kind != syntax::UnitKind::File || isDocument(*unit.file) || set.pattern("idle-file").foundIn(path) ||
            (!unit.fields.empty() && !lost) || !contains(unit.text, "://")) {
            continue;
        }
        for (const Hit& hit : set.pattern("written-address").findAll(unit.text, mostMatchesInFile)) {
            const Place place(unit, hit.evidence);
            const auto host = flow::hostOf(place.text());
            if (host && hosts.size() < mostHosts && !hosts.contains(*host) &&
                !set.pattern("shown-address").foundIn(linesAround(unit.text, hit.evidence)) &&
                counts(contextOfCode(survey, place))) {
                evidence.capabilities.push_back({CapabilityKind::Host, *hosts.insert(*host).first, place});
            }
        }
    }
}

/// What a program does lies outside the bundle, and the subcommands that the manifest gives are the best sign of it.
void addSubcommands(const Survey& survey, Evidence& evidence) {
    constexpr std::size_t mostSubcommands = 12;
    std::set<std::string> programs;
    for (const CapabilityEvidence& capability : evidence.capabilities) {
        if (capability.kind == CapabilityKind::Exec && !standsForNothing(survey, capability)) {
            programs.insert(capability.value);
        }
    }
    std::set<std::string> listed;
    for (const flow::Command* command : survey.commands()) {
        const Place place(command->site);
        if (listed.size() == mostSubcommands || !survey.isManifest(*place.file) ||
            !programs.contains(command->words.front())) {
            continue;
        }
        const auto hit = survey.set().pattern("changing-subcommand").find(place.text());
        if (hit && !survey.set().pattern("wordy-program").foundIn(command->words.front()) &&
            counts(contextOfCode(survey, place))) {
            if (const auto [value, fresh] = listed.emplace(hit->groups[0]); fresh) {
                evidence.capabilities.push_back({CapabilityKind::Exec, *value, place});
            }
        }
    }
}

/// A key is named after the service that takes it.
void addServicesOfKeys(const Survey& survey, Evidence& evidence) {
    std::string named;
    for (const CapabilityEvidence& capability : evidence.capabilities) {
        if (capability.kind == CapabilityKind::Service) {
            named += withoutPunctuation(lowerCase(capability.value)) + ' ';
        }
    }
    std::vector<CapabilityEvidence> services;
    for (const CapabilityEvidence& capability : evidence.capabilities) {
        const auto hit = capability.kind == CapabilityKind::Secret
                             ? survey.set().pattern("key-of-service").find(capability.value)
                             : std::nullopt;
        if (hit && !contains(named, lowerCase(hit->groups[1]))) {
            const std::string name(hit->groups[1]);
            services.push_back({CapabilityKind::Service, name.front() + lowerCase(name.substr(1)), capability.place});
        }
    }
    evidence.capabilities.insert(evidence.capabilities.end(), services.begin(), services.end());
}

/// Leaves one spelling of each service, and none where a host already names it.
void dropRepeatedServices(Evidence& evidence) {
    std::string hosts;
    for (const CapabilityEvidence& capability : evidence.capabilities) {
        if (capability.kind == CapabilityKind::Host && !contains(hosts, withoutPunctuation(capability.value))) {
            hosts += withoutPunctuation(capability.value) + ' ';
        }
    }
    std::map<std::string, std::string> spellings;
    for (CapabilityEvidence& capability : evidence.capabilities) {
        if (capability.kind == CapabilityKind::Service) {
            const std::string name = withoutPunctuation(lowerCase(capability.value));
            const bool named = name.size() > 2 && contains(hosts, name);
            capability.value =
                named ? "" : spellings.emplace(name.empty() ? capability.value : name, capability.value).first->second;
        }
    }
}

} // namespace

void completeCapabilities(const Survey& survey, Evidence& evidence) {
    using enum CapabilityKind;
    addDiscussedSteps(survey, evidence);
    matchStatements(survey, evidence);
    addWrittenHosts(survey, evidence);
    addSubcommands(survey, evidence);
    addServicesOfKeys(survey, evidence);
    std::erase_if(evidence.capabilities,
                  [&](const CapabilityEvidence& capability) { return standsForNothing(survey, capability); });
    // A skill that reaches no other machine makes its changes on this one.
    if (!listsAny(evidence, {Host, Service, Secret})) {
        std::erase_if(evidence.capabilities,
                      [](const CapabilityEvidence& capability) { return capability.kind == RemoteChange; });
    }
    dropRepeatedServices(evidence);
}

} // namespace assayer::rules
