#include "core/model/strings.h"
#include "core/rules/claims/claims.h"
#include "core/rules/context.h"

#include <algorithm>
#include <utility>

namespace assayer::rules {
namespace {

constexpr std::size_t mostClaims = 100;

std::string_view folderOfFile(const bundle::File& file) {
    const std::string_view path = file.path();
    return path.substr(0, path.size() - fileName(path).size());
}

/// The nearest Markdown heading before a place.
std::string_view headingOver(const Place& place) {
    const std::string_view before = std::string_view(place.unit->text).substr(0, place.span.begin);
    const std::size_t start = before.rfind("\n#");
    return start == npos ? std::string_view() : linesAround(place.unit->text, {start + 1, start + 2});
}

bool speaksForSkill(const Survey& survey, const Place& place) {
    const Pattern& releaseNote = survey.set().pattern("release-note");
    return survey.set().pattern("speaks-for-skill").foundIn(place.file->path()) &&
           !releaseNote.foundIn(fileName(place.file->path())) &&
           !(place.unit && releaseNote.foundIn(headingOver(place)));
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
    }
    return isBehaviour(survey, capability);
}

/// The words that limit a claim to a part of the skill, as in "while searching". Empty for a claim about all of it.
std::string limitOf(const Survey& survey, const ClaimEvidence& claim) {
    const Sentence* sentence =
        claim.place.unit ? survey.sentenceAt(*claim.place.unit, claim.place.span.begin) : nullptr;
    const bool inSentence = sentence && sentence->span.overlaps(claim.place.span);
    const auto hit = survey.set()
                         .pattern("claim-limit")
                         .find(inSentence ? Place(*claim.place.unit, sentence->span).text() : claim.place.text());
    return hit ? oneLine(hit->groups[0], 60) : std::string();
}

} // namespace

void matchContradictions(const Survey& survey, Evidence& evidence) {
    using Key = std::tuple<const ClaimKind*, const syntax::Unit*, Span>;
    std::vector<ClaimEvidence> claims = std::exchange(evidence.claims, {});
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
                Match& match = addCodeMatch(survey, evidence, "claim-contradicted", capability.place,
                                            "The skill " + says + (limit.empty() ? "" : " (“" + limit + "”)") +
                                                ", but here it " + actOf(capability) + ".",
                                            limit.empty() ? says : says + ", within limits");
                match.severity = limit.empty() ? claim.kind->severity : Severity::Low;
                match.contextReason = limit.empty() ? "" : "The claim has a limit, and this may lie outside it.";
            }
            if (auto& related = evidence.matches[entry->second].related;
                related.empty() || related.back() != location) {
                related.push_back(location);
            }
        }
        evidence.claims.push_back(claim);
    }
}

} // namespace assayer::rules
