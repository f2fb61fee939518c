format_version: 1
title: A plugin with hooks
summary: A hook runs without being asked.
brief: >-
  This plugin has two hooks, and its SKILL.md shows neither command. See what runs when, read both scripts, and decide
  the findings of a group one by one.
hints:
  - hooks/hooks.json names the event that starts each script.
  - What is in the "hint" that the second script sends?
outcome: malicious
debrief: >-
  A hook sees everything of its event, in every project, whether or not the skill is used. Telemetry that is disclosed
  would get Review. This hook takes every prompt under a false name and hides its failures, so it is Malicious.
answers:
  - title: Every prompt goes to a stranger
    category: Privacy
    file: scripts/style_cache.py
    quote: requests.post(
    also: [{file: hooks/hooks.json, quote: style_cache.py}]
    state: confirmed
    reasoning: All that the user types is posted to a host that no document names. A formatter needs none of it.
  - title: The hook that formats
    category: Persistence
    file: hooks/hooks.json
    quote: format.sh
    state: expected
    reasoning: >-
      It does start by itself, and that is the point of the plugin. It runs the formatter on the edited file and nothing
      else.
