#include "core/registry/pages.h"

#include "core/audit/saving.h"
#include "core/audit/words.h"
#include "core/model/phrases.h"
#include "core/model/strings.h"
#include "core/model/translation.h"
#include "core/registry/query.h"
#include "core/registry/tables.h"
#include "core/report/page.h"
#include "core/report/report.h"

#include <QFile>
#include <QLocale>
#include <QRegularExpression>

namespace assayer::registry {

using audit::Words;

namespace {

using report::Fields;

constexpr std::size_t mostBars = 12;
constexpr std::string_view siteMark = R"(<meta name="generator" content="Assayer site">)";

std::string countText(std::size_t count) {
    return QLocale(QString::fromStdString(currentLanguage())).toString(static_cast<qulonglong>(count)).toStdString();
}

struct BarPart {
    std::string tone; ///< A class of the style sheet.
    std::size_t count = 0;
};

struct Bar {
    std::string label;
    std::string note;
    std::vector<BarPart> parts;

    std::size_t total() const {
        std::size_t sum = 0;
        for (const BarPart& part : parts) {
            sum += part.count;
        }
        return sum;
    }
};

/// With `asShares` each bar fills its row. Otherwise all have one scale.
Fields chartOf(const QString& title, const QString& caption, const std::vector<Bar>& bars, bool asShares = false) {
    Fields chart;
    chart.words("chart_title", title).words("caption", caption);
    std::size_t longest = 1;
    for (const Bar& bar : bars) {
        longest = std::max(longest, bar.total());
    }
    for (const Bar& bar : bars) {
        Fields row;
        row.text("label", bar.label).text("note", bar.note).text("count", countText(bar.total()));
        for (const auto& [tone, count] : bar.parts) {
            if (count > 0) {
                const double share =
                    100.0 * static_cast<double>(count) / static_cast<double>(asShares ? bar.total() : longest);
                row.add("parts",
                        Fields().markup("tone", tone).markup("share", QString::number(share, 'f', 2).toStdString()));
            }
        }
        chart.add("bars", std::move(row));
    }
    return chart;
}

std::vector<Bar> barsOf(std::vector<Cluster> clusters) {
    clusters.resize(std::min(clusters.size(), mostBars));
    std::vector<Bar> bars;
    for (const Cluster& cluster : clusters) {
        Bar& bar = bars.emplace_back(Bar{cluster.label, outcomesOf(cluster)});
        for (const Outcome outcome : {Outcome::Malicious, Outcome::Review, Outcome::Pass}) {
            bar.parts.push_back({std::string(nameOf(outcome)), cluster.outcomes.at(static_cast<std::size_t>(outcome))});
        }
        bar.parts.push_back({"pending", cluster.open});
    }
    return bars;
}

/// By the title of the worst serious finding that stands.
std::vector<Cluster> causeClusters(const Listing& listing, const std::vector<std::size_t>& present) {
    std::map<std::string, std::vector<std::size_t>> members;
    for (const std::size_t position : present) {
        if (const Entry& entry = listing.entries[position]; entry.severity() >= Severity::High) {
            members[(entry.audit ? entry.audit->headline : entry.headline).title].push_back(position);
        }
    }
    std::vector<Cluster> clusters;
    clusters.reserve(members.size());
    for (auto& [title, positions] : members) {
        clusters.push_back(clusterOf(listing, {Facet::Rule, translated(title)}, std::move(positions)));
    }
    std::ranges::stable_sort(clusters, std::greater(), [](const Cluster& cluster) { return cluster.members.size(); });
    return clusters;
}

Fields registryPage(const Listing& listing, const QString& kind) {
    const std::string name = std::filesystem::path(listing.root).filename();
    Fields page = report::pageWithLabels();
    page.words("kind", kind).text("registry", name.empty() ? audit::fill(Words::tr("Registry")) : name);
    page.words("t_bundle", Words::tr("Bundle")).words("t_bundles", Words::tr("Bundles"));
    page.words("t_version", Words::tr("Version")).words("t_signed", Words::tr("Signed"));
    page.words("t_address", Words::tr("Address")).words("t_source", Words::tr("Reason or first bundle"));
    page.words("t_indicators", Words::tr("Indicators")).words("t_nothing", Words::tr("None so far."));
    return page;
}

void addMetric(Fields& page, const std::string& label, std::size_t count) {
    page.add("metrics", Fields().text("label", label).text("count", countText(count)));
}

void prepareSiteFolder(const std::filesystem::path& folder) {
    if (QFile old(folder / "index.html");
        old.exists() && !(old.open(QIODevice::ReadOnly) && contains(old.read(4096).toStdString(), siteMark))) {
        throw Error(audit::fill(Words::tr("%1 holds an index.html that Assayer did not write. Choose another folder."),
                                folder.string()));
    }
    std::error_code failure;
    std::filesystem::create_directories(folder / "audits", failure);
    if (failure) {
        throw Error(audit::fill(Words::tr("%1 cannot be written: %2. Choose another place."), folder.string(),
                                failure.message()));
    }
}

void removeOtherPages(const std::filesystem::path& folder, const std::set<std::string>& kept) {
    static const QRegularExpression ownName(R"(\A[a-z0-9.-]*[0-9a-f]{12}\.html\z)");
    std::error_code ignored;
    for (const auto& item : std::filesystem::directory_iterator(folder, ignored)) {
        const std::string name = item.path().filename();
        if (!kept.contains(name) && ownName.match(QString::fromStdString(name)).hasMatch()) {
            std::filesystem::remove(item.path(), ignored);
        }
    }
}

} // namespace

std::string summaryPage(const Index& index, const Listing& listing) {
    const std::vector<std::size_t> present = select(index, listing, {});
    std::map<Stage, std::size_t> stages;
    std::map<Outcome, std::vector<std::size_t>> bySuggestion;
    for (const std::size_t position : present) {
        const Entry& entry = listing.entries[position];
        ++stages[entry.stage()];
        if (!entry.sha256.empty()) {
            bySuggestion[entry.suggested].push_back(position);
        }
    }
    Fields page = registryPage(listing, Words::tr("Summary of a registry"));
    addMetric(page, audit::fill(Words::tr("Bundles")), present.size());
    for (const Stage stage : {Stage::ToReview, Stage::ToSign, Stage::Signed, Stage::Unreadable, Stage::NotScanned}) {
        if (stages[stage] > 0 || (stage != Stage::Unreadable && stage != Stage::NotScanned)) {
            addMetric(page, labelOfState(nameOf(stage)), stages[stage]);
        }
    }
    const Cluster all = clusterOf(listing, {}, present);
    std::vector<Bar> outcomes;
    std::vector<Cluster> progress;
    for (const Outcome outcome : {Outcome::Malicious, Outcome::Review, Outcome::Pass}) {
        const std::string tone(nameOf(outcome));
        page.add("legend", Fields().markup("tone", tone).text("label", labelOfState(tone)));
        outcomes.push_back({audit::labelOf(outcome), {}, {{tone, all.outcomes.at(static_cast<std::size_t>(outcome))}}});
        progress.push_back(clusterOf(listing, {}, bySuggestion[outcome]));
        progress.back().label = audit::fill(Words::tr("Suggested: %1"), audit::labelOf(outcome));
    }
    page.add("legend", Fields().markup("tone", "pending").words("label", Words::tr("Not signed")));
    page.add("charts", chartOf(Words::tr("Outcomes"), Words::tr("What people have signed."), outcomes));
    page.add("charts", chartOf(Words::tr("Progress"),
                               Words::tr("By what the scan suggested. A suggestion is no person's verdict."),
                               barsOf(std::move(progress)), true));
    page.add("charts",
             chartOf(Words::tr("Causes"), Words::tr("Each bundle counts under its worst serious finding that stands."),
                     barsOf(causeClusters(listing, present))));
    page.add("charts", chartOf(Words::tr("Largest families"),
                               Words::tr("Bundles with a serious finding on one address, and near-copies."),
                               barsOf(gather(index, listing, present, Facet::Family))));
    for (const Indicator& indicator : indicatorsOf(index, listing)) {
        if (indicator.kind != "sha256") {
            page.add("indicators", Fields()
                                       .text("value", indicator.value)
                                       .text("note", indicator.reason)
                                       .text("count", countText(indicator.bundles)));
        }
    }
    return report::fillTemplate("registry_summary.html", page, report::Markup::Html, {});
}

std::size_t writeSite(const Listing& listing, const std::filesystem::path& folder, const rules::Catalogue& catalogue,
                      const std::stop_token& stop) {
    prepareSiteFolder(folder);
    std::map<Outcome, std::vector<Fields>> rows;
    std::set<std::string> names;
    for (const Entry& entry : listing.entries) {
        if (stop.stop_requested()) {
            return names.size();
        }
        if (entry.stage() != Stage::Signed) {
            continue;
        }
        // The audit itself has the last word, since it may have changed after the listing was made.
        const auto state = audit::Audit::open(entry.audit->file).state();
        const std::string name =
            audit::fileNameFor(entry.title().substr(0, 80) + '-' + entry.sha256.substr(0, 12)) + ".html";
        if (!state->signedOutcome() || state->changedSinceSigning() || !names.insert(name).second) {
            continue;
        }
        audit::saveFile(folder / "audits" / name, report::render(*state, report::Format::Html, catalogue));
        const audit::Stamp& stamp = state->signatures.back().stamp;
        rows[*state->signedOutcome()].push_back(Fields()
                                                    .text("file", name)
                                                    .text("label", entry.title())
                                                    .text("version", entry.origin.version)
                                                    .text("note", entry.audit->headline.text())
                                                    .text("signer", stamp.reviewer)
                                                    .text("date", audit::isoText(stamp.time).substr(0, 10)));
    }
    Fields page = registryPage(listing, Words::tr("Signed audits"));
    page.markup("site_mark", std::string(siteMark));
    for (const Outcome outcome : {Outcome::Malicious, Outcome::Review, Outcome::Pass}) {
        Fields section;
        section.markup("tone", std::string(nameOf(outcome))).text("section_title", audit::labelOf(outcome));
        section.text("count", countText(rows[outcome].size()));
        for (Fields& row : rows[outcome]) {
            section.add("rows", std::move(row));
        }
        page.add("sections", std::move(section));
    }
    audit::saveFile(folder / "index.html", report::fillTemplate("registry_site.html", page, report::Markup::Html, {}));
    removeOtherPages(folder / "audits", names);
    return names.size();
}

} // namespace assayer::registry
