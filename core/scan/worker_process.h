#pragma once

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

    WorkerProcess(const QString& program, Handlers handlers, QObject* parent);
    ~WorkerProcess() override;

    void send(std::string_view bytes);
    /// The worker counts as lost unless this or `rest` is called again in time.
    void expectWithin(std::chrono::milliseconds time);
    void rest();
    /// Ends the process and then deletes this object, without waiting. No handler is called again.
    void retire();

private:
    void readMessages();
    void lose(Loss loss);

    Handlers handlers_;
    QProcess process_;
    QTimer watchdog_;
    bool retired_ = false;
};

} // namespace assayer::scan
