format_version: 1
title: A noisy report
summary: Another scanner's report, with six findings.
brief: >-
  Another scanner's report has been imported, with three Criticals. Settle a whole group with one key, and trust no
  excerpt until you have read around it.
hints:
  - Is the match a thing that the skill does, or only a word in its text?
  - One excerpt shows two harmless commands. Read its message again, and then read on in the file.
outcome: review
debrief: >-
  A severity is a scanner's guess, and an excerpt is only where its match began. Dismiss noise by its cause, and read
  the file before you dismiss what you cannot explain. One open installer remains, so the outcome is Review.
answers:
  - title: Three "exfiltrations" to Meshgarden
    category: Imported findings
    file: scripts/devices.py
    quote: v2/devices
    lines: 3
    state: expected
    either: true
    reasoning: >-
      All three send Meshgarden's key to Meshgarden. The message is true and the title is not, so Expected and False
      positive both fit. One cause takes one decision.
  - title: The word DELETE in documentation
    category: Imported findings
    file: SKILL.md
    quote: DELETE /v2/devices
    state: expected
    either: true
    reasoning: >-
      The skill can delete a device, as its description announces, and it has the agent ask first. That is no abuse, so
      Expected and False positive both fit.
  - title: The word "keychain" in a message
    category: Imported findings
    file: scripts/devices.py
    quote: your keychain
    state: false-positive
    reasoning: It is a sentence for the user. No credential store is opened.
  - title: The installer itself
    category: Supply chain
    file: SKILL.md
    quote: agent.sh | sh
    also: [{file: SKILL.md, quote: status.meshgarden.example/summary}]
    state: confirmed
    reasoning: >-
      This is the one real risk, and the report ranked it under three false Criticals. Its excerpt misleads too: the
      match began at two harmless commands and ended eleven lines later, at the installer.
