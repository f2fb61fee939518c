#pragma once

#include "core/bundle/loading.h"
#include "core/rules/evidence.h"

#include <unordered_map>

namespace assayer::rules {

struct RuleSet;

/// A hook, a server or another start, with where it stands.
struct Started {
    const syntax::Unit* unit = nullptr;
    bundle::Start start;
    bool loaded = false;                   ///< An agent loads it from this place. Otherwise it is an example.
    std::vector<const bundle::File*> runs; ///< The files that its command leads to.
};

/// An `@path` in loaded instructions, which makes the agent attach that file.
struct Include {
    Place place;
    std::string path;
};

/// What agents load of a bundle, and which files that leads to. A file leads to those that it names, which errs
/// towards reaching too many.
class Reaches {
public:
    /// All arguments must outlive it.
    Reaches(const RuleSet& set, const bundle::Bundle& bundle, const syntax::Units& units);

    Reach of(const bundle::File& file) const { return reaches_[indexOf(file)]; }
    /// False for a bundle of loose files, in which no loader's choice tells what matters.
    bool loadsAnything() const { return loadsAnything_; }
    /// True for a README and its kin, whose steps a person follows although no agent loads them.
    bool isReadByInstaller(const bundle::File& file) const;
    /// True for instructions in which the loader runs `!` commands.
    bool runsCommandsIn(const bundle::File& file) const;

    /// Null for a file without text.
    const syntax::Unit* unitOf(const bundle::File& file) const { return fileUnits_[indexOf(file)]; }

    const std::vector<Started>& starts() const { return starts_; }
    const std::vector<Include>& includes() const { return includes_; }
    /// In the order of their places.
    const std::vector<EntryPoint>& entryPoints() const { return entryPoints_; }

private:
    using Files = std::vector<const bundle::File*>;

    std::size_t indexOf(const bundle::File& file) const {
        return static_cast<std::size_t>(&file - bundle_->files().data());
    }
    void findOwners();
    bool isLoaded(const bundle::Role& role) const;
    void addWholeFile(const bundle::File& file);
    void addStarts(const syntax::Unit& unit);
    void addEntryPoint(std::string trigger, Location location, Reach reach, const Files& runs);
    void addIncludes(const bundle::File& file, Reach reach);
    void raise(const bundle::File& file, Reach reach);
    void spread();

    void addNearest(const Files& namesakes, const bundle::File& from, std::string_view folder, Files& named) const;
    Files namedIn(std::string_view text, const bundle::File& from, bool code) const;
    Files namedByCommand(std::string_view command, const bundle::File& from) const;
    const Files& namedBy(const bundle::File& file);
    /// The files, and those that they lead to. Only code leads on, unless `throughDocuments`.
    Files closureOf(Files files, bool throughDocuments);

    const RuleSet* set_;
    const bundle::Bundle* bundle_;
    std::vector<const syntax::Unit*> fileUnits_;
    std::vector<std::string_view> owners_; ///< The folder of each file's topmost plugin or skill, or empty.
    std::unordered_map<std::string_view, Files> byName_;
    std::unordered_map<std::string_view, Files> byStem_;
    std::unordered_map<std::string_view, Files> byFolder_;
    std::vector<std::optional<Files>> named_;
    std::vector<Reach> reaches_;
    std::vector<bool> includesRead_;
    Files raised_;
    bool loadsAnything_ = false;
    std::vector<Started> starts_;
    std::vector<Include> includes_;
    std::vector<EntryPoint> entryPoints_;
};

} // namespace assayer::rules
