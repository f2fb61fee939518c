#pragma once

#include <QPointer>
#include <QThreadPool>

#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <stop_token>

/// The window's one way to do work in the background.
namespace assayer::views {

/// Work on another thread whose result comes back to this one. Deleting the task, or its owner, asks the work to stop
/// and drops its result. A task deletes itself once it has delivered.
class Task : public QObject {
    Q_OBJECT

public:
    using Failed = std::function<void(const QString& message)>;

    /// `work` must own all that it uses, and may take a `std::stop_token`. `failed` gets the text of whatever it
    /// throws.
    template <typename Work, typename Done>
    static Task* start(QObject* owner, Work work, Done done, Failed failed = {},
                       QThreadPool* pool = QThreadPool::globalInstance()) {
        if constexpr (std::is_invocable_v<Work>) {
            return start(
                owner, [work = std::move(work)](const std::stop_token&) { return work(); }, std::move(done),
                std::move(failed), pool);
        } else {
            auto result = std::make_shared<std::optional<std::invoke_result_t<Work, std::stop_token>>>();
            return new Task(
                owner, [result, work = std::move(work)](const std::stop_token& stop) { result->emplace(work(stop)); },
                [result, done = std::move(done)] { done(std::move(**result)); }, std::move(failed), pool);
        }
    }

    ~Task() override;

    /// Blocks until the work has ended. The result is still delivered later, from the event loop.
    void wait() const { ended_.wait(); }
    /// Waits, and delivers the result at once.
    void finish();

private:
    struct Shared;
    Task(QObject* owner, std::function<void(const std::stop_token&)> work, std::function<void()> done, Failed failed,
         QThreadPool* pool);

    std::shared_ptr<Shared> shared_;
    std::future<void> ended_;
    std::function<void()> done_;
    Failed failed_;
};

/// Holds the one task whose result is still wanted, and cancels it when it goes.
class LatestTask {
public:
    LatestTask() = default;
    LatestTask(const LatestTask&) = delete;
    LatestTask& operator=(const LatestTask&) = delete;
    ~LatestTask() { cancel(); }

    LatestTask& operator=(Task* task) {
        cancel();
        task_ = task;
        return *this;
    }
    void cancel() { delete task_.data(); }
    bool running() const { return !task_.isNull(); }

private:
    QPointer<Task> task_;
};

/// A thread for the tasks that need something which belongs to one thread, such as a database or a worker process. The
/// thread makes that `Resource` when it is first needed, and runs its tasks in the order of the calls.
template <typename Resource>
class TaskThread {
public:
    /// The arguments are those of the resource's constructor.
    template <typename... Arguments>
    explicit TaskThread(const Arguments&... arguments)
        : make_([arguments...] { return std::make_unique<Resource>(arguments...); }) {
        pool_.setMaxThreadCount(1);
        pool_.setExpiryTimeout(-1);
    }

    /// Waits for the task that is under way, so cancel that first.
    ~TaskThread() {
        pool_.start([this] { resource_.reset(); });
        pool_.waitForDone();
    }

    /// As `Task::start`. `work` takes the resource, and may take a `std::stop_token` after it.
    template <typename Work, typename Done>
    Task* run(QObject* owner, Work work, Done done, Task::Failed failed) {
        auto withResource = [this, work = std::move(work)]([[maybe_unused]] const std::stop_token& stop) {
            if constexpr (std::is_invocable_v<Work, Resource&>) {
                return work(resource());
            } else {
                return work(resource(), stop);
            }
        };
        return Task::start(owner, std::move(withResource), std::move(done), std::move(failed), &pool_);
    }

    /// For a task on another thread: waits its turn, and returns or throws what `work` does.
    template <typename Work>
    auto call(const Work& work) {
        using Result = std::invoke_result_t<Work, Resource&>;
        const auto task = std::make_shared<std::packaged_task<Result()>>([&] { return work(resource()); });
        std::future<Result> result = task->get_future();
        pool_.start([task] { (*task)(); });
        return result.get();
    }

private:
    Resource& resource() { return *(resource_ ? resource_ : resource_ = make_()); }

    std::function<std::unique_ptr<Resource>()> make_;
    std::unique_ptr<Resource> resource_;
    QThreadPool pool_;
};

} // namespace assayer::views
