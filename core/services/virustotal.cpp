#include "core/services/virustotal.h"

#include "core/audit/state.h"
#include "core/bundle/bundle.h"
#include "core/importers/formats.h"
#include "core/importers/import.h"
#include "core/model/strings.h"
#include "core/scan/masking.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace assayer::services {
namespace {

using importers::textOf;
using importers::VendorCounts;

struct Answer {
    HashedFile file;
    VendorCounts counts; ///< All zero for a file that VirusTotal does not know, or has not judged yet.
    std::vector<std::string> detections;
    std::optional<audit::Time> analysed;
    importers::CodeInsight insight;

    bool flagged() const { return counts.total() > counts.clean || insight.finding().has_value(); }
};

std::string shownName(const HashedFile& file) {
    if (!file.path.empty()) {
        return oneLine(file.path, 300);
    }
    return (file.ofRegistry ? Services::tr("(the registry's zip)") : Services::tr("(the bundle itself)")).toStdString();
}

/// VirusTotal may have had a file explained several times, and also lists other firms' models. The worst verdict
/// counts.
importers::CodeInsight insightIn(const LooseJson& results) {
    const auto weightOf = [](const importers::CodeInsight& insight) {
        const auto finding = insight.finding();
        return std::pair(finding ? finding->severity : Severity::Info, !insight.verdict.empty());
    };
    importers::CodeInsight worst;
    for (const LooseJson& result : importers::itemsOf(results)) {
        const importers::CodeInsight insight = importers::codeInsightOf(result);
        if (textOf(result["category"]) == "code_insight" && (worst.empty() || weightOf(insight) > weightOf(worst))) {
            worst = insight;
        }
    }
    return worst;
}

std::optional<std::string> hashOfArchive(const BundleInfo& info) {
    QFile file(QString::fromStdString(info.path));
    try {
        if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly) ||
            bundle::Bundle::open(info.path).info().sha256 != info.sha256) {
            return std::nullopt;
        }
    } catch (const Error&) {
        return std::nullopt;
    }
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return hash.addData(&file) ? std::optional(hash.result().toHex().toStdString()) : std::nullopt;
}

Answer ask(Connection& connection, const HashedFile& file) {
    LooseJson attributes;
    try {
        const LooseJson reply = connection.get("/files/" + QString::fromStdString(file.sha256));
        attributes = reply["data"]["attributes"];
    } catch (const ServiceError& error) {
        // Any other 404 comes from a wrong address, and says nothing of the file.
        if (error.status() == 404 && error.refusal().code == "NotFoundError") {
            return {.file = file};
        }
        throw;
    }
    const LooseJson stats = attributes["last_analysis_stats"];
    if (!stats["malicious"].isNumber()) {
        throw connection.malformed();
    }
    Answer answer{.file = file,
                  .counts = importers::vendorCountsOf(stats),
                  .analysed = importers::timeOf(attributes["last_analysis_date"]),
                  .insight = insightIn(attributes["crowdsourced_ai_results"])};
    const LooseJson results = attributes["last_analysis_results"];
    for (const std::string& vendor : results.keys()) {
        const LooseJson result = results[vendor];
        if (const std::string verdict = textOf(result["category"]); verdict == "malicious" || verdict == "suspicious") {
            const std::string name = importers::firstText({result["result"], result["category"]});
            answer.detections.push_back(oneLine(vendor + ": " + name, 120));
        }
    }
    return answer;
}

std::string summaryOf(const std::vector<Answer>& answers) {
    const auto flagged = std::ranges::count_if(answers, &Answer::flagged);
    const auto unknown = std::ranges::count_if(
        answers, [](const Answer& answer) { return answer.counts.total() == 0 && !answer.flagged(); });
    QStringList sentences;
    const auto whole = std::ranges::find_if(
        answers, [](const Answer& answer) { return answer.file.path.empty() && answer.counts.total() > 0; });
    if (whole != answers.end()) {
        sentences << QString::fromStdString(importers::skillVerdict(whole->counts));
        if (!whole->insight.verdict.empty()) {
            sentences << QString::fromStdString(importers::CodeInsight{whole->insight.verdict}.sentence());
        }
    }
    if (answers.size() > 1 || sentences.isEmpty()) {
        sentences << Services::tr("Files looked up by hash: %1. Flagged: %2. Known and not flagged: %3. Unknown: %4.")
                         .arg(answers.size())
                         .arg(flagged)
                         .arg(std::ssize(answers) - flagged - unknown)
                         .arg(unknown);
    }
    if (unknown > 0) {
        sentences << Services::tr("Unknown does not mean clean.");
    }
    return sentences.join(' ').toStdString();
}

