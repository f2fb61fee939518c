#include "views/family/family_signer.h"

#include "views/session/session.h"
#include "views/theme/words.h"

namespace assayer::views {
namespace {

struct SigningResult {
    std::vector<registry::Receipt> receipts;
    std::size_t done = 0;
    QStringList problems;
};

QString problemsText(const QStringList& problems) {
    constexpr qsizetype mostShown = 3;
    return FamilySigner::tr("Left as they were: %L1.").arg(problems.size()) + '\n' +
           problems.mid(0, mostShown).join('\n');
}

} // namespace

FamilySigner::FamilySigner(Session& session, std::filesystem::path library, std::function<scan::Options()> options,
                           QObject* parent)
    : QObject(parent), session_(session), library_(std::move(library)), options_(std::move(options)) {}

FamilySigner::~FamilySigner() {
    stop();
}

template <typename Work, typename Done>
Task* FamilySigner::run(QObject* owner, Work work, Done done) {
    const auto withDesk = [work = std::move(work), folder = library_, options = options_(),
                           reviewer = session_.reviewer()](scan::ScanWorker& worker, const std::stop_token& stop) {
        audit::Library library(folder);
        const auto scanOne = [&](const bundle::Found& found) {
            return worker.scanned({scan::requestFor(found), options, stop});
        };
        return work(registry::Desk{scanOne, library, reviewer}, stop);
    };
    return thread_.run(owner, withDesk, std::move(done), [this](const QString& message) { session_.fail(message); });
}

Task* FamilySigner::appraise(QObject* owner, const registry::Proposal& proposal,
                             const std::vector<registry::Entry>& entries, std::function<void(Members)> done) {
    const auto appraiseAll = [proposal, entries](const registry::Desk& desk, const std::stop_token& stop) {
        Members members;
        for (const registry::Entry& entry : entries) {
            if (entry.stage() != registry::Stage::Signed && !stop.stop_requested()) {
                members.push_back(registry::appraise(proposal, entry, desk));
            }
        }
        // What is held back is what needs a look.
        std::ranges::stable_sort(members, {}, [](const registry::Member& member) {
            return std::pair(member.hold == registry::Hold::None, member.hold);
        });
        return members;
    };
    return run(owner, appraiseAll, std::move(done));
}

void FamilySigner::sign(const registry::Proposal& proposal, Members members, const std::string& reason) {
    const std::size_t heldBack =
        std::erase_if(members, [](const registry::Member& member) { return member.hold != registry::Hold::None; });
    stop_ = {};
    const auto signAll = [proposal, members, reason, stop = stop_.get_token()](const registry::Desk& desk,
                                                                               const std::stop_token&) {
        SigningResult result{.done = 1};
        registry::signLead(proposal, reason, desk, result.receipts);
        for (std::size_t index = 0; index < members.size() && !stop.stop_requested(); ++index) {
            try {
                registry::signMember(proposal, members[index], reason, desk, result.receipts);
                ++result.done;
            } catch (const Error& error) {
                result.problems << shown(members[index].row.title() + ": " + error.what());
            }
        }
        return result;
    };
    Task* job = run(this, signAll, [this, heldBack, outcome = proposal.outcome](SigningResult result) {
        signings_.push_back(std::move(result.receipts));
        session_.tell(tr("Bundles signed %1: %L2. Held back: %L3. Ctrl+Z in the queue takes it back.")
                          .arg(wordFor(outcome))
                          .arg(result.done)
                          .arg(heldBack));
        if (!result.problems.empty()) {
            session_.fail(problemsText(result.problems));
        }
        emit finished();
    });
    job_ = job;
    emit started(job, tr("Signing the family"));
}

void FamilySigner::undo() {
    const auto takeAllBack = [receipts = signings_.back()](const registry::Desk& desk, const std::stop_token&) {
        SigningResult result;
        for (const registry::Receipt& receipt : receipts) {
            try {
                if (registry::takeBack(receipt, desk.library, desk.reviewer)) {
                    ++result.done;
                } else {
                    result.problems << tr("%1 was worked on since.").arg(shown(receipt.file.filename().native()));
                }
            } catch (const Error& error) {
                result.problems << shown(error.what());
            }
        }
        return result;
    };
    Task* job = run(this, takeAllBack, [this](const SigningResult& result) {
        signings_.pop_back();
        session_.tell(tr("Signatures taken back: %L1.").arg(result.done));
        if (!result.problems.empty()) {
            session_.fail(problemsText(result.problems));
        }
        emit finished();
    });
    job_ = job;
    emit started(job, tr("Taking the signatures back"));
}

} // namespace assayer::views
