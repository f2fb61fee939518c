#include "core/gate/repository.h"

#include "core/bundle/bundle.h"
#include "core/bundle/configuration.h"
#include "core/model/error.h"
#include "core/scan/scanner.h"

#include <QEventLoop>

namespace assayer::gate {
namespace {

/// A plugin's scan covers the skills in it, and a link to a skill that is listed itself adds nothing.
std::vector<bundle::Found> eachOnce(std::vector<bundle::Found> found) {
    std::error_code ignored;
    std::ranges::stable_partition(found, [&](const bundle::Found& one) { return !is_symlink(one.path, ignored); });
    std::set<std::pair<std::filesystem::path, PartKind>> seen;
    std::vector<bundle::Found> kept;
    for (bundle::Found& one : found) {
        const std::filesystem::path real = std::filesystem::weakly_canonical(one.path, ignored);
        if (seen.emplace(real.empty() ? one.path : real, one.kind).second && !one.nested) {
            kept.push_back(std::move(one));
        }
    }
    return kept;
}

} // namespace

ScannedRepository scanRepository(const std::filesystem::path& root, const scan::Options& options, int jobs) {
    bundle::Discovery discovery = bundle::discover(root);
    if (discovery.bundles.empty()) {
        throw Error(root.string() + " holds no bundle: no SKILL.md, plugin, agent configuration, archive or Markdown "
                                    "file. Check the path.");
    }
    // A broken rule file is one error, not one for each bundle.
    if (options != scan::Options{}) {
        scan::scanAndWait({.entries = std::vector<bundle::Entry>()}, options);
    }

    ScannedRepository repository{.leftOut = std::move(discovery.leftOut)};
    scan::Scanner scanner(options, {.count = jobs});
    std::map<scan::JobId, std::filesystem::path> running;
    QEventLoop loop;
    const auto finish = [&](scan::JobId job) {
        running.erase(job);
        if (running.empty()) {
            loop.quit();
        }
    };
    QObject::connect(&scanner, &scan::Scanner::finished, &loop,
                     [&](scan::JobId job, const std::shared_ptr<const scan::Reply>& reply) {
                         const std::string path = running.at(job).native();
                         auto result = std::make_shared<ScanResult>(reply->result());
                         result->bundle.path = path;
                         repository.bundles.push_back(
                             {std::make_shared<bundle::Bundle>(bundle::Bundle::fromEntries(reply->entries, path)),
                              std::move(result)});
                         finish(job);
                     });
    QObject::connect(&scanner, &scan::Scanner::failed, &loop, [&](scan::JobId job, const QString& message) {
        repository.failures.push_back({running.at(job), message.toStdString()});
        finish(job);
    });
    for (const bundle::Found& found : eachOnce(std::move(discovery.bundles))) {
        try {
            scan::Request request{.path = found.path.native(), .wantEntries = true};
            if (found.kind == PartKind::Configuration) {
                request.entries = bundle::entriesOf(found);
            }
            running[scanner.start(std::move(request))] = found.path;
        } catch (const Error& error) {
            repository.failures.push_back({found.path, error.what()});
        }
    }
    if (!running.empty()) {
        loop.exec();
    }
    std::ranges::sort(repository.bundles, {},
                      [](const Scanned& one) { return std::tie(one.scan->bundle.path, one.scan->bundle.sha256); });
    std::ranges::sort(repository.failures, {}, &Failure::path);
    return repository;
}

} // namespace assayer::gate
