#include "core/rules/prose/frame_filter.h"

#include <algorithm>
#include <functional>

namespace assayer::rules {

FrameFilter::FrameFilter(std::span<const Matcher> matchers)
    : words_((matchers.size() + 63) / 64), meets_(Concepts::capacity * depth * words_), free_(depth * words_) {
    for (std::size_t index = 0; index < matchers.size(); ++index) {
        const FramePattern& pattern = matchers[index].frame;
        std::vector<Concepts> required;
        for (const Condition* condition : {&pattern.action, &pattern.mentions, &pattern.sentence}) {
            required.insert(required.end(), condition->required.begin(), condition->required.end());
        }
        const std::uint64_t bit = std::uint64_t{1} << (index % 64);
        for (std::size_t level = 0; level < depth; ++level) {
            const std::size_t word = level * words_ + index / 64;
            if (level < required.size()) {
                required[level].each([&](std::size_t choice) { meets_[choice * free_.size() + word] |= bit; });
            } else {
                free_[word] |= bit;
            }
        }
    }
}

std::span<const std::uint32_t> FrameFilter::candidates(const Sentence& sentence) {
    met_ = free_;
    (sentence.concepts | sentence.affirmed).each([this](std::size_t index) {
        const auto meets = std::span(meets_).subspan(index * met_.size(), met_.size());
        std::ranges::transform(met_, meets, met_.begin(), std::bit_or());
    });
    candidates_.clear();
    for (std::size_t word = 0; word < words_; ++word) {
        std::uint64_t all = met_[word];
        for (std::size_t level = 1; level < depth; ++level) {
            all &= met_[level * words_ + word];
        }
        for (; all != 0; all &= all - 1) {
            candidates_.push_back(static_cast<std::uint32_t>(word * 64) +
                                  static_cast<std::uint32_t>(std::countr_zero(all)));
        }
    }
    return candidates_;
}

} // namespace assayer::rules
