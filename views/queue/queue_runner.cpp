#include "views/queue/queue_runner.h"

#include "core/model/strings.h"

#include <QDir>
#include <QThread>

namespace assayer::views {

std::filesystem::path IndexDesk::fileFor(const std::filesystem::path& library, const std::filesystem::path& folder) {
    const std::string name = folder.filename().native().substr(0, 60) + '-' + sha256(folder.native()).substr(0, 12);
    return library / "indexes" / (audit::fileNameFor(name) + ".index");
}

void IndexDesk::use(registry::Index index) {
    forget();
    index_ = std::move(index);
    since_ = registry::lastVisitOf(*index_);
}

bool IndexDesk::hasIndex() {
    if (!index_) {
        const QFileInfoList files = QDir(folder_ / "indexes").entryInfoList({"*.index"}, QDir::Files, QDir::Time);
        try {
            index_ =
                files.empty() ? std::nullopt : std::optional(registry::Index::open(files.front().filesystemFilePath()));
        } catch (const Error&) {
            // Opening its folder rebuilds it. Until then a bundle is reviewed as it would be without any.
            return false;
        }
    }
    return index_.has_value();
}

const std::shared_ptr<const registry::Listing>& IndexDesk::listing() {
    if (!listing_) {
        if (!index().database().isReadOnly()) {
            registry::takeAudits(index(), library_);
        }
        registry::HostMarks marks;
        try {
            marks = registry::HostMarks::in(folder_);
        } catch (const Error&) {
            // The window names a broken file of marks when it starts and when a host is marked.
            marks = {};
        }
        listing_ = std::make_shared<const registry::Listing>(registry::listingOf(index(), std::move(marks), since_));
    }
    return listing_;
}

QueueRunner::QueueRunner(const std::filesystem::path& library, QObject* parent)
    : QObject(parent), library_(library), desk_(library) {
    refresher_.setMaxThreadCount(1);
}

QueueRunner::~QueueRunner() {
    stop();
}

void QueueRunner::open(const QString& place, std::optional<std::vector<bundle::Found>> bundles,
                       const scan::Options& options) {
    close();
    running_ = true;
    file_ = bundles ? IndexDesk::fileFor(library_, place.toStdString()) : std::filesystem::path(place.toStdString());
    const auto work =
        std::make_shared<registry::Refresh>(registry::Refresh{.options = options, .jobs = QThread::idealThreadCount()});
    const bool isIndex = !bundles;
    if (bundles) {
        work->root = place.toStdString();
        work->bundles = std::move(*bundles);
    }
    const auto prepare = [work, isIndex, file = file_](IndexDesk& desk, const std::stop_token& cancelled) {
        if (!isIndex) {
            std::filesystem::create_directories(file.parent_path());
            desk.use(registry::Index::openToRefresh(file));
            return true;
        }
        desk.use(registry::Index::open(file));
        // An index whose bundles are elsewhere is shown as it is: a refresh would find them all gone.
        work->root = desk.index().setting(registry::setting::root);
        if (std::error_code ignored;
            !std::filesystem::is_directory(work->root, ignored) || desk.index().database().isReadOnly()) {
            registry::kinshipIn(desk.index());
            return false;
        }
        work->bundles = bundle::discover(work->root, [&] { return cancelled.stop_requested(); }).bundles;
        return true;
    };
    task_ = desk_.run(
        this, prepare,
        [this, work](bool refreshes) {
            work_ = work;
            emit opened();
            refreshes ? resume() : end();
        },
        [this](const QString& message) {
            running_ = false;
            emit failed(message);
        });
}

void QueueRunner::close() {
    stop();
    task_.cancel();
    running_ = false;
    tally_ = {};
    work_.reset();
}

void QueueRunner::resume() {
    running_ = true;
    stop_ = {};
    const auto refresh = [this, file = file_, given = work_, stop = stop_.get_token()](const std::stop_token& dropped) {
        registry::Refresh work = *given;
        work.stop = stop;
        work.stored = [this, dropped](const registry::Tally& tally) {
            QMetaObject::invokeMethod(this, [this, dropped, tally] {
                if (!dropped.stop_requested()) {
                    tally_ = tally;
                    emit progressed();
                }
            });
        };
        const registry::Index index = registry::Index::open(file);
        const registry::Tally tally = registry::refresh(index, work);
        if (tally.remaining == 0) {
            index.set(registry::setting::visited, index.setting(registry::setting::refreshed));
        }
        return tally;
    };
    task_ = Task::start(
        this, refresh,
        [this](const registry::Tally& tally) {
            tally_ = tally;
            end();
        },
        [this](const QString& message) {
            emit failed(message);
            end();
        },
        &refresher_);
    emit progressed();
}

void QueueRunner::end() {
    running_ = false;
    emit finished();
}

void QueueRunner::forget() {
    ask(
        this,
        [](IndexDesk& desk) {
            desk.forget();
            return true;
        },
        [](bool) {});
}

} // namespace assayer::views
