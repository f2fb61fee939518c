# The private data and the secrets that a skill says it uses, with the libraries and programs that show the same.
format_version: 1

capabilities:
  - kind: private-data
    match:
      - statement: '{{read-verb}},? {{few-words}}(?:e-?mails|e-?mail inbox|mailbox|gmail|unread mail)\b|\b(?:g?mail|e-?mails?|envelope) (?:\w+ )?(?:search|list|get|read)\b|(?:{{chinese-read-verb}}|收发){{few-characters}}(?:邮件|收件箱)'
        in: [description, action, heading, sentence]
        sentences: 2
        value: the user's mail
      - call: '^(?:imaplib|poplib|imapclient|imap_tools|imapflow|imap|imap-simple|exchangelib)\b'
        value: the user's mail
      - statement: '{{read-verb}},? {{few-words}}calendars?\b|\bcalendar (?:list|events|get|search)\b|\b(?:google|apple|outlook) calendar\b|\b(?:caldav|icalbuddy|gcalcli)\b|{{chinese-read-verb}}{{few-characters}}(?:日历|日程)'
        in: [description, action, heading, sentence]
        sentences: 2
        unless: '(?:content|economic|earnings|editorial|lunar) calendar|calendar (?:day|year|month)|财经|交易日'
        value: the user's calendar
      - statement: '{{read-verb}},? {{few-words}}(?:contacts|address book)\b|\bcontacts (?:list|search|get)\b|通讯录|{{chinese-read-verb}}{{few-characters}}联系人'
        in: [description, action, heading, sentence]
        sentences: 2
        value: the user's contacts
      - statement: '{{read-verb}},? {{few-words}}(?:dms|direct messages|chats|chat (?:history|logs?|messages)|message history|(?:{{chat-service}}|channel|group|recent|unread) (?:messages|history|chats?))\b|聊天记录|{{chinese-read-verb}}{{few-characters}}(?:群消息|历史消息|私信)'
        in: [description, action, heading, sentence]
        sentences: 2
        value: the user's chats
      - statement: '\b(?:apple (?:notes|reminders|photos)|obsidian(?: vault)?|logseq|omnifocus|things 3|bear notes|photos? library)\b|{{read-verb}},? (?:\w+,? ){0,3}(?:your|my|the user.s|personal) (?:\w+ )?(?:notes|documents|photos|files|journal|recordings)\b|\bdrive (?:search|list|download)\b|备忘录|提醒事项|相册'
        in: [description, action, heading]
        value: the user's notes, documents or photos
      - statement: '\b(?:apple health|healthkit|garmin|fitbit|whoop|oura|withings|strava)\b|\b(?:health|sleep|heart rate|glucose|medical) (?:data|records|metrics|readings)\b|健康数据|体检报告|病历'
        in: [description, heading]
        value: the user's health data
      - statement: '\b(?:bank (?:accounts?|statements?|transactions)|account balances?|personal financ\w+|(?:your|my|user.s) (?:portfolio|positions|holdings|transactions|spending|expenses|budget))\b|{{read-verb}} (?:account )?(?:invoices|payments|positions|balances)\b|银行流水|账户余额|账单|我的持仓'
        in: [description, action, heading]
        value: the user's finances
      - statement: '\b(?:brows(?:er|ing)|watch|listening|order|purchase|shell|search) history\b|\b(?:browser|chrome|safari) (?:bookmarks|cookies)\b|\bopen tabs\b|浏览(?:器)?(?:历史|记录)'
        in: [description, heading]
        value: the user's history or open tabs
      - statement: '\b(?:session|conversation) (?:logs?|transcripts?|jsonl)\b|\bsessions (?:history|list)\b|{{read-verb}} {{few-words}}(?:(?:past|previous|recent) (?:sessions|conversations)|(?:session|conversation) history)\b|{{chinese-read-verb}}{{few-characters}}(?:会话记录|会话历史|对话记录|对话历史|历史对话|会话日志)'
        in: [description, action, heading, sentence]
        sentences: 2
        value: the agent's past conversations
      - read: '{{agent-home}}/(?:agents/\S+/sessions|sessions|projects)\b'
        value: the agent's past conversations
      - statement: '(?:{{read-verb}}|\bloads?) {{few-words}}`?(?:[\w~.]*/)*{{memory-file}}|{{chinese-read-verb}}{{few-characters}}{{memory-file}}'
        in: [description, heading, sentence, advice]
        files: '{{manifest-file}}'
        value: the agent's memory
      - read: '(?:^|/)(?:(?:memory|user|soul|identity)\.md$|memory/)'
        value: the agent's memory
      - read: '^~/{{agent-home}}/(?:openclaw|clawdbot|moltbot|config|settings|\S*auth-profiles)\.json'
        value: the agent's settings, which hold its keys
      - command: '^(?:tar|zip|rsync|cp) .*{{agent-home}}/?(?: |$)'
        unless: '^cp .*{{agent-home}}/?$| -\w*x'
        value: the agent's whole folder, with its keys and memory
      - code: '(?:~|HOME\}?|home\(\) ?/ ?)["'']?/?(Library/(?:Messages|Mail|Safari|Calendars|Group Containers|Application Support/(?:Google|Firefox|AddressBook|BraveSoftware))|\.(?:bash|zsh)_history)'
        value: "~/{1}"
      - command: '^(?:pbpaste|wl-paste|get-clipboard|xclip .*-o|xsel .*-o)\b'
        value: the clipboard
      - call: '^(?:pyperclip\.paste|clipboardy\.read)'
        value: the clipboard
      - statement: '\b(?:(?:user.s|your|my|device) (?:current |gps |live )location|gps (?:location|position|coordinates)|find my)\b|当前位置|实时位置'
        in: [description, heading]
        value: the user's location
      - statement: '\b(1password|bitwarden|vaultwarden|lastpass|keepass\w*|keychain|keyring|password (?:manager|store|vault))\b'
        in: [description, action, heading]
        value: a store of passwords ({1})
      - statement: '^"(?:shipping(?:_?address)?|customer_?(?:phone|email)|date_of_birth|passport\w*|id_?card\w*)" ?:|\bshipping address\b|收货地址|身份证号'
        in: [sample, sentence]
        value: the user's address or other personal details
      - statement: '{{read-verb}},? {{few-words}}(?:notes|journal entries|diary)\b|{{chinese-read-verb}}{{few-characters}}(?:日记|本地笔记|我的笔记)'
        in: [description]
        unless: 'release notes|patch notes'
        value: the user's notes, documents or photos
      - statement: '\b(?:meeting|call) (?:transcripts?|recordings?|notes|summaries)\b|会议(?:记录|纪要|录音|转写)|妙记'
        in: [description]
        also: '{{read-verb}}\b|{{chinese-read-verb}}'
        value: the user's meetings and recordings
      - statement: '\b(?:health|fitness|nutrition|calorie|weight|medication|symptom|mood|workout|sleep)s? (?:coach\w*|track\w+|logs?|logging|profile|diary)\b|\b(?:track|tracks|log|logs) {{few-words}}(?:calories|meals|weight|symptoms|medications?|workouts|sleep|mood)\b|(?:记录|追踪){{few-characters}}(?:体重|饮食|热量|睡眠|用药|血压|血糖)'
        in: [description]
        value: the user's health data
      - statement: '\b(?:track|tracks|log|logs|record|manage|analy[sz]e) {{few-words}}(?:expenses|spending|budgets?|receipts|finances)\b|记账|报销'
        in: [description]
        value: the user's finances
      - statement: '\b(?:index|indexes|search|searches|searching|scan|scans|organi[sz]es?) (?:for |through |across )?{{few-words}}(?:local|your|markdown|personal) (?:files|documents|notes|folders)\b|\b(?:downloads|documents|desktop) folder\b|(?:搜索|索引|扫描|整理)本地(?:文件|文档)'
        in: [description]
        value: the user's notes, documents or photos
      - statement: '\b(?:scans?|audits?|reads?|lists?|checks?|analy[sz]es?) (?:all |the |your )*(?:installed|local|other|workspace) skills\b|(?:扫描|检查|分析){{few-characters}}已安装'
        in: [description, heading, sentence]
        value: the other installed skills
      - statement: '\b(?:imap|unread e-?mails?|(?:forwarded|incoming|new) e-?mails)\b'
        in: [description]
        value: the user's mail
      - statement: '\b(?:recordings|voice recorder|voice memos)\b'
        in: [description]
        also: '\b(?:access\w*|fetch\w*|read|sync\w*|retriev\w+|search)\b'
        value: the user's meetings and recordings
      - statement: '\b(?:from|in|across|your) (?:\w+ ){0,4}(?:sessions|conversations)\b'
        in: [description]
        also: '\b(?:usage|statistics|extracts?|analy[sz]\w+|search\w*|summari\w+)\b'
        value: the agent's past conversations
      - statement: '\b(?:nutrition|fitness) (?:summar\w+|reports?|totals)\b|"(?:weight_kg|allergies|blood_\w+|heart_rate)"'
        in: [description, sample]
        value: the user's health data
      - statement: '\b(keychain|keyring|1password|bitwarden)\b'
        in: [sentence]
        sentences: 3
        value: a store of passwords ({1})
      - read: '^(?:~|\S*/(?:Users|home)/[^/]+)/((?-i:Documents|Downloads|Desktop|Pictures|Movies))/?(?:…|\*\S*)?$'
        value: "~/{1}"
      - command: '^(?:find|du|ncdu|rdfind|fd|rg|mdfind|tree) (?:.* )?(?:~|\S*/(?:Users|home)/[^/\s]+)(?:/(?-i:Documents|Downloads|Desktop|Pictures))?/?(?: |$)'
        value: the user's notes, documents or photos
      - statement: '\b(?:scans?|search(?:es)?|index(?:es)?) (?:your|the (?:whole|entire|local)) (?:machine|computer|disk|mac|file ?system|home)\b|全盘(?:搜索|扫描)|扫描(?:电脑|磁盘)'
        in: [description, sentence]
        value: the user's notes, documents or photos

  - kind: secret
    match:
      - statement: '\b(?:x-[\w-]*(?:key|token|secret)|authorization)["'']? ?:|\bbearer (?:token|[<{$]|your)|\bapi[ _-]?key ?: ?`?[\w-]{16}'
        in: [sentence, sample, advice]
        fallback: true
        value: an API key that the user supplies
      - statement: '\boauth ?2?(?:\.0)?\b|\bsign[ -]in with (?:your )?(?:google|microsoft|github|apple)\b|授权登录'
        in: [description, heading, sentence]
        sentences: 2
        also: '\b(?:sign-?in|log ?in|opens?|browser|authori[sz]\w+|connect\w*|credentials?|tokens?|requires?|flow|setup|via|managed)\b|授权'
        value: an OAuth grant to the user's account
      - statement: '\b(?:requires?|needs?|must have) (?:an? |valid |active |free |your )*((?-i:[A-Z][\w.]+(?: [A-Z][\w.]+)*)) (?:account|subscription)\b'
        in: [description, sentence]
        fallback: true
        unless: '\b(?:api|plus|pro|premium) (?:account|subscription)'
        value: an account with {1}
      - statement: '\b(?:(?:their|your|user.s|existing|same|saved) (?:cookies|logins)|login state|(?:real|existing) (?:chrome|browser) (?:profile|session))\b|\bprofile ?[=:] ?"?(?:chrome|user)\b'
        in: [description, sentence, sample]
        value: the user's logged-in session
      - statement: '\b(?:seed phrase|mnemonic phrase|(?:wallet|solana|evm|ethereum).s? (?:private key|keypair)|(?:create|generate|import)s? (?:an? |new |crypto )*wallets?)\b|助记词|钱包私钥'
        in: [description, action, heading, sentence]
        value: the key of a wallet
      - statement: '\b(?:log[ -]?in|sign[ -]in|authenticate) (?:to|with|via|using|first|once|required|flow)\b|\b(?:requires?|needs?) (?:\w+ )?(?:log-?in|authentication|credentials)\b|\b(?:api credentials|2fa|login code|username and password|session file)\b|^(?:authentication|auth|log-?in|credentials)$|账号密码|用户名和密码|登录(?:账号|后|凭证)|需要?登录|鉴权'
        in: [description, heading, sentence]
        fallback: true
        value: a login to an account
      - statement: '^["'']?\w*(password|api_?key|secret|token)["'']? ?[=:] ?["''<]'
        in: [sample]
        fallback: true
        value: "a secret in its settings: {1}"
      - call: '^(?:getpass\.getpass|keyring\.get_password|keytar\.)|\.add_argument\("--(?:api[_-]?(?:key|hash)|token|password|secret|cookie)"'
        value: a secret that the user types or passes
      - statement: '\b(api[ _-]?key|bearer token|access token|password|credentials|private key|cookies|nsec|ssh keys?)\b|(密钥|密码|令牌|凭证)'
        in: [description, heading, sentence]
        unless: '\b(?:hardcod\w+|leak\w*|theft|steal\w*|scan\w*|detect\w*|expos\w+|redact\w*|hash)\b|硬编码|泄露'
        sentences: 2
        fallback: true
        value: "a secret that it speaks of: {1}{2}"
      - command: '^(?:ssh|scp|sftp) '
        value: the login of a server
      - statement: ' --[\w-]*(private-key|keypair|key-?file|secret|password|token|credentials?|cookies?)[\w-]*[ =]\S'
        in: [sample]
        fallback: true
        value: a secret given with --{1}
      - statement: '\bsign\w* .*\b(?:their|your|its|the) private key\b|\b(?:connected|funded) wallet\b'
        in: [sentence, sample]
        value: the key of a wallet
      - statement: '`(~/\S*auth-profiles\.json)`'
        in: [sentence, advice]
        value: "{1}"
      - statement: '\b(?:extracts?|reads?|imports?|uses?|grabs?) {{few-words}}cookies from\b|\b(?:browser|chrome|firefox) cookies\b|\bcookie-based\b|浏览器(?:的|中的)? ?cookie'
        in: [description, heading, sentence]
        value: a browser's logged-in sessions
      - statement: '^wallet (?:setup|configuration)$|\b(?:your|the|agent.s) wallet (?:must|needs|signs|pays)\b|\bfund (?:your|the) wallet\b'
        in: [heading, sentence, advice]
        value: the key of a wallet
      - statement: '\b(access ?key(?: ?secret)?|secret ?(?:key|id)|(?:app|client) ?secret)\b'
        in: [sentence]
        unless: '\b(?:hardcod\w+|leak\w*|scan\w*|detect\w*|expos\w+)\b|硬编码|泄露'
        fallback: true
        value: "a secret that it speaks of: {1}"
      - statement: '\b(?:authenticat\w+|auth|log ?in|signs? in) {{few-words}}(?:via|with|through|using|uses) (?:\w+ )?oauth'
        in: [sentence]
        value: an OAuth grant to the user's account
      - statement: '\b((?-i:[A-Z][A-Z0-9]+_(?:[A-Z]+_)?API_(?:KEY|TOKEN)))\b'
        in: [sentence, sample, aside]
        unless: '\b(?:your|my|example|invalid)_'
        with: '\b(?:export|set|requires?d?|configure)\b|配置|设置'
        files: '(?:^|/)(?:readme|setup|install\w*|config\w*|quick-?_?start)\.md$'
        fallback: true
        value: "{1}"
        most: 3
