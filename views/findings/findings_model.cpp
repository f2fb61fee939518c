#include "views/findings/findings_model.h"

#include "core/audit/places.h"
#include "core/model/phrases.h"
#include "core/model/strings.h"
#include "core/model/version.h"
#include "views/theme/icons.h"
#include "views/theme/rows.h"
#include "views/theme/words.h"

namespace assayer::views {
namespace {

bool sameFindings(const audit::State& one, const audit::State& other) {
    return one.newest().scan == other.newest().scan &&
           std::ranges::equal(one.items, other.items, [](const audit::Item& left, const audit::Item& right) {
               return left.finding.id == right.finding.id && left.finding.group == right.finding.group;
           });
}

QString shortPlace(const Finding& finding) {
    return finding.location ? shortPlaceOf(*finding.location) : wordFor(Facet::File, {});
}

/// What about the finding needs a person's attention, beyond its being undecided.
QString attentionOf(const audit::Item& item) {
    if (item.disputed()) {
        return wordFor(Facet::State, disputedState);
    }
    return item.change && *item.change != audit::Change::Unchanged ? wordFor(*item.change) : QString();
}

} // namespace

Row rowOfFinding(const audit::State& state, const audit::Item& item) {
    const Finding& finding = item.finding;
    return {.icon = iconOf(item.decision.state),
            .title = shortPlace(finding),
            .trailing = finding.engine == ownEngine ? QString() : wordFor(Facet::Engine, finding.engine),
            .lead = attentionOf(item),
            .leadColour = colours().violet,
            .detail = finding.location && finding.location->line > 0 ? excerptOf(state.bundle(), *finding.location)
                                                                     : shown(oneLine(translated(finding).message, 160)),
            .detailIsCode = true,
            .dim = item.decided()};
}

void FindingsModel::setState(std::shared_ptr<const audit::State> state) {
    if (!state || !state_ || !sameFindings(*state, *state_)) {
        reset(std::move(state));
        return;
    }
    state_ = std::move(state);
    if (!sections_.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, 0));
    }
}

void FindingsModel::rearrange(Facet grouping, Filter filter) {
    grouping_ = grouping;
    filter_ = std::move(filter);
    reset(state_);
}

void FindingsModel::reset(std::shared_ptr<const audit::State> state) {
    beginResetModel();
    state_ = std::move(state);
    sections_ = state_ ? arrange(*state_, grouping_, filter_) : std::vector<Section>();
    endResetModel();
}

std::vector<const audit::Item*> FindingsModel::itemsAt(const QModelIndex& index) const {
    std::vector<const audit::Item*> items;
    if (index.internalId() > 0) {
        items.push_back(&state_->items[sections_[index.internalId() - 1].members[index.row()]]);
    } else if (index.isValid()) {
        for (const std::size_t member : sections_[index.row()].members) {
            items.push_back(&state_->items[member]);
        }
    }
    return items;
}

std::vector<const audit::Item*> FindingsModel::shownItems() const {
    std::vector<const audit::Item*> items;
    for (const Section& section : sections_) {
        for (const std::size_t member : section.members) {
            items.push_back(&state_->items[member]);
        }
    }
    return items;
}

QModelIndex FindingsModel::indexOf(std::string_view findingId) const {
    const audit::Item* item = state_ ? state_->find(findingId) : nullptr;
    for (int row = 0; item && row < rowCount(); ++row) {
        const auto& members = sections_[row].members;
        const auto position = static_cast<std::size_t>(item - state_->items.data());
        if (const auto found = std::ranges::lower_bound(members, position);
            found != members.end() && *found == position) {
            const QModelIndex section = index(row, 0);
            return rowCount(section) == 0 ? section : index(static_cast<int>(found - members.begin()), 0, section);
        }
    }
    return {};
}

QModelIndex FindingsModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent)
               ? createIndex(row, column, parent.isValid() ? static_cast<quintptr>(parent.row()) + 1 : 0)
               : QModelIndex();
}

QModelIndex FindingsModel::parent(const QModelIndex& child) const {
    return child.internalId() > 0 ? createIndex(static_cast<int>(child.internalId()) - 1, 0) : QModelIndex();
}

int FindingsModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) {
        return static_cast<int>(sections_.size());
    }
    const std::size_t members = parent.internalId() > 0 ? 0 : sections_[parent.row()].members.size();
    return members == 1 && grouping_ == Facet::Cause ? 0 : static_cast<int>(members);
}

int FindingsModel::columnCount(const QModelIndex&) const {
    return 1;
}

QVariant FindingsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || !Row::answers(role)) {
        return {};
    }
    return (index.internalId() > 0 ? memberRow(*itemsAt(index).front()) : sectionRow(index)).data(role);
}

Row FindingsModel::sectionRow(const QModelIndex& index) const {
    const std::vector<const audit::Item*> items = itemsAt(index);
    const Finding& first = items.front()->finding;
    const auto decided = std::ranges::count_if(items, &audit::Item::decided);
    const auto severityOf = [](const audit::Item* item) { return item->finding.severity; };
    const Severity claimed = severityOf(std::ranges::max(items, {}, severityOf));
    const Severity worst = grouping_ == Facet::Cause ? state_->findGroup(first.group)->severity() : claimed;
    const DecisionState state = items.front()->decision.state;
    const bool alike = std::ranges::all_of(items, [state](auto* item) { return item->decision.state == state; });
    const bool done = decided == std::ssize(items);

    Row row{.icon = iconOf(worst),
            .trailing = QStringLiteral("%1/%2").arg(decided).arg(items.size()),
            .trailingIcon = alike ? iconOf(state) : (done ? icon("check") : iconOf(DecisionState::Unreviewed)),
            .lead = wordFor(worst),
            .leadColour = colourOf(worst),
            .strong = true,
            .dim = done};
    QStringList details;
    const auto urgent = std::ranges::find_if(items, [](auto* item) { return !attentionOf(*item).isEmpty(); });
    details << (urgent == items.end() ? QString() : attentionOf(**urgent));
    if (grouping_ == Facet::Cause) {
        row.title = shownText(first.title);
        const auto ratesItHigher = [&](const audit::Item* item) {
            return !item->rating().ours && item->finding.severity == claimed && claimed > worst;
        };
        if (std::ranges::any_of(items, ratesItHigher)) {
            details << tr("Another engine: %1").arg(wordFor(claimed));
        }
        if (first.subject.empty()) {
            const std::size_t places = audit::countPlaces(items);
            details << (places == 1 ? shortPlace(first) : tr("%2 and %1 more").arg(places - 1).arg(shortPlace(first)));
        } else {
            details << shown(oneLine(translated(first).subject, 200));
        }
    } else {
        row.title = wordFor(grouping_, sections_[index.row()].value);
        details << shownText(first.title);
    }
    details.removeAll(QString());
    row.detail = details.join(" · ");
    return row;
}

Row FindingsModel::memberRow(const audit::Item& item) const {
    if (grouping_ == Facet::Cause) {
        return rowOfFinding(*state_, item);
    }
    return {.icon = iconOf(item.decision.state),
            .title = shownText(item.finding.title),
            .lead = wordFor(item.finding.severity),
            .leadColour = colourOf(item.finding.severity),
            .detail = shortPlace(item.finding),
            .dim = item.decided()};
}

} // namespace assayer::views
