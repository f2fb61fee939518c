#pragma once

#include <QWidget>

class QHBoxLayout;
class QStackedWidget;
class QTabBar;
class QToolButton;

namespace assayer::views {
class BadgeLabel;
class ElidedLabel;
class Session;
} // namespace assayer::views

namespace assayer::gui {

struct Page;

/// The open audit: a bar with its name, its progress and the tabs, above the pages.
class AuditScreen : public QWidget {
    Q_OBJECT

public:
    explicit AuditScreen(const views::Session& session);

    void addPage(const Page& page);
    void showPage(const QString& name);
    void setPageVisible(const QString& name, bool visible);
    bool hasPage(const QString& name) const;
    /// The button runs the one action, or lists the several.
    void addButton(const QString& name, const QString& text, const QString& icon, const QList<QAction*>& actions);
    QToolButton& queueButton() const { return *queue_; }

signals:
    void pageChanged();

private:
    int indexOf(const QString& name) const;
    void refresh();

    const views::Session& session_;
    QToolButton* queue_;
    views::ElidedLabel* name_;
    views::BadgeLabel* outcome_;
    views::ElidedLabel* progress_;
    QTabBar* tabs_;
    QHBoxLayout* buttons_;
    QStackedWidget* pages_;
};

} // namespace assayer::gui
