#include "core/scan/worker_process.h"

namespace assayer::scan {

WorkerProcess::WorkerProcess(const QString& program, Handlers handlers, QObject* parent)
    : QObject(parent), handlers_(std::move(handlers)) {
    connect(&process_, &QProcess::readyReadStandardOutput, this, &WorkerProcess::readMessages);
    connect(&process_, &QProcess::finished, this, [this](int status, QProcess::ExitStatus manner) {
        const bool outOfMemory = manner == QProcess::NormalExit && status == protocol::outOfMemoryStatus;
        lose(outOfMemory ? Loss::OutOfMemory : Loss::Crashed);
    });
    connect(&process_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            QTimer::singleShot(0, this, [this] { lose(Loss::NotStarted); });
        }
    });
    watchdog_.setSingleShot(true);
    connect(&watchdog_, &QTimer::timeout, this, [this] { lose(Loss::Overran); });

    process_.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process_.start(program, {"worker"});
}

WorkerProcess::~WorkerProcess() {
    process_.disconnect(this);
    process_.kill();
    process_.waitForFinished();
}

void WorkerProcess::send(std::string_view bytes) {
    if (process_.state() != QProcess::NotRunning) {
        process_.write(bytes.data(), static_cast<qint64>(bytes.size()));
    }
}

void WorkerProcess::expectWithin(std::chrono::milliseconds time) {
    watchdog_.start(time);
}

void WorkerProcess::rest() {
    watchdog_.stop();
}

void WorkerProcess::retire() {
    retired_ = true;
    rest();
    if (process_.state() == QProcess::NotRunning) {
        deleteLater();
    } else {
        connect(&process_, &QProcess::finished, this, &QObject::deleteLater);
        process_.kill();
    }
}

void WorkerProcess::readMessages() {
    constexpr auto headerSize = static_cast<qint64>(protocol::headerSize);
    while (!retired_ && process_.bytesAvailable() >= headerSize) {
        const std::string header = process_.peek(headerSize).toStdString();
        const auto size = static_cast<qint64>(protocol::bodySize(header));
        if (process_.bytesAvailable() < headerSize + size) {
            return;
        }
        process_.skip(headerSize);
        const QByteArray body = process_.read(size);
        if (auto message = protocol::decode(header, {body.constData(), static_cast<std::size_t>(body.size())})) {
            handlers_.received(std::move(*message));
        } else {
            lose(Loss::Crashed);
        }
    }
}

void WorkerProcess::lose(Loss loss) {
    if (!retired_) {
        handlers_.lost(loss);
    }
}

} // namespace assayer::scan
