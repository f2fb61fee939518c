#pragma once

#include "app/cli/command.h"
#include "core/bundle/configuration.h"
#include "core/model/json.h"

/// What the commands that print one result a line share.
namespace assayer::cli {

struct BatchWork {
    std::vector<bundle::Found> bundles;
    /// Adds to the line of the bundle at this index, be it a result or an error.
    std::function<void(std::size_t index, Json& line)> extend;
};

/// The options that `scanAll` reads.
std::vector<Option> batchOptions();

/// The value of `--jobs`, which is the first of those options.
int jobsIn(const Arguments& arguments);

/// Prints a line for each bundle, in their order.
ExitCode scanAll(const Arguments& arguments, BatchWork work);

} // namespace assayer::cli
