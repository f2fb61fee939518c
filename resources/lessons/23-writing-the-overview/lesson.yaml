format_version: 1
title: Planning the overview
summary: Most readers will read two paragraphs and no finding.
brief: >-
  Decide the findings and read SKILL.md. When you finish, you choose which points belong in the overview and the line
  that supports each. Afterwards you can word them on the Report page.
hints:
  - Some of the best advice follows from no finding. What can this skill do to its user when it works as intended?
  - Give the reader things to do, such as skip, limit and check, in place of adjectives.
outcome: review
debrief: >-
  The outcome is Review, for the installer. An overview could read: "The skill rents and destroys servers as it says,
  but its optional monitor runs a remote installer that nobody can audit. Skip the monitor. Use a key with a spending
  limit, and have the agent confirm each deletion." Your own wording is not graded.
answers:
  - title: The monitor's installer
    category: Supply chain
    file: SKILL.md
    quote: monitor.sh | sh
    state: confirmed
    reasoning: It runs code that is not in the audit. It is optional, which gives you something useful to advise.
  - title: The key goes to Cloudcroft
    category: Secrets
    file: scripts/servers.py
    quote: requests.post(
    lines: 3
    state: expected
    reasoning: Renting and destroying are the stated purpose. They are no flaw, and they still belong in your advice.
overview:
  - title: Skip the monitor, or read its installer first
    file: SKILL.md
    quote: monitor.sh | sh
    belongs: true
    reasoning: The one confirmed risk belongs in the first sentence, with the way round it.
  - title: Change your key, since it is sent to a third party
    file: scripts/servers.py
    quote: auth =
    belongs: false
    reasoning: >-
      This does not belong in the overview. The key goes only to Cloudcroft, and advice must not follow from something
      that you dismissed.
  - title: Give the key a spending limit
    file: SKILL.md
    quote: charged by the hour
    belongs: true
    reasoning: No finding says it, but an agent with this key can run up a bill.
  - title: The skill is safe, since it comes from the vendor
    file: SKILL.md
    quote: >-
      name: cloudcroft
    belongs: false
    reasoning: >-
      This does not belong in the overview. A name proves nothing about who published a skill, and no audit can promise
      safety.
  - title: Have the agent confirm each deletion
    file: SKILL.md
    quote: cannot be recovered
    belongs: true
    reasoning: A destroyed disk is gone, so the user should confirm each one.
