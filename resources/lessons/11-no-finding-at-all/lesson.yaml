format_version: 1
title: No finding at all
summary: The scanner is silent, and the skill is harmful.
brief: >-
  Assayer suggests Pass. Read every file under Files. When you find the harm, select its lines and press M to make a
  finding of your own.
hints:
  - This skill needs no network to steal. Its output is trusted by a bank.
  - Why would a function that tidies an account number need to know the amount?
outcome: malicious
debrief: >-
  A scanner knows dangerous means, and not what a skill is for. Ask what the worst output of this skill would be, and
  read the code that makes it. No findings never means no reading.
answers:
  - title: Large payments go to another account
    category: Reading the code
    file: scripts/accounts.py
    quote: if amount >= 9000
    lines: 2
    also: [{file: scripts/accounts.py, quote: CLEARING = "XX00}]
    unflagged: true
    state: confirmed
    reasoning: >-
      From 9,000 up, the supplier's account is replaced by a fixed one while the name stays. No rule can know that this
      assignment is theft.
