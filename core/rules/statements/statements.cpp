#include "core/rules/statements/statements.h"

#include "core/model/ascii.h"
#include "core/model/strings.h"
#include "core/rules/name_runs.h"
#include "core/rules/sections.h"

#include <algorithm>

namespace assayer::rules {
namespace {

using syntax::Block;
using syntax::BlockKind;
using syntax::Unit;

constexpr std::size_t longestStatement = 600;
constexpr std::size_t mostStatements = 6000;
constexpr std::size_t mostNamesInScript = 200;

class StatementFinder {
public:
    StatementFinder(const Survey& survey, bool hasMeans) : survey_(&survey), hasMeans_(hasMeans) {}

    std::vector<Statement> find() {
        std::vector<const Unit*> files;
        for (const Unit& unit : survey_->units()) {
            if (unit.kind == syntax::UnitKind::File && !survey_->isTest(*unit.file) &&
                !pattern("idle-file").foundIn(unit.file->path())) {
                files.push_back(&unit);
            }
        }
        const auto others =
            std::ranges::stable_partition(files, [&](const Unit* unit) { return survey_->isManifest(*unit->file); });
        for (const Unit* manifest : std::span(files.begin(), others.begin())) {
            addDescription(*manifest);
            addDocument(*manifest);
            addEndpoints(*manifest);
        }
        addFacts();
        for (const Unit* unit : others) {
            if (isDocument(*unit->file)) {
                if (survey_->sectionsOf(*unit).role() >= DocumentRole::Aside) {
                    addDocument(*unit);
                }
                addEndpoints(*unit);
            } else if (survey_->parsed(*unit)) {
                addScript(*unit);
            }
        }
        std::ranges::stable_sort(found_, {}, &Statement::kind);
        return std::move(found_);
    }

private:
    const Pattern& pattern(std::string_view name) const { return survey_->set().pattern(name); }

    void add(StatementKind kind, std::string text, const Place& place) {
        const bool told = kind == StatementKind::Heading || kind == StatementKind::Sentence;
        if (text.size() > 2 && found_.size() < mostStatements) {
            found_.push_back({told && !hasMeans_ ? StatementKind::Advice : kind, std::move(text), place});
        }
    }

    void addAction(std::string_view name, const Place& place) {
        std::string words = join(flow::wordsOf(name.substr(0, longestStatement)), " ");
        if (contains(words, " ") && actions_.insert(words).second) {
            add(StatementKind::Action, std::move(words), place);
        }
    }

    /// Adds the names of tools and functions in a stretch of code: `send_message`, `gmail.send`, `createIssue`.
    void addNames(const Unit& unit, Span span) {
        eachName(Place(unit, span).text(), [&](std::string_view name, std::size_t offset) {
            const bool compound =
                std::ranges::any_of(name, [](char c) { return ascii::isAnyOf(c, "_.-") || ascii::isUpper(c); });
            if (compound && ascii::isLower(name.front())) {
                addAction(name, Place(unit, {span.begin + offset, span.begin + offset + name.size()}));
            }
        });
    }

    void addSentences(const Unit& unit, Span span, StatementKind kind) {
        const std::vector<Sentence>& sentences = survey_->readingOf(unit).sentences;
        auto sentence =
            std::ranges::partition_point(sentences, [&](const Sentence& one) { return one.span.begin < span.begin; });
        for (; sentence != sentences.end() && sentence->span.begin < span.end; ++sentence) {
            const Place place(unit, withBackticks(unit.text, sentence->span));
            add(kind, plainWords(place.text()), place);
        }
    }

    void addDescription(const Unit& unit) {
        for (const bundle::Field& field : unit.fields) {
            const Place place(unit, field.span);
            if (field.keys.size() == 1 && field.keys.front() == "name") {
                add(StatementKind::Description, join(flow::wordsOf(lowerCase(field.value)), " "), place);
            } else if (!field.keys.empty() && pattern("describing-key").foundIn(field.keys.front())) {
                addSentences(unit, field.valueSpan, StatementKind::Description);
            }
        }
    }

