#include "core/flow/analysis.h"

#include "core/flow/solver/interpreter.h"

namespace assayer::flow {

Facts analyse(const syntax::Units& units, const Models& models, const MayParse& mayParse,
              const std::function<void()>& parsed) {
    Arena arena;
    Program program(units, mayParse, arena);
    if (parsed) {
        parsed();
    }
    return Interpreter(program, models, arena).run();
}

} // namespace assayer::flow
