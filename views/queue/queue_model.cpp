#include "views/queue/queue_model.h"

#include "views/theme/icons.h"
#include "views/theme/words.h"

namespace assayer::views {
namespace {

using Status = QueueEntry::Status;

template <typename Value>
double rankOf(const std::optional<Value>& value) {
    return value ? static_cast<int>(*value) : -1;
}

/// Nothing for a column that sorts by its text.
std::optional<double> rankOf(const QueueEntry& entry, int column) {
    const audit::Summary& summary = entry.summary;
    const bool ready = entry.status == Status::Ready;
    switch (column) {
    case QueueModel::Suggested:
        // What could not be read, or has changed, is not clean: it stands just below what needs a review.
        return ready ? 10.0 * static_cast<int>(summary.suggestedOutcome) + rankOf(summary.worstSeverity) / 2
                     : (entry.status == Status::Waiting ? -2 : 5);
    case QueueModel::Worst: return ready ? rankOf(summary.worstSeverity) : -2;
    case QueueModel::Progress:
        return !ready ? -2 : (summary.groups == 0 ? 1 : static_cast<double>(summary.decidedGroups) / summary.groups);
    case QueueModel::Signed: return ready ? rankOf(summary.outcome) : -2;
    default: return std::nullopt;
    }
}

std::optional<Badge> badgeOf(const QueueEntry& entry, int column, const QString& text) {
    const audit::Summary& summary = entry.summary;
    if (entry.status != Status::Ready) {
        return column == QueueModel::Suggested && entry.status != Status::Waiting
                   ? std::optional(Badge{text, colours().violet, icon("info", &Colours::violet)})
                   : std::nullopt;
    }
    if (column == QueueModel::Suggested) {
        return Badge::of(summary.suggestedOutcome);
    }
    if (column == QueueModel::Worst && summary.worstSeverity) {
        return Badge::of(*summary.worstSeverity);
    }
    if (column == QueueModel::Signed && (summary.disputed || summary.changedSinceSigning)) {
        return Badge{text, colours().warning, icon("warning", &Colours::warning)};
    }
    return column == QueueModel::Signed && summary.outcome ? std::optional(Badge::of(*summary.outcome)) : std::nullopt;
}

} // namespace

bool QueueEntry::needsWork() const {
    return status == Status::Ready ? summary.needsWork() : status != Status::Failed;
}

void QueueModel::reset(const QString& folder, std::vector<QueueEntry> entries) {
    beginResetModel();
    folder_ = folder;
    entries_ = std::move(entries);
    order_ = arranged();
    endResetModel();
}

void QueueModel::set(std::size_t position, QueueEntry entry) {
    entries_[position] = std::move(entry);
    announce();
}

void QueueModel::update(const audit::Summary& summary, const QString& path) {
    for (QueueEntry& entry : entries_) {
        if (entry.path == path ||
            (entry.status == Status::Ready && entry.summary.bundle.sha256 == summary.bundle.sha256)) {
            entry = {entry.path, Status::Ready, summary};
        }
    }
    announce();
}

void QueueModel::announce() {
    if (!order_.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1), {Qt::DisplayRole});
    }
}

void QueueModel::setFilter(const QString& text) {
    beginResetModel();
    words_ = text.split(' ', Qt::SkipEmptyParts);
    order_ = arranged();
    endResetModel();
}

void QueueModel::sort(int column, Qt::SortOrder order) {
    column_ = column;
    direction_ = order;
    rearrange();
}

void QueueModel::rearrange() {
    beginResetModel();
    order_ = arranged();
    endResetModel();
}

std::vector<std::size_t> QueueModel::arranged() const {
    struct Key {
        double rank;
        QString text;
        std::size_t position;
    };
    const std::array outcomes{wordFor(Outcome::Pass), wordFor(Outcome::Review), wordFor(Outcome::Malicious)};
    std::vector<Key> keys;
    for (std::size_t position = 0; position < entries_.size(); ++position) {
        const QueueEntry& entry = entries_[position];
        const auto holds = [&](const QString& word) {
            const auto in = [&word](QStringView text) { return text.contains(word, Qt::CaseInsensitive); };
            return in(QStringView(entry.path).mid(folder_.size())) || in(toQString(entry.summary.bundle.name)) ||
                   in(toQString(entry.summary.bundle.version)) || in(toQString(entry.summary.reviewers)) ||
                   (entry.status == Status::Ready &&
                    in(outcomes.at(static_cast<std::size_t>(entry.summary.suggestedOutcome))));
        };
        if (std::ranges::all_of(words_, holds)) {
            const auto rank = rankOf(entry, column_);
            keys.push_back({rank.value_or(0),
                            rank || column_ == Place ? QString() : textOf(entry, column_).toCaseFolded(), position});
        }
    }
    std::ranges::sort(keys, [this](const Key& left, const Key& right) {
        const int order = left.rank != right.rank ? (left.rank < right.rank ? -1 : 1) : left.text.compare(right.text);
        if (order == 0 && column_ != Place) {
            return left.position < right.position;
        }
        const bool less = order == 0 ? left.position < right.position : order < 0;
        return left.position != right.position && less == (direction_ == Qt::AscendingOrder);
    });
    std::vector<std::size_t> order;
    std::ranges::transform(keys, std::back_inserter(order), &Key::position);
    return order;
}

int QueueModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int QueueModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString QueueModel::textOf(const QueueEntry& entry, int column) const {
    const audit::Summary& summary = entry.summary;
    const bool ready = entry.status == Status::Ready;
    switch (column) {
    case Name: {
        const QString name =
            shown(summary.bundle.name.empty() ? entry.path.section('/', -1).toStdString() : summary.bundle.name);
        return plugins_.contains(entry.path) ? tr("%1 (plugin)").arg(name) : name;
    }
    case Version: return ready ? shown(summary.bundle.version) : QString();
    case Suggested:
        switch (entry.status) {
        case Status::Waiting: return tr("Not scanned");
        case Status::Changed: return tr("Changed");
        case Status::Failed: return tr("Unreadable");
        default: return wordFor(summary.suggestedOutcome);
        }
    case Worst:
        return !ready ? QString() : (summary.worstSeverity ? wordFor(*summary.worstSeverity) : tr("No findings"));
    case Progress:
        return ready && summary.groups > 0 ? tr("%1 of %2").arg(summary.decidedGroups).arg(summary.groups) : "";
    case Signed:
        if (ready && (summary.disputed || summary.changedSinceSigning)) {
            return summary.disputed ? tr("Disputed") : tr("Outdated");
        }
        return ready && summary.outcome ? wordFor(*summary.outcome) : QString();
    case Reviewer: return shown(summary.reviewers);
    default: return shown(entry.path.mid(folder_.size() + 1).toStdString());
    }
}

QVariant QueueModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const QueueEntry& entry = entryAt(index.row());
    switch (role) {
    case Qt::DisplayRole: return textOf(entry, index.column());
    case Qt::ToolTipRole:
        return plainTip(entry.status == Status::Failed ? entry.problem : shown(entry.summary.bundle.description));
    case Qt::ForegroundRole: return index.column() == Name ? colours().text : colours().muted;
    case badgeRole: {
        const auto badge = badgeOf(entry, index.column(), textOf(entry, index.column()));
        return badge ? QVariant::fromValue(*badge) : QVariant();
    }
    default: return {};
    }
}

QVariant QueueModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Name"),           tr("Version"), tr("Suggested"), tr("Worst severity"),
                       tr("Groups decided"), tr("Signed"),  tr("Reviewer"),  tr("Path")}
        .value(section);
}

} // namespace assayer::views
