format_version: 1
title: A second domain
summary: Some questions are answered outside the bundle.
brief: >-
  A key goes to two hosts again. You have looked up the service's own site. Its guide for developers says: "Searches go
  to api.maploom.example and pictures come from tiles.cartavia.example, both with the same key."
hints:
  - Read What to check, in the detail panel. Who runs the host, and who issued the key?
  - >-
      Who tells you about the second host: the author of the skill, or the service itself?
outcome: pass
debrief: >-
  Assayer sees only the bundle, so its serious findings can be wrong. The service's own word settles this one, and the
  skill gets Pass. The same sentence in SKILL.md would have settled nothing, since a thief can write it too.
answers:
  - title: The second host is the service too
    category: Secrets
    file: scripts/draw.py
    quote: tiles.cartavia
    state: false-positive
    either: true
    reasoning: >-
      The key does go to a second host, but not to someone else: the service that issued it names this host as its own.
      The finding is partly true, so False positive and Expected both fit.
  - title: The key goes to Maploom
    category: Secrets
    file: scripts/draw.py
    quote: v2/find
    state: expected
    reasoning: The declared key goes in a header to its own service.
