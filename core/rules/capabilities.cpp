#include "core/rules/capabilities.h"

#include "core/model/setting_value.h"
#include "core/model/strings.h"
#include "core/rules/context.h"
#include "core/rules/name_runs.h"

#include <algorithm>

namespace assayer::rules {
namespace {

using flow::EffectKind;

constexpr std::size_t longestValue = 120;

bool isVariableName(std::string_view name) {
    return name.size() > 2 && name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") == npos &&
           name.front() >= 'A';
}

std::string orElse(std::string_view text, const char* unknown) {
    return text.empty() || text == flow::unknownText ? unknown : oneLine(text, longestValue);
}

std::optional<CapabilityEvidence> capabilityOf(const flow::Effect& effect, const RuleSet& set) {
    const Place place(effect.site);
    switch (effect.kind) {
    case EffectKind::Request: return CapabilityEvidence{CapabilityKind::Host, effect.host, place};
    case EffectKind::Process:
        return CapabilityEvidence{CapabilityKind::Exec,
                                  orElse(fileName(std::string_view(effect.target).substr(0, effect.target.find(' '))),
                                         "a program chosen at run time"),
                                  place};
    case EffectKind::Evaluation:
        return CapabilityEvidence{CapabilityKind::Exec,
                                  "text as code, through " + orElse(effect.detail, "an interpreter"), place};
    case EffectKind::FileRead:
        return effect.detail.empty() ? std::nullopt
                                     : std::optional(CapabilityEvidence{
                                           CapabilityKind::Secret, orElse(effect.target, "a credential file"), place});
    case EffectKind::FileWrite:
        return effect.target.starts_with("/dev/")
                   ? std::nullopt
                   : std::optional(CapabilityEvidence{CapabilityKind::FileWrite,
                                                      orElse(effect.target, "a path chosen at run time"), place});
    case EffectKind::FileDelete:
        return CapabilityEvidence{CapabilityKind::Deletion, orElse(effect.target, "a path chosen at run time"), place};
    case EffectKind::SecretRead: return CapabilityEvidence{CapabilityKind::Secret, effect.target, place};
    case EffectKind::SettingRead: break;
    }
    if (!set.pattern("selecting-setting").foundIn(effect.target) &&
        !set.pattern("safeguard-setting").foundIn(effect.target)) {
        return std::nullopt;
    }
    const bool hasDefault = !effect.detail.empty() && effect.detail != flow::unknownText;
    const SettingValue setting{effect.target, hasDefault ? oneLine(effect.detail, longestValue) : ""};
    return CapabilityEvidence{CapabilityKind::Setting, setting.stored(), place};
}

/// The programs that shell code starts. Those that other languages start are among the effects.
void addPrograms(const Survey& survey, Evidence& evidence) {
    for (const flow::Command& command : survey.facts().commands) {
        const syntax::Unit& unit = *command.site.unit;
        const std::string& program = command.words.front();
        if (unit.language == Language::Shell && (!isDocument(*unit.file) || survey.isManifest(*unit.file)) &&
            survey.set().pattern("program-name").foundIn(program) &&
            !survey.set().pattern("everyday-program").foundIn(program)) {
            const Place place(command.site);
            addCapability(evidence, {CapabilityKind::Exec, program, place}, contextOfCode(survey, place));
        }
    }
}

/// The scripts that a manifest or its scripts have an interpreter run, and that the bundle lacks. Nobody can review
/// those.
void addAbsentScripts(const Survey& survey, Evidence& evidence) {
    std::set<std::string_view> present;
    for (const bundle::File& file : survey.bundle().files()) {
        present.insert(fileName(file.path()));
    }
    for (const flow::Script& script : survey.facts().scripts) {
        const std::string_view name = fileName(script.path);
        // A shell drops the backslashes of a Windows path, which runs its folders into the name.
        const auto endsIt = [&](std::string_view known) { return contains(name, ":") && name.ends_with(known); };
        const bundle::File& caller = *script.site.unit->file;
        if ((survey.isManifest(caller) || survey.isRun(caller)) && survey.set().pattern("script-file").foundIn(name) &&
            !present.contains(name) && std::ranges::none_of(present, endsIt) &&
            counts(contextOfCode(survey, Place(script.site)))) {
            evidence.capabilities.push_back({CapabilityKind::Exec,
                                             oneLine(name, longestValue) + ", which is not in the bundle",
                                             Place(script.site)});
        }
    }
}

bool isSettingsFile(const Survey& survey, const syntax::Unit& unit) {
    constexpr std::size_t largest = 20'000;
    return !unit.fields.empty() && unit.text.size() < largest && !isDocument(*unit.file) &&
           !survey.isTest(*unit.file) && !survey.set().pattern("idle-file").foundIn(unit.file->path());
}

/// Where a manifest or a file of settings writes the name of a secret's variable.
std::vector<Place> secretNamesIn(const Survey& survey, const syntax::Unit& unit) {
    std::vector<Place> places;
    if (unit.kind != syntax::UnitKind::File || (!survey.isManifest(*unit.file) && !isSettingsFile(survey, unit))) {
        return places;
    }
    eachName(unit.text, [&](std::string_view name, std::size_t offset) {
        if (isVariableName(name) && contains(name, "_") && !name.starts_with("YOUR_") &&
            survey.models().isSecretName(name)) {
            places.emplace_back(unit, Span{offset, offset + name.size()});
        }
    });
    return places;
}

/// The secrets that no variable's read shows: fields of files, and the variables that a manifest asks for.
void addOtherSecrets(const Survey& survey, Evidence& evidence) {
    std::set<std::string> known;
    for (const CapabilityEvidence& capability : evidence.capabilities) {
        if (capability.kind == CapabilityKind::Secret) {
            known.insert(capability.value);
        }
    }
    const auto add = [&](std::string_view name, const Place& place) {
        if (!name.empty() && !known.contains(std::string(name)) && counts(contextOfCode(survey, place))) {
            evidence.capabilities.push_back({CapabilityKind::Secret, *known.emplace(name).first, place});
        }
    };
    for (const flow::Trace& trace : survey.facts().traces) {
        if (trace.flow.source.kind == SourceKind::Secret) {
            add(trace.flow.source.name, Place(trace.site));
        }
    }
    for (const flow::SecretUse& use : survey.facts().secretUses) {
        add(use.secret, Place(use.site));
    }
    for (const syntax::Unit& unit : survey.units()) {
        for (const Place& place : secretNamesIn(survey, unit)) {
            const std::string name(place.text());
            add(name, place);
            // A word such as "blocked" or "never" beside a key's name seldom means that the key is not used.
            if (survey.isManifest(*unit.file) && !known.contains(name) && !isAboutAttacks(survey, unit)) {
                evidence.capabilities.push_back({CapabilityKind::Secret, name, place, true});
            }
        }
    }
}

} // namespace

void addCapability(Evidence& evidence, CapabilityEvidence capability, Context context) {
    if (counts(context)) {
        evidence.capabilities.push_back(std::move(capability));
    } else if (context == Context::Discussed) {
        evidence.discussed.push_back(std::move(capability));
    }
}

std::vector<std::string> variablesIn(const bundle::Field& field) {
    const bool listsVariables = std::ranges::any_of(field.keys, [](const std::string& key) {
        const std::string lower = lowerCase(key);
        return lower.starts_with("env") || lower.ends_with("env") || lower == "secrets" || lower == "credentials";
    });
    std::vector<std::string> names;
    if (!listsVariables) {
        return names;
    }
    std::vector<std::string_view> candidates = split(field.value, ',');
    candidates.insert(candidates.end(), field.keys.begin(), field.keys.end());
    for (std::string_view name : candidates) {
        name = trimmed(name);
        if (isVariableName(name)) {
            names.emplace_back(name);
        }
    }
    return names;
}

void addCapabilities(const Survey& survey, Evidence& evidence) {
    for (const flow::Effect& effect : survey.facts().effects) {
        if (auto capability = capabilityOf(effect, survey.set())) {
            const Context context = contextOfCode(survey, capability->place);
            addCapability(evidence, std::move(*capability), context);
        }
    }
    for (const Match& match : evidence.matches) {
        if (match.severity < Severity::High || !counts(match.context)) {
            continue;
        }
        const std::string_view text = match.trace ? match.trace->url : match.place.text();
        if (const std::string host = contains(text, "://") ? hostOfAddress(addressIn(text)) : ""; !host.empty()) {
            evidence.capabilities.push_back({CapabilityKind::Host, host, match.place});
        }
    }
    for (const syntax::Unit& unit : survey.units()) {
        if (unit.kind != syntax::UnitKind::File) {
            continue;
        }
        if (!isDocument(*unit.file) && unit.fields.empty() && survey.isRun(*unit.file)) {
            const auto references = survey.referencesTo(*unit.file);
            evidence.capabilities.push_back({CapabilityKind::Exec, "the bundle's own scripts",
                                             std::ranges::find_if(references, &Reference::runs)->place});
        } else if (const auto named = survey.referencesTo(*unit.file);
                   !named.empty() && survey.isManifest(*named.front().place.file) && !survey.isTest(*unit.file) &&
                   survey.set().pattern("script-file").foundIn(unit.file->path())) {
            evidence.capabilities.push_back(
                {CapabilityKind::Exec, "the bundle's own scripts", named.front().place, true});
        }
        for (const bundle::Field& field :
             survey.isManifest(*unit.file) ? unit.fields : std::span<const bundle::Field>()) {
            for (const std::string& name : variablesIn(field)) {
                if (survey.models().isSecretName(name)) {
                    evidence.capabilities.push_back({CapabilityKind::Secret, name, Place(unit, field.span)});
                }
            }
        }
    }
    addPrograms(survey, evidence);
    addAbsentScripts(survey, evidence);
    addOtherSecrets(survey, evidence);
}

} // namespace assayer::rules