void record(audit::Run& run, const std::vector<Answer>& answers, const scan::SecretMask& mask) {
    run.summary = summaryOf(answers);
    Json files = Json::array();
    for (const Answer& answer : answers) {
        files.push_back({{"path", answer.file.path},
                         {"sha256", answer.file.sha256},
                         {"known", answer.counts.total() > 0},
                         {"malicious", answer.counts.malicious},
                         {"suspicious", answer.counts.suspicious},
                         {"clean", answer.counts.clean},
                         {"analysed", answer.analysed ? Json(audit::isoText(*answer.analysed)) : Json()}});
        const auto add = [&](Finding finding, const std::string& idSuffix, const std::string& analysis) {
            finding.engine = run.engine;
            finding.id = sha256(run.engine + answer.file.path + answer.file.sha256 + idSuffix).substr(0, 16);
            finding.subject = answer.file.sha256;
            finding.analysis = mask(analysis);
            if (!answer.file.path.empty()) {
                finding.location = Location{.file = answer.file.path};
            }
            run.findings.push_back(std::move(finding));
        };
        if (const auto finding = importers::detectionOf(answer.counts)) {
            add(*finding, {}, join(answer.detections, "\n"));
        }
        if (const auto finding = answer.insight.finding()) {
            add(*finding, finding->rule, finding->analysis);
        }
        if (!answer.insight.empty()) {
            run.remarks.push_back(mask(shownName(answer.file) + ": " + answer.insight.sentence()));
        }
        if (answer.file.ofRegistry) {
            run.remarks.push_back(
                Services::tr("The hash of the registry's zip comes from an imported report, and cannot "
                             "be checked against the files here.")
                    .toStdString());
        }
    }
    run.details = dump(Json{{"files", files}});
}

} // namespace

std::vector<HashedFile> filesToLookUp(const audit::State& state, bool all) {
    const bundle::Bundle& bundle = state.bundle();
    std::vector<HashedFile> files;
    const std::optional<std::string> archive = hashOfArchive(state.newest().info);
    if (const std::string hash = importers::registryHashOf(state); !hash.empty() && hash != archive) {
        files.push_back({{}, hash, true});
    }
    if (archive) {
        files.push_back({{}, *archive});
    }
    const auto add = [&](auto isWanted) {
        for (const bundle::File& file : bundle.files()) {
            if (!file.bytes.empty() && isWanted(file)) {
                if (std::string hash = sha256(file.bytes); std::ranges::count(files, hash, &HashedFile::sha256) == 0) {
                    files.push_back({file.path(), std::move(hash)});
                }
            }
        }
    };
    using bundle::Content;
    add([](const bundle::File& file) { return file.content == Content::Program; });
    add([](const bundle::File& file) { return file.content == Content::Archive || file.content == Content::Binary; });
    add([&](const bundle::File& file) {
        return !bundle.manifests().empty() && file.path() == bundle.manifests().front().path;
    });
    add([&](const bundle::File& file) {
        return all && (file.content == Content::Text || file.content == Content::Asset);
    });
    return files;
}

std::string listOf(const std::vector<HashedFile>& files) {
    std::string list;
    for (const HashedFile& file : files) {
        list += file.sha256 + "  " + shownName(file) + '\n';
    }
    return list;
}

Lookup askVirusTotal(const std::vector<HashedFile>& files, const audit::State& state, const Endpoint& endpoint,
                     int perMinute, const std::stop_token& stop) {
    if (files.empty()) {
        throw Error(Services::tr("This bundle has no file to look up.").toStdString());
    }
    const importers::Report engine = importers::reportOf(importers::Engine::VirusTotal);
    Lookup lookup{{.engine = engine.engine,
                   .title = engine.title,
                   .source = originOf(endpoint.url).toStdString(),
                   .time = audit::now()}};
    // A narrower question must not take away what an earlier one found.
    lookup.run.replacesEarlier = std::ranges::all_of(state.items, [&](const audit::Item& item) {
        return item.finding.engine != engine.engine ||
               std::ranges::count(files, item.finding.subject, &HashedFile::sha256) > 0;
    });
    Connection connection(QString::fromStdString(engine.title), endpoint, "x-apikey", stop);
    std::vector<Answer> answers;
    try {
        for (const HashedFile& file : files) {
            if (perMinute > 0 && !answers.empty() && answers.size() % perMinute == 0) {
                connection.pause(std::chrono::minutes(1));
            }
            answers.push_back(ask(connection, file));
        }
    } catch (const ServiceError& error) {
        if (answers.empty() || error.kind() == ServiceError::Kind::Cancelled) {
            throw;
        }
        lookup.fail(error, Services::tr("Files not looked up: %1.").arg(files.size() - answers.size()));
    }
    record(lookup.run, answers, scan::SecretMask(state.bundle(), importers::secretsOf(state)));
    return lookup;
}

} // namespace assayer::services
