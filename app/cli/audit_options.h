#pragma once

#include "app/cli/command.h"
#include "core/audit/audit.h"
#include "core/bundle/bundle.h"
#include "core/scan/masking.h"

/// What the commands on audits share.
namespace assayer::cli {

Operand auditOperand();
Option reviewerOption();
std::string reviewerIn(const Arguments& arguments);
/// The audit of `auditOperand`, for the reviewer of `reviewerOption`.
audit::Audit openAudit(const Arguments& arguments);

struct ScannedBundle {
    bundle::Bundle bundle;
    ScanResult result;
};

/// Scans the operand BUNDLE with the rules and flow models of the options.
ScannedBundle scanBundle(const Arguments& arguments, const std::string& pathOrLink);

/// The text as one whole line, with control characters shown as text.
std::string safeLine(std::string_view line);
/// One line on standard output, with control characters shown as text.
void printLine(std::string_view line);
/// "high  a1b2c3  Remote installer  SKILL.md:12", with the bundle's secrets masked.
std::string lineFor(const Finding& finding, const scan::SecretMask& mask);
scan::SecretMask maskOf(const audit::State& state);

} // namespace assayer::cli
