#include "core/services/opinion.h"
#include "core/services/osv.h"
#include "core/services/virustotal.h"
#include "tests/support/loopback_server.h"
#include "tests/support/scanned_audit.h"

#include <gmock/gmock.h>

namespace assayer::services {
namespace {

using Kind = ServiceError::Kind;
using test::HttpReply;
using test::LoopbackServer;
using testing::HasSubstr;

const std::string key = "key-0123456789";

/// Every client meets every way in which a server can fail.
class Failures : public testing::TestWithParam<std::string>, public test::ScannedAudit {
protected:
    ServiceError failureAt(const std::string& url, const std::stop_token& stop = {},
                           std::chrono::milliseconds timeout = std::chrono::seconds(30)) {
        const Endpoint endpoint{endpointUrl(QString::fromStdString(url)), QString::fromStdString(key), timeout};
        try {
            if (GetParam() == "virustotal") {
                askVirusTotal(filesToLookUp(state(), false), state(), endpoint, 0, stop);
            } else if (GetParam() == "osv") {
                askOsv(state().scan(), endpoint, stop);
            } else {
                review(planReview(state()), {endpoint, "small"}, state(), catalogue, stop);
            }
        } catch (const ServiceError& error) {
            EXPECT_THAT(error.what(), testing::Not(HasSubstr(key)));
            return error;
        }
        throw std::logic_error("The failure passed for an answer");
    }

    ServiceError failureOf(const HttpReply& reply) { return failureAt(LoopbackServer(reply).url()); }
};

TEST_P(Failures, AWrongKeyIsNamedAndNeverEchoed) {
    const ServiceError error =
        failureOf({401, R"({"error": {"code": "WrongCredentialsError", "message": "Bad: )" + key + "\"}}"});
    EXPECT_EQ(error.kind(), Kind::Key);
    EXPECT_THAT(error.what(), HasSubstr("Bad: ***"));
}

TEST_P(Failures, AQuotaSaysWhenToTryAgain) {
    const ServiceError error = failureOf({429, R"({"error": {"code": "QuotaExceededError"}})", "Retry-After: 40\r\n"});
    EXPECT_EQ(error.kind(), Kind::Quota);
    EXPECT_THAT(error.what(), HasSubstr("40 s"));
}

TEST_P(Failures, AWrongAddressOrABrokenServerIsNoAnswer) {
    EXPECT_EQ(failureOf({404, "<html>Not found</html>"}).status(), 404);
    EXPECT_EQ(failureOf({503, ""}).status(), 503);
}

TEST_P(Failures, MalformedAndTruncatedBodiesAreNoAnswer) {
    for (const char* body :
         {"", "<html>", "[]", "{}", R"({"data": {"attri)", R"({"data": 1, "results": [1, 2], "choices": [3]})"}) {
        EXPECT_EQ(failureOf({200, body}).kind(), Kind::Malformed) << body;
    }
    const std::string whole = R"({"results": [{}, {}, {}], "choices": [{"message": {"content": "{\"findings\": []}"}}],
                                  "data": {"attributes": {"last_analysis_stats": {"malicious": 0}}}})";
    EXPECT_EQ(failureOf({200, whole, "", HttpReply::Fault::CutOff}).kind(), Kind::Malformed);
}

TEST_P(Failures, SilenceTimesOut) {
    const LoopbackServer server(HttpReply{.fault = HttpReply::Fault::Silence});
    EXPECT_EQ(failureAt(server.url(), {}, std::chrono::milliseconds(50)).kind(), Kind::Timeout);
}

TEST_P(Failures, CancellingEndsTheWait) {
    std::stop_source stop;
    const LoopbackServer server([&](const test::HttpRequest&) {
        stop.request_stop();
        return HttpReply{.fault = HttpReply::Fault::Silence};
    });
    EXPECT_EQ(failureAt(server.url(), stop.get_token(), std::chrono::hours(1)).kind(), Kind::Cancelled);
}

TEST_P(Failures, AServerThatHasGoneIsNamed) {
    const std::string url = LoopbackServer(HttpReply{}).url();
    const ServiceError error = failureAt(url);
    EXPECT_EQ(error.kind(), Kind::Unreachable);
    EXPECT_THAT(error.what(), HasSubstr(url));
}

TEST_P(Failures, ARedirectIsNotFollowed) {
    const LoopbackServer other(HttpReply{});
    EXPECT_EQ(failureOf({307, "", "Location: " + other.url() + "/\r\n"}).status(), 307);
    EXPECT_TRUE(other.requests().empty());
}

INSTANTIATE_TEST_SUITE_P(Clients, Failures, testing::Values("virustotal", "osv", "model"),
                         [](const auto& info) { return info.param; });

TEST(Endpoint, AnAddressCannotCarryAKey) {
    for (const char* text :
         {"", "localhost:8080", "ftp://a.example", "https://u:p@a.example", "https://a.example/?key=1"}) {
        EXPECT_THROW(endpointUrl(text), Error) << text;
    }
    EXPECT_EQ(originOf(endpointUrl(" https://A.example:8443/v1/ ")).toStdString(), "https://a.example:8443");
}

TEST(Endpoint, AKeyNeedsEncryptionBeyondTheLocalNetworkAndNoLineBreak) {
    // Making a connection sends nothing.
    EXPECT_THROW(Connection("Service", {QUrl("http://api.example.com"), "secret"}, "x-apikey", {}), ServiceError);
    EXPECT_THROW(Connection("Service", {QUrl("http://127.0.0.1"), "a\r\nb: c"}, "x-apikey", {}), ServiceError);
}

} // namespace
} // namespace assayer::services
