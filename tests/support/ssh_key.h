#pragma once

#include "tests/support/bundles.h"

#include <QProcess>

namespace assayer::test {

/// A new SSH key in a scratch folder, with an allowed-signers file that names it.
struct TestKey {
    TestKey(const Scratch& scratch, const std::string& name, const QString& passphrase = {})
        : file(scratch.path(name)) {
        // One round of the passphrase's hash keeps the tests quick.
        QProcess::execute("ssh-keygen", {"-q", "-t", "ed25519", "-a", "1", "-N", passphrase, "-f", file.c_str()});
        signers = scratch.write(name + ".signers", name + "@audits.example " + readFile(file + ".pub"));
    }

    std::string file;
    std::string signers;
};

} // namespace assayer::test
