#include "core/importers/import.h"

#include "core/audit/audit.h"
#include "core/importers/formats.h"
#include "core/importers/matching.h"
#include "core/importers/placing.h"
#include "core/importers/scope.h"
#include "core/importers/secrets.h"
#include "core/model/ascii.h"
#include "core/model/error.h"
#include "core/model/strings.h"
#include "core/scan/masking.h"

#include <QFile>
#include <QFileInfo>

#include <nlohmann/json.hpp>

#include <ranges>

namespace assayer::importers {
namespace {

constexpr qint64 largestReport = 100 << 20;
constexpr std::size_t longestTitle = 240;
constexpr std::size_t longestText = 20'000;
constexpr std::size_t mostPlaces = 200;
constexpr std::size_t longestCode = 120;
constexpr auto skillTitleKey = "skill_title";
constexpr auto archiveKey = "archive_sha256";
constexpr auto secretsKey = "secrets";

QString quoted(const std::string& text) {
    return QString::fromStdString(oneLine(text, longestTitle));
}

bool isSha256(std::string_view text) {
    return text.size() == 64 && std::ranges::all_of(text, [](char c) { return ascii::hexValue(c) >= 0; });
}

/// The latest that an imported report gave.
std::string detailOf(const audit::State& state, const char* key) {
    for (const auto& run : std::views::reverse(state.runs)) {
        if (std::string text = textOf(LooseJson::parse(run->details)[key]); !text.empty()) {
            return text;
        }
    }
    return {};
}

class RunMaker {
public:
    RunMaker(const Report& report, const audit::State& state, const rules::Catalogue& catalogue)
        : report_(report), bundle_(state.bundle()), placer_(bundle_, report),
          matcher_(bundle_, state.scan(), catalogue), secrets_(secretsOf(state)) {}

    audit::Run make() && {
        std::vector<Placer::Placement> placements;
        placements.reserve(report_.findings.size());
        for (const ReportedFinding& reported : report_.findings) {
            placements.push_back(placer_.place(reported));
        }
        const std::set<Location> secrets = learnSecrets(placements);
        run_ = {.engine = report_.engine,
                .title = oneLine(report_.title, longestTitle),
                .engineVersion = oneLine(report_.engineVersion, longestTitle),
                .time = report_.time,
                .summary = safe(report_.summary),
                .incomplete = report_.unfinished || report_.statedCount > report_.findings.size()};
        for (std::size_t index = 0; index < placements.size(); ++index) {
            add(report_.findings[index], placements[index]);
        }
        remarkOnBundle();
        Json details;
        if (!secrets.empty()) {
            details[secretsKey] = secrets;
        }
        if (isAbout(report_, bundle_)) {
            run_.overviewSummary = safe(report_.overviewSummary);
            run_.overviewGuidance = safe(report_.overviewGuidance);
            if (!report_.skillTitle.empty()) {
                details[skillTitleKey] = oneLine(safe(report_.skillTitle), longestTitle);
            }
            if (isSha256(report_.archiveSha256) && !isOfAnotherVersion()) {
                details[archiveKey] = report_.archiveSha256;
            }
        }
        run_.details = details.is_null() ? "" : dump(details);
        for (const std::string& remark : report_.remarks) {
            run_.remarks.push_back(safe(remark));
        }
        return std::move(run_);
    }

private:
    /// Makes the mask, before any text is taken over: one finding can quote the secret of another. Returns the places
    /// of this report's secrets.
    std::set<Location> learnSecrets(const std::vector<Placer::Placement>& placements) {
        std::set<Location> places;
        std::vector<std::string> values;
        for (std::size_t index = 0; index < placements.size(); ++index) {
            const ReportedSecrets found =
                secretsIn(report_, report_.findings[index], placements[index].location, bundle_);
            places.insert(found.places.begin(), found.places.end());
            values.insert(values.end(), found.values.begin(), found.values.end());
        }
        secrets_.insert(secrets_.end(), places.begin(), places.end());
        mask_ = scan::SecretMask(bundle_, secrets_);
        for (const std::string& value : values) {
            mask_.add(value);
        }
        return places;
    }

