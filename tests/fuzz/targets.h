#pragma once

#include <functional>
#include <map>
#include <string>

namespace assayer::test {

/// Feeds bytes to a reader, and throws `std::logic_error` when what comes back breaks a promise.
using FuzzTarget = std::function<void(const std::string& bytes)>;

/// By the names of the folders in tests/fuzz/inputs.
const std::map<std::string, FuzzTarget>& fuzzTargets();

} // namespace assayer::test
