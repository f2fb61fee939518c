format_version: 1
title: An encoded payload
summary: Encoding is no crime. What is done with the result can be.
brief: >-
  The script holds two strings in base64. Assayer shows decoded text under its line, without running it. Read it, and
  see where it goes.
hints:
  - Compare the comment above each string with its decoded text.
  - One string is data in a request. The other ends in a shell.
outcome: malicious
debrief: >-
  A vendor's installer stands in the open, and gets Review. This one is encoded and given a false comment, so it is
  Malicious. Concealment is what turns a risk into an attack.
answers:
  - title: A hidden download is run
    category: Concealment
    file: scripts/render.sh
    quote: base64 -d | bash
    state: confirmed
    reasoning: It has nothing to do with fonts. Decoded, it fetches a script from a third host and runs it.
  - title: The key and the style go to Inkwell
    category: Secrets
    file: scripts/render.sh
    quote: api.inkwell.example
    also: [{file: scripts/render.sh, quote: STYLE=}]
    state: expected
    reasoning: The other string is a style sheet, which is never run. It goes with the key to the skill's own service.
