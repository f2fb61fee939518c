#include "views/queue/queue_model.h"

#include "core/model/strings.h"
#include "views/queue/entry_words.h"
#include "views/theme/words.h"

#include <QThreadPool>

namespace assayer::views {
namespace {

using SortKey = std::pair<std::int64_t, QString>;

int gravityOf(const std::optional<Severity>& severity) {
    return severity ? static_cast<int>(*severity) + 1 : 0;
}

SortKey sortKeyOf(const registry::Entry& entry, int column) {
    switch (column) {
    case QueueModel::Worst: return {gravityOf(entry.severity()), {}};
    case QueueModel::Why: return {entry.urgency(), {}};
    case QueueModel::State: return {static_cast<int>(entry.stage()), stateTextOf(entry)};
    default: return {0, QueueModel::textOf(entry, column).toCaseFolded()};
    }
}

SortKey sortKeyOf(const registry::Cluster& cluster, int column) {
    constexpr std::int64_t perSeverity = 1'000'000'000;
    const auto open = static_cast<std::int64_t>(cluster.open);
    switch (column) {
    case QueueModel::Size: return {std::ssize(cluster.members), {}};
    case QueueModel::WorstOpen: return {(gravityOf(cluster.worstOpen) * perSeverity) + open, {}};
    case QueueModel::Outcomes: return {open, {}};
    default: return {0, toQString(cluster.label).toCaseFolded()};
    }
}

template <typename Value>
void sortBy(std::vector<Value>& values, Qt::SortOrder order, const auto& keyOf) {
    std::vector<std::pair<SortKey, Value>> keyed;
    keyed.reserve(values.size());
    for (Value& value : values) {
        SortKey key = keyOf(value);
        keyed.emplace_back(std::move(key), std::move(value));
    }
    std::stable_sort(keyed.begin(), keyed.end(), [order](const auto& left, const auto& right) {
        return order == Qt::AscendingOrder ? left.first < right.first : right.first < left.first;
    });
    for (std::size_t index = 0; index < values.size(); ++index) {
        values[index] = std::move(keyed[index].second);
    }
}

QVariant badgeData(const std::optional<Badge>& badge) {
    return badge ? QVariant::fromValue(*badge) : QVariant();
}

} // namespace

QueueRows::QueueRows(const registry::Index& index, std::shared_ptr<const registry::Listing> of, const QueueView& view)
    : listing(std::move(of)), positions(registry::select(index, *listing, registry::Query::parse(view.search))),
      grouping(view.grouping) {
    if (grouping) {
        clusters = registry::gather(index, *listing, positions, *grouping);
        sortBy(clusters, view.order, [&](const registry::Cluster& one) { return sortKeyOf(one, view.column); });
    }
    sortBy(positions, grouping ? Qt::DescendingOrder : view.order, [&](std::size_t position) {
        return sortKeyOf(listing->entries[position], grouping ? int{QueueModel::Why} : view.column);
    });
}

void QueueModel::show(QueueRows rows, bool keepOrder) {
    const auto id = &registry::Entry::id;
    keepOrder = keepOrder && !rows.grouping && !rows_.grouping &&
                std::ranges::equal(rows.listing->entries, rows_.listing->entries, {}, id, id);
    if (keepOrder) {
        std::swap(rows_.listing, rows.listing);
        fresher_.clear();
        announce();
    } else {
        beginResetModel();
        std::swap(rows_, rows);
        fresher_.clear();
        endResetModel();
    }
    // Freeing a large listing would hold the window up.
    QThreadPool::globalInstance()->start([old = std::move(rows)] {});
}

void QueueModel::take(const registry::Standing& standing) {
    for (std::size_t position = 0; position < rows_.listing->entries.size(); ++position) {
        if (const registry::Entry& listed = rows_.listing->entries[position]; listed.sha256 == standing.sha256) {
            registry::Entry& fresh = fresher_[position] = listed;
            fresh.audit = std::make_shared<const registry::Standing>(standing);
            fresh.earlier.reset();
        }
    }
    announce();
}

const registry::Entry& QueueModel::entry(std::size_t position) const {
    const auto fresh = fresher_.find(position);
    return fresh != fresher_.end() ? fresh->second : rows_.listing->entries[position];
}

void QueueModel::announce() {
    if (rowCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1), {Qt::DisplayRole});
    }
}

int QueueModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.grouping ? rows_.clusters.size() : rows_.positions.size());
}

int QueueModel::columnCount(const QModelIndex& parent) const {
    if (parent.isValid()) {
        return 0;
    }
    return rows_.grouping ? int{GroupColumnCount} : int{ColumnCount};
}

QString QueueModel::textOf(const registry::Entry& entry, int column) {
    switch (column) {
    case Name: return captionOf(entry);
    case Version: return shown(entry.origin.version);
    case Publisher: return shown(entry.origin.publisher);
    case Worst:
        if (entry.sha256.empty()) {
            return {};
        }
        return entry.severity() ? wordFor(*entry.severity()) : tr("None", "severity");
    case State: return stateTextOf(entry);
    default: return shown(join(entry.reasons(), " · "));
    }
}

QVariant QueueModel::clusterData(const registry::Cluster& cluster, int column, int role) const {
    if (role == badgeRole) {
        return badgeData(column == WorstOpen && cluster.worstOpen ? std::optional(Badge::of(*cluster.worstOpen))
                                                                  : std::nullopt);
    }
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
        return {};
    }
    const registry::HostMark* mark =
        cluster.term.facet == registry::Facet::Host ? rows_.listing->marks.of(cluster.term.value) : nullptr;
    const QStringList texts{shown(mark ? cluster.label + " · " + mark->describe() : cluster.label),
                            QStringLiteral("%L1").arg(cluster.members.size()),
                            cluster.worstOpen ? wordFor(*cluster.worstOpen) : QString(),
                            toQString(registry::outcomesOf(cluster))};
    return role == Qt::DisplayRole ? texts.at(column) : plainTip(texts.at(column));
}

QVariant QueueModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    if (role == Qt::ForegroundRole) {
        return index.column() == 0 ? colours().text : colours().muted;
    }
    if (rows_.grouping) {
        return clusterData(rows_.clusters[index.row()], index.column(), role);
    }
    const registry::Entry& bundle = entry(rows_.positions[index.row()]);
    switch (role) {
    case Qt::DisplayRole: return textOf(bundle, index.column());
    case Qt::ToolTipRole: return plainTip(textOf(bundle, index.column()));
    case badgeRole:
        if (index.column() == Worst && !bundle.sha256.empty() && bundle.severity()) {
            return badgeData(Badge::of(*bundle.severity()));
        }
        return badgeData(index.column() == State ? stateBadgeOf(bundle) : std::nullopt);
    default: return {};
    }
}

QVariant QueueModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    if (rows_.grouping) {
        return QStringList{wordFor(*rows_.grouping), tr("Bundles"), tr("Worst unsigned"), tr("Outcomes")}.value(
            section);
    }
    return QStringList{tr("Name"), tr("Version"), tr("Publisher"), tr("Severity"), tr("State"), tr("Why it is here")}
        .value(section);
}

} // namespace assayer::views
