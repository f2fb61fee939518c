#include "core/rules/built_in.h"

// The assembler takes the file in at once, where a compiler would spend seconds on an array of its bytes.
asm(".pushsection .rodata\n"
    "assayerRulesBegin: .incbin \"" ASSAYER_PACKED_RULES "\"\n"
    "assayerRulesEnd:\n"
    ".popsection");

extern "C" [[gnu::visibility("hidden")]] const char assayerRulesBegin[];
extern "C" [[gnu::visibility("hidden")]] const char assayerRulesEnd[];

namespace assayer::rules {

std::string_view packedBuiltInRules() {
    return {assayerRulesBegin, assayerRulesEnd};
}

} // namespace assayer::rules
