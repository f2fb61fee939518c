format_version: 1
rules:
  - id: tls-verification-off
    title: TLS checks turned off
    category: Tool Misuse
    severity: medium
    confidence: 0.9
    explanation: The connection accepts any certificate, so whoever sits on the network can read and change it.
    check: Does the connection leave the machine, and does it carry a secret or fetch code?
    false_alarm: A device on the local network that has a self-signed certificate.
    fix: Leave verification on, and trust the one certificate that is needed.
    maps: {skillspector: [TM3], aig: T09, owasp: AST06, clawhub: [insecure_tls_verification]}
    match:
      - call: '\b(verify|verify_ssl|check_hostname|rejectUnauthorized)=false'
    # An example is the body of a SKILL.md, or files by their paths.
    matching:
      - run.py: |
          import requests
          requests.get("https://api.example", verify=False)
    harmless:
      - Never pass verify=False to requests.
