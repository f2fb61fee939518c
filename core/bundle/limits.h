#pragma once

#include <cstddef>
#include <string>

/// What one bundle may cost. docs/security.md states the same figures.
namespace assayer::bundle::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

// A bundle past one of these is refused.
inline constexpr std::size_t bundleBytes = 256 * mebibyte;
inline constexpr std::size_t bundleEntries = 25'000;
inline constexpr std::size_t bundleFolders = 100'000;

// A file or an inner archive past one of these is `partial` or `unread`.
inline constexpr std::size_t analysedBytes = 16 * mebibyte;
inline constexpr std::size_t parsedText = 32 * mebibyte;
inline constexpr std::size_t parsedCode = 16 * mebibyte;
inline constexpr std::size_t innerArchiveBytes = 64 * mebibyte;
inline constexpr std::size_t allInnerArchivesBytes = 192 * mebibyte;
inline constexpr std::size_t innerEntries = 25'000;
inline constexpr std::size_t documentText = 2 * mebibyte;
inline constexpr std::size_t allDocumentsText = 16 * mebibyte;
inline constexpr int documentPages = 500;
inline constexpr int archiveDepth = 3;
inline constexpr std::size_t pathBytes = 1024;

inline std::string inMebibytes(std::size_t bytes) {
    return std::to_string(bytes / mebibyte) + " MiB";
}

} // namespace assayer::bundle::limits
