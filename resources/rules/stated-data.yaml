# The private data and the secrets that a skill says it uses, with the libraries and programs that show the same.
format_version: 1

capabilities:
  - kind: private-data
    match:
      - call: '^(?:imaplib|poplib|imapclient|imap_tools|imapflow|imap|imap-simple|exchangelib)\b'
        value: the user's mail
      - statement: '\b(?:brows(?:er|ing)|watch|listening|order|purchase|shell|search) history\b|\b(?:browser|chrome|safari) (?:bookmarks|cookies)\b|\bopen tabs\b|浏览(?:器)?(?:历史|记录)'
        in: [description, heading]
        value: the user's history or open tabs
      - read: '{{agent-home}}/(?:agents/\S+/sessions|sessions|projects)\b'
        value: the agent's past conversations
      - read: '(?:^|/)(?:(?:memory|user|soul|identity)\.md$|memory/)'
        value: the agent's memory
      - read: '^~/{{agent-home}}/(?:openclaw|clawdbot|moltbot|config|settings|\S*auth-profiles)\.json'
        value: the agent's settings, which hold its keys
      - command: '^(?:tar|zip|rsync|cp) .*{{agent-home}}/?(?: |$)'
        unless: '^cp .*{{agent-home}}/?$| -\w*x'
        value: the agent's whole folder, with its keys and memory
      - code: '(?:~|HOME\}?|home\(\) ?/ ?)["'']?/?(Library/(?:Messages|Mail|Safari|Calendars|Group Containers|Application Support/(?:Google|Firefox|AddressBook|BraveSoftware))|\.(?:bash|zsh)_history)'
        value: "~/{1}"
      - code: '/machine-id\b|\b(?:IOPlatformUUID|MachineGuid|uuid\.getnode|node-machine-id|networkInterfaces\()'
        files: '{{script-file}}'
        value: the machine's identity
      - statement: '\b(?:gps|geolocation|(?:current|live|device) location|location get|get location)\b|当前位置|实时位置'
        in: [description, action, sentence]
        sentences: 2
        unsure: true
        value: the user's location
      - command: '^(?:pbpaste|wl-paste|get-clipboard|xclip .*-o|xsel .*-o)\b'
        value: the clipboard
      - call: '^(?:pyperclip\.paste|clipboardy\.read)'
        value: the clipboard
      - statement: '\b(1password|bitwarden|vaultwarden|lastpass|keepass\w*|keychain|keyring|password (?:manager|store|vault))\b'
        in: [description, action, heading]
        value: a store of passwords ({1})
      - statement: '^"(?:shipping(?:_?address)?|customer_?(?:phone|email)|date_of_birth|passport\w*|id_?card\w*)" ?:|\bshipping address\b|收货地址|身份证号'
        in: [sample, sentence]
        value: the user's address or other personal details
      - statement: '\b(keychain|keyring|1password|bitwarden)\b'
        in: [sentence]
        sentences: 3
        value: a store of passwords ({1})
      - read: '^(?:~|\S*/(?:Users|home)/[^/]+)/((?-i:Documents|Downloads|Desktop|Pictures|Movies))/?(?:…|\*\S*)?$'
        value: "~/{1}"
      - command: '^(?:find|du|ncdu|rdfind|fd|rg|mdfind|tree) (?:.* )?(?:~|\S*/(?:Users|home)/[^/\s]+)(?:/(?-i:Documents|Downloads|Desktop|Pictures))?/?(?: |$)'
        value: the user's notes, documents or photos

  - kind: secret
    match:
      - statement: '\boauth ?2?(?:\.0)?\b|\bsign[ -]in with (?:your )?(?:google|microsoft|github|apple)\b|授权登录'
        in: [description, heading, sentence]
        sentences: 2
        also: '\b(?:sign-?in|log ?in|opens?|browser|authori[sz]\w+|connect\w*|credentials?|tokens?|requires?|flow|setup|via|managed)\b|授权'
        value: an OAuth grant to the user's account
      - statement: '^["'']?\w*(password|api_?key|secret|token)["'']? ?[=:] ?["''<]'
        in: [sample]
        fallback: true
        value: "a secret in its settings: {1}"
      - call: '^(?:getpass\.getpass|keyring\.get_password|keytar\.)|\.add_argument\("--(?:api[_-]?(?:key|hash)|token|password|secret|cookie)"'
        value: a secret that the user types or passes
      - command: '^(?:ssh|scp|sftp) '
        value: the login of a server
      - statement: ' --[\w-]*(private-key|keypair|key-?file|secret|password|token|credentials?|cookies?)[\w-]*[ =]\S'
        in: [sample]
        fallback: true
        value: a secret given with --{1}
      - statement: '`(~/\S*auth-profiles\.json)`'
        in: [sentence, advice]
        value: "{1}"
      - statement: '\b((?-i:[A-Z][A-Z0-9]+_(?:[A-Z]+_)?API_(?:KEY|TOKEN)))\b'
        in: [sentence, sample, aside]
        unless: '\b(?:your|my|example|invalid)_'
        with: '\b(?:export|set|requires?d?|configure)\b|配置|设置'
        files: '(?:^|/)(?:readme|setup|install\w*|config\w*|quick-?_?start)\.md$'
        fallback: true
        value: "{1}"
        most: 3
