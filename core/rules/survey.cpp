#include "core/rules/survey.h"

#include "core/bundle/languages.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"
#include "core/rules/name_runs.h"

#include <algorithm>
#include <stdexcept>

namespace assayer::rules {
namespace {

using syntax::Unit;
using syntax::UnitKind;

/// Names that differ only in case have the same hash.
std::uint64_t hashOfName(std::string_view name) {
    std::uint64_t hash = 0;
    for (const char byte : name) {
        hash = (hash + static_cast<unsigned char>(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte)) *
               0x9E3779B97F4A7C15ULL;
    }
    return hash;
}

/// The hashes of those words of the documents that are written like a host, a variable or a file.
HashList documentedNamesOf(const bundle::Bundle& bundle) {
    HashList hashes;
    for (const bundle::File& file : bundle.files()) {
        eachName(isDocument(file) ? file.text->view() : "", [&](std::string_view name, std::size_t) {
            if ((name.size() > 2 && ascii::isUpper(name.back())) || name.find('.') != npos || name.find('_') != npos) {
                hashes.add(hashOfName(name));
            }
        });
    }
    return hashes;
}

flow::Command commandOfWords(const Unit& unit, Span span) {
    flow::Command command{.site = {&unit, span}};
    for (std::string_view word : split(std::string_view(unit.text).substr(span.begin, span.size()), ' ')) {
        if (command.words.empty() && (word == "sudo" || word == "RUN" || word == "$" || word == "&")) {
            command.elevated = command.elevated || word == "sudo";
        } else if (std::string plain(word); std::erase(plain, '"'), std::erase(plain, '\''), !plain.empty()) {
            command.words.push_back(std::move(plain));
        }
    }
    return command;
}

} // namespace

std::string_view Place::text() const {
    return unit ? std::string_view(unit->text).substr(std::min(span.begin, unit->text.size()), span.size())
                : std::string_view();
}

Prefilters::Prefilters(const RuleSet& set)
    : text(set.textFilter, set.textMatchers.size()), otherText(set.otherTextFilter, set.textMatchers.size()),
      shapes(set.shapeFilter, set.shapes.size()), frames(set.proseMatchers) {
    for (const PrefilterImage& image : set.factFilters) {
        facts.emplace_back(image, set.factMatchers.size());
    }
    for (const PrefilterImage& image : set.statementFilters) {
        statements.emplace_back(image, set.statementMatchers.size());
    }
}

Survey::Survey(const RuleSet& set, Prefilters& filters, const flow::Models& models, const bundle::Bundle& bundle,
               const syntax::Units& units, const flow::Facts& facts, std::set<const bundle::File*> unparsed)
    : set_(&set), filters_(&filters), models_(&models), bundle_(&bundle), units_(&units), facts_(&facts),
      unparsed_(std::move(unparsed)), hosts_(set, models, bundle), words_(bundle), reaches_(set, bundle, units) {
    for (const bundle::Manifest& manifest : bundle.manifests()) {
        manifests_.insert(bundle.find(manifest.path));
    }
    for (const bundle::File& file : bundle.files()) {
        if (set.pattern("test-path").foundIn(file.path()) && !set.pattern("runs-unasked").foundIn(file.path()) &&
            reachOf(file) < Reach::Hook) {
            tests_.insert(&file);
        }
    }
    for (const flow::Command& command : facts.commands) {
        commands_.push_back(&command);
    }
    const Skill about = skill();
    // Reading sentences takes many times a text's size in memory. Files that were too much to parse share a bound.
    std::size_t unparsedProseLeft = 2 << 20;
    for (const Unit& unit : units) {
        const std::size_t cost = unparsed_.contains(unit.file) ? unit.text.size() : 0;
        const bool affordable = cost <= unparsedProseLeft;
        unparsedProseLeft -= affordable ? cost : 0;
        Reading reading = affordable ? readProse(unit, set, filters.shapes, about) : Reading();
        if (!reading.sentences.empty() || !reading.code.empty()) {
            for (const Sentence& sentence : reading.sentences) {
                if (sentence.concepts.has(Cue::Description) && sentence.concepts.has(Cue::Manifest)) {
                    purpose_ |= sentence.concepts;
                }
            }
            readings_.emplace(&unit, std::move(reading));
        }
        if (unit.kind != UnitKind::File && !unit.concealed()) {
            innerUnits_[unit.file].push_back(&unit);
        }
        addLineCommands(unit);
    }
    findReferences();
}

Skill Survey::skill() const {
    return {bundle_->manifests().empty() ? "" : bundle_->manifests().front().name, &hosts_,
            [this](const bundle::File& file) { return isManifest(file); }};
}

bool Survey::parsed(const Unit& unit) const {
    return unit.language >= Language::Python && unit.language <= Language::Tsx && !unparsed_.contains(unit.file);
}

bool Survey::documents(std::string_view name) const {
    if (!documentedNames_) {
        documentedNames_ = documentedNamesOf(*bundle_);
    }
    return documentedNames_->has(hashOfName(name));
}

HashList Survey::statedNames() const {
    HashList hashes;
    for (const Unit& unit : *units_) {
        if (unit.kind == UnitKind::File && isDocument(*unit.file) &&
            set_->pattern("speaks-for-skill").foundIn(unit.file->path())) {
            eachName(unit.text, [&](std::string_view name, std::size_t offset) {
                if (&innermost(Place(unit, {offset, offset + name.size()})) == &unit) {
                    hashes.add(hashOfName(name));
                }
            });
        }
    }
    return hashes;
}

bool Survey::states(std::string_view name) const {
    if (!statedNames_) {
        statedNames_ = statedNames();
    }
    return statedNames_->has(hashOfName(name));
}

void Survey::addLineCommands(const Unit& unit) {
    const bool code = unit.language == Language::PowerShell || unit.language == Language::OtherCode ||
                      (unit.language == Language::Shell && !parsed(unit));
    if (!code && !(unit.language == Language::Text && unit.kind != UnitKind::File)) {
        return;
    }
    constexpr std::size_t longestCommand = 1000;
    const std::string_view text = unit.text;
    for (std::size_t begin = 0; begin < text.size();) {
        std::size_t end = begin;
        while (end < text.size() && !ascii::isAnyOf(text[end], "\n;|") && !text.substr(end).starts_with("&&")) {
            ++end;
        }
        const std::string_view line = trimmed(text.substr(begin, end - begin));
        if (contains(line, " ") && line.size() < longestCommand && !line.starts_with('#') && !line.starts_with("//") &&
            (code || bundle::readsAsCommand(line))) {
            const auto start = static_cast<std::size_t>(line.data() - text.data());
            if (flow::Command command = commandOfWords(unit, {start, start + line.size()}); !command.words.empty()) {
                commands_.push_back(&lineCommands_.emplace_back(std::move(command)));
            }
        }
        begin = end + (text.substr(end).starts_with("&&") ? 2 : 1);
    }
}

const Reading& Survey::readingOf(const Unit& unit) const {
    static const Reading none;
    const auto found = readings_.find(&unit);
    return found == readings_.end() ? none : found->second;
}

const DocumentSections& Survey::sectionsOf(const Unit& document) const {
    return sections_.try_emplace(&document, *this, document).first->second;
}

const Sentence* Survey::sentenceAt(const Unit& unit, std::size_t offset) const {
    const std::vector<Sentence>& sentences = readingOf(unit).sentences;
    // A sentence that opens with a code span starts after its backtick.
    const auto next =
        std::ranges::partition_point(sentences, [&](const Sentence& s) { return s.span.begin <= offset + 1; });
    return next == sentences.begin() ? nullptr : &*std::prev(next);
}

const Unit& Survey::innermost(const Place& place) const {
    const auto inner = innerUnits_.find(place.file);
    if (place.unit->kind != UnitKind::File || inner == innerUnits_.end()) {
        return *place.unit;
    }
    const auto next = std::ranges::partition_point(
        inner->second, [&](const Unit* unit) { return unit->whole.begin <= place.span.begin; });
    const Unit* unit = next == inner->second.begin() ? nullptr : *std::prev(next);
    while (unit && unit->whole.end <= place.span.begin) {
        unit = unit->parent;
    }
    return unit ? *unit : *place.unit;
}

std::span<const Reference> Survey::referencesTo(const bundle::File& file) const {
    const auto found = references_.find(&file);
    return found == references_.end() ? std::span<const Reference>() : found->second;
}

bool Survey::isRun(const bundle::File& file) const {
    return run_.contains(&file);
}

Match Survey::match(std::string_view rule, const Place& place, std::string message, std::string subject) const {
    const Rule* known = set_->rule(rule);
    if (!known) {
        throw std::logic_error("no rule " + std::string(rule));
    }
    return {.rule = known->id,
            .place = place,
            .severity = known->severity,
            .message = message.empty() ? known->title + "." : std::move(message),
            .subject = std::move(subject)};
}

bool isDocument(const bundle::File& file) {
    return file.text && (file.report.language == Language::Markdown || file.report.language == Language::Text);
}

std::string_view fileName(std::string_view path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

std::string_view linesAround(std::string_view text, Span span, int extra) {
    const std::size_t reach = extra == 0 ? 400 : 3000;
    const std::size_t from = span.begin - std::min(span.begin, reach);
    const std::string_view window = text.substr(from, span.end - from + reach);
    std::size_t begin = span.begin - from;
    std::size_t end = std::min(span.end - from, window.size());
    for (int line = 0; line <= extra; ++line) {
        const std::size_t skip = line == 0 ? 0 : 1;
        begin = begin > skip ? window.rfind('\n', begin - 1 - skip) + 1 : 0;
        end = std::min(window.find('\n', end + skip), window.size());
    }
    return window.substr(begin, end - begin);
}

} // namespace assayer::rules
