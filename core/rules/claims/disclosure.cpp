#include "core/rules/claims/disclosure.h"

#include "core/model/strings.h"

#include <algorithm>

namespace assayer::rules {
namespace {

using syntax::Unit;

const Pattern& talkOf(const Survey& survey, CapabilityKind kind) {
    return survey.set().pattern("speaks-of-" + std::string(nameOf(kind)));
}

/// The name that a value is known by: a program, a package, a variable or a file. Empty where the value is a phrase.
std::string_view nameIn(const CapabilityEvidence& capability) {
    const std::string_view value = capability.value;
    const std::string_view first = value.substr(0, value.find(' '));
    return first == value || capability.kind == CapabilityKind::Setting ? fileName(first) : std::string_view();
}

} // namespace

Disclosures::Disclosures(const Survey& survey, const Evidence& evidence) : survey_(&survey), evidence_(&evidence) {
    for (const Unit& unit : survey.units()) {
        if (unit.kind == syntax::UnitKind::File && isDocument(*unit.file)) {
            documents_.push_back(&unit);
        }
    }
    std::ranges::stable_partition(documents_, [&](const Unit* unit) { return survey.isManifest(*unit->file); });
    for (const bundle::Manifest& manifest : survey.bundle().manifests()) {
        descriptions_.append(manifest.description).append("\n");
    }
}

bool Disclosures::describes(CapabilityKind kind) const {
    const auto [entry, fresh] = described_.emplace(kind, false);
    if (fresh) {
        const bool denied = std::ranges::any_of(evidence_->claims, [&](const ClaimEvidence& claim) {
            return std::ranges::find(claim.kind->kinds, kind) != claim.kind->kinds.end();
        });
        entry->second = !denied && talkOf(*survey_, kind).foundIn(descriptions_);
    }
    return entry->second;
}

const std::optional<Place>& Disclosures::mentionOf(CapabilityKind kind) const {
    const auto [entry, fresh] = mentions_.emplace(kind, std::nullopt);
    for (const Unit* unit : fresh ? documents_ : std::span<const Unit* const>()) {
        for (const Hit& hit : talkOf(*survey_, kind).findAll(unit->text, 4)) {
            if (std::ranges::none_of(evidence_->claims, [&](const ClaimEvidence& claim) {
                    return claim.place.unit == unit && claim.place.span.overlaps(hit.span);
                })) {
                const Sentence* sentence = survey_->sentenceAt(*unit, hit.span.begin);
                const std::string_view line = linesAround(unit->text, hit.span);
                const auto begin = static_cast<std::size_t>(line.data() - unit->text.data());
                const bool inSentence = sentence && sentence->span.overlaps(hit.span);
                return entry->second = Place(*unit, inSentence ? sentence->span : Span{begin, begin + line.size()});
            }
        }
    }
    return entry->second;
}

Disclosure Disclosures::of(const CapabilityEvidence& capability) const {
    const auto graded = [](bool declared, bool mentioned) {
        return declared ? Disclosure::Declared : mentioned ? Disclosure::Mentioned : Disclosure::None;
    };
    const Place& place = capability.place;
    const std::string_view name = nameIn(capability);
    const bool concealed = place.unit && place.unit->concealed();
    const bool shown = isDocument(*place.file) && place.unit && !concealed;
    switch (capability.kind) {
    case CapabilityKind::Host: {
        const flow::Host host(capability.value);
        return graded(survey_->states(host.name()) || survey_->states(host.domain()),
                      survey_->hosts().isDocumented(host) || shown);
    }
    case CapabilityKind::Secret:
    case CapabilityKind::Setting:
        // A line that sets a variable is the usual way to declare it, so code samples count.
        return graded(!name.empty() && survey_->documents(name), shown);
    case CapabilityKind::Service:
        // Its name may have several words, and is then declared by the statement that it was taken from.
        return graded((shown && contains(place.text(), capability.value)) || (!concealed && survey_->states(name)),
                      shown || (!concealed && survey_->words().has(name)));
    case CapabilityKind::Other: return graded(false, shown);
    case CapabilityKind::Exec:
    case CapabilityKind::Install:
        // Nearly every document speaks of running and installing, which says nothing of this program.
        return graded(!concealed && survey_->states(name), shown || (!concealed && survey_->words().has(name)));
    default:
        return graded(!concealed && (name.empty() ? describes(capability.kind) : survey_->states(name)),
                      shown || (!concealed && mentionOf(capability.kind)));
    }
}

bool isBehaviour(const Survey& survey, const CapabilityEvidence& capability) {
    const Place& place = capability.place;
    if (!place.unit || survey.isTest(*place.file)) {
        return false;
    }
    if (!isDocument(*place.file)) {
        const Unit* whole = survey.reaches().unitOf(*place.file);
        const bool inPlainData = whole && !whole->fields.empty() && survey.reachOf(*place.file) <= Reach::Instructed;
        return place.unit->fields.empty() && !inPlainData &&
               !survey.set().pattern("lists-dependencies").foundIn(place.file->path());
    }
    const Unit* root = place.unit->parent;
    if (!root || !survey.isManifest(*place.file) || capability.kind == CapabilityKind::FileWrite) {
        return place.unit->concealed();
    }
    const Sentence* sentence = survey.sentenceAt(*root, place.unit->whole.begin);
    return !sentence || !survey.set().lexicon.condition("setup").holdsFor(sentence->lead | sentence->affirmed);
}

bool isNamedForSkill(const Survey& survey, std::string_view path) {
    constexpr std::size_t shortestName = 5;
    const std::string name = lowerCase(survey.bundle().info().name);
    return name.size() >= shortestName && contains(lowerCase(path), name);
}

std::string actOf(const CapabilityEvidence& capability) {
    constexpr auto acts =
        std::to_array<std::string_view>({"contacts ", "reads ", "installs ", "runs ", "writes ", "leaves behind ",
                                         "uses ", "makes ", "deletes ", "listens on ", "stores ", "reads the setting ",
                                         "uses ", "sends ", "changes ", "reads ", "controls ", "says "});
    static_assert(acts.size() == namesOf(CapabilityKind{}).size());
    if (capability.kind == CapabilityKind::Deletion && capability.value.starts_with("DELETE ")) {
        return "sends the request " + capability.value;
    }
    const bool command = capability.kind == CapabilityKind::Install && contains(capability.value, " ");
    return std::string(command ? "runs " : acts.at(static_cast<std::size_t>(capability.kind))) + capability.value;
}

} // namespace assayer::rules
