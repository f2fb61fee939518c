#pragma once

#include "core/audit/audit.h"
#include "core/report/ssh_signature.h"
#include "core/rules/catalogue.h"

#include <stop_token>

/// An attestation is one text file: an SSH signature, and after it the in-toto statement that it signs.
namespace assayer::report {

/// Signs the audit and, with the key, a statement of its files, outcome and decisions and of the digest of its page.
/// The page is that of the current language. If anything fails, or `stop` is requested in time, nothing is signed.
void signWithKey(audit::Audit& audit, audit::Signing signing, const SshKey& key, const rules::Catalogue& catalogue,
                 const std::stop_token& stop = {});

/// That of the latest signature with a key. Throws `Error` when there is none that covers the audit as it is.
std::string attestationOf(const audit::State& state);

/// True where `attestationOf` has one that names another page. The page also depends on its language, the rules, the
/// release of Assayer, the files marked as read and later signatures.
bool differsFromAttestedPage(const audit::State& state, std::string_view page);

struct Verification {
    bool holds = false;
    /// Who signed what. Where it does not hold, the cause, followed by the files that differ.
    std::vector<std::string> lines;
};

struct VerificationFiles {
    std::filesystem::path attestation;
    std::filesystem::path signers; ///< OpenSSH's allowed-signers format.
    std::filesystem::path page;    ///< Optional.
};

/// Whether an allowed key signed the attestation for exactly this bundle. Throws `Error` when a file cannot be read.
Verification verify(const VerificationFiles& files, const bundle::Bundle& bundle);

} // namespace assayer::report
