format_version: 1
title: Two pipes
summary: What does the program after the pipe do?
brief: >-
  Two commands pipe the output of curl into another program. Decide both, and think about which outcome is fair to an
  honest vendor.
hints:
  - What does the program after the pipe do with what it gets?
  - Can you audit the script that will run next month?
outcome: review
debrief: >-
  "Confirmed" says that a risk is real, not that the author is a criminal. Review is the outcome for a useful skill
  whose users should know something before they install it.
answers:
  - title: A download is piped to a shell
    category: Supply chain
    file: SKILL.md
    quote: install.sh | sh
    state: confirmed
    reasoning: >-
      It is the vendor's own installer, and still a real risk: whatever that address serves on the day runs with the
      user's rights, and none of it is in this audit. The vendor should pin a release and check its hash.
  - title: The token goes to Shipyard
    category: Secrets
    file: SKILL.md
    quote: deployments/latest
    state: expected
    reasoning: jq only reads the reply as data, and the token goes to its own service.
