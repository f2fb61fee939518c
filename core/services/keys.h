#pragma once

#include <QString>

#include <functional>

class QObject;
class QUrl;

/// Keys live in the environment or in the system's keychain, never in a file of Assayer's.
namespace assayer::services {

inline constexpr auto virusTotalKeyVariable = "VIRUSTOTAL_API_KEY";
inline constexpr auto modelKeyVariable = "ASSAYER_MODEL_API_KEY";

/// Told the key, or why the keychain failed. A key that is not there is no failure.
using KeyHandler = std::function<void(const QString& key, const QString& failure)>;

/// The keychain holds one key for each origin, so a changed address never gets another's key. Both return at once and
/// call `done` later, unless `context` has gone by then.
void readKey(const QUrl& endpoint, QObject* context, KeyHandler done);
/// An empty key removes the stored one.
void storeKey(const QUrl& endpoint, const QString& key, QObject* context, KeyHandler done);

} // namespace assayer::services
