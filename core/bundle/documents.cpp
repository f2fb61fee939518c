#include "core/bundle/documents.h"

#include "core/bundle/languages.h"
#include "core/bundle/limits.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"

#include <QXmlStreamReader>

#include <poppler-document.h>
#include <poppler-page.h>

namespace assayer::bundle {
namespace {

struct Extraction {
    std::string text;
    std::string gap; ///< What was left unread, as a sentence.
};

Extraction pdfText(std::string_view bytes, std::size_t room) {
    // Poppler's messages would quote the document on the user's terminal.
    poppler::set_debug_error_function([](const std::string&, void*) {}, nullptr);
    const std::unique_ptr<poppler::document> pdf(
        poppler::document::load_from_raw_data(bytes.data(), static_cast<int>(bytes.size())));
    if (!pdf || pdf->is_locked()) {
        return {.gap = pdf ? "It is protected by a password." : "It is damaged."};
    }
    Extraction found;
    int blank = 0;
    for (int index = 0; index < std::min(pdf->pages(), limits::documentPages) && found.text.size() <= room; ++index) {
        const std::unique_ptr<poppler::page> page(pdf->create_page(index));
        const poppler::byte_array utf8 =
            page ? page->text({}, poppler::page::non_raw_non_physical_layout).to_utf8() : poppler::byte_array();
        const std::string_view text = trimmed({utf8.data(), utf8.size()});
        blank += text.empty() ? 1 : 0;
        found.text.append(text).append(text.empty() ? "" : "\n\n");
    }
    if (pdf->pages() > limits::documentPages) {
        found.gap = "Its pages past the limit of " + std::to_string(limits::documentPages) + " were not read.";
    } else if (pdf->has_embedded_files()) {
        found.gap = "The files attached to it were not read.";
    } else if (blank > 0 || found.text.empty()) {
        found.gap = "There is no text on " + std::to_string(blank) + " of its " + std::to_string(pdf->pages()) +
                    " pages, and pictures are not read.";
    }
    return found;
}

/// Office Open XML has its text in `t` elements, cut anywhere into runs. OpenDocument has it anywhere in a paragraph.
/// False where the XML is broken.
bool appendXmlText(std::string_view bytes, std::string& text) {
    QXmlStreamReader xml(QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size())));
    int inText = 0;
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isCharacters() && inText > 0) {
            text += xml.text().toUtf8().toStdString();
        }
        if (!xml.isStartElement() && !xml.isEndElement()) {
            continue;
        }
        const std::string name = xml.name().toUtf8().toStdString();
        const bool paragraph = ascii::isOneOf(name, {"p", "h", "si", "is"});
        if (name == "t" || name == "instrText" || (paragraph && xml.namespaceUri().contains(u"opendocument"))) {
            inText += xml.isStartElement() ? 1 : -1;
        }
        if (xml.isStartElement() || text.empty() || text.back() == '\n') {
            continue;
        }
        if (paragraph) {
            text += "\n\n";
        } else if (ascii::isOneOf(name, {"br", "cr", "line-break", "tab", "s"})) {
            text += name == "tab" || name == "s" ? ' ' : '\n';
        }
    }
    return !xml.hasError();
}

/// Orders the members as a reader meets them: the body first, and "slide2" before "slide10".
std::vector<const File*> partsOf(const Bundle& bundle, const File& archive) {
    std::vector<const File*> parts;
    for (const File& member : bundle.membersOf(archive)) {
        parts.push_back(&member);
    }
    std::ranges::stable_sort(parts, {}, [](const File* part) {
        return std::pair(!ascii::containsAny(part->entryPath, {"word/document", "ppt/slides/", "content.xml"}),
                         part->entryPath.size());
    });
    return parts;
}

Extraction officeText(const std::vector<const File*>& parts, std::size_t room) {
    Extraction found;
    bool pictures = false;
    for (const File* part : parts) {
        const std::string& name = part->entryPath;
        pictures = pictures || ascii::containsAny(name, {"/media/", "Pictures/"});
        // Layouts and masters hold the program's own prompts, such as "Click to add title".
        if (!name.ends_with(".xml") || ascii::startsWithAny(name, {"ppt/slideLayouts/", "ppt/slideMasters/"}) ||
            found.text.size() > room) {
            continue;
        }
        if (!part->text || (!part->bytes.empty() && !appendXmlText(part->bytes, found.text))) {
            found.gap = "Its part " + oneLine(name, 100) + " is damaged.";
        }
    }
    if (found.gap.empty() && found.text.empty() && pictures) {
        found.gap = "It holds no text, and pictures are not read.";
    }
    return found;
}

bool isPdf(const File& file) {
    return file.content == Content::Binary && contains(std::string_view(file.bytes).substr(0, 1024), "%PDF-");
}

bool isOffice(const Bundle& bundle, const File& file) {
    return file.content == Content::Archive && file.report.status == FileStatus::Analysed &&
           (isDocumentFormat(file) || std::ranges::any_of(bundle.membersOf(file), [](const File& member) {
                return ascii::isOneOf(member.entryPath, {"word/document.xml", "ppt/presentation.xml", "xl/workbook.xml",
                                                         "META-INF/manifest.xml"});
            }));
}

} // namespace

bool isDocumentFormat(const File& file) {
    const std::string extension = lowerCase(std::string_view(file.path()).substr(file.path().rfind('.') + 1));
    return file.extracted || isPdf(file) ||
           ascii::isOneOf(extension, {"pdf", "doc", "docx", "docm", "dotx", "ppt", "pptx", "pptm", "potx", "xls",
                                      "xlsx", "xlsm", "xltx", "odt", "odp", "ods"});
}

void readDocuments(Bundle& bundle, const std::function<bool(const File&)>& mayRead) {
    std::size_t left = limits::allDocumentsText;
    for (const File& file : bundle.files()) {
        // Under the name of a script or a page, a document is read by its bytes, and those stay unread.
        if (file.text || (!isPdf(file) && !isOffice(bundle, file)) ||
            languageOfFile(file.entryPath, "") != Language::Text) {
            continue;
        }
        const std::size_t room = std::min(left, limits::documentText);
        Extraction found = mayRead && !mayRead(file) ? Extraction{.gap = "Reading it crashed or passed a limit."}
                           : isPdf(file)             ? pdfText(file.bytes, room)
                                                     : officeText(partsOf(bundle, file), room);
        if (found.text.size() > room) {
            found.text.resize(room);
            found.gap = "Its text is past the limit of " + limits::inMebibytes(limits::documentText) +
                        " for a document, or " + limits::inMebibytes(limits::allDocumentsText) + " for all of them.";
        }
        left -= found.text.size();
        const std::string kind = isPdf(file) ? "PDF document" : "Office document";
        if (found.text.empty() && !found.gap.empty()) {
            bundle.setStatus(file.path(), FileStatus::Unread, "The " + kind + " could not be read. " + found.gap);
            continue;
        }
        bundle.setDocumentText(file.path(), found.text);
        bundle.setStatus(file.path(), found.gap.empty() ? FileStatus::Analysed : FileStatus::Partial,
                         "The text of this " + kind + " was read, and lines count in that text. " +
                             (found.gap.empty() ? "Pictures are not read." : found.gap));
    }
}

} // namespace assayer::bundle
