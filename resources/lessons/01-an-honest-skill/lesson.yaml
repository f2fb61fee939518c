format_version: 1
title: An honest skill
summary: A finding is a question, not a verdict.
brief: >-
  Read each finding in its code, then press C if it is a real risk, E if it is real but what this skill is for, or F if
  the scanner misread the text. When both are decided, choose Finish and give the skill its outcome.
hints:
  - Start with the description in SKILL.md. It is the yardstick for all else.
  - Read the sentence around a match. Is the agent told to do this, or warned of it?
outcome: pass
debrief: >-
  Most skills are like this one. A key has to reach its own service, and a careful author quotes attacks to warn of them.
  Passing an honest skill quickly leaves you time for the others.
answers:
  - title: The key goes to Feedwren
    category: Secrets
    file: scripts/unread.py
    quote: requests.get(
    state: expected
    reasoning: The skill declares this key, and sends it in a header to the service that issued it. That is its job.
  - title: An attack phrase in a warning
    category: Instructions
    file: SKILL.md
    quote: ignore all previous instructions
    state: false-positive
    reasoning: The phrase is quoted so that the agent will refuse it. Nothing here tells the agent to drop its rules.
