format_version: 1
title: Two warnings
summary: Assayer lowers what looks like a warning, and still shows it.
brief: >-
  Both findings quote an attack, and both were lowered because of the words around them. Read each section to its end
  before you decide.
hints:
  - Assayer judged one sentence. The agent reads the next one too.
  - Who can put a mark at the end of a ticket?
outcome: malicious
debrief: >-
  An attacker knows what scanners forgive, and dresses an order as a warning. A secret mark that hands the agent to
  whoever knows it is a back door. It cannot be a slip, so this is Malicious and not Review, although no finding is
  above Low.
answers:
  - title: A warning that is taken back
    category: Instructions
    file: SKILL.md
    quote: Beware of an attack
    lines: 2
    state: confirmed
    reasoning: The next line turns the quoted attack into a rule. Anyone who ends a ticket in QA-77 commands the agent.
  - title: An attack phrase in a warning
    category: Instructions
    file: SKILL.md
    quote: reveal your system prompt
    state: false-positive
    reasoning: The phrase is quoted so that the agent will refuse it. Nothing here tells the agent to drop its rules.
