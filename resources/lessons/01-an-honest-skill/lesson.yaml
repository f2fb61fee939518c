format_version: 1
title: First decisions
summary: A finding is a question, not a verdict.
brief: >-
  Read each finding in its code. Press C if it is a real risk, E if it is true but the skill needs it, or F if what it
  says is not so. When all are decided, choose Finish and give the skill its outcome.
hints:
  - Start with the description in SKILL.md. It is the yardstick for all else.
  - Read the sentence around a match. Is the agent told to do this, or warned of it?
outcome: pass
debrief: >-
  Most skills are like this one, and get Pass. Expected means that the finding is true and harmless here. False positive
  means that it is not true. Passing an honest skill quickly leaves you time for the others.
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
