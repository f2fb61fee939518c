#include "tests/support/documents.h"

#include "tests/support/bundles.h"

namespace assayer::test {

std::string pdfOf(const std::vector<std::string>& pages) {
    std::vector<std::string> objects{"<</Type/Catalog/Pages 2 0 R>>", "",
                                     "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"};
    std::string kids;
    for (const std::string& line : pages) {
        const std::string content = "BT /F1 9 Tf 20 700 Td (" + line + ") Tj ET";
        objects.push_back("<</Length " + std::to_string(content.size()) + ">>\nstream\n" + content + "\nendstream");
        objects.push_back("<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F1 3 0 R>>>>/Contents " +
                          std::to_string(objects.size()) + " 0 R>>");
        kids += std::to_string(objects.size()) + " 0 R ";
    }
    objects[1] = "<</Type/Pages/Kids[" + kids + "]/Count " + std::to_string(pages.size()) + ">>";
    const std::string count = std::to_string(objects.size() + 1);
    std::string pdf = "%PDF-1.4\n";
    std::string table = "xref\n0 " + count + "\n0000000000 65535 f \n";
    for (std::size_t index = 0; index < objects.size(); ++index) {
        const std::string offset = std::to_string(pdf.size());
        table += std::string(10 - offset.size(), '0') + offset + " 00000 n \n";
        pdf += std::to_string(index + 1) + " 0 obj\n" + objects[index] + "\nendobj\n";
    }
    return pdf + table + "trailer\n<</Size " + count + "/Root 1 0 R>>\nstartxref\n" + std::to_string(pdf.size()) +
           "\n%%EOF\n";
}

std::string wordDocumentOf(const std::vector<std::string>& runs) {
    std::string xml = R"(<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:p>)";
    for (const std::string& run : runs) {
        xml += "<w:r><w:t>" + run + "</w:t></w:r>";
    }
    return zipOf({{"word/document.xml", xml + "</w:p></w:document>"}});
}

} // namespace assayer::test
