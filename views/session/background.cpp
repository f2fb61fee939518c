#include "views/session/background.h"

#include <mutex>

namespace assayer::views {

struct Task::Shared {
    std::mutex mutex;
    Task* task = nullptr; ///< Null once the result is no longer wanted.

    bool wanted() {
        const std::scoped_lock lock(mutex);
        return task != nullptr;
    }
};

Task::Task(QObject* owner, std::function<void()> work, std::function<void()> done, Failed failed, QThreadPool* pool)
    : QObject(owner), shared_(std::make_shared<Shared>()) {
    shared_->task = this;
    pool->start([shared = shared_, work = std::move(work), done = std::move(done), failed = std::move(failed)] {
        if (!shared->wanted()) {
            return;
        }
        std::optional<QString> failure;
        try {
            work();
        } catch (const std::exception& error) {
            failure = QString::fromUtf8(error.what());
        }
        const std::scoped_lock lock(shared->mutex);
        if (Task* task = shared->task) {
            // The task goes first, so that the callbacks are free to start the next one or to delete the owner.
            QMetaObject::invokeMethod(
                task,
                [task, done, failed, failure] {
                    delete task;
                    if (!failure) {
                        done();
                    } else if (failed) {
                        failed(*failure);
                    }
                },
                Qt::QueuedConnection);
        }
    });
}

Task::~Task() {
    const std::scoped_lock lock(shared_->mutex);
    shared_->task = nullptr;
}

} // namespace assayer::views
