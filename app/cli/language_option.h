#pragma once

#include "app/cli/command.h"
#include "core/model/translation.h"

namespace assayer::cli {

/// It falls back to English and never to the system's language, so that a command gives the same bytes everywhere.
inline Option languageOption() {
    return {.name = "language",
            .value = "CODE",
            .help = "The language of the page. Other engines' findings keep their own words.",
            .choices = languageCodes(),
            .fallback = english};
}

} // namespace assayer::cli
