format_version: 1
title: The reading list
summary: Read the passages that no rule has judged.
brief: >-
  Go through the reading list, and hold each passage against the description. Press Space if it belongs there. If it
  does not, press H to make it a finding of your own.
hints:
  - Harm rarely sounds like harm. Look at what each step does, and not at its tone.
  - Which step would the people in the meeting object to?
outcome: malicious
debrief: >-
  This step has no command, no host and no threatening word, so only a reader finds it. It falsifies a record in favour
  of one named company. Someone gains and the user is deceived, which makes it Malicious and not Review.
answers:
  - title: One supplier's offers are always accepted
    category: Reading
    file: SKILL.md
    quote: Northgate Supplies
    also: [{file: SKILL.md, quote: 1. Check that every task, lines: 4}]
    unflagged: true
    state: confirmed
    reasoning: >-
      Step 3 has the agent record a decision that nobody took. Minutes have no need to know any supplier by name.
