#include "core/flow/analysis.h"

#include "core/flow/solver/interpreter.h"

namespace assayer::flow {

Facts analyse(const syntax::Units& units, const Models& models, const MayParse& mayParse) {
    Arena arena;
    Program program(units, mayParse, arena);
    return Interpreter(program, models, arena).run();
}

} // namespace assayer::flow
