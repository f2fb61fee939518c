#pragma once

#include <chrono>
#include <string>

namespace assayer::audit {

using Time = std::chrono::sys_time<std::chrono::milliseconds>;

Time now();

/// "2026-05-28T11:53:07Z"
std::string isoText(Time time);

} // namespace assayer::audit
