#pragma once

#include "app/fit/regression.h"
#include "core/rules/catalogue.h"
#include "core/rules/survey.h"
#include "core/scan/pipeline.h"

#include <filesystem>

namespace assayer::fit {

struct Text {
    Bag bag;
    bool real = false;             ///< A real skill, and no written example.
    std::size_t manifestCount = 0; ///< How many of the sentences, which come first, are the manifest's.
    std::string family;            ///< Texts of one family may be copies of each other.
};

/// What the weights are fitted to. Only features that recur in the written examples get a weight, so no phrase of a
/// real skill enters the result.
class Material {
public:
    /// Each `.txt` file of the folder has one passage a line. All are harmful but those of `harmless.txt`.
    explicit Material(const std::filesystem::path& examples);

    /// Counts a skill as harmless, unless another rule flags it.
    void addSkill(const std::filesystem::path& path);

    const std::vector<Text>& texts() const { return texts_; }
    /// As `Wording::parse` reads them, by the index of their weight.
    const std::vector<std::string>& featureNames() const { return featureNames_; }

private:
    using Features = std::vector<rules::Feature>;
    struct Sentences {
        std::vector<Features> inManifest;
        std::vector<Features> elsewhere;
    };

    Sentences read(const bundle::Bundle& bundle);
    void learnWords(std::string_view passage);
    void chooseFeatures(const std::vector<Sentences>& examples);
    std::string describe(const rules::Feature& feature) const;
    void add(Text text, const Sentences& sentences);

    rules::Catalogue catalogue_;
    rules::Prefilters filters_{catalogue_.ruleSet()};
    scan::Pipeline pipeline_;
    std::unordered_map<std::uint64_t, std::string> wordsByStem_;
    std::unordered_map<std::uint64_t, std::uint32_t> indices_;
    std::vector<std::string> featureNames_;
    std::vector<Text> texts_;
};

} // namespace assayer::fit
