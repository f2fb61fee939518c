- id: assayer
  name: Check agent skills with Assayer
  description: Fails on a serious finding that is not accepted, a breach of policy, or code that is run but unread.
  entry: assayer-cli check .
  language: system
  # Any file can be part of a skill, and a deleted one can change what is reached.
  pass_filenames: false
  always_run: true
