#include "core/model/version.h"

namespace assayer {

std::string_view version() {
    return ASSAYER_VERSION;
}

} // namespace assayer
