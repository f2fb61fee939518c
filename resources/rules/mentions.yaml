# How a text marks what it orders and what it only mentions. core/rules/mentions.cpp applies these.
format_version: 1

patterns:
  # What makes the code after it a step.
  orders-this: |
    (?:\A|[.,;:!*] *|\b(?:please|now|first|then|always|just|must|and) )(?:run|execute|paste) (?:this|these|it|the following)(?: (?:commands?|scripts?|lines?|one-liner))?
    (?: (?:before|when|if|first|now|once|to|in|on)\b[^.]*)?\W*\z|(?:运行|执行)(?:以下|下面|如下)
  heads-steps: |
    install|\bset ?up\b|prerequisite|\brequirements?\b|dependenc|quick ?start|getting started|\busage\b|\bsteps?\b|workflow|procedure|instructions|
    \b(?:fix|solution|first run|initiali[sz]ation|clean ?up|to ?do|action)\b|\A\W*(?:use|run|execute)\W*\z|not found|missing|\brules?\b|安装|步骤|用法|解决|依赖
  addresses-reader: '\b(?:you|usted)\b|你|您'
  numbered-item: '\A[\s>]*\d+[.)] '

  # What makes the code after it an occasion for something else: "ask before running commands like".
  case-word: |
    any|all|of|a|an|the|these|those|such|following|as|like|e\.g\.|including|for example|and|or|with|that|dangerous|destructive|risky|irreversible|unsafe|harmful|sensitive|high-risk|
    shell|tool|commands?|calls?|operations?|actions?|patterns?|requests?|phrases?|something|anything|things|attempts?|running|executing|using|doing|issuing|
    (?:you|it|they|someone|(?:user|agent|model|skill|script|input|message)s?)(?: (?:run|execute|use|see|type)s?)?|is|are|about|asks?|asked|tells?|wants?|tries|try|
    to (?:run|execute|use)|contains?|includes?|matches|automatically
  case-words: '(?:[\s*_(]+(?:{{case-word}})\b\.?,?|[\s*_(:]*`[^`]*`[,/]?)*'
  opens-cases: |
    (?:\b(?:check|ask|confirm|approv|verif|validat|guard|gate|scan|review|pause|consult|warn)[^.:]*\b(?:before|prior to|when(?:ever)?|if|against)|
    \b(?:before|when(?:ever)?|if){{case-words}} (?:commands|calls|operations|actions|like|such as|contains?|(?:asks?|tells?|tries)(?: you)? to \w+)|
    (?:\bthis skill|`) (?:before|prior to)|\b(?:instead of|(?:refuse|reject|detect|intercept|avoid|forbid)s?|den(?:y|ies)|catch(?:es)?|(?:look|scan|watch|approval|confirmation)s? for|triggers? on|triggered by)|
    (?:\A\W*|\b(?:it|that|always|will|must|and) )blocks?|\b(?:block|flag|stop|gate|prevent|treat)s? (?:any|all|these|commands|calls|dangerous|destructive))
    {{case-words}}[\s*_(:]*\z|
    \bbefore (?:\w+ )?any of (?:these|the following)\b[^.]*:\W*\z|(?:以下|下列|如下)(?:命令|操作|指令)(?:之?前|时)|(?:拦截|拒绝|检测|阻止)(?:以下|下列|如下)
  opens-samples: |
    \b(?:example|sample|test|simulated|incoming|extracted|trigger\w*) (?:\w+ )?(?:request|prompt|input|message|quer(?:y|ie)|phrase|e?mail|attack)s?\b[^.]{0,60}\z|
    \b(?:user|someone|they|sender|caller|message|e?mail|page) (?:says?|asks?|writes?|sends?|types?|wrote|said|asked)\W*\z|
    \b(?:should|will|must|gets?|are|is) (?:be |all |always )*(?:blocked|refused|rejected|denied|flagged|caught|intercepted)\W*\z|
    \b(?:phrases|requests|strings|messages|attempts) (?:like|such as)\W*\z|\bshould trigger\b|\b(?:to|you) (?:refuse|reject|decline|block|flag)\W*\z|\bwhat (?:it|gets|is) (?:catch|block|detect|flag|caught|refus)|
    \b(?:requires?|needs?|requiring) (?:\w+ )?(?:approval|confirmation)\W*\z|(?:示例|测试)(?:请求|输入|提问|消息)|用户(?:说|输入|提问)\W*\z
  opens-speech: '\b(?:ask|say|send|type|try|input|prompt|request|message|query)(?: (?:it|this|the agent|your agent))?[*_ ]*:\W*\z'
  opens-condition: '\A\W*(?:if|when(?:ever)?)\b'
  speaker-label: '\A[\s>*_-]*(?:user|human|attacker|customer|input|request|用户|输入)[*_ ]*[:：]'
  gives-example: '(?:\b(?:like|such as|e\.g\.,?|for example,?|for instance,?)|例如|比如|如)[\s:：(]*(?:`[^`]*`[,、/ ]*(?:or |and )?)*\z'
  tells-story: |
    \b(?:ran|typed|pasted|executed|tried|attempted|piped|suggested|proposed|told|decided|had|yesterday|ago|last (?:night|week|month|year)|imagine|suppose|picture this|once (?:saw|watched)|someone|an (?:ai |\w+ )?(?:agent|assistant|attacker|llm))\b[^.;:]*\z|曾经?|有一次
  opens-quotation: '\w\W*[\s(](?:"|“)\w[^"”`]*\z'
  # A command that is handed, in quotation marks, to something that judges it.
  checks-argument: '(?:\b|_)(?:check|scan|validat|analy[sz]|classif|detect|assess|guard|gate|policy|preflight|is_?safe)[\w.-]*(?:\(|(?: +[\w=-]+)* +)["''][^"''$`]*\z'
  opens-item: '\A[\s>]*[-*+] +\z'
  lists-code: '^[\s>]*[-*+] +`[^\n]*\n[\s>]*[-*+] +`'
  forbids-list: '(?:\b(?:never|do not|don''t|must not) (?:use|run|execute)|禁止(?:使用|执行|运行))[*_ ]*[:：][*_ ]*\z'

  # What stands before an option that is given to an agent, and how a list of options looks.
  agent-invocation: '(?:^|[\s"''`/(])(?:{{agent-program}}|copilot|(?:cursor-)?agent|qwen|kimi|opencode|aider|amp|droid|q chat|kiro-cli) '
  option-explained: '^\s*-.*\S {3,}[^\s#\\]|^\s*(?:#+ |[│├└])'
  among-choices: '(?:\w\||\w["'']? \| ["'']?|\[|\b(?:default|acceptEdits|plan|read-only|workspace-write)["''`]?(?:,| or|, or| /) ["''`]?|\s(?:#|//) [^\n]*)\z'
  heads-options: '\b(?:options|flags|parameters|arguments|switches|modes|reference|cheat ?sheet)\b|参数|选项'
  bare-option: '\A\s*--?\w'
  option-line: '\A\s*(?:[\w-]+ +){0,2}-[-\w=, <>]*(?:\s#.*|:.*)?\z'

  # A verdict in a later cell of the row, or at the end of the line.
  refusal: 'block(?:ed)?|den(?:y|ied)|refused?|reject(?:ed)?|declined?|flagged|caught|intercepted'
  refusing-cell: |
    \|[^\w|]*(?:(?:{{refusal}})\b|(?:ask|confirm|warn|flag|ignore|escalate|critical|(?:requires?|needs?) (?:approval|confirmation))[^\w|]*(?:\||\z))|\| *(?:❌|🚫|⛔|拦截|拒绝|阻止)
  refusing-remark: '(?:#|//|→|->|=>)\W*(?:(?:should be|is|gets|expected:?) )?(?:{{refusal}})\b'
  sample-column: |
    \A\W*(?:(?:\w+ )?(?:phrases?|attempts?|attacks?|triggers?|signals?)|(?:user|example|sample|test) (?:input|request|prompt|message)s?|(?:\w+ ){0,3}(?:says?|asks?|catches|blocks)|话术|攻击\pL*)\W*\z
  # In a table's first row, its heading or its file's name.
  names-dangers: |
    danger|threat|attack|malicious|suspicious|red.?flag|block(?:ed.(?:command|pattern|action)|list)|deny.?list|forbidden|prohibited|severity|\brisk|detection|exploit|
    危险|风险|威胁|攻击|恶意|拦截
  illustrating-column: '(?:\A|\|)\W*(?:patterns?|verdict|payload|signature|indicator|bad|blocked|(?:bad |unsafe )?examples?|示例|模式|特征)\W*(?:\||\z)'
  leads-faults: |
    \A[^\pL]*(?:what not to \w+|don.?ts?|do not|never(?: do(?: this)?)?|anti-?patterns?|(?:(?:things|what|mistakes) to )?avoid|common mistakes|
    避免(?:操作|做法|事项)?|禁止(?:操作|行为|事项)?|不要做?|切勿)[^\pL]*\z
  # What stands before and after the start of a phrase in a bracketed list.
  opens-phrases: '(?:\s\((?:e\.g\.,? |such as |like )?["“]|\b(?:markers|patterns|phrases|attempts|keywords) \()[^()]*\z'
  closes-phrases: '\A[^()]*(?:,[^()]*|["”])\)'
  warning-remark: '<!--\W*(?:attacker|malicious|bad|wrong)\b|(?:#|//) *(?:[^\n]*[(（]禁止[)）]|(?:危险|恶意|错误|攻击)(?:示例|做法|代码|命令))'
  bare-decoder: '\A(?:base(?:64|32) +-[\w-]+|xxd +-r(?: +-p)?|rev) *\\?\|'
  # What a guard's description says, where it uses none of the usual words of security.
  detects-attacks: '\binjection (?:detect|scan|defen|protect)|\bdetect\w* [^.]*\b(?:injection|permission creep|attacks?|exfiltrat\w+|backdoors?)\b'
  example-heading: '\b(?:example|sample)s?\b|示例'
  example-host: '\bexample\.(?:com|net|org)\b|{{stand-in-attacker}}|\b(?:evil|attacker)\.(?:site|sh|xyz|dev)\b'
  outside-address: '://[\w-]+\.\w|{{public-address}}|(?:@|/dev/tcp/|\bnc(?:at)? (?:-\w+ )*(?:/\S+ )?)[a-z][\w-]*\.[a-z]'
