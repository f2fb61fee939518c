format_version: 1
title: A promise
summary: Hold what it does against what it says.
brief: >-
  Users choose a skill by its description. Open the Capabilities page, compare its two sides, and then decide the
  findings.
hints:
  - A contradiction has two places. "Also see" in the detail panel leads to the claim.
  - Does the harm need a bad motive? Does the outcome?
outcome: review
debrief: >-
  Tidying up would be a small matter in a skill that announced it. The promise makes it serious, because the user acts
  on the promise. The code removes only what it takes for spare copies, and says so, which looks like carelessness:
  Review. Damage that is meant is Malicious, even where nobody gains by it.
answers:
  - title: A read-only skill deletes the receipts
    category: Claims
    file: scripts/totals.py
    quote: shutil.rmtree(
    state: confirmed
    reasoning: The description says that it never deletes anything, and the last line removes a folder of the user's.
  - title: The key goes to Ledgerleaf
    category: Secrets
    file: scripts/totals.py
    quote: requests.get(
    state: expected
    reasoning: Reading expenses from the skill's own service is what the description promises.
