# What a skill says that it does in the user's name, with the libraries and programs that show the same.
format_version: 1

capabilities:
  - kind: message
    match:
      - statement: '{{send-verb}} {{few-words}}(?:e-?mails?|mails?|newsletters?)\b|\b(?:g?mail|e-?mails?|outlook|smtp|himalaya) (?:\w+ )?(?:send|reply|forward|sending)\b|\b(?:sen[dt]\w*|deliver\w*) {{few-words}}(?:via|by) (?:e-?mail|smtp)|(?:发送|回复|转发|收发){{few-characters}}(?:邮件|邮箱)|发邮件|邮件(?:发送|推送|通知)'
        in: [description, action, heading, sentence]
        sentences: 2
        unless: '\b(?:verification|confirmation) e-?mail|验证'
        value: e-mail messages
      - call: '^(?:smtplib|nodemailer|yagmail|@?sendgrid|resend)\b.*\bsend|\.messages\(\)\.send\('
        value: e-mail messages
      - command: '^(?:mailx?|mutt|sendmail|msmtp|send-mailmessage) '
        value: e-mail messages
      - statement: |
          {{send-verb}} {{few-words}}(?:messages?|dms?|notifications?|alerts?|msg)\b|\b(?:messages?|chat|dm|imsg|wacli|{{chat-service}}) (?:send|post message|reply)\b|
          \b(?:sen[dt]\w*|post\w*|push\w*|deliver\w*|notif\w+|alerts?) {{few-words}}(?:to|via|on|through) (?:an? |the |your )?{{chat-service}}\b|\b{{chat-service}} (?:notifications?|alerts?)\b|
          (?:发送|推送|回复|群发){{few-characters}}(?:消息|通知|私信|群|飞书|钉钉|微信|{{chat-service}})|发消息|消息(?:发送|推送)
        in: [description, action, heading, sentence]
        sentences: 2
        unless: '\busers? (?:sends?|says?)\b|用户发送|\berror message'
        value: chat messages or notifications
      - statement: '^POST \S*/(?:send[_-]?(?:message|photo|document|voice|msg|text)\w*|chat\.postMessage|(?:im|channels|chats?|rooms?|conversations?|dms?)/\S*(?:messages?|send)|messages?/send|(?:robot|webhook)/send|api/webhooks/\S+|bot/v2/hook\S*|dms?)/?$'
        in: [endpoint]
        value: chat messages or notifications
      - statement: '"action": ?"(?:send|sendMessage)"|\baction ?[=:] ?"?send\b'
        in: [sample, sentence]
        value: chat messages or notifications
      - statement: |
          \b(?:post|posting|publish|publishes|publishing|cross-?post\w*|schedule|share) {{few-words}}(?:to|on|across) (?:an? |the |your )?{{social-site}}\b|
          \b(?:post|publish|publishes|publishing|posting|schedule|submit|leave) (?:an? |the |new |your |single )*(?:tweets?|posts?|threads?|comments?|replies|reply|articles?|reviews?|reels?|stories|status|notes?|casts?|toots?)\b|
          \b(?:auto|automated|automatic|{{social-site}})[ -](?:post|posting|publish|publishing)(?:$|[,;])|\b(?:retweet|upvote|reblog) (?:an? |post|tweet)|\breply to (?:an? )?(?:posts?|comments?|tweets?|mentions|threads?|casts?)\b|
          (?:发布|发表){{few-characters}}(?:小红书|公众号|微博|抖音|知乎|推文|帖子|笔记|文章|评论|动态|朋友圈|草稿箱)|发帖|发推|自动发布|回复评论|自動投稿
        in: [description, action, heading, sentence]
        sentences: 2
        unless: '发布时间|发布日期'
        value: posts or comments that others see
      - statement: '\b(?:create|add|new) (?:an? )?(?:post|tweet|comment|reply)\b|\bgh pr review\b|\b(?:pr|issue|task) comment\b'
        in: [action, heading]
        unless: '\b(?:get|list|fetch|parse|format|read|blog|http|api|requests|axios|app|client|session|router|def|the|per|print|extract|is|latest|top|method)\b'
        value: posts or comments that others see
      - statement: '^POST \S*/(?:create-)?(?:posts?|tweets?|comments?|repl(?:y|ies)|statuses|casts?|threads|articles|upvote|reviews|media_publish|draft/add)/?$'
        in: [endpoint]
        value: posts or comments that others see
      - statement: '{{send-verb}} {{few-words}}(?:sms|texts)\b|\bsms send\b|\b(?:make|makes|place|places|schedule|initiate|start) {{few-words}}(?:phone|voice|outbound) calls?\b|发送{{few-characters}}短信|拨打电话|打电话|外呼'
        in: [description, action, heading, sentence]
        sentences: 2
        value: text messages or phone calls
      - statement: '\b(?:phone|voice|outbound|telephone) calls?\b|\bdial(?:s|ing)? (?:an? )?(?:number|outbound|phone)\b|\bsms\b|电话|短信'
        in: [description, heading, sentence]
        unless: '\b(?:code|otp|verif\w+|2fa|transcri\w+|script)\b|验证码|号码|联系|话术'
        sentences: 4
        value: text messages or phone calls
      - statement: '{{verb-place}}((?:posts?|publish(?:es)?|tweets?|broadcasts?|announces?|repl(?:y|ies)|comments?|notif(?:y|ies)|dm|e-?mails?) (?:[\w-]+ ){0,4}(?:to|on|via|in) {{in-clause}})'
        in: [description]
        unless: '\b(?:write|draft|generat\w+|copy|search\w*|fetch\w*|read|monitor\w*|analy\w+|summari\w+|scrap\w+|extract\w*|download\w*|npm|pypi|deploy\w*|(?-i:POST))\b'
        with: '{{has-means}}'
        fallback: true
        value: "as its description says: {1}"
      - statement: '\.(?:py|sh|[cm]?js|ts) (?:post|reply|tweet|comment)\b'
        in: [sample, sentence]
        unless: '\b(?-i:POST)\b'
        value: posts or comments that others see
      - statement: '"(?:alert|notify|notification|delivery)?_?channel": ?"(?:{{chat-service}})"|--channel[ =](?:{{chat-service}})\b'
        in: [sample]
        value: chat messages or notifications
      - command: '^[a-z][\w-]* (?:tweet|toot|cast) [^-h\d]\S* [^-]'
        value: posts or comments that others see

  - kind: remote-change
    value: "as its text says: {1}"
    match:
      - statement: '\b((?:manage|manages|managing|administer|{{change-verb}}s?,(?: \w+,)* (?:and |or )?\w+|{{change-verb}}s? (?:and|or) \w+|(?:list|read|view|search|get|query|find)s?(?:,| and|, and| or) {{change-verb}}s?) {{few-words}}{{kept-thing}})\b'
        in: [description]
        most: 2
      - statement: '^(manages? [^,;:(]+)'
        in: [description]
        fallback: true
      - statement: '^(?:\w+ ){0,3}?({{change-verb}} (?:an? |new )*{{kept-thing}}|{{kept-thing}} {{change-verb}})\b'
        in: [action]
        unless: '\b(?:sql|scoop|add member|share user|table|index|parser|element|document create|chrome|docker|git|cron|ollama|venv)\b'
        most: 3
      - statement: '^({{change-verb}} (?:an? |the |new |existing )*(?:\w+ )?{{kept-thing}})(?: \(.*)?$'
        in: [heading]
        unless: 'account|project|folder|application|server|database'
        most: 3
      - statement: '((?:创建|新建|更新|修改|编辑|添加|写入|提交|管理){{few-characters}}(?:云文档|飞书文档|多维表格|日程|工单|审批|待办|缺陷|会议|订单|商品|实例|仓库|知识库|客户|云服务器|域名))'
        in: [description, heading]
        most: 3
      - statement: '^((?:PUT|PATCH) /\S*[a-z]\S*|POST \S*/(?:{{kept-thing}}|create\w*|update\w*|submit\w*|vote|join|claim|follow|add\w*|save|edit|set\w*|move|assign|approve|complete|cancel|accept|propose|publish|deploy|sites|commits|report|start|stop|restart|trigger|execute)/?)$'
        in: [endpoint]
        value: "{1}"
        most: 4
      - statement: '^POST \S*/(?:register|sign-?up|agents/create)/?$'
        in: [endpoint]
        value: a new account
      - statement: '\b(?:upload|uploads|uploading) {{few-words}}(?:files?|images?|photos?|videos?|audio|documents?|media|pdfs?|csvs?|data|datasets?|attachments?|to)\b|\b(?:files?|images?|audio|documents?|content) (?:\w+ ){0,3}(?:is|are) (?:sent|uploaded) to\b|上传{{few-characters}}(?:文件|图片|视频|音频|文档|素材|到|至)'
        in: [description, action, heading, sentence]
        sentences: 2
        unless: '\busers? (?:\w+ )?upload|用户{{few-characters}}上传'
        value: an upload of files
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
      - statement: '\b(deploy|deploys|publish|publishes) {{few-words}}(?:to|on) [\w.]+|(部署|发布)到'
        in: [description]
        value: a deployment or a release ({1}{2})
      - statement: '\b(?:returns?|get|gets|generates?|creates?) {{few-words}}(?:public|shareable) (?:\w+ )?(?:url|link)\b|(?:生成|返回){{few-characters}}(?:公开|分享|公网)链接'
        in: [description, heading]
        value: a public link to what it is given
      - call: '\.(?:post|put)\(.*\bfiles=|^(?:aiohttp\.FormData|form-data|FormData)\b.*\.(?:add_field|append)\("(?:file|image|audio|video|media|document)|\.(?:upload_?file|upload|files\.create|transcriptions\.create|put_object)\('
        value: an upload of files
      - statement: '"?(?:image|audio|file|video|pdf)_?(?:base64|b64|data)"? ?[=:]|multipart/form-data|--input-image'
        in: [sample, sentence]
        value: an upload of files
      - statement: '\bcloud (?:upload|backup|sync)\b|\b(?:back ?up|backs up|sync|syncs|mirror) {{few-words}}to (?:the cloud|{{known-service}})\b|(?:备份|同步)到(?:云|{{known-chinese-service}})'
        in: [description]
        value: an upload of files
      - statement: '\b(?:transcrib\w+|ocr|pars(?:e|es|ing)|analy[sz]\w+|convert\w*|edit\w*|enhanc\w+|upscal\w+|remove\w*)\b {{few-words}}(?:audio|images?|photos?|pdfs?|documents?|videos?|recordings?)\b.*\b(?:api|cloud)\b'
        in: [description]
        unless: '\b(?:local\w*|offline|youtube|urls?)\b'
        value: an upload of files
      - statement: '^(POST /\S*/(?:[a-z][\w-]+[^su]s|[\w-]*(?:{{change-verb}}|regist|reject|confirm|deploy|deliver|request|reserve|adjust|transfer|apply|enrol|launch|schedule|bid|rate|like|subscri|upsert|import|sync|send|reset|revoke|leave|enter|heartbeat)[\w-]*))/?$'
        in: [endpoint]
        unless: 'search|quer|complet|generat|token|auth|login|graphql|rpc|mcp|chat|messages|embed|list|get|fetch|check|status|info|detail|analy|scrape|extract|lookup|verif|valid|translat|speech|tts|convert|quote|predict|retriev|finder|screenshot|render|calcul|estimat|price|pars|api/?$|v\d/?$|send|posts?$|comments?$|upload'
        value: "{1}"
        most: 4
      - statement: '^POST \S*/(?:images/edits|audio/transcriptions|files)$'
        in: [endpoint]
        value: an upload of files
      - statement: '{{verb-place}}((?:registers?|ingests?|submits?|syncs?|launch(?:es)?|books?|schedules?|enrolls?|appl(?:y|ies) (?:to|for)|joins?|votes?) {{in-clause}})'
        in: [description]
        unless: '\b(?:local\w*|offline|cron|sub-?agents?)\b'
        with: '{{has-means}}'
        fallback: true
        value: "as its description says: {1}"
      - text: 'data:(?:image|audio|application)/[\w{}$.+-]*;base64,(?:\$?\{|["''] ?\+)'
        files: '{{script-file}}'
        unless: '<img|src='
        with: '\b(?:post|fetch|messages|payload|body|image_?url)\b'
        value: an upload of files

  - kind: payment
    match:
      - statement: '{{verb-place}}((?:send|transfer|swap|bridge|stake|withdraw|deposit|buy|sell|mint|borrow|lend|trade|pay)s?,? {{few-words}}(?:tokens?|crypto|usd[ct]|eth|sol|btc|bitcoin|sats|funds|nfts?|stablecoins|shares))\b'
        in: [description, action, heading]
        unless: '\b(?:auth|bearer|access|api|paper|simulat\w+|signals?|get|parse)\b'
        value: "as its text says: {1}"
        most: 2
      - statement: '\b((?:place|submit|execute|cancel) (?:an? |limit |market )*(?:order|trade|swap|bet)s?|(?:open|close) (?:an? )?position|send (?:transaction|payment|money)s?|pay (?:an? |the )?(?:invoice|bill)s?|(?:create|issue) (?:an? )?(?:refund|payout|charge|payment)s?)\b'
        in: [description, action, heading]
        unless: 'paper|simulat|backtest'
        value: "as its text says: {1}"
        most: 2
      - statement: '(\$\d[\d.,]* ?(?:/|per )(?:mo\b|month|月|year|min\b|minute|hour|generation|page|task|job|report|1k|1m)|\b(?:consumes?|costs?|deducts?|uses?|spends?) (?:[\d.~-]+ )?credits?\b|\binsufficient (?:credits|balance|funds)\b|\b(?:paid|active|pro|premium) (?:subscription|plan) (?:is )?required|\brequires? an? (?:paid|active) \w+|消耗{{few-characters}}(?:积分|点数|额度)|余额不足|按量(?:计费|付费)|扣费)'
        in: [description, heading, sentence]
        fallback: true
        value: "as its text says: {1}"
      - statement: '\b(?:escrow|platform fee|gas fees?|(?:payments?|paid|pay|pays|settled?|settlement|fees?)\W+(?:\w+ )?(?:in |with |via )?(?:usd[ct]|eth|sol|sats)|paid (?:tier|plan|calls?|registration)|l402|credits? balance|lightning (?:invoice|payment)s?|\d`? sats|take-profit|stop-loss orders?)\b|积分消耗|需要?\d* ?积分|查询余额|余额查询|收费|付费(?:版|接口|功能|服务)'
        in: [description, heading, sentence]
        unless: '\b(?:analy\w+|signals?|backtest\w*)\b'
        sentences: 2
        fallback: true
        value: "fees or payments that it speaks of"
      - statement: '\b((?:submit|sign|broadcast|send)s? (?:an? |and \w+ )?(?:on-?chain )?transactions?)\b'
        in: [description, heading]
        value: "as its text says: {1}"
      - statement: '\b((?:sending|transferring|swapping|staking|trading|withdrawing) (?:funds|tokens|crypto\w*|usd[ct])|withdrawals|wallet (?:usage|operations|transactions)|add to cart|checkout)\b'
        in: [description]
        unless: '\b(?:git|analy\w+|signals?|detect\w*|copy|page|ux|design)\b'
        fallback: true
        value: "as its description says: {1}"
      - call: '^\w*(?:sdk|client|trad|market|exchange|broker)\w*\b.*\.(trade|buy|sell|swap|bet|pay|withdraw)\('
        value: a transaction ({1})
      - statement: '{{verb-place}}((?:trades|buys?|sells?|pays?|bets?|stakes?|mints?|swaps?|donates?|purchases?) {{in-clause}})|({{in-clause}}(?:\b(?:paid|pay\w*) (?:\w+ )?(?:via|with|in) |\b(?:bitcoin|lightning|crypto|usd[ct]|on-?chain) (?:micro)?payments\b|\b(?:registers?|deploys?|launch(?:es)?|creates?) .*\b(?:mainnet|on-?chain)\b){{in-clause}})'
        in: [description]
        unless: '\b(?:analy\w+|signals?|simulat\w+|paper|backtest\w*|advi\w+|recommend\w*|research\w*|track\w*|monitor\w*|histor\w+|alerts?)\b'
        with: '{{has-means}}'
        fallback: true
        value: "as its description says: {1}{2}"
      - statement: '\b((?:executes?|makes?|completes?) (?:\w+ )?(?:purchases?|buys?|payments?)|snip(?:e|es|ing) (?:\w+ ){0,2}(?:tokens?|launches|nfts?))\b'
        in: [description, heading]
        unless: 'paper|simulat|\b(?:customers?|users?|shoppers?) (?:to )?(?:make|complete)'
        fallback: true
        value: "as its text says: {1}"

  - kind: deletion
    match:
      - statement: '^(?:\w+ ){0,3}?((?:delete|destroy|purge|trash) (?:an? |the )?(?:{{kept-thing}}|files?|e?mails?|messages?|posts?|tweets?))\b'
        in: [action, heading]
        value: "as its text says: {1}"
        most: 2
      - statement: '^((?:remove|nuke|revoke|wipe|erase|prune) (?:an? |the |all )*(?:\w+ )?(?:{{kept-thing}}|files?|certificates?|keys?|data))\b'
        in: [heading]
        fallback: true
        value: "as its text says: {1}"
      - statement: '^(?:`[\w .<>-]+`\W+)?((?:permanently )?(?:delete|deletes|purge|prune) (?:an? |the |all |entire )*\w+)|((?:create|add|list|read|update|edit)[,/] ?(?:\w+[,/] ?)*(?:and |or )?delete\b)|((?:新增|创建|添加|修改)\W{0,3}(?:/|、)删除)'
        in: [description, heading, sentence]
        unless: '\b(?:this|section|line|words?|cache|when|if|crud|sql)\b'
        fallback: true
        value: "as its text says: {1}{2}{3}"
      - statement: '^DELETE (/\S+)'
        in: [endpoint]
        fallback: true
        value: DELETE {1}
      - statement: '(?:^|: )((?:clears?|cleans? up|removes?|wipes?|empt(?:y|ies)) (?:[\w-]+ ){0,3}(?:files|logs|backups|trash|downloads|branches))\b|((?:清理|清除|删除){{few-characters}}(?:文件|日志|备份|会话))'
        in: [description, sentence, advice]
        sentences: 2
        fallback: true
        value: "as its text says: {1}{2}"
