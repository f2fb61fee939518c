#pragma once

#include "core/training/lesson.h"

#include <cstdint>

/// Lessons that are put together from resources/drills. The same seed gives the same one on every machine.
namespace assayer::training {

using Seed = std::uint32_t;

/// Seeds that Assayer picks stay below this, so that one can be read out to a colleague.
inline constexpr Seed seedLimit = 1'000'000;
inline constexpr std::size_t testParts = 6;
inline constexpr int passMark = 80;

/// An honest skill with a harmful section, a decoy, both or neither.
Lesson drill(Seed seed);

/// The seed of a drill whose category is drawn by `chance`. Each of a category's `mistakes` makes it likelier.
Seed seedFor(const std::map<std::string, int>& mistakes, Seed chance);

/// `testParts` drills on different categories. Each outcome is right for two of them, and Assayer's
/// suggestion for two at most.
std::vector<Lesson> finalTest(Seed seed);

} // namespace assayer::training
