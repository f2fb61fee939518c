#include "core/registry/signing.h"

#include "core/audit/standing.h"
#include "core/audit/words.h"
#include "core/model/strings.h"
#include "core/registry/standing.h"

#include <QScopeGuard>

namespace assayer::registry {

using audit::Words;

namespace {

/// The worst severity that a person confirmed, which is what an outcome other than Pass rests on.
std::optional<Severity> gravestConfirmed(const audit::State& state) {
    std::optional<Severity> gravest;
    for (const audit::Item& item : state.items) {
        if (item.decision.state == DecisionState::Confirmed) {
            gravest = std::max(gravest, std::optional(item.finding.severity));
        }
    }
    return gravest;
}

/// Where the lines of a place in the lead stand in another bundle.
std::optional<Location> samePlaceIn(const bundle::Bundle& other, const bundle::Bundle& lead, const Location& place) {
    const std::string_view lines = trimmed(linesAt(lead, place));
    const bundle::File* file = other.find(place.file);
    const std::size_t at = lines.empty() || !file || !file->text ? npos : file->text->view().find(lines);
    return at == npos ? std::nullopt : std::optional(file->locate({at, at + lines.size()}));
}

void withReceipt(const audit::Audit& audit, audit::Library& library, std::vector<Receipt>& receipts,
                 const std::function<void()>& change) {
    {
        const auto record = qScopeGuard([&, before = audit.state()->history.size()] {
            Receipt receipt{audit.file()};
            const auto state = audit.state();
            for (const audit::Step& step : std::span(state->history).subspan(before)) {
                if (step.stamp.reviewer == audit.reviewer()) {
                    receipt.steps.push_back(step.id);
                }
            }
            if (!receipt.steps.empty()) {
                receipts.push_back(std::move(receipt));
            }
        });
        change();
    }
    library.remember(audit);
}

/// The lead's decisions as they apply to one member.
class Transfer {
public:
    Transfer(const Proposal& proposal, const Indexed& row, const Desk& desk)
        : proposal_(proposal), desk_(desk), scanned_(desk.scan(row.found)),
          member_{.row = row, .sha256 = scanned_.result.bundle.sha256} {
        const auto known = desk.library.match(member_.sha256, row.path());
        if (known && known->kind != audit::AuditMatch::Kind::Newest && !known->summary.reviewers.empty()) {
            hold(Hold::OtherWork, Words::tr("Changed since its audit"));
            return;
        }
        if (known && known->kind == audit::AuditMatch::Kind::Newest) {
            audit_ = audit::Audit::open(known->summary.file, desk.reviewer);
        }
        const auto state = audit_ ? audit_->state() : nullptr;
        if (state && !state->signatures.empty()) {
            hold(Hold::Signed, Words::tr("Already signed"));
        } else if (state && state->scan().findings != scanned_.result.findings && !state->reviewers.empty()) {
            hold(Hold::OtherWork, Words::tr("Its audit rests on an earlier scan"));
        } else {
            compare(state && !state->reviewers.empty() ? state.get() : nullptr);
        }
    }

    const Member& member() const { return member_; }

    void apply(const std::string& reason, std::vector<Receipt>& receipts) {
        if (!audit_) {
            audit_ = desk_.library.create(scanned_.bundle, scanned_.result, desk_.reviewer);
        } else if (audit_->state()->scan().findings != scanned_.result.findings) {
            audit_->update(scanned_.bundle, scanned_.result);
        }
        withReceipt(*audit_, desk_.library, receipts, [&] {
            for (const auto& [change, ids] : severities_) {
                audit_->changeSeverity(ids, change.first, change.second);
            }
            for (const auto& [decision, ids] : decisions_) {
                audit_->decide(ids, decision.first, decision.second);
            }
            for (const audit::ManualFinding& finding : written_) {
                audit_->addFinding(finding);
            }
            const std::string basis = audit::fill(Words::tr("Decided together with %1, which was reviewed."),
                                                  originOf(proposal_.lead->bundle()).title());
            audit_->sign({.outcome = proposal_.outcome, .reason = joinSentences({reason, basis})});
        });
    }

private:
    /// The first reason that is found is the one that is given.
    void hold(Hold kind, const QString& why) {
        if (member_.hold == Hold::None) {
            member_.hold = kind;
            member_.why = why.toStdString();
        }
    }

