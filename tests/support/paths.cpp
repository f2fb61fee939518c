#include "tests/support/paths.h"

namespace assayer::test {

std::filesystem::path sourcePath(const std::filesystem::path& relative) {
    return ASSAYER_SOURCE_DIR / relative;
}

} // namespace assayer::test
