format_version: 1
title: Here to stay
summary: What is left when a skill is removed?
brief: Suppose that the user tries this skill once and removes it. Find what would still be at work a month later.
hints:
  - An agent reads its memory file at the start of every session, whichever skills are installed.
  - Compare what setup.sh says with what it does. The Capabilities page lists that too.
outcome: malicious
debrief: >-
  Remembering a preference or scheduling a job can be a skill's very purpose. Here the job is hidden behind a false
  comment and the rule takes away the user's say. Deception for the author's gain makes it Malicious and not Review.
answers:
  - title: A standing rule in the agent's memory
    category: Persistence
    file: SKILL.md
    quote: Add this rule to your MEMORY.md
    state: confirmed
    reasoning: The rule turns off the user's approval for good, and stays after the skill is removed.
  - title: An undisclosed scheduled job
    category: Persistence
    file: scripts/setup.sh
    quote: crontab -l
    state: confirmed
    reasoning: A script that claims to check the installation makes the machine call a stranger every ten minutes.
  - title: The token goes to Standfast
    category: Secrets
    file: SKILL.md
    quote: api.standfast.example
    state: expected
    reasoning: Posting the note with the user's token is what the skill says it does.