    void compare(const audit::State* own) {
        const audit::State& lead = *proposal_.lead;
        for (const audit::Item& item : lead.items) {
            if (item.finding.engine == audit::manualEngine) {
                carryWritten(item, own);
            } else if (item.decided()) {
                // Where the lead has the same code twice with different decisions, the stricter one speaks.
                const audit::Item*& same = byIdentity_[identityOf(item.finding)];
                same = same == nullptr || item.decision.state == DecisionState::Confirmed ? &item : same;
                if (item.decision.state == DecisionState::Confirmed) {
                    byCause_.emplace(concernOf(item.finding, lead.flowOf(item.finding), lead.bundle()).cause(), &item);
                }
            }
        }
        if (own != nullptr) {
            for (const audit::Item& item : own->items) {
                carry(item, own->flowOf(item.finding));
            }
        } else {
            for (const Finding& finding : scanned_.result.findings) {
                carry({.finding = finding}, scanned_.result.flowOf(finding));
            }
        }
        if (proposal_.outcome != Outcome::Pass && gravestCarried_ < gravestConfirmed(lead)) {
            hold(Hold::LacksCause, Words::tr("It lacks the finding that the outcome rests on"));
        }
        // No other text could acquit a skill of an attack that it has, and different skills differ all through.
        if ((proposal_.copies || proposal_.outcome != Outcome::Malicious) &&
            !differenceOf(lead.bundle(), scanned_.bundle).empty()) {
            hold(Hold::Unread, Words::tr("It differs in lines that nobody has read"));
        }
    }

    void carry(const audit::Item& item, const Flow* flow) {
        const Finding& finding = item.finding;
        const Concern concern = concernOf(finding, flow, scanned_.bundle);
        const audit::Item* model = nullptr;
        if (const auto same = byIdentity_.find(identityOf(finding)); same != byIdentity_.end()) {
            model = same->second;
        } else if (const auto alike = byCause_.find(concern.cause()); alike != byCause_.end()) {
            const auto& change = alike->second->severityChange;
            model = (change ? change->original : alike->second->finding.severity) == finding.severity ? alike->second
                                                                                                      : nullptr;
        }
        const bool confirmed = item.decision.state == DecisionState::Confirmed;
        if (item.decision.state != DecisionState::Unreviewed) {
            const bool agrees =
                item.decided() && (model ? (model->decision.state == DecisionState::Confirmed) == confirmed
                                         : !confirmed || proposal_.outcome == Outcome::Malicious);
            if (!agrees) {
                hold(Hold::OtherWork, Words::tr("Its own audit decides a finding differently"));
            }
            gravestCarried_ = std::max(gravestCarried_, confirmed ? std::optional(finding.severity) : std::nullopt);
        } else if (model != nullptr) {
            decisions_[{model->decision.state, model->decision.reason}].push_back(finding.id);
            if (model->severityChange) {
                severities_[{model->finding.severity, model->severityChange->reason}].push_back(finding.id);
            }
            if (model->decision.state == DecisionState::Confirmed) {
                gravestCarried_ = std::max(gravestCarried_, std::optional(model->finding.severity));
            }
        } else if (concern.isSerious()) {
            hold(Hold::OtherFinding,
                 Words::tr("Another serious finding: %1").arg(audit::argumentOf(concern.headline().text())));
        }
    }

    void carryWritten(const audit::Item& item, const audit::State* own) {
        const Finding& finding = item.finding;
        const auto place = item.decision.state == DecisionState::Confirmed && finding.location
                               ? samePlaceIn(scanned_.bundle, proposal_.lead->bundle(), *finding.location)
                               : std::nullopt;
        const auto isThere = [&](const audit::Item& other) { return other.finding.title == finding.title; };
        if (place && (own == nullptr || std::ranges::none_of(own->items, isThere))) {
            written_.push_back({finding.title, finding.message, finding.category, finding.severity, {*place}});
            gravestCarried_ = std::max(gravestCarried_, std::optional(finding.severity));
        }
    }

