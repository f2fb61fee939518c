#pragma once

#include <QObject>

#include <functional>
#include <memory>
#include <stop_token>

class QThread;

namespace assayer::views {

class Session;

/// Work for the open audit on a thread of its own. It deletes itself at its end. Its result is dropped when it was
/// cancelled, or when another audit or version has been opened since, and its failure is shown to the user.
class Job : public QObject {
    Q_OBJECT

public:
    /// What to do with the result, on the interface's thread.
    using Sequel = std::function<void()>;
    using Work = std::function<Sequel(const std::stop_token&)>;

    Job(Session& session, Work work, QObject* parent);
    ~Job() override;

    void cancel() { stop_.request_stop(); }

private:
    std::stop_source stop_;
    Sequel sequel_;
    std::unique_ptr<QThread> thread_;
};

} // namespace assayer::views
