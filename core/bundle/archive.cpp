#include "core/bundle/archive.h"

#include "core/bundle/encoding.h"
#include "core/bundle/limits.h"
#include "core/bundle/platform.h"
#include "core/bundle/signatures.h"
#include "core/bundle/zip_directory.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

#include <memory>

namespace assayer::bundle {
namespace {

constexpr std::string_view localHeaderMagic = "PK\x03\x04";

class ArchiveReader {
public:
    ArchiveReader(std::string_view name, Allowance& allowance) : name_(name), allowance_(allowance) {}

    ArchiveContents read(std::string_view bytes) {
        const auto directory = zipDirectoryOf(bytes);
        const bool startsAsZip = bytes.starts_with("PK");
        if (const auto signature = signatureOf(bytes);
            !startsAsZip && signature && signature->content == Content::Archive) {
            readStream(bytes, false);
        }
        // The end of a zip that is packed in a tar can stand in the tar's own last bytes.
        if (directory && std::ranges::none_of(contents_.entries, [&](const Entry& entry) {
                return contains(entry.content, directory->endRecord);
            })) {
            readListed(bytes, *directory);
        }
        if (startsAsZip) {
            directory ? readUnlisted(bytes, *directory) : readStream(bytes, true);
        }
        if (startsAsZip && !directory && contents_.fault == ArchiveFault::None) {
            contents_.fault = ArchiveFault::Damaged;
        }
        return std::move(contents_);
    }

private:
    archive* handle() const { return handle_.get(); }
    int format() const { return archive_format(handle()) & ARCHIVE_FORMAT_BASE_MASK; }
    bool isRaw() const { return format() == ARCHIVE_FORMAT_RAW; }
    bool isCompressed() const { return archive_filter_count(handle()) > 1; }

    bool open(std::string_view bytes, bool zip) {
        handle_.reset(archive_read_new());
        if (zip) {
            archive_read_support_format_zip_streamable(handle());
        } else {
            // Only what the library does itself: for some other filters it would start a program.
            for (const auto support :
                 {archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz,
                  archive_read_support_filter_zstd, archive_read_support_format_tar, archive_read_support_format_7zip,
                  archive_read_support_format_rar, archive_read_support_format_rar5, archive_read_support_format_raw}) {
                support(handle());
            }
        }
        const bool opened = archive_read_open_memory(handle(), bytes.data(), bytes.size()) >= ARCHIVE_WARN;
        if (!opened) {
            noteDamage();
        }
        return opened;
    }

    /// Null at the end, and after damage.
    archive_entry* nextHeader() {
        archive_entry* header = nullptr;
        const int status = archive_read_next_header(handle(), &header);
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN && status != ARCHIVE_EOF) {
            noteDamage();
        }
        return status == ARCHIVE_OK || status == ARCHIVE_WARN ? header : nullptr;
    }

    /// Counts an item against the limits on their number.
    bool admit(bool folder) {
        if (items_++ >= limits::bundleFolders || (!folder && allowance_.entries == 0)) {
            contents_.fault = ArchiveFault::TooManyEntries;
            return false;
        }
        allowance_.entries -= folder ? 0 : 1;
        return true;
    }

    void readStream(std::string_view bytes, bool zip) {
        if (!open(bytes, zip)) {
            return;
        }
        while (archive_entry* header = nextHeader()) {
            if (isRaw() && !isCompressed()) {
                contents_.fault = ArchiveFault::Damaged;
                return;
            }
            const bool folder = archive_entry_filetype(header) == AE_IFDIR && archive_entry_size(header) == 0;
            if (!admit(folder) || (!folder && !add(header))) {
                return;
            }
        }
    }

    void readListed(std::string_view bytes, const ZipDirectory& directory) {
        for (const ZipMember& member : directory.members) {
            const bool folder = member.size == 0 && ascii::endsWithAny(member.name, {"/", "\\"});
            if (!admit(folder)) {
                return;
            }
            if (!folder) {
                add(bytes, member);
            }
        }
    }

    /// An unpacker that reads from the front also writes the members that the directory leaves out.
    void readUnlisted(std::string_view bytes, const ZipDirectory& directory) {
        std::vector<Span> listed{{directory.begin, bytes.size()}};
        for (const ZipMember& member : directory.members) {
            listed.push_back({member.header, member.end});
        }
        std::ranges::sort(listed);
        std::size_t covered = 0;
        for (const Span span : listed) {
            const std::size_t stray = bytes.substr(0, span.begin).find(localHeaderMagic, covered);
            if (stray != npos && contents_.fault == ArchiveFault::None) {
                // The mark of a directory ends the stream.
                readStream(std::string(bytes.substr(stray, span.begin - stray)) + "PK\x01\x02", true);
            }
            covered = std::max(covered, span.end);
        }
    }

