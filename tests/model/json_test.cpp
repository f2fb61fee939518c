#include "core/model/error.h"
#include "core/model/json.h"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace assayer {
namespace {

ScanResult sample() {
    const Location place{"scripts/sync.py", 12, 5, 12, 61};
    return {.bundle = {.path = "sync", .name = "sync"},
            .suggestedOutcome = Outcome::Review,
            .files = {{.path = "a.pyc", .status = FileStatus::Unread, .reason = "bytecode"}},
            .findings = {{.id = "a", .severity = Severity::High, .confidence = 0.5, .location = place, .flow = "f1"},
                         {.id = "b", .analysis = "at length"}},
            .flows = {{"f1",
                       {SourceKind::CredentialFile, "~/.npmrc"},
                       {SinkKind::Network, "a.example", Position::Body},
                       {{place, "sent"}}}},
            .capabilities = {{CapabilityKind::FileWrite, "out.txt", true, {place}}}};
}

TEST(ScanResultJson, ReadsBackWhatItWrote) {
    EXPECT_EQ(Json::parse(dump(sample())).get<ScanResult>(), sample());
}

TEST(ScanResultJson, UsesTheDocumentedNames) {
    const Json json = sample();
    EXPECT_EQ(json["format_version"], 1);
    EXPECT_EQ(json["suggested_outcome"], "review");
    EXPECT_EQ(json["findings"][0]["location"]["end_column"], 61);
    EXPECT_TRUE(json["findings"][1].at("flow").is_null());
    EXPECT_EQ(json["flows"][0]["source"]["kind"], "credential-file");
    EXPECT_EQ(json["capabilities"][0]["kind"], "file-write");
}

TEST(ScanResultJson, RefusesANewerFormatAndUnknownNames) {
    EXPECT_THROW(Json::parse(R"({"format_version": 2})").get<ScanResult>(), Error);
    EXPECT_THROW(Json::parse(R"({"suggested_outcome": "fine"})").get<ScanResult>(), Error);
}

} // namespace
} // namespace assayer
