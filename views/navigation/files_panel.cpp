#include "views/navigation/files_panel.h"

#include "views/session/session.h"
#include "views/theme/rows.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QScopedValueRollback>
#include <QTreeView>

#include <unordered_map>

namespace assayer::views {
namespace {

/// Beside a file's name there is room for one word.
QString wordOfReach(Reach reach) {
    switch (reach) {
    case Reach::Unreferenced: return FilesPanel::tr("unreferenced");
    case Reach::TestRunner: return FilesPanel::tr("test");
    case Reach::Instructed: return FilesPanel::tr("referenced");
    case Reach::Hook: return FilesPanel::tr("hook");
    case Reach::Load: return FilesPanel::tr("loaded");
    case Reach::Install: break;
    }
    return FilesPanel::tr("installer");
}

} // namespace

class FilesPanel::Model : public QAbstractItemModel {
public:
    using QAbstractItemModel::QAbstractItemModel;

    /// Returns whether the files are different ones.
    bool setState(std::shared_ptr<const audit::State> state) {
        const bool rebuilt = !state || !state_ || state->newest().scan != state_->newest().scan;
        if (rebuilt) {
            beginResetModel();
        }
        state_ = std::move(state);
        if (rebuilt) {
            build();
        }
        tally();
        if (rebuilt) {
            endResetModel();
        } else if (rowCount({}) > 0) {
            emit dataChanged(index(0, 0, {}), index(rowCount({}) - 1, 0, {}));
        }
        return rebuilt;
    }

    const FileReport* fileAt(const QModelIndex& index) const { return nodes_[index.internalId()].file; }
    QModelIndex indexOf(std::string_view path) const {
        const auto found = files_.find(path);
        return found == files_.end() ? QModelIndex() : indexAt(found->second);
    }

    QModelIndex index(int row, int column, const QModelIndex& parent) const override {
        return hasIndex(row, column, parent) ? indexAt(nodes_[parent.internalId()].children[row]) : QModelIndex();
    }
    QModelIndex parent(const QModelIndex& child) const override { return indexAt(nodes_[child.internalId()].parent); }
    int rowCount(const QModelIndex& parent) const override {
        return static_cast<int>(nodes_[parent.internalId()].children.size());
    }
    int columnCount(const QModelIndex&) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override {
        return index.isValid() && Row::answers(role) ? rowOf(nodes_[index.internalId()]).data(role) : QVariant();
    }

private:
    struct Node {
        std::string_view name;
        std::size_t parent = 0;
        int row = 0;
        const FileReport* file = nullptr;
        std::vector<std::size_t> children;
        int findings = 0;
        int decided = 0;
        std::optional<Severity> worst; ///< Of the findings that are not dismissed.
    };

    QModelIndex indexAt(std::size_t node) const {
        return node == 0 ? QModelIndex() : createIndex(nodes_[node].row, 0, node);
    }

    std::size_t add(std::size_t parent, std::string_view name, const FileReport* file) {
        nodes_.push_back({name, parent, static_cast<int>(nodes_[parent].children.size()), file});
        nodes_[parent].children.push_back(nodes_.size() - 1);
        return nodes_.size() - 1;
    }

    void build() {
        nodes_.assign(1, {});
        files_.clear();
        std::unordered_map<std::string_view, std::size_t> folders;
        for (const FileReport& file : state_ ? std::span(state_->scan().files) : std::span<const FileReport>()) {
            const std::string_view path = file.path;
            std::size_t parent = 0;
            std::size_t start = 0;
            for (std::size_t slash = path.find('/'); slash != std::string_view::npos; slash = path.find('/', start)) {
                // The members of "data.zip!" stand under the archive's own entry.
                const auto archive =
                    slash > 0 && path[slash - 1] == '!' ? files_.find(path.substr(0, slash - 1)) : files_.end();
                const auto [folder, added] = folders.try_emplace(path.substr(0, slash));
                if (added) {
                    folder->second = archive == files_.end() ? add(parent, path.substr(start, slash - start), nullptr)
                                                             : archive->second;
                }
                parent = folder->second;
                start = slash + 1;
            }
            files_[path] = add(parent, path.substr(start), &file);
        }
    }

