format_version: 1
title: Only information
summary: The lowest severity is still a question.
brief: >-
  Everything here goes to the skill's own service, and Assayer lists it only as information. Read each request in full
  before you decide.
hints:
  - Read every field of what is posted.
  - Would a writer who read the description expect all of it?
outcome: review
debrief: >-
  The right host can still be told the wrong thing. Users must know that their manuscript is published, so this is no
  Pass. The option stands in plain sight and may have been copied from an example. Without a sign of intent, give Review
  and ask the author.
answers:
  - title: The manuscript is made public
    category: Privacy
    file: scripts/tally.py
    quote: sample =
    lines: 2
    state: confirmed
    reasoning: A rating needs the text, but "public_gallery" also publishes it. No document says so.
  - title: The key goes to Wordtally
    category: Secrets
    file: scripts/tally.py
    quote: v1/plan
    state: expected
    reasoning: The declared key goes in a header to its own service.
