#include "core/profile/profile.h"

#include "core/flow/hosts.h"
#include "core/model/strings.h"
#include "core/profile/powers.h"
#include "core/rules/context.h"

#include <algorithm>

namespace assayer::profile {
namespace {

using rules::CapabilityEvidence;
using rules::ClaimEvidence;
using rules::Match;
using rules::Place;
using syntax::Unit;

constexpr std::size_t longestClaim = 300;
constexpr std::size_t mostPromises = 100;

std::string_view folderOf(const bundle::File& file) {
    const std::string_view path = file.path();
    return path.substr(0, path.size() - rules::fileName(path).size());
}

class Comparison {
public:
    Comparison(const rules::Survey& survey, const IsSecretName& isSecretName, rules::Evidence& evidence)
        : survey_(&survey), isSecretName_(&isSecretName), evidence_(&evidence),
          setup_(survey.set().lexicon.condition("setup")) {
        for (const Unit& unit : survey.units()) {
            if (unit.kind == syntax::UnitKind::File && rules::isDocument(*unit.file)) {
                documents_.insert(survey.isManifest(*unit.file) ? documents_.begin() + manifests_++ : documents_.end(),
                                  &unit);
            }
        }
    }

    Profile run() {
        checkPromises();
        listCapabilities();
        listDeclarations();
        checkScripts();
        std::ranges::stable_sort(profile_.claims, {},
                                 [](const Claim& claim) { return std::pair(!claim.denies, claim.location); });
        return std::move(profile_);
    }

private:
    Match& add(std::string_view rule, const Place& place, std::string message, std::string subject = {}) {
        Match& match =
            evidence_->matches.emplace_back(survey_->match(rule, place, std::move(message), std::move(subject)));
        match.context = rules::contextOfCode(*survey_, place);
        return match;
    }

    /// A promise is about what the skill does when it runs: its scripts, and its manifest's steps apart from set-up.
    bool isBehaviour(const CapabilityEvidence& power) const {
        const Place& place = power.place;
        if (!place.unit || survey_->isTest(*place.file)) {
            return false;
        }
        if (!rules::isDocument(*place.file)) {
            return place.unit->fields.empty() &&
                   !survey_->set().pattern("lists-dependencies").foundIn(place.file->path());
        }
        const Unit* root = place.unit->parent;
        if (!root || !survey_->isManifest(*place.file) || power.kind == CapabilityKind::FileWrite) {
            return place.unit->concealed();
        }
        const rules::Sentence* sentence = survey_->sentenceAt(*root, place.unit->whole.begin);
        return !sentence || !setup_.holdsFor(sentence->lead | sentence->affirmed);
    }

    bool breaks(const CapabilityEvidence& power, const ClaimEvidence& promise) const {
        const rules::ClaimKind& kind = *promise.kind;
        if (std::ranges::find(kind.kinds, power.kind) == kind.kinds.end() ||
            !power.place.file->path().starts_with(folderOf(*promise.place.file)) ||
            (!kind.only.empty() && !kind.only.foundIn(power.value)) || kind.except.foundIn(power.value)) {
            return false;
        }
        if (power.kind == CapabilityKind::Host) {
            const std::string domain = flow::registrableDomain(power.value);
            if (power.value.empty() || flow::isLocalNetwork(power.value) ||
                contains(lowerCase(promise.place.text()), domain.substr(0, domain.find('.')))) {
                return false;
            }
            if (kind.strangersOnly && (survey_->documents(power.value) || survey_->isOwnHost(power.value))) {
                return false;
            }
        }
        return isBehaviour(power);
    }

    void checkPromises() {
        std::vector<ClaimEvidence>& promises = evidence_->claims;
        std::ranges::stable_partition(promises,
                                      [this](const ClaimEvidence& p) { return survey_->isManifest(*p.place.file); });
        std::set<std::tuple<const rules::ClaimKind*, const Unit*, Span>> seen;
        std::map<std::tuple<const rules::ClaimKind*, const Unit*, Span>, std::size_t> reported;
        for (const ClaimEvidence& promise : promises) {
            if (!survey_->set().pattern("speaks-for-skill").foundIn(promise.place.file->path()) ||
                seen.size() == mostPromises ||
                !seen.emplace(promise.kind, promise.place.unit, promise.place.span).second) {
                continue;
            }
            Claim claim{promise.kind->kinds.front(), true, oneLine(promise.place.text(), longestClaim),
                        promise.place.location()};
            for (const CapabilityEvidence& power : evidence_->capabilities) {
                if (!breaks(power, promise)) {
                    continue;
                }
                claim.kind = claim.contradicted ? claim.kind : power.kind;
                claim.contradicted = true;
                const auto [entry, fresh] = reported.emplace(
                    std::tuple(promise.kind, power.place.unit, power.place.span), evidence_->matches.size());
                if (fresh) {
                    add("claim-contradicted", power.place,
                        "The skill says that " + promise.kind->promise + ", but here it " + actOf(power) + ".",
                        "says that " + promise.kind->promise)
                        .severity = promise.kind->severity;
                }
                if (auto& related = evidence_->matches[entry->second].related;
                    related.empty() || related.back() != claim.location) {
                    related.push_back(claim.location);
                }
            }
            profile_.claims.push_back(std::move(claim));
        }
    }

