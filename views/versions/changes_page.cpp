#include "views/versions/changes_page.h"

#include "core/audit/diff.h"
#include "views/findings/arrangement.h"
#include "views/session/session.h"
#include "views/theme/rows.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"
#include "views/versions/diff_view.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>

namespace assayer::views {
namespace {

Row rowOf(const audit::FileChange& file) {
    if (file.before.empty()) {
        return {.icon = icon("plus", &Colours::good), .title = shown(file.after), .trailing = ChangesPage::tr("Added")};
    }
    if (file.after.empty()) {
        return {.icon = icon("minus", &Colours::danger),
                .title = shown(file.before),
                .trailing = ChangesPage::tr("Removed")};
    }
    const bool renamed = file.before != file.after;
    return {.icon = icon(file.edited ? "edit" : "forward"),
            .title = shown(file.after),
            .trailing = file.edited ? ChangesPage::tr("Edited") : ChangesPage::tr("Renamed"),
            .detail = renamed ? ChangesPage::tr("was %1").arg(shown(file.before)) : QString()};
}

QString titleOf(const audit::State& state) {
    if (state.changes->against + 1 == state.versions.size()) {
        return ChangesPage::tr("Since the previous scan");
    }
    const std::string& before = state.versions[state.changes->against].info.version;
    const std::string& after = state.newest().info.version;
    return before.empty() || after.empty() || before == after
               ? ChangesPage::tr("Since the previous version")
               : ChangesPage::tr("From %1 to %2").arg(shown(before), shown(after));
}

} // namespace

ChangesPage::ChangesPage(Session& session)
    : session_(session), title_(makeParagraph({}, TextRole::Heading)), summary_(makeParagraph({}, TextRole::Muted)),
      review_(makeButton(tr("Decide what changed"), "reviewChanges", ButtonRole::Primary)),
      diff_(new DiffView(session)) {
    setObjectName("changesPage");
    setHandleWidth(1);
    setChildrenCollapsible(false);
    QFrame* content = makeFrame(FrameRole::Surface);
    QVBoxLayout* column = makeColumn(content);
    QVBoxLayout* head = makeColumn(nullptr, space::m, space::s);
    head->addWidget(title_);
    head->addWidget(summary_);
    head->addWidget(review_, 0, Qt::AlignLeft);
    column->addLayout(head);
    const auto addPart = [column](int lines, const QString& name, const QString& spoken) {
        const Part part{makeLabel({}, TextRole::Section), named(new RowList(lines), name, spoken)};
        QHBoxLayout* row = makeRow(nullptr);
        row->setContentsMargins(space::m, space::m, space::m, space::xs);
        row->addWidget(part.heading);
        column->addLayout(row);
        column->addWidget(part.list);
        return part;
    };
    capabilities_ = addPart(1, "changedCapabilities", tr("Capabilities gained and lost"));
    findings_ = addPart(2, "changedFindings", tr("Findings that are new, changed or gone"));
    files_ = addPart(1, "changedFiles", tr("Files that changed"));
    column->addStretch();
    addWidget(makeScrollArea(content, tr("Changes")));
    addWidget(diff_);
    setStretchFactor(1, 1);
    setSizes({380, 900});

    connect(review_, &QPushButton::clicked, this, &ChangesPage::reviewWanted);
    const auto addKey = [this](Qt::Key key, auto action) {
        new QShortcut(key, this, action, Qt::WidgetWithChildrenShortcut);
    };
    addKey(Qt::Key_J, [this] { diff_->stepToChange(1); });
    addKey(Qt::Key_K, [this] { diff_->stepToChange(-1); });
    addKey(Qt::Key_M, [this] { diff_->addFinding(); });
    addKey(Qt::Key_N, [this] { diff_->addNote(); });
    setFocusProxy(files_.list);
    connect(diff_, &DiffView::ranOut, this, [this](int distance) {
        if (const int row = shownFile_ + distance; row >= 0 && row < files_.list->count()) {
            files_.list->setCurrentRow(row);
            emit files_.list->picked(row);
        } else {
            session_.tell(tr("There is no further change."));
        }
    });
    connect(capabilities_.list, &RowList::picked, this, [this](std::size_t row) {
        if (!capabilityRows_[row]->evidence.empty()) {
            showPlace(capabilityRows_[row]->evidence.front(), row >= state_->changes->gained.size());
        }
    });
    connect(findings_.list, &RowList::picked, this, [this](std::size_t row) {
        if (const auto& location = items_[row]->finding.location) {
            showPlace(*location, row >= items_.size() - state_->changes->gone.size());
        }
    });
    connect(files_.list, &RowList::picked, this, [this](std::size_t row) {
        shownFile_ = static_cast<int>(row);
        diff_->compare(state_->versions[state_->changes->against], state_->newest(), state_->changes->files[row]);
    });
    for (RowList* list : {capabilities_.list, findings_.list, files_.list}) {
        for (RowList* other : {capabilities_.list, findings_.list, files_.list}) {
            if (other != list) {
                connect(list, &RowList::picked, other, &RowList::clearSelection);
            }
        }
    }
    connect(&session, &Session::changed, new Refresher(this, [this] { refresh(); }), &Refresher::request);
}

void ChangesPage::refresh() {
    if (!session_.isOpen() || !session_.state()->changes) {
        return;
    }
    const auto before = std::exchange(state_, session_.state());
    title_->setText(titleOf(*state_));
    fillCapabilities();
    fillFindings();
    fillFiles();
    if (before && before->newest().scan == state_->newest().scan) {
        return;
    }
    diff_->showNothing(tr("No file changed"), tr("Choose a capability or a finding on the left to see its place."));
    for (RowList* list : {capabilities_.list, findings_.list, files_.list}) {
        if (list->count() > 0) {
            list->setCurrentRow(0);
            emit list->picked(0);
            break;
        }
    }
}

void ChangesPage::fillCapabilities() {
    const audit::Changes& changes = *state_->changes;
    capabilityRows_.clear();
    for (const auto* capabilities : {&changes.gained, &changes.lost}) {
        for (const Capability& capability : *capabilities) {
            capabilityRows_.push_back(&capability);
        }
    }
    capabilities_.heading->setText(
        tr("Capabilities: %1 gained, %2 lost").arg(changes.gained.size()).arg(changes.lost.size()));
    capabilities_.list->setRows(capabilityRows_.size(), [this](std::size_t row) {
        const bool gained = row < state_->changes->gained.size();
        return Row{.icon = gained ? icon("plus", &Colours::danger) : icon("minus"),
                   .title = shown(audit::describeChange(*capabilityRows_[row], gained)),
                   .strong = gained};
    });
    capabilities_.list->fitRows(10);
}

void ChangesPage::fillFindings() {
    items_.clear();
    std::size_t carried = 0;
    for (const audit::Item& item : state_->items) {
        if (item.change == audit::Change::New || item.change == audit::Change::Changed) {
            items_.push_back(&item);
        } else if (item.change && item.decided()) {
            ++carried;
        }
    }
    const std::size_t present = items_.size();
    const auto open = std::ranges::count(items_, false, &audit::Item::decided);
    for (const audit::Item& item : state_->changes->gone) {
        items_.push_back(&item);
    }
    summary_->setText(tr("Unchanged findings: %1, of which decided: %2. New or changed and still to decide: %3.")
                          .arg(audit::countOf(*state_, audit::Change::Unchanged))
                          .arg(carried)
                          .arg(open));
    review_->setVisible(open > 0);
    findings_.heading->setText(tr("Findings: %1 new, %2 changed, %3 gone")
                                   .arg(audit::countOf(*state_, audit::Change::New))
                                   .arg(audit::countOf(*state_, audit::Change::Changed))
                                   .arg(audit::countOf(*state_, audit::Change::Gone)));
    findings_.list->setRows(items_.size(), [this, present](std::size_t row) {
        const Finding& finding = items_[row]->finding;
        const bool gone = row >= present;
        return Row{.icon = iconOf(finding.severity),
                   .title = shownText(finding.title),
                   .trailing = wordFor(gone ? audit::Change::Gone : items_[row]->change.value_or(audit::Change::New)),
                   .lead = wordFor(finding.severity),
                   .leadColour = colourOf(finding.severity),
                   .detail = finding.location ? placeOf(*finding.location) : QString(),
                   .dim = gone};
    });
    findings_.list->fitRows(6);
}

void ChangesPage::fillFiles() {
    const auto& files = state_->changes->files;
    files_.heading->setText(tr("Files: %1 changed").arg(files.size()));
    files_.list->setRows(files.size(), [this](std::size_t row) { return rowOf(state_->changes->files[row]); });
    files_.list->fitRows(15);
}

void ChangesPage::showPlace(const Location& location, bool earlier) {
    const auto& files = state_->changes->files;
    const auto file =
        std::ranges::find(files, location.file, earlier ? &audit::FileChange::before : &audit::FileChange::after);
    shownFile_ = file == files.end() ? -1 : static_cast<int>(file - files.begin());
    diff_->compare(state_->versions[state_->changes->against], state_->newest(),
                   file == files.end() ? audit::FileChange{location.file, location.file} : *file,
                   earlier ? -location.line : location.line);
}

} // namespace assayer::views
