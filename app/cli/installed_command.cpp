#include "app/cli/batch.h"
#include "app/cli/commands.h"
#include "core/audit/audited.h"
#include "core/bundle/installed.h"

#include <QDir>

#include <nlohmann/json.hpp>

namespace assayer::cli {
namespace {

/// What a line says besides the scan. One for a bundle that could not be scanned has no status.
Json installationOf(const bundle::Installed& installed, const Json& line, const audit::Library& library) {
    Json json{{"kind", nameOf(installed.found.kind)},
              {"scope", nameOf(installed.scope)},
              {"agents", installed.agents},
              {"status", nullptr},
              {"audit", nullptr},
              {"outcome", nullptr}};
    if (line.contains("error")) {
        return json;
    }
    const Json& scanned = line.at("bundle");
    const BundleInfo info{.name = scanned.at("name").get<std::string>(),
                          .sha256 = scanned.at("sha256").get<std::string>()};
    const auto [status, summary] = audit::auditOf(library, installed.found, info);
    json["status"] = nameOf(status);
    if (summary) {
        json["audit"] = summary->file.native();
    }
    if (status == audit::AuditStatus::Signed) {
        json["outcome"] = nameOf(*summary->outcome);
    }
    return json;
}

class InstalledCommand : public Command {
public:
    Usage usage() const override {
        Usage usage{.name = "installed",
                    .summary = "Scan what agents load here, and say whether each was audited.",
                    .options = {{.name = "home", .value = "DIR", .help = "The user's home folder. Default: yours."},
                                {.name = "project", .value = "DIR", .help = "The project's folder.", .fallback = "."},
                                {.name = "audits",
                                 .value = "DIR",
                                 .help = "A folder of audit files to compare with. Default: the workbench's."}}};
        std::ranges::move(batchOptions(), std::back_inserter(usage.options));
        return usage;
    }

    ExitCode run(const Arguments& arguments) const override {
        const std::string home = arguments.has("home") ? arguments.value("home") : QDir::homePath().toStdString();
        const std::vector<bundle::Installed> installed = bundle::findInstalled(home, arguments.value("project"));
        if (std::error_code error;
            arguments.has("audits") && !std::filesystem::is_directory(arguments.value("audits"), error)) {
            throw Error(arguments.value("audits") + " is no folder. Check the path.");
        }
        if (installed.empty()) {
            say("No agent loads a skill, a plugin or configuration from " + home + " or " + arguments.value("project") +
                '.');
            return ExitCode::Done;
        }
        const audit::Library library(arguments.has("audits") ? std::filesystem::path(arguments.value("audits"))
                                                             : audit::Library::defaultFolder());
        BatchWork work{.extend = [&](std::size_t index, Json& line) {
            Json installation = installationOf(installed[index], line, library);
            line["installed"] = std::move(installation);
        }};
        std::ranges::transform(installed, std::back_inserter(work.bundles), &bundle::Installed::found);
        return scanAll(arguments, std::move(work));
    }
};

} // namespace

std::unique_ptr<Command> installedCommand() {
    return std::make_unique<InstalledCommand>();
}

} // namespace assayer::cli
