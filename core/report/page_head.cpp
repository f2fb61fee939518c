#include "core/audit/reading.h"
#include "core/audit/words.h"
#include "core/model/strings.h"
#include "core/report/page.h"

#include <algorithm>

namespace assayer::report {
namespace {

using audit::fill;
using audit::Words;

/// One line that tells a reader who has never seen such a page what the outcome asks of them.
std::string meaningOfOutcome(const Publication& publication) {
    const audit::State& state = publication.state;
    if (state.outcomeIsDisputed()) {
        return fill(Words::tr("The reviewers disagree on the outcome, and nobody has settled it."));
    }
    if (state.overviewIsDisputed()) {
        return fill(Words::tr("The reviewers wrote competing overviews, and nobody has chosen one."));
    }
    if (!publication.outcome && state.scan().suggestedOutcome == Outcome::Pass) {
        return fill(Words::tr("Nobody has signed this audit. Assayer made no serious finding, which does not show that "
                              "the skill is safe."));
    }
    if (!publication.outcome) {
        return fill(Words::tr("Nobody has signed this audit. Assayer's suggestion is %1."),
                    audit::labelOf(state.scan().suggestedOutcome));
    }
    const bool seriousRisk = std::ranges::any_of(state.groups, [&](const audit::Group& group) {
        return group.severity() >= Severity::High && standingOf(state.membersOf(group)) == Standing::Confirmed;
    });
    if (publication.outcome == Outcome::Pass && seriousRisk) {
        return fill(Words::tr("Fit to install, but not as it comes: the review confirmed a serious risk, so take the "
                              "precautions below first."));
    }
    const std::array meanings{Words::tr("Fit to install, with the precautions below."),
                              Words::tr("Audited: weigh the risks below before you install."),
                              Words::tr("Do not install it: it harms whoever uses it.")};
    return fill(meanings.at(static_cast<std::size_t>(*publication.outcome)));
}

Fields signatureFields(const audit::Signature& signature, bool pending) {
    const std::string& name = signature.stamp.reviewer;
    const std::string date = dateText(signature.stamp.time);
    return Fields()
        .text("signed", pending ? fill(Words::tr("%1 signed %2 on %3."), name, audit::labelOf(signature.outcome), date)
                                : fill(Words::tr("Signed by %1 on %2."), name, date))
        .words("outdated", signature.outdated
                               ? Words::tr("The audit has changed since, and this signature does not cover it.")
                               : QString())
        .text("signed_reason", signature.reason)
        .words("proof", signature.key.empty() ? Words::tr("This signature is only a typed name.") : QString());
}

void addLabelled(Fields& page, const char* list, const QString& label, const std::string& value, bool isCode) {
    if (!value.empty()) {
        page.add(list, Fields().words("label", label).text("value", value).flag("is_code", isCode));
    }
}

void addFacts(Fields& page, const Publication& publication) {
    const audit::State& state = publication.state;
    const BundleInfo& bundle = state.newest().info;
    std::vector<std::string> engines{"Assayer " + state.scan().engineVersion};
    for (const auto& run : state.runs) {
        const std::string engine(trimmed(run->title + ' ' + run->engineVersion));
        if (std::ranges::count(engines, engine) == 0) {
            engines.push_back(engine);
        }
    }
    const auto addFact = [&](const QString& label, const std::string& value, bool isCode = false) {
        addLabelled(page, "facts", label, value, isCode);
    };
    const auto orNotStated = [](const std::string& value) {
        return value.empty() ? fill(Words::tr("Not stated")) : value;
    };
    const auto& manifests = state.bundle().manifests();
    addFact(Words::tr("Publisher"), orNotStated(bundle.publisher));
    addFact(Words::tr("Source"), bundle.source.empty() ? fill(Words::tr("A local copy")) : bundle.source);
    addFact(Words::tr("Commit"), bundle.commit, true);
    addFact(Words::tr("Homepage, as the skill gives it"),
            manifests.empty() ? "" : oneLine(publication.mask(manifests.front().homepage), 200));
    addFact(Words::tr("Version"), orNotStated(bundle.version));
    addFact(Words::tr("Latest audit"), publication.date ? dateText(*publication.date) : "");
    addFact(Words::tr("Reviewers"), join(state.reviewers, ", "));
    addFact(Words::tr("Reading"), audit::describeReading(audit::readingListOf(state)));
    addFact(Words::tr("Engines"), join(engines, ", "));
}

/// What someone needs to check the audit. It stands at the end of the page, since few readers do.
void addProofs(Fields& page, const audit::State& state) {
    addLabelled(page, "proofs", Words::tr("Content hash (SHA-256)"), state.newest().info.sha256, true);
    bool withKey = false;
    for (const audit::Signature& signature : state.signatures) {
        addLabelled(page, "proofs", Words::tr("SSH key"),
                    signature.key.empty() ? "" : signature.key + " (" + signature.stamp.reviewer + ')', true);
        withKey = withKey || !signature.key.empty();
    }
    page.flag("signed_with_key", withKey);
}

} // namespace

void addHead(Fields& page, const Publication& publication) {
    const audit::State& state = publication.state;
    const BundleInfo& bundle = state.newest().info;
    // The outcome is given as markup so that it is not masked: a bundle's author could spell a password like it.
    page.text("bundle_title", publication.title.empty() ? bundle.name : publication.title)
        .text("bundle_name", publication.title.empty() ? "" : bundle.name)
        .text("bundle_version", bundle.version)
        .markup("outcome_key", std::string(publication.outcome ? nameOf(*publication.outcome) : "pending"))
        .markup("outcome", publication.outcome ? audit::labelOf(*publication.outcome) : fill(Words::tr("Pending")))
        .words("outcome_caveat",
               publication.outcome && state.changedSinceSigning() ? Words::tr("changed since signing") : QString())
        .text("verdict", meaningOfOutcome(publication));
    for (const audit::Signature& signature : state.signatures) {
        page.add("signatures", signatureFields(signature, !publication.outcome));
    }
    addFacts(page, publication);
    addProofs(page, state);
}

} // namespace assayer::report
