// The entry point for libFuzzer. tools/fuzz names the target in ASSAYER_FUZZ_TARGET.

#include "tests/fuzz/targets.h"

#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const name = std::getenv("ASSAYER_FUZZ_TARGET");
    static const assayer::test::FuzzTarget& target = assayer::test::fuzzTargets().at(name ? name : "manifest");
    target({data, data + size});
    return 0;
}
