#include "core/audit/words.h"
#include "core/model/strings.h"
#include "core/model/version.h"
#include "core/report/page.h"
#include "core/report/patterns.h"

#include <algorithm>

namespace assayer::report {
namespace {

using audit::fill;
using audit::Words;

struct Engine {
    std::string id;
    std::string title;
    std::vector<Taxonomy> taxonomies;
};

/// One finding of an engine, with its group's number on the page.
struct Hit {
    const audit::Item* item = nullptr;
    std::size_t number = 0;
};

/// The engines that readers of such pages look for, whether or not they ran, then any other that did.
std::vector<Engine> enginesOf(const audit::State& state) {
    std::vector<Engine> engines{{std::string(ownEngine), "Assayer", {Taxonomy::SkillSpector, Taxonomy::Aig}},
                                {"aig", "A.I.G", {Taxonomy::Aig}},
                                {"skillspector", "SkillSpector", {Taxonomy::SkillSpector}},
                                {"clawhub-static", fill(Words::tr("ClawHub static analysis"))},
                                {"virustotal", "VirusTotal"}};
    for (const auto& run : state.runs) {
        if (std::ranges::count(engines, run->engine, &Engine::id) == 0) {
            engines.push_back({run->engine, run->title});
        }
    }
    return engines;
}

Fields patternRow(const Pattern& pattern, const std::vector<Hit>& hits, std::string_view status, const QString& label) {
    Fields row;
    row.text("name", pattern.name).text("caption", pattern.caption).text("status_key", status).words("status", label);
    std::set<std::size_t> numbers;
    std::ranges::transform(hits, std::inserter(numbers, numbers.end()), &Hit::number);
    for (const std::size_t number : numbers) {
        row.add("pattern_groups",
                Fields().text("number", std::to_string(number)).text("link", fill(Words::tr("finding %1"), number)));
    }
    return row;
}

/// Flagged categories come first, then those with nothing but dismissed or expected facts, then the rest.
Fields checklistOf(Taxonomy taxonomy, const std::vector<Hit>& hits, bool incomplete, const Publication& publication) {
    const std::vector<Pattern> patterns = patternsOf(taxonomy);
    std::vector<std::vector<Hit>> placed(patterns.size());
    for (const Hit& hit : hits) {
        if (const auto place = placeIn(patterns, hit.item->finding, publication.ruleOf(hit.item->finding))) {
            placed[*place].push_back(hit);
        }
    }
    std::multimap<int, Fields> rows;
    for (std::size_t index = 0; index < patterns.size(); ++index) {
        const std::vector<Hit>& all = placed[index];
        std::vector<Hit> standing;
        std::ranges::copy_if(all, std::back_inserter(standing), [](const Hit& hit) {
            const Standing status = standingOf(*hit.item);
            return status == Standing::Confirmed ||
                   (status == Standing::Open && hit.item->finding.severity > Severity::Info);
        });
        if (!standing.empty()) {
            rows.emplace(0, patternRow(patterns[index], standing, "flagged", Words::tr("Flagged")));
        } else if (!all.empty()) {
            rows.emplace(1, patternRow(patterns[index], all, "dismissed", Words::tr("Dismissed, or only information")));
        } else if (incomplete) {
            rows.emplace(2,
                         patternRow(patterns[index], all, "unknown", Words::tr("Unknown: the report is incomplete")));
        } else {
            rows.emplace(2, patternRow(patterns[index], all, "clear", Words::tr("None reported")));
        }
    }
    Fields checklist;
    checklist.words("taxonomy",
                    taxonomy == Taxonomy::Aig ? Words::tr("A.I.G categories") : Words::tr("SkillSpector categories"));
    for (auto& [rank, row] : rows) {
        checklist.add(rank < 2 ? "patterns" : "clear_patterns", std::move(row));
    }
    checklist.text("clear_summary", fill(incomplete ? Words::tr("Categories on which this incomplete report is silent")
                                                    : Words::tr("Categories in which nothing was reported")));
    return checklist;
}

Fields sectionOf(const Engine& engine, const std::vector<Hit>& hits, const Publication& publication) {
    const audit::State& state = publication.state;
    Fields section;
    bool ran = engine.id == ownEngine;
    bool complete = ran;
    std::vector<std::string> about{ran ? state.scan().engineVersion : ""};
    std::vector<std::string> lines;
    for (const auto& run : state.runs) {
        if (run->engine == engine.id) {
            ran = true;
            complete = complete || !run->incomplete;
            about = {run->engineVersion, run->time ? dateText(*run->time) : ""};
            lines.push_back(run->summary);
            lines.insert(lines.end(), run->remarks.begin(), run->remarks.end());
        }
    }
    std::erase(about, "");
    std::erase(lines, "");
    if (ran && hits.empty() && lines.empty()) {
        lines.push_back(fill(Words::tr("It reported no finding.")));
    }
    section.text("title", engine.title).text("about", join(about, " · ")).flag("ran", ran);
    for (std::set<std::string> said; const std::string& line : lines) {
        if (said.insert(line).second) {
            section.add("engine_lines", Fields().text("text", line));
        }
    }
    for (const Taxonomy taxonomy : ran ? engine.taxonomies : std::vector<Taxonomy>()) {
        section.add("checklists", checklistOf(taxonomy, hits, !complete, publication));
    }
    return section;
}

} // namespace

void addEngines(Fields& page, const Publication& publication) {
    std::map<std::string, std::vector<Hit>> hits;
    std::size_t number = 0;
    for (const audit::Group* group : groupsInPageOrder(publication.state)) {
        ++number;
        for (const audit::Item& item : publication.state.membersOf(*group)) {
            hits[item.finding.engine].push_back({&item, number});
        }
    }
    for (const Engine& engine : enginesOf(publication.state)) {
        page.add("engines", sectionOf(engine, hits[engine.id], publication));
    }
}

} // namespace assayer::report
