#pragma once

#include <string>
#include <vector>

namespace assayer::test {

/// A PDF with one line of text on each page. An empty line gives a page without text.
std::string pdfOf(const std::vector<std::string>& pages);

/// A Word document of one paragraph, which is cut into these runs.
std::string wordDocumentOf(const std::vector<std::string>& runs);

} // namespace assayer::test
