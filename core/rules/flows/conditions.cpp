#include "core/rules/flows/conditions.h"

#include "core/model/ascii.h"
#include "core/model/strings.h"

#include <algorithm>

namespace assayer::rules {
namespace {

bool namesVariable(std::string_view code, std::string_view name) {
    for (auto at = name.empty() ? npos : code.find(name); at != npos; at = code.find(name, at + 1)) {
        if (!ascii::isIdentifier(ascii::at(code, at - 1)) && !ascii::isIdentifier(ascii::at(code, at + name.size()))) {
            return true;
        }
    }
    return false;
}

bool namesAny(std::string_view code, const std::vector<std::string>& names) {
    return std::ranges::any_of(names, [&](const std::string& name) { return namesVariable(code, name); });
}

/// Every function has a `$1` of its own, so only a test just before it is read counts.
bool testsArgument(const flow::Site& test, std::string_view code, const flow::Trace& trace) {
    const Location& source = trace.flow.steps.front().location;
    if (!trace.flow.source.name.starts_with('$') || !namesVariable(code, trace.flow.source.name)) {
        return false;
    }
    const Location place = test.location();
    return place.file == source.file && (place.line == source.line || place.line + 1 == source.line);
}

} // namespace

std::span<const Conditions::Condition> Conditions::matching(std::string_view pattern, std::string_view file) const {
    constexpr std::size_t mostInFile = 200;
    constexpr std::size_t longest = 300;
    const auto [entry, fresh] = byPattern_.try_emplace(pattern);
    std::set<std::pair<flow::Site, bool>> seen;
    for (const flow::Guard& guard : fresh ? std::span(survey_->facts().guards) : std::span<const flow::Guard>()) {
        const std::string_view code = Place(guard.site).text().substr(0, longest);
        // The code after a `case` is guarded by the negation of an arm only where that arm leaves.
        const bool refuses = guard.negated && guard.subject.size() > 0;
        if (seen.emplace(guard.site, guard.negated).second && survey_->set().pattern(pattern).foundIn(code)) {
            if (auto& known = entry->second[guard.site.unit->file->path()]; known.size() < mostInFile) {
                known.push_back(
                    {guard.site, code, refuses ? Place(*guard.site.unit, guard.subject).text() : "", guard.negated});
            }
        }
    }
    const auto found = entry->second.find(file);
    return found != entry->second.end() ? std::span(found->second) : std::span<const Condition>();
}

bool Conditions::checkByCase(const flow::Trace& trace) const {
    return std::ranges::any_of(matching("other-values", trace.site.unit->file->path()), [&](const Condition& arm) {
        return arm.site.unit == trace.site.unit && arm.site < trace.site && namesAny(arm.refused, trace.names);
    });
}

bool Conditions::checkByCall(const flow::Trace& trace) const {
    constexpr std::size_t mostInUnit = 200;
    const syntax::Unit& unit = *trace.site.unit;
    const auto [entry, fresh] = validations_.try_emplace(&unit);
    if (fresh) {
        entry->second = survey_->set().pattern("validating-call").findAll(unit.text, mostInUnit);
    }
    return std::ranges::any_of(entry->second, [&](const Hit& call) {
        return call.span.begin < trace.site.span.begin && namesAny(call.groups[1], trace.names);
    });
}

bool Conditions::checkValue(const flow::Trace& trace) const {
    if (checkByCase(trace) || checkByCall(trace)) {
        return true;
    }
    std::set<std::string_view> files;
    for (const FlowStep& step : trace.flow.steps) {
        files.insert(step.location.file);
    }
    return std::ranges::any_of(files, [&](std::string_view file) {
        return std::ranges::any_of(matching("tests-form", file), [&](const Condition& condition) {
            // A value that takes one step to the sink passes no function, so the order of the text is that of the run.
            const bool tooLate =
                condition.site.unit == trace.site.unit && trace.flow.steps.size() <= 3 && trace.site < condition.site;
            return (!tooLate && namesAny(condition.code, trace.names)) ||
                   testsArgument(condition.site, condition.code, trace);
        });
    });
}

bool Conditions::requireExisting(const flow::Trace& trace) const {
    constexpr int linesOfLookup = 8;
    const std::string& file = trace.site.unit->file->path();
    const auto standsBefore = [&](const Condition& condition) {
        return condition.leaves && condition.site.unit == trace.site.unit &&
               (condition.site < trace.site || trace.flow.steps.size() > 3);
    };
    const auto testsValue = [&](const Condition& condition) {
        return standsBefore(condition) && namesAny(condition.code, trace.names);
    };
    // `found = lookup(value)`, and then a test that something was found.
    const auto testsLookup = [&](const Condition& condition) {
        const auto result =
            standsBefore(condition) ? survey_->set().pattern("tests-found").find(condition.code) : std::nullopt;
        if (!result) {
            return false;
        }
        const std::string_view lines = linesAround(condition.site.unit->text, condition.site.span, linesOfLookup);
        const auto lookups =
            survey_->set()
                .pattern("looks-up")
                .findAll(lines.substr(0, static_cast<std::size_t>(condition.code.data() - lines.data())),
                         linesOfLookup);
        return std::ranges::any_of(lookups, [&](const Hit& lookup) {
            return lookup.groups[1] == filledIn("{1}{2}", result->groups) && namesAny(lookup.groups[2], trace.names);
        });
    };
    return std::ranges::any_of(matching("tests-absence", file), testsValue) ||
           std::ranges::any_of(matching("tests-found", file), testsLookup);
}

std::string_view Conditions::armOver(std::string_view file, int line) const {
    constexpr int longestArm = 5;
    std::string_view test;
    int nearest = line - longestArm;
    for (const Condition& condition : matching("tests-choice", file)) {
        if (const int own = condition.site.location().line; own >= nearest && own <= line) {
            nearest = own;
            test = condition.code;
        }
    }
    return test;
}

bool Conditions::chooseApart(const flow::Trace& trace) const {
    const Location& source = trace.flow.steps.front().location;
    const std::string_view keysArm = armOver(source.file, source.line);
    if (keysArm.empty() || !trace.flow.sink.host) {
        return false;
    }
    const auto hasHostApart = [&](const bundle::File* file) {
        const std::size_t at = file && file->text ? file->text->view().find(*trace.flow.sink.host) : npos;
        const std::string_view hostsArm = at == npos ? "" : armOver(file->path(), file->text->lineAt(at));
        return !hostsArm.empty() && hostsArm != keysArm;
    };
    return hasHostApart(survey_->bundle().find(source.file)) || hasHostApart(trace.site.unit->file);
}

bool Conditions::pickItems(const flow::Trace& trace) const {
    const Location& source = trace.flow.steps.front().location;
    return std::ranges::any_of(matching("tests-prefix", source.file), [&](const Condition& condition) {
        const int line = condition.site.location().line;
        return line == source.line || line == source.line + 1;
    });
}

bool Conditions::testForHost(const flow::Trace& trace, std::string_view label) const {
    return std::ranges::any_of(
        matching("tests-address", trace.site.unit->file->path()), [&](const Condition& condition) {
            return namesVariable(condition.code, trace.flow.source.name) || namesVariable(condition.code, label);
        });
}

} // namespace assayer::rules
