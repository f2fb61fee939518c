#pragma once

#include "core/bundle/entry.h"

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

/// What a scanner and its workers say to each other over standard input and output. Both ends are one build, so
/// nothing here is a format that has to last.
namespace assayer::scan::protocol {

enum class Type : std::uint8_t {
    // To a worker: the options once, then for each job its entries and text-only files, and `Open` or `Assemble`.
    Rules,     ///< path
    FlowModel, ///< path
    TextOnly,  ///< file, reason; an empty file stands for all
    Shed,      ///< how often to halve the text that is parsed, reason
    WantEntries,
    IdentifyOnly,
    AbstractOnly,
    NameEveryFile, ///< Otherwise files are named only once a scan has lasted `quietTime`.
    Open,          ///< path
    Assemble,      ///< path
    // Both ways.
    Entry, ///< path, kind, content
    // From a worker.
    Opened,  ///< bytes in the bundle
    Parsing, ///< file, number, count
    Parsed,
    Result,  ///< JSON
    Refusal, ///< message
};

struct Message {
    Type type = Type::Refusal;
    std::vector<std::string> parts;
};

/// A message is its type, the size of its body, and a body of parts that each follow their own size.
inline constexpr std::size_t headerSize = 1 + sizeof(std::uint32_t);

/// Most scans end within this, and waking the parent for each of their files would cost a twentieth of their time.
inline constexpr std::chrono::milliseconds quietTime{50};

/// How a worker ends when an allocation has failed.
inline constexpr int outOfMemoryStatus = 86;
inline constexpr std::size_t memoryCap = std::size_t{2} << 30U;

std::string encode(Type type, std::initializer_list<std::string_view> parts = {});
std::string encode(const bundle::Entry& entry);

std::size_t bodySize(std::string_view header);
/// Nothing for bytes that are no message.
std::optional<Message> decode(std::string_view header, std::string_view body);
bundle::Entry entryOf(Message message);

} // namespace assayer::scan::protocol
