#include "views/session/scan_thread.h"

#include "core/model/error.h"

#include <QEventLoop>

namespace assayer::views {

ScanThread::ScanThread() {
    pool_.setMaxThreadCount(1);
    pool_.setExpiryTimeout(-1);
}

ScanThread::~ScanThread() {
    pool_.start([this] { scanner_.reset(); });
    pool_.waitForDone();
}

std::shared_ptr<const scan::Reply> ScanThread::scan(const Job& job) {
    if (!scanner_ || options_ != job.options) {
        options_ = job.options;
        scanner_ = std::make_unique<scan::Scanner>(options_);
    }
    QEventLoop loop;
    std::shared_ptr<const scan::Reply> reply;
    QString failure;
    QObject::connect(scanner_.get(), &scan::Scanner::progressed, &loop,
                     [&](scan::JobId, const scan::Progress& progress) { job.progressed(progress); });
    QObject::connect(scanner_.get(), &scan::Scanner::finished, &loop,
                     [&](scan::JobId, const std::shared_ptr<const scan::Reply>& given) {
                         reply = given;
                         loop.quit();
                     });
    QObject::connect(scanner_.get(), &scan::Scanner::failed, &loop, [&](scan::JobId, const QString& message) {
        failure = message;
        loop.quit();
    });
    const std::stop_callback onStop(job.stop,
                                    [&] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); });
    scanner_->start(job.request);
    loop.exec();
    if (!reply) {
        scanner_->cancelAll();
        throw Error(failure.toStdString());
    }
    return reply;
}

} // namespace assayer::views
