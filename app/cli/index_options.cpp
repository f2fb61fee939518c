#include "app/cli/index_options.h"

#include "core/registry/refresh.h"

namespace assayer::cli {

Operand indexOperand() {
    return {.name = "INDEX", .help = "A file that `index` made."};
}

void readIndex(const Arguments& arguments, const std::function<void(const registry::Index&)>& read) {
    const std::string file = arguments.value("INDEX");
    try {
        read(registry::Index::open(file));
    } catch (const audit::Damaged& error) {
        if (!std::string_view(error.what()).starts_with(file)) {
            throw;
        }
        throw Error(file + " is damaged, or of another release. `assayer-cli index` rebuilds it.");
    }
}

Option indexOutputOption() {
    Option output = outputOption();
    output.value = "INDEX";
    output.help = "The index. It is made if it is missing, and rebuilt if it is damaged.";
    output.required = true;
    return output;
}

registry::Index outputIndex(const Arguments& arguments) {
    const std::string file = arguments.value("output");
    if (file == "-") {
        throw UsageError("An index cannot go to standard output. Give -o the name of a file.");
    }
    registry::Index index = registry::Index::openToRefresh(file);
    if (index.wasDamaged()) {
        say(file + " was damaged, or of another release, and is made anew. The old file is " + file + ".damaged.");
    }
    return index;
}

Option auditsOption() {
    return {.name = "audits",
            .value = "FOLDER",
            .help = "The folder of the audits and of the marks of hosts. The default is the workbench's own."};
}

std::filesystem::path auditsFolder(const registry::Index& index, const Arguments& arguments) {
    const std::string folder =
        arguments.has("audits") ? arguments.value("audits") : index.setting(registry::setting::audits);
    return folder.empty() ? audit::Library::defaultFolder() : registry::absolutePathOf(folder);
}

void takeAuditsInto(const registry::Index& index, const Arguments& arguments) {
    const std::filesystem::path folder = auditsFolder(index, arguments);
    if (std::error_code ignored; !std::filesystem::is_directory(folder, ignored)) {
        if (arguments.has("audits")) {
            throw Error(arguments.value("audits") + " is no folder. Check the path of --audits.");
        }
    } else if (!index.database().isReadOnly()) {
        if (arguments.has("audits")) {
            index.set(registry::setting::audits, folder.native());
        }
        registry::takeAudits(index, audit::Library(folder));
    }
}

registry::Listing currentListing(const registry::Index& index, const Arguments& arguments) {
    takeAuditsInto(index, arguments);
    registry::kinshipIn(index);
    return registry::listingOf(index, registry::HostMarks::in(auditsFolder(index, arguments)),
                               registry::lastVisitOf(index));
}

} // namespace assayer::cli
