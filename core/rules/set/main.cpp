// The build runs this to pack the built-in rules, so that no scan has to parse or compile them.

#include "core/model/error.h"
#include "core/rules/set/rule_set.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

namespace {

using namespace assayer::rules;

std::string contentOf(const std::string& path) {
    std::ostringstream content;
    content << std::ifstream(path, std::ios::binary).rdbuf();
    return content.str();
}

void write(const std::string& path, const std::string& content) {
    std::ofstream file(path, std::ios::binary);
    if (!(file << content).flush()) {
        throw assayer::Error("cannot write " + path);
    }
}

/// Compiling takes seconds, so the last database is kept in `cache`, after the patterns that it is made of.
PrefilterImage cachedPrefilter(const std::vector<std::string_view>& patterns, const std::string& cache) {
    std::string key;
    for (const std::string_view pattern : patterns) {
        key.append(pattern).push_back('\n');
    }
    key.push_back('\0');
    if (const std::string kept = contentOf(cache); kept.starts_with(key)) {
        return {.bytes = kept.substr(key.size()), .covered = static_cast<std::uint32_t>(patterns.size())};
    }
    PrefilterImage image = compilePrefilter(patterns);
    write(cache + ".new", key + image.bytes);
    std::filesystem::rename(cache + ".new", cache);
    return image;
}

/// The matchers that are not `chosen` keep their indexes, and are never candidates.
PrefilterImage prefilterOf(const auto& matchers, const std::string& cache, const auto& chosen) {
    std::vector<std::string_view> patterns;
    patterns.reserve(matchers.size());
    for (const auto& matcher : matchers) {
        patterns.push_back(chosen(matcher) ? matcher.pattern.source() : "");
    }
    return cachedPrefilter(patterns, cache);
}

/// One for each value of `Kind`, over the matchers that see it.
template <typename Kind>
std::vector<PrefilterImage> prefiltersBy(const std::vector<Matcher>& matchers, const std::string& cache) {
    std::vector<PrefilterImage> images;
    for (const std::string_view name : namesOf(Kind{})) {
        const auto kind = static_cast<Kind>(images.size());
        images.push_back(prefilterOf(matchers, cache + '.' + std::string(name),
                                     [&](const Matcher& matcher) { return matcher.sees(kind); }));
    }
    return images;
}

Pattern commonestFilesOf(const std::vector<Matcher>& matchers) {
    std::map<std::string_view, int> counts;
    for (const Matcher& matcher : matchers) {
        counts[matcher.files.source()] += matcher.files.empty() ? 0 : 1;
    }
    const auto most = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    return most == counts.end() ? Pattern() : Pattern(std::string(most->first));
}

void addPrefilters(RuleSet& set, const std::string& cache) {
    const auto all = [](const auto&) { return true; };
    set.textFilter = prefilterOf(set.textMatchers, cache + ".text", all);
    set.favouredFiles = commonestFilesOf(set.textMatchers);
    set.otherTextFilter = prefilterOf(set.textMatchers, cache + ".other-text", [&](const Matcher& matcher) {
        return matcher.files.empty() || matcher.files.source() != set.favouredFiles.source();
    });
    set.factFilters = prefiltersBy<Target>(set.factMatchers, cache + ".facts");
    set.statementFilters = prefiltersBy<StatementKind>(set.statementMatchers, cache + ".statements");
    set.shapeFilter = prefilterOf(set.shapes, cache + ".shapes", all);
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() < 4) {
        std::cerr << "usage: pack-rules OUTPUT PROSE_MODEL ACT_MODEL RULE_FILE...\n";
        return 2;
    }
    try {
        const std::string& output = arguments.front();
        std::vector<RuleFile> files;
        for (const std::string& path : std::span(arguments).subspan(3)) {
            files.push_back({path, contentOf(path)});
        }
        RuleSet set;
        addRuleFiles(set, files);
        set.model = ProseModel::parse(contentOf(arguments[1]));
        set.acts = ActModel::parse(contentOf(arguments[2]));
        addPrefilters(set, output);
        write(output, packed(std::move(set)));
    } catch (const std::exception& problem) {
        std::cerr << "error: " << problem.what() << '\n';
        return 1;
    }
    return 0;
}
