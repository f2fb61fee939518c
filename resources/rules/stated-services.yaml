# Outside services that a skill uses without writing their hosts: through a library, a program or a tool of the agent.
format_version: 1

patterns:
  # Services that hold accounts, and whose names are no ordinary words.
  known-service: |
    gmail|google (?:calendar|drive|docs|sheets|workspace|maps|places|cloud|analytics|ads|search console|tasks|meet|photos|trends|scholar|flights|imagen|gemini)|
    youtube|outlook|onedrive|sharepoint|microsoft (?:365|teams|graph|to ?do)|office 365|azure|aws|alibaba cloud|tencent cloud|cloudflare|vercel|netlify|heroku|digitalocean|
    supabase|firebase|github|gitlab|gitee|bitbucket|jira|confluence|trello|asana|clickup|todoist|ticktick|airtable|(?-i:Notion|Linear|Slack|Zoom|Stripe|Threads)|dropbox|icloud|figma|canva|
    salesforce|hubspot|zendesk|shopify|woocommerce|wordpress|mailchimp|sendgrid|twilio|paypal|quickbooks|xero|
    discord|telegram|whatsapp|wechat|wecom|feishu|lark|dingtalk|twitter|reddit|linkedin|instagram|facebook|tiktok|bluesky|mastodon|nostr|farcaster|pinterest|substack|moltbook|
    hacker news|product hunt|wikipedia|arxiv|pubmed|semantic scholar|zotero|spotify|strava|garmin|fitbit|whoop|oura|
    binance|coinbase|okx|bybit|hyperliquid|polymarket|kalshi|uniswap|coingecko|yahoo finance|tradingview|tushare|akshare|amazon|ebay|etsy|airbnb|
    xiaohongshu|douyin|bilibili|weibo|zhihu|taobao|baidu|perplexity|tavily|duckduckgo|brave search|firecrawl|apify|elevenlabs|openrouter|hugging ?face|heygen|testflight|app store connect|google play|brevo|tailscale|searxng|serpapi|coinmarketcap|open-meteo|(?-i:Runway|Replicate)|notebooklm|pinecone|shodan
  known-chinese-service: |
    飞书|钉钉|企业微信|微信公众号|公众号|微信|小红书|抖音|快手|微博|知乎|哔哩哔哩|B站|豆瓣|淘宝|天猫|京东|拼多多|闲鱼|美团|大众点评|携程|高德|百度|雪球|东方财富|同花顺|新浪|
    阿里云|腾讯云|华为云|火山引擎|腾讯文档|腾讯会议|语雀|网易云|支付宝|豆包|即梦|通义|智谱|滴答清单
  reaching-verb: |
    \b(?:via|through|using|from|search\w*|quer(?:y|ies|ying)|fetch\w*|scrap\w+|download\w*|monitor\w*|manag\w+|agent on|bot|client|wrapper|access\w*|connect\w*|integrat\w+|interact\w*|sync\w*|automat\w+|
    send\w*|post(?:ing)?|publish\w*|upload\w*|deploy\w*|trad(?:es?|ing)|control\w*|read|check|track\w*|triage|crawl\w*|api|cli|mcp|sdk)\b|
    通过|搜索|查询|获取|抓取|下载|监控|管理|访问|连接|同步|自动|发送|发布|上传|推送|调用|接入|读取|采集|操作
  no-service: |
    ^(?:(?:the|an?|this|that|these|its|their|your|our|any|all|no|each|every|use|uses|using|call|calls|get|set|check|with|via|from|for|and|or|requires?|when|if|full|free|paid|new|
    rest|restful|http|https|web|json|graphql|grpc|rpc|json-rpc|websocket|public|private|official|external|internal|local|remote|open|openapi|cloud|custom|direct|simple|unified|native|core|main|
    ai|llm|ocr|tts|mcp|cli|sdk|api|ui|url|python|node|node\.js|javascript|typescript|java|go|swift|data|search|image|images|video|chat|admin|agent|agents|model|browser|backend|
    openclaw|clawdbot|claude code|skill|gateway|key|oauth|markdown|pdf|word|excel|powerpoint|html|css|csv|svg|png|macos|linux|windows|ios|android|ubuntu|mac|wsl|docker|git|bash|powershell|applescript|ffmpeg|whisper|playwright|
    puppeteer|selenium|chrome|safari|sqlite|react|vue|rust|pillow|pandas|ollama|obsidian|apple|notes|silicon|english|chinese|japanese|moltbot|claude|codex|clawhub|skills|mermaid|latex|downloads|config|base|docs|bearer|your|invalid|missing|expired|some|other|service|provider|example|secret|user|embedding|vision|github_?actions|test|testing|design|build|create|generate|complete|comprehensive|query|access|manage|multiple|standard|real|batch)(?: |$))+$|-compatible$

