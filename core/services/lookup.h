#pragma once

#include "core/audit/run.h"
#include "core/services/http.h"

namespace assayer::services {

/// A service's answer, ready for the audit. A client that got no answer at all throws `ServiceError` instead.
struct Lookup {
    audit::Run run;
    std::string failure; ///< Why the answer is only a part. The run's remarks say so too.

    void fail(const ServiceError& error, const QString& consequence) {
        failure = error.what() + (' ' + consequence).toStdString();
        run.remarks.push_back(failure);
        run.replacesEarlier = false;
        run.incomplete = true;
    }
};

} // namespace assayer::services
