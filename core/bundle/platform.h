#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

/// The calls to the operating system that neither the standard library nor Qt offers.
namespace assayer::bundle {

/// Nothing for a file larger than `limit`. It neither follows a link nor waits on a pipe, even one that took the file's
/// place a moment ago. Throws `std::system_error`.
std::optional<std::string> readRegularFile(const std::filesystem::path& path, std::size_t limit);

/// The processor time that this thread has used.
std::chrono::nanoseconds threadTime();

/// Makes allocations past `bytes` fail, for good, and turns core dumps off. The process ends with its parent.
void confineProcess(std::size_t bytes);

/// Asks that this memory, which starts at a page, come in huge pages. The system may ignore it.
void preferHugePages(void* memory, std::size_t size);

/// Takes a constant of the program's own file out of this process's memory. It comes back when it is next read.
void unloadConstant(std::string_view constant);

bool standardErrorIsTerminal();

/// A copy of this process that runs one function. It ends with this object at the latest.
class ForkedProcess {
public:
    /// Null where no copy can be made, as when there are other threads, whose locks it would inherit.
    static std::unique_ptr<ForkedProcess> start(int (*run)());
    ForkedProcess(int id, int socket) : id_(id), socket_(socket) {}
    ~ForkedProcess();
    ForkedProcess(const ForkedProcess&) = delete;
    ForkedProcess& operator=(const ForkedProcess&) = delete;

    /// The other end of its standard input and output, which the caller must close.
    int socket() const { return socket_; }
    /// Ends it unless it has ended. Gives its exit status, where it had one.
    std::optional<int> end();

private:
    int id_;
    int socket_;
};

/// Makes UTF-8 this thread's encoding for as long as it lives.
class Utf8Locale {
public:
    Utf8Locale();
    ~Utf8Locale();
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;

private:
    void* own_ = nullptr;
    void* previous_ = nullptr;
};

} // namespace assayer::bundle
