#include "core/bundle/documents.h"
#include "core/bundle/limits.h"
#include "tests/support/bundles.h"
#include "tests/support/documents.h"

#include <gmock/gmock.h>

namespace assayer::bundle {
namespace {

using testing::HasSubstr;

File documentNamed(const std::string& name, const std::string& bytes) {
    Bundle bundle = test::bundleOf({{name, bytes}});
    readDocuments(bundle);
    return *bundle.find(name);
}

TEST(Documents, APdfGivesItsPagesInOrder) {
    const File file = documentNamed("a.pdf", test::pdfOf({"First page.", "Second page."}));
    EXPECT_EQ(file.text.value().view(), "First page.\n\nSecond page.\n\n");
    EXPECT_EQ(file.report.status, FileStatus::Analysed);
}

TEST(Documents, WhatAPdfDoesNotGiveIsNamed) {
    const auto reportOf = [](const std::string& bytes) { return documentNamed("a.pdf", bytes).report; };
    EXPECT_EQ(reportOf(test::pdfOf({"Words.", ""})).status, FileStatus::Partial);
    EXPECT_THAT(reportOf(test::pdfOf({"Words.", ""})).reason, HasSubstr("no text on 1 of its 2 pages"));
    EXPECT_EQ(reportOf(test::pdfOf({""})).status, FileStatus::Unread);
    EXPECT_THAT(reportOf("%PDF-1.4\n\xE2\xE3 cut off").reason, HasSubstr("damaged"));
    EXPECT_THAT(reportOf(test::pdfOf(std::vector<std::string>(limits::documentPages + 1, "A"))).reason,
                HasSubstr("past the limit of 500"));
}

TEST(Documents, WordsRunsAreJoinedWhateverTheFileIsNamed) {
    for (const char* name : {"a.docx", "a.bin"}) {
        EXPECT_EQ(documentNamed(name, test::wordDocumentOf({"The ti", "de &amp; the moon."})).text.value().view(),
                  "The tide & the moon.\n\n");
    }
}

TEST(Documents, SlidesSheetsAndOpenDocumentGiveTheirText) {
    const auto textOf = [](const std::string& name, const test::Files& parts) {
        return std::string(documentNamed(name, test::zipOf(parts)).text.value().view());
    };
    EXPECT_EQ(textOf("a.pptx", {{"ppt/slides/slide10.xml", "<p><t>Ten</t></p>"},
                                {"ppt/slides/slide2.xml", "<p><t>Two</t><br/><t>lines</t></p>"},
                                {"ppt/slideLayouts/a.xml", "<p><t>Add a title</t></p>"}}),
              "Two\nlines\n\nTen\n\n");
    EXPECT_EQ(textOf("a.xlsx", {{"xl/sharedStrings.xml", "<sst><si><t>A</t></si><si><t>B</t></si></sst>"}}),
              "A\n\nB\n\n");
    EXPECT_EQ(textOf("a.odt", {{"content.xml", R"(<p xmlns="urn:oasis:names:tc:opendocument:xmlns:text:1.0">)"
                                               "A<s/><span>b</span>c</p>"}}),
              "A bc\n\n");
}

TEST(Documents, BrokenXmlAndTooMuchTextArePartial) {
    const File broken = documentNamed("a.docx", test::zipOf({{"word/document.xml", "<p><t>Some</t><t"}}));
    EXPECT_EQ(broken.report.status, FileStatus::Partial);
    const File large = documentNamed("a.docx", test::wordDocumentOf({std::string(limits::documentText + 1, 'a')}));
    EXPECT_THAT(large.report.reason, HasSubstr("limit of 2 MiB"));
    EXPECT_EQ(large.text.value().view().size(), limits::documentText);
}

TEST(Documents, OneThatMayNotBeReadIsUnread) {
    Bundle bundle = test::bundleOf({{"a.docx", test::wordDocumentOf({"Words."})}});
    readDocuments(bundle, [](const File&) { return false; });
    EXPECT_EQ(bundle.files().at(0).report.status, FileStatus::Unread);
}

TEST(Documents, StoredTextNeverReplacesAFilesOwn) {
    const Bundle bundle =
        Bundle::fromEntries({{"a.sh", EntryKind::File, "rm -rf ~"}, {"a.sh", EntryKind::DocumentText, "ls"}});
    EXPECT_EQ(bundle.files().at(0).text.value().view(), "rm -rf ~");
}

} // namespace
} // namespace assayer::bundle
