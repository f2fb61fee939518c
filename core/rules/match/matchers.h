#pragma once

#include "core/rules/survey.h"

/// Each adds what one kind of matcher finds, with its context, but before it is weighed.
namespace assayer::rules {

/// Patterns on the text of files, and on decoded text.
void matchText(const Survey& survey, Evidence& evidence);
/// Patterns on commands, calls, effects, fields and paths.
void matchFacts(const Survey& survey, Evidence& evidence);
/// Frames and sentences.
void matchProse(const Survey& survey, Evidence& evidence);
/// Invisible characters, direction controls and look-alike letters.
void matchCharacters(const Survey& survey, Evidence& evidence);
/// Install commands, dependency files and locks.
void matchDependencies(const Survey& survey, Evidence& evidence);
/// Programs, archives and links that cannot be read.
void matchFiles(const Survey& survey, Evidence& evidence);

/// Empty where the hit has no text for one of the form's gaps, so that the rule's title speaks in its place.
std::string messageFrom(std::string_view form, const std::vector<std::string_view>& groups);

/// Records a hit of a matcher that is data. `groups` fill its message, subject and value.
void record(const Survey& survey, const Matcher& matcher, const Place& place, Context context,
            const std::vector<std::string_view>& groups, Evidence& evidence);

/// Whether a matcher's `files`, `unless` and `with` allow a hit. `fact` is the text that `unless` looks at.
bool allows(const Matcher& matcher, const Place& place, std::string_view fact);

} // namespace assayer::rules
