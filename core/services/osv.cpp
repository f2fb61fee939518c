#include "core/services/osv.h"

#include "core/importers/formats.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"

#include <nlohmann/json.hpp>

#include <numeric>
#include <ranges>
#include <set>
#include <span>

namespace assayer::services {
namespace {

using importers::itemsOf;
using importers::textOf;

constexpr std::size_t batchSize = 1000;
constexpr int mostPages = 100;
constexpr std::size_t longestDetails = 4000;

struct Question {
    const Dependency* dependency = nullptr;
    std::set<std::string> ids;
    QString pageToken;
    int pages = 0;
};

bool isOfMalware(const std::string& id) {
    return id.starts_with("MAL-");
}

Json queryOf(const Question& question) {
    const Dependency& dependency = *question.dependency;
    Json query{{"package", {{"name", dependency.name}, {"ecosystem", dependency.ecosystem}}}};
    // Without a version, OSV answers with the advisories of all. It writes Go's versions without their "v".
    if (!dependency.version.empty()) {
        query["version"] = dependency.version.substr(dependency.version.starts_with('v') ? 1 : 0);
    }
    if (!question.pageToken.isEmpty()) {
        query["page_token"] = question.pageToken.toStdString();
    }
    return query;
}

/// Asks for one page of each, and returns those that have another.
std::vector<Question*> askBatch(Connection& connection, std::span<Question* const> batch) {
    Json queries = Json::array();
    for (const Question* question : batch) {
        queries.push_back(queryOf(*question));
    }
    const LooseJson reply = connection.post("/querybatch", {{"queries", queries}});
    const std::vector<LooseJson> results = itemsOf(reply["results"]);
    if (results.size() != batch.size() || !std::ranges::all_of(results, &LooseJson::isObject)) {
        throw connection.malformed();
    }
    std::vector<Question*> unfinished;
    for (std::size_t index = 0; index < batch.size(); ++index) {
        Question& question = *batch[index];
        for (const LooseJson& vulnerability : itemsOf(results[index]["vulns"])) {
            question.ids.insert(oneLine(textOf(vulnerability["id"]), 100));
        }
        question.pageToken = results[index]["next_page_token"].toString();
        if (question.ids.contains({}) || ++question.pages > mostPages) {
            throw connection.malformed();
        }
        if (!question.pageToken.isEmpty()) {
            unfinished.push_back(&question);
        }
    }
    return unfinished;
}

void askAll(Connection& connection, std::vector<Question>& questions) {
    std::vector<Question*> open(questions.size());
    std::iota(open.begin(), open.end(), questions.data());
    while (!open.empty()) {
        const std::size_t size = std::min(open.size(), batchSize);
        const std::vector<Question*> unfinished = askBatch(connection, std::span(open).first(size));
        open.erase(open.begin(), open.begin() + static_cast<std::ptrdiff_t>(size));
        open.insert(open.end(), unfinished.begin(), unfinished.end());
    }
}

std::optional<Severity> ratingOf(const LooseJson& record) {
    if (const auto named = importers::severityOf(textOf(record["database_specific"]["severity"]))) {
        return named;
    }
    for (const LooseJson& rating : itemsOf(record["severity"])) {
        if (const auto score = cvssScore(textOf(rating["score"]))) {
            return importers::severityOfScore(*score);
        }
    }
    return std::nullopt;
}

std::string remedyFor(const Dependency& dependency, const LooseJson& record) {
    QStringList versions;
    for (const LooseJson& affected : itemsOf(record["affected"])) {
        if (lowerCase(textOf(affected["package"]["name"])) != lowerCase(dependency.name)) {
            continue;
        }
        for (const LooseJson& range : itemsOf(affected["ranges"])) {
            for (const LooseJson& event : itemsOf(range["events"])) {
                if (event["fixed"].isString() && textOf(range["type"]) != "GIT") {
                    versions << event["fixed"].toString();
                }
            }
        }
    }
    versions.removeDuplicates();
    return versions.isEmpty() ? "" : Services::tr("Fixed in: %1.").arg(versions.join(", ")).toStdString();
}

/// The releases of the package that an advisory is about. Nothing where it is about all, and an empty list where that
/// is not known.
std::optional<std::vector<std::string>> releasesIn(const LooseJson& record, const Dependency& dependency) {
    std::vector<std::string> releases;
    for (const LooseJson& affected : itemsOf(record["affected"])) {
        if (lowerCase(textOf(affected["package"]["name"])) != lowerCase(dependency.name)) {
            continue;
        }
        for (const LooseJson& range : itemsOf(affected["ranges"])) {
            if (const auto events = itemsOf(range["events"]);
                events.size() == 1 && textOf(events[0]["introduced"]) == "0") {
                return std::nullopt;
            }
        }
        std::ranges::transform(itemsOf(affected["versions"]), std::back_inserter(releases), textOf);
    }
    return releases;
}

/// An honest package that was once hijacked has such an advisory too, and no scan knows which release gets installed.
void weighUnpinned(Finding& finding, const Dependency& dependency, const LooseJson& record) {
    if (const auto releases = releasesIn(record, dependency)) {
        finding.severity = Severity::High;
        finding.title =
            Services::tr("Malicious releases of %1").arg(QString::fromStdString(dependency.name)).toStdString();
        QString context = Services::tr("No version is pinned, so an install may or may not get one of them.");
        if (!releases->empty()) {
            context +=
                ' ' + Services::tr("They are: %1.").arg(QString::fromStdString(oneLine(join(*releases, ", "), 200)));
        }
        finding.context = context.toStdString();
    }
}

/// Files that list dependencies of which none is known, because of their format or because they could not be read.
std::string uncheckedFilesRemark(const ScanResult& scan) {
    std::set<std::string_view> read;
    std::set<std::string_view> ecosystems;
    for (const Dependency& dependency : scan.dependencies) {
        read.insert(dependency.location.file);
        ecosystems.insert(dependency.ecosystem);
    }
    std::vector<std::string> paths;
    for (const FileReport& file : scan.files) {
        const std::string name = lowerCase(ascii::baseName(file.path));
        const bool lists =
            ascii::endsWithAny(name,
                               {".lock", ".lockb", ".lockfile", "-lock.json", ".lock.json", "-lock.yaml", ".csproj"}) ||
            ascii::isOneOf(name, {"pom.xml", "build.gradle", "build.gradle.kts", "composer.json", "setup.py",
                                  "environment.yml", "package.resolved", "pubspec.yaml", "mix.exs"}) ||
            (name == "gemfile" && !ecosystems.contains("RubyGems")) ||
            (name == "cargo.toml" && !ecosystems.contains("crates.io"));
        const bool usual = ascii::isOneOf(name, {"package.json", "pyproject.toml", "requirements.txt", "go.mod"});
        if ((lists && !read.contains(file.path)) || ((lists || usual) && file.status != FileStatus::Analysed)) {
            paths.push_back(file.path);
        }
    }
    return paths.empty() ? ""
                         : Services::tr("Files whose dependencies were not all checked: %1 (%2).")
                               .arg(paths.size())
                               .arg(QString::fromStdString(oneLine(join(paths, ", "), 400)))
                               .toStdString();
}

/// The record is null where its details could not be fetched.
Finding findingOf(const Dependency& dependency, const std::string& id, const LooseJson& record) {
    const bool malicious = isOfMalware(id);
    const std::optional<Severity> rating = malicious ? Severity::Critical : ratingOf(record);
    const std::string package(trimmed(dependency.name + ' ' + dependency.version));
    QStringList names{QString::fromStdString(id)};
    for (const LooseJson& alias : itemsOf(record["aliases"])) {
        names << alias.toString();
    }
    const QString title = malicious ? Services::tr("Malicious package: %1") : Services::tr("Known vulnerability in %1");
    const std::string details = textOf(record["details"]);
    Finding finding{.id = sha256("osv\n" + dependency.ecosystem + '\n' + package + '\n' + id).substr(0, 16),
                    .engine = "osv",
                    .rule = malicious ? "malicious-package" : "known-vulnerability",
                    .category = "Supply Chain",
                    .severity = rating.value_or(Severity::Medium),
                    .title = title.arg(QString::fromStdString(package)).toStdString(),
                    .message = oneLine(names.join(", ").toStdString() + (record["summary"].isString() ? ": " : "") +
                                           textOf(record["summary"]),
                                       500),
                    .subject = package,
                    .context =
                        rating ? "" : Services::tr("No rating was found for it, so it counts as medium.").toStdString(),
                    .location = dependency.location,
                    .analysis = details.size() > longestDetails ? oneLine(details, longestDetails) : details,
                    .remediation = remedyFor(dependency, record)};
    if (dependency.version.empty()) {
        weighUnpinned(finding, dependency, record);
    }
    return finding;
}

std::map<std::string, LooseJson> fetchRecords(Connection& connection, const std::vector<Question>& questions,
                                              Lookup& lookup) {
    std::map<std::string, LooseJson> records;
    for (const Question& question : questions) {
        for (const std::string& id : question.ids) {
            records.emplace(id, LooseJson());
        }
    }
    std::optional<ServiceError> failure;
    for (auto& [id, record] : records) {
        try {
            record = connection.get("/vulns/" + QUrl::toPercentEncoding(QString::fromStdString(id)));
        } catch (const ServiceError& error) {
            if (error.kind() == ServiceError::Kind::Cancelled) {
                throw;
            }
            failure = error;
            if (error.status() != 404) {
                break;
            }
        }
    }
    if (failure) {
        const auto missing = std::ranges::count_if(records, [](const auto& entry) { return entry.second.isNull(); });
        lookup.fail(*failure, Services::tr("Advisories listed without their details: %1.").arg(missing));
    }
    return records;
}

} // namespace

std::vector<Dependency> dependenciesToCheck(const ScanResult& scan) {
    // A lock settles the ranges of the project beside it, and not what a command such as `npx` fetches.
    using Key = std::array<std::string_view, 3>;
    const auto inFolder = [](const Dependency& dependency) {
        const std::string_view path = dependency.location.file;
        return Key{dependency.ecosystem, dependency.name, path.substr(0, path.rfind('/') + 1)};
    };
    const auto fileOf = [](const Dependency& dependency) {
        return lowerCase(ascii::baseName(dependency.location.file));
    };
    std::set<Key> locked;
    for (const Dependency& dependency : scan.dependencies) {
        if (!dependency.version.empty() && contains(fileOf(dependency), "lock")) {
            locked.insert(inFolder(dependency));
        }
    }
    std::vector<Dependency> dependencies;
    std::set<Key> seen;
    for (const Dependency& dependency : scan.dependencies) {
        const bool settled = dependency.version.empty() && locked.contains(inFolder(dependency)) &&
                             ascii::isOneOf(fileOf(dependency), {"package.json", "pyproject.toml", "pipfile"});
        if (!settled && !dependency.ecosystem.empty() &&
            seen.insert({dependency.ecosystem, dependency.name, dependency.version}).second) {
            dependencies.push_back(dependency);
        }
    }
    if (dependencies.empty()) {
        const QString reason = Services::tr("No dependency was found in this bundle, so there is nothing to ask OSV.");
        throw Error(std::string(trimmed(reason.toStdString() + ' ' + uncheckedFilesRemark(scan))));
    }
    return dependencies;
}

std::string listOf(const std::vector<Dependency>& dependencies) {
    std::string list;
    for (const Dependency& dependency : dependencies) {
        list += oneLine(dependency.ecosystem + ' ' + dependency.name + ' ' + dependency.version, 300) + '\n';
    }
    return list;
}

Lookup askOsv(const ScanResult& scan, const Endpoint& endpoint, const std::stop_token& stop) {
    const std::vector<Dependency> dependencies = dependenciesToCheck(scan);
    Lookup lookup{{.engine = "osv",
                   .title = "OSV",
                   .source = originOf(endpoint.url).toStdString(),
                   .time = audit::now(),
                   .replacesEarlier = true}};
    std::vector<Question> questions;
    std::ranges::transform(dependencies, std::back_inserter(questions),
                           [](const Dependency& one) { return Question{&one}; });
    Connection connection("OSV", endpoint, {}, stop);
    askAll(connection, questions);
    // Whether a flaw applies depends on the version, and an old package has hundreds.
    std::size_t unpinned = 0;
    std::size_t flawsOfSomeVersion = 0;
    for (Question& question : questions) {
        if (question.dependency->version.empty()) {
            ++unpinned;
            flawsOfSomeVersion += std::erase_if(question.ids, std::not_fn(isOfMalware));
        }
    }
    const std::map<std::string, LooseJson> records = fetchRecords(connection, questions, lookup);

    int affected = 0;
    for (const Question& question : questions) {
        // Several databases list one flaw, each under its own id.
        std::set<std::string> listed;
        for (const std::string& id : question.ids) {
            const LooseJson& record = records.at(id);
            std::vector<std::string> names{id};
            std::ranges::transform(itemsOf(record["aliases"]), std::back_inserter(names), textOf);
            const bool known =
                std::ranges::any_of(names, [&](const std::string& name) { return listed.contains(name); });
            if (!record["withdrawn"].isString() && (!known || isOfMalware(id))) {
                listed.insert(names.begin(), names.end());
                lookup.run.findings.push_back(findingOf(*question.dependency, id, record));
            }
        }
        affected += listed.empty() ? 0 : 1;
    }
    lookup.run.summary = Services::tr("Dependencies checked: %1. With a known advisory: %2.")
                             .arg(dependencies.size())
                             .arg(affected)
                             .toStdString();
    if (unpinned > 0) {
        lookup.run.remarks.push_back(Services::tr("Dependencies that are not pinned, and so were checked for malware "
                                                  "only: %1. Other advisories on some version of them: %2.")
                                         .arg(unpinned)
                                         .arg(flawsOfSomeVersion)
                                         .toStdString());
    }
    if (std::string remark = uncheckedFilesRemark(scan); !remark.empty()) {
        lookup.run.remarks.push_back(std::move(remark));
        lookup.run.incomplete = true;
    }
    return lookup;
}

} // namespace assayer::services
