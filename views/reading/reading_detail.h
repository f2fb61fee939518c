#pragma once

#include <QFrame>

class QPushButton;
class QVBoxLayout;

namespace assayer::audit {
struct Reading;
}

namespace assayer::views {

class Session;

/// Why the current entry of the reading list is listed or, without one, how far the review has come.
class ReadingDetail : public QFrame {
    Q_OBJECT

public:
    explicit ReadingDetail(Session& session);

signals:
    void clearWanted();
    void harmWanted();
    void signWanted();

private:
    void refresh();
    void describe(const audit::Reading& reading);
    void listEffects(const audit::Reading& reading);
    void describeProgress();
    void addText(const QString& heading, const QString& text);

    Session& session_;
    QVBoxLayout* texts_;
    QPushButton* clear_;
    QPushButton* harmful_;
    QPushButton* sign_;
};

} // namespace assayer::views
