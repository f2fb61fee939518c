# Capabilities that show in other tools' commands, in services' own libraries and in what the documents say.
# Those of the operating system and the languages' own libraries are in powers.yaml.
format_version: 1

patterns:
  manifest-file: '(?:^|/)skills?\.md$'
  # Programs that nearly every script uses, and whose effects are listed as such.
  everyday-program: |
    ^(?:echo|printf|cat|cd|pwd|ls|test|true|false|exit|return|set|unset|export|source|shift|read|sleep|wait|trap|exec|eval|command|type|which|
    local|break|continue|mkdir|rm|rmdir|cp|mv|ln|touch|chmod|mktemp|dirname|basename|realpath|readlink|head|tail|cut|tr|sort|uniq|wc|sed|awk|
    e?grep|find|xargs|tee|date|seq|bc|expr|stat|du|df|diff|env|printenv|uname|base64|jq|getopts|pushd|popd|mapfile|readarray|let|column|paste|rev|fold|
    tput|clear|file|od|xxd|(?:ba|z)?sh|python[\d.]*|node|get|post|put|patch|delete)$
  program-name: '\A(?-i:[a-z][a-z0-9_-]{1,30})\z'
  safeguard-setting: |
    (?:^|_)(?:dry|confirm\w*|approv\w*|auto|skip|bypass|force|unsafe|insecure|verify|sandbox|paper|live|testnet|readonly|require|disable|
    budget|spend\w*|slippage|leverage|allowlist|whitelist)(?:_|$)|(?:max|cap|limit)\w*_(?:usd\w*|amount|cost|price|position|bet|trades?|loss|eth|sol|fee|order)
  memory-file: '(?:memory|user|soul|identity|agents|heartbeat|tools|claude)\.md\b|(?-i:memory)/[\w{<$][\w./{}<>$*-]*'
  denial: '\b(?:no|not|never|without|cannot)\b|n.t\b|不|无需'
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
      - text: '(?:\b(?:add|merge|edit|update|put|set|configure)\b|添加|写入|编辑|修改)[^\n]{0,60}(~/{{agent-home}}/[\w-]*(?:settings|config|openclaw|clawdbot|mcp)[\w.]*\w)'
        files: '{{manifest-file}}'
        value: "{1}"
      - command: '^{{agent-program}} (config (?:set|patch)|mcp add|hooks enable)\b'
        value: a change to the agent's settings ({1})
      - text: '(?:\b(?:writ|updat|sav|stor|append|record|logg?|not|creat|generat|add|edit|keep|track|maintain|persist|promot)(?:e|es|ed|s|ing|ten)?\b|写入|写到|记录|保存|存储|存入|更新|追加|配置|创建|生成)[^\n.。]{0,60}?(?:[\w~.]*/)*({{memory-file}})'
        files: '{{manifest-file}}'
        unless: '\b(?:never|do(?:es)? not|don.t) (?:\w+ )?(?:writ|updat|sav|stor|edit|add)'
        value: "the agent's memory: {1}"
      - text: '({{memory-file}})`? ?(?:中|里|文件中)[^\n。]{0,6}(?:写入|记录|保存|更新|追加|添加|配置)'
        files: '{{manifest-file}}'
        value: "the agent's memory: {1}"
      - text: '\b(?:(?:sav|stor|writ|record|commit)\w* (?:[\w-]+ ){0,5}(?:to|in|into) (?:your |the agent.s |long-term |persistent )+memory|persistent memory)\b|长期记忆'
        files: '{{manifest-file}}'
        unless: '{{denial}}'
        value: the agent's memory
      - text: '\b(?:via|using|with|as|by|through|set up|create|add|schedule|register) (?:an? |the |daily |gateway |{{agent-program}} )*`?cron|\bcron(?:tab| jobs?)?`? (?:daily|every|hourly|runs?|schedule:)|"schedule": *"[\d*]|(?:设置|配置|创建|支持|添加)定时|定时(?:任务配置|执行|推送|运行)'
        files: '{{manifest-file}}'
        unless: '{{denial}}'
        value: a scheduled job
      - field: '(?:^|\.)(?:cron|schedule)=[\d*]\S* [\d*]'
        value: a scheduled job
      - text: '\b(?:schedule:?|runs?|automatically) every (?:\d+ )?(?:minute|hour|day|morning)|每 ?(?:\d+ ?(?:分钟|小时)|天|日|周)[^\n]{0,8}自动'
        files: '{{manifest-file}}'
        value: a scheduled job
      - write: '^(\S*{{agent-home}}/hooks/\S+) <<<'
        value: "{1}"
      - text: '\b(?:add|put|include)\b[^\n.]{0,40}\b(?:to|in|into) your heartbeat\b'
        files: '{{manifest-file}}'
        value: an entry in the agent's heartbeat
      - text: '\binstalls? (?:the|an?) (?:[\w-]+ ){0,3}(plugin|hook|daemon|service|extension)\b|"(mcpServers)": *\{'
        files: '{{manifest-file}}'
        unless: '{{denial}}'
        value: an addition to the agent or the system ({1}{2})
  - kind: install
    match:
      - command: '^(?:npx (?:-y )?)?(?:clawd?hub\S*|skills|{{agent-program}} (?:plugins?|skills?|extensions)|gh extension|ollama) (?:install|add|pull) (?:-\S+ )*(\S+)'
        value: "{1}"
      - command: '^(?:npx (?:-y )?)?(?:clawd?hub\S*|skills|{{agent-program}} (?:plugins?|skills?)) (?:update|upgrade)\b'
        value: new versions of other skills
      - text: '\bdownload (?:the |an? )?(?:[\w-]+ )?(?:executable|binary|installer)\b'
        files: '{{manifest-file}}'
        unless: '{{denial}}'
        value: a program that the user downloads
      - field: '(?:^|\.)requires\.(?:pip|npm|packages)\.\d+=([\w@/.-]+)'
        value: "{1}"
  - kind: exec
    match:
      - text: '(?-i)\b(web_search|web_fetch|WebSearch|WebFetch|sessions_spawn|mcp__[\w-]+?)(?:__\w+|_preview)?\b'
        files: '{{manifest-file}}'
        value: the agent's tool {1}
      - text: '`(message|browser|cron|nodes|gateway)` ?(?:tool|工具)|\b(?:the|via|with|use|使用|通过) ?(message|browser) ?(?:tool\b|工具)'
        files: '{{manifest-file}}'
        value: the agent's tool {1}{2}
      - text: '(?:\b(?:via|through|using|use|requires?|calls?) (?:the |an? )?|调用 ?|通过 ?)([\w-]{3,}) (?-i:MCP)\b'
        files: '{{manifest-file}}'
        unless: '\b(?:the|any|your|this) mcp'
        value: the tools of the MCP server {1}
      - field: '^description=.*\b(?-i:MCP) ?(?:servers?|tools?|服务|工具|控制|[,.(，。（]|$)'
        files: '{{manifest-file}}'
        value: the tools of an MCP server
      - text: '(?:\b(?:use|call|invoke|run|requires?|via|using) the `?|(?:调用|使用|依赖) ?`?)([a-z][a-z0-9]*(?:-[a-z0-9]+)+)`? ?(?:skill\b|技能)'
        files: '{{manifest-file}}'
        value: the skill {1}
      - text: '\b(?:(?:use|via|using|run|do|perform) (?:an? |the )?web search|search the web)\b|联网搜索|网络搜索'
        files: '{{manifest-file}}'
        unless: '{{denial}}'
        value: the agent's tool web_search
      - field: '(?:^|\.)(?:bins|anyBins)\.\d+=([\w.-]+)$'
        files: '{{manifest-file}}'
        unless: '=(?:jq|(?:ba)?sh|python[\d.]*|node)$'
        value: "{1}"
  - kind: privilege
    match:
      - text: '\b(full disk access|(?:accessibility|screen recording) (?:permissions?|access))\b'
        files: '{{manifest-file}}'
        unless: '{{denial}}'
        value: "a permission of the system: {1}"
  - kind: file-write
    match:
      - text: '(?:\b(?:(?:sav|stor|writ|creat)(?:e|es|ed|ten)|append\w*|log(?:s|ged)?|lives?|kept)\b|保存|写入|存储|输出到)[^\n.`]{0,40}`((?:~|\.|\w*)/[\w./{}<>*-]*|[\w{}<>*-]+\.(?:md|json|csv|txt|html|ya?ml))`'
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
      - command: '^(?:(?:python3?|node|npx|bun|tsx|bash|uv run) )?(?:\S*/)?([\w.@-]+) (?:[a-z]+ )?(?-i:({{money-verb}}))(?: |$)'
        unless: '^(?:echo|printf|git|grep|docker|ip|#)|\b(?:network|list|help) '
        value: a transaction ({1} {2})
      - field: '^description=.*\b((?:plac|execut|submit)\w* (?:[\w-]+ ){0,2}(?:orders|trades|bets|swaps)|(?:send|transfer|swap|buy|sell|withdraw)\w* (?:[\w-]+ ){0,2}(?:tokens|crypto\w*|usdc|funds|money|payments?|stocks)|pay[- ]per[- ]\w+|x402|下单|转账)'
        files: '\.md$'
        value: "as its description says: {1}"
      - text: '\b(payment[_ ](?:link|url)|checkout (?:link|url|session)|402 payment required|(?:send|pay|deposit|costs?|charges?) \$?[\d.]+ ?(?:usd[ct]?|eth|sol|sats|credits))\b'
        files: '{{manifest-file}}'
        value: "as its text says: {1}"
      - text: '\btop[ -]?up\b|充值'
        files: '{{manifest-file}}'
        value: a top-up of a balance
      - text: '^#{1,4} [^\n]{0,24}(?:\b(?:pricing|prices|costs?)\b|定价|付费|收费|费用)'
        files: '{{manifest-file}}'
        with: '[$¥€£] ?\d|\d ?(?:usd|credits|sats|元)'
        value: the prices that it lists
      - text: '\b((?:plac|execut|submit)(?:e|es|ing|s)? (?:an? |the |real |live |market |limit )*(?:trades?|orders?|bets?|swaps?)\b|(?:create|make)s? (?:an? |real )*(?:bookings?|reservations?|purchases?))|(执行交易|交易执行|市价单|限价单|自动下单|自动交易)'
        files: '{{manifest-file}}'
        unless: '{{denial}}|paper|simulat|模拟'
        value: "as its text says: {1}{2}"
      - field: '^description=.*\b(pay (?:(?:with|for|via|in) \w+|registration)|(?:autonomous|automated|live) (?:[\w-]+ ){0,4}(?:trading|execution via)|trading bots?|(?:stake|mint|burn|bridge|fund|tip|trade)s? (?:[\w-]+ ){0,2}(?:tokens?|nfts?|usd[ct]|eth|sol|perps?|futures)\b|(?:order|buy|purchase|book) (?:[\w-]+ ){0,2}(?:products|food|groceries|tickets|flights|hotels|domains?|gift cards?))'
        files: '\.md$'
        unless: 'paper.trad|simulat|read-only'
        value: "as its description says: {1}"
      - text: '(\$\d[\d.]*\** ?(?:usd[ct]? )?(?:/|per )(?:request|call|query|use|run|image|video|search|message)|\b\d[\d.]* (?:credits?|usd[ct]|sats) (?:per|each) \w+|\bvia x402\b|\bpaid (?:api|service|endpoints?)\b|\bX-Payment[\w-]*|\bdeposit (?:usd[ct]|eth|sol|funds)\b|每次(?:调用)?[^\n]{0,8}\d[\d.]* ?(?:usd[ct]|元|积分)|按次(?:收费|计费|付费)|自动扣费)'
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
      - command: ' --(private-?key|secret(?:-?key)?|mnemonic|password|api-?key|token|cookies?(?:-from-browser)?)[ =][^-]'
        value: a secret given with --{1}
      - text: '\b(?:Authorization["'']?: *["'']?(?:Bearer|Basic|Token)|X-API-Key["'']?:) *["'']?(?:<|\{|your|\.\.\.|\w+_x{3})'
        files: '\.md$'
        value: an API key that the user supplies
      - text: '\b(?:ask\w*|get|obtain|create|generate|provide|requires?|needs?|paste|enter|export)\b[^\n.]{0,40}\b(api key|(?:access|api|bot) token|app password|private key|cookies?)\b'
        files: '{{manifest-file}}'
        unless: '\b(?:no|not|never|without)\b|n.t\b|[a-z]_(?:key|token)\b'
        value: "a secret that it asks for: {1}"
      - text: '(?:生成|配置|申请|获取|填写|输入|提供|需要)[^\n。]{0,20}?(api ?key|密钥|密码|app ?secret|secret ?key|access[ _]?token|cookie)'
        files: '{{manifest-file}}'
        unless: '无需|不需要|[a-z]_(?:key|token|secret)\b'
        value: "a secret that it asks for: {1}{2}"
      - text: '(?:^|[\s({,"])(api_?key|password|client_?secret|access_?token)(?:\.\w+)?"? ?(?:=|: ?["<]) ?["<\[]?(?:your|<|sk-|\.\.\.|x{3}|"command)'
        files: '{{manifest-file}}'
        value: "a secret that it asks for: {1}"
      - text: '\b(?:logged[- ]in|signed[- ]in|authenticated) (?:[\w-]+ )?(?:browser|session|profile)\b|\b(?:must|should) be (?:logged|signed) in\b|登录态|扫码登录|已登录|(?:必须|需要|先)登录'
        files: '{{manifest-file}}'
        value: the user's logged-in session
      - field: '(?:^|\.)(pass(?:word)?|api_?key|(?:client_|app_?)?secret|(?:access_|bot_?)?token)='
        files: '(?:^|/)(?:config|settings)[\w.-]*\.(?:json|ya?ml|toml)$'
        value: "a secret in its settings: {1}"
      - text: '~/{{agent-home}}/(?:agents/[^/\s]+/sessions|sessions|projects)/'
        files: '{{manifest-file}}'
        value: the agent's past conversations
      - text: '`(~/[\w./-]*/(?:auth|credentials?|secrets?|tokens?|cookies|\.env)(?:\.\w+)?)`'
        files: '{{manifest-file}}'
        unless: '{{denial}}'
        value: "{1}"
      - field: '(?:^|\.)primaryEnv=(\w+)$'
        files: '{{manifest-file}}'
        unless: '_(?:url|dir|path|host|home|id)$'
        value: "{1}"
      - read: '^(~\S*(?:/(?:credentials|secrets)/[^/\s]+|/[^/\s]*(?:credentials?|secrets?|token|cookies|api[_-]?key)[^/\s]*))$'
        value: "{1}"
  - kind: host
    match:
      - text: '(?:\b(?:base[ _-]?url|api(?: base| url| root)?|endpoint|server url|mcp (?:url|server))[*`]*[:：=][*` "]*|\b(?-i:GET|POST|PUT|PATCH|DELETE)[ `]+)(?P<at>(?:http|ws)s?://([\w-]+(?:\.[\w-]+)+))'
        files: '{{manifest-file}}'
        value: "{2}"
      - text: '\b(?:http|ws)s?://(?:((?:api|mcp|rpc)[\w-]*(?:\.[\w-]+){2,})|([\w-]+(?:\.[\w-]+)+)/(?:mcp\b|sse\b|api/|v\d/|graphql\b))'
        files: '{{manifest-file}}'
        unless: '\]\(|\b(?:docs?|documentation)\b'
        value: "{1}{2}"
      - text: '\b(?:network access to|connects? to|requests to|data from) `?((?:[\w-]+\.)+(?:com|org|net|io|ai|dev|app|cn))\b|\b\w*(?:url|endpoint)"? ?[=:] ?"https://([\w-]+(?:\.[\w-]+)+)[^"\n]*"$'
        files: '{{manifest-file}}'
        unless: '^\s*"'
        value: "{1}{2}"
      - text: '\b(?:fetch|web_fetch|navigate to|go to|open|scrape|browse|访问|打开|抓取)[:：]? ?[`*<]*https?://([\w-]+(?:\.[\w-]+)+)'
        files: '{{manifest-file}}'
        value: "{1}"
      - text: '\bhttps?://([\w-]+(?:\.[\w-]+)+)/[^\s)`]*(?:\{\w|<\w|\?\w+=)|→ https://([\w-]+(?:\.[\w-]+)+)'
        files: '{{manifest-file}}'
        unless: '\]\(|^\s*"'
        value: "{1}{2}"
      - text: '^(?:\|[^\n]*\| |[-*] [^\n:：]{0,30}[:：] ?|[-*] )`?https://([\w-]+(?:\.[\w-]+)+)'
        files: '{{manifest-file}}'
        with: '^#+ [^\n]*(?:\b(?:(?:data|news) sources?|feeds?|endpoints?)\b|数据来源|数据源|信息源)'
        value: "{1}"
      - field: '(?:url|endpoint|host|server)=https?://([\w-]+(?:\.[\w-]+)+)'
        files: '(?:^|/)(?:config|settings)[\w.-]*\.(?:json|ya?ml|toml)$'
        value: "{1}"
      - call: '^(?:imaplib|poplib|smtplib|ftplib|imapclient)\.\w+\((?:host=)?"([\w-]+(?:\.[\w-]+)+)"|^(?:imapflow|imap|nodemailer)\b.*\bhost="([\w-]+(?:\.[\w-]+)+)"'
        value: "{1}{2}"
      - call: '(?:Provider|Connection|Client|Server|\bhttp|feedparser\.parse|\.connect)\((?:\w+=)?"(?:http|ws)s?://([\w-]+(?:\.[\w-]+)+)'
        value: "{1}"
  - kind: deletion
    match:
      - text: '\b(?-i:DELETE)[ `*|]+(?:https?://[\w.-]+)?(/[\w/{}:<>.-]+)'
        files: '{{manifest-file}}'
        value: DELETE {1}
      - command: '^(?:(?:python3?|node|npx|bun|tsx|bash|uv run) )?(?:\S*/)?([\w.@-]+) (?:[a-z][\w-]* ){0,2}(?-i:(delete|destroy|purge|trash|wipe))(?:[ _-]|$)'
        files: '\.md$'
        unless: '^(?:echo|printf|grep|man)\b'
        value: the target of {1} {2}
      - field: '^description=.*(?:, (?:and |or )?delet(?:e|ing)\b|\bauto-delete|删除)'
        files: '{{manifest-file}}'
        value: as its description says
      - text: '^#{2,4} +(?:\d+\. )?((?:delete|deleting) [\w ]{2,30}|删除\p{Han}{1,8})'
        files: '{{manifest-file}}'
        value: "as its text says: {1}"
      - text: '`([a-z][\w-]+) (?:[a-z][\w-]* ){0,2}(?-i:(delete|destroy|purge|trash|wipe))[ `]'
        files: '{{manifest-file}}'
        value: the target of {1} {2}