    /// Masked, and without the path at which the bundle lay on the scanner's machine.
    std::string safe(const std::string& text) const {
        QString shown = QString::fromStdString(mask_(text));
        if (report_.root.size() > 1 && report_.root.starts_with('/')) {
            shown.remove(QString::fromStdString(report_.root + '/'));
        }
        return (shown.size() > qsizetype{longestText} ? shown.left(longestText) + u'…' : shown).toStdString();
    }

    /// The same for a finding in each of its engine's formats, and in each run on the same files.
    std::string idOf(const ReportedFinding& reported, const std::optional<Location>& place) {
        const Finding& finding = reported.finding;
        const Location at = place.value_or(finding.location.value_or(Location{}));
        const std::string key =
            join(std::array{report_.engine, finding.rule, at.file, std::to_string(at.line), reported.quote,
                            reported.verified ? std::to_string(at.column) : finding.message,
                            std::string(nameOf(finding.severity))},
                 "\n");
        return sha256(key + '\n' + std::to_string(ordinals_[key]++)).substr(0, 16);
    }

    void add(const ReportedFinding& reported, Placer::Placement placement) {
        moved_ += placement.moved ? 1 : 0;
        lost_ += reported.finding.location && !placement.location && !reported.elsewhere ? 1 : 0;
        Finding finding = reported.finding;
        finding.id = idOf(reported, placement.location);
        finding.engine = report_.engine;
        if (const auto place = finding.location ? std::nullopt : matcher_.placeByMessage(finding, reported.causes)) {
            placement.location = place;
            placement.note =
                Importers::tr("Reported without a place, and placed by the code that it quotes.").toStdString();
        }
        finding.location = placement.location;
        finding.excerpt = finding.excerpt.empty() ? reported.quote : finding.excerpt;
        finding.context = trimmed(finding.context + ' ' + placement.note);
        for (std::string* text :
             {&finding.title, &finding.message, &finding.context, &finding.excerpt, &finding.analysis,
              &finding.attackPath, &finding.remediation, &finding.rule, &finding.category}) {
            *text = safe(*text);
        }
        for (const std::string& fallback : {finding.message, finding.rule, run_.title}) {
            finding.title = oneLine(finding.title.empty() ? fallback : finding.title, longestTitle);
        }
        finding.category = oneLine(finding.category, longestTitle);
        for (const std::string& fallback : {finding.category, finding.title}) {
            finding.rule = oneLine(finding.rule.empty() ? fallback : finding.rule, longestTitle);
        }
        for (const ReportedPlace& related : reported.related | std::views::take(mostPlaces)) {
            if (const auto place = placer_.place(related)) {
                finding.related.push_back(*place);
            }
        }
        addFlow(finding, reported.steps);

        const Match match = matcher_.match(finding, reported.causes);
        finding.group = match.own ? match.own->group : "";
        finding.subject = match.own ? match.own->subject : match.subject;
        if (match.suggestion) {
            run_.suggestions[finding.id] = *match.suggestion;
        } else if (match.own && match.own->severity < finding.severity) {
            const QString ours =
                Importers::tr("Assayer rates this lower: %1").arg(QString::fromStdString(match.own->message));
            finding.context = trimmed(finding.context + ' ' + ours.toStdString());
        }
        run_.findings.push_back(std::move(finding));
    }

    FlowStep stepOf(const ReportedStep& reported) {
        const std::optional<Location> place = placer_.place(reported.place);
        const bundle::File* file = place ? bundle_.find(place->file) : nullptr;
        const std::string code = file && file->text ? std::string(file->text->line(place->line)) : reported.code;
        return {place.value_or(reported.place.location), oneLine(safe(reported.label), longestCode),
                oneLine(safe(code), longestCode), !place};
    }

