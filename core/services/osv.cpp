#include "core/services/osv.h"

#include "core/importers/formats.h"
#include "core/model/strings.h"

#include <nlohmann/json.hpp>

#include <numeric>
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

Json queryOf(const Question& question) {
    const Dependency& dependency = *question.dependency;
    Json query{{"package", {{"name", dependency.name}, {"ecosystem", dependency.ecosystem}}},
               {"version", dependency.version}};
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

/// The record is null where its details could not be fetched.
Finding findingOf(const Dependency& dependency, const std::string& id, const LooseJson& record) {
    const bool malicious = id.starts_with("MAL-");
    const std::optional<Severity> rating = malicious ? Severity::Critical : ratingOf(record);
    const std::string package = dependency.name + ' ' + dependency.version;
    QStringList names{QString::fromStdString(id)};
    for (const LooseJson& alias : itemsOf(record["aliases"])) {
        names << alias.toString();
    }
    const QString title = malicious ? Services::tr("Malicious package: %1") : Services::tr("Known vulnerability in %1");
    const std::string details = textOf(record["details"]);
    return {.id = sha256("osv\n" + dependency.ecosystem + '\n' + package + '\n' + id).substr(0, 16),
            .engine = "osv",
            .rule = malicious ? "malicious-package" : "known-vulnerability",
            .category = "Supply Chain",
            .severity = rating.value_or(Severity::Medium),
            .title = title.arg(QString::fromStdString(package)).toStdString(),
            .message = oneLine(names.join(", ").toStdString() + (record["summary"].isString() ? ": " : "") +
                                   textOf(record["summary"]),
                               500),
            .subject = package,
            .context = rating ? "" : Services::tr("No rating was found for it, so it counts as medium.").toStdString(),
            .location = dependency.location,
            .analysis = details.size() > longestDetails ? oneLine(details, longestDetails) : details,
            .remediation = remedyFor(dependency, record)};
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

std::vector<Dependency> pinnedDependencies(const ScanResult& scan) {
    std::vector<Dependency> pinned;
    std::set<std::array<std::string_view, 3>> seen;
    for (const Dependency& dependency : scan.dependencies) {
        if (!dependency.version.empty() && !dependency.ecosystem.empty() &&
            seen.insert({dependency.ecosystem, dependency.name, dependency.version}).second) {
            pinned.push_back(dependency);
        }
    }
    if (pinned.empty()) {
        throw Error(Services::tr("This bundle pins no dependency to one version, so there is nothing to ask OSV.")
                        .toStdString());
    }
    return pinned;
}

std::string listOf(const std::vector<Dependency>& dependencies) {
    std::string list;
    for (const Dependency& dependency : dependencies) {
        list += oneLine(dependency.ecosystem + ' ' + dependency.name + ' ' + dependency.version, 300) + '\n';
    }
    return list;
}

Lookup askOsv(const ScanResult& scan, const Endpoint& endpoint, const std::stop_token& stop) {
    const std::vector<Dependency> pinned = pinnedDependencies(scan);
    Lookup lookup{{.engine = "osv",
                   .title = "OSV",
                   .source = originOf(endpoint.url).toStdString(),
                   .time = audit::now(),
                   .replacesEarlier = true}};
    std::vector<Question> questions;
    std::ranges::transform(pinned, std::back_inserter(questions), [](const Dependency& one) { return Question{&one}; });
    Connection connection("OSV", endpoint, {}, stop);
    askAll(connection, questions);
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
            if (!record["withdrawn"].isString() && (!known || id.starts_with("MAL-"))) {
                listed.insert(names.begin(), names.end());
                lookup.run.findings.push_back(findingOf(*question.dependency, id, record));
            }
        }
        affected += listed.empty() ? 0 : 1;
    }
    lookup.run.summary = Services::tr("Pinned dependencies checked: %1. With a known advisory: %2.")
                             .arg(pinned.size())
                             .arg(affected)
                             .toStdString();
    if (const auto unpinned = std::ranges::count(scan.dependencies, "", &Dependency::version); unpinned > 0) {
        lookup.run.remarks.push_back(
            Services::tr("Dependencies not checked because they are not pinned: %1.").arg(unpinned).toStdString());
    }
    return lookup;
}

} // namespace assayer::services
