#include "views/session/opener.h"

#include "core/bundle/bundle.h"
#include "core/bundle/discovery.h"
#include "core/registry/index.h"
#include "core/services/link.h"
#include "views/session/library_thread.h"
#include "views/session/session.h"
#include "views/theme/words.h"

#include <QDir>

namespace assayer::views {
namespace {

namespace fs = std::filesystem;

QString nameIn(const QString& path) {
    return shown(QDir(path).dirName().toStdString());
}

/// What a path turned out to be. With none of these, it is tried as a bundle.
struct Contents {
    std::optional<audit::Audit> audit;
    bundle::Discovery discovery;
    bool isIndex = false;
};

/// False for one bundle, and for one plugin with the skills in it.
bool makesQueue(const fs::path& folder, const std::vector<bundle::Found>& bundles) {
    return bundles.size() > 1 && std::ranges::any_of(bundles, [&](const bundle::Found& found) {
               return found.path != folder && (!found.nested || found.kind == PartKind::Plugin);
           });
}

struct Updated {
    std::optional<audit::Audit> audit; ///< Nothing where the files and the findings are the same.
    fs::path otherAudit;
    QString unrelated; ///< Why the bundle was not added, if it looks like another skill.
};

} // namespace

/// The audit of a scanned bundle. It has been opened unless it does not hold that content.
struct Opener::Match {
    ScannedPtr scanned;
    audit::AuditMatch found;
    std::optional<audit::Audit> audit;
};

Opener::Opener(Session& session, LibraryThread& library, scan::Options options, QObject* parent)
    : QObject(parent), session_(session), library_(library), options_(std::move(options)) {}

void Opener::cancel() {
    task_.cancel();
    stop();
}

void Opener::begin(const QString& name) {
    cancel();
    subject_ = name;
    emit started();
}

void Opener::stop() {
    subject_.reset();
    emit stopped();
}

template <typename Work, typename Done>
void Opener::scan(scan::Request request, Work work, Done done) {
    const auto scanThenWork = [this, request = std::move(request), options = options_,
                               work = std::move(work)](scan::ScanWorker& worker, const std::stop_token& cancelled) {
        const auto report = [this, cancelled](const scan::Progress& progress) {
            QMetaObject::invokeMethod(this, [=, this] {
                if (!cancelled.stop_requested()) {
                    emit progressed(shown(progress.file), progress.number, progress.count);
                }
            });
        };
        return work(
            std::make_shared<const scan::ScannedBundle>(fetchAndScan(worker, {request, options, cancelled, report})));
    };
    task_ = scanner_.run(this, scanThenWork, std::move(done), failure());
}

scan::ScannedBundle Opener::fetchAndScan(scan::ScanWorker& worker, scan::ScanWorker::Job job) {
    if (job.request.entries || !services::isLink(job.request.path)) {
        return worker.scanned(std::move(job));
    }
    const auto report = [this, cancelled = job.stop](std::uint64_t bytes) {
        QMetaObject::invokeMethod(this, [=, this] {
            if (!cancelled.stop_requested()) {
                emit downloaded(static_cast<qint64>(bytes));
            }
        });
    };
    services::Fetched fetched = services::fetch(job.request.path, {.stop = job.stop, .progress = report});
    job.request = std::move(fetched.request);
    scan::ScannedBundle scanned = worker.scanned(std::move(job));
    fetched.describe(scanned.result.bundle);
    return scanned;
}

Task::Failed Opener::failure() {
    return [this](const QString& message) {
        stop();
        session_.fail(message);
    };
}

void Opener::open(const QString& path) {
    if (services::isLink(path.toStdString())) {
        openBundle(path);
        return;
    }
    if (std::error_code failure; fs::symlink_status(path.toStdString(), failure).type() == fs::file_type::not_found) {
        cancel();
        session_.fail(
            tr("%1 does not exist. Check the path, or find its audit under File ▸ Open an earlier audit.").arg(path));
        return;
    }
    // The usual case reaches a worker without the event loop, which at start-up does not run yet.
    if (QFileInfo(QDir(path), "SKILL.md").isFile()) {
        openBundle(path);
        return;
    }
    begin(nameIn(path));
    task_ = library_.run(
        this,
        [place = fs::path(path.toStdString())](audit::Library& library, const std::stop_token& cancelled) {
            Contents contents;
            if (fs::is_directory(place) && !bundle::isSkillFolder(place)) {
                contents.discovery = bundle::discover(place, [&] { return cancelled.stop_requested(); });
            } else if (registry::isIndexFile(place)) {
                contents.isIndex = true;
            } else if (place.extension() == ".assay" || (fs::is_regular_file(place) && audit::isAuditFile(place))) {
                contents.audit = audit::Audit::open(place);
                // A colleague's copy must not take the place of the reviewer's own audit of that bundle.
                if (!library.findByContent(contents.audit->state()->newest().info.sha256)) {
                    library.remember(*contents.audit);
                }
            }
            return contents;
        },
        [this, path](Contents contents) {
            if (contents.audit) {
                adopt(path, std::move(*contents.audit));
            } else if (contents.isIndex) {
                stop();
                emit foundIndex(path);
            } else if (const auto& bundles = contents.discovery.bundles; makesQueue(path.toStdString(), bundles)) {
                stop();
                emit foundBundles(path, contents.discovery);
            } else if (std::error_code error; bundles.size() == 1 && fs::is_symlink(bundles.front().path, error)) {
                openFound(bundles.front());
            } else {
                openBundle(path);
            }
        },
        failure());
}

void Opener::openBundle(const QString& path) {
    begin(nameIn(path));
    scanAndLookUp(path, {.path = path.toStdString()});
}

void Opener::openFound(const bundle::Found& found) {
    const QString path = toQString(found.auditPath().native());
    begin(nameIn(path));
    task_ = Task::start(
        this, [found] { return scan::requestFor(found); },
        [this, path](scan::Request request) { scanAndLookUp(path, std::move(request)); }, failure());
}

void Opener::reopen(const QString& path, const fs::path& auditFile) {
    begin(nameIn(path));
    scanAndLookUp(path, {.path = path.toStdString()}, auditFile);
}

void Opener::openEntries(const QString& name, std::vector<bundle::Entry> entries) {
    begin(name);
    scanAndLookUp({}, {.path = name.toStdString(), .entries = std::move(entries)});
}

void Opener::update(const QString& path) {
    begin(nameIn(path));
    scan(
        {.path = path.toStdString()}, [](ScannedPtr scanned) { return scanned; },
        [this, path, file = session_.audit()->file()](const ScannedPtr& scanned) { addVersion(path, file, scanned); });
}

void Opener::rescan() {
    const audit::Version& newest = session_.state()->newest();
    begin(shown(newest.info.name));
    const auto keepSource = [earlier = newest.info](const ScannedPtr& scanned) {
        if (earlier.source.empty()) {
            return scanned;
        }
        scan::ScannedBundle fetched = *scanned;
        fetched.result.bundle.name = earlier.name;
        fetched.result.bundle.source = earlier.source;
        fetched.result.bundle.commit = earlier.commit;
        return std::make_shared<const scan::ScannedBundle>(std::move(fetched));
    };
    scan({.path = newest.info.path, .entries = newest.bundle->entries()}, keepSource,
         [this, file = session_.audit()->file()](const ScannedPtr& scanned) { addVersion({}, file, scanned); });
}

void Opener::scanAndLookUp(const QString& path, scan::Request request, const fs::path& auditFile) {
    const auto lookUp = [&thread = library_, path, auditFile,
                         reviewer = session_.reviewer()](const ScannedPtr& scanned) {
        return thread.call([&](audit::Library& library) -> Match {
            const std::string& content = scanned->result.bundle.sha256;
            std::optional<audit::Audit> audit;
            if (!auditFile.empty()) {
                audit = audit::Audit::open(auditFile);
            } else if (const auto known = library.match(content, path.toStdString()); !known) {
                audit = library.create(scanned->bundle, scanned->result, reviewer);
            } else if (known->kind == audit::AuditMatch::Kind::Changed) {
                return {scanned, *known};
            } else {
                audit = audit::Audit::open(known->summary.file);
            }
            return {scanned, audit::matchOf(*audit, content), std::move(audit)};
        });
    };
    scan(std::move(request), lookUp, [this, path](Match match) { present(path, std::move(match)); });
}

void Opener::present(const QString& path, Match match) {
    const ScannedPtr scanned = match.scanned;
    const fs::path file = match.found.summary.file;
    const auto addIt = [this, path, file, scanned] {
        begin(shown(scanned->result.bundle.name));
        addVersion(path, file, scanned);
    };
    if (match.found.kind == audit::AuditMatch::Kind::Changed) {
        stop();
        emit asked(tr("%1 has changed since its audit.").arg(shown(match.found.summary.bundle.name)),
                   {{"addVersion", tr("Add it as a new version"), addIt},
                    {"separateAudit", tr("Start a separate audit"), [this, path, scanned] { create(path, scanned); }}});
        return;
    }
    adopt(path, std::move(*match.audit));
    const auto state = session_.state();
    if (match.found.kind == audit::AuditMatch::Kind::Earlier) {
        emit asked(tr("You opened an earlier version of this bundle. The audit shows the newest one that it holds."),
                   {{"addVersion", tr("Make the earlier one the newest"), addIt}});
    } else if (state->scan().findings != scanned->result.findings) {
        emit asked(tr("The rules now find something different in this bundle. Decisions that still apply are kept."),
                   {{"addVersion", tr("Use the new scan"), addIt}});
    }
}

void Opener::create(const QString& path, const ScannedPtr& scanned) {
    begin(shown(scanned->result.bundle.name));
    task_ = library_.run(
        this,
        [scanned, reviewer = session_.reviewer()](audit::Library& library) {
            return library.create(scanned->bundle, scanned->result, reviewer);
        },
        [this, path](audit::Audit audit) { adopt(path, std::move(audit)); }, failure());
}

void Opener::addVersion(const QString& path, const fs::path& file, const ScannedPtr& scanned,
                        audit::IfUnrelated ifUnrelated) {
    task_ = library_.run(
        this,
        [file, scanned, ifUnrelated, reviewer = session_.reviewer()](audit::Library& library) {
            audit::Audit audit = audit::Audit::open(file, reviewer);
            const auto known = library.findByContent(scanned->result.bundle.sha256);
            try {
                if (!audit.update(scanned->bundle, scanned->result, ifUnrelated)) {
                    return Updated();
                }
            } catch (const audit::UnrelatedBundle& error) {
                return Updated{.unrelated = shown(error.what())};
            }
            library.remember(audit);
            const bool another = known && known->file != audit::summarise(audit).file;
            return Updated{std::move(audit), another ? known->file : fs::path()};
        },
        [this, path, file, scanned](Updated result) {
            if (!result.unrelated.isEmpty()) {
                const auto addAnyway = [=, this] {
                    begin(shown(scanned->result.bundle.name));
                    addVersion(path, file, scanned, audit::IfUnrelated::Add);
                };
                stop();
                emit asked(result.unrelated,
                           {{"separateAudit", tr("Start a separate audit"), [=, this] { create(path, scanned); }},
                            {"addRenamed", tr("It is the same skill: add it"), addAnyway}});
            } else if (result.audit) {
                adopt(path, std::move(*result.audit));
                emit updated();
                if (!result.otherAudit.empty()) {
                    emit foundOtherAudit(toQString(result.otherAudit.native()));
                }
            } else {
                stop();
                session_.tell(tr("Nothing changed: the files and the findings are the same."));
            }
        },
        failure());
}

void Opener::adopt(const QString& path, audit::Audit audit) {
    session_.open(std::move(audit));
    stop();
    emit opened(path);
}

} // namespace assayer::views
