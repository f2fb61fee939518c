#include "core/audit/diff.h"
#include "core/bundle/documents.h"
#include "tests/audit/fixture.h"
#include "tests/support/documents.h"

namespace assayer::test {
namespace {

class StoredDocuments : public AuditFixture {
protected:
    static void scanWithText(audit::Audit& audit, const Files& files) {
        bundle::Bundle bundle = bundleOf(files);
        bundle::readDocuments(bundle);
        audit.update(bundle, toyScan(bundle));
    }

    const std::string pdf = pdfOf({"risk a"});
};

TEST_F(StoredDocuments, AVersionThatWasStoredWithoutTextGetsItAtItsNextScan) {
    audit::Audit audit = create({{"SKILL.md", "."}, {"a.pdf", pdf}});
    EXPECT_FALSE(audit.state()->bundle().find("a.pdf")->text);
    scanWithText(audit, {{"SKILL.md", "."}, {"a.pdf", pdf}});
    EXPECT_EQ(audit.state()->bundle().find("a.pdf")->text.value().line(1), "risk a");
    EXPECT_EQ(copyFor(audit, "second").state()->bundle().find("a.pdf")->text.value().line(1), "risk a");
}

TEST_F(StoredDocuments, ADocumentWithTheSameTextInOtherBytesHasChanged) {
    audit::Audit audit = create(skill("."));
    scanWithText(audit, {{"SKILL.md", "."}, {"a.pdf", pdf}});
    scanWithText(audit, {{"SKILL.md", "."}, {"a.pdf", pdf + "% more\n"}});
    EXPECT_THAT(audit.state()->changes->files, testing::SizeIs(1));
}

} // namespace
} // namespace assayer::test
