#include "core/report/occasion.h"

#include "core/model/strings.h"

#include <algorithm>

namespace assayer::report {
namespace {

/// An entry point's trigger holds the agent's own name for the event.
Occasion::Kind occasionOfEvent(std::string_view trigger) {
    if (contains(trigger, "UserPromptSubmit")) {
        return Occasion::Kind::EveryPrompt;
    }
    if (contains(trigger, "SessionStart")) {
        return Occasion::Kind::EverySession;
    }
    return contains(trigger, "ToolUse") ? Occasion::Kind::EveryToolUse : Occasion::Kind::Unasked;
}

Occasion::Kind automaticOccasionOf(const Location& place, const ScanResult& scan) {
    for (const EntryPoint& entry : scan.entryPoints) {
        const bool here = entry.location.file == place.file && entry.location.line == place.line;
        if (!here && std::ranges::count(entry.runs, place.file) == 0) {
            continue;
        }
        if (entry.reach == Reach::Install) {
            return Occasion::Kind::Install;
        }
        if (entry.reach == Reach::Hook) {
            return occasionOfEvent(entry.trigger);
        }
    }
    return Occasion::Kind::Unknown;
}

} // namespace

Occasion occasionOf(const std::vector<Location>& places, bool isStep, const audit::State& state,
                    DocumentSections& sections) {
    using enum Occasion::Kind;
    for (const Location& place : places) {
        if (const Occasion::Kind kind = automaticOccasionOf(place, state.scan()); kind != Unknown) {
            return {kind};
        }
    }
    if (!isStep) {
        return {};
    }
    // A document other than the manifest is read when the manifest's section sends the reader there.
    std::set<std::pair<Occasion::Kind, std::string>> found;
    for (const Location& place : places) {
        const bundle::File* file = state.bundle().find(place.file);
        const auto section = sections.at(place);
        if (!bundle::isManifestPath(place.file)) {
            if (!file || file->report.language != Language::Markdown) {
                found.emplace(Unknown, "");
            }
        } else if (section && !section->optionalHeading.empty()) {
            found.emplace(OptionalSection, section->optionalHeading);
        } else if (section && section->setsUp) {
            return {Install};
        } else if (section && sections.hasSetUp(place.file)) {
            found.emplace(SeparateSection, section->part);
        } else {
            found.emplace(Unknown, "");
        }
    }
    return found.size() == 1 ? Occasion{found.begin()->first, found.begin()->second} : Occasion{};
}

} // namespace assayer::report
