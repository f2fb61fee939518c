#pragma once

#include "core/bundle/platform.h"
#include "core/scan/worker_protocol.h"

#include <QProcess>
#include <QTimer>

#include <functional>

namespace assayer::scan {

enum class Loss { NotStarted, Crashed, OutOfMemory, Overran };

/// The parent's end of one worker. Its handlers are called from the event loop, and may retire it.
class WorkerProcess : public QObject {
public:
    struct Handlers {
        std::function<void(protocol::Message)> received;
        std::function<void(Loss)> lost;
    };

    WorkerProcess(const QString& program, int (*forked)(), Handlers handlers, QObject* parent);
    ~WorkerProcess() override;

    void send(std::string_view bytes);
    /// The worker counts as lost unless this or `rest` is called again in time.
    void expectWithin(std::chrono::milliseconds time);
    void rest();
    /// Ends the process and then deletes this object, without waiting. No handler is called again.
    void retire();

private:
    void startProgram(const QString& program);
    void connectToCopy();
    void readMessages();
    void lose(Loss loss);

    Handlers handlers_;
    QProcess process_;
    std::unique_ptr<bundle::ForkedProcess> copy_; ///< Where it is set, `process_` is never started.
    QIODevice* channel_ = &process_;
    QTimer watchdog_;
    bool retired_ = false;
};

} // namespace assayer::scan
