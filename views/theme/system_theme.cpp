#include "views/theme/system_theme.h"

#include "views/theme/theme.h"

#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>

namespace assayer::views {
namespace {

constexpr auto service = "org.freedesktop.portal.Desktop";
constexpr auto object = "/org/freedesktop/portal/desktop";
constexpr auto interface = "org.freedesktop.portal.Settings";
constexpr auto appearance = "org.freedesktop.appearance";
constexpr auto colourScheme = "color-scheme";

enum Scheme { NoPreference, PrefersDark };

} // namespace

SystemTheme::SystemTheme() : paletteIsDark_(colours().dark), dark_(paletteIsDark_) {
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS")) {
        return;
    }
    // The slot is found by the names of its types, and Qt registers this one too late.
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(service, object, interface, "SettingChanged", this, SLOT(takeSetting(QString, QString, QDBusVariant)));
    QDBusMessage question = QDBusMessage::createMethodCall(service, object, interface, "Read");
    question << QString(appearance) << QString(colourScheme);
    connect(new QDBusPendingCallWatcher(bus.asyncCall(question), this), &QDBusPendingCallWatcher::finished, this,
            [this](QDBusPendingCallWatcher* call) {
                if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid()) {
                    takeSetting(appearance, colourScheme, reply.value());
                }
            });
}

void SystemTheme::takeSetting(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group != appearance || key != colourScheme) {
        return;
    }
    // The answer to `Read` is wrapped twice.
    const QVariant inner = value.variant();
    const uint scheme = (inner.canConvert<QDBusVariant>() ? inner.value<QDBusVariant>().variant() : inner).toUInt();
    if (const bool dark = scheme == NoPreference ? paletteIsDark_ : scheme == PrefersDark; dark != dark_) {
        dark_ = dark;
        emit changed(dark);
    }
}

} // namespace assayer::views
