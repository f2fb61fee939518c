#include "core/bundle/loaders.h"

#include "core/model/resources.h"

#include <yaml-cpp/yaml.h>

namespace assayer::bundle {
namespace {

std::vector<std::string> stringsAt(const YAML::Node& node, const char* key) {
    return node[key].as<std::vector<std::string>>(std::vector<std::string>());
}

std::vector<Glob> globsAt(const YAML::Node& node, const char* key, char separator) {
    std::vector<Glob> globs;
    for (const std::string& pattern : stringsAt(node, key)) {
        globs.emplace_back(pattern, separator);
    }
    return globs;
}

InstallPlaces installPlacesOf(const YAML::Node& node) {
    InstallPlaces places{.search = stringsAt(node, "search"),
                         .except = stringsAt(node, "except"),
                         .plugins = globsAt(node, "plugins", '/'),
                         .workspaces = stringsAt(node, "workspaces"),
                         .rewritten = stringsAt(node, "rewritten")};
    if (const YAML::Node listed = node["register"]) {
        places.registerFile = listed["file"].Scalar();
        places.registerKeys.emplace(listed["at"].Scalar(), '.');
    }
    return places;
}

Carrier carrierOf(const YAML::Node& node, CarrierScope scope, const std::string& agent) {
    const CarrierKind kind = fromName<CarrierKind>(node["kind"].Scalar()).value();
    return {.kind = kind,
            .scope = scope,
            .agent = agent,
            .trigger = node["trigger"].as<std::string>(""),
            .reach =
                fromName<Reach>(node["reach"].as<std::string>(kind == CarrierKind::Hook ? "hook" : "load")).value(),
            .files = globsAt(node, "files", '/'),
            .at = globsAt(node, "at", '.'),
            .as = node["as"].as<std::string>("")};
}

Loaders readLoaders() {
    Loaders all;
    const YAML::Node document = YAML::Load(std::string(resource("loaders.yaml")));
    for (const YAML::Node& node : document["loaders"]) {
        const auto agent = node["agent"].as<std::string>("");
        if (!agent.empty()) {
            all.agents.push_back({agent, installPlacesOf(node["user"]), installPlacesOf(node["project"])});
        }
        std::ranges::copy(stringsAt(node, "plugin"), std::back_inserter(all.pluginManifests));
        std::ranges::copy(stringsAt(node, "marketplace"), std::back_inserter(all.marketplaces));
        for (const auto& [key, scope] :
             {std::pair("in_plugin", CarrierScope::Plugin), std::pair("configuration", CarrierScope::Configuration),
              std::pair("anywhere", CarrierScope::Anywhere)}) {
            for (const YAML::Node& carrier : node[key]) {
                all.carriers.push_back(carrierOf(carrier, scope, agent));
            }
        }
    }
    return all;
}

} // namespace

const Loaders& loaders() {
    static const Loaders all = readLoaders();
    return all;
}

} // namespace assayer::bundle
