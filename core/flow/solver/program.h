#pragma once

#include "core/flow/analysis.h"
#include "core/flow/solver/value.h"

#include <map>

namespace assayer::flow {

/// Stands for an unknown part in nested code, followed by its number and an "X". It parses as a word in any language.
inline constexpr std::string_view holeMarker = "ASSAYERHOLE";

/// A lowered unit, or code that another unit holds in a string.
struct Module {
    const syntax::Unit* unit = nullptr;
    Language language = Language::Shell;
    std::string_view code;
    Lowered lowered;
    std::optional<Site> host; ///< Where code in a string is run.
    Object* scope = nullptr;  ///< Set once it has begun to run.

    Site siteOf(const Node& node) const;
    bool isScript() const { return !host && unit->kind == syntax::UnitKind::File; }
};

/// All code of a bundle, and how its files find each other.
class Program {
public:
    Program(const syntax::Units& units, const MayParse& mayParse, Arena& arena);

    std::deque<Module>& modules() { return modules_; }
    std::size_t size() const { return size_; }

    /// The script that an import or `source` names, or null where it is not in the bundle. With `search`, a Python
    /// module is also looked for outside the importer's folders, since the search path may have been changed.
    Module* resolve(std::string_view name, const Module& from, bool search);
    /// The script at a path, or else the only one of its name.
    Module* scriptAt(std::string_view path, const Module& from);
    /// True where a folder of scripts could be this Python package.
    bool isPackage(std::string_view name) const;

private:
    Module* firstOf(const std::string& stem, std::span<const std::string_view> endings);

    std::deque<Module> modules_;
    std::map<std::string_view, Module*, std::less<>> byPath_;
    std::multimap<std::string_view, Module*, std::less<>> byName_;
    std::multimap<std::string_view, Module*, std::less<>> byFolderName_;
    std::size_t size_ = 0;
};

} // namespace assayer::flow
