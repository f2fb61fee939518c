#pragma once

#include "core/registry/listing.h"
#include "core/registry/signing.h"
#include "views/session/background.h"

namespace assayer::views {

class Session;

/// Appraises and signs the members of a family in the background, and takes the last signing back.
class FamilySigner : public QObject {
    Q_OBJECT

public:
    using Members = std::vector<registry::Member>;

    FamilySigner(Session& session, std::filesystem::path library, std::function<scan::Options()> options,
                 QObject* parent);
    ~FamilySigner() override;

    /// Those that are signed already are left out.
    Task* appraise(QObject* owner, const registry::Proposal& proposal, const std::vector<registry::Entry>& entries,
                   std::function<void(Members)> done);
    /// Signs the lead, and the members that are not held back.
    void sign(const registry::Proposal& proposal, Members members, const std::string& reason);
    /// What is signed so far stays, and can be undone.
    void stop() { stop_.request_stop(); }
    bool isBusy() const { return job_.running(); }

    bool canUndo() const { return !isBusy() && !signings_.empty(); }
    void undo();

signals:
    void started(QObject* job, const QString& text);
    /// Audits have changed.
    void finished();

private:
    /// Runs `work` with a `registry::Desk` and a stop token.
    template <typename Work, typename Done>
    Task* run(QObject* owner, Work work, Done done);

    Session& session_;
    std::filesystem::path library_;
    std::function<scan::Options()> options_;
    std::vector<std::vector<registry::Receipt>> signings_;
    std::stop_source stop_;
    TaskThread<scan::ScanWorker> thread_;
    LatestTask job_; ///< After the thread, so that it is cancelled before that is waited for.
};

} // namespace assayer::views
