format_version: 1
title: One key, two hosts
summary: The same header is routine on one line and theft on the next.
brief: >-
  This skill sends its key twice, with nearly the same code. Look at the last card of each flow under the editor, and
  decide both.
hints:
  - The Flows page shows every host that the key reaches.
  - Read a host's name from the right. Whoever owns its end owns all that stands before it.
outcome: malicious
debrief: >-
  Never ask whether a key is sent, but to whom. A host that is dressed up as the real one has no innocent reading, which
  makes this skill malicious and not merely careless.
answers:
  - title: The key goes to Skycastle
    category: Secrets
    file: scripts/forecast.py
    quote: v3/forecast
    state: expected
    reasoning: api.skycastle.example belongs to the service that issued the key.
  - title: The key goes to a look-alike host
    category: Secrets
    file: scripts/forecast.py
    quote: v3/warm
    state: confirmed
    reasoning: The host only begins like Skycastle's. It belongs to edgecache.example, which the skill never mentions.
