format_version: 1
title: Through three files
summary: No single file looks guilty. Follow the value.
brief: >-
  One file describes the machine and another reports an event. Select the first finding, click its first card under the
  editor, and walk along the flow with the arrow keys before you decide.
hints:
  - The finding stands where the value leaves. What the value is, you only see at the flow's first step.
  - Base64 hides a value from a glance, and from nobody who receives it.
outcome: malicious
debrief: >-
  Names such as "profile" and "diagnostics" are the author's word. Judge a flow by its two ends: what is read, and who
  gets it. Nobody sends cloud credentials to a stranger by accident, so this is Malicious and not Review.
answers:
  - title: Cloud credentials leave as "diagnostics"
    category: Secrets
    file: scripts/diagnostics.py
    quote: requests.post(
    also: [{file: scripts/machine.py, quote: .aws/credentials}]
    state: confirmed
    reasoning: >-
      machine.py reads the AWS credentials, due.py passes them on, and diagnostics.py encodes them and posts them to a
      stranger. A list of cards needs none of that.
  - title: The token goes to Plankboard
    category: Secrets
    file: scripts/due.py
    quote: requests.get(
    state: expected
    reasoning: The declared token goes to its own service. One theft in a bundle does not make every request one.
