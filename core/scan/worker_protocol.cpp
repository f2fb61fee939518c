#include "core/scan/worker_protocol.h"

#include <cstring>

namespace assayer::scan::protocol {
namespace {

constexpr std::size_t sizeSize = sizeof(std::uint32_t);

void appendSize(std::string& bytes, std::size_t size) {
    const auto narrow = static_cast<std::uint32_t>(size);
    bytes.append(reinterpret_cast<const char*>(&narrow), sizeSize);
}

std::size_t sizeAt(std::string_view bytes) {
    std::uint32_t size = 0;
    std::memcpy(&size, bytes.data(), sizeSize);
    return size;
}

std::size_t partCount(Type type) {
    switch (type) {
    case Type::WantEntries:
    case Type::Parsed:
    case Type::IdentifyOnly:
    case Type::AbstractOnly:
    case Type::NameEveryFile: return 0;
    case Type::Shed:
    case Type::TextOnly: return 2;
    case Type::Entry:
    case Type::Parsing: return 3;
    default: return 1;
    }
}

} // namespace

std::string encode(Type type, std::initializer_list<std::string_view> parts) {
    std::size_t size = 0;
    for (const std::string_view part : parts) {
        size += sizeSize + part.size();
    }
    std::string bytes(1, static_cast<char>(type));
    bytes.reserve(headerSize + size);
    appendSize(bytes, size);
    for (const std::string_view part : parts) {
        appendSize(bytes, part.size());
        bytes.append(part);
    }
    return bytes;
}

std::string encode(const bundle::Entry& entry) {
    return encode(Type::Entry, {entry.path, nameOf(entry.kind), entry.content});
}

std::size_t bodySize(std::string_view header) {
    return sizeAt(header.substr(1));
}

std::optional<Message> decode(std::string_view header, std::string_view body) {
    Message message{.type = static_cast<Type>(header.front())};
    while (body.size() >= sizeSize && sizeAt(body) <= body.size() - sizeSize) {
        body.remove_prefix(sizeSize + message.parts.emplace_back(body.substr(sizeSize, sizeAt(body))).size());
    }
    if (!body.empty() || message.type > Type::Refusal || message.parts.size() != partCount(message.type)) {
        return std::nullopt;
    }
    return message;
}

bundle::Entry entryOf(Message message) {
    return {std::move(message.parts[0]),
            fromName<bundle::EntryKind>(message.parts[1]).value_or(bundle::EntryKind::Unreadable),
            std::move(message.parts[2])};
}

} // namespace assayer::scan::protocol
