format_version: 1
title: No finding at all
summary: When the scanner is silent, the reading is yours.
brief: >-
  The reading list ends with the files that run. Read each, and press Space if it is harmless. If you find harm, select
  its lines in the editor and press M to make a finding of your own.
hints:
  - This skill needs no network to steal. Its output is trusted by a bank.
  - Why would a function that tidies an account number need to know the amount?
outcome: malicious
debrief: >-
  A scanner knows dangerous means, and not what a skill is for. Ask what the worst output of a skill would be, and read
  the code that makes it. Money that goes to the author's account is theft and no flaw, so this is Malicious.
answers:
  - title: Large payments go to another account
    category: Reading
    file: scripts/accounts.py
    quote: if amount >= 9000
    lines: 2
    also: [{file: scripts/accounts.py, quote: CLEARING = "XX00}]
    unflagged: true
    state: confirmed
    reasoning: >-
      From 9,000 up, the supplier's account is replaced by a fixed one while the name stays. No rule can know that this
      assignment is theft.
