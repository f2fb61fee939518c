#include "core/audit/reading.h"

#include "core/audit/standing.h"
#include "core/audit/words.h"
#include "core/bundle/bundle.h"
#include "core/model/phrases.h"
#include "core/model/strings.h"

#include <algorithm>

namespace assayer::audit {
namespace {

bool isCodeThatRuns(const FileReport& report, const bundle::Bundle& bundle) {
    // Release 1 recorded no reach, so any of its scripts may run.
    if (report.reach.value_or(Reach::Instructed) < Reach::Instructed) {
        return false;
    }
    using enum Language;
    constexpr std::array code{Python, Shell, JavaScript, TypeScript, Tsx, PowerShell, OtherCode};
    const bundle::File* file = bundle.find(report.path);
    return file && (file->content == bundle::Content::Program || std::ranges::count(code, report.language) > 0);
}

std::vector<Reading> filesThatRun(const State& state) {
    std::vector<const FileReport*> reports;
    for (const FileReport& report : state.scan().files) {
        if (isCodeThatRuns(report, state.bundle())) {
            reports.push_back(&report);
        }
    }
    std::ranges::stable_sort(reports, std::greater(), &FileReport::reach);
    std::vector<Reading> files;
    for (const FileReport* report : reports) {
        Reading& file =
            files.emplace_back(Reading{.location = {.file = report->path},
                                       .reason = report->reach ? labelOf(*report->reach) : fill(Words::tr("May run"))});
        if (const auto read = state.filesRead.find(report->path); read != state.filesRead.end()) {
            file.readers = read->second;
        }
    }
    return files;
}

/// Only a reviewer's finding on all of a file speaks for the file: one on a line leaves the rest to be read.
bool standsOn(const Location& place, const Reading& reading) {
    const Location& lines = reading.location;
    return reading.isFile() ? place.line == 0
                            : place.line <= lines.endLine && lines.line <= std::max(place.line, place.endLine);
}

void addStatuses(std::vector<Reading>& list, const State& state) {
    std::multimap<std::string_view, const Finding*> harmful;
    for (const Item& item : state.items) {
        const Finding& finding = item.finding;
        if (item.decision.state == DecisionState::Confirmed && finding.location &&
            (finding.engine == manualEngine || finding.severity >= Severity::High)) {
            harmful.emplace(finding.location->file, &finding);
        }
    }
    for (Reading& reading : list) {
        const auto [first, last] = harmful.equal_range(reading.location.file);
        const auto found =
            std::find_if(first, last, [&](const auto& one) { return standsOn(*one.second->location, reading); });
        if (found != last) {
            reading.status = Reading::Status::Harmful;
            reading.finding = found->second->id;
        } else if (!reading.readers.empty()) {
            reading.status = Reading::Status::Cleared;
        }
    }
}

} // namespace

std::vector<Reading> readingListOf(const State& state, std::span<const Passage> extra) {
    std::vector<Reading> list;
    std::map<Location, std::size_t> positions;
    const auto add = [&](const Passage& passage, bool isExtra) {
        const Location lines = wholeLinesOf(passage.location);
        if (lines.line <= 0) {
            return;
        }
        const auto [position, added] = positions.try_emplace(lines, list.size());
        if (!added) {
            appendSentence(list[position->second].reason, translatedMessage(passage.reason));
            return;
        }
        Reading& reading = list.emplace_back(
            Reading{.location = lines, .reason = translatedMessage(passage.reason), .extra = isExtra});
        for (const auto& [cleared, readers] : state.passagesCleared) {
            if (holdsLines(cleared, lines)) {
                reading.readers.insert(readers.begin(), readers.end());
            }
        }
    };
    for (const Passage& passage : extra) {
        add(passage, true);
    }
    for (const Passage& passage : state.scan().passages) {
        add(passage, false);
    }
    std::ranges::move(filesThatRun(state), std::back_inserter(list));
    addStatuses(list, state);
    return list;
}

std::string describeReading(std::span<const Reading> list) {
    const auto files = std::ranges::count_if(list, &Reading::isFile);
    const auto passages = std::ssize(list) - files;
    const auto countRead = [&](bool isFile) {
        return std::ranges::count_if(list, [=](const Reading& one) { return one.isFile() == isFile && !one.isOpen(); });
    };
    const std::string ofPassages =
        fill(Words::tr("%1 of %n listed passage(s)", nullptr, static_cast<int>(passages)), countRead(false));
    const std::string ofFiles =
        fill(Words::tr("%1 of %n file(s) that run", nullptr, static_cast<int>(files)), countRead(true));
    if (files > 0 && passages > 0) {
        return fill(Words::tr("A person read %1 and %2."), ofPassages, ofFiles);
    }
    return list.empty() ? std::string() : fill(Words::tr("A person read %1."), files > 0 ? ofFiles : ofPassages);
}

Outcome outcomeOfDecisions(const State& state) {
    Outcome outcome = filesForAPerson(state).empty() ? Outcome::Pass : Outcome::Review;
    for (const Group& group : state.groups) {
        if (group.rating.stands && group.severity() >= Severity::High) {
            outcome = std::max(outcome, group.severity() == Severity::Critical ? Outcome::Malicious : Outcome::Review);
        }
    }
    return outcome;
}

std::string labelOf(Reach reach) {
    switch (reach) {
    case Reach::Unreferenced: return fill(Words::tr("Nothing leads to it"));
    case Reach::TestRunner: return fill(Words::tr("Run as a test"));
    case Reach::Instructed: return fill(Words::tr("The instructions lead to it"));
    case Reach::Hook: return fill(Words::tr("Started by a hook"));
    case Reach::Load: return fill(Words::tr("Loaded by the agent"));
    case Reach::Install: break;
    }
    return fill(Words::tr("Run at installation"));
}

Location wholeLinesOf(const Location& location) {
    return {.file = location.file, .line = location.line, .endLine = std::max(location.line, location.endLine)};
}

bool holdsLines(const Location& outer, const Location& inner) {
    return outer.line <= inner.line && inner.endLine <= outer.endLine && outer.file == inner.file;
}

std::string_view headingAbove(const bundle::Bundle& bundle, const Location& location) {
    const bundle::File* file = bundle.find(location.file);
    if (!file || !file->text || file->report.language != Language::Markdown) {
        return {};
    }
    std::string_view heading;
    bool fenced = false;
    for (int number = 1; number <= std::min(location.line, file->text->lineCount()); ++number) {
        const std::string_view line = trimmed(file->text->line(number));
        if (line.starts_with("```") || line.starts_with("~~~")) {
            fenced = !fenced;
        } else if (!fenced && line.starts_with('#')) {
            heading = line;
        }
    }
    return heading;
}

} // namespace assayer::audit
