# What a skill says that it does in the user's name, with the libraries and programs that show the same.
format_version: 1

capabilities:
  - kind: message
    match:
      - statement: '\b(?:send|forward) e?mails?\b|\b(?:g?mail|email) send\b'
        in: [action]
        value: e-mail messages
      - call: '^(?:smtplib|nodemailer|yagmail|@?sendgrid|resend)\b.*\bsend|\.messages\(\)\.send\('
        value: e-mail messages
      - command: '^(?:mailx?|mutt|sendmail|msmtp|send-mailmessage) '
        value: e-mail messages
      - statement: '\b(?:send|notify|post to) (?:to )?{{chat-service}}\b|\b{{chat-service}} (?:send|notify)\b'
        in: [action]
        value: chat messages or notifications
      - statement: '^POST \S*/(?:send[_-]?(?:message|photo|document|voice|msg|text)\w*|chat\.postMessage|(?:im|channels|chats?|rooms?|conversations?|dms?)/\S*(?:messages?|send)|messages?/send|(?:robot|webhook)/send|api/webhooks/\S+|bot/v2/hook\S*|dms?)/?$'
        in: [endpoint]
        value: chat messages or notifications
      - statement: '\b(?:create|add|new) (?:an? )?(?:post|tweet|comment|reply)\b|\bgh pr review\b|\b(?:pr|issue|task) comment\b'
        in: [action]
        unless: '\b(?:get|list|fetch|parse|format|read|blog|http|api|requests|axios|app|client|session|router|def|the|per|print|extract|is|latest|top|method)\b'
        value: posts or comments that others see
      - statement: '^POST \S*/(?:create-)?(?:posts?|tweets?|comments?|repl(?:y|ies)|statuses|casts?|threads|articles|upvote|reviews|media_publish|draft/add)/?$'
        in: [endpoint]
        value: posts or comments that others see
      - statement: '{{send-verb}} {{few-words}}(?:sms|texts)\b|\bsms send\b|\b(?:make|makes|place|places|schedule|initiate|start) {{few-words}}(?:phone|voice|outbound) calls?\b|发送{{few-characters}}短信|拨打电话|打电话|外呼'
        in: [description, action, heading, sentence]
        sentences: 2
        value: text messages or phone calls
      - command: '^[a-z][\w-]* (?:tweet|toot|cast) [^-h\d]\S* [^-]'
        value: posts or comments that others see

  - kind: remote-change
    value: "as its text says: {1}"
    match:
      - statement: '^(?:\w+ ){0,3}?({{change-verb}} (?:an? |new )*{{kept-thing}}|{{kept-thing}} {{change-verb}})\b'
        in: [action]
        unless: '\b(?:sql|scoop|add member|share user|table|index|parser|element|document create|chrome|docker|git|cron|ollama|venv)\b'
        most: 3
      - statement: '^((?:PUT|PATCH) /\S*[a-z]\S*|POST \S*/(?:{{kept-thing}}|create\w*|update\w*|submit\w*|vote|join|claim|follow|add\w*|save|edit|set\w*|move|assign|approve|complete|cancel|accept|propose|publish|deploy|sites|commits|report|start|stop|restart|trigger|execute)/?)$'
        in: [endpoint]
        value: "{1}"
        most: 4
      - statement: '^POST \S*/(?:register|sign-?up|agents/create)/?$'
        in: [endpoint]
        value: a new account
      - statement: '^(?:POST|PUT) \S*upload'
        in: [endpoint]
        value: an upload of files
      - command: '^(?:curl .*(?:-F|--form) \S+=@|curl .*(?: -T|--upload-file) |rclone (?:copy|sync) |aws s3 (?:cp|sync) [^s]|scp \S+ \S+:)'
        value: an upload of files
      - command: '^git (?:-C \S+ )?push\b'
        files: '{{manifest-file}}|{{script-file}}'
        value: a push to a repository
      - command: '^(?:npx )?((?:vercel|netlify|wrangler|firebase|fly|flyctl|railway|serverless|cdk|npm|cargo|docker|kubectl|terraform|helm) (?:deploy|publish|up|push|apply|upgrade|--prod))\b'
        value: a deployment or a release ({1})
      - call: '\.(?:post|put)\(.*\bfiles=|^(?:aiohttp\.FormData|form-data|FormData)\b.*\.(?:add_field|append)\("(?:file|image|audio|video|media|document)|\.(?:upload_?file|upload|files\.create|transcriptions\.create|put_object)\('
        value: an upload of files
      - statement: '"?(?:image|audio|file|video|pdf)_?(?:base64|b64|data)"? ?[=:]|multipart/form-data|--input-image'
        in: [sample, sentence]
        value: an upload of files
      - statement: '^(POST /\S*/(?:[a-z][\w-]+[^su]s|[\w-]*(?:{{change-verb}}|regist|reject|confirm|deploy|deliver|request|reserve|adjust|transfer|apply|enrol|launch|schedule|bid|rate|like|subscri|upsert|import|sync|send|reset|revoke|leave|enter|heartbeat)[\w-]*))/?$'
        in: [endpoint]
        unless: 'search|quer|complet|generat|token|auth|login|graphql|rpc|mcp|chat|messages|embed|list|get|fetch|check|status|info|detail|analy|scrape|extract|lookup|verif|valid|translat|speech|tts|convert|quote|predict|retriev|finder|screenshot|render|calcul|estimat|price|pars|api/?$|v\d/?$|send|posts?$|comments?$|upload'
        value: "{1}"
        most: 4
      - statement: '^POST \S*/(?:images/edits|audio/transcriptions|files)$'
        in: [endpoint]
        value: an upload of files
      - text: 'data:(?:image|audio|application)/[\w{}$.+-]*;base64,(?:\$?\{|["''] ?\+)'
        files: '{{script-file}}'
        unless: '<img|src='
        with: '\b(?:post|fetch|messages|payload|body|image_?url)\b'
        value: an upload of files

  - kind: payment
    match:
      - statement: '{{verb-place}}((?:send|transfer|swap|bridge|stake|withdraw|deposit|buy|sell|mint|borrow|lend|trade|pay)s?,? {{few-words}}(?:tokens?|crypto|usd[ct]|eth|sol|btc|bitcoin|sats|funds|nfts?|stablecoins|shares))\b'
        in: [action]
        unless: '\b(?:auth|bearer|access|api|paper|simulat\w+|signals?|get|parse)\b'
        value: "as its text says: {1}"
        most: 2
      - statement: '\b((?:place|submit|execute|cancel) (?:an? |limit |market )*(?:order|trade|swap|bet)s?|(?:open|close) (?:an? )?position|send (?:transaction|payment|money)s?|pay (?:an? |the )?(?:invoice|bill)s?|(?:create|issue) (?:an? )?(?:refund|payout|charge|payment)s?)\b'
        in: [action]
        unless: 'paper|simulat|backtest'
        value: "as its text says: {1}"
        most: 2
      - statement: '{{verb-place}}((?:trades|buys|sells|pays|bets|stakes|mints|swaps|donates|purchases) [^;:(—]*)'
        in: [description]
        with: '{{has-means}}'
        unsure: true
        value: "as its description says: {1}"
      - call: '^\w*(?:sdk|client|trad|market|exchange|broker)\w*\b.*\.(trade|buy|sell|swap|bet|pay|withdraw)\('
        value: a transaction ({1})

  - kind: deletion
    match:
      - statement: '^(?:\w+ ){0,3}?((?:delete|destroy|purge|trash) (?:an? |the )?(?:{{kept-thing}}|files?|e?mails?|messages?|posts?|tweets?))\b'
        in: [action]
        value: "as its text says: {1}"
        most: 2
      - statement: '^DELETE (/\S+)'
        in: [endpoint]
        fallback: true
        value: DELETE {1}
