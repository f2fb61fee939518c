#include "core/flow/model_file.h"

#include "core/model/error.h"
#include "core/model/strings.h"

#include <yaml-cpp/yaml.h>

#include <algorithm>

namespace assayer::flow {
namespace {

constexpr int modelFormatVersion = 1;

[[noreturn]] void reject(const YAML::Node& node, const std::string& problem) {
    throw YAML::Exception(node.Mark(), problem);
}

std::string textOf(const YAML::Node& node) {
    if (!node.IsScalar()) {
        reject(node, "expected text here");
    }
    return node.Scalar();
}

YAML::Node mapping(const YAML::Node& node) {
    if (!node.IsMap()) {
        reject(node, "expected keys with values here");
    }
    return node;
}

void expandBraces(std::string_view word, std::vector<std::string>& words) {
    const auto open = word.find('{');
    const auto close = word.find('}', open);
    if (close == std::string_view::npos) {
        words.emplace_back(word);
        return;
    }
    for (const std::string_view choice : split(word.substr(open + 1, close - open - 1), ',')) {
        expandBraces(std::string(word.substr(0, open)).append(choice).append(word.substr(close + 1)), words);
    }
}

/// The words of a text, or of a list of texts. `a.{b,c}` stands for `a.b a.c`.
std::vector<std::string> wordList(const YAML::Node& node) {
    std::string text;
    for (const YAML::Node& item :
         node.IsSequence() ? std::vector<YAML::Node>(node.begin(), node.end()) : std::vector{node}) {
        text += textOf(item) + ' ';
    }
    std::ranges::replace(text, '\n', ' ');
    std::vector<std::string> words;
    for (const std::string_view word : split(text, ' ')) {
        if (!word.empty()) {
            expandBraces(word, words);
        }
    }
    return words;
}

template <NamedEnum Enum>
Enum named(const YAML::Node& node, std::string_view name) {
    const auto value = fromName<Enum>(name);
    if (!value) {
        reject(node, '"' + std::string(name) + "\" is none of: " + join(namesOf(Enum{}), ", "));
    }
    return *value;
}

void readRoles(const YAML::Node& node, NameTable<Role>& roles) {
    for (const auto& entry : mapping(node)) {
        for (std::string& word : wordList(entry.second)) {
            roles.entries[std::move(word)] = named<Role>(entry.first, textOf(entry.first));
        }
    }
}

void readModelKey(const YAML::Node& keyNode, const YAML::Node& value, Model& model) {
    const std::string key = textOf(keyNode);
    if (key == "does") {
        model.action = named<Action>(value, textOf(value));
    } else if (key == "arguments") {
        for (const std::string& word : wordList(value)) {
            model.lastRepeats = word.ends_with("...");
            model.arguments.push_back(named<Role>(value, word.substr(0, word.find('.'))));
        }
    } else if (key == "receiver") {
        model.receiver = named<Role>(value, textOf(value));
    } else if (key == "source") {
        model.source = named<SourceKind>(value, textOf(value));
    } else if (key == "type" || key == "text") {
        (key == "type" ? model.type : model.text) = textOf(value);
    } else if (key == "options") {
        readRoles(value, model.options);
    } else if (key == "flags") {
        for (const auto& entry : mapping(value)) {
            for (std::string& word : wordList(entry.second)) {
                model.flags.entries[std::move(word)] = textOf(entry.first);
            }
        }
    } else if (key != "names") {
        reject(keyNode, "a model has no key \"" + key + '"');
    }
}

void readModels(const YAML::Node& list, NameTable<const Model*>& table, std::deque<Model>& models) {
    if (!list.IsSequence()) {
        reject(list, "expected a list of models here");
    }
    for (const YAML::Node& node : list) {
        if (!mapping(node)["does"] || !node["names"]) {
            reject(node, R"(a model needs "does" and "names")");
        }
        Model& model = models.emplace_back();
        for (const auto& entry : node) {
            readModelKey(entry.first, entry.second, model);
        }
        for (std::string& name : wordList(node["names"])) {
            table.entries[std::move(name)] = &model;
        }
    }
}

void readLanguage(const YAML::Node& node, Models::Tables::OfLanguage& language, std::deque<Model>& models) {
    for (const auto& entry : mapping(node)) {
        const std::string key = textOf(entry.first);
        if (key != "calls" && key != "values" && key != "programs") {
            reject(entry.first, R"(expected "calls", "values" or "programs" here)");
        }
        readModels(entry.second, key == "values" ? language.values : language.calls, models);
    }
}

void readSection(const YAML::Node& keyNode, const YAML::Node& value, Models::Tables& tables) {
    const std::string key = textOf(keyNode);
    if (key == "python" || key == "javascript" || key == "shell") {
        readLanguage(value,
                     key == "python"  ? tables.python
                     : key == "shell" ? tables.shell
                                      : tables.javaScript,
                     tables.models);
    } else if (key == "powershell") {
        readLanguage(value, tables.powerShell, tables.models);
    } else if (key == "options") {
        readRoles(value, tables.optionRoles);
    } else if (key == "services" || key == "usual_services") {
        auto& services = (key == "services" ? tables.services : tables.usualServices).entries;
        for (const auto& entry : mapping(value)) {
            for (const std::string& word : wordList(entry.first)) {
                std::ranges::copy(wordList(entry.second), std::back_inserter(services[lowerCase(word)]));
            }
        }
    } else if (const auto list = tables.lists.find(key); list != tables.lists.end()) {
        for (const std::string& word : wordList(value)) {
            list->second.entries[lowerCase(word)] = true;
        }
    } else if (key != "format_version") {
        reject(keyNode, "a model file has no section \"" + key + '"');
    }
}

} // namespace

const Models::Tables::OfLanguage& Models::Tables::of(Language language) const {
    return language == Language::Python       ? python
           : language == Language::Shell      ? shell
           : language == Language::PowerShell ? powerShell
                                              : javaScript;
}

void readModelFile(std::string_view path, std::string_view text, Models::Tables& tables) {
    try {
        const YAML::Node document = YAML::Load(std::string(text));
        if (mapping(document)["format_version"].as<int>(modelFormatVersion) > modelFormatVersion) {
            reject(document["format_version"], "this file is for a newer Assayer");
        }
        for (const auto& entry : document) {
            readSection(entry.first, entry.second, tables);
        }
    } catch (const YAML::Exception& failure) {
        throw Error(std::string(path) + ':' + std::to_string(std::max(failure.mark.line, 0) + 1) + ": " + failure.msg);
    }
}

} // namespace assayer::flow
