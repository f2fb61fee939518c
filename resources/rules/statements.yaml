# How the statements of a skill are found, and which values stand for nothing. core/rules/statements applies these.
# The matchers of statements are in stated-*.yaml.
format_version: 1

patterns:
  describing-key: '^(?:description|summary|compatibility)$'
  idle-file: |
    (?:^|/)(?:changelog|changes|history|contributing|license|roadmap|todo|publish\w*|package(?:-lock)?|_meta|origin|clawhub|tsconfig)(?:\.(?:md|txt|json|ya?ml))?$|
    (?:^|/)(?:node_modules|site-packages|vendor)/|\.(?:min\.js|lock|svg|css|xml|xsd|html?)$
  # The other documents whose sentences are read. Reading all of them would cost much and show little.
  aside-file: '(?:^|/)(?:setup|install|onboard|quick-?_?start|integration|config|heartbeat|api|mcp|endpoint)[\w-]*\.md$'
  idle-heading: |
    ^(?:limitations?|known limit|out of scope|non-goals|not (?:for|supported|included)|when not|what .*(?:\bnot\b|n.t\b)|do not|don.t|never|anti-?patterns?|
    related|see also|(?:useful |quick )?links$|part of the |resources$|references?$|further reading|sources$|learn more|(?:other|more|companion) skills|roadmap|future (?:enh|work|plan|impr|feat)|planned|coming soon|change ?log|version history|release notes|credits$|credits (?:&|and) (?:lic|ack|attr)|license$|authors?$|
    contributing|contributing to|local development|development guide|support$|about$|(?:about the|more from) |uninstall|disclaimer|compar(?:ed|ison) (?:to|with)|alternatives|publishing$|(?:publish|upload)\w* to claw)|
    参考(?:链接|资料|文档|资源)|相关(?:链接|资源|文档)|不适用|不支持|不做|禁止|相关技能|更新日志|版本历史|未来|后续计划|免责|卸载
  idle-lead: '(?:\b(?:not|never)\b|n.t\b|不要|不会|不适|不支持|禁止|❌)[^.\n]{0,40}(?::|：)\W*\z'
  # What a negation governs, as far as the end of its clause.
  denied-clause: |
    (?:\b(?:not|never|cannot|nor|instead of|rather than|unlike)\b|n(?:'|’)t\b|❌)[^;:—()]*|\b(?:no|without|zero)\b[^;:,—()]*|
    (?:不(?:修改|删除|保存|存储|会|要|需|能|支持|提供|进行|做|得|可|涉及|包含|含|执行|直接|自动|上传|发送|读取|依赖|使用|调用)|无需|无法|禁止|严禁|避免|切勿)[^;,()]*
  written-endpoint: '\b(?-i:(POST|PUT|PATCH|DELETE))[ `*|]+(?:https?://[\w.:-]+|\$?\{\w+\}|\$\w+)?(/[\w/{}:<>$.-]+)'
  defined-function: '(?:^ *(?:async )?def |\bfunction |^ +async |\.(?:add_parser|command)\(["''])([\w-]+)'
  # Their arguments are words or paths, and name no operation.
  wordy-program: '^(?:echo|printf|e?grep|rg|cat|cd|ls|mkdir|cp|mv|rm|chmod|which|man|pip3?|brew|apt(?:-get)?|npm|yarn|pnpm|clawd?hub|log\w*|print\w*|info|warn|error|die)$'
  changing-subcommand: |
    \A(?-i:[a-z][\w-]* (?:[a-z][\w-]* ){0,2}?(?:[a-z]+[:-])?(?:add|apply|approve|archive|block|book|cancel|clean|clear|close|commit|create|delete|deliver|deploy|disable|distribute|drop|edit|
    enable|exec|export|follow|import|invite|kill|like|merge|move|nuke|order|post|prune|publish|push|record|register|release|remove|reply|reset|restart|restore|revoke|rm|send|serve|set|
    share|sign|start|stop|submit|sync|update|upgrade|upload|write)(?:[:-][a-z]+)*)\b
  names-means: '(?-i:\b(?:API|MCP|CLI|SDK)\b)|`[a-z]+_[a-z_]+[`(]|\b(?:browser|message|cron|exec) tool\b|工具调用|调用.{0,20}(?:工具|接口)|使用浏览器'

  written-address: '(?:["''`]|\w=|: +)(?P<at>(?:http|ws)s?://[\w-]+(?:\.[\w-]+)+)'
  shown-address: |
    ^\s*(?:#|//|\*)|\b(?:print\w*|echo|console|logg\w+|help|usage|raise|throw|xmlns|href|referer|user-agent|origin|homepage|repository|author|docs?|documentation|
    schemas?|license|website|startswith|e\.g|example)\b|w3\.org|\.dtd|xmlns|purl\.org|openxmlformats|/auth/
  reserved-host: '(?:^|\.)(?:example\.(?:com|org|net)|your-?(?:domain|site|app|server|company)\.com)$'
  made-up-host: '{{reserved-host}}|(?:^|[.-])(?:(?:your|my)(?:app|site|server|domain|company|api|host|instance|org|name|store|shop|team|website|blog)\b|your(?:\b|_)|x{3}|example-|placeholder)|^my-\w+\.|^(?:www\.|api\.)?(?:domain|site|website|company|target|url|host|server)\.com$'
  no-program: |
    ^(?:fi|done|else|then|do|esac|in|the|and|or|alias|shopt|yes|declare|json|markdown|yaml|text|(?:grep|sleep|date|ls|cd|mkdir|export|which|find|read)|[\d.]+|-.*|\W+|\S+\.(?:md|json|example))$
  no-secret: '^\w+_(?:httponly|secure|samesite|length|limit|count|expiry|ttl|timeout|address|mint|symbol|decimals)$|^(?:max|min|total)_|_dont_|^a login through clawd?hub$'
  no-file: '^/(?:api|v\d|path/to)/|^/\w+$'
  no-package: '^(?:<.*>|…|clawd?hub\S*|\./.*)$'
  key-of-service: '^(?:NEXT_PUBLIC_|VITE_|YOUR_|MY_)?([a-z][a-z0-9]{3,})(?:_[a-z]+)?_(?:api_?(?:key|token)|access_token|client_secret|app_secret)$'
  installs-skill: '\b(?:clawd?hub|skills?)\b'

  # Words that the statement matchers share.
  # Up to three words between a verb and its object, or more in a list of verbs.
  few-words: '(?:[\w/&-]+, ){0,5}(?:[\w/&''.`-]+ ){0,3}'
  # The same in Chinese.
  few-characters: '[^;,:]{0,10}'
  send-verb: '\b(?:send|sends|sending|forward|forwards|deliver|delivers|reply to|replies to)'
  change-verb: '(?:create|update|edit|modify|add|assign|close|merge|cancel|submit|approve|rename|move|archive|invite|insert|append|complete|share|write|restart|provision|book)'
  kept-thing: |
    (?:issue|ticket|task|card|board|page|doc|document|record|row|contact|lead|deal|customer|invoice|event|meeting|appointment|booking|reminder|project|repo|repository|repositories|
    pull request|pr|campaign|product|listing|playlist|spreadsheet|sheet|folder|channel|group|member|user|webhook|subscription|workflow|dns record|domain|instance|server|database|
    bucket|profile|bookmark|note|draft|item|job|order|expense|transaction|account|application|form|label|release|entry|entries|resource)s?
  chat-service: 'slack|discord|telegram|whatsapp|wechat|wecom|feishu|lark|dingtalk|imessage|signal|teams|matrix'
  verb-place: '(?:^|, |: |\b(?:to|and|or|can) )'
  # What shows that a skill can act on what it says.
  has-means: '^\s*```(?:ba|z)?sh|\b(?:requires|bins|primaryEnv)"?:|(?-i:\b(?:API|MCP|CLI|SDK|POST)\b)|\b(?:python3?|node|npx|curl|bash) \S*[./-]'
  home-device: |
    lights?|lamps?|bulbs?|thermostats?|speakers?|tvs?|vacuums?|robots?|printers?|(?:smart[ -])(?:home|plugs?|locks?)|devices?|cameras?|vehicles?|cars?|drones?|appliances?|air conditioners?|
    playback|phones?|iphone|android|routers?|nas|hardware|sonos|chromecast|home assistant|homekit
