#pragma once

#include "core/flow/models.h"

#include <deque>

namespace assayer::flow {

struct Models::Tables {
    struct OfLanguage {
        NameTable<const Model*> calls;
        NameTable<const Model*> values;
    };

    std::deque<Model> models;
    OfLanguage python;
    OfLanguage javaScript;
    OfLanguage shell;
    OfLanguage powerShell;
    NameTable<bool> pythonPackages;
    NameTable<Role> optionRoles;
    NameTable<std::vector<std::string>> services;
    NameTable<std::vector<std::string>> usualServices;
    /// The sections that are lists of words, by name.
    std::unordered_map<std::string, NameTable<bool>, NameHash, std::equal_to<>> lists;

    const OfLanguage& of(Language language) const;
    const NameTable<bool>& list(std::string_view name) const { return lists.find(name)->second; }
};

/// Adds one model file. A later model replaces an earlier one of the same name.
void readModelFile(std::string_view path, std::string_view text, Models::Tables& tables);

} // namespace assayer::flow
