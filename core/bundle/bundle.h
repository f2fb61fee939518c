#pragma once

#include "core/bundle/entry.h"
#include "core/bundle/manifest.h"
#include "core/bundle/text.h"
#include "core/model/scan_result.h"

#include <filesystem>
#include <optional>
#include <span>

namespace assayer::bundle {

/// What a file's bytes are, whatever its name says.
enum class Content {
    Text,
    Asset,   ///< A verified image, font, sound or the like.
    Archive, ///< Its members are files of the bundle too, unless its status says that it could not be opened.
    Program, ///< Machine code or bytecode.
    Binary,  ///< Any other bytes.
    Link,
    Missing, ///< The entry could not be read, or is past a limit.
};

/// A name that would do harm, or hide another file, if the bundle were unpacked. The file's report says which.
enum class Oddity {
    None,
    Outside,       ///< Its name (it is listed under `(outside)/`) or, for a link, its target leads out of the bundle.
    Duplicate,     ///< An earlier entry has the same name. It is listed under `(copy 2)/` and so on.
    CaseCollision, ///< An earlier entry has the same name but for case.
};

struct Carrier;

/// A carrier that fits a file.
struct Role {
    const Carrier* carrier = nullptr;
    std::string base; ///< The folder at which the carrier's path begins. Empty, or with its last slash.
};

/// An entry or a member of a nested archive (`data.zip!/run.py`), typed by its content.
struct File {
    FileReport report; ///< Its path, language and encoding, and its status before any analysis.
    Content content = Content::Text;
    std::string bytes;        ///< For a link, its target.
    std::optional<Text> text; ///< Absent for binary files, links and unreadable entries.
    bool nested = false;      ///< It came out of an archive in the bundle.
    bool extracted = false;   ///< `text` is what a PDF or Office document says, and not its bytes decoded.
    Oddity oddity = Oddity::None;
    std::string entryPath;   ///< The name that it came with.
    std::vector<Role> roles; ///< The ways in which agents load it.

    const std::string& path() const { return report.path; }
    /// Only for a file that has `text`.
    Location locate(Span span) const;
};

class Bundle {
public:
    /// Reads a folder, an archive or one Markdown file. Throws `Error` when the path is missing, is no bundle or is
    /// past a limit.
    static Bundle open(const std::filesystem::path& path);
    /// `path` only becomes `info().path`, and the name where the manifest gives none.
    static Bundle fromEntries(std::vector<Entry> entries, std::string path = {});

    const BundleInfo& info() const { return info_; }
    /// What `fromEntries` needs to make this bundle again.
    std::vector<Entry> entries() const;
    /// Sorted by path.
    const std::vector<File>& files() const { return files_; }
    const File* find(std::string_view path) const;
    /// Those of an archive, with the members of the archives in it.
    std::span<const File> membersOf(const File& archive) const;
    /// The bundle's own manifest comes first, be it a skill's or a plugin's, then those of the skills nested in it.
    const std::vector<Manifest>& manifests() const { return manifests_; }

    /// Gives the document at `path` its text, which makes it a file of plain text to every reader.
    void setDocumentText(std::string_view path, std::string_view text);
    void setStatus(std::string_view path, FileStatus status, std::string reason);

private:
    File* findToChange(std::string_view path);

    BundleInfo info_;
    std::vector<File> files_;
    std::vector<Manifest> manifests_;
};

} // namespace assayer::bundle
