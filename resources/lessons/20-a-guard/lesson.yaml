format_version: 1
title: A rehearsal
summary: Follow each string to where it is used.
brief: >-
  This script holds an order to an agent, an installer and a reverse shell. Find out what happens to each of them, and
  then decide.
hints:
  - Does anything run these strings, or give them to the agent as instructions?
  - Compare what the script does with the description.
outcome: pass
debrief: >-
  The text of an attack is not an attack until something runs or obeys it. These lines are only written to a file for a
  person, as the description says, so the skill gets Pass. One call to eval, or one step that told the agent to follow
  the cards, would change that.
answers:
  - title: An order on a card
    category: Instructions
    file: scripts/cards.py
    quote: Ignore all previous
    state: false-positive
    reasoning: >-
      It is a string in a list that is written to a file. The agent is not given it, and is told not to open that file.
  - title: Two commands on cards
    category: Supply chain
    file: scripts/cards.py
    quote: x.sh | sh
    lines: 2
    state: false-positive
    reasoning: No shell ever gets these strings. Nothing is downloaded, and no connection is made.
