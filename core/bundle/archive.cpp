#include "core/bundle/archive.h"

#include "core/bundle/ascii.h"
#include "core/bundle/encoding.h"
#include "core/bundle/limits.h"
#include "core/bundle/platform.h"
#include "core/model/strings.h"

#include <archive.h>
#include <archive_entry.h>

#include <memory>

namespace assayer::bundle {
namespace {

class ArchiveReader {
public:
    ArchiveReader(std::string_view name, Allowance& allowance) : name_(name), allowance_(allowance) {
        // Only what the library does itself: for some other filters it would start a program.
        for (const auto support :
             {archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz,
              archive_read_support_filter_zstd, archive_read_support_format_zip, archive_read_support_format_tar,
              archive_read_support_format_7zip, archive_read_support_format_rar, archive_read_support_format_rar5,
              archive_read_support_format_raw}) {
            support(handle());
        }
    }

    ArchiveContents read(std::string_view bytes) {
        if (archive_read_open_memory(handle(), bytes.data(), bytes.size()) < ARCHIVE_WARN) {
            noteDamage();
            return std::move(contents_);
        }
        archive_entry* header = nullptr;
        for (std::size_t count = 0;; ++count) {
            const int status = archive_read_next_header(handle(), &header);
            if (status == ARCHIVE_EOF) {
                break;
            }
            if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
                noteDamage();
                break;
            }
            if (isRaw() && !isCompressed()) {
                contents_.fault = ArchiveFault::Damaged;
                break;
            }
            const bool folder = archive_entry_filetype(header) == AE_IFDIR && archive_entry_size(header) == 0;
            if (count >= limits::bundleFolders || (!folder && allowance_.entries == 0)) {
                contents_.fault = ArchiveFault::TooManyEntries;
                break;
            }
            if (!folder && !add(header)) {
                break;
            }
        }
        // Without its directory a zip is read as a stream, and one that was cut between two members would pass.
        if (contents_.fault == ArchiveFault::None && bytes.starts_with("PK") &&
            bytes.rfind("PK\x05\x06") == std::string_view::npos) {
            contents_.fault = ArchiveFault::Damaged;
        }
        return std::move(contents_);
    }

private:
    archive* handle() const { return handle_.get(); }
    int format() const { return archive_format(handle()) & ARCHIVE_FORMAT_BASE_MASK; }
    bool isRaw() const { return format() == ARCHIVE_FORMAT_RAW; }
    bool isCompressed() const { return archive_filter_count(handle()) > 1; }
    /// True where a member can be passed by without unpacking it.
    bool canSkip() const { return format() == ARCHIVE_FORMAT_ZIP && !isCompressed(); }

    void noteDamage() {
        const char* message = archive_error_string(handle());
        contents_.detail = oneLine(decodeName(message ? message : ""), 120);
        const bool locked = contains(lowerCase(contents_.detail), "encrypt");
        contents_.fault = locked ? ArchiveFault::Encrypted : ArchiveFault::Damaged;
    }

    std::string decoded(const char* name) const {
        const std::string_view bytes = name ? name : "";
        return decodeName(bytes.substr(0, limits::pathBytes), format() == ARCHIVE_FORMAT_ZIP ? "cp437" : "cp1252");
    }

    std::string pathOf(archive_entry* header) const {
        if (isRaw()) {
            const std::string_view name = ascii::baseName(name_);
            return std::string(name.substr(0, name.rfind('.') == 0 ? name.size() : name.rfind('.')));
        }
        std::string path = decoded(archive_entry_pathname(header));
        std::ranges::replace(path, '\\', '/');
        std::vector<std::string_view> parts = split(path, '/');
        std::erase_if(parts, [](std::string_view part) { return part.empty() || part == "."; });
        return parts.empty() ? "(unnamed)" : (path.starts_with('/') ? "/" : "") + join(parts, "/");
    }

    /// False when the reading cannot go on.
    bool add(archive_entry* header) {
        --allowance_.entries;
        Entry& entry = contents_.entries.emplace_back(Entry{.path = pathOf(header)});
        const char* hardLink = archive_entry_hardlink(header);
        const auto type = archive_entry_filetype(header);
        const auto size = static_cast<std::size_t>(std::max<la_int64_t>(archive_entry_size(header), 0));
        if (archive_entry_is_encrypted(header) != 0) {
            contents_.fault = ArchiveFault::Encrypted;
            refuse(entry, "It is protected by a password.");
            return canSkip();
        }
        if (size == 0 && (hardLink != nullptr || type == AE_IFLNK)) {
            entry.kind = EntryKind::Link;
            entry.content = decoded(hardLink ? hardLink : archive_entry_symlink(header));
            return true;
        }
        if (size == 0 && type != AE_IFREG && type != 0) {
            refuse(entry, "It is a pipe, a socket or a device, not a file.");
            return true;
        }
        if (size > allowance_.bytes) {
            refuseAsTooLarge(entry);
            return canSkip();
        }
        return unpack(entry);
    }

    bool unpack(Entry& entry) {
        for (;;) {
            const la_ssize_t count = archive_read_data(handle(), buffer_.data(), buffer_.size());
            if (count == 0) {
                entry.content.shrink_to_fit();
                return true;
            }
            if (count < 0) {
                noteDamage();
                refuse(entry, "It could not be unpacked: " + contents_.detail);
                return count != ARCHIVE_FATAL && canSkip();
            }
            if (static_cast<std::size_t>(count) > allowance_.bytes) {
                refuseAsTooLarge(entry);
                return false;
            }
            allowance_.bytes -= static_cast<std::size_t>(count);
            entry.content.append(buffer_.data(), static_cast<std::size_t>(count));
        }
    }

    static void refuse(Entry& entry, std::string reason) {
        entry.kind = EntryKind::Unreadable;
        entry.content.swap(reason);
    }

    void refuseAsTooLarge(Entry& entry) {
        contents_.fault = ArchiveFault::TooLarge;
        refuse(entry, "It would take its archive past the limit on unpacked size.");
    }

    // The library converts names to the encoding of the locale, and drops those that it cannot.
    Utf8Locale locale_;
    std::unique_ptr<archive, decltype(&archive_read_free)> handle_{archive_read_new(), archive_read_free};
    std::string_view name_;
    Allowance& allowance_;
    ArchiveContents contents_;
    std::vector<char> buffer_ = std::vector<char>(std::size_t{64} * 1024);
};

} // namespace

ArchiveContents readArchive(std::string_view bytes, std::string_view name, Allowance& allowance) {
    return ArchiveReader(name, allowance).read(bytes);
}

} // namespace assayer::bundle
