#include "app/cli/audit_options.h"
#include "app/cli/commands.h"
#include "app/cli/language_option.h"
#include "core/audit/words.h"
#include "core/model/strings.h"
#include "core/report/attestation.h"
#include "core/report/checklist.h"

namespace assayer::cli {
namespace {

void keepOverviewOf(audit::Audit& audit, const std::string& reviewer) {
    const auto state = audit.state();
    for (const bool guidance : {false, true}) {
        const auto texts = state->competingTexts(guidance);
        const auto kept = std::ranges::find(texts, reviewer, &audit::WrittenParagraph::reviewer);
        if (kept != texts.end()) {
            audit.keepParagraph((*kept)->id);
        } else if (!texts.empty()) {
            throw Error("None of the competing texts is by “" + reviewer + "”. `merge` lists them.");
        }
    }
}

class SignCommand : public Command {
public:
    Usage usage() const override {
        return {
            .name = "sign",
            .summary = "Choose the outcome and sign it, with a name or an SSH key.",
            .operands = {auditOperand(), {.name = "OUTCOME", .help = "One of " + join(namesOf(Outcome{}), ", ") + "."}},
            .options = {
                reviewerOption(),
                {.name = "key",
                 .value = "SSH_KEY",
                 .help =
                     "A private key, or the public key of one in your agent. Without it the signature is only a name."},
                {.name = "reason",
                 .value = "TEXT",
                 .help = "Why. It is shown with the outcome, and needed for pass over a confirmed critical finding.",
                 .mayBeEmpty = true},
                {.name = "settle", .help = "Replace other reviewers' signatures on another outcome."},
                {.name = "keep-overview", .value = "NAME", .help = "Of competing overviews, keep this reviewer's."},
                languageOption(),
                rulesOption()}};
    }

    ExitCode run(const Arguments& arguments) const override {
        const audit::Signing signing{.outcome = fromName<Outcome>(arguments.value("OUTCOME")),
                                     .reason = arguments.value("reason"),
                                     .settles = arguments.has("settle")};
        if (!signing.outcome) {
            throw UsageError("“" + arguments.value("OUTCOME") +
                             "” is not an outcome. Use one of: " + join(namesOf(Outcome{}), ", ") + '.');
        }
        audit::Audit audit = openAudit(arguments);
        const rules::Catalogue catalogue(arguments.values(rulesOption().name));
        if (arguments.has("keep-overview")) {
            keepOverviewOf(audit, arguments.value("keep-overview"));
        }
        if (arguments.has("key")) {
            const InLanguage language(arguments.value("language"));
            report::signWithKey(audit, signing, {arguments.value("key")}, catalogue);
        } else {
            audit.sign(signing);
        }
        const auto state = audit.state();
        const std::string key = arguments.has("key") ? state->signatures.back().key : "";
        printLine("Signed " + audit::labelOf(*signing.outcome) + " as " + audit.reviewer() +
                  (key.empty() ? ". The signature is only a name." : " with the key " + key + '.'));
        for (const report::Check& check : report::checklist(*state, catalogue)) {
            if (!check.passed && check.kind != report::Check::Kind::Signature) {
                say(check.text);
            }
        }
        return ExitCode::Done;
    }
};

} // namespace

std::unique_ptr<Command> signCommand() {
    return std::make_unique<SignCommand>();
}

} // namespace assayer::cli
