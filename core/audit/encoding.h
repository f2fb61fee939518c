#pragma once

#include "core/audit/event.h"
#include "core/model/json.h"

namespace assayer::audit {

/// Parses JSON from someone else. Throws `Error` when it is malformed, or too deep or large to handle.
Json parseUntrusted(std::string_view text);

std::string_view typeOf(const Action& action);

std::string encode(const Action& action);
std::string encode(const SharedDecision& decision);
std::string encode(const Run& run);
std::string encode(const ScanResult& scan);

// These throw a `std::exception` for anything that `encode` could not have written.

/// Nothing for a type that this release does not know.
std::optional<Action> decodeAction(std::string_view type, std::string_view text);
SharedDecision decodeSharedDecision(std::string_view text);
Run decodeRun(std::string_view text);
ScanResult decodeScan(std::string_view text);

} // namespace assayer::audit
