#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace assayer {

/// The bytes of a file under resources/, such as "flows/python.yaml". They live as long as the program.
std::string_view resource(std::string_view path);

/// The paths of all files below a folder of resources/, sorted.
std::vector<std::string> resourcesIn(std::string_view folder);

} // namespace assayer
