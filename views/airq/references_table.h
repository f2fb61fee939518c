#pragma once

#include "core/airq/profile.h"

#include <QWidget>

class QTableWidget;

namespace assayer::views {

/// Edits a profile's numbered references in place.
class ReferencesTable : public QWidget {
    Q_OBJECT

public:
    /// The introduction stands above the table.
    ReferencesTable(airq::Profile& profile, QWidget* introduction);

    void load();

signals:
    void edited();
    /// A reference was removed, so the citations in the profile's texts have other numbers.
    void renumbered();

private:
    void add();
    void remove();

    airq::Profile& profile_;
    QTableWidget* table_;
};

} // namespace assayer::views
