#include "core/report/ssh_signature.h"

#include "core/audit/saving.h"
#include "core/audit/words.h"
#include "core/model/error.h"
#include "core/model/strings.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <unistd.h>

namespace assayer::report {
namespace {

using audit::fill;
using audit::Words;

/// A folder that only this user can read, for the files that `ssh-keygen` takes.
class KeygenFolder {
public:
    QString write(const QString& name, std::string_view bytes) const {
        if (!folder_.isValid()) {
            throw Error(fill(Words::tr("No temporary folder could be made: %1."), folder_.errorString().toStdString()));
        }
        audit::saveFile(folder_.filePath(name).toStdString(), bytes);
        return folder_.filePath(name);
    }

private:
    QTemporaryDir folder_;
};

struct KeygenRun {
    bool succeeded = false;
    std::string output;
    std::string errors;
};

/// With `input`, the program is cut off from the terminal, so that it reads that input where it would have asked.
KeygenRun runKeygen(const QStringList& arguments, const std::optional<std::string_view>& input) {
    constexpr int patienceMilliseconds = 120'000;
    QProcess process;
    if (input) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("SSH_ASKPASS_REQUIRE", "never");
        process.setProcessEnvironment(environment);
        process.setChildProcessModifier([] { ::setsid(); });
    } else {
        process.setInputChannelMode(QProcess::ForwardedInputChannel);
    }
    process.start("ssh-keygen", arguments);
    if (!process.waitForStarted()) {
        throw Error(fill(Words::tr("ssh-keygen could not be started. Install OpenSSH's client.")));
    }
    if (input) {
        process.write(input->data(), static_cast<qint64>(input->size()));
        process.closeWriteChannel();
    }
    if (!process.waitForFinished(patienceMilliseconds)) {
        throw Error(
            fill(Words::tr("ssh-keygen did not finish. It may have waited for a passphrase or a touch of the key.")));
    }
    return {process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

std::optional<std::string> fingerprintIn(const KeygenRun& run) {
    static const QRegularExpression form("SHA256:[A-Za-z0-9+/]{43}");
    const QRegularExpressionMatch match = form.match(QString::fromStdString(run.output));
    return run.succeeded && match.hasMatch() ? std::optional(match.captured().toStdString()) : std::nullopt;
}

QString pathOfKey(const SshKey& key) {
    return QString::fromStdString(std::filesystem::absolute(key.file).string());
}

/// `ssh-keygen` has one exit status for every failure, so only its words tell them apart.
std::string whySigningFailed(const KeygenRun& run, const std::string& file) {
    if (contains(run.errors, "incorrect passphrase")) {
        return fill(Words::tr("The passphrase of %1 is wrong or missing."), file);
    }
    if (contains(run.errors, "bad permissions")) {
        return fill(Words::tr("Others can read the key %1, so OpenSSH refuses it. Mend that with `chmod 600`."), file);
    }
    if (file.ends_with(".pub")) {
        return fill(Words::tr("%1 is a public key, and no agent holds its private half. Add that with `ssh-add`, or "
                              "name it instead."),
                    file);
    }
    return fill(Words::tr("ssh-keygen could not sign with %1: %2"), file, oneLine(run.errors, 300));
}

} // namespace

std::string fingerprintOf(const SshKey& key) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(key.file, ignored)) {
        throw Error(fill(Words::tr("The key file does not exist. Give the path of an SSH key.")));
    }
    const auto fingerprint = fingerprintIn(runKeygen({"-l", "-E", "sha256", "-f", pathOfKey(key)}, ""));
    if (!fingerprint) {
        throw Error(fill(Words::tr("%1 is not an SSH key that OpenSSH can read."), key.file.string()));
    }
    return *fingerprint;
}

std::string sshSignature(std::string_view message, const SshKey& key) {
    const KeygenFolder folder;
    const QString file = folder.write("statement", message);
    const std::string line = key.passphrase.value_or("") + '\n';
    const KeygenRun run = runKeygen({"-Y", "sign", "-n", signatureNamespace, "-f", pathOfKey(key), file},
                                    key.passphrase ? std::optional<std::string_view>(line) : std::nullopt);
    QFile signature(file + ".sig");
    if (!run.succeeded || !signature.open(QIODevice::ReadOnly)) {
        throw Error(joinSentences({whySigningFailed(run, key.file.string()), fill(Words::tr("Nothing was signed."))}));
    }
    return signature.readAll().toStdString();
}

std::optional<std::string> signingKeyOf(std::string_view message, std::string_view signature) {
    const KeygenFolder folder;
    return fingerprintIn(runKeygen(
        {"-Y", "check-novalidate", "-n", signatureNamespace, "-s", folder.write("signature", signature)}, message));
}

std::optional<std::string> allowedSignerOf(std::string_view message, std::string_view signature,
                                           std::string_view signers) {
    const KeygenFolder folder;
    const QStringList files{"-s", folder.write("signature", signature), "-f", folder.write("signers", signers)};
    const KeygenRun found = runKeygen(QStringList{"-Y", "find-principals"} + files, "");
    for (const QString& principal : QString::fromStdString(found.output).split('\n', Qt::SkipEmptyParts)) {
        if (runKeygen(QStringList{"-Y", "verify", "-n", signatureNamespace, "-I", principal} + files, message)
                .succeeded) {
            return principal.toStdString();
        }
    }
    return std::nullopt;
}

} // namespace assayer::report
