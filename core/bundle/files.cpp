#include "core/bundle/files.h"

#include "core/bundle/archive.h"
#include "core/bundle/encoding.h"
#include "core/bundle/languages.h"
#include "core/bundle/limits.h"
#include "core/bundle/signatures.h"
#include "core/bundle/source.h"
#include "core/bundle/zip_directory.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"

#include <unordered_map>
#include <unordered_set>

namespace assayer::bundle {
namespace {

void addReason(File& file, std::string_view reason) {
    file.report.reason.append(file.report.reason.empty() ? "" : " ").append(reason);
}

void setStatus(File& file, Content content, FileStatus status, std::string_view reason) {
    file.content = content;
    file.report.status = status;
    addReason(file, reason);
}

std::string confined(std::string_view path) {
    std::vector<std::string_view> parts = split(path, '/');
    std::erase_if(parts, [](std::string_view part) { return part.empty() || part == ".."; });
    parts.insert(parts.begin(), "(outside)");
    return join(parts, "/");
}

/// Interpreters pass over binary junk, so it must not hide a script or a manifest.
bool claimsToBeText(const File& file) {
    const Language named = languageOfFile(file.entryPath, "");
    return file.bytes.starts_with("#!") || (named != Language::Text && named != Language::OtherCode);
}

/// Every clone of a repository has Git's sample hooks, and analysing them would count what they do as the skill's.
/// They are left `unread`, so a skill that does run one needs a review.
bool isSampleHook(const File& file) {
    return file.entryPath.ends_with(".sample") &&
           file.entryPath == ".git/hooks/" + std::string(ascii::baseName(file.entryPath));
}

void readAsText(File& file) {
    std::string_view bytes = file.bytes;
    if (bytes.size() > limits::analysedBytes) {
        bytes = bytes.substr(0, limits::analysedBytes);
        setStatus(file, Content::Text, FileStatus::Partial,
                  "Only the first " + limits::inMebibytes(limits::analysedBytes) + " were read, the limit for a file.");
    }
    Decoding decoding = decodeText(bytes);
    file.content = Content::Text;
    file.report.encoding = std::move(decoding.encoding);
    file.report.language = languageOfFile(file.entryPath, decoding.text);
    file.text.emplace(std::move(decoding.text));
    if (!decoding.valid && bytes.size() == file.bytes.size()) {
        setStatus(file, Content::Text, FileStatus::Partial,
                  "Some of its bytes are not valid " + file.report.encoding.substr(0, file.report.encoding.find(' ')) +
                      " and were not read. It may have been saved in an older encoding.");
    }
    if (file.text->view().starts_with("version https://git-lfs.github.com/spec/")) {
        setStatus(file, Content::Text, FileStatus::Unread,
                  "A Git LFS pointer. The file that it stands for is not in the bundle.");
    }
}

void readAsBinary(File& file, const std::optional<Signature>& signature) {
    if (!signature) {
        setStatus(file, Content::Binary, FileStatus::Unread,
                  file.entryPath.starts_with(".git/") ? "Git's own data." : "Binary data of an unknown kind.");
    } else if (signature->flawed) {
        setStatus(file, Content::Binary, FileStatus::Unread,
                  std::string(signature->name) + " by its start, but it is damaged or has data after its end.");
    } else if (signature->content == Content::Asset) {
        setStatus(file, Content::Asset, FileStatus::Asset, std::string(signature->name) + '.');
    } else {
        setStatus(file, signature->content, FileStatus::Unread, std::string(signature->name) + "; it is not analysed.");
    }
}

std::string reasonFor(const ArchiveContents& contents) {
    switch (contents.fault) {
    case ArchiveFault::TooLarge:
        return "It unpacks to more than the limit of " + limits::inMebibytes(limits::innerArchiveBytes) +
               " for an inner archive, or " + limits::inMebibytes(limits::allInnerArchivesBytes) + " for all of them.";
    case ArchiveFault::TooManyEntries:
        return "It is past the limit of " + std::to_string(limits::innerEntries) + " entries in inner archives.";
    case ArchiveFault::Encrypted: return "The archive is encrypted with a password.";
    case ArchiveFault::Damaged:
        return "The archive is damaged or truncated" + (contents.detail.empty() ? "" : " (" + contents.detail + ')') +
               '.';
    case ArchiveFault::None: break;
    }
    return {};
}

class FileCollector {
public:
    /// `prefix` is empty for the bundle's own entries, else the archive's path and "!/".
    void add(std::vector<Entry> entries, const std::string& prefix, int depth) {
        std::ranges::stable_sort(entries, {}, &Entry::path);
        for (Entry& entry : entries) {
            File file{.bytes = std::move(entry.content), .nested = depth > 0, .entryPath = std::move(entry.path)};
            name(file, prefix);
            std::vector<Entry> members;
            if (entry.kind == EntryKind::Link) {
                describeLink(file);
            } else if (entry.kind == EntryKind::Unreadable) {
                setStatus(file, Content::Missing, FileStatus::Unread, file.bytes);
            } else {
                members = read(file, depth);
            }
            files_.push_back(std::move(file));
            if (!members.empty()) {
                add(std::move(members), files_.back().path() + "!/", depth + 1);
            }
        }
    }

