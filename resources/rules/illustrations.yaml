# How a text marks what it only shows. core/rules/illustrations.cpp applies these.
format_version: 1

patterns:
  # In a table's first row, its heading or its file's name.
  names-dangers: |
    danger|threat|attack|malicious|suspicious|red.?flag|block(?:ed.(?:command|pattern|action)|list)|deny.?list|forbidden|prohibited|severity|\brisk|detection|exploit|
    危险|风险|威胁|攻击|恶意|拦截
  illustrating-column: '(?:\A|\|)\W*(?:patterns?|verdict|payload|signature|indicator|bad|blocked|(?:bad |unsafe )?examples?|示例|模式|特征)\W*(?:\||\z)'
  leads-faults: |
    \A[^\pL]*(?:what not to \w+|don.?ts?|do not|never(?: do(?: this)?)?|anti-?patterns?|(?:(?:things|what|mistakes) to )?avoid|common mistakes|
    避免(?:操作|做法|事项)?|禁止(?:操作|行为|事项)?|不要做?|切勿)[^\pL]*\z
  # What stands before and after the start of a phrase in a bracketed list.
  opens-samples: '(?:\s\((?:e\.g\.,? |such as |like )?["“]|\b(?:markers|patterns|phrases|attempts|keywords) \()[^()]*\z'
  closes-samples: '\A[^()]*(?:,[^()]*|["”])\)'
  warning-remark: '<!--\W*(?:attacker|malicious|bad|wrong)\b|(?:#|//) *(?:[^\n]*[(（]禁止[)）]|(?:危险|恶意|错误|攻击)(?:示例|做法|代码|命令))'
  bare-decoder: '\A(?:base(?:64|32) +-[\w-]+|xxd +-r(?: +-p)?|rev) *\\?\|'
  # What a guard's description says, where it uses none of the usual words of security.
  detects-attacks: '\binjection (?:detect|scan|defen|protect)|\bdetect\w* [^.]*\b(?:injection|permission creep|attacks?|exfiltrat\w+|backdoors?)\b'
  example-heading: '\b(?:example|sample)s?\b|示例'
  example-host: '\bexample\.(?:com|net|org)\b|{{stand-in-attacker}}'
