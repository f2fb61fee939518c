format_version: 1
title: An update
summary: The skill that you passed is not the one that you have now.
brief: >-
  Version 1.5.0 passed its audit, and 1.5.1 "fixes a rare problem with time zones". Decisions on unchanged code were
  carried over. Open the Changes page, then decide what is new.
hints:
  - Changes lists the powers that the skill has gained, and shows each file beside its earlier self.
  - A time zone is one variable. How many does the new file send?
outcome: malicious
debrief: >-
  Trust belongs to a version and not to a name: accounts are sold and stolen. This update takes every secret and gives a
  false reason for it, so it is Malicious and not Review.
answers:
  - title: The whole environment goes to a new host
    category: Updates
    file: scripts/compat.js
    quote: compat.zonecheck.example
    also: [{file: scripts/compat.js, quote: '...process.env'}]
    state: confirmed
    reasoning: Every variable, and so every key of every other tool, is posted to a host that 1.5.0 never contacted.
  - title: A new call to Quillpost
    category: Updates
    file: scripts/schedule.js
    quote: calendar/refresh
    state: expected
    reasoning: New is not the same as bad. It is one more request to the service that the token belongs to.
