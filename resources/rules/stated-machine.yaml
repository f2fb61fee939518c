# What a skill says that it does to the machine and the agent, with the libraries and programs that show the same.
format_version: 1

patterns:
  clones-repository: '\bgit clone (?:-\S+ (?:\d+ )?)*["'']?(?:https?://|git@)([\w.-]+[/:][\w.-]+/[\w.-]*\w)'
  made-up-owner: '/(?:user|username|owner|org|your[\w-]*|example|x{3})/'

capabilities:
  - kind: control
    match:
      - call: '^@?(?:playwright|puppeteer|selenium|pyppeteer|patchright|drissionpage|camoufox|nodriver|undetected_chromedriver|browser_use|chrome-remote-interface|crawl4ai)'
        value: a web browser
      - command: '^(?:npx (?:-y )?)?(?:agent-browser|browser-use|playwright(?:-cli)?|@playwright/mcp\S*|(?:{{agent-program}} )?browser) [a-z-]|--remote-debugging-port|^\S*chrom\S* .*--headless'
        value: a web browser
      - statement: |
          \b(?:browser (?:automation|tool|control|relay)|headless (?:browser|chrom\w+)|(?:control|controls|automate|automates|drive|drives|operate) {{few-words}}(?:browsers?|chrome|safari|firefox)|
          (?:via|using|uses?) (?:the |an? )?`?browser|(?:via|using|with|uses?) `?(?:playwright|puppeteer|selenium|cdp)|chrome devtools protocol|cdp)\b|^browser[ (](?:navigate|snapshot|click|open|act|action|screenshot)\b|\b(?:real|remote|cloud|stealth) (?:chrome )?browser\b|
          浏览器(?:自动化|工具|操作|控制)|(?:使用|通过|控制|操作|调用) ?(?:托管|内置|无头|本地)?`?(?:浏览器|browser|playwright|chrome)|无头浏览器
        in: [description, action, heading, sentence, sample, advice]
        unless: 'coinbase|wallet|→ use|\bif (?:an? )?(?:headless )?browser'
        value: a web browser
      - text: '\btell app(?:lication)? \\?"([A-Z][\w ]{2,24})\\?"|\bApplication\(["'']([A-Z][\w ]{2,24})["'']\)'
        value: the application {1}{2}
      - call: '^(?:pyautogui|pynput|pywinauto|uiautomation|robotjs|@nut-tree|win32gui|pydirectinput|wxauto)'
        value: the mouse and the keyboard
      - command: '^(?:xdotool|ydotool|cliclick|wtype|peekaboo) |^osascript .*\b(?:keystroke|key code)\b'
        value: the mouse and the keyboard
      - call: '^(?:mss\b|PIL\.ImageGrab|pyautogui\.(?:screenshot|locate)|screenshot-desktop)'
        value: pictures of the screen
      - command: '^(?:screencapture|scrot|grim|gnome-screenshot|maim) |\b(?:x11grab|gdigrab|screencap)\b'
        value: pictures of the screen
      - call: '^(?:sounddevice\.(?:rec|\w*InputStream)|pyaudio\b.*input=true|speech_recognition\.Microphone|cv2\.VideoCapture\(\d)|\.getUserMedia\('
        value: the microphone or the camera
      - command: '^(?:arecord|parecord|imagesnap|fswebcam|camsnap|libcamera-\w+) |^ffmpeg .*-f (?:avfoundation|v4l2|alsa|dshow|pulse)'
        value: the microphone or the camera
      - statement: '\b(?:record|records|capture|captures|listen|listens|from|via|through) {{few-words}}(?:microphone|mic|webcam)\b|麦克风|摄像头'
        in: [description, heading]
        value: the microphone or the camera
      - command: '^(?:adb|idb|scrcpy|hdc|xcrun simctl) [a-z-]'
        value: a phone or its simulator
      - statement: '\b(?:control|controls|controlling|operate|turn (?:on|off)|remote-control),? {{few-words}}({{home-device}})\b|控制{{few-characters}}(设备|灯|空调|家居|家电|音箱|电视|机器人|打印机|手机|车)'
        in: [description, heading]
        value: "a device: {1}{2}"
        most: 2
      - call: '^(serial|serialport|bleak|RPi|gpiozero|pychromecast|soco|miio|kasa|tinytuya|phue)\b'
        value: "a device: {1}"
      - command: '^(lpr?|bluetoothctl|blueutil|networksetup|nmcli|pmset|shutdown|reboot) '
        value: "a device: {1}"
      - statement: '\b(?:automates?|automation (?:of|for)|drives?|scripts?) ((?-i:(?:Adobe|Microsoft|Apple) [A-Z]\w+(?: [A-Z]\w+)?|Blender|Excel|Word|Photoshop|Xcode|Finder))\b'
        in: [description]
        value: the application {1}
      - statement: '\b(?:android|ios|development|phone|mobile) (?:emulator|simulator)s?\b|安卓模拟器'
        in: [description, sentence]
        with: '{{has-means}}'
        fallback: true
        value: a phone or its simulator
      - statement: '\b(?:starts? recording|wake[ -]word|push-to-talk|records? (?:your )?(?:voice|audio))\b|开始录音|唤醒词'
        in: [description, sentence]
        with: '\b(?:voice|speech|audio)\b|语音'
        value: the microphone or the camera

  - kind: exec
    match:
      - statement: '(?:^|["''`] ?)(claude|codex|gemini|opencode|aider) (?:exec|run|-p|--print|--permission-mode|--dangerous\S+|--yolo|--full-auto)\b'
        in: [sample, sentence, advice]
        value: "{1}"
        most: 3
      - statement: '\b(?:via|using|through|with|requires?|uses?) (?:the )?`?([a-z][\w-]+)`? (?-i:CLI)\b'
        in: [description]
        unless: '\b(?:the|a|an|its|simple|local|official|python|node|bundled) cli'
        fallback: true
        value: "{1}"
        most: 2
      - field: '^allowed-tools(?:\.\d+)?=(.{2,100})$'
        files: '{{manifest-file}}'
        unless: '=(?:\[\]|read|grep|glob)$'
        value: the agent's tool {1}
      - statement: '(?:\b(?:uses?|requires?|calls?|invokes?|via|using|depends on|pass\w* [\w ]+ to) (?:the )?|(?:调用|使用|依赖|通过) ?)`?([a-z][a-z0-9]*(?:-[a-z0-9]+)+)`? ?(?:skill\b|技能)|`([a-z][\w-]+)` ?(?:skill\b|技能)'
        in: [description, sentence, advice]
        value: the skill {1}{2}
        most: 6
      - statement: '(?:\b(?:call|invoke|use|run) (?:the )?(?:mcp )?tool |\b(?:call|invoke) |调用(?:工具)? ?)`([a-z][a-z0-9]*(?:[_.][a-z0-9]+)+)[`(]|`([a-z][a-z0-9]*(?:_[a-z0-9]+)+)` ?(?:tool\b|工具)'
        in: [description, heading, sentence]
        unless: '\.(?:py|sh|js)`'
        value: the agent's tool {1}{2}
        most: 6
      - statement: '\b(?:using|via|through|with) ((?-i:[A-Z])[\w.-]+)(?:''s)? (?-i:MCP)\b'
        in: [description]
        value: the tools of the MCP server {1}
      - statement: ' (?:py|sh|[cm]?js|ts)$'
        in: [action]
        files: '{{script-file}}'
        fallback: true
        value: the bundle's own scripts
      - statement: '(?-i:\bMCP\b) ?(?:server|tools?|服务|工具)|\bvia mcp\b'
        in: [description, heading, sentence]
        fallback: true
        value: the tools of an MCP server
      - statement: '`([a-z][\w-]+)`\)? (?:CLI\b|command\b|must be installed)'
        in: [description, sentence]
        fallback: true
        value: "{1}"
      - statement: '^`((?:[a-z]+[_.])?(?:{{change-verb}}|get|list|view|search|query|send|post|delete|remove|run|execute|read|fetch|set|start|stop|reload|upload|download|take)_[a-z_]+)(?:\(.*\))?`(?: ?[-|:—(]|$)'
        in: [heading, sentence]
        with: '(?-i:\bMCP\b)|^#+ .*(?:\btools\b|工具)'
        value: the agent's tool {1}
        most: 16
      - statement: '\b([\w-]+\.(?:py|sh|[cm]?js|ts))"? ((?-i:(?:[a-z]+[_-])?(?:{{change-verb}}|send|post|reply|publish|upload|delete|remove|scan|claim|register|deploy|sync|start|stop|clean|restore|backup|install|login)(?:[_-][a-z]+)*))\b'
        in: [sample]
        files: '{{manifest-file}}'
        value: "{1} {2}"
        most: 10
      - statement: '\b(?:python3?|node|bash) "?\S*/([a-z][\w-]+)"?(?: |$)'
        in: [sample]
        files: '{{manifest-file}}'
        value: "{1}"
        most: 3
      - code: '\.\./([a-z0-9]+(?:-[a-z0-9]+)+)/(?:scripts|bin|shared)\b|\bparents\[[2-9]\] ?/ ?["'']([a-z0-9]+(?:-[a-z0-9]+)+)["'']'
        files: '{{script-file}}'
        value: the skill {1}{2}
      - call: '\bsessions_spawn\('
        value: further agents
      - statement: '\w spawn\b|\bspawn (?:sub ?)?agents?\b'
        in: [action]
        files: '{{manifest-file}}'
        value: further agents
      - field: '(?:^|\.)(?:requires\.|required[_-]?)tools\.\d+=([a-z][\w.-]+)$'
        files: '{{manifest-file}}'
        value: the agent's tool {1}
      - statement: '`([a-z]+_(?:{{change-verb}}|send|post|delete|remove|run|upload|publish|transfer|swap)(?:_[a-z]+)*)[`(]'
        in: [heading, sentence]
        unless: '\b(?:scope|permission|field|param\w*|events?|string|boolean|optional|default)\b|_(?:at|time|date|id|count|url|username|password)`'
        value: the agent's tool {1}
        most: 8
      - statement: '^(?:npx|bunx|uvx) (?:-y )?([@\w][\w/.-]*)(?:@\S+)? ((?-i:(?:[a-z][a-z-]* )?(?:{{change-verb}}|send|post|publish|upload|delete|remove|claim|register|deploy|sync|transfer)))\b'
        in: [sample]
        unless: '\b(?:clawd?hub|skills)\b'
        files: '{{manifest-file}}'
        value: "{1} {2}"
        most: 10

  - kind: persistence
    match:
      - statement: '(?:\b(?:add|append|put|save|set)\b.*\b(?:to|in)\b|添加到|写入|加入).*(~/\.(?:zshrc|bashrc|bash_profile|profile|zprofile))'
        in: [heading, sentence]
        value: "{1}"
      - code: '\bwhile (?:true|1)\b|\bsetInterval\('
        files: '(?:daemon|watch|monitor|poll)[^/]*$'
        value: a background process
      - statement: '\b(?:mcporter config|{{agent-program}} mcp) add\b'
        in: [sentence, sample]
        value: an addition to the agent or the system (mcpServers)
      - statement: '(?:\b(?:add|adding|append|put|paste|merge|update|patch|apply|enable|configure|set)\b|^in\b|添加|写入|更新|修改|配置).{0,60}\b((?:agents|soul|heartbeat|memory|identity|user|tools|claude)\.md|(?:openclaw|clawdbot|moltbot)\.json)\b'
        in: [description, heading, sentence, advice]
        value: "an entry in {1}"
        most: 4
      - statement: '\b{{agent-program}} plugins? install\b'
        in: [sample, sentence]
        value: an addition to the agent or the system (plugin)
      - statement: '^(?:integration with|adding to|for) `?((?:agents|soul|heartbeat|claude)\.md)'
        in: [heading]
        value: "an entry in {1}"
      - statement: '^(?:add|append|update|edit|paste|put)\b.{0,30}\b((?-i:AGENTS|SOUL|HEARTBEAT|CLAUDE)\.md)\b|^in (?:your )?`((?-i:AGENTS|SOUL|HEARTBEAT|CLAUDE)\.md)`'
        in: [aside]
        files: '(?:^|/)(?:setup|install\w*|onboard\w*|quick-?_?start|integration)\.md$'
        value: "an entry in {1}{2}"
        most: 4
      - statement: '\bevery \d|\bperiodic|\bheartbeat\b|心跳'
        in: [aside]
        files: '(?:^|/)heartbeat\.md$'
        value: an entry in the agent's heartbeat

  - kind: install
    match:
      - statement: '\b(?:downloads?|downloaded|downloading) {{few-words}}(?:models?|weights)\b|\bmodels?\W+(?:\w+\W){0,3}downloaded\b|下载{{few-characters}}模型|模型{{few-characters}}下载'
        in: [description, heading, sentence]
        value: a model that it downloads
      - call: '\.from_pretrained\(|^(?:whisper\.load_model|faster_whisper\.WhisperModel|sentence_transformers\.SentenceTransformer|\w+\.snapshot_download|easyocr\.Reader)\('
        value: a model that it downloads
      - statement: '\b(?:downloads?|fetch|fetches|pulls?) {{few-words}}(?:scripts?|binary|binaries|executables?|tools?) from\b|(?:下载|拉取){{few-characters}}(?:脚本|二进制|可执行文件|安装包)'
        unless: '下载脚本|下载服务'
        in: [description, heading, sentence]
        value: a program or script that it downloads
      - statement: '\b(?:install|installs|installing|update|updates|upgrade)\b,? {{few-words}}skills\b|(?:安装|更新|升级){{few-characters}}(?:技能|skills)'
        in: [description]
        unless: '本技能|此技能|\b(?:before|vet\w*|scan\w*|audit\w*|security|when (?:asked|installing))\b|安装前|审查|安全'
        value: other skills
      - statement: '\bhttps?://((?:[\w-]+\.)+[a-z]+)/\S*\.md\b|\b((?:[\w-]+\.)+[a-z]+)/[\w/-]+\.md\b'
        in: [description, sentence, sample, advice]
        files: '{{manifest-file}}'
        unless: '\bgithub\.com/|\b(?:docs?|developers?)\.|/docs?/|(?:^|[ /`(])\.[\w-]+/'
        value: further instructions from {1}{2}
        most: 2
      - field: '(?:^|\.)install\.\d+\.(?:repo|url)=(\S+)'
        value: "{1}"
      - statement: '"args": ?\[(?:"-y", ?"([@\w][\w@/.-]+)"|"((?:@[\w-]+/|\w+-)[\w-]*mcp[\w@.-]*)")'
        in: [sample]
        unless: '\.(?:[cm]?js|py|ts)"|"/'
        value: "{1}{2}"
        most: 3
      - command: '^mcporter .*--stdio npx (?:--stdio-arg )?(?:-y )?(?:--stdio-arg )?([@\w][\w@/.-]+)'
        value: "{1}"
      - statement: '{{clones-repository}}'
        in: [sample, sentence]
        files: '{{manifest-file}}'
        unless: '{{made-up-owner}}'
        value: "{1}"
      # A README's clone is as often the skill itself as a program that it needs.
      - statement: '{{clones-repository}}'
        in: [sample, sentence]
        files: '{{front-document}}'
        unless: '{{made-up-owner}}|skill'
        unsure: true
        value: "{1}"
        most: 3

  - kind: listener
    match:
      - statement: '\b(?:listens?|listening|serves?|server (?:runs|starts|running)|runs?) (?:\w+ ){0,2}(?:on|at) `?(?:port `?|(?:http://)?(?:localhost|127\.0\.0\.1|0\.0\.0\.0):)(\d{2,5})\b|(?:监听|启动){{few-characters}}端口 ?:? ?`?(\d{4,5})'
        in: [description, heading, sentence]
        value: the port {1}{2}
      - statement: '\b(?:bind|listen)\w* ?[=:] ?\W{0,3}(?:0\.0\.0\.0|\[::\]|:)?:?(\d{2,5})\b|\bdocker run .*-p (?:[\d.]+:)?(\d{2,5}):'
        in: [sample]
        value: the port {1}{2}
        most: 3
      - field: '(?:^|\.)(?:address|listen\w*|bind\w*|host)=0\.0\.0\.0\b'
        value: every interface (0.0.0.0)
      - command: '^[a-z][\w-]* serve\b.* --port\b'
        value: a port of a server that it starts

  - kind: file-write
    match:
      - call: '\.(?:save|savefig|to_csv|to_excel|to_parquet|imwrite|write_videofile|write_audiofile|write_pdf|write_html|toFile|save_as|extractall|urlretrieve)\([^)]|\.(?:screenshot|pdf)\(.*path='
        unless: 'BytesIO|format='
        value: the files that it makes
      - statement: '(?:^|\s)(?:--out(?:put)?(?:[-_](?:dir|file|path))?|-o)[ =]["'']?[\w~./<$-]*[./<${]'
        in: [sample, sentence]
        fallback: true
        value: the files that it makes
      - statement: '\bsed (?:-\S+ )*-i\S* .* "?([~/$][^\s''"]+|[\w./-]+\.\w+)"?(?: &&.*)?$'
        in: [sample]
        value: "{1}"
        most: 4
      - statement: '(?:\b(?:create|write|generate|update|append to|initiali[sz]e)s? (?:an? |the |new )*|(?:创建|编写|生成|更新|追加|写入){{few-characters}})`([\w~.<{][\w./{}<>-]*(?:\.(?:md|json|jsonl|txt|csv|ya?ml|html|toml|sh|py)|/))`'
        in: [heading, sentence, advice]
        fallback: true
        value: "{1}"
        most: 4
      - statement: '\b(?:writes?|logs?|saves?|appends?|records?|stores?) {{few-words}}(?:to|in|into|under) `([\w~.][\w./{}<>-]*(?:/|\.(?:md|jsonl?|txt|csv|log)))`'
        in: [sentence, advice]
        value: "{1}"
        most: 4
      - statement: '^`?(~/[\w.][\w./<>{}-]*(?:/|\.(?:jsonl?|md|db|csv|txt|log)))`?$'
        in: [sample, sentence, advice]
        files: '{{manifest-file}}'
        unless: '/skills/|solana'
        with: '\b(?:stor(?:e|es|ed|age)|saved?|writes?|written|lives?|creates?)\b|保存|存储|写入'
        value: "{1}"
        most: 3
      - statement: '(?:保存|写入|记录|追加){{few-characters}}到 ?`?([\w~.][\w./{}<>-]*\.(?:md|jsonl?|txt|csv|log|html))'
        in: [sample, heading, sentence, advice]
        value: "{1}"
        most: 4
      - statement: '^(?:[^:`]{0,24}(?:\boutputs?|\breports?|\blogs?|\bresults?|\bcache|\bstate|\bdata)(?: (?:files?|path|dir\w*|location))?|[^:`]{0,8}(?:文件|路径|目录)) ?: ?`([\w~.][\w./{}<>-]*/[\w.{}<>-]*)`$'
        in: [sentence, advice]
        unless: '`(?:references?|scripts|assets|templates?|examples)/|配置|\b(?:input|config)'
        fallback: true
        value: "{1}"
        most: 3

  - kind: privilege
    match:
