#pragma once

#include "core/audit/library.h"
#include "views/session/background.h"

#include <future>

namespace assayer::views {

/// The user's library of audits, on a thread of its own so that the window never waits for it.
class LibraryThread {
public:
    explicit LibraryThread(std::filesystem::path folder) : folder_(std::move(folder)) {
        pool_.setMaxThreadCount(1);
        pool_.setExpiryTimeout(-1);
    }

    /// As `Task::start`, with the library given to `work`. Tasks run in the order of the calls.
    template <typename Work, typename Done>
    Task* run(QObject* owner, Work work, Done done, Task::Failed failed) {
        return Task::start(
            owner, [this, work = std::move(work)] { return work(library()); }, std::move(done), std::move(failed),
            &pool_);
    }

    /// From another thread than the window's: waits its turn, and returns or throws what `work` does.
    template <typename Work>
    auto call(const Work& work) {
        using Result = std::invoke_result_t<Work, audit::Library&>;
        const auto task = std::make_shared<std::packaged_task<Result()>>([&] { return work(library()); });
        std::future<Result> result = task->get_future();
        pool_.start([task] { (*task)(); });
        return result.get();
    }

private:
    audit::Library& library() { return library_ ? *library_ : library_.emplace(folder_); }

    std::filesystem::path folder_;
    std::optional<audit::Library> library_;
    QThreadPool pool_; ///< Last, so that it ends its work before the library goes.
};

} // namespace assayer::views
