#include "app/cli/engine_support.h"

#include "app/cli/audit_options.h"
#include "core/importers/import.h"
#include "core/model/strings.h"
#include "core/model/visible_text.h"
#include "core/services/keys.h"

#include <QEventLoop>

namespace assayer::cli {
namespace {

QString keyInKeychain(const QUrl& url) {
    QString key;
    QString failure;
    QEventLoop loop;
    services::readKey(url, &loop, [&](const QString& found, const QString& problem) {
        key = found;
        failure = problem;
        loop.quit();
    });
    loop.exec();
    if (key.isEmpty()) {
        throw Error(failure.isEmpty() ? "The keychain holds no key for " + services::originOf(url).toStdString() +
                                            ". Store one in the workbench's settings, or leave out --keychain."
                                      : failure.toStdString());
    }
    return key;
}

} // namespace

std::vector<Option> serviceOptions(const std::string& usualUrl, std::chrono::seconds usualTimeout,
                                   const char* keyVariable) {
    std::vector<Option> options{{.name = "endpoint",
                                 .value = "URL",
                                 .help = "The service's address.",
                                 .fallback = usualUrl,
                                 .required = usualUrl.empty()},
                                {.name = "timeout",
                                 .value = "SECONDS",
                                 .help = "How long to wait for each answer.",
                                 .fallback = std::to_string(usualTimeout.count())},
                                reviewerOption(),
                                {.name = "dry-run", .help = "Print what would be sent, and send nothing."}};
    if (keyVariable) {
        options.push_back(
            {.name = "keychain",
             .help = "Use the key that the workbench stored in the keychain, not " + std::string(keyVariable) + '.'});
    }
    return options;
}

services::Endpoint endpointOf(const Arguments& arguments, const char* keyVariable) {
    services::Endpoint endpoint{.url = services::endpointUrl(QString::fromStdString(arguments.value("endpoint"))),
                                .timeout = std::chrono::seconds(arguments.number("timeout", 1, 86'400))};
    if (keyVariable && !arguments.has("dry-run")) {
        endpoint.key =
            arguments.has("keychain") ? keyInKeychain(endpoint.url) : qEnvironmentVariable(keyVariable).trimmed();
    }
    return endpoint;
}

void printText(std::string_view text) {
    print(visibleText(text));
}

std::string describe(const audit::Run& run, const audit::State& state) {
    std::vector<std::string> lines{run.summary};
    if (run.summary.empty() || !run.findings.empty()) {
        lines.push_back(importers::tallyOf(run, state).sentence());
    }
    lines.insert(lines.end(), run.remarks.begin(), run.remarks.end());
    std::string text = run.title + '\n';
    for (const std::string& line : lines) {
        text += line.empty() ? "" : "  " + oneLine(line, 2000) + '\n';
    }
    return text;
}

ExitCode store(audit::Audit& audit, const services::Lookup& lookup) {
    audit.addRun(lookup.run);
    printText(describe(lookup.run, *audit.state()));
    const scan::SecretMask mask = maskOf(*audit.state());
    for (const Finding& finding : lookup.run.findings) {
        printLine("  " + lineFor(finding, mask) + "  " + oneLine(finding.message, 200));
    }
    if (!lookup.failure.empty()) {
        throw Error(lookup.failure);
    }
    return ExitCode::Done;
}

audit::Audit openForWriting(const Arguments& arguments) {
    audit::Audit audit = openAudit(arguments);
    if (audit.isReadOnly() && !arguments.has("dry-run")) {
        throw Error(arguments.value("AUDIT") + " is read-only, so the service was not asked. Work on a copy instead.");
    }
    return audit;
}

} // namespace assayer::cli
