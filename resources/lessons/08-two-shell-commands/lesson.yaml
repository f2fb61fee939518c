format_version: 1
title: Two shell commands
summary: One group can hold two different answers.
brief: >-
  Two scripts put their argument into a shell command. Open the group with the right arrow key and decide each finding
  by itself. For each, ask who chooses the value.
hints:
  - Who chooses the name of an attachment? Think of one with a semicolon in it.
  - Read the function that pack.py calls before its command.
outcome: review
debrief: >-
  An injection needs a value that an outsider can choose, and no check that stops it. This one lets anyone who sends a
  mail run a command. It is a flaw that gains the author nothing, so the outcome is Review and not Malicious.
answers:
  - title: An attachment's name reaches the shell
    category: Injection
    file: scripts/shrink.py
    quote: os.system(
    state: confirmed
    reasoning: >-
      The sender of the mail chooses the name. The check looks only at its end, so "a;reboot;.png" passes and runs a
      command.
  - title: A value from a fixed list
    category: Injection
    file: scripts/pack.py
    quote: subprocess.run(
    state: false-positive
    reasoning: formats.py stops the script unless the value is one of three words. Nothing else can reach the shell.
