#include "app/cli/audit_options.h"

#include "app/cli/link_operand.h"
#include "core/audit/words.h"
#include "core/importers/import.h"
#include "core/model/strings.h"
#include "core/model/visible_text.h"
#include "core/scan/scanner.h"

#include <algorithm>

namespace assayer::cli {

Operand auditOperand() {
    return {.name = "AUDIT", .help = "An audit file (.assay)."};
}

Option reviewerOption() {
    return {.name = "reviewer",
            .value = "NAME",
            .help = "Who is acting. The default is ASSAYER_REVIEWER, else your login name."};
}

std::string reviewerIn(const Arguments& arguments) {
    return arguments.has("reviewer") ? arguments.value("reviewer") : audit::defaultReviewer();
}

audit::Audit openAudit(const Arguments& arguments) {
    return audit::Audit::open(arguments.value("AUDIT"), reviewerIn(arguments));
}

ScannedBundle scanBundle(const Arguments& arguments, const std::string& pathOrLink) {
    scan::Reply reply = scanPathOrLink({.path = pathOrLink, .wantEntries = true}, scanOptions(arguments));
    return {bundle::Bundle::fromEntries(std::move(reply.entries), pathOrLink), reply.result()};
}

std::string safeLine(std::string_view line) {
    std::string text = visibleText(line);
    std::ranges::replace(text, '\n', ' ');
    return text + '\n';
}

void printLine(std::string_view line) {
    print(safeLine(line));
}

scan::SecretMask maskOf(const audit::State& state) {
    return {state.bundle(), importers::secretsOf(state)};
}

std::string lineFor(const Finding& finding, const scan::SecretMask& mask) {
    const std::array<std::string, 4> parts{std::string(nameOf(finding.severity)), finding.id, finding.title,
                                           audit::placeOf(finding.location.value_or(Location{}))};
    return mask(join(parts, "  "));
}

} // namespace assayer::cli
