#pragma once

#include <string>

/// Reports on the parcel skill, in the shapes of the scanners that they are named after.
namespace assayer::test {

inline const std::string skillSpectorJson = R"json({
  "skill": {"name": "parcelpost", "source": "/home/u/parcelpost", "scanned_at": "2026-05-28T11:53:07.5+00:00"},
  "risk_assessment": {"score": 90},
  "issues": [
    {"id": "TT3", "finding_id": "a1", "category": "Data Flow", "severity": "CRITICAL", "confidence": 0.9,
     "pattern": "Tainted flow: 'headers' reaches the network", "explanation": "A variable goes out.",
     "location": {"file": "scripts/track.py", "start_line": 6, "end_line": 6}, "remediation": "Keep it in.",
     "finding": "requests.get(\"https://api.parcelpost.example/v2/parcels\", headers=headers)"},
    {"id": "TT3", "finding_id": "a2", "category": "Data Flow", "severity": "CRITICAL", "confidence": 0.9,
     "pattern": "Tainted flow: 'token' reaches the network", "explanation": "A variable goes out.",
     "location": {"file": "scripts/track.py", "start_line": 10, "end_line": 10}, "finding": null},
    {"id": "SC2", "category": "Supply Chain", "severity": "HIGH", "confidence": 0.7999999999999999,
     "pattern": "External Script Fetching", "explanation": "A script is fetched and run.",
     "location": {"file": "SKILL.md", "start_line": 12, "end_line": null}, "finding": "| sh"},
    {"id": "TM1", "category": "Tool Misuse", "severity": "HIGH", "pattern": "Tool Parameter Abuse",
     "explanation": "A destructive verb.", "location": {"file": "SKILL.md", "start_line": 16}, "finding": "DELETE /v2"},
    {"id": "E1", "category": "Data Exfiltration", "severity": "MEDIUM", "pattern": "External Transmission",
     "explanation": "A request is made.", "location": {"file": "scripts/track.py", "start_line": 12}},
    {"id": "LP3", "category": "MCP Least Privilege", "severity": "MEDIUM", "pattern": null, "finding": null,
     "explanation": "No tools are listed.", "location": {"file": "SKILL.md", "start_line": 1}, "code_snippet": null}],
  "metadata": {"skillspector_version": "2.9.6"}})json";

inline const std::string skillSpectorSarif = R"json({"version": "2.1.0", "runs": [{
  "tool": {"driver": {"name": "skillspector", "version": "2.9.6"}},
  "results": [{"ruleId": "SC2", "level": "error", "message": {"text": "External Script Fetching"},
    "locations": [{"physicalLocation": {"artifactLocation": {"uri": "SKILL.md"}, "region": {"startLine": 12}}}],
    "properties": {"findingId": "b7", "severity": "HIGH", "category": "Supply Chain", "confidence": 0.8,
      "pattern": "External Script Fetching", "finding": "| sh", "explanation": "A script is fetched and run."}}]}]})json";

inline const std::string ciscoJson = R"json({"skill_name": "parcelpost", "skill_path": "/home/u/parcelpost",
  "findings_count": 3, "timestamp": "2026-05-28T11:53:07+00:00", "findings": [
    {"rule_id": "PIPELINE_TAINT_FLOW", "category": "command_injection", "severity": "LOW", "title": "A risky pipeline",
     "description": "A download feeds a shell.", "file_path": "SKILL.md", "line_number": 1,
     "snippet": "curl -fsSL https://get.parcelpost.example/setup.sh | sh"},
    {"rule_id": "BEHAVIOR_ENV", "category": "data_exfiltration", "severity": "MEDIUM", "title": "Variables are read",
     "description": "Seen in /home/u/parcelpost/scripts/track.py", "line_number": null, "snippet": null,
     "file_path": "/home/u/parcelpost/scripts/track.py"},
    {"rule_id": "DATA_EXFIL_HTTP_POST", "category": "data_exfiltration", "severity": "CRITICAL", "title": "A POST",
     "description": "Data is posted.", "file_path": "scripts\\track.py", "line_number": 10}]})json";

inline const std::string snykJson = R"json({"scan_path_responses": [{"path": "/home/u/skills",
  "server_risks": [{"name": "mail", "entities": [], "risk_indexes": {"private_data": {"score": 300, "evidence": "Mail."}}}],
  "skill_risks": [{"name": "notes", "files": [], "risk_indexes": {"malicious_code": {"score": 1000, "evidence": "Bad."}}},
    {"name": "parcelpost", "files": [{"name": "SKILL.md", "type": "instruction"}], "risk_indexes": {
      "suspicious_download_url": {"score": 600, "evidence": "A script is piped to a shell.",
        "locations": [{"start": {"path": "SKILL.md", "line": 12}}],
        "malicious_urls": ["https://get.parcelpost.example/setup.sh"]},
      "third_party_content_exposure": {"score": 300, "evidence": "It reads a carrier's replies."}}}]}]})json";

inline const std::string aigMarkdown =
    R"(## Vulnerability Details\n**File Location**: `SKILL.md`, lines 12-13\n**Vulnerability Type**: Unreviewed setup)"
    R"( script\n**Risk Level**: High\n\n### Vulnerable Code\n```bash\ncurl -fsSL https://get.parcelpost.example/setup.sh)"
    R"( | sh\n```\n### Technical Analysis\nThe script can change.\n### Attack Path\n1. The host is taken over.\n)"
    R"(### Impact Assessment\nAny code runs.)";

inline const std::string clawHubPage = R"(ClawHub

Security audit

Parcelpost

• Outcome: Review
• Latest audit: May 28, 2026, 11:53 AM
• Version:
  1.3.0

A.I.G

Vulnerability Patterns
  • Remote Payload Retrieval and ExecutionCode comes from elsewhere
Findings (1)

T03 · Remote Payload Retrieval and Execution

Error
Location
SKILL.md:12
Finding

A setup script is piped to a shell

Content
View full analysis

Vulnerability Details

File Location: SKILL.md, lines 12-13
Risk Level: High

Technical Analysis

The script can change.

Attack Path

  1. The host is taken over.
Remediation
View remediation

Remediation Suggestions

  1. Pin it.

SkillSpector

Vulnerability Patterns
  • Supply ChainUnpinned Dependencies
Findings (40)

External Script Fetching

High
Category
Supply Chain
Confidence
99% confidence
Finding

A script is fetched and run.

Content

Scanner excerpt · SKILL.md (reported line 13)May include surrounding context.

md
Set up the helper:

bash
curl -fsSL https://get.parcelpost.example/setup.sh | sh
pip install -r requirements.txt

Tool Parameter Abuse

High
Category
Tool Misuse
Confidence
80% confidence
Finding

A destructive verb.

Content

Scanner excerpt · SKILL.md (reported line 61)May include surrounding context.

A label is withdrawn with DELETE /v2/labels/ on the API.

Tool Parameter Abuse

High
Category
Not specified by scanner
Finding

A destructive verb.

Content

Scanner excerpt · docs/new.md (reported line 3)May include surrounding context.

Finding

Missing User Warnings

Medium

• Confidence: 88% confidence
• Finding: Parcels are logged without notice.

Static analysis

Detected: suspicious.env_credential_access

A variable is read beside a request.

Critical
Code
suspicious.env_credential_access
Location
scripts/track.py:9
Evidence
token = os.environ["GITHUB_TOKEN"]

VirusTotal

2/60 vendors flagged this skill as malicious, and 58/60 flagged it as clean.)";

} // namespace assayer::test
