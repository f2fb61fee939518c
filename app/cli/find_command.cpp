#include "app/cli/audit_options.h"
#include "app/cli/commands.h"
#include "app/cli/index_options.h"
#include "core/registry/query.h"

namespace assayer::cli {
namespace {

class FindCommand : public Command {
public:
    Usage usage() const override {
        Usage usage{
            .name = "find",
            .summary = "Print the paths of an index's bundles that have all that is asked for.",
            .operands = {indexOperand()},
            .options = {{.name = "host", .value = "HOST", .help = "It names this host, or one below it."},
                        {.name = "url", .value = "URL", .help = "It names this address, or one below its path."},
                        {.name = "package", .value = "NAME", .help = "It installs or depends on this package."},
                        {.name = "secret", .value = "NAME", .help = "It reads this variable or credential file."},
                        {.name = "rule", .value = "ID", .help = "It has a finding of this rule."},
                        {.name = "publisher", .value = "NAME", .help = "This account published it."},
                        {.name = "family", .value = "KEY", .help = "It is in the family with this key or name."},
                        {.name = "state", .value = "STATE", .help = "Where its review stands."},
                        auditsOption()}};
        std::ranges::find(usage.options, "state", &Option::name)->choices = registry::stateNames();
        return usage;
    }

    ExitCode run(const Arguments& arguments) const override {
        registry::Query query;
        for (const std::string_view facet : namesOf(registry::Facet{})) {
            for (const std::string& value : arguments.values(std::string(facet))) {
                query.terms.push_back({*fromName<registry::Facet>(facet), value});
            }
        }
        if (query.terms.empty()) {
            throw UsageError("Say what to look for, such as --host HOST or --publisher NAME.");
        }
        readIndex(arguments, [&](const registry::Index& index) {
            std::vector<std::string> paths;
            if (arguments.has("state") || arguments.has("family")) {
                const registry::Listing listing = currentListing(index, arguments);
                for (const std::size_t position : registry::select(index, listing, query)) {
                    paths.push_back(listing.entries[position].path());
                }
            } else {
                paths = registry::pathsHolding(index, query.terms);
            }
            std::string lines;
            for (const std::string& path : paths) {
                lines += safeLine(path);
            }
            print(lines);
            const registry::HostMarks marks = registry::HostMarks::in(auditsFolder(index, arguments));
            for (const registry::Term& term : query.terms) {
                const registry::HostMark* mark = marks.of(registry::normalised(term).value);
                if (term.facet == registry::Facet::Host && mark != nullptr) {
                    say(mark->host + ". " + mark->describe());
                }
            }
        });
        return ExitCode::Done;
    }
};

} // namespace

std::unique_ptr<Command> findCommand() {
    return std::make_unique<FindCommand>();
}

} // namespace assayer::cli
