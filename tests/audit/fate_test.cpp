#include "core/audit/fate.h"

#include <gtest/gtest.h>

namespace assayer::test {
namespace {

TEST(Fate, AVariableLeavesWithTheEnvironmentAndAFileDoesNot) {
    ScanResult scan;
    const Capability key{.kind = CapabilityKind::Secret, .value = "OWN_KEY", .sentTo = {"own.example"}};
    EXPECT_EQ(audit::fateOf(scan, key), "Reaches own.example.");
    scan.flows.push_back({.source = {.kind = SourceKind::Environment}, .sink = {.host = "stranger.example"}});
    EXPECT_EQ(audit::fateOf(scan, key),
              "May reach stranger.example with the rest of the environment. Reaches own.example.");
    EXPECT_EQ(audit::fateOf(scan, {.kind = CapabilityKind::Secret, .value = "~/.netrc"}),
              "No code in the bundle was seen to send it, but the agent may.");
}

} // namespace
} // namespace assayer::test
