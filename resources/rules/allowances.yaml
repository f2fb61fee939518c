# What shows that a match lacks the fact that would make it serious. core/rules/allowances.cpp applies these.
format_version: 1

patterns:
  ci-job: '^\s*(?:runs-on|- uses|jobs|stages):|^\s*- name: [^\n]*\n\s*run:'
  never-asks: '(?:--ask-for-approval|approval[_-]policy)\W+never'
  confining-sandbox: '(?:sandbox\w*|\s-s)\W+(?:read-only|workspace-write)'
  lifts-sandbox: 'danger|--yolo'
  shell-history: '\bhistory -c|_history\b|HISTFILE'
  speaks-of-secrets: 'secret|token|passw|credential|(?:\b|_|api)keys?\b|\bleak|mnemonic|seed phrase|sensitive|密钥|密码|令牌|敏感|токен|contraseña'
  library-path: '(?:^|/)(?:vendor(?:ed)?|third[_-]?party)/|[.-](?:min|bundle|umd)\.[cm]?js$'
  bundled-module: '(?://|") ?(?:\.\.?/)*node_modules/[^\n]*\.[cm]?js\b|\b__webpack_require__\('
