#pragma once

#include "core/rules/survey.h"

namespace assayer::rules {

/// How openly a skill owns up to a capability.
enum class Disclosure : std::uint8_t {
    None,
    Mentioned, ///< A code sample shows it, or a document speaks of its kind.
    Declared,  ///< The frontmatter or a sentence names this very host, program, path or secret.
};

/// What a skill's documents own up to.
class Disclosures {
public:
    Disclosures(const Survey& survey, const Evidence& evidence);

    Disclosure of(const CapabilityEvidence& capability) const;
    /// The first line of the documents that speaks of a kind of capability, other than to deny it.
    const std::optional<Place>& mentionOf(CapabilityKind kind) const;

private:
    /// Whether a description speaks of a kind of capability.
    bool describes(CapabilityKind kind) const;

    const Survey* survey_;
    const Evidence* evidence_;
    std::vector<const syntax::Unit*> documents_; ///< The manifests first.
    std::string descriptions_;
    mutable std::map<CapabilityKind, std::optional<Place>> mentions_;
    mutable std::map<CapabilityKind, bool> described_;
};

/// True for what the skill does when it runs: its scripts, and its manifest's steps apart from set-up.
bool isBehaviour(const Survey& survey, const CapabilityEvidence& capability);

/// True for a path that holds the skill's name, as the places where a skill keeps its own state do.
bool isNamedForSkill(const Survey& survey, std::string_view path);

/// Completes "It …": "contacts api.example".
std::string actOf(const CapabilityEvidence& capability);

} // namespace assayer::rules
