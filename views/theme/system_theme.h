#pragma once

#include <QDBusVariant>
#include <QObject>

namespace assayer::views {

/// Whether the desktop prefers dark windows. Make it before the first `applyTheme`, which replaces the palette that
/// it falls back on. Qt 6.4 has no call for this, so it asks the desktop portal where there is a session bus.
class SystemTheme : public QObject {
    Q_OBJECT

public:
    SystemTheme();

    bool isDark() const { return dark_; }

signals:
    void changed(bool dark);

private slots:
    void takeSetting(const QString& group, const QString& key, const QDBusVariant& value);

private:
    bool paletteIsDark_;
    bool dark_;
};

} // namespace assayer::views
