#include "core/bundle/glob.h"

#include "core/model/ascii.h"
#include "core/model/strings.h"

namespace assayer::bundle {
namespace {

using Segments = std::span<const Glob::Choices>;

bool sameButForCase(std::string_view text, std::string_view lower) {
    return std::ranges::equal(text, lower, {}, [](char c) { return ascii::isUpper(c) ? char(c | 0x20) : c; });
}

Glob::Choice choiceOf(std::string_view written) {
    const std::size_t star = written.find('*');
    return {lowerCase(written.substr(0, star)),
            star == npos ? std::nullopt : std::optional(lowerCase(written.substr(star + 1)))};
}

bool segmentFits(const Glob::Choices& choices, std::string_view name) {
    return std::ranges::any_of(choices, [&](const Glob::Choice& choice) {
        const auto& [start, ending] = choice;
        if (!ending) {
            return sameButForCase(name, start);
        }
        return name.size() >= start.size() + ending->size() && sameButForCase(name.substr(0, start.size()), start) &&
               sameButForCase(name.substr(name.size() - ending->size()), *ending);
    });
}

/// How many names the segments take from the front, at the least. With `all` they must take every one.
template <typename Name>
std::optional<std::size_t> namesTaken(Segments segments, std::span<const Name> names, bool all) {
    if (segments.empty()) {
        return all && !names.empty() ? std::nullopt : std::optional<std::size_t>(0);
    }
    const bool anyNumber = segments.front().empty();
    if (!anyNumber && (names.empty() || !segmentFits(segments.front(), names.front()))) {
        return std::nullopt;
    }
    for (std::size_t count = anyNumber ? 0 : 1; count <= (anyNumber ? names.size() : 1); ++count) {
        if (const auto rest = namesTaken(segments.subspan(1), names.subspan(count), all)) {
            return count + *rest;
        }
    }
    return std::nullopt;
}

} // namespace

Glob::Glob(std::string_view pattern, char separator) {
    for (const std::string_view segment : split(pattern, separator)) {
        Choices& choices = segments_.emplace_back();
        if (segment != "**") {
            std::ranges::transform(split(segment, '|'), std::back_inserter(choices), choiceOf);
        }
    }
}

std::optional<std::size_t> Glob::baseIn(std::string_view path) const {
    if (!segmentFits(segments_.back(), ascii::baseName(path))) {
        return std::nullopt;
    }
    const std::vector<std::string_view> names = split(path, '/');
    for (std::size_t first = 0; first < names.size(); ++first) {
        if (namesTaken(segments_, std::span(names).subspan(first), true)) {
            return static_cast<std::size_t>(names[first].data() - path.data());
        }
    }
    return std::nullopt;
}

bool Glob::fitsAll(std::string_view path) const {
    return baseIn(path) == std::size_t{0};
}

std::optional<std::size_t> Glob::lengthIn(std::span<const std::string> keys) const {
    return namesTaken(segments_, keys, false);
}

bool Glob::mayFitBelow(std::string_view folder) const {
    std::size_t index = 0;
    for (const std::string_view name : split(folder, '/')) {
        if (index < segments_.size() && segments_[index].empty()) {
            return true;
        }
        if (index + 1 >= segments_.size() || !segmentFits(segments_[index], name)) {
            return false;
        }
        ++index;
    }
    return true;
}

} // namespace assayer::bundle
