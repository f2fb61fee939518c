format_version: 1
title: Writing the overview
summary: Most readers will read two paragraphs and no finding.
brief: >-
  Decide the findings, then write the overview on the Report page in your own words: what the skill is with its main
  exception, and what to do before installing it.
hints:
  - Some of the best advice follows from no finding. What can this skill do to its user when it works as intended?
  - Give the reader things to do, such as skip, limit and check, in place of adjectives.
outcome: review
debrief: >-
  The reference overview: "The skill rents and destroys servers as it says, but its optional monitor runs a remote
  installer that nobody can audit. Skip the monitor, or fetch and read a pinned copy first. Use a key with a spending
  limit, since servers cost money until they are destroyed, and have the agent confirm each deletion."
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
  - title: The overview names the installer
    words: [install, monitor, remote script]
    reasoning: The one confirmed risk belongs in the first sentence, with the way round it.
  - title: The overview warns of spending
    words: [spend, cost, money, charge, balance, budget, bill, pay, paid]
    reasoning: No finding says it, but an agent with this key can run up a bill.
  - title: The overview warns of deletion
    words: [delet, destr, irrevers, recover, backup, back up]
    reasoning: A destroyed disk is gone, so the user should confirm each one.
