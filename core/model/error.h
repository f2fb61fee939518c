#pragma once

#include <stdexcept>

namespace assayer {

/// A failure that the user can act on. Its text is shown as it is: it names the cause and, where it can, the remedy.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace assayer
