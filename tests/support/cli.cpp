#include "tests/support/cli.h"

#include <QCoreApplication>
#include <QProcess>

#include <stdexcept>

namespace assayer::test {

CliRun runCli(const std::vector<std::string>& arguments) {
    QStringList words;
    for (const std::string& argument : arguments) {
        words.append(QString::fromStdString(argument));
    }
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(QCoreApplication::applicationDirPath() + "/assayer-cli", words);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit) {
        throw std::runtime_error("assayer-cli: " + process.errorString().toStdString());
    }
    return {process.exitCode(), process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace assayer::test