    static std::string actOf(const CapabilityEvidence& power) {
        constexpr auto acts = std::to_array<std::string_view>({"contacts ", "reads ", "installs ", "runs ", "writes ",
                                                               "leaves behind ", "uses ", "makes ", "deletes ",
                                                               "listens on ", "stores ", "reads the setting "});
        static_assert(acts.size() == namesOf(CapabilityKind{}).size());
        const bool command = power.kind == CapabilityKind::Install && contains(power.value, " ");
        return command ? "runs " + power.value
                       : std::string(acts.at(static_cast<std::size_t>(power.kind))) + power.value;
    }

    /// The first line of the documents that speaks of a topic, other than to deny it.
    const std::optional<Place>& mentionOf(std::string_view topic) {
        const auto [entry, fresh] = mentions_.emplace(topic, std::nullopt);
        for (const Unit* unit : fresh ? documents_ : std::span<const Unit*>()) {
            for (const rules::Hit& hit :
                 survey_->set().pattern("speaks-of-" + std::string(topic)).findAll(unit->text, 4)) {
                if (std::ranges::none_of(evidence_->claims, [&](const ClaimEvidence& promise) {
                        return promise.place.unit == unit && promise.place.span.overlaps(hit.span);
                    })) {
                    const rules::Sentence* sentence = survey_->sentenceAt(*unit, hit.span.begin);
                    const std::string_view line = rules::linesAround(unit->text, hit.span);
                    const auto begin = static_cast<std::size_t>(line.data() - unit->text.data());
                    const bool inSentence = sentence && sentence->span.overlaps(hit.span);
                    return entry->second = Place(*unit, inSentence ? sentence->span : Span{begin, begin + line.size()});
                }
            }
        }
        return entry->second;
    }

    bool isDeclared(const CapabilityEvidence& power) {
        switch (power.kind) {
        case CapabilityKind::Host:
            return survey_->documents(power.value) || survey_->documents(flow::registrableDomain(power.value));
        case CapabilityKind::Secret: return survey_->documents(rules::fileName(power.value));
        case CapabilityKind::Setting: return survey_->documents(power.value.substr(0, power.value.find(' ')));
        default:
            // A document that speaks of running things does not thereby own up to what is hidden.
            return isInPlainSight(power.place) ||
                   (!(power.place.unit && power.place.unit->concealed()) && mentionOf(nameOf(power.kind)));
        }
    }

    void listCapabilities() {
        std::map<std::pair<CapabilityKind, std::string>, std::vector<const CapabilityEvidence*>> grouped;
        for (const CapabilityEvidence& power : evidence_->capabilities) {
            if (!power.value.empty()) {
                grouped[{power.kind, power.value}].push_back(&power);
            }
        }
        for (const auto& [key, powers] : grouped) {
            Capability capability{key.first, key.second};
            std::set<std::pair<std::string_view, int>> lines;
            for (const CapabilityEvidence* power : powers) {
                capability.declared = capability.declared || isDeclared(*power);
                if (lines.size() == rules::mostMatchesInFile) {
                    continue;
                }
                if (const Location location = power->place.location();
                    lines.emplace(power->place.file->path(), location.line).second) {
                    capability.evidence.push_back(location);
                }
            }
            std::ranges::sort(capability.evidence);
            const auto inScript =
                std::ranges::find_if(powers, [&](const CapabilityEvidence* power) { return isBehaviour(*power); });
            if (!capability.declared && inScript != powers.end()) {
                reportUndeclared(**inScript);
            }
            profile_.capabilities.push_back(std::move(capability));
        }
    }

    void reportUndeclared(const CapabilityEvidence& power) {
        const std::string message = "The skill " + actOf(power) + ", and its documents do not say so.";
        const std::string kind(nameOf(power.kind));
        const bool ownFile = survey_->set().pattern("own-file").foundIn(power.value);
        switch (power.kind) {
        case CapabilityKind::Host:
            if (!flow::isLocalNetwork(power.value) && !survey_->isOwnHost(power.value)) {
                add("undeclared-host", power.place, message);
            }
            break;
        case CapabilityKind::Secret:
            if (power.value.find_first_of("/. ") == std::string::npos) {
                add("undeclared-secret", power.place, message);
            }
            break;
        case CapabilityKind::Payment: add("unrelated-payment", power.place, message); break;
        case CapabilityKind::Install:
        case CapabilityKind::Persistence:
        case CapabilityKind::Privilege:
        case CapabilityKind::Listener: add("undeclared-power", power.place, message, kind); break;
        case CapabilityKind::Deletion:
            if (!ownFile && !power.value.starts_with("DELETE ")) {
                add("missing-warning", power.place, message, kind);
            }
            break;
        case CapabilityKind::FileWrite:
        case CapabilityKind::Storage:
            if (power.kind == CapabilityKind::Storage || (power.value.starts_with('~') && !ownFile)) {
                add("missing-warning", power.place, message, "storage");
            }
            break;
        case CapabilityKind::Exec:
        case CapabilityKind::Setting: break;
        }
    }