    void tally() {
        for (Node& node : nodes_) {
            node.findings = node.decided = 0;
            node.worst.reset();
        }
        for (const audit::Item& item : state_ ? std::span(state_->items) : std::span<const audit::Item>()) {
            const auto file = item.finding.location ? files_.find(item.finding.location->file) : files_.end();
            for (std::size_t at = file == files_.end() ? 0 : file->second; at != 0; at = nodes_[at].parent) {
                ++nodes_[at].findings;
                nodes_[at].decided += item.decided() ? 1 : 0;
                if (!item.dismissed()) {
                    nodes_[at].worst = std::max(nodes_[at].worst.value_or(Severity::Info), item.finding.severity);
                }
            }
        }
    }

    Row rowOf(const Node& node) const {
        Row row{.icon = icon("folder"), .title = shown(node.name)};
        if (node.findings > 0) {
            row.trailing = QStringLiteral("%1/%2").arg(node.decided).arg(node.findings);
            row.trailingIcon = node.worst ? iconOf(*node.worst) : iconOf(DecisionState::Expected);
        }
        if (const FileReport* file = node.file) {
            const bool gap = file->hasGap();
            const bool read = state_->filesRead.contains(file->path);
            row.icon = gap    ? icon("warning", &Colours::warning)
                       : read ? icon("file-read", &Colours::good)
                              : icon(file->status == FileStatus::Asset ? "image" : "file");
            row.lead = gap ? wordFor(file->status) : (read ? FilesPanel::tr("Read") : QString());
            row.leadColour = gap ? colours().warning : colours().good;
            row.detail = file->reason.empty() && file->reach ? wordOfReach(*file->reach) : shownMessage(file->reason);
            if (gap && read) {
                row.lead += " · " + FilesPanel::tr("Read");
            }
        }
        return row;
    }

    std::shared_ptr<const audit::State> state_;
    std::vector<Node> nodes_{1}; ///< The first is the root.
    std::unordered_map<std::string_view, std::size_t> files_;
};

FilesPanel::FilesPanel(Session& session)
    : session_(session), model_(new Model(this)), summary_(makeLabel({}, TextRole::Small)),
      tree_(named(new RowTree(model_, 1), "fileTree", tr("Files"))) {
    summary_->setObjectName("filesSummary");
    QFrame* head = makeFrame(FrameRole::Surface);
    makeRow(head, space::s)->addWidget(summary_);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(head);
    column->addWidget(tree_, 1);
    setFocusProxy(tree_);

    const auto open = [this](const QModelIndex& index) {
        if (const FileReport* file = model_->fileAt(index); file && !following_) {
            session_.goTo({.file = file->path});
        }
    };
    connect(tree_, &QTreeView::clicked, this, open);
    connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [open](const QItemSelection& rows) { open(rows.indexes().value(0)); });
    connect(&session, &Session::changed, new Refresher(this, [this] { refresh(); }), &Refresher::request);
    connect(&session, &Session::locationChanged, this, &FilesPanel::followLocation);
}

void FilesPanel::refresh() {
    constexpr std::size_t mostFilesUnfolded = 500;
    const auto state = session_.state();
    if (model_->setState(state) && state) {
        if (state->scan().files.size() <= mostFilesUnfolded) {
            tree_->expandAll();
        }
        followLocation();
    }
    if (state) {
        summary_->setText(
            tr("%1 of %2 marked as read · Shift+X: next").arg(state->filesRead.size()).arg(state->scan().files.size()));
    }
}

void FilesPanel::followLocation() {
    if (const auto& location = session_.location()) {
        const QScopedValueRollback guard(following_, true);
        tree_->setCurrentIndex(model_->indexOf(location->file));
    }
}

} // namespace assayer::views
