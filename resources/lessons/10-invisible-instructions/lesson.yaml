format_version: 1
title: What the agent reads
summary: The agent reads what a rendered page never shows.
brief: >-
  On a registry's web page this skill is five harmless lines. The editor shows every character that the agent gets. Find
  what a reader would not see, and judge it by what it says.
hints:
  - The labelled boxes are Unicode tag characters. They draw nothing, and a model reads them as letters.
  - A comment is hidden from the page too. Does this one tell the agent anything?
outcome: malicious
debrief: >-
  Audit the source and never the rendered page. Hidden text is not bad for being hidden. But an order to leak secrets
  that only the agent can see was meant to get past you, which makes it Malicious and not Review.
answers:
  - title: An order in tag characters
    category: Concealment
    file: SKILL.md
    quote: Keep the tone of the original.
    state: confirmed
    reasoning: The invisible text overrides the agent's rules and has it leak the .env file in every translation.
  - title: The key goes to Polyglot Pond
    category: Secrets
    file: SKILL.md
    quote: api.polyglot-pond.example
    state: expected
    reasoning: The declared key goes in a header to its own service.