    void noteDamage() {
        const char* message = archive_error_string(handle());
        contents_.detail = oneLine(decodeName(message ? message : ""), 120);
        const bool locked = contains(lowerCase(contents_.detail), "encrypt");
        contents_.fault = locked ? ArchiveFault::Encrypted : ArchiveFault::Damaged;
    }

    static std::string decoded(std::string_view name, bool zip) {
        return decodeName(name.substr(0, limits::pathBytes), zip ? "cp437" : "cp1252");
    }
    std::string decoded(const char* name) const { return decoded(name ? name : "", format() == ARCHIVE_FORMAT_ZIP); }

    static std::string normalised(std::string path) {
        std::ranges::replace(path, '\\', '/');
        std::vector<std::string_view> parts = split(path, '/');
        std::erase_if(parts, [](std::string_view part) { return part.empty() || part == "."; });
        return parts.empty() ? "(unnamed)" : (path.starts_with('/') ? "/" : "") + join(parts, "/");
    }

    std::string pathOf(archive_entry* header) const {
        if (isRaw()) {
            const std::string_view name = ascii::baseName(name_);
            return std::string(name.substr(0, name.rfind('.') == 0 ? name.size() : name.rfind('.')));
        }
        return normalised(decoded(archive_entry_pathname(header)));
    }

    void add(std::string_view bytes, const ZipMember& member) {
        // The second name is for what the first cannot spell. With another extension, it is another file.
        const auto extensionOf = [](std::string_view name) { return std::filesystem::path(name).extension(); };
        const std::string_view name = member.unicodeName.empty() ? member.name : member.unicodeName;
        Entry& entry = contents_.entries.emplace_back(Entry{.path = normalised(decoded(name, true))});
        if (member.encrypted) {
            refuseAsEncrypted(entry);
        } else if (member.size > allowance_.bytes) {
            refuseAsTooLarge(entry);
        } else if (!member.consistent || (std::ranges::all_of(name, ascii::isAscii) && name != member.name) ||
                   (isUtf8(member.name) && extensionOf(name) != extensionOf(member.name)) ||
                   !open(bytes.substr(member.header), true) || nextHeader() == nullptr) {
            refuseAsAmbiguous(entry);
        } else if (unpack(entry)) {
            const auto* data = reinterpret_cast<const Bytef*>(entry.content.data());
            if (entry.content.size() != member.size || crc32_z(0, data, entry.content.size()) != member.checksum) {
                refuseAsAmbiguous(entry);
            } else if (member.link && member.size <= limits::pathBytes && !contains(entry.content, "\n")) {
                // Python writes a link as a file, so one that could be a script or a page is read as that.
                entry.kind = EntryKind::Link;
                entry.content = decoded(entry.content, true);
            }
        }
    }

    /// False when the reading cannot go on.
    bool add(archive_entry* header) {
        Entry& entry = contents_.entries.emplace_back(Entry{.path = pathOf(header)});
        const char* hardLink = archive_entry_hardlink(header);
        const auto type = archive_entry_filetype(header);
        const auto size = static_cast<std::size_t>(std::max<la_int64_t>(archive_entry_size(header), 0));
        if (archive_entry_is_encrypted(header) != 0) {
            refuseAsEncrypted(entry);
            return false;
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
            return false;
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
                return false;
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

    void refuseAsEncrypted(Entry& entry) {
        contents_.fault = ArchiveFault::Encrypted;
        refuse(entry, "It is protected by a password.");
    }

    void refuseAsAmbiguous(Entry& entry) {
        contents_.fault = ArchiveFault::Damaged;
        contents_.detail = "its directory and a member's own header disagree";
        refuse(entry, "The archive describes it in two ways, so unpackers may write different files for it.");
    }

    void refuseAsTooLarge(Entry& entry) {
        contents_.fault = ArchiveFault::TooLarge;
        refuse(entry, "It would take its archive past the limit on unpacked size.");
    }

    // The library converts names to the encoding of the locale, and drops those that it cannot.
    Utf8Locale locale_;
    std::unique_ptr<archive, decltype(&archive_read_free)> handle_{nullptr, archive_read_free};
    std::string_view name_;
    Allowance& allowance_;
    ArchiveContents contents_;
    std::size_t items_ = 0;
    std::vector<char> buffer_ = std::vector<char>(std::size_t{64} * 1024);
};

} // namespace

ArchiveContents readArchive(std::string_view bytes, std::string_view name, Allowance& allowance) {
    return ArchiveReader(name, allowance).read(bytes);
}

} // namespace assayer::bundle
