#include "views/session/opener.h"

#include "core/bundle/bundle.h"
#include "core/bundle/discovery.h"
#include "core/scan/scanner.h"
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

/// What a path turned out to be. With neither, it is tried as a bundle.
struct Contents {
    std::optional<audit::Audit> audit;
    std::vector<fs::path> bundles;
};

} // namespace

struct Opener::Scanned {
    bundle::Bundle bundle;
    ScanResult result;
};

/// What the library has for a scanned bundle: its audit, or else one of other content at the same path.
struct Opener::Match {
    std::optional<audit::Audit> audit;
    std::optional<audit::Summary> samePath;
};

Opener::Opener(Session& session, LibraryThread& library, QObject* parent)
    : QObject(parent), session_(session), library_(library), cancelled_(std::make_shared<std::atomic_bool>()) {}

void Opener::setOptions(const scan::Options& options) {
    if (scanner_) {
        cancel();
        delete scanner_;
    }
    scanner_ = new scan::Scanner(options, {}, this);
    connect(scanner_, &scan::Scanner::progressed, this, [this](scan::JobId, const scan::Progress& progress) {
        emit progressed(shown(progress.file), progress.number, progress.count);
    });
    connect(scanner_, &scan::Scanner::finished, this,
            [this](scan::JobId, const std::shared_ptr<const scan::Reply>& reply) { unpack(reply); });
    connect(scanner_, &scan::Scanner::failed, this,
            [this](scan::JobId, const QString& message) { failure()(message); });
}

void Opener::cancel() {
    *cancelled_ = true;
    scanner_->cancelAll();
    task_.cancel();
    emit stopped();
}

void Opener::begin(const QString& name) {
    cancel();
    cancelled_ = std::make_shared<std::atomic_bool>();
    emit started(name);
}

Task::Failed Opener::failure() {
    return [this](const QString& message) {
        emit stopped();
        session_.fail(message);
    };
}

void Opener::open(const QString& path) {
    // The usual case reaches a worker at once, which at start-up is before the window is drawn.
    if (QFileInfo(QDir(path), "SKILL.md").isFile()) {
        openBundle(path);
        return;
    }
    begin(nameIn(path));
    task_ = library_.run(
        this,
        [place = fs::path(path.toStdString()), cancelled = cancelled_](audit::Library& library) {
            Contents contents;
            if (fs::is_directory(place) && !bundle::isSkillFolder(place)) {
                contents.bundles = bundle::findBundles(place, [&] { return cancelled->load(); });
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
            } else if (contents.bundles.size() > 1) {
                emit stopped();
                emit foundBundles(path, contents.bundles);
            } else {
                openBundle(path);
            }
        },
        failure());
}

void Opener::openBundle(const QString& path) {
    begin(nameIn(path));
    scan({.path = path.toStdString()}, [this, path](const ScannedPtr& scanned) { lookUp(path, scanned); });
}

void Opener::openEntries(const QString& name, std::vector<bundle::Entry> entries) {
    begin(name);
    scan({.path = name.toStdString(), .entries = std::move(entries)},
         [this](const ScannedPtr& scanned) { lookUp({}, scanned); });
}

void Opener::update(const QString& path) {
    begin(nameIn(path));
    scan({.path = path.toStdString()},
         [this, path, file = session_.audit()->file()](const ScannedPtr& scanned) { addVersion(path, file, scanned); });
}

void Opener::rescan() {
    const audit::Version& newest = session_.state()->newest();
    begin(shown(newest.info.name));
    scan({.path = newest.info.path, .entries = newest.bundle->entries()},
         [this, file = session_.audit()->file()](const ScannedPtr& scanned) { addVersion({}, file, scanned); });
}

void Opener::scan(scan::Request request, std::function<void(const ScannedPtr&)> then) {
    afterScan_ = std::move(then);
    request.wantEntries = true;
    scanner_->start(std::move(request));
}

void Opener::unpack(const std::shared_ptr<const scan::Reply>& reply) {
    task_ = Task::start(
        this,
        [reply] {
            ScanResult result = reply->result();
            auto bundle = bundle::Bundle::fromEntries(reply->entries, result.bundle.path);
            return std::make_shared<const Scanned>(Scanned{std::move(bundle), std::move(result)});
        },
        afterScan_, failure());
}

void Opener::lookUp(const QString& path, const ScannedPtr& scanned) {
    task_ = library_.run(
        this,
        [path, scanned, reviewer = session_.reviewer()](audit::Library& library) -> Match {
            if (const auto known = library.findByContent(scanned->result.bundle.sha256)) {
                return {.audit = audit::Audit::open(known->file)};
            }
            if (auto earlier = path.isEmpty() ? std::nullopt : library.findByPath(path.toStdString())) {
                return {.samePath = std::move(earlier)};
            }
            return {.audit = library.create(scanned->bundle, scanned->result, reviewer)};
        },
        [this, path, scanned](Match match) { present(path, scanned, std::move(match)); }, failure());
}

void Opener::present(const QString& path, const ScannedPtr& scanned, Match match) {
    const fs::path file = match.audit ? match.audit->file() : match.samePath->file;
    const auto addIt = [this, path, file, scanned] {
        begin(shown(scanned->result.bundle.name));
        addVersion(path, file, scanned);
    };
    if (!match.audit) {
        emit stopped();
        emit asked(tr("%1 has changed since its audit.").arg(shown(match.samePath->bundle.name)),
                   {{"addVersion", tr("Add it as a new version"), addIt},
                    {"separateAudit", tr("Start a separate audit"), [this, path, scanned] { create(path, scanned); }}});
        return;
    }
    adopt(path, std::move(*match.audit));
    const auto state = session_.state();
    if (state->newest().info.sha256 != scanned->result.bundle.sha256) {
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

void Opener::addVersion(const QString& path, const fs::path& file, const ScannedPtr& scanned) {
    task_ = library_.run(
        this,
        [file, scanned, reviewer = session_.reviewer()](audit::Library& library) {
            audit::Audit audit = audit::Audit::open(file, reviewer);
            if (!audit.update(scanned->bundle, scanned->result)) {
                return std::optional<audit::Audit>();
            }
            library.remember(audit);
            return std::optional(std::move(audit));
        },
        [this, path](std::optional<audit::Audit> audit) {
            if (audit) {
                adopt(path, std::move(*audit));
                emit updated();
            } else {
                emit stopped();
                session_.tell(tr("Nothing changed: the files and the findings are the same."));
            }
        },
        failure());
}

void Opener::adopt(const QString& path, audit::Audit audit) {
    session_.open(std::move(audit));
    emit stopped();
    emit opened(path);
}

} // namespace assayer::views
