#include "core/rules/flows/conditions.h"

#include "core/bundle/ascii.h"
#include "core/model/strings.h"

#include <algorithm>

namespace assayer::rules {
namespace {

bool namesVariable(std::string_view code, std::string_view name) {
    const auto inName = [](char c) { return ascii::isAlphanumeric(c) || c == '_'; };
    for (auto at = name.empty() ? npos : code.find(name); at != npos; at = code.find(name, at + 1)) {
        const std::size_t end = at + name.size();
        if ((at == 0 || !inName(code[at - 1])) && (end == code.size() || !inName(code[end]))) {
            return true;
        }
    }
    return false;
}

} // namespace

std::span<const Conditions::Condition> Conditions::matching(std::string_view pattern, std::string_view file) const {
    constexpr std::size_t mostInFile = 200;
    constexpr std::size_t longest = 300;
    const auto [entry, fresh] = byPattern_.try_emplace(pattern);
    std::set<flow::Site> seen;
    for (const flow::Guard& guard : fresh ? std::span(survey_->facts().guards) : std::span<const flow::Guard>()) {
        const std::string_view code = Place(guard.site).text().substr(0, longest);
        if (seen.insert(guard.site).second && survey_->set().pattern(pattern).foundIn(code)) {
            if (auto& known = entry->second[guard.site.unit->file->path()]; known.size() < mostInFile) {
                known.push_back({guard.site, code});
            }
        }
    }
    const auto found = entry->second.find(file);
    return found != entry->second.end() ? std::span(found->second) : std::span<const Condition>();
}

bool Conditions::checkByCase(const flow::Trace& trace) const {
    constexpr std::size_t mostInUnit = 200;
    const syntax::Unit& unit = *trace.site.unit;
    if (unit.language != Language::Shell) {
        return false;
    }
    const auto [entry, fresh] = checkedByCase_.try_emplace(&unit);
    if (fresh) {
        for (const Hit& hit : survey_->set().pattern("case-statement").findAll(unit.text, mostInUnit)) {
            if (survey_->set().pattern("refuses-other-values").foundIn(hit.groups[2])) {
                entry->second.push_back({{&unit, hit.span}, hit.groups[1]});
            }
        }
    }
    return std::ranges::any_of(entry->second, [&](const Condition& check) {
        return check.site.span.begin < trace.site.span.begin && std::ranges::count(trace.names, check.code) > 0;
    });
}

bool Conditions::checkValue(const flow::Trace& trace) const {
    if (checkByCase(trace)) {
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
            return !tooLate && std::ranges::any_of(trace.names, [&](const std::string& name) {
                return namesVariable(condition.code, name);
            });
        });
    });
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
