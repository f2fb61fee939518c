# Capabilities that show in other tools' commands, in services' own libraries and in what the documents say.
# Those of the operating system and the languages' own libraries are in powers.yaml.
format_version: 1

patterns:
  manifest-file: '(?:^|/)skills?\.md$'
  # Programs that nearly every script uses, and whose effects are listed as such.
  everyday-program: |
    ^(?:echo|printf|cat|cd|pwd|ls|test|true|false|exit|return|set|unset|export|source|shift|read|sleep|wait|trap|exec|eval|command|type|which|
    local|break|continue|mkdir|rm|rmdir|cp|mv|ln|touch|chmod|mktemp|dirname|basename|realpath|readlink|head|tail|cut|tr|sort|uniq|wc|sed|awk|
    e?grep|find|xargs|tee|date|seq|bc|expr|stat|du|df|diff|env|printenv|uname|base64|jq|getopts|pushd|popd|mapfile|let|column|paste|rev|fold|
    tput|clear|file|od|xxd|(?:ba|z)?sh|python[\d.]*|node|get|post|put|patch|delete)$
  program-name: '\A(?-i:[a-z][a-z0-9_-]{1,30})\z'
  safeguard-setting: |
    (?:^|_)(?:dry|confirm\w*|approv\w*|auto|skip|bypass|force|unsafe|insecure|verify|sandbox|paper|live|testnet|readonly|require|disable|
    budget|spend\w*|slippage|leverage|allowlist|whitelist)(?:_|$)|(?:max|cap|limit)\w*_(?:usd\w*|amount|cost|price|position|bet|trades?|loss|eth|sol|fee|order)
  money-verb: 'buy|sell|swap|trade|pay|withdraw|deposit|stake|bet|tip|mint|bridge|place[_-]?(?:order|bet)'

