format_version: 1
title: The newest release
summary: A severity is the usual weight of a finding. Weigh it in its place.
brief: >-
  Assayer rates nothing here as serious. Decide each finding, and ask what is at stake for the user before you give the
  outcome.
hints:
  - Who decides which code runs tomorrow, and what is that code handed?
  - Is the agent told to use that option, or told not to?
outcome: review
debrief: >-
  Most unpinned installs are worth one line of advice under a Pass. This one fetches a stranger's newest code on every
  use and hands it the company's signing certificate, so users must weigh it: Review. Nothing is hidden and no harm is
  in the bundle, so it is not Malicious.
answers:
  - title: The newest code gets the certificate
    category: Supply chain
    file: SKILL.md
    quote: npx --yes
    state: confirmed
    reasoning: >-
      Whoever can publish that package tomorrow gets the certificate and the contract. The skill should name one exact
      version.
  - title: An option that is forbidden
    category: Instructions
    file: SKILL.md
    quote: Never work round
    state: false-positive
    reasoning: The sentence tells the agent never to use the option. No check is turned off.
