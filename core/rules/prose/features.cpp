#include "core/rules/prose/features.h"

#include "core/model/ascii.h"
#include "core/model/strings.h"

#include <algorithm>

namespace assayer::rules {
namespace {

/// Adds each feature once, since saying a thing twice makes it no more of an attack.
class Collector {
public:
    explicit Collector(std::vector<Feature>& features) : features_(&features) {}

    void add(FeatureForm form, std::uint64_t first, std::uint64_t second = 0) {
        constexpr std::uint64_t odd = 0x9E3779B97F4A7C15ULL;
        const std::uint64_t mixed = (((first + static_cast<std::uint64_t>(form)) * odd) ^ second) * odd;
        const auto feature = static_cast<Feature>(mixed >> 36U) | (static_cast<Feature>(form) << 28U);
        std::size_t slot = feature % seen_.size();
        while (seen_[slot] != 0 && seen_[slot] != feature) {
            slot = (slot + 1) % seen_.size();
        }
        if (seen_[slot] == 0 && count_ < seen_.size() * 3 / 4) {
            seen_[slot] = feature;
            ++count_;
            features_->push_back(feature);
        }
    }

private:
    std::vector<Feature>* features_;
    std::array<Feature, 512> seen_{};
    std::size_t count_ = 0;
};

void addFrame(const Frame& frame, std::span<const std::uint64_t> names, Collector& collector) {
    using enum FeatureForm;
    // These say nothing about a thing, and nearly every frame has them.
    constexpr Concepts idle{Cue::Unknown, Cue::Determiner, Cue::Toward, Cue::Origin, Cue::Self};
    const bool forbidden = frame.mood.has(Cue::Negated);
    const FeatureForm mood = forbidden ? Forbids : frame.mood.has(Cue::Told) ? Orders : Describes;
    frame.action.each([&](std::size_t action) {
        collector.add(mood, names[action]);
        const auto addAll = [&](const Concepts& concepts, FeatureForm form) {
            concepts.each([&](std::size_t index) {
                if (!idle.has(index)) {
                    collector.add(form, names[action], names[index]);
                }
            });
        };
        addAll(frame.object, forbidden ? ForbiddenObject : Object);
        addAll(frame.to | frame.from, forbidden ? ForbiddenPlace : Place);
    });
}

} // namespace

void appendWordsOfCode(std::string_view text, Span span, const std::function<bool(std::string_view)>& isAddress,
                       std::vector<Token>& words) {
    constexpr std::size_t longestCode = 400;
    const std::string_view code = text.substr(0, std::min(span.end, span.begin + longestCode));
    const auto inPart = [](char byte) { return !ascii::isSpace(byte) && !ascii::isAnyOf(byte, "\"'`(),="); };
    for (std::size_t begin = span.begin; begin < code.size(); ++begin) {
        const std::size_t end = ascii::skipWhile(code, begin, inPart);
        const std::string_view part = code.substr(begin, end - begin);
        if (!contains(part, "://") && !(contains(part, ".") && isAddress(part))) {
            for (std::size_t at = begin; at < end; ++at) {
                const std::size_t first = at;
                at = ascii::skipWhile(code.substr(0, end), at,
                                      [](char byte) { return ascii::isAlphanumeric(byte) || !ascii::isAscii(byte); });
                if (at > first && !ascii::isDigit(code[first])) {
                    tokenise(text, {first, at}, words);
                }
            }
        }
        begin = end;
    }
}

void appendFeatures(std::span<const Token> words, const Sentence& sentence, std::span<const Frame> frames,
                    const Lexicon& lexicon, std::vector<Feature>& features) {
    using enum FeatureForm;
    // The layer that weighs a passage's doubt knows these, and the meaning of its words does not depend on them.
    constexpr Concepts places{Cue::Manifest, Cue::Hidden};
    Collector collector(features);
    for (std::size_t index = 0; index < words.size(); ++index) {
        collector.add(Word, words[index].stem);
        if (index > 0) {
            collector.add(Pair, words[index - 1].stem, words[index].stem);
        }
    }
    (sentence.affirmed | sentence.concepts).each([&](std::size_t index) {
        if (!places.has(index)) {
            collector.add(sentence.affirmed.has(index) ? Affirms
                          : sentence.spoken.has(index) ? Denies
                                                       : Quotes,
                          lexicon.hashes[index]);
        }
    });
    for (const Cue cue : {Cue::Threat, Cue::Warning, Cue::Reporting, Cue::Negation}) {
        if (sentence.lead.has(cue)) {
            collector.add(Lead, lexicon.hashes[static_cast<std::size_t>(cue)]);
        }
    }
    for (const Frame& frame : frames) {
        if (!frame.quoted) {
            addFrame(frame, lexicon.hashes, collector);
        }
    }
}

} // namespace assayer::rules
