#pragma once

#include "core/flow/facts.h"

#include <functional>

namespace assayer::flow {

class Models;

/// Asked before a file's code is parsed. Where it answers false, the file is left out.
using MayParse = std::function<bool(const bundle::File&)>;

/// Follows values through all units in a language that can be lowered. The facts point into `units`.
/// `parsed` is called when the last file has been parsed.
Facts analyse(const syntax::Units& units, const Models& models, const MayParse& mayParse = {},
              const std::function<void()>& parsed = {});

} // namespace assayer::flow
