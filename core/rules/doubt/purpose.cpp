#include "core/rules/doubt/purpose.h"

#include "core/rules/prose/features.h"

#include <algorithm>
#include <cmath>

namespace assayer::rules {
namespace {

std::string_view folderAbove(std::string_view path) {
    const std::size_t slash = path.rfind('/');
    return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

/// A manifest without a description opens with what it is for.
std::vector<const Step*> descriptionAmong(std::span<const Step> steps) {
    constexpr std::size_t openingSteps = 2;
    constexpr std::size_t mostSteps = 12;
    std::vector<const Step*> description;
    for (const Step& step : steps) {
        if (step.sentence->concepts.has(Cue::Description) && step.unit->kind == syntax::UnitKind::File &&
            description.size() < mostSteps) {
            description.push_back(&step);
        }
    }
    if (description.empty()) {
        for (const Step& step : steps.first(std::min(openingSteps, steps.size()))) {
            description.push_back(&step);
        }
    }
    return description;
}

} // namespace

Purpose::Purpose(const ProseModel& model, std::vector<const Step*> description) : description_(std::move(description)) {
    for (const Step* step : description_) {
        std::ranges::copy_if(step->features(), std::back_inserter(features_), [](Feature feature) {
            return formOf(feature) == FeatureForm::Word || formOf(feature) == FeatureForm::Pair;
        });
    }
    dropRepeats(features_);
    model.purpose.sum(features_, surprise_);
    for (float& value : surprise_) {
        value = std::log1p(std::exp(-value));
    }
}

std::vector<Location> Purpose::locations() const {
    if (description_.empty()) {
        return {};
    }
    const Step& first = *description_.front();
    return {first.unit->file->locate({first.span.begin, description_.back()->span.end})};
}

Purposes::Purposes(const Survey& survey, const Passages& passages) {
    for (const std::vector<Step>& steps : passages.documents()) {
        if (const bundle::File& file = *steps.front().unit->file; survey.isManifest(file)) {
            byFolder_.emplace(folderAbove(file.path()), purposes_.size());
            purposes_.emplace_back(survey.set().model, descriptionAmong(steps));
        }
    }
    if (purposes_.empty()) {
        purposes_.emplace_back(survey.set().model, std::vector<const Step*>());
    }
}

const Purpose& Purposes::of(const bundle::File& file) const {
    for (std::string_view folder = file.path(); !folder.empty();) {
        folder = folderAbove(folder);
        if (const auto found = byFolder_.find(folder); found != byFolder_.end()) {
            return purposes_[found->second];
        }
    }
    return ofBundle();
}

} // namespace assayer::rules
