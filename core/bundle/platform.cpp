#include "core/bundle/platform.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/single_threaded.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <exception>
#include <system_error>
#include <utility>

namespace assayer::bundle {
namespace {

[[noreturn]] void throwSystemError(int code = errno) {
    throw std::system_error(code, std::generic_category());
}

class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {
        if (number < 0) {
            throwSystemError();
        }
    }
    ~Descriptor() { close(number_); }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    int number() const { return number_; }

private:
    int number_;
};

} // namespace

std::optional<std::string> readRegularFile(const std::filesystem::path& path, std::size_t limit) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC | O_NOCTTY));
    struct stat status{};
    if (fstat(file.number(), &status) != 0) {
        throwSystemError();
    }
    if (!S_ISREG(status.st_mode)) {
        throwSystemError(EINVAL);
    }
    if (static_cast<std::size_t>(status.st_size) > limit) {
        return std::nullopt;
    }
    std::string bytes(static_cast<std::size_t>(status.st_size), '\0');
    for (std::size_t filled = 0; filled < bytes.size();) {
        const ssize_t count = read(file.number(), bytes.data() + filled, bytes.size() - filled);
        if (count > 0) {
            filled += static_cast<std::size_t>(count);
        } else if (count == 0) {
            bytes.resize(filled);
        } else if (errno != EINTR) {
            throwSystemError();
        }
    }
    return bytes;
}

std::chrono::nanoseconds threadTime() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

void confineProcess([[maybe_unused]] std::size_t bytes) {
    // AddressSanitizer reserves terabytes of address space as it starts.
#ifndef ASSAYER_SANITIZED
    rlimit memory{};
    getrlimit(RLIMIT_AS, &memory);
    memory.rlim_cur = memory.rlim_max = std::min<rlim_t>(memory.rlim_cur, bytes);
    setrlimit(RLIMIT_AS, &memory);
#endif
    const rlimit none{};
    setrlimit(RLIMIT_CORE, &none);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

void preferHugePages(void* memory, std::size_t size) {
    madvise(memory, size, MADV_HUGEPAGE);
}

void unloadConstant(std::string_view constant) {
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    void* start = const_cast<char*>(constant.data());
    if (std::size_t size = constant.size(); std::align(page, page, start, size) != nullptr) {
        madvise(start, size / page * page, MADV_DONTNEED);
    }
}

bool standardErrorIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

std::unique_ptr<ForkedProcess> ForkedProcess::start(int (*run)()) {
    std::array<int, 2> ends{};
    if (__libc_single_threaded == 0 || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        return nullptr;
    }
    std::fflush(nullptr);
    const pid_t id = fork();
    if (id == 0) {
        dup2(ends[1], STDIN_FILENO);
        dup2(ends[1], STDOUT_FILENO);
        closefrom(STDERR_FILENO + 1);
        try {
            std::_Exit(run());
        } catch (...) {
            // The copy must never return into its parent's callers.
            std::terminate();
        }
    }
    close(ends[1]);
    if (id < 0) {
        close(ends[0]);
        return nullptr;
    }
    return std::make_unique<ForkedProcess>(id, ends[0]);
}

ForkedProcess::~ForkedProcess() {
    end();
}

std::optional<int> ForkedProcess::end() {
    const pid_t id = std::exchange(id_, 0);
    if (id <= 0) {
        return std::nullopt;
    }
    kill(id, SIGKILL);
    int status = 0;
    pid_t ended = 0;
    while ((ended = waitpid(id, &status, 0)) < 0 && errno == EINTR) {
    }
    return ended == id && WIFEXITED(status) ? std::optional(WEXITSTATUS(status)) : std::nullopt;
}

Utf8Locale::Utf8Locale() : own_(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)) {
    if (own_ != nullptr) {
        previous_ = uselocale(static_cast<locale_t>(own_));
    }
}

Utf8Locale::~Utf8Locale() {
    if (own_ != nullptr) {
        uselocale(static_cast<locale_t>(previous_));
        freelocale(static_cast<locale_t>(own_));
    }
}

} // namespace assayer::bundle
