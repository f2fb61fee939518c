#pragma once

#include "core/scan/scanner.h"

namespace assayer::views {

/// Scans a few files in a worker. Only the latest request is answered, and the worker is never ended for an old one.
class LiveScan : public QObject {
    Q_OBJECT

public:
    LiveScan(scan::Options options, QObject* parent);

    void request(std::vector<bundle::Entry> files);

signals:
    void scanned(const assayer::ScanResult& result);
    void failed(const QString& message);

private:
    /// Starts the request that waits, and says whether there was one.
    bool startWaiting();

    scan::Scanner* scanner_;
    std::optional<std::vector<bundle::Entry>> waiting_;
    bool busy_ = false;
};

} // namespace assayer::views
