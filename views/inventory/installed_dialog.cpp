#include "views/inventory/installed_dialog.h"

#include "core/model/strings.h"
#include "views/session/library_thread.h"
#include "views/theme/rows.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QDir>
#include <QPushButton>

namespace assayer::views {

InstalledDialog::InstalledDialog(QWidget* parent, LibraryThread& library)
    : QDialog(parent), library_(library), scope_(new ElidedLabel(TextRole::Muted, Qt::ElideMiddle)),
      status_(makeLabel({}, TextRole::Small)), list_(named(new RowList(2), "installedList", tr("Installed here"))),
      empty_(new EmptyState("search", tr("Nothing is installed"),
                            tr("Claude Code, Codex, Gemini CLI, Cursor and OpenClaw load no skill, plugin or "
                               "configuration from your home folder or this project."))) {
    setObjectName("installedDialog");
    setWindowTitle(tr("Installed here"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(860, 540);
    status_->setObjectName("installedStatus");
    QPushButton* project = makeButton(tr("Choose a project…"), "chooseProject");
    QPushButton* close = makeButton(tr("Close"), "closeInstalled");
    project->setAutoDefault(false);
    close->setAutoDefault(false);
    connect(project, &QPushButton::clicked, this, &InstalledDialog::projectWanted);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(list_, &RowList::chosen, this, [this](std::size_t row) {
        emit chosen(entries_.at(row).installed.found);
        accept();
    });

    QHBoxLayout* foot = makeRow(nullptr, 0, space::s);
    foot->addWidget(status_, 1);
    foot->addWidget(project);
    foot->addWidget(close);
    QVBoxLayout* column = makeColumn(this, space::l, space::s);
    column->addWidget(makeLabel(windowTitle(), TextRole::Heading));
    column->addWidget(scope_);
    column->addWidget(list_, 1);
    column->addWidget(empty_, 1);
    column->addLayout(foot);
    empty_->hide();
    list_->setFocus();
}

void InstalledDialog::search(const QString& project) {
    scope_->setText(tr("For you, and for the project in %1").arg(shown(project.toStdString())));
    status_->setText(tr("Checking…"));
    task_ = Task::start(
        this,
        [home = QDir::homePath(), project] { return bundle::findInstalled(home.toStdString(), project.toStdString()); },
        [this](std::vector<bundle::Installed> found) {
            entries_.clear();
            for (bundle::Installed& installed : found) {
                entries_.push_back({std::move(installed)});
            }
            list_->setRows(entries_.size(), [this](std::size_t row) { return rowOf(entries_.at(row)); });
            list_->setVisible(!entries_.empty());
            empty_->setVisible(entries_.empty());
            check(0);
        },
        [this](const QString& message) { status_->setText(message); });
}

void InstalledDialog::check(std::size_t position) {
    list_->viewport()->update();
    if (position == entries_.size()) {
        const auto signedOnes = std::ranges::count_if(entries_, [](const Entry& entry) {
            return entry.audited && entry.audited->status == audit::AuditStatus::Signed;
        });
        status_->setText(
            entries_.empty()
                ? QString()
                : tr("Signed: %1 of %2. Choose one to open its audit.").arg(signedOnes).arg(entries_.size()));
        return;
    }
    task_ = worker_.run(
        this,
        [&library = library_, found = entries_[position].installed.found](scan::ScanWorker& worker,
                                                                          const std::stop_token& stop) {
            scan::Request request = scan::requestFor(found);
            request.identifyOnly = true;
            const BundleInfo info = worker.resultOf({.request = std::move(request), .stop = stop}).bundle;
            return std::pair(
                info, library.call([&](const audit::Library& audits) { return audit::auditOf(audits, found, info); }));
        },
        [this, position](std::pair<BundleInfo, audit::Audited> checked) {
            entries_[position].info = std::move(checked.first);
            entries_[position].audited = std::move(checked.second);
            check(position + 1);
        },
        [this, position](const QString& message) {
            entries_[position].problem = message;
            check(position + 1);
        });
}

Row InstalledDialog::rowOf(const Entry& entry) {
    using enum audit::AuditStatus;
    const bundle::Found& found = entry.installed.found;
    const auto badge = [&]() -> Badge {
        if (!entry.audited) {
            return entry.problem.isEmpty() ? Badge{tr("Checking…"), colours().muted, icon("refresh", &Colours::muted)}
                                           : Badge{tr("Unreadable"), colours().violet, icon("info", &Colours::violet)};
        }
        switch (entry.audited->status) {
        case Signed: {
            Badge outcome = Badge::of(*entry.audited->audit->outcome);
            outcome.text = tr("Signed: %1").arg(outcome.text);
            return outcome;
        }
        case Unsigned: return {tr("Audit not signed"), colours().accent, icon("edit", &Colours::accent)};
        case Changed: return {tr("Changed since its audit"), colours().warning, icon("warning", &Colours::warning)};
        case NeverAudited: break;
        }
        return {tr("Never audited"), colours().muted, icon("state-unreviewed", &Colours::muted)};
    }();
    const std::string name =
        entry.info.name.empty() ? found.path.filename().native() : entry.info.name + ' ' + entry.info.version;
    return {.icon = badge.icon,
            .title = found.kind == PartKind::Configuration ? tr("Agent configuration") : shown(name).trimmed(),
            .trailing = toQString(join(entry.installed.agents, ", ")),
            .lead = badge.text,
            .leadColour = badge.colour,
            .detail = entry.problem.isEmpty() ? shown(found.path.native()) : entry.problem,
            .strong = true};
}

} // namespace assayer::views
