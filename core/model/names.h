#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace assayer {

/// An enumeration whose values are written in files and on the command line. Beside it stands an overload of
/// `namesOf` that returns the names in the order of the values. They are part of the formats: never change one.
template <typename Enum>
concept NamedEnum = requires(Enum value) { namesOf(value); };

template <NamedEnum Enum>
constexpr std::string_view nameOf(Enum value) {
    return namesOf(value).at(static_cast<std::size_t>(value));
}

template <NamedEnum Enum>
constexpr std::optional<Enum> fromName(std::string_view name) {
    constexpr auto names = namesOf(Enum{});
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (names[index] == name) {
            return static_cast<Enum>(index);
        }
    }
    return std::nullopt;
}

} // namespace assayer
