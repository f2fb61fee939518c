#pragma once

#include "core/bundle/bundle.h"

/// The plugins and skills that a bundle is made of, and who published them.
namespace assayer::bundle {

/// A plugin needs no manifest. This file, relative to its root, marks one as well.
inline constexpr std::string_view pluginHooks = "hooks/hooks.json";

/// The folders that a marketplace's list gives as plugins, relative to the folder that it belongs to.
std::vector<std::string> pluginsListedIn(const std::vector<Field>& marketplace);

/// The folders that have a plugin's manifest or hooks, or that a marketplace lists. Sorted, and each is empty or ends
/// in a slash.
std::vector<std::string> pluginRootsOf(const std::vector<File>& files);

/// What a folder of the bundle says of itself. Each value is from the first that has it of: the skill's manifest, a
/// registry's record, a plugin's manifest and a marketplace's list.
Manifest identityOf(const Bundle& bundle, const std::string& folder, const Manifest* skill);

/// The manifest of the plugin at this folder, if it has one.
std::optional<Manifest> pluginManifestAt(const Bundle& bundle, const std::string& folder);

/// Sorted by path. Empty for a bundle that is one skill or one plugin, with nothing nested in it.
std::vector<BundlePart> partsOf(const Bundle& bundle);

} // namespace assayer::bundle
