#include "core/services/link.h"
#include "core/services/link_transfers.h"
#include "tests/support/loopback_server.h"
#include "tests/support/repository.h"

#include <gmock/gmock.h>

namespace assayer::services {
namespace {

using test::errorOf;
using testing::ElementsAre;
using testing::HasSubstr;

std::string partsOfLink(std::string_view text) {
    const Link link = linkOf(text);
    return (link.kind == Link::Kind::Download ? "download " : "") + link.url.toString().toStdString() + '|' + link.ref +
           '|' + link.folder;
}

std::vector<std::string> entriesIn(const Fetched& fetched) {
    std::vector<std::string> lines;
    for (const bundle::Entry& entry : fetched.request.entries.value()) {
        lines.push_back(entry.path + ' ' + std::string(nameOf(entry.kind)) + ' ' + entry.content);
    }
    std::ranges::sort(lines);
    return lines;
}

TEST(Link, IsReadAsPeopleSendIt) {
    EXPECT_EQ(partsOfLink(" https://git.example/a/b.git#v1.2:skills/c\n"), "https://git.example/a/b.git|v1.2|skills/c");
    EXPECT_EQ(partsOfLink("https://git.example/a/b?tab=readme-ov-file#usage"), "https://git.example/a/b||");
    EXPECT_EQ(partsOfLink("https://git.example/a/b/tree/main/skills/c/"), "https://git.example/a/b|main/skills/c|");
    EXPECT_EQ(partsOfLink("https://git.example/a/b/blob/main/c/SKILL.md?plain=1#L3"),
              "https://git.example/a/b|main/c|");
    EXPECT_EQ(partsOfLink("https://git.example/a/g/b/-/tree/v2/c?ref_type=tags"), "https://git.example/a/g/b|v2/c|");
    EXPECT_EQ(partsOfLink("https://git.example/a/b/archive/main.zip"),
              "download https://git.example/a/b/archive/main.zip||");
    EXPECT_EQ(partsOfLink("https://hub.example/download?slug=c"), "download https://hub.example/download?slug=c||");
    EXPECT_FALSE(isLink("skills/https"));
    EXPECT_FALSE(isLink("C://skills"));

    EXPECT_TRUE(isLink("git@git.example:a/b.git"));
    EXPECT_THAT(errorOf([] { linkOf("git@git.example:a/b.git"); }), HasSubstr("https://"));
    EXPECT_THAT(errorOf([] { linkOf("ftp://git.example/a.zip"); }), HasSubstr("no link that can be opened"));
    EXPECT_THAT(errorOf([] { linkOf("http://git.example/a.zip"); }), HasSubstr("Use https://"));
    EXPECT_THAT(errorOf([] { linkOf("https://me:secret@git.example/a"); }), HasSubstr("password"));
}

TEST(Link, LeadsToARefAndAFolderOfARepository) {
    test::Repository repository;
    const std::string first = repository.commit({{"a/SKILL.md", "one"}});
    const std::string second = repository.commit(
        {{".gitattributes", "* eol=crlf"}, {"a/SKILL.md", "two\n"}, {"a/key", "-> /keys/id"}, {"a/lib", "submodule"}});
    repository.commit({{"a/SKILL.md", "fixed"}}, "refs/heads/fix/one");
    repository.commit({{"a/SKILL.md", "tagged"}}, "refs/tags/v1");

    const Fetched whole = fetch(repository.link());
    EXPECT_EQ(whole.commit, second);
    EXPECT_EQ(whole.request.path, "tools");
    EXPECT_THAT(entriesIn(whole),
                ElementsAre(".gitattributes file * eol=crlf", "a/SKILL.md file two\n", "a/key link /keys/id",
                            "a/lib unreadable It is a Git submodule, which is not fetched."));
    EXPECT_THAT(entriesIn(fetch(repository.link() + "#v1:a/")), ElementsAre("SKILL.md file tagged"));
    EXPECT_THAT(entriesIn(fetch(repository.link() + '#' + first + ":a")), ElementsAre("SKILL.md file one"));
    EXPECT_EQ(fetch(repository.link() + '#' + first.substr(0, 8)).commit, first);

    const Link page{.url = QUrl(QString::fromStdString(repository.link())), .ref = "fix/one/a", .refHoldsFolder = true};
    EXPECT_THAT(entriesIn(fetch(page, {})), ElementsAre("SKILL.md file fixed"));
}

TEST(Link, SaysWhatIsWrongWithARepository) {
    test::Repository repository;
    repository.commit({{"a/SKILL.md", test::repeated("text ", 1000)}});
    const auto failure = [](const std::string& link, const Transfer& transfer = {}) {
        return errorOf([&] { fetch(link, transfer); });
    };
    EXPECT_THAT(failure(repository.link() + "#gone"), HasSubstr("no branch, tag or commit named “gone”"));
    EXPECT_THAT(failure(repository.link() + "#0123abcd"), HasSubstr("no branch, tag or commit"));
    for (const std::string folder : {"b", "../a", "a/SKILL.md"}) {
        EXPECT_THAT(failure(repository.link() + "#main:" + folder), HasSubstr("no folder “" + folder + "”"));
    }
    EXPECT_THAT(failure(repository.link() + "x"), HasSubstr("could not be read as a Git repository"));
    EXPECT_THAT(failure(repository.link(), {.limit = 2000}), HasSubstr("larger than the limit"));

    const test::LoopbackServer locked(
        test::HttpReply{.status = 401, .headers = "WWW-Authenticate: Basic realm=\"x\"\r\n"});
    EXPECT_THAT(failure(locked.url() + "/a/b"), HasSubstr("does not exist or is private"));
}

TEST(Link, DownloadsAnArchiveAndRemovesItAfterwards) {
    const std::string zip = test::zipOf({{"SKILL.md", "# Notes"}});
    const test::LoopbackServer server([&](const test::HttpRequest& request) {
        return request.path == "/notes.zip" ? test::HttpReply{.status = 302, .headers = "Location: /store/1\r\n"}
                                            : test::HttpReply{.body = zip};
    });
    std::uint64_t received = 0;
    std::string path;
    {
        const Fetched fetched =
            fetch(server.url() + "/notes.zip", {.progress = [&](std::uint64_t bytes) { received = bytes; }});
        path = fetched.request.path;
        EXPECT_EQ(bundle::Bundle::open(path).info().name, "notes");
    }
    EXPECT_EQ(received, zip.size());
    EXPECT_FALSE(std::filesystem::exists(path));
}

TEST(Link, ARedirectStaysEncryptedAndOutOfTheLocalNetwork) {
    const QUrl link("https://files.example/a.zip");
    EXPECT_TRUE(mayRedirect(link, QUrl("https://store.example/1")));
    EXPECT_FALSE(mayRedirect(link, QUrl("http://store.example/1")));
    EXPECT_FALSE(mayRedirect(link, QUrl("https://localhost/1")));
    EXPECT_FALSE(mayRedirect(link, QUrl("file:///a.zip")));
}

TEST(Link, SaysWhatIsWrongWithATransfer) {
    using Fault = test::HttpReply::Fault;
    const auto failure = [](const test::HttpReply& reply, const Transfer& transfer = {},
                            const std::string& path = "/a.zip") {
        const test::LoopbackServer server(reply);
        return errorOf([&] { fetch(server.url() + path, transfer); });
    };
    const std::string zip = test::zipOf({{"SKILL.md", "# Notes"}});
    EXPECT_THAT(failure({.status = 404}), HasSubstr("HTTP status 404"));
    EXPECT_THAT(failure({.body = "<html>Sign in</html>"}), HasSubstr("neither an archive nor"));
    EXPECT_THAT(failure({.body = zip}, {.limit = 20}), HasSubstr("larger than the limit"));
    EXPECT_THAT(failure({.body = zip, .fault = Fault::CutOff}), HasSubstr("could not be fetched"));
    std::stop_source stopped;
    stopped.request_stop();
    for (const char* path : {"/a.zip", "/a/b.git"}) {
        EXPECT_THAT(failure({.fault = Fault::Silence}, {.patience = std::chrono::milliseconds(100)}, path),
                    HasSubstr("sent nothing"));
    }
    EXPECT_THAT(failure({.fault = Fault::Silence}, {.stop = stopped.get_token()}), HasSubstr("Cancelled"));

    const test::LoopbackServer silent(test::HttpReply{.fault = Fault::Silence});
    std::stop_source later;
    const Transfer cancelling{.stop = later.get_token(), .progress = [&](std::uint64_t) {
                                  if (!silent.requests().empty()) {
                                      later.request_stop();
                                  }
                              }};
    EXPECT_THAT(errorOf([&] { fetch(silent.url() + "/a/b.git", cancelling); }), HasSubstr("Cancelled"));
}

} // namespace
} // namespace assayer::services
