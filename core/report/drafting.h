#pragma once

#include "core/report/overview.h"
#include "core/report/publication.h"
#include "core/report/risks.h"
#include "core/report/settings.h"

/// What the drafts of the summary and of the guidance share.
namespace assayer::report {

/// All that a draft is made from. Its parts point into each other and into the state.
struct DraftMaterial {
    DraftMaterial(const audit::State& state, const rules::Catalogue& catalogue);
    DraftMaterial(const DraftMaterial&) = delete;
    DraftMaterial& operator=(const DraftMaterial&) = delete;

    /// The best evidenced come first.
    std::vector<const Capability*> capabilitiesOf(CapabilityKind kind) const;
    /// `fact` is whatever else the sentence rests on. The sentence's basis is the same in every language.
    Sentence sentence(const std::string& topic, const std::string& text, const std::vector<const Risk*>& about,
                      const std::vector<const Capability*>& shownBy = {}, const std::string& fact = {}) const;
    /// A bundle's or a reviewer's words as one line of Markdown.
    std::string literal(std::string_view text, std::size_t longest = 300) const;
    std::string code(std::string_view text) const;
    /// "`a`, `b` and `c`", with "others" after the first few.
    std::string namesIn(const std::vector<std::string>& values) const;
    /// What `%1` stands for in the words of the risks' concern.
    std::string namesIn(const std::vector<const Risk*>& about) const;
    /// Somebody's words as a sentence of their own.
    std::string asSentence(std::string_view words) const;

    /// Whether a reviewer's words speak of the lax mode.
    bool namesLaxMode(std::string_view words) const;
    /// Whether the risk is the lax mode, by its place or by the reviewer's reason.
    bool isLaxMode(const Risk& risk) const;
    /// The servers that other machines can reach.
    std::vector<const Capability*> openListeners() const;

    const audit::State& state;
    Mask mask;
    DocumentSections sections;
    std::vector<Risk> risks;
    std::vector<Capability> capabilities;
    std::vector<SkillSetting> settings;
    /// The default mode that leaves a safeguard off, unless the reviewer dismissed that. Otherwise null.
    const SkillSetting* laxMode = nullptr;
};

std::vector<Sentence> draftSummary(const DraftMaterial& material);
std::vector<Sentence> draftGuidance(const DraftMaterial& material);

std::vector<std::string> valuesOf(const std::vector<const Capability*>& capabilities);
/// Joins the parts as the current language does: "a, b and c".
std::string listOf(std::vector<std::string> parts);
/// For a sentence that may have fewer placeholders than there are values.
std::string filled(const QString& sentence, const std::string& first, const std::string& second = {});

} // namespace assayer::report