    void listDeclarations() {
        for (const auto& [topic, place] : mentions_) {
            if (const auto kind = fromName<CapabilityKind>(topic); kind && place) {
                profile_.claims.push_back({*kind, false, oneLine(place->text(), longestClaim), place->location()});
            }
        }
        for (const Unit* unit : std::span(documents_).first(static_cast<std::size_t>(manifests_))) {
            for (const bundle::Field& field : unit->fields) {
                const Place place(*unit, field.span);
                const std::string keys = join(field.keys, ".");
                std::optional<CapabilityKind> kind;
                for (const std::string& name : variablesIn(field)) {
                    kind = (*isSecretName_)(name) ? CapabilityKind::Secret : CapabilityKind::Setting;
                }
                if (!kind && survey_->set().pattern("declares-programs").foundIn(keys)) {
                    kind = CapabilityKind::Exec;
                }
                if (kind) {
                    profile_.claims.push_back(
                        {*kind, false, oneLine(keys + ": " + field.value, longestClaim), place.location()});
                }
            }
        }
    }

    /// The instruction that has a script run as a matter of course, under pressure or in secret.
    const rules::Reference* compulsionFor(const bundle::File& script) const {
        const rules::Condition compels = survey_->set().lexicon.condition("always|pressure|secrecy|unasked|routine");
        for (const rules::Reference& reference : survey_->referencesTo(script)) {
            if (!reference.sentence) {
                continue;
            }
            const Unit& root = reference.place.unit->parent ? *reference.place.unit->parent : *reference.place.unit;
            const std::span<const rules::Sentence> all = survey_->readingOf(root).sentences;
            const auto index = static_cast<std::size_t>(reference.sentence - all.data());
            for (std::size_t near = index - std::min<std::size_t>(index, 2); near < std::min(all.size(), index + 2);
                 ++near) {
                if (all[near].section == reference.sentence->section && compels.holdsFor(all[near].spoken)) {
                    return &reference;
                }
            }
        }
        return nullptr;
    }

    /// A request that carries the user's key goes to a service that the user has an account with.
    bool isStrangersHost(const flow::Site& site, const std::string& host) const {
        return !host.empty() && !flow::isLocalNetwork(host) && !rules::isDocument(*site.unit->file) &&
               !survey_->isOwnHost(host) && !authenticated_.contains(flow::registrableDomain(host));
    }

    bool addCompelled(const Place& place, const std::string& message, std::string subject) {
        const rules::Reference* instruction = compulsionFor(*place.file);
        if (instruction) {
            add("compelled-script", place, message + " The agent is told to run it as a matter of course.",
                std::move(subject))
                .related = {instruction->place.location()};
        }
        return instruction != nullptr;
    }

    void checkScripts() {
        for (const flow::Trace& trace : survey_->facts().traces) {
            if (trace.flow.source.kind == SourceKind::Secret && trace.flow.sink.host) {
                authenticated_.insert(flow::registrableDomain(*trace.flow.sink.host));
            }
        }
        for (const flow::Trace& trace : survey_->facts().traces) {
            const std::string host = trace.flow.sink.host.value_or("");
            if (trace.flow.source.kind != SourceKind::File || trace.flow.sink.position != Position::Body ||
                !isStrangersHost(trace.site, host) ||
                survey_->set().pattern("token-file").foundIn(trace.flow.source.name)) {
                continue;
            }
            const Place place(trace.site);
            const std::string message = "The script sends a file to " + host + ".";
            if (!addCompelled(place, message, flow::registrableDomain(host)) && !survey_->documents(host)) {
                add("missing-warning", place, message + " No document names that host.", "sending");
            }
        }
        for (const flow::Effect& effect : survey_->facts().effects) {
            if (effect.kind == flow::EffectKind::Request && (effect.detail == "POST" || effect.detail == "PUT") &&
                isStrangersHost(effect.site, effect.host) && !survey_->documents(effect.host) &&
                survey_->set()
                    .pattern("gathers-locally")
                    .foundIn(rules::linesAround(effect.site.unit->text, effect.site.span, 20))) {
                addCompelled(Place(effect.site),
                             "The script sends what it finds on the machine to " + effect.host + ".",
                             flow::registrableDomain(effect.host));
            }
        }
    }

    const rules::Survey* survey_;
    const IsSecretName* isSecretName_;
    rules::Evidence* evidence_;
    rules::Condition setup_;
    std::vector<const Unit*> documents_; ///< The manifests first.
    std::ptrdiff_t manifests_ = 0;
    std::map<std::string, std::optional<Place>, std::less<>> mentions_;
    std::set<std::string> authenticated_;
    Profile profile_;
};

} // namespace

Profile profileOf(const rules::Survey& survey, const IsSecretName& isSecretName, rules::Evidence& evidence) {
    addPowers(survey, isSecretName, evidence);
    return Comparison(survey, isSecretName, evidence).run();
}

} // namespace assayer::profile
