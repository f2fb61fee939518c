#include "core/model/strings.h"
#include "core/rules/claims/claims.h"
#include "core/rules/context.h"
#include "core/rules/statements/listed.h"
#include "core/rules/surroundings.h"

#include <algorithm>

namespace assayer::rules {
namespace {

constexpr std::size_t mostClaims = 100;

std::string_view folderOfFile(const bundle::File& file) {
    const std::string_view path = file.path();
    return path.substr(0, path.size() - fileName(path).size());
}

bool speaksForSkill(const Survey& survey, const Place& place) {
    const Pattern& releaseNote = survey.set().pattern("release-note");
    return survey.set().pattern("speaks-for-skill").foundIn(place.file->path()) &&
           !releaseNote.foundIn(fileName(place.file->path())) && !releaseNote.foundIn(headingOver(place).line) &&
           !survey.set().pattern("no-claim").foundIn(place.text());
}

/// True under a subheading other than those under which a skill speaks of itself as a whole.
bool isAboutOneTopic(const Survey& survey, const Place& place) {
    const Heading heading = headingOver(place);
    const Pattern& general = survey.set().pattern("general-heading");
    return heading.level > 1 && !general.foundIn(heading.line) && !general.foundIn(fileName(place.file->path()));
}

bool contradicts(const Survey& survey, const CapabilityEvidence& capability, const ClaimEvidence& claim) {
    const ClaimKind& kind = *claim.kind;
    if (std::ranges::find(kind.kinds, capability.kind) == kind.kinds.end() ||
        !capability.place.file->path().starts_with(folderOfFile(*claim.place.file)) ||
        (!kind.only.empty() && !kind.only.foundIn(capability.value)) || kind.except.foundIn(capability.value)) {
        return false;
    }
    if (capability.kind == CapabilityKind::Host) {
        const flow::Host host(capability.value);
        const std::vector<std::string> named = runsOf(flow::wordsOf(lowerCase(claim.place.text())));
        if (capability.value.empty() || host.isLocal() ||
            std::ranges::find(named, withoutPunctuation(host.label())) != named.end() ||
            (kind.strangersOnly && (survey.hosts().isDocumented(host) || survey.hosts().isOwn(host)))) {
            return false;
        }
        // A sample in a document holds addresses that nothing contacts.
        if (isDocument(*capability.place.file) &&
            std::ranges::count(survey.facts().effects, capability.value, &flow::Effect::host) == 0) {
            return false;
        }
    }
    if (namesKindOfInstall(survey, capability)) {
        return false;
    }
    // A shell script is made of commands, so its author cannot have meant these.
    if (capability.kind == CapabilityKind::Exec && !contains(capability.value, " ") && capability.place.unit &&
        capability.place.unit->language == Language::Shell) {
        return false;
    }
    return isBehaviour(survey, capability);
}

/// The words that limit a claim to a part of the skill, such as "while searching" or a subject that is one feature.
/// Empty for a claim about all of it.
std::string limitOf(const Survey& survey, const ClaimEvidence& claim) {
    const Place& place = claim.place;
    const Sentence* sentence = place.unit ? survey.sentenceAt(*place.unit, place.span.begin) : nullptr;
    const bool inSentence = sentence && sentence->span.overlaps(place.span);
    const std::string_view text = inSentence ? Place(*place.unit, sentence->span).text()
                                  : place.unit
                                      ? linesAround(place.unit->text, place.span).substr(0, place.span.size() + 80)
                                      : "";
    if (const auto hit = survey.set().pattern("claim-limit").find(text)) {
        return oneLine(hit->groups[0], 60);
    }
    if (inSentence && sentence->concepts.has(Cue::Cell)) {
        return oneLine(text, 60);
    }
    // Where something listens or whether it asks first is rarely said of one feature alone.
    const CapabilityKind kind = claim.kind->kinds.front();
    const bool mayBePartial = inSentence && kind != CapabilityKind::Listener && kind != CapabilityKind::Privilege;
    const auto subject = mayBePartial ? survey.set().pattern("claim-subject").find(text) : std::nullopt;
    if (!subject || survey.set().pattern("whole-skill").foundIn(subject->groups[1])) {
        return {};
    }
    const std::string name = withoutPunctuation(lowerCase(survey.bundle().info().name));
    const std::string spoken = join(flow::wordsOf(lowerCase(subject->groups[1])), "");
    return contains(name, spoken) || (!name.empty() && contains(spoken, name)) ? "" : oneLine(subject->groups[1], 60);
}

/// The claim as its author wrote it, since a paraphrase can promise more than they did.
std::string quotationOf(const ClaimEvidence& claim) {
    std::string words = oneLine(claim.place.text(), 160);
    std::erase(words, '*');
    return words.substr(0, words.find_last_not_of(".,") + 1);
}

bool writesToChosenPath(const Survey& survey, const Place& place) {
    return std::ranges::any_of(survey.facts().effects, [&](const flow::Effect& effect) {
        return effect.kind == flow::EffectKind::FileWrite && effect.site == flow::Site{place.unit, place.span} &&
               effect.target == flow::unknownText;
    });
}

/// Why a claim outside the manifest may not be broken. Such documents are wordy, and describe single features and
/// plans. Null for a plain denial of the network that a request belies.
const char* excuseOutsideManifest(const Survey& survey, const CapabilityEvidence& capability, const Place& claim) {
    const auto& effects = survey.facts().effects;
    const bool requested = capability.kind == CapabilityKind::Host &&
                           std::ranges::find(effects, capability.value, &flow::Effect::host) != effects.end();
    const bool qualified =
        claim.unit && survey.set().pattern("claim-limit").foundIn(linesAround(claim.unit->text, claim.span));
    return requested && !qualified && survey.set().pattern("front-document").foundIn(claim.file->path())
               ? nullptr
               : "The claim is in a side document, which may be about a part of the skill or a plan.";
}

/// True where every request at the place only fetches: it has no body, and carries no file of the user's.
bool onlyFetches(const Survey& survey, const Place& place) {
    const flow::Site site{place.unit, place.span};
    const auto isHere = [&](const flow::Effect& effect) {
        return effect.kind == flow::EffectKind::Request && effect.site == site;
    };
    const auto sends = [&](const flow::Effect& effect) {
        return isHere(effect) && (!effect.sent.empty() || (!effect.detail.empty() && effect.detail != "GET"));
    };
    const auto carries = [&](const flow::Trace& trace) {
        return trace.site == site && trace.flow.sink.kind == SinkKind::Network &&
               trace.flow.source.kind != SourceKind::Secret && trace.flow.source.kind != SourceKind::Setting;
    };
    const flow::Facts& facts = survey.facts();
    return std::ranges::none_of(facts.effects, sends) && std::ranges::none_of(facts.traces, carries);
}

/// Why the claim may not rule the behaviour out.
const char* doubtOnClaim(const Survey& survey, const CapabilityEvidence& capability, const ClaimEvidence& claim) {
    const RuleSet& set = survey.set();
    const Place& place = claim.place;
    const auto& manifests = survey.bundle().manifests();
    // What the frontmatter says is shown in a registry's listing, without the rest.
    const bool headline = !manifests.empty() && manifests.front().path == place.file->path() &&
                          manifests.front().frontmatter.contains(place.original());
    constexpr int mostWords = 18;
    if (place.unit && place.unit->kind == syntax::UnitKind::Fence) {
        return "The claim is a value in a code sample, and may be a setting that the user chooses.";
    }
    if (capability.kind == CapabilityKind::Secret && set.pattern("needs-no-secret").foundIn(place.text())) {
        return "The claim may mean that the skill needs no secret, and not that it reads none.";
    }
    if (const char* excuse =
            survey.isManifest(*place.file) ? nullptr : excuseOutsideManifest(survey, capability, place)) {
        return excuse;
    }
    if (std::ranges::count(place.text(), ' ') > mostWords) {
        return "The claim is read from a long sentence, which may be about something else.";
    }
    return !headline && isAboutOneTopic(survey, place)
               ? "The claim is in a section on one topic, and may be about that alone."
               : nullptr;
}

/// Why the behaviour may not be what the claim is about.
const char* doubtOnBehaviour(const Survey& survey, const CapabilityEvidence& capability, const ClaimEvidence& claim) {
    const RuleSet& set = survey.set();
    const Place& place = capability.place;
    if (isDocument(*place.file)) {
        return "The document shows this command openly, and the claim may be about the scripts.";
    }
    const bool writesThoughReadOnly = capability.kind == CapabilityKind::FileWrite && claim.kind->id == "read-only";
    if (writesThoughReadOnly && writesToChosenPath(survey, place)) {
        return "The file may be the output that the user asks for.";
    }
    if ((writesThoughReadOnly || capability.kind == CapabilityKind::Deletion) &&
        isNamedForSkill(survey, capability.value)) {
        return "The file is named for the skill, so it may hold only the skill's own state.";
    }
    if (capability.kind == CapabilityKind::Host && onlyFetches(survey, place)) {
        const flow::Host host(capability.value);
        if (survey.hosts().isCommon(host) || survey.hosts().sharingOf(host) == Sharing::CodeHosting ||
            (!survey.hosts().isDrop(host) && !set.pattern("denies-network").foundIn(claim.place.text()))) {
            return "It only fetches, and nothing of the user's was seen to go with the request.";
        }
    }
    const bool inSetUp = capability.kind != CapabilityKind::Install && capability.kind != CapabilityKind::Persistence &&
                         set.pattern("set-up-file").foundIn(place.file->path());
    return inSetUp ? "It happens in set-up or in a sample, which the claim may not be about." : nullptr;
}

/// True where the documents name the very host, program, path or secret, or make an exception beside the claim.
bool isDisclosed(const Survey& survey, const Disclosures& disclosures, const CapabilityEvidence& capability,
                 const Place& claim) {
    constexpr int linesBeside = 2;
    const flow::Host host(capability.kind == CapabilityKind::Host ? capability.value : "");
    const std::string label = withoutPunctuation(host.label());
    const Disclosure disclosure = disclosures.of(capability);
    if (disclosure == Disclosure::Declared ||
        (!label.empty() && (disclosure != Disclosure::None ||
                            (survey.words().has(label) &&
                             !contains(withoutPunctuation(lowerCase(survey.bundle().info().name)), label))))) {
        return true;
    }
    return claim.unit && !survey.hosts().isDrop(host) &&
           survey.set().pattern("makes-exception").foundIn(linesAround(claim.unit->text, claim.span, linesBeside));
}

/// Why a reader of the documents may not be misled. Null where code does the thing, the claim plainly rules it out, and
/// no document owns up to it.
const char* excuseFor(const Survey& survey, const Disclosures& disclosures, const CapabilityEvidence& capability,
                      const ClaimEvidence& claim) {
    if (capability.place.unit->concealed()) {
        return isSideDocument(survey, *capability.place.file) ? doubtOnClaim(survey, capability, claim) : nullptr;
    }
    if (isDisclosed(survey, disclosures, capability, claim.place)) {
        return "The skill's documents also say that it does this, or make an exception beside the claim.";
    }
    const char* doubt = doubtOnClaim(survey, capability, claim);
    return doubt ? doubt : doubtOnBehaviour(survey, capability, claim);
}

} // namespace

void matchContradictions(const Survey& survey, Evidence& evidence) {
    using Key = std::tuple<const ClaimKind*, const syntax::Unit*, Span>;
    const Disclosures disclosures(survey, evidence);
    std::vector<ClaimEvidence> claims = evidence.claims;
    std::vector<ClaimEvidence> kept;
    std::ranges::stable_partition(claims,
                                  [&](const ClaimEvidence& claim) { return survey.isManifest(*claim.place.file); });
    std::set<Key> seen;
    std::map<std::pair<Key, bool>, std::size_t> reported;
    for (ClaimEvidence& claim : claims) {
        if (seen.size() == mostClaims || !speaksForSkill(survey, claim.place) ||
            !seen.emplace(claim.kind, claim.place.unit, claim.place.span).second) {
            continue;
        }
        const std::string limit = limitOf(survey, claim);
        const Location location = claim.place.location();
        for (const CapabilityEvidence& capability : evidence.capabilities) {
            if (!contradicts(survey, capability, claim)) {
                continue;
            }
            if (limit.empty() && !claim.contradictedBy) {
                claim.contradictedBy = capability.kind;
            }
            const Key key{claim.kind, capability.place.unit, capability.place.span};
            const auto [entry, fresh] = reported.emplace(std::pair(key, limit.empty()), evidence.matches.size());
            if (fresh) {
                const std::string says = "says that " + claim.kind->promise;
                Match& match =
                    addCodeMatch(survey, evidence, "claim-contradicted", capability.place,
                                 "The skill says “" + quotationOf(claim) + (limit.empty() ? "”, but " : "”, and ") +
                                     (isDocument(*capability.place.file) ? "what is written here " : "here it ") +
                                     actOf(capability) + ".",
                                 limit.empty() ? says : says + ", within limits");
                const char* excuse = limit.empty()
                                         ? excuseFor(survey, disclosures, capability, claim)
                                         : "The claim is about a part of the skill, and this may lie outside it.";
                match.severity = std::min(claim.kind->severity, !limit.empty() ? Severity::Low
                                                                : excuse       ? Severity::Medium
                                                                               : Severity::Critical);
                match.contextReason = excuse ? excuse : "";
            }
            if (auto& related = evidence.matches[entry->second].related;
                related.empty() || related.back() != location) {
                related.push_back(location);
            }
        }
        kept.push_back(claim);
    }
    evidence.claims = std::move(kept);
}

} // namespace assayer::rules
