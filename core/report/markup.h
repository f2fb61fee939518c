#pragma once

#include <string>
#include <string_view>

/// Puts text from a bundle, a report or a person into a page so that it stays text.
namespace assayer::report {

enum class Markup { Html, Markdown };

/// Plain text, with invisible characters named. In Markdown it becomes one line.
std::string escaped(std::string_view text, Markup markup);

/// Markdown with its paragraphs, lists, emphasis and code kept. Raw HTML, links and images become text, and headings
/// become bold lines.
std::string formatted(std::string_view markdown, Markup markup);

/// Markdown for one line of code, and for a block, that no backticks in the text can end.
std::string codeSpan(std::string_view text);
std::string codeBlock(std::string_view text);

/// Markdown without blanks at the ends of lines and without runs of blank lines, but for those in a `codeBlock`.
std::string tidied(std::string_view markdown);

} // namespace assayer::report