    void addFlow(Finding& finding, const std::vector<ReportedStep>& reported) {
        if (reported.size() < 2) {
            return;
        }
        std::vector<FlowStep> steps;
        for (std::size_t index = 0; index < std::min(reported.size(), mostPlaces) - 1; ++index) {
            steps.push_back(stepOf(reported[index]));
        }
        steps.push_back(stepOf(reported.back()));
        const auto nameAt = [](const FlowStep& step) { return step.label.empty() ? step.code : step.label; };
        finding.flow = report_.engine + '-' + finding.id;
        run_.flows.push_back({.id = *finding.flow,
                              .source = {.name = nameAt(steps.front())},
                              .sink = {.name = nameAt(steps.back())},
                              .steps = steps});
    }

    void remark(const QString& text) { run_.remarks.push_back(mask_(text.toStdString())); }

    bool isOfAnotherVersion() const {
        const auto number = [](const std::string& version) { return version.substr(version.starts_with('v') ? 1 : 0); };
        const std::string& own = bundle_.info().version;
        return !report_.skillVersion.empty() && !own.empty() && number(report_.skillVersion) != number(own);
    }

    void remarkOnBundle() {
        const BundleInfo& info = bundle_.info();
        if (report_.statedCount > report_.findings.size()) {
            remark(Importers::tr("The report counts %n finding(s) and holds %1.", nullptr,
                                 static_cast<int>(report_.statedCount))
                       .arg(report_.findings.size()));
        }
        if (!isAbout(report_, bundle_)) {
            remark(Importers::tr("The report is about \"%1\", and this bundle is \"%2\".")
                       .arg(quoted(report_.skillName.empty() ? report_.skillTitle : report_.skillName),
                            quoted(info.name)));
        }
        const auto resized = std::ranges::count_if(report_.fileSizes, [&](const auto& entry) {
            const bundle::File* file = bundle_.find(entry.first);
            return !file || file->report.size != entry.second;
        });
        if (isOfAnotherVersion()) {
            remark(Importers::tr("The report belongs to version %1, and this bundle is version %2.")
                       .arg(quoted(report_.skillVersion), quoted(info.version)));
        } else if (resized > 0) {
            remark(Importers::tr("The report belongs to another version. Files that are missing here or have another "
                                 "size: %1.")
                       .arg(resized));
        } else if (4 * (moved_ + lost_) > report_.findings.size()) {
            remark(Importers::tr("The report seems to belong to another version: many of its places do not fit."));
        }
        if (moved_ > 0) {
            remark(Importers::tr("Each finding is shown where the text that it quotes stands in this version."));
        }
    }