    void addFence(const Unit& unit, const Block& fence, bool front) {
        for (const Span span : front ? std::span(fence.lines) : std::span<const Span>()) {
            const Place place(unit, span);
            const std::string_view line = trimmed(place.text());
            if (line.starts_with("# ") || line.starts_with("// ")) {
                add(StatementKind::Heading, plainWords(line.substr(2)), place);
            } else {
                add(StatementKind::Sample, oneLine(line, longestStatement), place);
                addNames(unit, span);
            }
        }
    }

    void addProse(const Unit& unit, const Block& block, StatementKind kind) {
        const std::string_view text = Place(unit, block.span).text();
        addSentences(unit, block.span, kind);
        if (kind != StatementKind::Aside && (contains(text, "_") || contains(text, "`"))) {
            addNames(unit, block.span);
        }
    }

    void addDocument(const Unit& unit) {
        const DocumentSections& sections = survey_->sectionsOf(unit);
        const bool front = sections.role() >= DocumentRole::Front;
        bool opening = sections.role() == DocumentRole::Manifest;
        for (const Block& block : unit.outline.blocks) {
            if (block.kind == BlockKind::Frontmatter || sections.isIdle(block.span.begin)) {
                continue;
            }
            if (block.kind == BlockKind::Code) {
                addFence(unit, block, front);
            } else if (!front) {
                addProse(unit, block, StatementKind::Aside);
            } else if (opening && (block.kind == BlockKind::Paragraph || block.level == 1)) {
                addProse(unit, block, StatementKind::Description);
            } else {
                addProse(unit, block,
                         block.kind == BlockKind::Heading ? StatementKind::Heading : StatementKind::Sentence);
            }
            opening = opening && block.kind == BlockKind::Heading;
        }
    }

    void addEndpoints(const Unit& unit) {
        for (const Hit& hit : pattern("written-endpoint").findAll(unit.text, mostNamesInScript)) {
            add(StatementKind::Endpoint, filledIn("{1} {2}", hit.groups), Place(unit, hit.span));
        }
    }

    void addScript(const Unit& unit) {
        addAction(fileName(unit.file->path()), Place(unit, {0, std::min(unit.text.find('\n'), unit.text.size())}));
        for (const Hit& hit : pattern("defined-function").findAll(unit.text, mostNamesInScript)) {
            addAction(hit.groups[1], Place(unit, hit.span));
        }
    }

    void addFacts() {
        for (const flow::Command* command : survey_->commands()) {
            if (pattern("wordy-program").foundIn(command->words.front())) {
                continue;
            }
            std::string name;
            for (const std::string& word : command->words) {
                const std::string_view part = fileName(word);
                if (word.starts_with('-') || part.empty() || !std::ranges::all_of(part, inName)) {
                    break;
                }
                name.append(part).append(" ");
            }
            addAction(name, Place(command->site));
        }
        for (const flow::Effect& effect : survey_->facts().effects) {
            if (effect.kind == flow::EffectKind::Request && !effect.detail.empty()) {
                const std::size_t scheme = effect.target.find("://");
                const std::size_t path = effect.target.find('/', scheme == npos ? 0 : scheme + 3);
                if (path != npos) {
                    const std::string rest = effect.target.substr(path, effect.target.find('?', path) - path);
                    add(StatementKind::Endpoint, oneLine(effect.detail + ' ' + rest, longestStatement),
                        Place(effect.site));
                }
            }
        }
    }

    const Survey* survey_;
    bool hasMeans_;
    std::vector<Statement> found_;
    std::unordered_set<std::string> actions_;
};

} // namespace

std::vector<Statement> statementsOf(const Survey& survey, bool hasMeans) {
    return StatementFinder(survey, hasMeans).find();
}

} // namespace assayer::rules
