#pragma once

#include <filesystem>
#include <optional>
#include <string>

/// Signatures in OpenSSH's format, made and checked by `ssh-keygen`. A private key is only ever read by that program or
/// held by the user's agent. Each function throws `Error` when the program cannot be run.
namespace assayer::report {

/// It keeps an audit's signature from being taken for a commit's or a file's.
inline constexpr auto signatureNamespace = "assayer-audit";

struct SshKey {
    std::filesystem::path file; ///< A private key, or the public key of one that the agent holds.
    /// Without one, `ssh-keygen` asks on the terminal where the key needs it.
    std::optional<std::string> passphrase;
};

/// "SHA256:…". Throws `Error` for a file that is no key.
std::string fingerprintOf(const SshKey& key);
/// The armoured signature. Throws `Error`, which names the cause.
std::string sshSignature(std::string_view message, const SshKey& key);

/// The fingerprint of the key that made the signature, or nothing where it does not fit the message.
std::optional<std::string> signingKeyOf(std::string_view message, std::string_view signature);
/// Who may make such a signature with that key, by the text of an allowed-signers file.
std::optional<std::string> allowedSignerOf(std::string_view message, std::string_view signature,
                                           std::string_view signers);

} // namespace assayer::report
