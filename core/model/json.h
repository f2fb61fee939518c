#pragma once

#include "core/model/decision.h"
#include "core/model/scan_result.h"

#include <nlohmann/json_fwd.hpp>

namespace assayer {

/// Keys keep the order in which they were written, so that output is stable and reads well.
using Json = nlohmann::ordered_json;

inline constexpr int scanFormatVersion = 1;

/// Never throws: bytes that are no UTF-8 become U+FFFD. A negative indent gives one line.
std::string dump(const Json& json, int indent = -1);

// Reading ignores unknown keys and leaves missing ones at their defaults. A wrong type throws a JSON exception, and
// an unknown name for an enumeration an `Error`.
void to_json(Json& json, const Location& value);
void from_json(const Json& json, Location& value);
void to_json(Json& json, const Finding& value);
void from_json(const Json& json, Finding& value);
void to_json(Json& json, const Flow& value);
void from_json(const Json& json, Flow& value);
void to_json(Json& json, const Capability& value);
void from_json(const Json& json, Capability& value);
void to_json(Json& json, const Decision& value);
void from_json(const Json& json, Decision& value);
void to_json(Json& json, const EntryPoint& value);
void from_json(const Json& json, EntryPoint& value);
void to_json(Json& json, const BundlePart& value);
void from_json(const Json& json, BundlePart& value);
void to_json(Json& json, const Passage& value);
void from_json(const Json& json, Passage& value);
void to_json(Json& json, const ScanResult& value);
void from_json(const Json& json, ScanResult& value);

} // namespace assayer
