#pragma once

#include "app/gui/examples.h"
#include "tests/support/bundles.h"

namespace assayer::test {

Files filesOf(const gui::Example& example);
/// The main example as it was before it began to report on its users.
Files earlierExample();

} // namespace assayer::test
