#include "views/session/background.h"

#include <mutex>

namespace assayer::views {

struct Task::Shared {
    /// Held while the task is deleted and while its work posts to it, so that nothing is posted to a deleted task.
    std::mutex mutex;
    std::stop_source stop;
    std::promise<void> ended;
    std::optional<QString> failure;
};

Task::Task(QObject* owner, std::function<void(const std::stop_token&)> work, std::function<void()> done, Failed failed,
           QThreadPool* pool)
    : QObject(owner), shared_(std::make_shared<Shared>()), ended_(shared_->ended.get_future()), done_(std::move(done)),
      failed_(std::move(failed)) {
    pool->start([this, shared = shared_, work = std::move(work)] {
        if (shared->stop.stop_requested()) {
            return;
        }
        try {
            work(shared->stop.get_token());
        } catch (const std::exception& error) {
            shared->failure = QString::fromUtf8(error.what());
        }
        shared->ended.set_value();
        if (const std::scoped_lock lock(shared->mutex); !shared->stop.stop_requested()) {
            QMetaObject::invokeMethod(this, [this] { finish(); }, Qt::QueuedConnection);
        }
    });
}

Task::~Task() {
    const std::scoped_lock lock(shared_->mutex);
    shared_->stop.request_stop();
}

void Task::finish() {
    wait();
    const std::optional<QString> failure = shared_->failure;
    const std::function<void()> done = std::move(done_);
    const Failed failed = std::move(failed_);
    // The task goes first, so that the callbacks are free to start the next one or to delete the owner.
    delete this;
    if (!failure) {
        done();
    } else if (failed) {
        failed(*failure);
    }
}

} // namespace assayer::views
