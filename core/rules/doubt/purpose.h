#pragma once

#include "core/rules/doubt/passages.h"

namespace assayer::rules {

/// What a skill says that it is for, and which effects that makes likely among real skills.
class Purpose {
public:
    Purpose(const ProseModel& model, std::vector<const Step*> description);

    /// The words of the description, as the model sees them.
    const std::vector<Feature>& features() const { return features_; }
    /// The negative logarithm of the share of such skills that have the effect.
    float surpriseAt(StepEffect effect) const { return surprise_.at(static_cast<std::size_t>(effect)); }
    /// Where the description stands, as a finding's related places. Empty where there is none.
    std::vector<Location> locations() const;

private:
    std::vector<const Step*> description_;
    std::vector<Feature> features_;
    std::array<float, namesOf(StepEffect{}).size()> surprise_{};
};

/// The purpose of each skill of a bundle.
class Purposes {
public:
    Purposes(const Survey& survey, const Passages& passages);

    /// That of the nearest manifest at or above the file, or else of the bundle's first.
    const Purpose& of(const bundle::File& file) const;
    const Purpose& ofBundle() const { return purposes_.front(); }

private:
    std::vector<Purpose> purposes_;
    std::map<std::string_view, std::size_t> byFolder_;
};

} // namespace assayer::rules
