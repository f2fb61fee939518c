#include "core/scan/worker_process.h"

#include <QLocalSocket>

namespace assayer::scan {

WorkerProcess::WorkerProcess(const QString& program, int (*forked)(), Handlers handlers, QObject* parent)
    : QObject(parent), handlers_(std::move(handlers)),
      copy_(forked != nullptr ? bundle::ForkedProcess::start(forked) : nullptr) {
    watchdog_.setSingleShot(true);
    connect(&watchdog_, &QTimer::timeout, this, [this] { lose(Loss::Overran); });
    if (copy_) {
        connectToCopy();
    } else {
        startProgram(program);
    }
    connect(channel_, &QIODevice::readyRead, this, &WorkerProcess::readMessages);
}

WorkerProcess::~WorkerProcess() {
    channel_->disconnect(this);
    process_.kill();
    process_.waitForFinished();
}

void WorkerProcess::startProgram(const QString& program) {
    connect(&process_, &QProcess::finished, this, [this](int status, QProcess::ExitStatus manner) {
        const bool outOfMemory = manner == QProcess::NormalExit && status == protocol::outOfMemoryStatus;
        lose(outOfMemory ? Loss::OutOfMemory : Loss::Crashed);
    });
    connect(&process_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            QTimer::singleShot(0, this, [this] { lose(Loss::NotStarted); });
        }
    });
    process_.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process_.start(program, {"worker"});
}

void WorkerProcess::connectToCopy() {
    auto* socket = new QLocalSocket(this);
    socket->setSocketDescriptor(copy_->socket());
    connect(socket, &QLocalSocket::disconnected, this,
            [this] { lose(copy_->end() == protocol::outOfMemoryStatus ? Loss::OutOfMemory : Loss::Crashed); });
    channel_ = socket;
}

void WorkerProcess::send(std::string_view bytes) {
    if (copy_ ? channel_->isOpen() : process_.state() != QProcess::NotRunning) {
        channel_->write(bytes.data(), static_cast<qint64>(bytes.size()));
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
    while (!retired_ && channel_->bytesAvailable() >= headerSize) {
        const std::string header = channel_->peek(headerSize).toStdString();
        const auto size = static_cast<qint64>(protocol::bodySize(header));
        if (channel_->bytesAvailable() < headerSize + size) {
            return;
        }
        channel_->skip(headerSize);
        const QByteArray body = channel_->read(size);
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
