// The operations of `Audit` on the overview, the outcome and the risk profile.

#include "core/audit/operations.h"
#include "core/audit/words.h"
#include "core/model/strings.h"

#include <algorithm>

namespace assayer::audit {

namespace {

/// The standing texts of one paragraph: all of them, or only those that read like `shown`.
std::vector<std::string> idsOfTexts(const State& state, bool guidance, const Paragraph* shown) {
    std::vector<std::string> ids;
    for (const WrittenParagraph& written : state.paragraphs) {
        if (written.guidance == guidance && (!shown || written.paragraph.text == shown->text)) {
            ids.push_back(written.id);
        }
    }
    return ids;
}

std::vector<std::string> idsOfSignatures(const State& state, const std::function<bool(const Signature&)>& wanted) {
    std::vector<std::string> ids;
    for (const Signature& signature : state.signatures) {
        if (wanted(signature)) {
            ids.push_back(signature.id);
        }
    }
    return ids;
}

} // namespace

void Audit::setOverview(const Overview& overview) {
    // Only what this writer changed is written, and it replaces only what this writer saw. So another process's edit
    // of the other paragraph stays, and its edit of the same one competes.
    const auto seen = state();
    parts_->write([&](Entry& entry) {
        for (const bool guidance : {false, true}) {
            const Paragraph& shown = guidance ? seen->overview.guidance : seen->overview.summary;
            if (const Paragraph& typed = guidance ? overview.guidance : overview.summary; typed != shown) {
                entry.add(events::ParagraphWritten{guidance, typed, idsOfTexts(*seen, guidance, &shown)});
            }
        }
    });
}

void Audit::keepParagraph(const std::string& id) {
    const auto seen = state();
    const auto kept = std::ranges::find(seen->paragraphs, id, &WrittenParagraph::id);
    if (kept == seen->paragraphs.end()) {
        throw Error(fill(Words::tr("That text is no longer in the audit.")));
    }
    parts_->write([&](Entry& entry) {
        entry.add(
            events::ParagraphWritten{kept->guidance, kept->paragraph, idsOfTexts(*seen, kept->guidance, nullptr)});
    });
}

void Audit::setOutcome(std::optional<Outcome> outcome) {
    parts_->write([&](Entry& entry) {
        const auto isWithdrawn = [&](const Signature& one) {
            return one.stamp.reviewer == reviewer() && one.outcome != outcome;
        };
        if (outcome != entry.state().outcome) {
            entry.add(events::OutcomeChosen{outcome, idsOfSignatures(entry.state(), isWithdrawn)});
        }
    });
}

void Audit::sign(const Signing& signing) {
    const auto seen = state();
    const std::optional<Outcome> outcome = signing.outcome ? signing.outcome : seen->outcome;
    const std::string reason(trimmed(signing.reason));
    parts_->judge([&](Entry& entry) {
        const State& state = entry.state();
        if (!outcome) {
            throw Error(fill(Words::tr("Choose an outcome before you sign.")));
        }
        if (state.outcome != seen->outcome || state.digest != seen->digest) {
            throw Error(fill(Words::tr("The audit was just changed elsewhere. Look at it before you sign.")));
        }
        if (reason.empty() && state.needsReasonFor(*outcome)) {
            throw Error(
                fill(Words::tr("A critical finding is confirmed, so Pass needs a reason. The page will print it.")));
        }
        const auto isReplaced = [&](const Signature& one) {
            return one.stamp.reviewer == reviewer() || (signing.settles && one.outcome != outcome);
        };
        const auto saysTheSame = [&](const Signature& one) {
            return one.stamp.reviewer == reviewer() && one.outcome == outcome && one.reason == reason && !one.outdated;
        };
        std::vector<std::string> replaced = idsOfSignatures(state, isReplaced);
        if (!signing.attest && outcome == state.outcome && replaced.size() == 1 &&
            replaced == idsOfSignatures(state, saysTheSame)) {
            return;
        }
        const std::string id =
            entry.add(events::Signed{*outcome, reason, signing.key, state.digest, std::move(replaced)});
        if (signing.attest) {
            entry.add(events::Attested{id, signing.attest(*entry.stateWithAdditions())});
        }
    });
}

void Audit::setRiskProfile(const std::string& json) {
    parts_->write([&](Entry& entry) {
        if (json != entry.state().riskProfile) {
            entry.add(events::RiskProfileWritten{json});
        }
    });
}

} // namespace assayer::audit
