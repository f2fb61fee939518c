#pragma once

#include "core/registry/listing.h"
#include "views/theme/icons.h"

/// How the window names a bundle of an index, and says where it stands.
namespace assayer::views {

/// With its kind, since a plugin often shares its name with its skill.
QString captionOf(const registry::Entry& entry);
/// "To review", "Signed Malicious", "Outdated".
QString stateTextOf(const registry::Entry& entry);
/// What was signed or, without that, why the bundle stands out. Nothing for one that simply waits.
std::optional<Badge> stateBadgeOf(const registry::Entry& entry);
QString wordFor(registry::Facet facet);

} // namespace assayer::views
