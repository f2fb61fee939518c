#pragma once

#include "core/airq/profile.h"

#include <QStringList>

class QFrame;
class QGridLayout;
class QWidget;

namespace assayer::views {

/// Makes a tab of the risk profile: a hint, then a grid of one row for each criterion.
class Sheet {
public:
    explicit Sheet(const QString& hint, QStringList headings = {});

    /// Across all columns from the given one.
    void addWide(QWidget* widget, int column = 0) const;
    void addRow(const QString& title, const QString& question, std::initializer_list<QWidget*> fields);
    void addRow(const airq::Criterion& criterion, std::initializer_list<QWidget*> fields);
    QWidget* finish() const;

private:
    QFrame* page_;
    QGridLayout* grid_;
    QStringList headings_; ///< They go above the first row.
};

/// The object name of one of a criterion's fields.
QString nameFor(const airq::Criterion& criterion, const char* field);

} // namespace assayer::views