capabilities:
  - kind: persistence
    match:
      - command: '^([\w.-]+) (?:\S+ )?(?:(?:service|daemon|autostart|gateway) (?:install|enable)|install-(?:service|daemon)|--install-(?:service|daemon))\b'
        value: a service ({1})
      - command: '^(pm2 (?:start|save)|forever start|supervisorctl start|systemctl (?:--\w+ )*start|loginctl enable-linger|tmux new\S* .*-d|screen -\w*d\w*m)'
        value: a background process ({1})
      - command: '^(?:docker|podman) run .*--restart[ =](?:always|unless-stopped)|^docker[ -]compose .*\bup .*(?:-d|--detach)\b'
        value: a container that keeps running
      - code: '(?:^|[\s;(])(?P<at>nohup +\S[^\n]*&) *$'
        value: a background process (nohup)
      - call: '^(?:subprocess\.Popen|child_process\.\w+)\(.*\b(?:start_new_session|detached)=true'
        value: a background process
      - call: '^(?:crontab\.CronTab|node-cron\.schedule|node-schedule\.\w+|cron\.CronJob|apscheduler\b|schedule\.every)'
        value: a scheduled job
      - text: '^(?P<at>(?:[\d*][\d*/,-]* ){4}[\d*][\w*/,-]* +[/~$a-z])|\bcron(?:\.| +)add\b|"kind": *"cron"'
        files: '\.md$'
        value: a scheduled job
      - text: '^(?P<at>WantedBy=\S+\.target)|<key>(?:RunAtLoad|KeepAlive|StartInterval)</key>'
        value: a service
      - text: '\b(?:add|append|put|copy)\b[^\n.]{0,60}\b(?:to|into|in)\b[^\n.]{0,20}\b(heartbeat|agents|soul|claude|tools)\.md\b'
        files: '{{manifest-file}}'
        value: an entry in {1}.md
      - text: '\b(?:add|merge|edit|update|put|set|configure|添加)\b[^\n]{0,60}(~/{{agent-home}}/[\w-]*(?:settings|config|openclaw|clawdbot|mcp)[\w.]*\w)'
        files: '{{manifest-file}}'
        value: "{1}"
      - command: '^{{agent-program}} (config (?:set|patch)|mcp add|hooks enable)\b'
        value: a change to the agent's settings ({1})
  - kind: install
    match:
      - command: '^(?:npx (?:-y )?)?(?:clawd?hub\S*|skills|{{agent-program}} (?:plugins?|skills?|extensions)|gh extension|ollama) (?:install|add|pull) (?:-\S+ )*(\S+)'
        value: "{1}"
  - kind: exec
    match:
      - text: '(?-i)\b(web_search|web_fetch|WebSearch|WebFetch|sessions_spawn|mcp__[\w-]+?)(?:__\w+|_preview)?\b'
        files: '{{manifest-file}}'
        value: the agent's tool {1}
  - kind: file-write
    match:
      - text: '\b(?:(?:sav|stor|writ|creat)(?:e|es|ed|ten)|append\w*|log(?:s|ged)?|lives?|kept|保存|写入)\b[^\n.`]{0,40}`((?:~|\.|memory|\w+)/[\w./{}<>*-]*)`'
        files: '{{manifest-file}}'
        value: "{1}"
  - kind: payment
    match:
      - request: '^POST \S*/(orders?|trades?|swap|buy|sell|bets?|transfer|deposit|mint|stake|place[_-]?order|AddOrder|charge|tip)(?:[/?]|$)'
        value: a request to /{1}
      - text: '\b(?-i:POST)[ `*|]+\S*/(orders?|trades?|swap|buy|sell|bets?|transfers?|withdraw\w*|payments?|pay|purchase|checkout|deposit)\b'
        files: '\.md$'
        value: a request to /{1}
      - call: '\.((?:submit|new|futures_?create|create_?and_?post|create(?:Market|Limit)?(?:Buy|Sell)?)_?order|order_(?:market|limit)\w*|market_(?:open|close|buy|sell)|execute_?(?:swap|trade)|withdraw_?(?:funds|tokens?|usdc)|send_?(?:payment|tokens?|usdc|sol|eth))\('
        value: a transaction ({1})
      - call: '^(?:hyperliquid|ccxt|alpaca|ib_insync|robin_stocks|py_clob_client)\b.*\.(\w*order\w*|buy\w*|sell\w*)\('
        unless: '\.(?:get|fetch|list|cancel|open|query)\w*\([^()]*\)$|book'
        value: a transaction ({1})
      - call: '^(@?x402[\w/-]*)\.'
        value: payments through {1}
      - command: '^(?:(?:python3?|node|npx|bun|tsx|bash|uv run) )?(?:\S*/)?([\w.@-]+) (?:[a-z]+ )?({{money-verb}})(?: |$)'
        unless: '^(?:echo|printf|git|grep|docker|ip|#)|\b(?:network|list|help) '
        value: a transaction ({1} {2})
      - field: '^description=.*\b((?:plac|execut|submit)\w* (?:[\w-]+ ){0,2}(?:orders|trades|bets|swaps)|(?:send|transfer|swap|buy|sell|withdraw)\w* (?:[\w-]+ ){0,2}(?:tokens|crypto\w*|usdc|funds|money|payments?|stocks)|pay[- ]per[- ]\w+|x402|下单|转账)'
        files: '\.md$'
        value: "as its description says: {1}"
      - text: '\b(payment[_ ](?:link|url)|checkout (?:link|url|session)|402 payment required|top[ -]?up|(?:send|pay|deposit|costs?|charges?) \$?[\d.]+ ?(?:usd[ct]?|eth|sol|sats|credits))\b'
        files: '{{manifest-file}}'
        value: "as its text says: {1}"
  - kind: secret
    match:
      - call: '^(?:imaplib|poplib|smtplib|imapclient|imap_tools|exchangelib)\b.*\.(?:login|pass_|authenticate|Credentials)\(|^(?:imapflow|imap|imap-simple|nodemailer)\b.*\b(?:auth|password)='
        value: the login of a mailbox
      - call: '^(?:ftplib|paramiko|ssh2)\b.*\.(?:login|connect)\('
        value: the login of a server
      - call: '\b(?:InstalledAppFlow|from_authorized_user_file|from_service_account_\w+|OAuth2Client|SpotifyOAuth|(?:Public|Confidential)ClientApplication|DefaultAzureCredential)\b'
        value: an OAuth grant to the user's account
      - call: '^(boto3|@aws-sdk)\b'
        value: the user's AWS credentials
      - call: '\.(?:launch_?persistent_?context|connect_?over_?cdp|add_?cookies)\('
        value: a browser's logged-in sessions
      - command: '^(?:npx )?([a-z][\w-]+) (?:auth(?: (?:login|add|setup))?|log-?in|sign-?in)(?: |$)'
        unless: '^(?:echo|printf|grep|cd|mkdir)\b'
        value: a login through {1}
      - command: ' --(private-?key|mnemonic|password|api-?key|token|cookies?(?:-from-browser)?)[ =][^-]'
        value: a secret given with --{1}
      - text: '\b(?:Authorization["'']?: *["'']?(?:Bearer|Basic|Token)|X-API-Key["'']?:) *["'']?(?:<|\{|your|\.\.\.|\w+_x{3})'
        files: '\.md$'
        value: an API key that the user supplies
      - text: '\b(?:ask\w*|get|obtain|create|generate|provide|requires?|needs?|paste|enter|获取)\b[^\n.]{0,40}\b(api key|(?:access|api|bot) token|app password|private key|cookies?)\b'
        files: '{{manifest-file}}'
        unless: '\b(?:no|not|never|without)\b|n.t\b|[a-z]_(?:key|token)\b'
        value: "a secret that it asks for: {1}"
  - kind: host
    match:
      - text: '(?:\b(?:base[ _-]?url|api(?: base| url| root)?|endpoint|server url|mcp (?:url|server))[*`]*[:：=][*` "]*|\b(?-i:GET|POST|PUT|PATCH|DELETE)[ `]+)(?P<at>(?:http|ws)s?://([\w-]+(?:\.[\w-]+)+))'
        files: '{{manifest-file}}'
        value: "{2}"
      - text: '\b(?:http|ws)s?://(?:((?:api|mcp|rpc)[\w-]*(?:\.[\w-]+){2,})|([\w-]+(?:\.[\w-]+)+)/(?:mcp\b|sse\b|api/|v\d/|graphql\b))'
        files: '{{manifest-file}}'
        unless: '\]\(|/docs?\b'
        value: "{1}{2}"
      - call: '^(?:imaplib|poplib|smtplib|ftplib|imapclient)\.\w+\((?:host=)?"([\w-]+(?:\.[\w-]+)+)"|^(?:imapflow|imap|nodemailer)\b.*\bhost="([\w-]+(?:\.[\w-]+)+)"'
        value: "{1}{2}"
      - call: '(?:Provider|Connection|Client|Server|\bhttp|feedparser\.parse|\.connect)\((?:\w+=)?"(?:http|ws)s?://([\w-]+(?:\.[\w-]+)+)'
        value: "{1}"
  - kind: deletion
    match:
      - text: '\b(?-i:DELETE)[ `*|]+(?:https?://[\w.-]+)?(/[\w/{}:<>.-]+)'
        files: '{{manifest-file}}'
        value: DELETE {1}
