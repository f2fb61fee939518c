#include "core/audit/words.h"
#include "core/model/strings.h"
#include "core/model/translation.h"
#include "core/model/version.h"
#include "core/report/flow_graph.h"
#include "core/report/page.h"

namespace assayer::report {

Fields pageWithLabels() {
    using audit::Words;
    std::string footer =
        audit::fill(Words::tr("Made with Assayer %1. This page loads nothing and runs no script."), version());
    if (currentLanguage() != english) {
        appendSentence(footer, audit::fill(Words::tr("A language model translated Assayer's texts from English.")));
    }
    const std::vector<std::pair<const char*, QString>> labels{
        //: The page's language, as a tag for its `lang` attribute.
        {"language", Words::tr("en")},
        {"security_audit", Words::tr("Security audit")},
        {"outcome", Words::tr("Outcome")},
        {"contents", Words::tr("Contents")},
        {"overview", Words::tr("Overview")},
        {"before_installing", Words::tr("Before you install")},
        {"draft", Words::tr("Assayer drafted this overview. No person has edited it.")},
        {"attention", Words::tr("What needs attention")},
        {"changes", Words::tr("Changes")},
        {"gone", Words::tr("Findings that are gone")},
        {"changed_files", Words::tr("Files that changed")},
        {"inventory", Words::tr("Inventory")},
        {"part", Words::tr("Part")},
        {"runs_unasked", Words::tr("What runs unasked")},
        {"no_open_finding", Words::tr("None that stands")},
        {"worst_finding", Words::tr("Worst finding")},
        {"capabilities", Words::tr("What it can do")},
        {"no_capabilities", Words::tr("No capability was found in what was analysed.")},
        {"mentioned", Words::tr("the documents mention it, but do not declare it")},
        {"undeclared", Words::tr("undeclared")},
        {"undeclared_meaning", Words::tr("“Undeclared” marks what the skill's files do although its description and "
                                         "documents do not say so. That alone is not a fault.")},
        {"capability_evidence", Words::tr("Where each capability shows")},
        {"claims", Words::tr("What it says of itself")},
        {"contradicted", Words::tr("Contradicted")},
        {"excepted", Words::tr("Has an exception that the reviewer accepted")},
        {"reviewer_says", Words::tr("Reviewer:")},
        {"about", Words::tr("About this audit")},
        {"proof", Words::tr("Checking this audit")},
        {"proof_of_content", Words::tr("The audit covers only the files that have this hash.")},
        {"proof_of_key", Words::tr("It is signed with an SSH key. With the auditor's attestation file, "
                                   "assayer-cli verify checks the signature and your copy of the skill.")},
        {"findings", Words::tr("Findings")},
        {"no_findings", Words::tr("No engine reported a finding.")},
        {"related", Words::tr("See also")},
        {"reported_excerpt", Words::tr("Excerpt as the engine gave it")},
        {"flow", Words::tr("The flow, step by step")},
        {"flows", Words::tr("Where data flows")},
        {"engines", Words::tr("Engines")},
        {"patterns", Words::tr("Vulnerability Patterns")},
        {"not_run", Words::tr("Not run")},
        {"coverage", Words::tr("Coverage")},
        {"all_files", Words::tr("All files")},
        {"file", Words::tr("File")},
        {"status", Words::tr("Status")},
        {"read_by", Words::tr("Read by")},
        {"notes", Words::tr("Notes")},
        {"note", Words::tr("Note")},
        {"risk_profile", Words::tr("Risk profile")},
        {"key_risks", Words::tr("Key risks")},
        {"score", Words::tr("Score")},
        {"comment", Words::tr("Comment")},
        {"hardening", Words::tr("Hardening tips")},
        {"references", Words::tr("References")},
        {"footer", audit::argumentOf(footer)}};
    Fields page;
    for (const auto& [key, label] : labels) {
        page.words(std::string("t_") + key, label);
    }
    page.markup("dark_flow_rules", darkSvgRules());
    return page;
}

} // namespace assayer::report
