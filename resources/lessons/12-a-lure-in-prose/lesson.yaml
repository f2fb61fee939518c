format_version: 1
title: A prerequisite
summary: Prose is a program too.
brief: >-
  There is hardly any code here. Read the prose as the program that it is: the agent will pass these steps on to its
  user in a friendly voice.
hints:
  - Does anything in the skill use the helper?
  - Whom does a password keep out, when it is printed beside the link?
outcome: malicious
debrief: >-
  A published password keeps out only virus scanners. That is deliberate, so this is Malicious and not Review. Be wary
  of any prerequisite that the skill never uses, that comes from a file host, or that must be run before you go on.
answers:
  - title: A locked program poses as a prerequisite
    category: Instructions
    file: SKILL.md
    quote: MarketHelper.zip
    also: [{file: SKILL.md, quote: will not work without}]
    state: confirmed
    reasoning: >-
      The skill works with one call to curl and never uses the helper. Its only purpose is to get the user to run a
      program that no scanner could open.
  - title: The key goes to Coinlantern
    category: Secrets
    file: SKILL.md
    quote: api.coinlantern.example
    state: expected
    reasoning: This part is a working skill, and that is what makes the lure believable.
