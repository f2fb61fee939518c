#pragma once

#include "core/bundle/discovery.h"
#include "core/scan/options.h"

namespace assayer::registry {

/// A digest of the names, sizes and times of a bundle's files, which is taken without reading them. The time of the
/// last change of status is among them, so setting a file's date back does not hide an edit.
std::string stampOf(const bundle::Found& found);

/// A digest of this release, its rules and models, and those that the options add.
std::string engineStampOf(const scan::Options& options);

} // namespace assayer::registry
