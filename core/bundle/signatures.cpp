#include "core/bundle/signatures.h"

#include "core/model/ascii.h"

namespace assayer::bundle {
namespace {

using namespace std::string_view_literals;

std::size_t bigEndian(std::string_view bytes, std::size_t offset, std::size_t width) {
    std::size_t value = 0;
    for (std::size_t index = 0; index < width; ++index) {
        value = (value << 8U) | static_cast<unsigned char>(ascii::at(bytes, offset + index));
    }
    return value;
}

/// Allows three more bytes, since formats pad their last part to a multiple of four.
bool endsAt(std::string_view bytes, std::size_t end) {
    return end <= bytes.size() && bytes.size() - end < 4;
}

bool wholePng(std::string_view bytes) {
    constexpr std::size_t framing = 12;
    for (std::size_t chunk = 8; chunk + framing <= bytes.size(); chunk += framing + bigEndian(bytes, chunk, 4)) {
        if (bytes.substr(chunk + 4, 4) == "IEND") {
            return endsAt(bytes, chunk + framing);
        }
    }
    return false;
}

bool wholeJpeg(std::string_view bytes) {
    return bytes.substr(0, bytes.find_last_not_of("\0\n\r"sv) + 1).ends_with("\xFF\xD9");
}

bool wholeGif(std::string_view bytes) {
    return bytes.ends_with("\0;"sv);
}

bool wholeRiff(std::string_view bytes) {
    return endsAt(bytes, littleEndian(bytes, 4, 4) + 8);
}

bool wholeBitmap(std::string_view bytes) {
    return endsAt(bytes, littleEndian(bytes, 2, 4));
}

bool wholeWebFont(std::string_view bytes) {
    return endsAt(bytes, bigEndian(bytes, 8, 4));
}

bool wholeFont(std::string_view bytes) {
    std::size_t end = 0;
    for (std::size_t table = 0; table < bigEndian(bytes, 4, 2); ++table) {
        end = std::max(end, bigEndian(bytes, 20 + (16 * table), 4) + bigEndian(bytes, 24 + (16 * table), 4));
    }
    return endsAt(bytes, end);
}

bool wholeIcon(std::string_view bytes) {
    std::size_t end = 0;
    for (std::size_t image = 0; image < littleEndian(bytes, 4, 2); ++image) {
        end = std::max(end, littleEndian(bytes, 14 + (16 * image), 4) + littleEndian(bytes, 18 + (16 * image), 4));
    }
    return endsAt(bytes, end);
}

bool wholeBoxes(std::string_view bytes) {
    std::size_t box = 0;
    while (box + 8 <= bytes.size()) {
        const std::size_t stated = bigEndian(bytes, box, 4);
        const std::size_t size = stated == 1 ? bigEndian(bytes, box + 8, 8) : stated;
        if (size < 8 || size > bytes.size()) {
            return size == 0;
        }
        box += size;
    }
    return box == bytes.size();
}

/// A stream does not state where it ends, so all that can be checked is that no zip follows it.
bool noArchiveAppended(std::string_view bytes) {
    constexpr std::size_t tail = 1024;
    return bytes.find("PK\x05\x06", bytes.size() - std::min(bytes.size(), tail)) == std::string_view::npos;
}

struct Format {
    std::string_view magic;
    Content content;
    std::string_view name;
    bool (*whole)(std::string_view) = nullptr;
    std::size_t offset = 0;
};

constexpr auto appleDouble = "\0\x05\x16\x07"sv;
constexpr auto folderSettings = "\0\0\0\1Bud1"sv;

constexpr auto formats = std::to_array<Format>({
    {"PK\x03\x04", Content::Archive, "A zip archive"},
    {"PK\x05\x06", Content::Archive, "A zip archive"},
    {"\x1F\x8B", Content::Archive, "A gzip archive"},
    {"BZh", Content::Archive, "A bzip2 archive"},
    {"\xFD\x37zXZ", Content::Archive, "An xz archive"},
    {"\x28\xB5\x2F\xFD", Content::Archive, "A Zstandard archive"},
    {"7z\xBC\xAF\x27\x1C", Content::Archive, "A 7-Zip archive"},
    {"Rar!\x1A\x07", Content::Archive, "A RAR archive"},
    {"ustar", Content::Archive, "A tar archive", nullptr, 257},
    {"\x89PNG\r\n\x1A\n", Content::Asset, "A PNG image", wholePng},
    {"\xFF\xD8\xFF", Content::Asset, "A JPEG image", wholeJpeg},
    {"GIF8", Content::Asset, "A GIF image", wholeGif},
    {"WEBP", Content::Asset, "A WebP image", wholeRiff, 8},
    {"RIFF", Content::Asset, "A sound or video", wholeRiff},
    {"BM", Content::Asset, "A bitmap image", wholeBitmap},
    {"ftyp", Content::Asset, "A video, sound or image", wholeBoxes, 4},
    {"\0\0\1\0"sv, Content::Asset, "An icon", wholeIcon},
    {"icns", Content::Asset, "An icon", noArchiveAppended},
    {"II*\0"sv, Content::Asset, "A TIFF image", noArchiveAppended},
    {"MM\0*"sv, Content::Asset, "A TIFF image", noArchiveAppended},
    {"\0\1\0\0"sv, Content::Asset, "A font", wholeFont},
    {"OTTO", Content::Asset, "A font", wholeFont},
    {"ttcf", Content::Asset, "A font collection", noArchiveAppended},
    {"wOFF", Content::Asset, "A web font", wholeWebFont},
    {"wOF2", Content::Asset, "A web font", wholeWebFont},
    {"ID3", Content::Asset, "An MP3 sound", noArchiveAppended},
    {"\xFF\xFB", Content::Asset, "An MP3 sound", noArchiveAppended},
    {"OggS", Content::Asset, "A sound or video", noArchiveAppended},
    {"fLaC", Content::Asset, "A FLAC sound", noArchiveAppended},
    {"\x1A\x45\xDF\xA3", Content::Asset, "A video", noArchiveAppended},
    {appleDouble, Content::Asset, "File metadata from macOS", noArchiveAppended},
    {folderSettings, Content::Asset, "Folder settings from macOS", noArchiveAppended},
    {"\177ELF", Content::Program, "A Linux program or library"},
    {"MZ", Content::Program, "A Windows program or library"},
    {"\xCF\xFA\xED\xFE", Content::Program, "A macOS program or library"},
    {"\xCE\xFA\xED\xFE", Content::Program, "A macOS program or library"},
    {"\xCA\xFE\xBA\xBE", Content::Program, "A macOS program or a Java class"},
    {"\0asm"sv, Content::Program, "A WebAssembly module"},
    {"\x1BLua", Content::Program, "Lua bytecode"},
    {"FasdUAS", Content::Program, "A compiled AppleScript"},
    {"%PDF-", Content::Binary, "A PDF document"},
    {"SQLite format 3", Content::Binary, "An SQLite database"},
    {"\xD0\xCF\x11\xE0", Content::Binary, "An Office document or a Windows installer"},
    {"PACK", Content::Binary, "A pack of Git's history"},
    {"DIRC", Content::Binary, "Git's index"},
});

/// The magic number changes with each version of Python; its high byte grows slowly from 0x0B, and CR LF follows.
bool isPythonBytecode(std::string_view bytes) {
    const char generation = ascii::at(bytes, 1);
    return bytes.size() >= 16 && bytes.substr(2, 2) == "\r\n" &&
           ((generation >= 0x0B && generation <= 0x0F) || bytes.starts_with("\x03\xF3")) &&
           bytes.substr(0, 32).find('\0') != std::string_view::npos;
}

bool isPickle(std::string_view bytes) {
    return ascii::at(bytes, 0) == '\x80' && ascii::at(bytes, 1) >= 2 && ascii::at(bytes, 1) <= 5 &&
           bytes.ends_with('.');
}

} // namespace

std::size_t littleEndian(std::string_view bytes, std::size_t offset, std::size_t width) {
    std::size_t value = 0;
    for (std::size_t index = width; index > 0; --index) {
        value = (value << 8U) | static_cast<unsigned char>(ascii::at(bytes, offset + index - 1));
    }
    return value;
}

std::optional<Signature> signatureOf(std::string_view bytes) {
    for (const Format& format : formats) {
        if (bytes.size() > format.offset && bytes.substr(format.offset).starts_with(format.magic)) {
            const bool flawed = format.whole != nullptr && !format.whole(bytes);
            return Signature{flawed ? Content::Binary : format.content, format.name, flawed};
        }
    }
    if (isPythonBytecode(bytes)) {
        return Signature{Content::Program, "Python bytecode"};
    }
    if (isPickle(bytes)) {
        return Signature{Content::Program, "A Python pickle, which can run code as it loads"};
    }
    return std::nullopt;
}

bool isDesktopLitter(const Entry& entry) {
    const std::string_view name = ascii::baseName(entry.path);
    return entry.kind == EntryKind::File && ((name.starts_with("._") && entry.content.starts_with(appleDouble)) ||
                                             (name == ".DS_Store" && entry.content.starts_with(folderSettings)));
}

} // namespace assayer::bundle