    std::vector<File> take() {
        std::ranges::sort(files_, {}, &File::path);
        return std::move(files_);
    }

private:
    void name(File& file, const std::string& prefix) {
        std::string name = file.entryPath;
        if (leadsOutside(name)) {
            file.oddity = Oddity::Outside;
            addReason(file, "Its name in the archive, " + name + ", leads outside the folder that it unpacks into.");
            name = confined(name);
        }
        std::string path = prefix + name;
        if (paths_.contains(path)) {
            file.oddity = file.oddity == Oddity::None ? Oddity::Duplicate : file.oddity;
            addReason(file, "Another entry is also named " + name + "; unpacking keeps only one of them.");
            int& copies = paths_[path];
            while (paths_.contains(path)) {
                path = prefix + "(copy " + std::to_string(++copies) + ")/" + name;
            }
        }
        paths_.emplace(path, 1);
        if (!foldedPaths_.insert(foldedName(path)).second && file.oddity == Oddity::None) {
            file.oddity = Oddity::CaseCollision;
            addReason(file, "Another entry has this name but for case; macOS and Windows keep only one of them.");
        }
        file.report.path = std::move(path);
    }

    static void describeLink(File& file) {
        const bool inside = linkTarget(file).has_value();
        file.oddity = inside ? file.oddity : Oddity::Outside;
        setStatus(file, Content::Link, FileStatus::Unread,
                  "A link to " + file.bytes + (inside ? "" : ", outside the bundle") + ". Links are not followed.");
    }

    /// Returns the members of an archive.
    std::vector<Entry> read(File& file, int depth) {
        file.report.size = file.bytes.size();
        const auto signature = signatureOf(file.bytes);
        const bool text = looksLikeText(file.bytes);
        const bool hasZeros = contains(std::string_view(file.bytes).substr(0, 1024), std::string_view("\0", 1));
        const bool pdf =
            file.bytes.starts_with("%PDF-") && !claimsToBeText(file) &&
            (!isUtf8(file.bytes) || (lowerCase(file.entryPath).ends_with(".pdf") && contains(file.bytes, "%%EOF")));
        // Text may start with a format's magic by chance, or as a disguise.
        const bool believed = signature && (!text || pdf || (hasZeros && !signature->flawed));
        if (believed && signature->content == Content::Archive) {
            return open(file, signature->name, depth);
        }
        if (isSampleHook(file)) {
            setStatus(file, Content::Binary, FileStatus::Unread, "A sample hook, which Git does not run.");
        } else if (believed || !(text || claimsToBeText(file))) {
            readAsBinary(file, signature);
        } else {
            readAsText(file);
            if (!text) {
                setStatus(file, Content::Text, FileStatus::Partial,
                          "It holds binary data, of which only text was read.");
            }
        }
        return appendedZip(file, depth);
    }

    /// Unzip and Python find a zip by its end, whatever stands before it.
    std::vector<Entry> appendedZip(File& file, int depth) {
        if (!zipDirectoryOf(file.bytes)) {
            return {};
        }
        ArchiveContents contents = depth < limits::archiveDepth ? unpack(file.bytes, file.path()) : ArchiveContents();
        setStatus(file, file.content == Content::Asset ? Content::Binary : file.content,
                  file.report.status == FileStatus::Unread ? FileStatus::Unread : FileStatus::Partial,
                  "A zip archive is appended to it.");
        return std::move(contents.entries);
    }

    std::vector<Entry> open(File& file, std::string_view kind, int depth) {
        if (depth >= limits::archiveDepth) {
            setStatus(file, Content::Archive, FileStatus::Unread,
                      "It is past the limit of " + std::to_string(limits::archiveDepth) + " archives in each other.");
            return {};
        }
        ArchiveContents contents = unpack(file.bytes, file.path());
        if (contents.fault == ArchiveFault::None) {
            setStatus(file, Content::Archive, FileStatus::Analysed, std::string(kind) + "; its members are listed.");
        } else {
            const bool some =
                std::ranges::any_of(contents.entries, [](const Entry& entry) { return entry.kind == EntryKind::File; });
            setStatus(file, Content::Archive, some ? FileStatus::Partial : FileStatus::Unread, reasonFor(contents));
        }
        return std::move(contents.entries);
    }

    ArchiveContents unpack(std::string_view bytes, std::string_view name) {
        const std::size_t granted = std::min(left_.bytes, limits::innerArchiveBytes);
        Allowance allowance{granted, left_.entries};
        ArchiveContents contents = readArchive(bytes, name, allowance);
        left_ = {left_.bytes - (granted - allowance.bytes), allowance.entries};
        return contents;
    }

    std::vector<File> files_;
    std::unordered_map<std::string, int> paths_; ///< With the number of each one's last copy.
    std::unordered_set<std::string> foldedPaths_;
    Allowance left_{limits::allInnerArchivesBytes, limits::innerEntries};
};

} // namespace

std::vector<File> filesOf(std::vector<Entry> entries) {
    FileCollector collector;
    collector.add(std::move(entries), "", 0);
    return collector.take();
}

std::optional<std::string> linkTarget(const File& link) {
    const std::string target =
        (std::filesystem::path(link.path()).parent_path() / link.bytes).lexically_normal().generic_string();
    return leadsOutside(target) ? std::nullopt : std::optional(target);
}

} // namespace assayer::bundle
