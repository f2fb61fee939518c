#pragma once

#include "core/bundle/bundle.h"

#include <QTemporaryDir>

#include <functional>

namespace assayer::test {

/// Paths with their bytes.
using Files = std::vector<std::pair<std::string, std::string>>;

std::vector<bundle::Entry> entriesOf(const Files& files);
bundle::Bundle bundleOf(const Files& files);

/// An archive's bytes. Names are written as they are given.
std::string zipOf(const Files& files);
std::string encryptedZipOf(const Files& files);
std::string tarballOf(const Files& files);
std::string gzipOf(std::string bytes);

std::string readFile(const std::filesystem::path& path);
std::string repeated(std::string_view text, std::size_t count);

/// The message of the `Error` that the call throws, or nothing.
std::string errorOf(const std::function<void()>& call);

/// A folder that goes with this object.
class Scratch {
public:
    ~Scratch();

    std::filesystem::path path(const std::filesystem::path& relative = {}) const;
    /// Both make missing folders, and return the path of what they wrote.
    std::filesystem::path write(const std::filesystem::path& relative, std::string_view bytes) const;
    std::filesystem::path writeFolder(const std::filesystem::path& relative, const Files& files) const;

private:
    QTemporaryDir folder_;
};
std::string base64(const std::string& bytes);

} // namespace assayer::test
