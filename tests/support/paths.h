#pragma once

#include <filesystem>

namespace assayer::test {

/// A file or folder of the checkout, such as "tests/cases".
std::filesystem::path sourcePath(const std::filesystem::path& relative);

} // namespace assayer::test
