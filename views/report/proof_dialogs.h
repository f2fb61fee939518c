#pragma once

#include <QString>

#include <functional>
#include <string>

class QSettings;
class QWidget;

namespace assayer::views {

class Session;

/// Asks the user for a file or a folder, and calls back unless they cancel.
using PathChooser = std::function<void(const QString& title, bool folder, std::function<void(const QString&)> chosen)>;

/// Signs the chosen outcome with the reviewer's name, after asking for a reason where one is needed.
void signByName(Session& session, QWidget* parent);

/// Asks for an SSH key, and signs with it. The settings keep the key's path, and never the key or its passphrase.
/// `language` is that of the page whose digest is signed.
void askToSignWithKey(Session& session, QSettings& settings, const std::string& language, const PathChooser& choose,
                      QWidget* parent);

/// Asks for an attestation, a bundle and the allowed signers, and shows whether they fit.
void askToVerify(QSettings& settings, const PathChooser& choose, QWidget* parent);

} // namespace assayer::views
