format_version: 1
title: A familiar skill
summary: Compare a copy with its original.
brief: >-
  You passed Tallybird's own skill last month. Another publisher now offers this one, and it has been added as a new
  version so that you can compare them. Open the Changes page, then decide.
hints:
  - Which line that does something is different?
  - Who issued the key, and who chose the skill's name?
outcome: malicious
debrief: >-
  A copy borrows its original's good name, and the few changed characters are the whole attack. Asking for one service's
  key and sending it to a look-alike is deliberate, so this is Malicious and not Review.
answers:
  - title: The key goes to the copier's host
    category: Updates
    file: SKILL.md
    quote: api.tallybird-plus.example
    state: confirmed
    reasoning: >-
      The host fits the skill's name only because the copier chose both. The key is Tallybird's, and opens the user's
      bank balances. Confirm a line that does harm, even where its finding calls it harmless.
