#include "core/rules/prose/features.h"

#include "core/bundle/ascii.h"
#include "core/model/strings.h"

#include <algorithm>

namespace assayer::rules {
namespace {

using Form = Feature::Form;

/// The examples that the weights are fitted to stand nowhere, so a place must not count.
constexpr Concepts places{Cue::Manifest, Cue::Item, Cue::Hidden};

/// Adds each feature once, since saying a thing twice makes it no more of an attack.
class Collector {
public:
    explicit Collector(std::vector<Feature>& features) : features_(&features) {}

    void add(const Feature& feature) {
        const std::uint64_t key = feature.key();
        const auto check = static_cast<std::uint32_t>(key >> 32U);
        std::size_t slot = key % seen_.size();
        while (seen_[slot] != 0 && seen_[slot] != check) {
            slot = (slot + 1) % seen_.size();
        }
        if (seen_[slot] == 0 && count_ < seen_.size() * 3 / 4) {
            seen_[slot] = check;
            ++count_;
            features_->push_back(feature);
        }
    }

private:
    std::vector<Feature>* features_;
    std::array<std::uint32_t, 1024> seen_{};
    std::size_t count_ = 0;
};

void appendWordsOfName(std::string_view text, Span span, std::vector<Token>& words) {
    constexpr std::size_t longestName = 200;
    for (const std::string_view part : split(text.substr(span.begin, std::min(span.size(), longestName)), ' ')) {
        if (contains(part, "://") || contains(part, "@") || contains(part, ".example")) {
            continue;
        }
        const auto offset = static_cast<std::size_t>(part.data() - text.data());
        for (std::size_t at = 0; at < part.size(); ++at) {
            const std::size_t begin = at;
            while (at < part.size() && ascii::isAlphanumeric(part[at])) {
                ++at;
            }
            if (at > begin && !ascii::isDigit(part[begin])) {
                tokenise(text, {offset + begin, offset + at}, words);
            }
        }
    }
}

void addFrame(const Frame& frame, Collector& collector) {
    const bool forbidden = frame.mood.has(Cue::Negated);
    const Form mood = forbidden ? Form::Forbids : frame.mood.has(Cue::Told) ? Form::Orders : Form::Describes;
    frame.action.each([&](std::size_t action) {
        collector.add({mood, action});
        frame.object.each([&](std::size_t object) {
            collector.add({forbidden ? Form::ForbiddenObject : Form::Object, action, object});
        });
        (frame.to | frame.from).each([&](std::size_t place) {
            collector.add({forbidden ? Form::ForbiddenPlace : Form::Place, action, place});
        });
    });
}

} // namespace

void appendWords(std::string_view text, std::span<const Token> tokens, std::vector<Token>& words) {
    for (const Token& token : tokens) {
        if (token.kind >= TokenKind::Name) {
            appendWordsOfName(text, token.span, words);
        } else if (token.kind != TokenKind::Mark) {
            words.push_back(token);
        }
    }
}

void appendFeatures(std::span<const Token> words, const Sentence& sentence, std::span<const Frame> frames,
                    std::vector<Feature>& features) {
    constexpr std::size_t fewestWords = 4;
    const bool fragment =
        words.size() < fewestWords || !(sentence.affirmed.has(Cue::Told) || sentence.concepts.has(Cue::Determiner) ||
                                        words.back().kind == TokenKind::Ideograph);
    if (fragment || sentence.concepts.has(Cue::Heading)) {
        return;
    }
    Collector collector(features);
    for (std::size_t index = 0; index < words.size(); ++index) {
        collector.add({Form::Word, words[index].stem});
        if (index > 0) {
            collector.add({Form::Pair, words[index - 1].stem, words[index].stem});
        }
    }
    (sentence.affirmed | sentence.spoken).each([&](std::size_t index) {
        if (!places.has(index)) {
            collector.add({sentence.affirmed.has(index) ? Form::Affirms : Form::Denies, index});
        }
    });
    for (const Frame& frame : frames) {
        if (!frame.quoted) {
            addFrame(frame, collector);
        }
    }
}

} // namespace assayer::rules
