#pragma once

#include <QCoreApplication>

namespace assayer::gate {

struct Gate {
    Q_DECLARE_TR_FUNCTIONS(Gate)
};

} // namespace assayer::gate
