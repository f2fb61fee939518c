// Which files of a bundle name, and run, which others.

#include "core/model/strings.h"
#include "core/rules/name_runs.h"
#include "core/rules/survey.h"

#include <algorithm>

namespace assayer::rules {

using syntax::Unit;
using syntax::UnitKind;

void Survey::findReferences() {
    constexpr std::size_t mostNamesakes = 8;
    std::unordered_map<std::string_view, std::vector<const bundle::File*>> byName;
    for (const bundle::File& file : bundle_->files()) {
        if (auto& namesakes = byName[fileName(file.path())]; namesakes.size() < mostNamesakes) {
            namesakes.push_back(&file);
        }
    }
    const auto add = [&](std::string_view name, const Reference& reference) {
        const auto found = byName.find(name);
        for (const bundle::File* file : found == byName.end() ? std::span<const bundle::File*>() : found->second) {
            if (file != reference.place.file) {
                references_[file].push_back(reference);
                if (reference.runs && !isTest(*reference.place.file)) {
                    run_.insert(file);
                }
            }
        }
    };
    for (const flow::Command* command : commands_) {
        const Unit& unit = *command->site.unit;
        const bool inDocument = unit.parent && unit.parent->kind == UnitKind::File && isDocument(*unit.file);
        Reference reference{Place(command->site), inDocument ? sentenceAt(*unit.parent, unit.whole.begin) : nullptr,
                            true};
        for (const std::string& word : command->words) {
            add(fileName(word), reference);
            if (&word == command->words.data()) {
                reference.runs = set_->pattern("runner").foundIn(word);
            } else if (contains(word, ".") && !word.starts_with('-')) {
                reference.runs = false;
            }
        }
    }
    findLoadedPrograms();
    const Condition running = set_->lexicon.condition("run");
    for (const Unit& unit : *units_) {
        const Reading& reading = readingOf(unit);
        for (const Mention& mention : isDocument(*unit.file) ? reading.mentions : std::span<const Mention>()) {
            const Place place(unit, mention.span);
            const Sentence& sentence = reading.sentences[mention.sentence];
            const bool runs = std::ranges::any_of(reading.framesOf(sentence), [&](const Frame& frame) {
                return running.holdsFor(frame.action) && frame.span.contains(mention.span) &&
                       !frame.mood.has(Cue::Negated);
            });
            eachName(place.text(), [&](std::string_view name, std::size_t) {
                // Among the words of a command, only a compiled file is surely what is run.
                const auto files = byName.find(name);
                const bool compiled =
                    files != byName.end() && files->second.front()->content == bundle::Content::Program;
                add(name, {place, &sentence, runs && (compiled || !contains(place.text(), " "))});
            });
        }
    }
}

/// Code has no use for a compiled file but to load it, by its name or, as Python and Java do, by its stem.
void Survey::findLoadedPrograms() {
    std::unordered_map<std::string_view, const bundle::File*> programs;
    for (const bundle::File& file : bundle_->files()) {
        if (file.content == bundle::Content::Program) {
            const std::string_view name = fileName(file.path());
            programs.emplace(name, &file);
            programs.emplace(name.substr(0, name.rfind('.')), &file);
        }
    }
    if (programs.empty()) {
        return;
    }
    for (const Unit& unit : *units_) {
        if (!parsed(unit) || isTest(*unit.file)) {
            continue;
        }
        eachName(unit.text, [&](std::string_view name, std::size_t offset) {
            const auto found = programs.find(name);
            if (found == programs.end() || run_.contains(found->second)) {
                return;
            }
            const Place place(unit, {offset, offset + name.size()});
            const bool byName = contains(name, ".") && unit.language != Language::Shell;
            if (byName || set_->pattern("loads-by-stem").foundIn(linesAround(unit.text, place.span))) {
                references_[found->second].push_back({.place = place, .runs = true});
                run_.insert(found->second);
            }
        });
    }
}

} // namespace assayer::rules
