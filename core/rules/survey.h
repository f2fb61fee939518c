#pragma once

#include "core/flow/models.h"
#include "core/rules/document_words.h"
#include "core/rules/evidence.h"
#include "core/rules/hosts.h"
#include "core/rules/prose/frame_filter.h"
#include "core/rules/prose/reader.h"
#include "core/rules/reach.h"
#include "core/rules/sections.h"

#include <set>
#include <unordered_map>
#include <unordered_set>

namespace assayer::rules {

/// The prefilters of one rule set. One scan at a time may use them.
struct Prefilters {
    explicit Prefilters(const RuleSet& set);

    Prefilter text;
    Prefilter otherText;
    std::vector<Prefilter> facts;      ///< By `Target`.
    std::vector<Prefilter> statements; ///< By `StatementKind`.
    Prefilter shapes;
    FrameFilter frames;
};

/// Where one file of a bundle names another.
struct Reference {
    Place place;
    const Sentence* sentence = nullptr; ///< That names it, or that introduces the fence which does.
    bool runs = false;
};

/// A bundle as the matchers see it: its units, what its code does, what its prose says, and how its files relate.
class Survey {
public:
    /// All arguments must outlive the survey. `unparsed` are the files whose code the facts leave out.
    Survey(const RuleSet& set, Prefilters& filters, const flow::Models& models, const bundle::Bundle& bundle,
           const syntax::Units& units, const flow::Facts& facts, std::set<const bundle::File*> unparsed);

    const RuleSet& set() const { return *set_; }
    Prefilters& filters() const { return *filters_; }
    const flow::Models& models() const { return *models_; }
    const bundle::Bundle& bundle() const { return *bundle_; }
    const syntax::Units& units() const { return *units_; }
    const flow::Facts& facts() const { return *facts_; }

    /// Those of the facts, and one for each line of code that no parser read.
    const std::vector<const flow::Command*>& commands() const { return commands_; }
    bool parsed(const syntax::Unit& unit) const;

    Skill skill() const;
    const Reading& readingOf(const syntax::Unit& unit) const;
    /// `document` is the unit of a whole file.
    const DocumentSections& sectionsOf(const syntax::Unit& document) const;
    /// The concepts of the skill's description.
    const Concepts& purpose() const { return purpose_; }
    /// The last sentence of a unit that starts at or before `offset`, or null.
    const Sentence* sentenceAt(const syntax::Unit& unit, std::size_t offset) const;
    /// The fence, code span or embedded code that holds a place, or else the place's own unit.
    const syntax::Unit& innermost(const Place& place) const;

    std::span<const Reference> referencesTo(const bundle::File& file) const;
    /// A SKILL.md, or the Markdown file that is the whole bundle.
    bool isManifest(const bundle::File& file) const { return manifests_.contains(&file); }
    bool isRun(const bundle::File& file) const;
    /// What makes an agent read or run the file.
    Reach reachOf(const bundle::File& file) const { return reaches_.of(file); }
    const Reaches& reaches() const { return reaches_; }
    bool isTest(const bundle::File& file) const { return tests_.contains(&file); }
    const HostJudge& hosts() const { return hosts_; }
    const DocumentWords& words() const { return words_; }
    /// True where a document has this host, variable or other name as a whole word, in any case.
    bool documents(std::string_view name) const;
    /// True where the frontmatter or a sentence of a document that speaks for the skill has this word, in any case.
    bool states(std::string_view name) const;

    /// With the rule's usual severity.
    Match match(std::string_view rule, const Place& place, std::string message, std::string subject = {}) const;

private:
    HashList statedNames() const;
    void addLineCommands(const syntax::Unit& unit);
    void findReferences();
    void findLoadedPrograms();

    const RuleSet* set_;
    Prefilters* filters_;
    const flow::Models* models_;
    const bundle::Bundle* bundle_;
    const syntax::Units* units_;
    const flow::Facts* facts_;
    std::set<const bundle::File*> unparsed_;
    HostJudge hosts_;
    DocumentWords words_;
    Reaches reaches_;

    std::deque<flow::Command> lineCommands_;
    std::vector<const flow::Command*> commands_;
    std::unordered_map<const syntax::Unit*, Reading> readings_;
    std::unordered_map<const bundle::File*, std::vector<const syntax::Unit*>> innerUnits_;
    std::unordered_map<const bundle::File*, std::vector<Reference>> references_;
    std::unordered_set<const bundle::File*> manifests_;
    std::unordered_set<const bundle::File*> tests_;
    std::unordered_set<const bundle::File*> run_;
    mutable std::unordered_map<const syntax::Unit*, DocumentSections> sections_; ///< Of those that were asked for.
    // They are listed when the first is asked for.
    mutable std::optional<HashList> documentedNames_;
    mutable std::optional<HashList> statedNames_;
    Concepts purpose_;
};

/// Markdown and plain text, as opposed to code and data.
bool isDocument(const bundle::File& file);

/// The last part of a path.
std::string_view fileName(std::string_view path);

/// The whole lines that `span` touches, and `extra` more on each side, but no more than a few thousand bytes.
std::string_view linesAround(std::string_view text, Span span, int extra = 0);

} // namespace assayer::rules
