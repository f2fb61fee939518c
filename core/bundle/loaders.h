#pragma once

#include "core/bundle/glob.h"
#include "core/model/scan_result.h"

/// What each agent loads and from where, as resources/loaders.yaml has it.
namespace assayer::bundle {

enum class CarrierKind {
    // The whole file is loaded.
    Instructions, ///< The model reads it, with the files that it includes by `@path`.
    Prompt,       ///< The same, after the load-time commands in it have run.
    Program,      ///< It is run.
    // Fields of the file are.
    Hook,      ///< Handlers that are given an event on standard input or in a request.
    Server,    ///< A command with its arguments and environment, or an address with its headers.
    Command,   ///< A command, or an object with one, that the agent's settings name.
    Script,    ///< A command of a package.
    Task,      ///< An editor's task, where it is set to run as the folder opens.
    Installer, ///< What the agent installs for a skill.
    Module,    ///< The path of code that the agent imports.
    Template,  ///< A prompt in which `!{…}` is run.
    Variable,  ///< A setting of the agent's own process.
    Names,     ///< The path of a file or a folder that is loaded as if it stood at `Carrier::as`.
};
constexpr auto namesOf(CarrierKind) {
    return std::to_array<std::string_view>({"instructions", "prompt", "program", "hook", "server", "command", "script",
                                            "task", "installer", "module", "template", "variable", "names"});
}

/// Where a carrier's paths begin.
enum class CarrierScope {
    Plugin,        ///< At the root of a plugin.
    Configuration, ///< At any folder, which then holds agent configuration.
    Anywhere,      ///< At any folder of a bundle.
};

/// One way in which a file gets loaded or run.
struct Carrier {
    CarrierKind kind = CarrierKind::Instructions;
    CarrierScope scope = CarrierScope::Anywhere;
    std::string agent;
    /// With `{}` for the last of the keys that `at` takes. Empty for a shape that nothing loads where it stands.
    std::string trigger;
    Reach reach = Reach::Load;
    std::vector<Glob> files;
    std::vector<Glob> at; ///< The keys that lead to each hook, server or command. Empty for a whole file.
    std::string as;
};

/// Where an agent looks for skills and plugins, relative to the home folder or to a project.
struct InstallPlaces {
    std::vector<std::string> search;     ///< Folders with bundles at any depth.
    std::vector<std::string> except;     ///< Folders below those from which nothing is loaded.
    std::vector<Glob> plugins;           ///< Folders that are plugins even without a manifest.
    std::vector<std::string> workspaces; ///< Further folders with configuration.
    std::vector<std::string> rewritten;  ///< Configuration that the agent changes on each run. It is listed apart.
    std::string registerFile;            ///< A JSON file that lists the paths of installed plugins.
    std::optional<Glob> registerKeys;
};

struct Agent {
    std::string name;
    InstallPlaces user;
    InstallPlaces project;
};

struct Loaders {
    std::vector<Agent> agents;
    std::vector<std::string> pluginManifests; ///< Relative to a plugin's root.
    std::vector<std::string> marketplaces;    ///< Relative to the folder whose plugins they list.
    std::vector<Carrier> carriers;
};

const Loaders& loaders();

} // namespace assayer::bundle
