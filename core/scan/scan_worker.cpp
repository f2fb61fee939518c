#include "core/scan/scan_worker.h"

#include "core/bundle/configuration.h"
#include "core/model/error.h"

#include <QEventLoop>

namespace assayer::scan {

Request requestFor(const bundle::Found& found) {
    Request request{.path = found.auditPath().native()};
    if (found.kind == PartKind::Configuration) {
        request.entries = bundle::entriesOf(found);
    }
    return request;
}

ScanResult ScanWorker::resultOf(const Job& job) {
    return replyTo(job)->result();
}

ScannedBundle ScanWorker::scanned(Job job) {
    job.request.wantEntries = true;
    const auto reply = replyTo(job);
    ScanResult result = reply->result();
    return {bundle::Bundle::fromEntries(reply->entries, result.bundle.path), std::move(result)};
}

std::shared_ptr<const Reply> ScanWorker::replyTo(const Job& job) {
    if (!scanner_ || options_ != job.options) {
        options_ = job.options;
        scanner_ = std::make_unique<Scanner>(options_);
    }
    QEventLoop loop;
    std::shared_ptr<const Reply> reply;
    QString failure;
    QObject::connect(scanner_.get(), &Scanner::progressed, &loop, [&](JobId, const Progress& progress) {
        if (job.progressed) {
            job.progressed(progress);
        }
    });
    QObject::connect(scanner_.get(), &Scanner::finished, &loop, [&](JobId, const std::shared_ptr<const Reply>& given) {
        reply = given;
        loop.quit();
    });
    QObject::connect(scanner_.get(), &Scanner::failed, &loop, [&](JobId, const QString& message) {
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

} // namespace assayer::scan
