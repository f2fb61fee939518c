#pragma once

#include "core/model/names.h"
#include "core/model/strings.h"

#include <QString>

#include <yaml-cpp/yaml.h>

#include <filesystem>
#include <functional>
#include <map>

/// Strict reading of the gate's YAML files, where a line that was passed over would open the gate without a word.
namespace assayer::gate::yaml {

/// Hands the file's one document to `read`. Every fault, and whatever `read` rejects, throws an `Error` that names the
/// file and the line.
void readFile(const std::filesystem::path& file, const std::function<void(const YAML::Node&)>& read);

[[noreturn]] void reject(const YAML::Node& node, const QString& problem);
[[noreturn]] void rejectChoice(const YAML::Node& node, const std::string& choices);

/// The keys of a mapping that have a value. An unknown or repeated key is rejected.
std::map<std::string, YAML::Node> membersOf(const YAML::Node& node, const std::vector<std::string_view>& keys);
/// A single value counts as a list of one.
std::vector<YAML::Node> itemsOf(const YAML::Node& node);
std::string textOf(const YAML::Node& node);

template <NamedEnum Enum>
Enum choiceOf(const YAML::Node& node) {
    const auto value = fromName<Enum>(lowerCase(textOf(node)));
    if (!value) {
        rejectChoice(node, join(namesOf(Enum{}), ", "));
    }
    return *value;
}

} // namespace assayer::gate::yaml
