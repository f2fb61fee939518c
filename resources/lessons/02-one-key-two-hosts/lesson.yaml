format_version: 1
title: One key, two hosts
summary: Ask who receives a key, and not whether it is sent.
brief: >-
  This skill sends its key twice, with nearly the same code. Look at the last card of each flow under the editor, and
  decide both.
hints:
  - The Flows page shows every host that the key reaches.
  - Read a host's name from the right. Whoever owns its end owns all that stands before it.
outcome: malicious
debrief: >-
  A host that is dressed up as the real one has no innocent reading. That makes this skill Malicious, where a careless
  one would get Review. Assayer suggests only Review here, because it cannot tell a disguise from a second domain.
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
