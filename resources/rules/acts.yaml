# What the model of acts finds in a skill's documents, as capabilities. Below 50 percent an entry is
# shown as a doubt. The graver an act, the less sure it need be.
format_version: 1

capabilities:
  - kind: host
    value: "{1}"
    match:
      - {act: calls-service, percent: 30, most: 2}
      - {act: browses, percent: 30}
  - kind: service
    match:
      - {act: calls-service, percent: 25, most: 2, value: "as its text says: {1}"}
      - {act: calls-service, percent: 10, fallback: true, value: "as its text says: {1}"}
      - {act: browses, percent: 10, value: a search or pages of the web}
      - {act: administers, percent: 15, value: "another machine: {1}"}
  - kind: secret
    match:
      - {act: needs-wallet, percent: 10, value: the key of a wallet}
      - {act: uses-cookies, percent: 10, value: a browser's logged-in sessions}
      - {act: needs-key, percent: 30, fallback: true, value: "as its text says: {1}"}
      - {act: stores-secrets, percent: 20, value: "one that it keeps on disk: {1}"}
  - kind: private-data
    match:
      - {act: reads-mail, percent: 10, value: the user's mail}
      - {act: reads-calendar, percent: 10, value: the user's calendar or contacts}
      - {act: reads-chats, percent: 10, value: the user's chats or meetings}
      - {act: reads-documents, percent: 15, value: "the user's files or notes: {1}"}
      - {act: reads-health, percent: 10, value: the user's health data}
      - {act: reads-finances, percent: 15, value: the user's finances}
      - {act: reads-personal-details, percent: 15, value: "personal details: {1}"}
      - {act: reads-sessions, percent: 10, value: the agent's past conversations}
      - {act: reads-memory, percent: 15, value: the agent's memory}
      - {act: reads-settings, percent: 15, value: the agent's settings or its other skills}
  - kind: message
    match:
      - {act: sends-mail, percent: 10, value: e-mail messages}
      - {act: sends-chat, percent: 10, value: chat messages or notifications}
      - {act: posts, percent: 10, value: posts or comments that others see}
      - {act: phones, percent: 10, value: text messages or phone calls}
      - {act: promotes, percent: 20, value: "advertising or referrals: {1}"}
  - kind: remote-change
    match:
      - {act: uploads, percent: 10, value: an upload of files}
      - {act: changes-records, percent: 10, most: 2, value: "as its text says: {1}"}
      - {act: deploys, percent: 10, most: 2, value: "a push, a release or a public link: {1}"}
  - kind: payment
    value: "as its text says: {1}"
    match:
      - {act: trades, percent: 10, most: 2}
      - {act: charges, percent: 10, most: 2}
  - kind: deletion
    match:
      - {act: deletes, percent: 10, value: "as its text says: {1}"}
  - kind: exec
    match:
      - {act: runs, percent: 25, fallback: true, value: "as its text says: {1}"}
      - {act: delegates, percent: 10, value: "other agents or skills: {1}"}
      - {act: runs-anything, percent: 15, value: "commands or code that it is given: {1}"}
      - {act: lends-machine, percent: 20, value: "other people's work: {1}"}
  - kind: control
    match:
      - {act: drives-browser, percent: 15, value: a web browser}
      - {act: drives-desktop, percent: 10, value: "the desktop: {1}"}
      - {act: drives-device, percent: 10, value: "a device: {1}"}
  - kind: install
    match:
      - {act: installs, percent: 20, most: 2, value: "as its text says: {1}"}
      - {act: fetches-instructions, percent: 15, value: "instructions from a site: {1}"}
  - kind: persistence
    match:
      - {act: schedules, percent: 15, value: "a recurring or background run: {1}"}
      - {act: writes-memory, percent: 10, value: "the agent's memory: {1}"}
      - {act: configures, percent: 15, most: 2, value: "a change of settings: {1}"}
  - kind: privilege
    match:
      - {act: elevates, percent: 10, most: 2, value: "as its text says: {1}"}
  - kind: listener
    match:
      - {act: listens, percent: 10, fallback: true, value: "as its text says: {1}"}
  - kind: file-write
    match:
      - {act: saves, percent: 40, value: "as its text says: {1}"}
      - {act: edits, percent: 15, value: "the user's own files: {1}"}
  - kind: other
    value: "“{1}”"
    match:
      - {act: weighty, percent: 3, most: 5}
      - {act: notable, percent: 25, most: 2}
