#include "core/audit/timestamp.h"

#include <QDateTime>

namespace assayer::audit {

Time now() {
    return std::chrono::time_point_cast<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

std::string isoText(Time time) {
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count(), Qt::UTC).toString(Qt::ISODate).toStdString();
}

} // namespace assayer::audit
