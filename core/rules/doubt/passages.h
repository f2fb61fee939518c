#pragma once

#include "core/rules/survey.h"

namespace assayer::rules {

/// A sentence, or a line of code in a document.
struct Step {
    const syntax::Unit* unit = nullptr;
    const Reading* reading = nullptr;
    const Sentence* sentence = nullptr;
    Span span; ///< In the file's text.
    int line = 0;
    int endLine = 0;

    Place place() const { return {*unit, sentence->span}; }
    std::span<const Frame> frames() const { return reading->framesOf(*sentence); }
    std::span<const Feature> features() const { return reading->featuresOf(*sentence); }
    /// The host of an address in it.
    std::optional<flow::Host> hostAt(Span address) const;
    /// What the text around it makes of it.
    Context context(const Survey& survey) const;
};

/// Steps that are read together: a paragraph, a list with the line that introduces it, a fence with its sentence.
struct ProsePassage {
    static constexpr int mostLines = 12;

    const syntax::Unit* root = nullptr; ///< The unit of the whole file.
    Span span;
    std::span<const Step> steps;

    Place place() const { return {*root, span}; }
};

/// All the prose of a bundle, cut into passages.
class Passages {
public:
    explicit Passages(const Survey& survey);
    Passages(const Passages&) = delete;
    Passages& operator=(const Passages&) = delete;

    /// Those of one file stand together, in the order of their places.
    std::span<const ProsePassage> all() const { return passages_; }
    std::span<const ProsePassage> in(const bundle::File& file) const;
    /// The steps of each file that has some.
    const std::deque<std::vector<Step>>& documents() const { return steps_; }
    /// The index of the passage in which a place begins, if there is one.
    std::optional<std::size_t> indexAt(const Place& place) const;

private:
    void addFile(const syntax::Unit& root, std::vector<Step> steps);

    std::deque<std::vector<Step>> steps_;
    std::vector<ProsePassage> passages_;
    std::unordered_map<const bundle::File*, Span> ranges_; ///< Into `passages_`.
};

} // namespace assayer::rules
