#pragma once

#include <QStackedWidget>

namespace assayer::views {

class Autosave;
class EmptyState;
class ProfileEditor;
class Session;

/// The risk profile that the open audit holds.
class RiskPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit RiskPage(Session& session);

    /// Puts the profile of a file into the audit, as a step that can be undone.
    void load(const QString& path);

signals:
    void loadWanted();

private:
    void makeEditor();
    bool store(const std::string& json);
    void refresh();

    Session& session_;
    EmptyState* empty_;
    ProfileEditor* editor_ = nullptr; ///< Made when it is first needed, since most audits have no profile.
    Autosave* autosave_;
};

} // namespace assayer::views
