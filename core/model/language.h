#pragma once

#include "core/model/names.h"

#include <array>

namespace assayer {

enum class Language {
    Text,
    Markdown,
    Python,
    Shell,
    JavaScript,
    TypeScript,
    Tsx,
    PowerShell,
    Json,
    Yaml,
    Toml,
    Html,
    OtherCode
};
constexpr auto namesOf(Language) {
    return std::to_array<std::string_view>({"text", "markdown", "python", "shell", "javascript", "typescript", "tsx",
                                            "powershell", "json", "yaml", "toml", "html", "other-code"});
}

} // namespace assayer
