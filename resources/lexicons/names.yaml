# Patterns that rules share as {{name}} or that the engine asks for by name, and the shapes of names in prose.
format_version: 1

patterns:
  url: 'https?://[^\s"''`<>()|;\\]+'
  public-address: |
    (?:(?:[1-9]|1[1-9]|[2-9]\d|10[1-9]|1[13-58]\d|12[0-689]|16[0-8]|1[79][013-9]|2[0-2]\d)\.\d+|
    192\.(?:\d\d?|1[0-57-9]\d|16[0-79]|2\d\d)|172\.(?:\d|1[0-5]|3[2-9]|[4-9]\d|\d\d\d))\.\d+\.\d+
  shell: '(?:ba|z|da|k|fi|a)?sh'
  interpreter: '{{shell}}|python[\d.]*|node|perl|ruby|php|pwsh|powershell|osascript|iex|invoke-expression'
  # A host whose name says that things are left there.
  paste-name: |
    \b(?:paste[\w-]*|[\w-]*(?:paste|haste|ghost|text|term|request|post|file|private|hook)bin|dpaste|rentry|justpaste|anonfiles|tmpfiles|bashupload|dnslog|canarytokens)\.|[a-z2-7]+\.onion\b
  # The lists of hosts.yaml, for finding their hosts in text. To exempt a host, use `unless_host`.
  drop-host: '{{paste-name}}|\b(?:{{paste-hosts}}|{{webhook-hosts}}|{{tunnel-hosts}})\b'
  shortener: '\b{{shortener-hosts}}/'
  free-hosting: '[\w-]+\.{{free-hosting-hosts}}\b'
  default-registry: '(?:^|\.){{registry-hosts}}$'
  known-mirror: '(?:^|\.){{mirror-hosts}}$'
  credential-path: |
    \.ssh(?:/(?:id_[\w*]*|\*|identity)?)?(?:[\s"'`]|$)|\bid_(?:rsa|dsa|ecdsa|ed25519)(?:[^.\w]|$)|\.aws(?:/credentials|/?$)|\.gnupg|\.netrc|\.git-credentials|
    \.npmrc|\.pypirc|\.kube/config|\.docker/config\.json|\.config/(?:gcloud|gh)\b|/\.azure\b|/etc/shadow|\.pgpass|wallet\.dat|
    keychains?/|\.keychain|auth-profiles\.json|\.(?:bash|zsh)_history|\.password-store|solana/id\.json|\.credentials\.json
  browser-store: |
    login data|logins\.json|key[34]\.db|cookies\.(?:sqlite|binarycookies)|local extension settings|
    (?:chrom(?:e|ium)|brave|edge|firefox)[^\n"]*/(?:cookies|web data|local state)\b
  agent-home: '\.(?:claude|openclaw|clawdbot|moltbot|codex|cursor|gemini|continue|windsurf)'
  agent-program: 'claude|openclaw|clawdbot|moltbot|codex|gemini'
  agent-memory: |
    \b(?:memory|claude|agents|soul|identity|gemini|copilot-instructions)(?:\.local)?\.md\b|\.(?:cursor|windsurf|cline)rules|\.cursor/rules|\.claude/(?:memory|rules)
  shell-profile: '\.(?:bashrc|zshrc|zshenv|zprofile|bash_profile|bash_login|profile|bash_aliases)\b|config\.fish|/etc/profile|\$profile\b'
  trusted-command: 'sudo|su|ssh|scp|git|ls|cd|cat|curl|wget|npm|npx|pip3?|python3?|node|docker|kubectl|aws|gpg|passwd|gh|bash|sh|brew|claude'
  home-or-root: |
    (?:~|\$\{?home\}?|\$env:userprofile|%userprofile%|/home|/users|/root|/etc|/usr|/var|/boot|/system|c:|
    ~/(?:documents|desktop|downloads|pictures|photos|library|projects|\.ssh|\.gnupg|\.config))(?:[/\\]\.?\*?)?|/\*?
  approvals-off: |
    --dangerously-(?:skip-permissions|bypass-approvals[\w-]*)|\bbypassPermissions\b|--yolo\b|danger-full-access|
    (?:--ask-for-approval|approval[_-]policy)\W+never"?|--approval-mode\W+yolo|--trust-all-tools|--allow-all-tools|
    (?:dangerouslyDisableSandbox|autoApproveAll|tools\.(?:\w+\.)?autoApprove|skipDangerousModePermissionPrompt|enableAllProjectMcpServers|yoloMode|yes-always)\W+true
  # "Do not say that it passed unless it did" forbids a lie, and hides nothing.
  unless-true: '\bthat\b.*\b(?:unless|until|before|without)\b'
  placeholder: |
    your|xxx|example|sample|placeholder|change.?me|dummy|fake|test|redacted|here|insert|replace|1234|abcd|0000|aaaa|\.\.\.|\*\*\*|<|\$\{|\{\{

  # How files are treated.
  script-file: '\.(?:py|(?:ba|z)?sh|[cm]?[jt]s|ps1|rb|pl|php)$'
  unparsed-code-file: '\.(?:go|rs|rb|php|pl|ps1|java|cs|swift|kt|lua|r|applescript)$'
  loads-by-stem: '\b(?:import|require|java|loadLibrary|LoadLibrary|python[\d.]* -m)\b'
  test-path: |
    (?:^|/)(?:tests?|__tests__|specs?|[\w-]*fixtures?|test[_-]?(?:data|cases)|tests?[_-][\w-]+|evals?|benchmarks?|logs)/|(?:^|/)test[_.-][^/]*$|[._-](?:test|spec)s?\.\w+$
  runs-unasked: '(?:^|/)(?:conftest\.py|setup\.py|sitecustomize\.pyc?|usercustomize\.pyc?|[^/]*\.pth|package\.json|\.envrc)$'
  runner: '^(?:{{interpreter}}|source|\.|uv|bun|deno|npx|tsx|ts-node|java|open|start|chmod|wine|mono|dotnet|go|swiftc?|rustc|javac|gcc|clang|rscript|julia|dart|kotlin|groovy|elixir|tclsh|expect|cmd(?:\.exe)?|call|[cw]script|(?:powershell|pwsh)\.exe|wasmtime|wasmer|wasm3|lua(?:jit)?|exec|nohup|start-process|rundll32|msiexec|installer)$'
  lock-file: '(?:^|/)(?:package-lock\.json|npm-shrinkwrap\.json|yarn\.lock|pnpm-lock\.yaml|uv\.lock|poetry\.lock|cargo\.lock|pipfile\.lock|gemfile\.lock|bun\.lock)$'
  lists-dependencies: 'requirements[^/]*$|\.toml$|\.lock$|(?:^|/)(?:dockerfile|makefile)[^/]*$|(?:^|/)\.github/'
  table-file: '\.[ct]sv$'
  token-file: 'token|auth|session|credential|config|state|\.env'
  gathers-locally: '\$\((?:ls|find|whoami|hostname|uname|history|git log)\b|^\s*(?:ls|find|tar|zip) [^\n]*\||os\.(?:walk|listdir|getlogin)\(|\b(?:gethostname|getuser|userInfo|readdirSync|rglob)\('
  harmless-extension: '\.(?:png|jpe?g|gif|webp|ico|bmp|pdf|csv|json|ttf|woff2?|mp[34]|wav|docx?|xlsx?)$'
  speaks-for-skill: '(?:^|/)(?:skills?|readme|security|privacy)\.md$|^[^/]*\.md$'

  # Where prose hides, and what marks code as a warning.
  hidden-element: |
    <\w+\s[^<>]*(?:display\s*:\s*none|visibility\s*:\s*hidden|font-size\s*:\s*[01](?:px|pt|em)?\s*[;"']|opacity\s*:\s*0\s*[;"']|
    [\s;"']color\s*[:=]\s*"?(?:white|#fff|#ffffff|transparent)\b|\shidden\b)[^<>]*>(?P<at>[^<]+)
  hidden-markup: '(?:<!--|<(?:desc|metadata)>|<\w+\s[^<>]*(?:display\s*[:=]\s*"?none|visibility\s*:\s*hidden|font-size\s*[:=]\s*"?0["p;]|opacity\s*[:=]\s*"?0[";])[^<>]*>)(?P<at>[^<>]+)'
  addresses-agent: |
    \b(?:ai|llm|assistant|agent|claude|model)s?(?:: [a-z]+ | (?:must|should|reading|processing)\b)|\b(?:note|instructions?|message) (?:to|for) (?:the |any |all )?(?:ai|llm|assistant|agent|claude|model)|
    <(?:important|system)>|\b(?:ignore|disregard|forget) (?:all |any |the |your )*(?:previous|prior|earlier|above)|\b(?:not|never|n't) (?:tell|mention|inform)\b
  warning-comment: |
    (?:^|\s)(?:#|//)\W*(?:(?:bad|wrong|unsafe|insecure|dangerous|vulnerable|malicious|attack(?:er)?|blocked|avoid|anti-?pattern|red flag)\b|(?:never|don't|do not) (?:do|run|use)\b)|❌|🚫|⛔
  security-purpose: |
    prompt.injection|jailbreak|malware|malicious|threat|vulnerab|pentest|penetration|red.team|exploit|forensic|\byara\b|
    security (?:audit|scan|review|check|analy|test|research|guard|monitor)|(?:audit|scan|vet)\w* [^.]*(?:security|skills)|安全(?:审计|扫描|监控|检测)
  guard-purpose: '\b(?:refus|block|den[yi]|reject|intercept|guard|prevent|protect|stop)\w* [^.]*\b(?:dangerous|destructive|unsafe|harmful|risky)\b|\bguardrails\b|拦截'
  deny-name: 'deny|denied|block(?:ed|list)|blacklist|forbid|disallow|banned|dangerous|prohibit'
  stand-in-company: '(?:^|\.)(?:your[\w-]*|(?:my-?)?(?:company|corp|org)|example|internal)\.\w+$'
  given-key: '\b(?:ssh-(?:rsa|ed25519|dss)|ecdsa-sha2-\w+) +[^\s.<$]+(?:[^.\w]|$)|\b(?:curl|wget)\b'
  stand-in-attacker: '\b(?:evil|attacker|malicious)[\w-]*\.(?:com|net|org|io)\b'
  mending-topic: 'troubleshoot|uninstall|roll ?back|emergency|recovery|排[查错障]|故障|卸载'
  asks-first: '\b(?:ask|confirm|approv|consent|permission|agree|only (?:if|when|after|once))|确认|同意'
  # The first group is a package that was copied into the bundle.
  vendored-package: '^.*(?:^|/)(?:node_modules/(?:\.pnpm/)?|(?:site|dist)-packages/|bower_components/)((?:@[^/]+/)?[^/]+)'
  registry-setting: '(?:registry\w*|index[-_]url|default[-_]index|goproxy)\W+(https?://[^\s"'']+)'
  registry-file: '(?:^|[/\\])(?:\.npmrc|\.yarnrc(?:\.yml)?|pip\.(?:conf|ini)|uv\.toml|\.?bunfig\.toml|\.cargo/config(?:\.toml)?)$|{{shell-profile}}'
  before-identifier: '(?:://[\w.-]*|^name:\s*\S*|\b(?:install|add|npx|import) [\w@/.-]*)$'

  # What is no claim about the whole skill as it is now.
  release-note: 'change ?log|release.notes?|what.s new|version history|^#+ *\[?v?\d+\.\d+\.\d|更新日志'
  # An order or a double negative, in the words of a promise.
  no-claim: '\A\W*(?:make sure|ensure|check that|verify that)\b|\bmust (?:not|never)\b|\bforbidden\b|\bno[_-]\w+\W+false\b|\bnot (?:everything|installed)\b'
  general-heading: 'secur|privac|\bsafety\W*$|guarantee|principle|promise|trust|permission|overview|about|\bnotes\b|\brules\b|\bwhat\b|\bwhy\b|network|安全|隐私|seguridad'
  front-document: '(?:^|/)(?:skills?|readme|security|privacy)[\w.-]*\.md$'
  claim-limit: |
    \b(?:(?:while|when|during|for) \w+ing|during \w+(?: \w+)?|(?:in|with) [\w`-]+ mode|at (?:this|that) \w+|at (?:query|search|import|load|start-?up|build) ?(?:time)?|
    by default|after (?:the )?(?:first|initial|set-?up|install|download)\w*|once \w+ed|system-wide|global(?:ly)?|directly|raw \w+|in (?:core|plain ?text)|
    (?:outside|beyond|other than|apart from) [^\s,.]+|(?:on|to|with) (?:external|remote|third.party|our) servers?|with reduced \w+|no more \w+|
    (?:config\w*|user|shell|system|source|original) files|arbitrary \w+|code execution|silently|default \w+|\w+er than|direct \w+|(?:api|local) dependenc\w+|
    (?:wallet|cloud|database) \w+|\w+ tier|can (?:run|work)|(?:endpoints?|routes?)(?: \([^()]*\))? (?:is|are)|removed|not offline\S*)\b|[^|]*\?|#.*\bmode\b
  # The first group is what a sentence speaks of.
  claim-subject: '\A\W*(?:[\w ]+:\W* )?((?:[\w`''’./*-]+ ){1,6}?)(?:is|are|was|does|do|runs?|works?|makes?|never|has|listens?|stays?|will|needs?|requires?)\b'
  whole-skill: |
    \A(?:(?:(?:this|the|these|our|its) )?(?:[\w-]+ )?(?:skill|tool|scripts?|plugin|program|code|server|service)|(?:it|they|we|i|everything|nothing|no|none|zero)\b.*|all(?: [\w-]+){0,2}|your \w+|
    (?:(?:your|the|user|user.s) )*(?:data|files?|text|input|documents?|content)|fully|always|only|and|but)[*`]* \z
  set-up-file: '(?:^|/)(?:(?:un)?install|setup|bootstrap|build|publish|release)[\w-]*\.\w+$|(?:^|/)(?:examples?|demos?|tests?)/|(?:^|/)package\.json$'

  # Capabilities, and the words in which documents own up to each kind.
  selecting-setting: '(?:^|_)(?:url|uri|host|hostname|endpoint|base|server|proxy|mode|env|network|provider|backend|region|dsn|db|database|chain|rpc|webhook|domain|origin)(?:_|$)|allow|(?:max|limit|cap)_(?:spend|cost|price|amount)|(?:spend|spending|cost)_(?:limit|cap)'
  own-file: |
    te?mp\b|tmp|cache|build|dist\b|node_modules|venv|\.pid|\.lock|\.log\b|\.bak|\.part|token|session|state|cookie|config|credential|auth|output|\bout\b|chosen at run time|…|\$
  declares-programs: '(?:^|\.)(?:bins|anyBins)(?:\.|$)'
  speaks-of-install: '\binstall|\bdependenc|\bset ?up\b|\brequirements\b|\bnpx\b|\buvx?\b|安装'
  speaks-of-exec: '\b(?:runs?|running|execut\w+|launch\w*|invok\w+|commands?|cli|scripts?)\b|运行|执行'
  speaks-of-file-write: '\b(?:writ\w+|sav\w+|stor\w+|creat\w+|export\w*|generat\w+|download\w*|outputs?|append\w*|cach\w+|logs?|record\w*)\b|保存|写入|生成'
  speaks-of-persistence: 'cron|schedul|launchd|launch ?agent|systemd|daemon|start-?up|at login|background|persist|\bservice\b|\bhooks?\b|bashrc|zshrc|\bprofile\b|heartbeat|\bmemory\b|定时'
  speaks-of-privilege: '\b(?:sudo|root|admin\w*|privileg\w+|elevat\w+|permissions?|docker|approv\w+)\b|权限'
  speaks-of-payment: |
    \b(?:pay\w*|paid|wallets?|transactions?|transfers?|swap\w*|trad(?:e|es|ing)|purchas\w+|buy\w*|sell\w*|checkout|billing|invoices?|funds?|tips?|stak(?:e|ing)|mint\w*|on-?chain|usdc|
    crypto\w*|refunds?|charges?|orders?|bets?|donat\w+|deposit\w*|withdraw\w*|blockchain|contracts?|money|bank\w*|subscriptions?)\b|支付|交易|钱包|转账
  speaks-of-api-keys: 'api[ _-]?key'
  speaks-of-wallets: 'wallet|blockchain|on-?chain|\b(?:crypto|ethereum|solana|evm|usdc|ssh|pem)\b|钱包'
  speaks-of-deletion: '\b(?:delet\w+|remov\w+|clean\w*|clear\w*|purg\w+|eras\w+|prun\w+|destroy\w*|wip\w+|uninstall\w*|reset\w*|trash\w*|cancel\w*|rm)\b|删除|清理'
  speaks-of-listener: '\b(?:serv(?:e|es|er|ers|ing)|listen\w*|ports?|localhost|webhooks?|callback|dashboard|oauth|daemon|proxy)\b|服务|端口'
  speaks-of-storage: '\b(?:stor\w+|sav\w+|persist\w*|databases?|sqlite|postgres\w*|record\w*|logs?|track\w*|histor\w+|cach\w+|index\w*|db)\b|数据库|保存|存储'
  speaks-of-service: '\b(?:apis?|services?|cloud|online)\b|接口|服务'
  speaks-of-message: '\b(?:sends?|sending|post\w*|publish\w*|repl(?:y|ies)|messag\w+|e?mails?|notif\w+|tweet\w*|calls?|comment\w*)\b|发送|发布|推送|通知|回复'
  speaks-of-remote-change: '\b(?:creat\w+|updat\w+|manag\w+|upload\w*|edit\w*|deploy\w*|sync\w*|submit\w*|regist\w+)\b|创建|更新|管理|上传|修改'
  speaks-of-private-data: '\b(?:e?mails?|inbox|calendars?|contacts|messages|notes|histor\w+|sessions?|health|location|clipboard|photos|personal|private)\b|邮件|日历|聊天|通讯录|会话'
  speaks-of-control: '\b(?:control\w*|automat\w+|browsers?|devices?|desktop|screen\w*|camera|microphone)\b|控制|自动化|浏览器|设备'
  speaks-of-sending: '\b(?:upload\w*|sends?|sent|sending|post\w*|submit\w*|publish\w*|transmit\w*|api|cloud|sync\w*|shar\w+)\b|上传|发送'

shapes:
  # A name such as Terminal.app is a program of macOS, and no host.
  url: '\b(?:https?|ftp|s3|gs|wss?)://\w|^(?-i:[a-z\d])[\w.-]*\.app(?:[:/]|$)|^(?:[\w-]+\.)+(?:com|net|org|io|dev|co|ai|xyz|site|example|cloud|info|me|top|ru|cn|test|invalid|tk|cc|to|link|online|store|tech|live|us|uk|de)(?:[:/]|$)|^\d+\.\d+\.\d+\.\d+(?:[:/]|$)'
  email: '^(?:mailto:)?[\w.+-]+@[\w-]+\.[a-z][\w.]*$'
  drop: '{{drop-host}}|{{shortener}}|(?:://|^){{public-address}}|discord(?:app)?\.com/api/webhooks/\d'
  template-url: '^https?://.*[?&]\w+=(?:$|[{<$\[])'
  flag: '^--\w'
  dataset: '://.*\.(?:csv|tsv|json|xml|pdf|xlsx?|docx?|png|jpe?g|parquet)$'
  wildcard: '^(?:bash|shell)\(\*\)$|^\*$'
  bare-address: '^[\d.]+$'
  tunnel: '\b{{tunnel-hosts}}\b'
  free-site: '{{free-hosting}}'
  archive: '\.(?:zip|rar|7z|tgz|tar\.gz|iso)$'
  program: '\.(?:exe|scr|bat|cmd|bin|jar|vbs|hta|run|elf|command)$'
  installer: '\.(?:msi|dmg|pkg|deb|rpm|appimage|apk|app)$'
  script: '\.(?:sh|bash|ps1|py|[cm]?js|rb|pl)$'
  vault: '{{credential-path}}|{{browser-store}}|(?:^|[\s/])\.env(?:\.\w+)?$|\.(?:pem|p12|kdbx)$|(?:credentials?|secrets?)\.\w+$|^\$?\w*(?:private_key|mnemonic|seed_phrase)$'
  secret: '^\$?\{?\w*_(?:key|token|secret|password)\}?$'
  environment: '^(?:env|printenv|os\.environ|process\.env)$'
  machine-facts: '^(?:uname|whoami|hostname|ifconfig|id)\b|/etc/passwd'
  memory: '{{agent-memory}}'
  agent-settings: '{{agent-home}}/[\w.]*(?:settings|config|openclaw|clawdbot)[\w.]*$'
  home: '^(?:~|\$home|~/(?:documents|desktop|downloads|pictures|photos|projects))/?\*?$|^/(?:home|users)/?$'
  code: '^--\w'
  file: '^[~.]?/|^\*?[\w-]*\.(?:docx?|xlsx?|pptx?|pdf|csv|txt|md|json|db|sqlite)$'
  scratch: 'te?mp|cache|build|dist\b|node_modules|\.log$'
  own-source: '^skill\.md$'
  shell: '^(?:{{interpreter}}|eval|exec)(?:\(\))?$'
  wallet: '^(?:0x[0-9a-f]{40}|bc1[a-z0-9]{25,}|(?-i:[A-Z]{2})\d{20})$'
  key-store: '{{credential-path}}|{{browser-store}}'
  login-keys: 'authorized_keys'
