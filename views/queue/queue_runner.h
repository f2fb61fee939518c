#pragma once

#include "core/registry/listing.h"
#include "core/registry/refresh.h"
#include "views/session/background.h"

namespace assayer::views {

/// The index that the window consults, with the user's audits. It belongs to the thread of a `QueueRunner`.
class IndexDesk {
public:
    explicit IndexDesk(const std::filesystem::path& library) : folder_(library), library_(library) {}

    void use(registry::Index index);
    /// Without a queue, the index that was used last answers. False where there is none.
    bool hasIndex();
    const registry::Index& index() const { return index_.value(); }
    /// Made again, with the audits as they are now, after each `forget`.
    const std::shared_ptr<const registry::Listing>& listing();
    void forget() { listing_.reset(); }

    /// Where the window keeps the index of a folder.
    static std::filesystem::path fileFor(const std::filesystem::path& library, const std::filesystem::path& folder);

private:
    std::filesystem::path folder_;
    audit::Library library_;
    std::optional<registry::Index> index_;
    std::int64_t since_ = 0;
    std::shared_ptr<const registry::Listing> listing_;
};

/// Keeps the queue's index up to date on one thread, and answers questions about it on another.
class QueueRunner : public QObject {
    Q_OBJECT

public:
    QueueRunner(const std::filesystem::path& library, QObject* parent);
    ~QueueRunner() override;

    const std::filesystem::path& libraryFolder() const { return library_; }

    /// `bundles` are those of a folder. Without them `place` is an index, whose own folder is searched if it is there.
    void open(const QString& place, std::optional<std::vector<bundle::Found>> bundles, const scan::Options& options);
    void close();
    /// What is done so far stays.
    void stop() { stop_.request_stop(); }
    void resume();

    bool isRunning() const { return running_; }
    const registry::Tally& tally() const { return tally_; }

    /// `work` takes the `IndexDesk`. Questions are answered in their order.
    template <typename Work, typename Done>
    Task* ask(QObject* owner, Work work, Done done) {
        return desk_.run(owner, std::move(work), std::move(done), [this](const QString& text) { emit failed(text); });
    }
    /// Says that audits, marks or the index have changed.
    void forget();

signals:
    /// The index can be asked.
    void opened();
    void progressed();
    /// The refresh has ended or was stopped.
    void finished();
    void failed(const QString& message);

private:
    void end();

    std::filesystem::path library_;
    std::filesystem::path file_;
    std::shared_ptr<const registry::Refresh> work_;
    registry::Tally tally_;
    bool running_ = false;
    std::stop_source stop_;
    TaskThread<IndexDesk> desk_;
    QThreadPool refresher_;
    LatestTask task_; ///< After the threads, so that it is cancelled before they are waited for.
};

} // namespace assayer::views
