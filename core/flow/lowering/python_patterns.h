#pragma once

#include "core/syntax/syntax_tree.h"

#include <string>
#include <vector>

namespace assayer::flow {

/// A name that a `case` binds to a part of the subject.
struct Capture {
    const syntax::Syntax* name = nullptr;
    std::vector<std::string> path; ///< The keys, fields and indices that lead to the part. An empty one is any item.
};

std::vector<Capture> capturesOf(const syntax::Syntax& caseClause, std::string_view code);

} // namespace assayer::flow