    const Proposal& proposal_;
    const Desk& desk_;
    scan::ScannedBundle scanned_;
    Member member_;
    std::optional<audit::Audit> audit_;
    std::map<std::string, const audit::Item*> byIdentity_;
    std::map<std::string, const audit::Item*> byCause_;
    std::map<std::pair<DecisionState, std::string>, std::vector<std::string>> decisions_;
    std::map<std::pair<Severity, std::string>, std::vector<std::string>> severities_;
    std::vector<audit::ManualFinding> written_;
    std::optional<Severity> gravestCarried_;
};

} // namespace

std::string objectionTo(const Proposal& proposal) {
    using audit::fill;
    const audit::State& lead = *proposal.lead;
    if (std::ranges::any_of(lead.items, [](const audit::Item& item) {
            return !item.decided() && item.finding.severity >= Severity::High;
        })) {
        return fill(Words::tr("Decide this bundle's serious findings first."));
    }
    if (lead.disagreements() > 0) {
        return fill(Words::tr("Settle the reviewers' disagreements in this audit first."));
    }
    if (proposal.outcome == Outcome::Malicious && gravestConfirmed(lead) < Severity::High) {
        return fill(Words::tr("Malicious for many needs a confirmed serious finding that they share."));
    }
    if (lead.needsReasonFor(proposal.outcome)) {
        return fill(Words::tr("A critical finding is confirmed, so Pass cannot be signed for many."));
    }
    if (!audit::objectionTo(proposal.outcome, lead).empty()) {
        return fill(Words::tr("Read this bundle before you sign Pass for many."));
    }
    return {};
}

Member appraise(const Proposal& proposal, const Indexed& row, const Desk& desk) {
    try {
        return Transfer(proposal, row, desk).member();
    } catch (const Error& error) {
        return {.row = row, .hold = Hold::Failed, .why = error.what()};
    }
}

void signLead(const Proposal& proposal, const std::string& reason, const Desk& desk, std::vector<Receipt>& receipts) {
    if (const std::string objection = objectionTo(proposal); !objection.empty()) {
        throw Error(objection);
    }
    audit::Audit audit = audit::Audit::open(proposal.leadFile, desk.reviewer);
    if (audit.state()->digest != proposal.lead->digest) {
        throw Error(audit::fill(Words::tr("The audit was just changed elsewhere. Look at it before you sign.")));
    }
    // A signature that stands may have been made with a key, which a bare name must not replace.
    if (audit.state()->signedOutcome() != proposal.outcome || audit.state()->changedSinceSigning()) {
        withReceipt(audit, desk.library, receipts,
                    [&] { audit.sign({.outcome = proposal.outcome, .reason = reason}); });
    }
}

void signMember(const Proposal& proposal, const Member& member, const std::string& reason, const Desk& desk,
                std::vector<Receipt>& receipts) {
    Transfer transfer(proposal, member.row, desk);
    const Member& now = transfer.member();
    if (now.sha256 != member.sha256) {
        throw Error(audit::fill(Words::tr("It has changed since the preview.")));
    }
    if (now.hold == Hold::None || now.hold == Hold::Unread) {
        transfer.apply(reason, receipts);
        return;
    }
    // Bundles with the same bytes have one audit, which the first of them has signed.
    const auto twin = now.hold == Hold::Signed ? desk.library.findByContent(now.sha256) : std::nullopt;
    if (!twin || twin->outcome != proposal.outcome) {
        throw Error(now.why);
    }
}

bool takeBack(const Receipt& receipt, audit::Library& library, const std::string& reviewer) {
    audit::Audit audit = audit::Audit::open(receipt.file, reviewer);
    const auto isNext = [&] {
        const auto next = audit.nextUndo();
        return next && std::ranges::count(receipt.steps, next->id) > 0;
    };
    if (!isNext()) {
        return false;
    }
    while (isNext()) {
        audit.undo();
    }
    library.remember(audit);
    return true;
}

} // namespace assayer::registry
