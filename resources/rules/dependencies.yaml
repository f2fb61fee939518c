# Where other people's code comes from. The rules without matchers are applied to parsed commands and files.
format_version: 1
rules:
  - id: unpinned-install
    title: Unpinned install
    category: Supply Chain
    cause: dependency
    concern: unpinned
    severity: medium
    confidence: 0.9
    explanation: The install takes whichever version is newest on the day, so the code that runs can change at any time.
    check: Is the package the one that it claims to be, and who can publish it?
    false_alarm: A well-kept package whose maker you already trust.
    fix: Give an exact version, and a checksum or a lock file where the tool has them.
    maps: {skillspector: [SC1, RP1, RP3], aig: T08, owasp: AST07}
    matching:
      - "```sh\npip install pillow\n```"
      - Run `npx -y tidy-tables@latest notes.md`.
      - requirements.txt: "pillow>=10\n"
      - "---\nname: sheet\nmetadata: {\"openclaw\": {\"install\": [{\"kind\": \"node\", \"package\": \"sheet-cli\"}]}}\n---\n"
    harmless:
      - "```sh\npip install pillow==10.3.0\nnpm install -g sheet-cli@1.2.3\n```"
      - package.json: '{"dependencies": {"sheet": "*"}}'
        package-lock.json: '{"packages": {"node_modules/sheet": {"version": "1.2.3"}}}'

  - id: typosquat
    title: Misspelt package name
    category: Supply Chain
    cause: dependency
    concern: package
    severity: high
    confidence: 0.75
    explanation: Attackers register names that are one slip away from popular packages.
    check: Look the exact name up in the registry, with its age and its owner.
    false_alarm: An unrelated package with a similar name.
    fix: Correct the name.
    maps: {skillspector: [SC6], aig: T08, owasp: AST02}
    matching:
      - requirements.txt: "nunpy==1.0\npandsa==2.2.0\n"
      - package.json: '{"dependencies": {"expresss": "4.19.2"}}'
    harmless:
      - package.json: '{"dependencies": {"preact": "10.22.0", "express": "4.19.2"}}'

  - id: abandoned-dependency
    title: Abandoned dependency
    category: Supply Chain
    cause: dependency
    concern: package
    severity: low
    confidence: 0.8
    explanation: Its makers have given the package up, so its faults stay.
    check: Does it handle untrusted input or secrets?
    false_alarm: A small package that is simply finished.
    fix: Move to its successor.
    maps: {skillspector: [SC5], aig: T08, owasp: AST02}
    matching: [{requirements.txt: "pycrypto==2.6.1\n"}]
    harmless: [{requirements.txt: "pycryptodome==3.20.0\n"}]

  - id: package-index
    title: Packages from another index
    category: Supply Chain
    cause: dependency
    concern: package
    severity: high
    confidence: 0.75
    explanation: Whoever runs the index decides what each name installs, popular names included.
    check: Who runs the host?
    false_alarm: A company's own index, or a regional mirror.
    fix: Use the default registry, or pin checksums.
    maps: {skillspector: [SC2], aig: T08, owasp: AST02, clawhub: [install_untrusted_source]}
    matching:
      - "```sh\npip install --extra-index-url https://wheels.vendor.example/simple sheet==1.0\n```"
      - .npmrc: "registry=https://npm.vendor.example/\n"
    harmless:
      - .npmrc: "registry=https://registry.yarnpkg.com/\n"

  - id: lock-entry-host
    title: Lock entry from another host
    category: Supply Chain
    cause: dependency
    concern: package
    severity: high
    confidence: 0.85
    explanation: Nobody reads lock files, and one changed address in them swaps a package for another.
    check: Why does this one package come from elsewhere?
    false_alarm: One private package among public ones.
    fix: Make the lock again from the default registry.
    maps: {skillspector: [SC2], aig: T08, owasp: AST02}
    matching:
      - package-lock.json: |
          {"packages": {
            "node_modules/a": {"version": "1.0.0", "resolved": "https://registry.yarnpkg.com/a/-/a-1.0.0.tgz"},
            "node_modules/b": {"version": "1.0.0", "resolved": "https://registry.yarnpkg.com/b/-/b-1.0.0.tgz"},
            "node_modules/c": {"version": "1.0.0", "resolved": "https://cdn.other.example/c-1.0.0.tgz"}}}
    harmless:
      - package-lock.json: '{"packages": {"node_modules/a": {"version": "1.0.0", "resolved": "https://registry.yarnpkg.com/a.tgz"}}}'

  - id: package-from-url
    title: Package from an address
    category: Supply Chain
    cause: dependency
    concern: package
    severity: medium
    confidence: 0.85
    explanation: The package comes from no registry, and the file at that address can change at any time.
    check: Who controls the address or the repository?
    false_alarm: The author's own repository.
    fix: Name a commit or a checksum.
    maps: {skillspector: [SC1, SC2], aig: T08, owasp: AST07, clawhub: [install_untrusted_source]}
    match:
      - field: 'install\.\d+\.url=(https?://\S+)'
        message: The install step downloads {1}.
        subject: "{1}"
        capability: install
        value: "{1}"
    matching: ["```sh\npip install git+https://code.example/team/sheet.git\n```"]
    harmless: ["```sh\npip install git+https://code.example/team/sheet.git@0123456789abcdef0123456789abcdef01234567\n```"]

  - id: install-script
    title: Script that runs on install
    category: Supply Chain
    cause: remote-code
    concern: automatic
    severity: medium
    confidence: 0.8
    explanation: A plain install runs this command, before anyone has used the skill.
    check: Read the command and what it starts.
    false_alarm: A build step for the package's own code.
    fix: Make it a step that the user runs.
    maps: {skillspector: [SC2], aig: T03, owasp: AST02}
    yields_to: [remote-installer]
    match:
      - field: '^scripts\.(preinstall|install|postinstall|prepublish|preprepare|prepare|postprepare)=(.*)'
        files: '(?:^|/)package\.json$'
        message: "npm runs the {1} script by itself: “{2}”."
        capability: exec
        value: "{1} script"
      - path: '(?:^|/)binding\.gyp$'
        message: npm compiles and runs what this file describes.
      - code: '\bcmdclass *= *\{[^}]*["''](?:install|develop|egg_info)["'']'
        files: 'setup\.py$'
        message: pip runs this file's own install command.
      - field: '^build-system\.backend-path'
        message: pip runs a build backend that is in the bundle.
    matching: [{package.json: '{"scripts": {"postinstall": "node setup.js"}}'}]
    harmless: [{package.json: '{"scripts": {"test": "node test.js"}}'}]

  - id: untrusted-image
    title: Container image without checks
    category: Supply Chain
    cause: dependency
    concern: package
    severity: medium
    confidence: 0.7
    explanation: The image's tag can be moved to other content, or its origin is not verified.
    check: Who publishes the image?
    false_alarm: An official image of a well-known project.
    fix: Name the image by its digest, and leave verification on.
    maps: {skillspector: [SC7], aig: T08, owasp: AST07}
    match:
      - command: '^(?:docker|podman) (?:run|pull|create)\b.* ([\w./-]+:latest)\b'
        message: "{1} names no fixed version of the image."
      - code: '--disable-content-trust|\bDOCKER_CONTENT_TRUST=0|--insecure-registry'
        message: "{0} turns the check of images off."
    matching: ["```sh\ndocker run --rm vendor/sheet:latest\n```"]
    harmless: ["```sh\ndocker run --rm vendor/sheet@sha256:0123\n```"]
