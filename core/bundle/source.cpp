#include "core/bundle/source.h"

#include "core/bundle/archive.h"
#include "core/bundle/encoding.h"
#include "core/bundle/languages.h"
#include "core/bundle/limits.h"
#include "core/bundle/platform.h"
#include "core/bundle/signatures.h"
#include "core/model/ascii.h"
#include "core/model/error.h"
#include "core/model/strings.h"

namespace assayer::bundle {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse(const fs::path& path, const std::string& cause) {
    throw Error(decodeName(path.native()) + ' ' + cause);
}

[[noreturn]] void refuseUnreadable(const fs::path& path, const std::error_code& error) {
    refuse(path, "could not be read: " + error.message() + ". Check the path and its permissions.");
}

[[noreturn]] void refuseAsTooLarge(const fs::path& path) {
    refuse(path, "holds more than the limit of " + limits::inMebibytes(limits::bundleBytes) +
                     " for a bundle. If it holds several skills, open them one by one.");
}

[[noreturn]] void refuseAsTooMany(const fs::path& path) {
    refuse(path, "has more entries than the limit of " + std::to_string(limits::bundleEntries) + " files or " +
                     std::to_string(limits::bundleFolders) +
                     " folders for a bundle. If it holds several skills, open them one by one.");
}

std::string readWithin(const fs::path& file, std::size_t limit, const fs::path& bundle) {
    std::optional<std::string> bytes = readRegularFile(file, limit);
    if (!bytes) {
        refuseAsTooLarge(bundle);
    }
    return std::move(*bytes);
}

class FolderReader {
public:
    explicit FolderReader(const fs::path& root) : root_(root) {}

    std::vector<Entry> read() {
        folders_.push_back({root_, ""});
        for (std::size_t count = 0; !folders_.empty(); ++count) {
            const Folder folder = std::move(folders_.back());
            folders_.pop_back();
            list(folder, count);
        }
        std::ranges::sort(items_, {}, &Item::onDisk);
        std::vector<Entry> entries;
        entries.reserve(items_.size());
        for (Item& item : items_) {
            if (item.entry.kind == EntryKind::File) {
                fill(item);
            }
            entries.push_back(std::move(item.entry));
        }
        return entries;
    }

private:
    struct Folder {
        fs::path onDisk;
        std::string prefix;
    };
    struct Item {
        std::string onDisk;
        Entry entry;
    };

    void list(const Folder& folder, std::size_t listed) {
        std::error_code error;
        for (fs::directory_iterator item(folder.onDisk, error), end; !error && item != end; item.increment(error)) {
            add(*item, folder.prefix + decodeName(ascii::baseName(item->path().native())));
            if (items_.size() > limits::bundleEntries || listed + folders_.size() > limits::bundleFolders) {
                refuseAsTooMany(root_);
            }
        }
        if (error && folder.prefix.empty()) {
            refuseUnreadable(root_, error);
        }
        if (error) {
            items_.push_back({folder.onDisk,
                              {folder.prefix.substr(0, folder.prefix.size() - 1), EntryKind::Unreadable,
                               "The folder could not be read: " + error.message() + '.'}});
        }
    }

    void add(const fs::directory_entry& item, std::string path) {
        std::error_code error;
        if (item.is_symlink(error)) {
            items_.push_back(
                {item.path(), {std::move(path), EntryKind::Link, decodeName(fs::read_symlink(item, error).native())}});
        } else if (item.is_directory(error)) {
            folders_.push_back({item.path(), path + '/'});
        } else if (item.is_regular_file(error) || error) {
            items_.push_back({item.path(), {std::move(path)}});
        } else {
            items_.push_back(
                {item.path(),
                 {std::move(path), EntryKind::Unreadable, "It is a pipe, a socket or a device, not a file."}});
        }
    }

    void fill(Item& item) {
        try {
            item.entry.content = readWithin(item.onDisk, bytesLeft_, root_);
            bytesLeft_ -= item.entry.content.size();
        } catch (const std::system_error& error) {
            item.entry.kind = EntryKind::Unreadable;
            item.entry.content = "It could not be read: " + error.code().message() + '.';
        }
    }

