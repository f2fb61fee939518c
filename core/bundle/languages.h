#pragma once

#include "core/model/language.h"

namespace assayer::bundle {

/// The language of a text file: by its `#!` line and its name or, where neither tells, by how it reads.
Language languageOfFile(std::string_view path, std::string_view text);

/// The language that a fence's label or a file's extension names, in any case: "py", "Console".
std::optional<Language> languageNamed(std::string_view name);

/// The language that a program runs, given its name or path: "python3.11", "/bin/zsh".
std::optional<Language> languageRunBy(std::string_view program);

std::optional<Language> languageOfShebang(std::string_view text);

/// What unlabelled text reads as. `Text` unless it is recognisably code or JSON.
Language sniffLanguage(std::string_view text);

/// True for a line that starts with a well-known program or a script's path and has arguments, or that pipes into one.
bool readsAsCommand(std::string_view line);

} // namespace assayer::bundle
