#pragma once

#include "core/services/lookup.h"

namespace assayer::audit {
struct State;
}

namespace assayer::services {

inline constexpr auto virusTotalUrl = "https://www.virustotal.com/api/v3";
/// VirusTotal allows a free API key this many requests.
inline constexpr int virusTotalRequestsPerMinute = 4;

struct HashedFile {
    std::string path; ///< Empty for the bundle's own archive.
    std::string sha256;
    bool ofRegistry = false; ///< It is the registry's zip of the bundle, by an imported report's word.

    bool operator==(const HashedFile&) const = default;
};

/// The registry's zip, if an imported report gives its hash; the bundle's archive, if it is one and is still where it
/// was; then programs, archives and other binary files; then the manifest. With `all`, every other file too.
std::vector<HashedFile> filesToLookUp(const audit::State& state, bool all);

/// One a line, for the user to see before they are sent.
std::string listOf(const std::vector<HashedFile>& files);

/// Sends hashes and never a file. With `perMinute` above 0 it waits so as to send no more than that.
Lookup askVirusTotal(const std::vector<HashedFile>& files, const audit::State& state, const Endpoint& endpoint,
                     int perMinute, const std::stop_token& stop = {});

} // namespace assayer::services
