#pragma once

#include "views/findings/arrangement.h"

#include <QAbstractItemModel>

namespace assayer::views {

struct Row;

/// Sections with their findings. A cause with one finding has no rows under it.
class FindingsModel : public QAbstractItemModel {
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    /// While the findings are the same ones, no row moves or leaves, whatever the grouping and the filter now say.
    void setState(std::shared_ptr<const audit::State> state);
    void rearrange(Facet grouping, Filter filter);
    Facet grouping() const { return grouping_; }
    const Filter& filter() const { return filter_; }
    const std::vector<Section>& sections() const { return sections_; }

    /// The findings that a row stands for.
    std::vector<const audit::Item*> itemsAt(const QModelIndex& index) const;
    std::vector<const audit::Item*> shownItems() const;
    /// Invalid for a finding that the filter hides.
    QModelIndex indexOf(std::string_view findingId) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void reset(std::shared_ptr<const audit::State> state);
    Row sectionRow(const QModelIndex& index) const;
    Row memberRow(const audit::Item& item) const;

    std::shared_ptr<const audit::State> state_;
    Facet grouping_ = Facet::Cause;
    Filter filter_;
    std::vector<Section> sections_;
};

/// A finding by its place and its matched line.
Row rowOfFinding(const audit::State& state, const audit::Item& item);

} // namespace assayer::views