    const fs::path& root_;
    std::vector<Folder> folders_;
    std::vector<Item> items_;
    std::size_t bytesLeft_ = limits::bundleBytes;
};

bool countsForRoot(const Entry& entry) {
    return !isDesktopLitter(entry) && !leadsOutside(entry.path);
}

/// The folders that all entries stand in, with the last slash.
std::string commonFolder(const std::vector<Entry>& entries) {
    std::optional<std::string_view> common;
    for (const Entry& entry : entries) {
        if (countsForRoot(entry)) {
            const std::string_view path = entry.path;
            const auto length = common ? std::ranges::mismatch(*common, path).in2 - path.begin() : std::ssize(path);
            common = path.substr(0, static_cast<std::size_t>(length));
        }
    }
    return common ? std::string(common->substr(0, common->rfind('/') + 1)) : std::string();
}

/// Takes off the folders above a lone skill and, in an archive, the one folder that it was packed from.
void unwrap(std::vector<Entry>& entries, bool packed) {
    std::string wrapper = commonFolder(entries);
    const bool skillAtTop = std::ranges::any_of(entries, [&](const Entry& entry) {
        return isManifestPath(entry.path) && entry.path == wrapper + std::string(ascii::baseName(entry.path));
    });
    if (!skillAtTop) {
        wrapper.resize(packed ? wrapper.find('/') + 1 : 0);
    }
    for (Entry& entry : entries) {
        if (entry.path.starts_with(wrapper) && !leadsOutside(entry.path)) {
            entry.path.erase(0, wrapper.size());
        }
    }
}

std::vector<Entry> unpack(const fs::path& path, std::string_view bytes) {
    Allowance allowance{limits::bundleBytes, limits::bundleEntries};
    ArchiveContents contents = readArchive(bytes, decodeName(path.native()), allowance);
    switch (contents.fault) {
    case ArchiveFault::TooLarge: refuseAsTooLarge(path);
    case ArchiveFault::TooManyEntries: refuseAsTooMany(path);
    case ArchiveFault::Damaged:
        refuse(path, "is a damaged or truncated archive" +
                         (contents.detail.empty() ? "" : " (" + contents.detail + ')') + ". Get a whole copy of it.");
    case ArchiveFault::Encrypted:
        if (std::ranges::none_of(contents.entries, [](const Entry& entry) {
                return entry.kind == EntryKind::File && isManifestPath(entry.path);
            })) {
            refuse(path, "is encrypted with a password. Unpack it yourself, then open the folder.");
        }
        break;
    case ArchiveFault::None: break;
    }
    unwrap(contents.entries, true);
    return std::move(contents.entries);
}

std::vector<Entry> readOneFile(const fs::path& path) {
    std::string bytes;
    try {
        bytes = readWithin(fs::canonical(path), limits::bundleBytes, path);
    } catch (const std::system_error& error) {
        refuseUnreadable(path, error.code());
    }
    std::string name = decodeName(path.filename().native());
    const bool markdown = languageNamed(name.substr(name.rfind('.') + 1)) == Language::Markdown;
    const auto signature = signatureOf(bytes);
    if (signature && signature->content == Content::Archive && !(markdown && looksLikeText(bytes))) {
        return unpack(path, bytes);
    }
    if (!markdown && frontmatterOf(decodeText(std::string_view(bytes).substr(0, limits::mebibyte)).text).size() == 0) {
        refuse(path, "is no bundle: it is neither a folder, an archive nor a Markdown file. Open the folder that holds "
                     "its SKILL.md.");
    }
    std::vector<Entry> entries;
    entries.push_back({std::move(name), EntryKind::File, std::move(bytes)});
    return entries;
}

} // namespace

bool leadsOutside(std::string_view path) {
    const bool drive = ascii::isLetter(ascii::at(path, 0)) && path.substr(1).starts_with(":/");
    return drive || path == ".." || ascii::startsWithAny(path, {"/", "../"}) || path.ends_with("/..") ||
           contains(path, "/../");
}

std::vector<Entry> readEntries(const fs::path& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (status.type() == fs::file_type::not_found) {
        refuse(path, "does not exist. Check the path.");
    }
    if (error) {
        refuseUnreadable(path, error);
    }
    if (fs::is_regular_file(status)) {
        return readOneFile(path);
    }
    if (!fs::is_directory(status)) {
        refuse(path, "is no bundle: it is a pipe, a socket or a device. Save its content to a file, and open that.");
    }
    std::vector<Entry> entries = FolderReader(path).read();
    unwrap(entries, false);
    return entries;
}

} // namespace assayer::bundle