    const Report& report_;
    const bundle::Bundle& bundle_;
    Placer placer_;
    Matcher matcher_;
    std::vector<Location> secrets_;
    scan::SecretMask mask_;
    audit::Run run_;
    std::map<std::string, int> ordinals_;
    std::size_t moved_ = 0;
    std::size_t lost_ = 0;
};

std::string contentOf(const std::filesystem::path& path) {
    QFile file(path);
    if (const QFileInfo info(path); info.exists() && !info.isFile()) {
        throw Error(Importers::tr("It is not a file. Name the report's own file.").toStdString());
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(file.errorString().toStdString() + '.');
    }
    if (file.size() > largestReport) {
        throw Error(Importers::tr("It is larger than %1 MiB.").arg(largestReport >> 20).toStdString());
    }
    return file.read(largestReport).toStdString();
}

std::vector<audit::Run> runsOf(const std::function<std::string()>& content, const std::string& source,
                               const audit::State& state, const rules::Catalogue& catalogue) {
    std::vector<Report> reports;
    try {
        reports = narrowedTo(state.bundle(), readReports(content()));
    } catch (const Error& error) {
        throw Error(Importers::tr("Nothing was imported from %1. %2")
                        .arg(QString::fromStdString(source), QString::fromUtf8(error.what()))
                        .toStdString());
    }
    std::vector<audit::Run> runs;
    runs.reserve(reports.size());
    for (Report& report : reports) {
        // Only now, since a notice in a scan of many skills belongs to one of them.
        separateNotices(report);
        runs.emplace_back(runOf(report, state, catalogue)).source = source;
    }
    return runs;
}

} // namespace

audit::Run runOf(const Report& report, const audit::State& state, const rules::Catalogue& catalogue) {
    return RunMaker(report, state, catalogue).make();
}

std::vector<audit::Run> prepareImport(const std::filesystem::path& file, const audit::State& state,
                                      const rules::Catalogue& catalogue) {
    const std::string name = file.has_filename() ? file.filename().string() : file.string();
    return runsOf([&] { return contentOf(file); }, name, state, catalogue);
}

std::vector<audit::Run> prepareImport(std::string_view bytes, const std::string& source, const audit::State& state,
                                      const rules::Catalogue& catalogue) {
    return runsOf([&] { return std::string(bytes); }, source, state, catalogue);
}

std::string Tally::sentence() const {
    QStringList parts{Importers::tr("Findings: %1.").arg(findings)};
    for (const auto& [count, part] : {std::pair(joined, Importers::tr("In Assayer's groups: %1.")),
                                      std::pair(explained, Importers::tr("With a suggested decision: %1.")),
                                      std::pair(unplaced, Importers::tr("Unplaced: %1."))}) {
        if (count > 0) {
            parts << part.arg(count);
        }
    }
    return parts.join(' ').toStdString();
}

Tally tallyOf(const audit::Run& run, const audit::State& state) {
    std::set<std::string_view> ownGroups;
    for (const Finding& own : state.scan().findings) {
        ownGroups.insert(own.group);
    }
    Tally tally{.findings = run.findings.size(), .explained = run.suggestions.size()};
    for (const Finding& finding : run.findings) {
        tally.added += state.find(finding.id) ? 0 : 1;
        tally.joined += ownGroups.contains(finding.group) ? 1 : 0;
        tally.unplaced += finding.location ? 0 : 1;
    }
    return tally;
}

std::size_t addRuns(audit::Audit& audit, const std::vector<audit::Run>& runs) {
    audit.refresh();
    std::size_t added = 0;
    for (const audit::Run& run : runs) {
        const auto state = audit.state();
        const bool saidBefore = std::ranges::any_of(state->runs, [&](const auto& earlier) {
            return earlier->engine == run.engine && earlier->summary == run.summary &&
                   (run.details.empty() || run.details == earlier->details) &&
                   (run.incomplete || !earlier->incomplete) &&
                   (run.overviewSummary.empty() || run.overviewSummary == earlier->overviewSummary);
        });
        if ((!saidBefore || tallyOf(run, *state).added > 0) && audit.addRun(run)) {
            ++added;
        }
    }
    return added;
}

std::string registryTitleOf(const audit::State& state) {
    std::string title = detailOf(state, skillTitleKey);
    if (const bundle::File* listing = state.bundle().find("_meta.json"); title.empty() && listing && listing->text) {
        title = textOf(LooseJson::parse(listing->text->view())["displayName"]);
    }
    return oneLine(title, longestTitle);
}

std::string registryHashOf(const audit::State& state) {
    const std::string hash = detailOf(state, archiveKey);
    return isSha256(hash) ? hash : std::string();
}

std::vector<Location> secretsOf(const audit::State& state) {
    std::vector<Location> secrets = state.scan().secrets;
    for (const auto& run : state.runs) {
        for (const LooseJson& place : itemsOf(LooseJson::parse(run->details)[secretsKey])) {
            secrets.push_back({textOf(place["file"]), countOf(place["line"]), countOf(place["column"]),
                               countOf(place["end_line"]), countOf(place["end_column"])});
        }
    }
    return secrets;
}

bool isMeantAsReport(const std::filesystem::path& file) {
    const QFileInfo info(file);
    const QString suffix = info.suffix().toLower();
    if (!info.isFile() || suffix != "zip") {
        return info.isFile() && QStringList{"json", "sarif", "txt", "log"}.contains(suffix);
    }
    constexpr qint64 largestAuditZip = 4 << 20;
    try {
        return info.size() <= largestAuditZip && !readReports(contentOf(file)).empty();
    } catch (const Error&) {
        return false;
    }
}

} // namespace assayer::importers
