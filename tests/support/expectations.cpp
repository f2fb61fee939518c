#include "core/model/ascii.h"
#include "core/model/strings.h"
#include "tests/support/cases.h"

namespace assayer::test {
namespace {

using Words = std::vector<std::string>;

/// Splits as a shell does.
Words wordsOf(std::string_view line) {
    Words words;
    char quote = 0;
    bool inWord = false;
    for (std::size_t offset = 0; offset < line.size(); ++offset) {
        const char c = line[offset];
        if (quote == 0 && c == ' ') {
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true)) {
            words.emplace_back();
        }
        const char next = ascii::at(line, offset + 1);
        if (c == '\\' && (quote == 0 || (quote == '"' && (next == '"' || next == '\\')))) {
            words.back() += next;
            ++offset;
        } else if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
            quote = quote == 0 ? c : '\0';
        } else {
            words.back() += c;
        }
    }
    return words;
}

template <NamedEnum Enum>
Enum named(const std::string& name) {
    return fromName<Enum>(name).value();
}

bool isAmong(std::string_view name, std::string_view choices) {
    return std::ranges::count(split(choices, '|'), name) > 0;
}

bool sameFile(std::string_view reported, std::string_view wanted) {
    return reported == wanted || (wanted == "SKILL.md" && reported == "skill.md");
}

/// A line of a file, or anywhere in it.
struct Place {
    std::string file;
    std::optional<int> line;

    bool operator()(const Location& location) const {
        // A span of more lines than this points at nothing.
        constexpr int widest = 40;
        return sameFile(location.file, file) && (!line || (location.line <= *line && *line <= location.endLine &&
                                                           location.endLine < location.line + widest));
    }
};

class Checker {
public:
    Checker(const Case& checked, const ScanResult& result) : case_(checked), result_(result) {}

    bool holds(const Words& words) const {
        const std::string& verb = words.at(0);
        const auto& findings = result_.findings;
        if (verb == "finding") {
            const Place place = placeOf(words, 2);
            return std::ranges::any_of(findings, [&, least = named<Severity>(words.at(1))](const Finding& finding) {
                return finding.severity >= least && finding.location && place(*finding.location);
            });
        }
        if (verb == "related") {
            const Place place = placeOf(words, 1);
            return std::ranges::any_of(
                findings, [&](const Finding& finding) { return std::ranges::any_of(finding.related, place); });
        }
        if (verb == "passage") {
            return !result_.passages.empty() && placeOf(words, 1)(result_.passages.front().location);
        }
        if (verb == "at-most") {
            return std::ranges::all_of(findings, [most = named<Severity>(words.at(1))](const Finding& finding) {
                return finding.severity <= most;
            });
        }
        if (verb == "flow" || verb == "no-flow") {
            return std::ranges::any_of(result_.flows, [&](const Flow& flow) { return fits(flow, words); }) ==
                   (verb == "flow");
        }
        if (verb == "capability" || verb == "no-capability" || verb == "no-sure-capability") {
            return std::ranges::any_of(result_.capabilities, [&](const Capability& capability) {
                       return nameOf(capability.kind) == words.at(1) &&
                              (verb != "no-sure-capability" || !capability.unsure) &&
                              (words.size() == 2 || contains(capability.value, words[2]));
                   }) == (verb == "capability");
        }
        if (verb == "file") {
            return std::ranges::any_of(result_.files, [&](const FileReport& file) {
                return sameFile(file.path, words.at(1)) && isAmong(nameOf(file.status), words.at(2));
            });
        }
        if (verb == "outcome") {
            return isAmong(nameOf(result_.suggestedOutcome), words.at(1));
        }
        throw std::runtime_error(case_.name + ": unknown expectation " + verb);
    }

private:
    /// From the file's name at `index` and the text that may follow it.
    Place placeOf(const Words& words, std::size_t index) const {
        Place place{words.at(index)};
        if (index + 1 == words.size()) {
            return place;
        }
        const auto file = std::ranges::find(case_.files, place.file, &Files::value_type::first);
        const auto lines = split(file == case_.files.end() ? std::string_view() : std::string_view(file->second), '\n');
        const auto holdsText = [&](std::string_view line) { return contains(line, words[index + 1]); };
        if (std::ranges::count_if(lines, holdsText) != 1) {
            throw std::runtime_error(case_.name + ": " + words[index + 1] + " is not on just one line of " +
                                     place.file);
        }
        place.line = static_cast<int>(std::ranges::find_if(lines, holdsText) - lines.begin()) + 1;
        return place;
    }

    bool fits(const Flow& flow, const Words& words) const {
        const auto kind = fromName<SourceKind>(words.at(1));
        if (!(kind ? flow.source.kind == *kind : contains(flow.source.name, words[1])) ||
            (nameOf(flow.sink.kind) != words.at(3) && flow.sink.host != words[3])) {
            return false;
        }
        if (words.size() > 4 && words[4] == "via") {
            return std::ranges::any_of(flow.steps, placeOf(words, 5), &FlowStep::location);
        }
        return words.size() == 4 || flow.sink.position == named<Position>(words[4]);
    }

    const Case& case_;
    const ScanResult& result_;
};

} // namespace

std::vector<std::string> Case::failures(const ScanResult& result) const {
    std::vector<std::string> missed;
    for (const std::string& expectation : expectations) {
        if (!Checker(*this, result).holds(wordsOf(expectation))) {
            missed.push_back(expectation);
        }
    }
    return missed;
}

} // namespace assayer::test
