#pragma once

#include "core/bundle/bundle.h"
#include "core/bundle/loaders.h"

/// Which carriers fit the files of a bundle, and what their fields start.
namespace assayer::bundle {

/// The carriers that fit a path. `pluginRoots` are sorted, and each is empty or ends in a slash.
std::vector<Role> rolesOf(std::string_view path, std::span<const std::string> pluginRoots);

/// Gives each file its roles: by its path, as a file that a plugin's manifest names, and as the target of a link.
/// A file whose fields a loader reads becomes JSON where its name says nothing else.
void assignRoles(std::vector<File>& files);

bool hasRole(const File& file, CarrierKind kind);

/// One hook handler, server, command or setting in a document.
struct Start {
    Role role;
    std::string name;                 ///< The event, the server or the key.
    std::size_t depth = 0;            ///< How many keys of each field lead to it.
    std::vector<const Field*> fields; ///< In the order of their places.

    CarrierKind kind() const { return role.carrier->kind; }
    /// Empty for a shape that nothing loads where it stands.
    std::string trigger() const;
    /// The first of a field's own keys, which is empty where the field is the whole value or an item of it.
    std::string_view keyOf(const Field& field) const;
    std::vector<const Field*> under(std::initializer_list<std::string_view> keys) const;
    /// The program and its arguments, or one line for a shell. Empty where it starts no program.
    std::vector<const Field*> command() const;
    /// The address that it connects or posts to, or null.
    const Field* address() const;
    /// The field that says best what it does.
    const Field& main() const;
    Span span() const;
};

/// In the order of their places. The fields must outlive them. The fields of a fence start only what has no trigger.
std::vector<Start> startsIn(std::span<const Role> roles, const std::vector<Field>& fields, bool wholeFile = true);

/// A path as a manifest writes it, below a folder that is empty or ends in a slash: without `./`, a leading variable
/// and a last slash. Nothing where it leads out of that folder.
std::optional<std::string> pathBelow(std::string_view folder, std::string_view written);

} // namespace assayer::bundle
