#pragma once

#include "core/bundle/bundle.h"

#include <map>

namespace assayer::report {

/// The part of a Markdown document that a line stands in.
struct DocumentSection {
    std::string part;            ///< The heading of the top-level section, below the document's title.
    std::string heading;         ///< The nearest heading above the line.
    std::string optionalHeading; ///< The heading that calls it optional, if one does.
    bool setsUp = false;         ///< One of its headings speaks of installing or setting up.
};

/// Finds the sections of a bundle's documents. Each document is parsed once, when it is first asked about.
class DocumentSections {
public:
    explicit DocumentSections(const bundle::Bundle& bundle) : bundle_(bundle) {}

    /// Nothing for a place that is in no Markdown, or under no heading but the title.
    std::optional<DocumentSection> at(const Location& location);
    /// Whether the document has a section on setting up, so that its other sections can be told from that one.
    bool hasSetUp(const std::string& path);

private:
    struct Heading {
        int line = 0;
        int level = 0;
        std::string text;
    };

    const std::vector<Heading>& headingsOf(const std::string& path);

    const bundle::Bundle& bundle_;
    std::map<std::string, std::vector<Heading>> headings_;
};

} // namespace assayer::report
