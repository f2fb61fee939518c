#pragma once

#include <QPointer>
#include <QThreadPool>

#include <functional>
#include <memory>
#include <optional>

namespace assayer::views {

/// Work on another thread whose result comes back to this one. Deleting the task, or its owner, drops the result.
class Task : public QObject {
public:
    using Failed = std::function<void(const QString& message)>;

    /// `work` must own all that it uses. `failed` gets the text of whatever it throws.
    template <typename Work, typename Done>
    static Task* start(QObject* owner, Work work, Done done, Failed failed = {},
                       QThreadPool* pool = QThreadPool::globalInstance()) {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work>>>();
        return new Task(
            owner, [result, work = std::move(work)] { result->emplace(work()); },
            [result, done = std::move(done)] { done(std::move(**result)); }, std::move(failed), pool);
    }

    ~Task() override;

private:
    struct Shared;
    Task(QObject* owner, std::function<void()> work, std::function<void()> done, Failed failed, QThreadPool* pool);

    std::shared_ptr<Shared> shared_;
};

/// Holds the one task whose result is still wanted.
class LatestTask {
public:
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

} // namespace assayer::views