capabilities:
  - kind: service
    value: "{1}"
    match:
      - statement: '\b({{known-service}})\b|({{known-chinese-service}})'
        in: [description]
        also: '{{reaching-verb}}'
        unless: '\b(?:content|videos?|posts?|copy|images?|captions?|optimi[sz]ed|slideshows?|ads) (?:\w+ )?for\b|配图|提示词库|风格|文案'
        value: "{1}{2}"
        most: 8
      - statement: '(?:\b(?:via|through|using|uses?|calls?|from|with|to|requires?|by|query|queries|wraps?) (?:the |an? |official |free |public )*|(?:通过|使用|调用|基于) ?)((?-i:[A-Z][\w.-]+(?: [A-Z][\w.-]+){0,2}?)) ?(?:(?:rest|graphql|http|web|open|public) ?)?(?-i:API)'
        in: [description, heading, sentence]
        most: 4
      - statement: '^((?-i:[A-Z])[\w.-]+(?: (?-i:[A-Z])[\w.-]+){0,2}?) (?:api )?integration\b'
        in: [description]
        unless: '^apple'
      - statement: '\b((?-i:[A-Z])[\w.-]+) (?-i:API)s?\b'
        in: [description]
        unless: '\b(?:design\w*|build\w*|document\w*|mock\w*|review\w*|best practices)\b'
        fallback: true
      - statement: '\b(?:via|through|using|powered by|on|from) ((?-i:[A-Z])[\w-]+ (?:AI|Cloud))\b'
        in: [description]
      - statement: '\b({{known-service}}) (?:api|account|oauth|bot|webhook|mcp|credentials|token)s?\b|\b(?:via|through) ({{known-service}})\b|(?:发送到|推送到|同步到|发布到|上传到|通过)({{known-service}}|{{known-chinese-service}})'
        in: [heading, sentence]
        value: "{1}{2}{3}"
        most: 5
      - statement: '\b(?:mcporter (?:call|list) (?:--server )?[''"]?|mcporter config add )([a-z][\w-]+)'
        in: [sentence, sample]
        value: the MCP server {1}
        most: 3
      - call: |
          ^@?(openai|anthropic|groq|mistralai|cohere|replicate|elevenlabs|deepgram|assemblyai|dashscope|zhipuai|volcengine|tencentcloud|langfuse|sentry|posthog|wandb|
          tavily|exa|firecrawl|apify|serpapi|duckduckgo|yfinance|akshare|tushare|baostock|efinance|ccxt|binance|alpaca|stripe|twilio|sendgrid|resend|supabase|firebase|pinecone|
          notion|slack|discord|telegram|spotipy|garminconnect|wikipedia|arxiv|pytrends|azure|huggingface|modelscope|runwayml|composio|todoist|jira|atlassian|fal)(?:[_/-][\w/-]*)?[.(]
      - call: '^(?:google\.(?:genai|generativeai)|@google/gen)'
        value: Google Gemini
      - call: '^(?:googleapiclient|googleapis|gspread|google\.cloud|@google-cloud|gtts|googletrans)\b'
        value: Google
      - call: '^(?:boto3|@?aws-sdk)\b'
        value: AWS
      - call: '^(?:alibabacloud|aliyunsdk|oss2|@alicloud)'
        value: Alibaba Cloud
      - call: '^(?:tweepy|twikit|twitter-api)'
        value: Twitter
      - call: '^(?:praw|snoowrap)\b'
        value: Reddit
      - call: '^(?:telethon|pyrogram|telebot|telegraf|grammy)\b'
        value: Telegram
      - call: '^(?:lark_oapi|@larksuiteoapi)'
        value: Feishu
      - call: '^(?:github|@octokit)\b'
        value: GitHub
      - call: '^(?:youtube[_-]transcript|pytube)'
        value: YouTube
      - call: '^ddgs\b'
        value: DuckDuckGo
      - call: '^(?:node-)?edge[_-]tts\b'
        value: Microsoft Edge TTS
      - call: '^(?:web3|ethers|viem|solana|@solana)\b.*(?:Provider|Client|Connection)\('
        value: a node of a blockchain
      - command: '^(?:uvx |npx )?(?:node-)?edge-tts '
        value: Microsoft Edge TTS
      - command: '^gh [a-z]'
        value: GitHub
      - command: '^(?:gog|gws|gcloud|gsutil|gcalcli|bq) [a-z]'
        value: Google
      - command: '^aws [a-z]'
        value: AWS
      - command: '^az [a-z]'
        value: Azure
      - command: '^(?:npx )?wrangler [a-z]'
        value: Cloudflare
      - command: '^(?:npx )?(vercel|netlify|heroku|railway|supabase|firebase|tailscale|ngrok|aliyun)(?:@\S+)? (?:deploy|login|up|publish|search|http|--prod)'
      - command: '^(?:cast (?:send|call)|solana (?:transfer|balance))\b'
        value: a node of a blockchain
      - command: '^(?:yt-dlp|you-get|gallery-dl) '
        value: the video sites that it is given
      - command: '^(?:ssh|scp|sshpass|sftp) |^rsync .*\w:'
        value: another machine, through SSH
      - statement: '\b(?:via|through|using|from|on|with|query|search|access) (?:the |your )?((?-i:[A-Z](?:-[A-Z])?[a-z][\w.-]+(?: [A-Z][a-z][\w.-]+)?))(?:''s)?(?: (?-i:MCP|CLI|SDK)|[,;]|\.?$| [a-z(])'
        in: [description]
        also: '\b(?:get|fetch\w*|retriev\w+|search\w*|quer\w+|access|sync\w*|download\w*|scrap\w+|connect\w*|interact\w*|look ?up|real-time|live|online|cloud|upload\w*|mcp|account)\b'
        fallback: true
        most: 2
      - statement: '\b({{known-service}})\b|({{known-chinese-service}})'
        in: [sentence]
        unless: 'github|{{chat-service}}|微信|飞书'
        value: "{1}{2}"
        sentences: 3
        fallback: true
        most: 4
      - statement: '\bcurl .*\$\{?\w*(?:url|host|base|endpoint)|^(?:POST|PUT|PATCH) /'
        in: [endpoint, sample]
        fallback: true
        value: an address that is known only at run time
      - statement: '\b(?:npx (?:-y )?)?(?:clawd?hub|skills) (?:search|find|explore|publish)\b'
        in: [sentence, sample]
        fallback: true
        value: a registry of skills
      - command: '^git (?:-C \S+ )?push\b'
        files: '{{manifest-file}}|{{script-file}}'
        value: the remote of a repository
      - statement: '\b(?:on|via|through|(?:sync\w*|push\w*|send\w*|publish\w*|export\w*|submit\w*|connect\w*) (?:\w+ ){0,3}to) ((?-i:[A-Z][a-z]+(?:[A-Z][a-zA-Z]+)?))(?:[,;]|\.?$| [a-z(])'
        in: [description]
        unless: '\b(?:based|built|focus\w*|relies|depending) on\b'
        with: '{{has-means}}'
        fallback: true
        value: "{1}"
      - statement: '\b({{known-service}})\b|({{known-chinese-service}})'
        in: [description, action, heading, sentence, advice]
        files: '{{manifest-file}}|{{script-file}}'
        unless: 'github|https?://'
        value: "{1}{2}"
        unsure: true
        most: 4
      - statement: '\b(?:x|twitter) account\b|\b(?:verification|claim) tweet\b|\btweets? (?:to )?verif'
        in: [description, sentence, sample]
        value: Twitter

  - kind: host
    match:
      - statement: '(?:\b(?:via|on|from|at|to|with|using|through|for|query|search) (?:the )?|\(|通过 ?|访问 ?|从 ?)(?:https?://)?((?:[a-z0-9][\w-]*\.)+(?:com|org|net|io|ai|dev|app|cn|tv|fm|xyz|co|me|fun|so|gg|in|ru|de))(?:[ ,;:)/]|\.?$|[^\x00-\x7f])'
        in: [description]
        unless: '\b(?:(?:built|made|created) by|docs|documentation|install|source|inspired|based on|get (?:an?|your|one))\b|github\.com|socket\.io|\.net\b.*\bc#|asp\.net'
        value: "{1}"
        most: 4
      - statement: '^(?:主页|入口|网址|站点|接口地址|数据源|数据来源|site|source|server|host|base|rpc(?: url)?|relay|mcp|websocket) ?: ?[`<]?(?:http|ws)s?://([\w-]+(?:\.[\w-]+)+)'
        in: [sentence, advice, sample]
        unless: 'github\.com'
        value: "{1}"
        most: 8
      - statement: '^(?:[^:/]{1,30}: ?|[^:/]{1,30} [-—] )?[`<]?https?://([\w-]+(?:\.[\w-]+)+)\S*$'
        in: [sentence, advice]
        unless: |
          github\.com|clawhub|substack|skills\.sh|npmjs|pypi|discord\.(?:gg|com/invite)|(?:twitter|x|linkedin)\.com/|t\.me/|ko-fi|\b(?:docs?|documentation|guide|reference|help|support|home ?page|website|site|source|repo\w*|
          issues|author|blog|dashboard|console|portal|sign ?up|register|pricing|premium|keys?|tokens?|settings|example|input|user|download|install\w*|feedback|community|developers?|platform|more|spec|demo)\b|
          文档|官网|注册|申请|控制台|示例|作者|仓库|教程|获取|用户|输入|反馈
        with: '\b(?:visit|fetch|scrape|crawl|browse|navigate|sources?|feeds?|rss|endpoints?|base url|rpc|mainnet|api|mcp)\b|抓取|访问|爬取|数据源|来源|搜索|接口'
        value: "{1}"
        most: 16
      - statement: '^["'']?\w*(?:server|host|address|endpoint|base_?url|api_?url|proxy|rpc\w*)["'']? ?[=:] ?["'']?(?:\w+://)?((?:[a-z][\w-]*\.)+(?:com|org|net|io|ai|dev|app|cn|co|me|xyz))\b'
        in: [sample]
        value: "{1}"
        most: 4
      - statement: '^[`<]?(?:http|ws)s?://([\w-]+(?:\.[\w-]+)+)\S*$'
        in: [sample]
        unless: 'github\.com'
        fallback: true
        value: "{1}"
        most: 4
      - statement: '\b(?:http|ws)s?://(localhost|127\.0\.0\.1)\b'
        in: [description, sentence, sample]
        fallback: true
        value: "{1}"
      - statement: '\bhttps?://((?:mcp|api)\.[\w.-]+\w)|\bhttps?://([\w.-]+\w)/\S*\bmcp\b'
        in: [description, sentence, sample, advice, aside]
        unless: 'github\.com|\b(?:docs?|documentation)\b|npmjs|smithery'
        fallback: true
        value: "{1}{2}"
        most: 3
      - statement: '(?:\b(?:visit|fetch|scrape|crawl|navigate to|browse to|query|call|download from)|访问|打开|抓取|爬取|请求|调用|导航到) ?:? ?[`<]?https?://([\w-]+(?:\.[\w-]+)+)'
        in: [description, sentence, advice]
        unless: '^访问 https://[\w.-]+/?$|clawhub|\b(?:keys?|tokens?|sign ?up|register|account|docs?|documentation|dashboard|console|settings|more)\b|github\.com|注册|申请|获取.{0,12}(?:key|token|密钥)|文档|控制台'
        value: "{1}"
        most: 8
      - statement: '\b(?:via|on|from|at|to|through) (?:https?://)?((?:[a-z0-9][\w-]*\.)+(?-i:[a-z]{3,8}|[a-z][a-gi-z]))(?:[ ,;:)/]|\.?$)'
        in: [description]
        unless: '\.(?:md|[cm]?[jt]sx?|py|json\w?|ya?ml|toml|txt|csv|html?|pdf|docx?|xlsx?|pptx?|png|jpe?g|svg|env|log|db|xml|cpp|rs|go|exe|zip|ini|conf|lock)\b|\b(?:built|made|created) by|\bdocs\b|github\.com'
        fallback: true
        value: "{1}"
      - statement: '^(?:mysql|psql|redis-cli|mongosh|clickhouse-client)\b.* (?:-h|--host)[ =]?((?:[\w-]+\.)+\w+)|^(?:ssh|scp|sftp) .*\w@((?:[\w-]+\.)+\w+)|\b(?:postgres(?:ql)?|mysql|redis|mongodb(?:\+srv)?|mqtts?)://(?:\S*@)?((?:[\w-]+\.)+[a-z]+)'
        in: [sample]
        value: "{1}{2}{3}"
        most: 3
      - statement: '^(?:api )?base url ?: ?[`<]?https?://([\w-]+(?:\.[\w-]+)+)'
        in: [aside]
        fallback: true
        value: "{1}"
        most: 2
      - field: '^servers\.\d+\.url=https?://([\w-]+(?:\.[\w-]+)+)'
        value: "{1}"
      - statement: '(?:\bhttps?://|`|^|\s)((?:[a-z0-9-]+\.)+(?-i:com|net|org|io|ai|app|dev|xyz|cn|co|me|fun|top|cloud|tech))(?:[`/\s,;)]|$)'
        in: [description, sentence, advice]
        files: '{{manifest-file}}'
        unless: 'github\.com|clawd?hub|npmjs|pypi|wikipedia|\bdocs?\.|\b(?:author|licen[sc]e|built by|made by)\b'
        fallback: true
        unsure: true
        value: "{1}"
        most: 3
