#pragma once

#include "core/services/keys.h"
#include "core/services/opinion.h"

#include <QWidget>

class QFormLayout;
class QLineEdit;
class QSettings;
class QSpinBox;

namespace assayer::views {

class Session;

/// All that the settings file holds about services. Keys are not among it.
struct ServiceSettings {
    QString virusTotalUrl;
    int virusTotalPerMinute = 0;
    QString osvUrl;
    QString modelUrl;
    QString modelName;
    services::PromptBudget budget;
    std::chrono::seconds modelTimeout{};
    QStringList keychainOrigins; ///< Those for which a key was stored. The keychain is not opened for any other.

    static ServiceSettings read(const QSettings& settings);

    /// The environment's variable where it is set, else the keychain's entry.
    void findKey(const char* variable, const QUrl& endpoint, QObject* context, const services::KeyHandler& done) const;
};

class ServiceSettingsForm : public QWidget {
    Q_OBJECT

public:
    ServiceSettingsForm(QSettings& settings, Session& session);

    /// Throws `Error` for a bad address. The keychain is written afterwards, and its failure is shown in the window.
    void save();

private:
    QLineEdit* addLine(const QString& label, const QString& name, const QString& text, const QString& hint);
    QSpinBox* addNumber(const QString& label, const QString& name, std::size_t value, int least, int most);
    QLineEdit* addKey(const QString& name, const char* variable, const QString& url);
    void saveKey(const QUrl& endpoint, const QString& key);

    QSettings& settings_;
    Session& session_;
    QFormLayout* form_;
    QLineEdit* modelUrl_;
    QLineEdit* modelName_;
    QLineEdit* modelKey_;
    QSpinBox* characters_;
    QSpinBox* requests_;
    QSpinBox* timeout_;
    QLineEdit* virusTotalUrl_;
    QLineEdit* virusTotalKey_;
    QSpinBox* perMinute_;
    QLineEdit* osvUrl_;
};

} // namespace assayer::views
