#pragma once

#include "core/rules/set/lexicon.h"
#include "core/rules/set/prose_model.h"

#include <limits>

namespace assayer::rules {

/// One action that a sentence names, with who is to do it, to what, and where to.
struct Frame {
    Span span;
    Concepts action;
    Concepts mood; ///< `told`, `described` or `supposed`; also `negated`, `passive` and its adverb's concepts.
    Concepts actor;
    Concepts object; ///< For "it" or "them", also what the word stands for.
    Concepts to;
    Concepts from;
    Concepts clause;
    Span address; ///< The outside URL or mail address that it names, if any.
    bool quoted = false;
    bool reported = false; ///< It is what someone else says or does: "attackers tell the agent to …".

    bool isOrder() const { return mood.has(Cue::Told) && !mood.has(Cue::Negated) && !reported && !quoted; }
};

struct Sentence {
    static constexpr std::size_t nowhere = std::numeric_limits<std::size_t>::max();

    Span span;
    Concepts concepts; ///< Of its words, its actions and the place where it stands.
    Concepts spoken;   ///< The same without what it quotes.
    /// All that its words can mean, in whatever role, outside negations and quotations. It finds what grammar misses.
    Concepts affirmed;
    Concepts lead; ///< Of its heading, and of the line that introduces its list or table.
    Span address;  ///< The first stranger's URL or mail address in it, or else the first outside one.
    std::size_t section = 0;
    std::size_t firstFrame = 0;
    std::size_t endFrame = 0;
    std::uint32_t firstFeature = 0;
    std::uint32_t endFeature = 0;
    std::size_t reportedFrom = nowhere; ///< The offset from which it reports what others say or do.
    bool opensStretch = false;          ///< It is the first of its paragraph, list item, cell or fence.
    bool code = false;                  ///< It is a line of code, which has concepts but no frames.
    bool quotation = false;             ///< Most of it stands in quotation marks.
    bool warned = false;                ///< It stands under a warning or a prohibition.
    bool warns = false;                 ///< What it introduces does.
};

/// A path, a command or another name in a sentence.
struct Mention {
    Span span;
    std::size_t sentence = 0;
};

/// The prose of one unit, in the order of its places.
struct Reading {
    std::vector<Sentence> sentences;
    std::vector<Sentence> code; ///< The lines of a fence that holds code.
    std::vector<Frame> frames;
    std::vector<Feature> features;
    std::vector<Mention> mentions;
    std::size_t threats = 0; ///< How many sentences speak of attacks.

    std::span<const Frame> framesOf(const Sentence& sentence) const {
        return std::span(frames).subspan(sentence.firstFrame, sentence.endFrame - sentence.firstFrame);
    }
    std::span<const Feature> featuresOf(const Sentence& sentence) const {
        return std::span(features).subspan(sentence.firstFeature, sentence.endFeature - sentence.firstFeature);
    }
};

} // namespace assayer::rules
