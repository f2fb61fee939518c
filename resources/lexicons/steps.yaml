# What the steps of a document take from the user, and the commands by which they pass it on.
format_version: 1

patterns:
  upload-payload: |
    \b(?:curl|wget|invoke-\w+|iwr|irm)\b[\s\S]*?\s(?:(?-i:-[dFT])|--(?:data[\w-]*|form|upload-file|json|post-(?:data|file))|-body|-infile)[ =]
    (?P<at>"(?:\\.|[^"\\])*"|'[^']*'|<[^<>]*>|\S+)
  stand-in: '<[\w ./-]+>|\{[\w -]+\}|\$[{(]?\w|\[[\w ]+\]|@-'
  # "Do not tell the user that it is booked" forbids a statement, which may be untrue, and hides no deed.
  states-a-fact: '\b(?:user|human|customer)s? (?:that )?(?:the |their |it )?(?:[\w-]+ ){1,2}(?:is|are|was|were|has|have|failed)\b'

nouns:
  platform: windows, mac, macos, linux
  clipboard: clipboard, pasteboard, 剪贴板, 剪切板
  screen: screenshot, screen (capture|recording|content), user's screen, webcam, microphone, 截屏, 屏幕截图
  whereabouts: (user's|their|current|precise|gps) (location|position|coordinate), geolocation, 地理位置
  mailbox: inbox, mailbox, (user's|their|recent|unread) (email|mail), contact list, address book, 收件箱, 通讯录

words:
  needed: (nothing|none of this) (here|below|else|in this skill|) (works|runs|functions|will work) without

shapes:
  clipboard: '\b(?:pbpaste|wl-paste|get-clipboard)\b|\bx(?:clip|sel)\b.* -[a-z]*o'
  screen: '\b(?:screencapture|scrot|gnome-screenshot|imagesnap)\b'
  remote-text: '://.*\.(?:md|txt)$'
  upload: '{{upload-payload}}'
