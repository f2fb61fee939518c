#pragma once

#include <QWidget>

class QHBoxLayout;

namespace assayer::views {

class Session;

/// The parts of a repository or a plugin, and the code that it starts unasked.
class InventoryPage : public QWidget {
    Q_OBJECT

public:
    explicit InventoryPage(Session& session);

    /// False for an audit that has neither.
    bool hasContent() const;

signals:
    void findingsWanted(const std::vector<std::string>& files);

private:
    void rebuild();
    void addList(const QString& heading, QWidget* list);

    Session& session_;
    QHBoxLayout* lists_;
};

} // namespace assayer::views
