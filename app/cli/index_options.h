#pragma once

#include "app/cli/command.h"
#include "core/registry/listing.h"

/// What the commands on an index share.
namespace assayer::cli {

Operand indexOperand();
/// Opens the index of `indexOperand` for `read`. Damage is reported with its remedy.
void readIndex(const Arguments& arguments, const std::function<void(const registry::Index&)>& read);

Option indexOutputOption();
/// The index of that option, made or started again where that is needed.
registry::Index outputIndex(const Arguments& arguments);

Option auditsOption();
/// The folder of that option, else the one that the index was last given, else the user's library.
std::filesystem::path auditsFolder(const registry::Index& index, const Arguments& arguments);
void takeAuditsInto(const registry::Index& index, const Arguments& arguments);
/// With the families, and with the audits as they are now.
registry::Listing currentListing(const registry::Index& index, const Arguments& arguments);

} // namespace assayer::cli
