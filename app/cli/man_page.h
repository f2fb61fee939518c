#pragma once

#include <string>

namespace assayer::cli {

/// The source of assayer-cli(1), made from the commands' own usages.
std::string manPage();

} // namespace assayer::cli
