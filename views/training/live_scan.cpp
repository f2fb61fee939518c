#include "views/training/live_scan.h"

namespace assayer::views {

LiveScan::LiveScan(scan::Options options, QObject* parent)
    : QObject(parent), scanner_(new scan::Scanner(std::move(options), {}, this)) {
    connect(scanner_, &scan::Scanner::finished, this,
            [this](scan::JobId, const std::shared_ptr<const scan::Reply>& reply) {
                if (!startWaiting()) {
                    emit scanned(reply->result());
                }
            });
    connect(scanner_, &scan::Scanner::failed, this, [this](scan::JobId, const QString& message) {
        if (!startWaiting()) {
            emit failed(message);
        }
    });
}

void LiveScan::request(std::vector<bundle::Entry> files) {
    waiting_ = std::move(files);
    if (!busy_) {
        startWaiting();
    }
}

bool LiveScan::startWaiting() {
    busy_ = waiting_.has_value();
    if (busy_) {
        scanner_->start({.path = "scratch", .entries = std::exchange(waiting_, std::nullopt)});
    }
    return busy_;
}

} // namespace assayer::views
