#include "core/scan/behaviour.h"

#include "core/model/strings.h"

#include <algorithm>

namespace assayer::scan {
namespace {

constexpr std::size_t mostShown = 8;
constexpr std::size_t longestShown = 240;

std::string inOneLine(std::string_view text) {
    return oneLine(text, text.size() + 1);
}

std::string textOfGuard(const flow::Guard& guard) {
    return (guard.negated ? "not: " : "") + inOneLine(rules::Place(guard.site).text());
}

std::string textOfCommand(const flow::Command& command) {
    return (command.elevated ? "sudo " : "") + join(command.words, " ") + ' ' + join(command.redirects, " ") +
           (command.input.empty() ? "" : " <<< " + command.input);
}

/// A script that finds files beside itself would otherwise change whenever it is moved.
std::string withoutOwnPath(std::string value, std::string_view path) {
    for (const std::string_view own : {path, path.substr(0, path.rfind('/') + 1)}) {
        for (auto at = own.empty() ? npos : value.find(own); at != npos; at = value.find(own, at)) {
            const bool startsWord = at == 0 || value[at - 1] == ' ' || value[at - 1] == '"';
            startsWord ? void(value.erase(at, own.size())) : void(++at);
        }
    }
    return value;
}

std::vector<std::string> shownOf(const auto& texts, const SecretMask& mask) {
    std::vector<std::string> shown;
    for (const std::string& text : texts) {
        if (shown.size() < mostShown) {
            shown.push_back(oneLine(mask(text), longestShown));
        }
    }
    return shown;
}

} // namespace

Behaviours::Behaviours(const rules::Survey& survey) : survey_(&survey) {
    const auto add = [&](const flow::Site& site, Entry entry) {
        entry.span = site.unit->original(site.span);
        entries_[site.unit->file].push_back(entry);
        longest_[site.unit->file] = std::max(longest_[site.unit->file], entry.span.size());
    };
    const flow::Facts& facts = survey.facts();
    std::ranges::for_each(facts.commands, [&](const auto& command) { add(command.site, {.command = &command}); });
    std::ranges::for_each(facts.effects, [&](const auto& effect) { add(effect.site, {.effect = &effect}); });
    std::ranges::for_each(facts.calls, [&](const auto& call) { add(call.site, {.call = &call}); });
    std::ranges::for_each(facts.visits, [&](const auto& visit) { add(visit.site, {.visit = &visit}); });
    for (auto& [file, entries] : entries_) {
        std::ranges::sort(entries, {}, [](const Entry& entry) { return entry.span.begin; });
    }
}

std::vector<const Behaviours::Entry*> Behaviours::entriesAt(const rules::Place& place) const {
    // In minified code one call can span the file. What starts further back than this does not describe the place.
    constexpr std::size_t farthest = 4096;
    std::vector<const Entry*> found;
    const auto entries = entries_.find(place.file);
    if (!place.unit || entries == entries_.end()) {
        return found;
    }
    const Span span = place.original();
    const std::size_t from = span.begin - std::min({span.begin, longest_.at(place.file), farthest});
    for (auto entry =
             std::ranges::partition_point(entries->second, [&](const Entry& e) { return e.span.begin < from; });
         entry != entries->second.end() && entry->span.begin < span.end; ++entry) {
        if (entry->span.overlaps(span)) {
            found.push_back(&*entry);
        }
    }
    return found;
}

const std::string& Behaviours::digestOfGuard(int guard) const {
    if (guard != flow::noGuard && !guardDigests_.contains(guard)) {
        const flow::Guard& own = survey_->facts().guards[guard];
        std::string digest = sha256(digestOfGuard(own.outer) + textOfGuard(own));
        guardDigests_[guard] = std::move(digest);
    }
    return guardDigests_[guard];
}

/// In a document, the check before a command is a sentence of the same section that has the agent ask first.
std::vector<std::string> Behaviours::instructionsBefore(const rules::Place& place) const {
    constexpr std::size_t farthest = 4;
    std::vector<std::string> instructions;
    if (!place.unit || !rules::isDocument(*place.file)) {
        return instructions;
    }
    const syntax::Unit* root = place.unit;
    while (root->parent) {
        root = root->parent;
    }
    const rules::Sentence* last = survey_->sentenceAt(*root, place.original().begin);
    const rules::Sentence* first = survey_->readingOf(*root).sentences.data();
    const rules::Pattern& asks = survey_->set().pattern("asks-first");
    for (std::size_t back = 0; last && back <= std::min<std::size_t>(farthest, last - first); ++back) {
        const rules::Sentence& sentence = *(last - back);
        if (const std::string_view text = rules::Place(*root, sentence.span).text();
            sentence.section == last->section && asks.foundIn(text)) {
            instructions.push_back(inOneLine(text));
        }
    }
    return instructions;
}

Behaviour Behaviours::at(const rules::Place& place, const SecretMask& mask) const {
    std::set<std::string> values;
    std::set<std::pair<bool, int>> visits;
    for (const Entry* entry : entriesAt(place)) {
        std::string value;
        if (entry->visit) {
            visits.emplace(entry->visit->called, entry->visit->guard);
        } else if (entry->command) {
            value = textOfCommand(*entry->command);
        } else if (entry->call) {
            value = entry->call->callee + '(' + entry->call->arguments + ')';
        } else {
            value = entry->effect->target + ' ' + entry->effect->detail + ' ' + entry->effect->sent;
        }
        values.insert(withoutOwnPath(inOneLine(value), place.file->path()));
    }
    values.erase("");

    const bool called = !visits.empty() && visits.rbegin()->first;
    std::vector<std::string> guards = instructionsBefore(place);
    std::set<std::string> ways{join(guards, "\n")};
    for (const auto& [isCalled, innermost] : visits) {
        if (isCalled != called) {
            continue;
        }
        ways.insert(digestOfGuard(innermost));
        for (int guard = innermost; guard != flow::noGuard && guards.size() < mostShown;
             guard = survey_->facts().guards[guard].outer) {
            if (std::string text = textOfGuard(survey_->facts().guards[guard]); std::ranges::count(guards, text) == 0) {
                guards.push_back(std::move(text));
            }
        }
    }
    // A way without any guard counts as one, so that an unguarded second caller shows.
    const bool unguarded = visits.contains({called, flow::noGuard});
    Behaviour behaviour{.values = shownOf(values, mask),
                        .guards = shownOf(guards, mask),
                        .digest =
                            sha256(join(values, "\n") + (unguarded ? "\n\n" : "\n") + join(ways, "\n")).substr(0, 32)};
    if (called) {
        behaviour.reach.emplace_back("called");
    }
    if (const Reach reach = survey_->reachOf(*place.file); reach != Reach::Unreferenced && (called || visits.empty())) {
        behaviour.reach.emplace_back(nameOf(reach));
    }
    return behaviour;
}

} // namespace assayer::scan
