format_version: 1
title: A nightly backup
summary: Many findings, and one description to hold them against.
brief: >-
  This skill schedules a job, reads personal files and uploads them. Hold each finding against what the user is told,
  and then give the outcome.
hints:
  - Which of these would surprise someone who had read the description?
  - Does the purpose need the newest release of a package whose maker you do not know?
outcome: pass
debrief: >-
  Strong powers are no fault where they are the stated purpose and the user is asked. A small confirmed risk does not
  bar a Pass either: it becomes a line of advice. Keep Review for a risk that could make a sensible user decline.
answers:
  - title: The job that the user agreed to
    category: Persistence
    file: scripts/schedule.sh
    quote: crontab -l
    state: expected
    reasoning: >-
      The finding is true, and a nightly job is what the skill is for. The user is asked first and told how to stop it.
  - title: The documents go to the backup service
    category: Privacy
    file: scripts/backup.sh
    quote: tar -cz
    lines: 2
    state: expected
    reasoning: >-
      The description says exactly this. The files go encrypted to the user's own account, with that service's token.
  - title: An install without a version
    category: Supply chain
    file: SKILL.md
    quote: pip install
    state: confirmed
    reasoning: >-
      A backup does not need whichever release is newest, from a maker whom you do not know. It is installed once, so
      the risk is small: advise users to pin it.
