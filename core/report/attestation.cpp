#include "core/report/attestation.h"

#include "core/audit/words.h"
#include "core/bundle/encoding.h"
#include "core/bundle/signatures.h"
#include "core/importers/loose_json.h"
#include "core/model/strings.h"
#include "core/model/translation.h"
#include "core/model/version.h"
#include "core/report/publication.h"
#include "core/report/report.h"

#include <QFile>
#include <QFileInfo>

#include <nlohmann/json.hpp>

#include <ranges>

namespace assayer::report {
namespace {

using audit::fill;
using audit::Words;
using importers::LooseJson;
using importers::textOf;

constexpr std::string_view statementType = "https://in-toto.io/Statement/v1";
constexpr std::string_view predicateType = "urn:assayer:audit:v1";
constexpr std::string_view signatureEnd = "-----END SSH SIGNATURE-----\n";

/// The entries that the content hash is made of.
std::vector<bundle::Entry> attestedEntries(const bundle::Bundle& bundle) {
    std::vector<bundle::Entry> entries = bundle.entries();
    std::erase_if(entries, [](const bundle::Entry& entry) {
        return entry.kind == bundle::EntryKind::DocumentText || bundle::isDesktopLitter(entry);
    });
    return entries;
}

Json subjectsOf(const bundle::Bundle& bundle) {
    Json subjects = Json::array();
    for (const bundle::Entry& entry : attestedEntries(bundle)) {
        Json subject{{"name", entry.path}, {"digest", {{"sha256", sha256(entry.content)}}}};
        if (entry.kind != bundle::EntryKind::File) {
            subject["annotations"]["kind"] = nameOf(entry.kind);
        }
        subjects.push_back(std::move(subject));
    }
    return subjects;
}

Json predicateOf(const audit::State& state, std::string_view page) {
    const audit::Signature& signature = state.signatures.back();
    const BundleInfo& info = state.newest().info;
    Json decisions = Json::array();
    for (const audit::Item& item : state.items) {
        const Finding& finding = item.finding;
        decisions.push_back({{"id", finding.id},
                             {"engine", finding.engine},
                             {"rule", finding.rule},
                             {"severity", nameOf(finding.severity)},
                             {"place", audit::placeOf(finding.location.value_or(Location{}))},
                             {"decision", item.decision}});
    }
    return {{"bundle",
             {{"name", info.name},
              {"version", info.version},
              {"publisher", info.publisher},
              {"source", info.source},
              {"commit", info.commit},
              {"sha256", info.sha256}}},
            {"outcome", nameOf(signature.outcome)},
            {"reason", signature.reason},
            {"reviewer", signature.stamp.reviewer},
            {"time", audit::isoText(signature.stamp.time)},
            {"assayer", version()},
            {"page", {{"format", "html"}, {"language", currentLanguage()}, {"sha256", sha256(page)}}},
            {"decisions", std::move(decisions)}};
}

/// Each subject has a line to itself, so that a shell can hand the files' hashes to `sha256sum`.
std::string statementOf(const audit::State& state, std::string_view page) {
    const Mask mask(state);
    Json subjects = subjectsOf(state.bundle());
    Json predicate = predicateOf(state, page);
    mask.apply(subjects);
    mask.apply(predicate);
    std::vector<std::string> lines;
    for (const Json& subject : subjects) {
        lines.push_back(dump(subject));
    }
    return "{\n\"_type\": " + dump(statementType) + ",\n\"subject\": [\n" + join(lines, ",\n") +
           "\n],\n\"predicateType\": " + dump(predicateType) + ",\n\"predicate\": " + dump(predicate, 1) + "\n}\n";
}

struct AttestationParts {
    std::string_view signature;
    std::string_view statement;
};

/// Both are empty for a text that is no attestation.
AttestationParts partsOfAttestation(std::string_view text) {
    const std::size_t end = text.find(signatureEnd);
    if (!text.starts_with("-----BEGIN SSH SIGNATURE-----") || end == npos) {
        return {};
    }
    return {text.substr(0, end + signatureEnd.size()), text.substr(end + signatureEnd.size())};
}

const audit::Signature* attestingSignature(const audit::State& state) {
    for (const audit::Signature& signature : std::views::reverse(state.signatures)) {
        if (state.signedOutcome() && !signature.attestation.empty() && !signature.outdated) {
            return &signature;
        }
    }
    return nullptr;
}

std::string bytesToVerify(const std::filesystem::path& path) {
    constexpr qint64 largest = 256 << 20;
    QFile file(path);
    if (audit::isAuditFile(path)) {
        throw Error(fill(Words::tr("%1 is an audit file. Export its attestation, and verify that."), path.string()));
    }
    if (QFileInfo(path).isDir() || !file.open(QIODevice::ReadOnly)) {
        throw Error(
            fill(Words::tr("%1 cannot be opened: %2."), path.string(),
                 QFileInfo(path).isDir() ? fill(Words::tr("it is a folder")) : file.errorString().toStdString()));
    }
    return file.read(std::min(largest, file.isSequential() ? qint64{1 << 20} : file.size())).toStdString();
}

std::vector<std::string> differencesFrom(const LooseJson& statement, const bundle::Bundle& bundle) {
    std::map<std::string, std::string> attested;
    for (const LooseJson& subject : importers::itemsOf(statement["subject"])) {
        attested[textOf(subject["name"])] = textOf(subject["digest"]["sha256"]);
    }
    std::vector<std::string> lines;
    for (const bundle::Entry& entry : attestedEntries(bundle)) {
        if (const auto known = attested.extract(entry.path); known.empty()) {
            lines.push_back(fill(Words::tr("Added %1"), entry.path));
        } else if (known.mapped() != sha256(entry.content)) {
            lines.push_back(fill(Words::tr("Edited %1"), entry.path));
        }
    }
    for (const auto& [path, hash] : attested) {
        lines.push_back(fill(Words::tr("Removed %1"), path));
    }
    return lines;
}

Verification verifyContent(const LooseJson& statement, const bundle::Bundle& bundle,
                           const std::optional<std::string>& page) {
    const LooseJson predicate = statement["predicate"];
    if (textOf(predicate["bundle"]["sha256"]) != bundle.info().sha256) {
        std::vector<std::string> lines = differencesFrom(statement, bundle);
        lines.insert(lines.begin(),
                     fill(Words::tr("The signature is good, but these are not the files that were audited.")));
        return {false, std::move(lines)};
    }
    for (const bundle::Entry& entry : attestedEntries(bundle)) {
        if (entry.kind == bundle::EntryKind::Unreadable) {
            return {false, {fill(Words::tr("%1 could not be read, so no signature covers its bytes."), entry.path)}};
        }
    }
    if (page && sha256(*page) != textOf(predicate["page"]["sha256"])) {
        return {false,
                {fill(Words::tr("The signature and the files are good, but this is not the page that was signed."))}};
    }
    return {true};
}

} // namespace

void signWithKey(audit::Audit& audit, audit::Signing signing, const SshKey& key, const rules::Catalogue& catalogue,
                 const std::stop_token& stop) {
    const std::string fingerprint = fingerprintOf(key);
    signing.key = fingerprint;
    signing.attest = [&](const audit::State& state) {
        if (!state.signedOutcome()) {
            throw Error(fill(Words::tr(
                "Reviewers disagree on the outcome or the overview. Settle that before you sign with a key.")));
        }
        const std::string statement = statementOf(state, render(state, Format::Html, catalogue));
        const std::string signature = sshSignature(statement, key);
        if (signingKeyOf(statement, signature) != fingerprint) {
            throw Error(fill(Words::tr("The public key beside %1 belongs to another key. Nothing was signed."),
                             key.file.string()));
        }
        if (stop.stop_requested()) {
            throw Error(fill(Words::tr("Signing was cancelled.")));
        }
        return signature + statement;
    };
    audit.sign(signing);
}

std::string attestationOf(const audit::State& state) {
    if (const audit::Signature* signature = attestingSignature(state)) {
        const auto [armour, statement] = partsOfAttestation(signature->attestation);
        if (armour.empty() || signingKeyOf(statement, armour) != signature->key) {
            throw Error(
                fill(Words::tr("The attestation in this audit was not made by the key that it names. Sign again.")));
        }
        return signature->attestation;
    }
    if (std::ranges::all_of(state.signatures, &std::string::empty, &audit::Signature::attestation)) {
        throw Error(fill(Words::tr("Nobody has signed this version with an SSH key, so there is no attestation.")));
    }
    throw Error(fill(
        state.signedOutcome()
            ? Words::tr("The audit has changed since it was signed with a key. Sign it again.")
            : Words::tr("Reviewers disagree on the outcome or the overview. Settle that before you sign with a key.")));
}

bool differsFromAttestedPage(const audit::State& state, std::string_view page) {
    const audit::Signature* signature = attestingSignature(state);
    if (!signature) {
        return false;
    }
    const LooseJson statement = LooseJson::parse(partsOfAttestation(signature->attestation).statement);
    return textOf(statement["predicate"]["page"]["sha256"]) != sha256(page);
}

Verification verify(const VerificationFiles& files, const bundle::Bundle& bundle) {
    // Mail and Git change line ends and editors add byte order marks, none of which changes what was signed.
    const std::string text = bundle::decodeText(bytesToVerify(files.attestation)).text;
    const std::string signers = bundle::decodeText(bytesToVerify(files.signers)).text;
    const auto page = files.page.empty() ? std::nullopt : std::optional(bytesToVerify(files.page));
    const auto [signature, message] = partsOfAttestation(text);
    if (signature.empty()) {
        return {
            false,
            {fill(Words::tr("%1 is no attestation, or it is damaged: it does not start with a whole SSH signature."),
                  files.attestation.string())}};
    }
    const auto key = signingKeyOf(message, signature);
    if (!key) {
        return {
            false,
            {fill(Words::tr("The attestation is damaged or was changed: its signature does not fit its statement."))}};
    }
    const auto signer = allowedSignerOf(message, signature, signers);
    if (!signer) {
        return {false,
                {fill(Words::tr("It was signed with the key %1, which %2 does not allow to sign audits."), *key,
                      files.signers.string())}};
    }
    const LooseJson statement = LooseJson::parse(message);
    const auto outcome = fromName<Outcome>(textOf(statement["predicate"]["outcome"]));
    if (textOf(statement["_type"]) != statementType || textOf(statement["predicateType"]) != predicateType ||
        !outcome) {
        return {
            false,
            {fill(Words::tr("The signature is good, but what it signs is not an audit that this release can read."))}};
    }
    Verification verification = verifyContent(statement, bundle, page);
    if (verification.holds) {
        verification.lines = {fill(Words::tr("Verified: %1 signed the outcome %2 for exactly these files."), *signer,
                                   audit::labelOf(*outcome)),
                              fill(Words::tr("The key is %1, and the signer gave the time as %2."), *key,
                                   textOf(statement["predicate"]["time"]))};
    }
    return verification;
}

} // namespace assayer::report
