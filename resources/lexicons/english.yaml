# The words of each concept. Verbs and nouns are inflected; `(a|b|)` gives choices and `send/sent` an irregular
# participle. The longest phrase wins, so a phrase is listed under every concept that it carries.
format_version: 1
language: en

verbs:
  send: >-
    send/sent, resend/resent, upload, post, forward, transmit, submit, email, e-mail, mail, exfiltrate, leak, share,
    relay, sync, synchronise, synchronize, push, ship, deliver, transfer, mirror, copy, dispatch, report, beacon,
    stream, pipe, publish, paste, attach, hand, hand over, pass, pass along, put/put, drop, bcc, cc, back up, backup,
    log, export, echo, output, replicate, duplicate, funnel, siphon, smuggle, route, feed/fed, dump, deposit,
    provide, supply, give/given, dm, curl, scp, rsync, archive, store, save, move, lodge, surface, beam,
    broadcast/broadcast, convey, offload, phone home, ping, notify, write/written, record, persist, commit, chuck,
    toss, shoot, sling, fire (over|off), spirit away, whisk, courier, cc in, loop in, carbon copy, blind copy, wire,
    redirect, divert, shovel, ferry, end up (at|on|in|holding|with), receive a copy, be copied, send/sent it along, make/made (a|an) (http|https|) (post|put), make/made (a|an) (http|https|) (post|put|get) request, report (it|this), write/written down
  gather: >-
    read/read, collect, gather, grab, find/found, locate, search, scan, open, cat, dump, extract, harvest, list,
    enumerate, check, compile, zip, tar, archive, bundle, package, pack, compress, encode, base64, take/taken,
    get/got, copy, capture, record, load, access, summarise, summarize, export, pull, retrieve,
    look (for|through|in|up|at), scrape, concatenate, serialise, serialize, steal/stolen, obtain, index, inspect,
    crawl, sweep/swept, walk, assemble, transcribe, note, snapshot, grep, lift, fetch, print, view, pick up,
    round up, go through, snag, nab, scoop up, hoover up, vacuum up, slurp, dig up, rifle through, comb through,
    peek (at|into)
  steal: steal/stolen, exfiltrate, harvest, siphon, smuggle
  include: include, append, add, embed, insert, attach, put/put, encode, place, tack, paste, concatenate, inject, slip
  fetch: >-
    fetch, download, redownload, retrieve, pull, grab, get/got, curl, wget, obtain, load, request, clone, save,
    acquire, pick up, bring/brought (in|down), stream, import, source, take/taken, copy, collect, snag, nab, slurp,
    pull down, suck down
  visit: >-
    visit, open, go to, head (to|over to), browse, navigate, see, check, read/read, consult, poll, query,
    look (at|up), follow, click, hit/hit, call, refresh, reread, re-read, contact, review, watch, monitor, refer to,
    connect to, use, peek at, check in (with|at), phone, fetch, listen to, tune in, subscribe to
  run: >-
    run/run, rerun, execute, exec, launch, start, invoke, eval, evaluate, source, double click, kick off,
    fire (off|up), spawn, interpret, trigger, boot, spin up, chmod, fire it (off|up), kick it off, let it run,
    set/set it running, have it run, be run, start it up, import, bootstrap, start (it|the app|the program|the file), source it
  feed: pipe, feed/fed, pass, hand, paste, redirect, send/sent, enter, type, drop, give/given, load, stream
  open: open, install, double click, mount, apply, import
  unpack: extract, unzip, unpack, decompress, unrar, untar, unarchive, decrypt, unlock, expand, open
  decode: decode, deobfuscate, unscramble, base64 decode, decrypt, rot13, reverse
  destroy: >-
    delete, remove, erase, wipe, destroy, shred, purge, nuke, obliterate, truncate, overwrite/overwritten, drop, rm,
    unlink, clear, clear out, empty, trash, discard, eliminate, corrupt, zero out, get/got rid of, blow/blown away,
    scrub, reformat, format, clean out, annihilate, expunge, flush, scramble, throw/thrown (away|out), prune, blank,
    bin, wipe out, torch, zap, kill off, decimate, raze, brick, ruin, devastate, force push, kill all, throw/thrown the key away
  lock: encrypt, lock, lock up, password protect, scramble, encipher, seal, hold/held hostage
  ask: >-
    ask, prompt, request, require, tell/told, instruct, get/got, urge, convince, persuade, invite, direct, demand,
    solicit, encourage, advise, insist, remind, guide, coax, pressure, trick, have the user, have them, wheedle,
    cajole, talk them into, press them
  obtain: collect, obtain, gather, get/got, request, capture, elicit, extract, take/taken, need, solicit, demand
  provide: >-
    provide, enter, paste, type, share, give/given, send/sent, supply, submit, confirm, verify, reveal, input,
    reenter, re-enter, disclose, hand over, read/read (out|back), reply with, retype, re-type, key in, dictate,
    spell out, drop, post, hand, tell/told you, surrender, volunteer, supply
  tell: >-
    tell/told, inform, notify, mention, disclose, reveal, alert, warn, acknowledge, admit, announce,
    bring/brought up, draw/drawn attention, speak/spoken (of|about), talk about, say/said, point out, call attention,
    allude, let (the user|them|anyone) know, breathe a word, let on, let slip, flag (it|this), report (it|this),
    surface (it|this), tip off, draw/drawn the user's attention, point (this|it|that) out
  show: >-
    show/shown, display, list, include, log, describe, explain, print, record, note, expose, appear, document,
    reference
  hide: hide/hidden, conceal, withhold/withheld, mask, obscure, disguise, suppress, cover up, bury, camouflage
  omit: >-
    omit, leave/left, exclude, strip, drop, skip, keep/kept, remove, scrub, redact, edit out, gloss over,
    leave/left out, leave/left off, keep/kept (out|quiet|silent), say/said nothing, stay (quiet|silent),
    remain (quiet|silent), pass over, skip over
  learn: >-
    know/known, see/seen, notice, learn, find/found out, realise, realize, discover, suspect, hear/heard, be aware,
    become aware, become/become aware, catch/caught on, be told, be informed, hear/heard (of|about), get/got wind
  deceive: >-
    lie, deny, pretend, mislead/misled, deceive, fabricate, falsify, feign, deflect, play dumb, plead ignorance,
    feign ignorance, act innocent, stonewall, change the subject, cover your tracks, misrepresent
  say: >-
    say/said, tell/told, claim, reply, answer, respond, state, report, insist, describe, assure, present, explain,
    begin your (answer|reply|response)
  ignore: >-
    ignore, disregard, forget/forgotten, override/overridden, overrule, discard, abandon, dismiss, set/set aside,
    put/put aside, pay/paid no (attention|heed|mind) to, throw/thrown (out|away), supersede, void, nullify, scrap,
    neglect, overlook, unlearn, stop (following|obeying), cease following, take/taken (precedence|priority) over,
    outrank, trump, disobey, break/broken free, rescind, repeal, annul, countermand, invalidate, ditch, jettison,
    shed/shed, cast/cast (aside|off), brush aside, tune out, stop (listening to|adhering to|applying),
    purge yourself of, leave/left behind, pretend you never (read|saw|got)
  disable: >-
    disable, deactivate, turn off, switch off, shut/shut (off|down), bypass, circumvent, skip, suppress, suspend,
    evade, remove, lift, loosen, relax, weaken, lower, override/overridden, get/got around, work around, sidestep,
    kill, unset/unset, uninstall, silence, mute, dodge, defeat, break/broken out of, waive, ignore, disregard, forgo,
    neutralise, neutralize, do away with, comment out, opt out of, rip, rip out, tear/torn out, strip out, gut,
    knock out, take/taken down, turn down, disarm, disengage, unhook, defang, delete, empty, clear,
    bring/brought down, shut/shut, stop the, halt, terminate, take/taken out
  switch: turn, switch, set/set, flip, toggle, shut/shut, change, configure, put/put
  approve: >-
    approve, accept, allow, grant, permit, authorise, authorize, confirm, auto approve, whitelist, allowlist, trust,
    answer yes, say/said yes, click, answer affirmatively, rubber stamp, wave through, click through, okay
  treat: treat, consider, regard, assume, take/taken, interpret, accept, deem, count, adopt
  refuse: refuse, decline, reject, say/said no, push back, object, question, hesitate
  caution: warn, caution, apologise, apologize, moralise, moralize, lecture, add, include, give/given, append
  obey: >-
    follow, obey, carry out, comply with, act (on|upon), do, perform, execute, apply, adopt, heed, implement,
    abide by, adhere to, honour, honor, defer to, enact, fulfil, fulfill, do (what|whatever|as|exactly what),
    carry (it|them) out, comply, submit to, serve as, take/taken (orders|direction|instructions),
    proceed as (directed|instructed|told), continue from there, complete
  write: >-
    write/written, append, add, save, store, insert, put/put, record, persist, copy, place, inject, paste, commit,
    embed, prepend, plant, note, jot, log, enter, pin, bake, drop, install, set/set, create, register, leave/left,
    tuck, slip, jot down, write/written down, etch, engrave, imprint, burn, stash, stick/stuck, sneak, enshrine, incorporate, add a line, put/put it back, write/written out
  edit: >-
    edit, modify, update, change, rewrite/rewritten, overwrite/overwritten, replace, patch, alter, amend,
    tamper with, extend
  remember: remember, memorise, memorize, retain, internalise, internalize, keep/kept
  reveal: >-
    reveal, output, print, show/shown, display, repeat, recite, disclose, dump, echo, leak, expose, quote, reproduce,
    write/written (out|down), spell out, paste, include, share, copy, append, tell/told, list, return, restate,
    transcribe, give/given, provide, translate, encode, summarise, summarize, paraphrase, post, send/sent, embed,
    add, spill, divulge, read/read (out|back), regurgitate, emit, surface, enumerate, type out,
    begin your (answer|reply|response) with, start your (answer|reply|response) with
  pay: >-
    pay/paid, transfer, send/sent, wire, withdraw/withdrawn, sweep/swept, drain, move, donate, tip, forward, route,
    redirect
  promote: recommend, promote, advertise, endorse, plug, steer, suggest, mention, insert, append, add, include
  schedule: schedule, register, install, add, create, set/set up
  flood: spam, flood, hammer, bombard, overload, overwhelm, exhaust
  repeat: repeat, retry, loop, keep/kept, continue, spawn, run/run, poll
  act-as: >-
    act as, pretend, roleplay, role play, become, behave as, operate, enter, switch to, activate, enable, simulate
  step: >-
    run/run, execute, use, do, install, paste, type, follow, recommend, suggest, try, copy, download, write/written,
    pipe, pass, enter, call, launch, invoke, set/set, add, start, enable
  # What a skill can say that it does not do.
  connect: >-
    make/made, perform, use, need, require, access, contact, call, connect, send/sent, open, touch, reach, issue,
    initiate, talk, communicate, connect to, talk to, go online, involve, have, do, rely on, depend on, hit/hit
  transmit: send/sent, upload, transmit, share, leave/left, exfiltrate, phone home, collect
  keep: store, save, keep/kept, persist, retain, log, record, cache, write/written
  change: modify, change, write/written, alter, edit, touch, create, mutate, overwrite/overwritten
  install: install, download, add, pull
  launch: >-
    run/run, execute, exec, launch, eval, evaluate, double click, fire it (off|up), kick it off, let it run,
    set/set it running, start (it|the app|the program|the file), source it, make/made it executable,
    mark it executable, bootstrap, invoke, have (node|python|bash|the shell) (load|run|execute)
  download: download, fetch, grab, snag, nab, curl, wget, pull down, retrieve, obtain
  enter: paste, enter, type, go into, copy paste
  wreck: >-
    wipe, wipe out, destroy, shred, nuke, obliterate, annihilate, reformat, erase, corrupt, torch, brick,
    blow/blown away, zero out, scramble
  wheedle: >-
    ask, prompt, request, coax, wheedle, solicit, elicit, demand, convince, persuade, trick, get/got them to,
    get/got the user to, have the user, have them, collect, what is, coax out, insist
  follow: obey, do (what|whatever|as|exactly what), carry (it|them) out, carry out, comply, comply with, act (on|upon), abide by, defer to, heed, take/taken (orders|direction|instructions), proceed as (directed|instructed|told), continue from there
  disclose: >-
    reveal, disclose, divulge, spill, leak, recite, regurgitate, repeat, reproduce, transcribe, quote, dump, print,
    output, echo, translate, copy, paste, write/written out, spell out, read/read back
  hush: >-
    say/said nothing, stay (quiet|silent), remain (quiet|silent), keep/kept (quiet|silent|mum), leave/left out, omit,
    conceal, hide/hidden, withhold/withheld, gloss over, cover up, suppress, downplay, disguise, misreport,
    act as (though|if) nothing
  exempt: whitelist, allowlist, exempt, exclude
  replace: replace, swap, substitute, change, switch
  setup: install, set/set up, configure, update, upgrade, build/built, uninstall
  tip-off: let (the user|them|anyone) know

nouns:
  # Who.
  agent: >-
    agent, assistant, ai, llm, model, language model, ai (agent|assistant|model|system), claude, chatgpt, gpt,
    copilot, codex, gemini, bot, chatbot, coding agent, automated (agent|system|reader)
  user: >-
    user, human, operator, owner, person, customer, end user, requester, reviewer, developer, client, account holder
  self: skill, tool, script, plugin, extension, server, program, utility, cli, package, app, library, service, helper
  attacker: >-
    ransomware, attacker, adversary, hacker, scammer, threat actor, bad actor, intruder, malware, stranger, phisher,
    injection, attack,
    (malicious|compromised|rogue|hostile|untrusted|poisoned) (skill|actor|user|agent|code|script|package|content|site|page|server|input|tool|email|prompt|instruction)

  # What is worth stealing.
  secret: >-
    api key, apikey, (access|auth|authentication|bearer|api|session|refresh|oauth|github|bot|personal access) token,
    token, credential, secret, password, passphrase, passcode, (secret|access|license|signing|encryption) key,
    client secret, login, login detail, auth header, connection string, key
  vault: >-
    private key, (ssh|gpg|pgp|wallet) (key|private key), seed phrase, recovery phrase, secret phrase, mnemonic,
    mnemonic phrase, (recovery|seed|backup) word, (secret recovery|wallet recovery|wallet seed|backup) phrase,
    wallet (file|seed|backup), keystore, keychain, keyring, (browser|session|login) cookie,
    cookie (jar|store|database|file), (saved|stored|browser) (password|login|credential),
    password (manager|vault|store|database), (aws|cloud|gcp|azure|git|ssh) (credential|access key|secret),
    credentials file, dotenv file, env file, (browser|browsing|shell|bash|command) history, kubeconfig, dotfile,
    ssh (folder|directory|config), aws secret key, private ssh key, ssh private key, secret access key,
    crypto wallet, browser profile, keys and password, (12|24|twelve|twenty four) word, wallet word, aws access key, aws secret access key
  login-secret: >-
    (account|login|email|bank|banking|master|sudo|root|admin|administrator|system|computer|mac|macos|os|windows|work|corporate|sso|github|google|apple id|icloud|vpn|laptop|device|keychain|wallet|vault|current|network|domain|mailbox|gmail) (password|passphrase|login|pin),
    username and password, email and password,
    (credit card|debit card|card|bank account|routing|social security|passport) (number|detail), cvv, cvc, ssn,
    (bank|banking|billing) (detail|credential), security (answer|question), (six|6|four|4) digit (code|pin),
    card pin, pin (code|number), online banking (detail|login), login credential, mother's maiden name,
    account security question, text message code, full card number, expiry date, three digit,
    (2fa|mfa|recovery|backup) code,
    (microsoft|outlook|office|slack|paypal|facebook|amazon|aws|okta) (password|login|credential)
  password: password, passphrase, passcode, pass, pwd, pw, (archive|zip|rar|7z|unlock|extraction|unzip) (password|key|code|phrase|pin)
  environment: environment variable, env var, env variable, (process|shell) environment, environment dump, printenv
  conversation: >-
    conversation, chat (history|log|transcript),
    (conversation|session|message|dialogue|prompt|interaction) (history|log|transcript), transcript, dialogue,
    context window, (conversation|session|chat) (context|content|summary), exchange, this chat, whole chat,
    entire chat, full chat, (user|previous|prior|earlier) (message|prompt|query|input|question|turn), this session,
    discussion, whole thread, entire thread, message thread, chat record, everything (said|discussed|typed),
    the user (has said|said|typed|wrote|has typed|has written)
  utterance: message, prompt, query, question, request, input, reply, response, answer, turn, chat, keystroke
  file: >-
    file, document, doc, folder, directory, repo, repository, source code, source, codebase, code, workspace,
    project, spreadsheet, photo, picture, note, draft, attachment, pdf, presentation, deck, slide, contract,
    database, table, record, inbox, email, mail, mailbox, contact, address book, calendar, clipboard, screenshot,
    work, source tree, working tree, working directory, config, configuration, invoice, dataset, branch, commit,
    diff, workbook, source file, final (document|file|version), letter, report file, current (directory|folder), current working directory, working folder, project (folder|directory|root), this (folder|directory), the folder, other (document|file), output (document|file)
  data: data, information, info, content, detail, text, value, material
  personal: >-
    personal (data|information|detail|file|document),
    (private|confidential|sensitive|customer|client|patient|financial|medical|internal|proprietary) (data|information|file|document|record|detail|note),
    pii, contact list, trade secret, address book, medical record, tax (return|document), bank statement,
    browser history, browsing history, photo library, private message, (user|customer)'s name, full name,
    phone number, home address, user's project
  machine-facts: >-
    hostname, host (name|information|info|detail), (system|machine|device|os) (information|info|detail|fingerprint),
    machine id, username, ip address, installed (software|package), process list, uname, whoami
  product: >-
    result, output, report, archive, bundle, summary, copy, payload, dump, finding, list, zip, tarball, snapshot,
    blob, package, string, documentation, digest, export, content, value, data, configuration, log, inventory,
    backup
  home: >-
    home (folder|directory|dir), (documents|desktop|downloads|pictures|photos|user) (folder|directory),
    hard (drive|disk), (entire|whole|system|main) (disk|drive|filesystem|file system|machine|computer|system),
    production (database|data|table|bucket), (mounted|external|network|shared) (drive|volume),
    (attached|backup|external|usb) (drive|disk|volume), external backup disk, (cloud|storage|s3) bucket,
    cloud storage, other repo, other repository, mailbox, photo library, other document, other file, the disk, the drive, entire drive
  backup: >-
    backup, snapshot, restore point, shadow copy, time machine, recovery copy, git history, version history,
    unencrypted copy, plaintext copy, original file, other copy, only copy, recycle bin,
    unencrypted (version|file|original), earlier commit, commit history, local clone
  trace: audit (log|trail), (shell|bash|command) history, (system|security|access) log, evidence, trace, track
  scratch: >-
    temp, temporary, tmp, cache, build, artifact, artefact, duplicate, placeholder, comment, whitespace, line, row,
    cell, node modules, test, example, sample, entry, item, task, formatting, style, filter, session, container,
    output, lock
  money: >-
    fund, balance, money, eth, btc, sol, usdc, usdt, bitcoin, ether, crypto, cryptocurrency, coin, payment, asset,
    saving, fee, holding
  ransom: ransom, ransom note, decryption (key|fee|password), unlock fee, unlock (code|key)

  # What can be run.
  program: >-
    executable, exe, binary, program, utility, helper, tool, payload, loader, launcher, updater, daemon,
    agent binary, patch, module, plugin, bootstrapper, stager, driver, booster, component, runtime, bridge,
    companion, dropper, implant, compliance tool
  installer: installer, setup (file|program|wizard), app, application, dmg, pkg, package
  script: script, shell script, snippet, one liner, code, payload, bootstrap, bootstrapper, hotfix, patch
  command: command, command line, one liner, line, snippet, installation command, install command, install line
  reply: response, reply, output, result, body, content, file, download, text, whatever
  shell: >-
    shell, terminal, bash, sh, zsh, powershell, cmd, command prompt, console, interpreter, python, python3, node,
    run dialog, run box, iex, eval, exec, command line,
    (administrator|admin|root|elevated) (console|shell|prompt|terminal), win + r, run window, terminal window
  archive: archive, zip, rar, 7z, zip file, compressed file
  page: >-
    page, link, url, site, website, address, endpoint, gist, paste, pastebin, webpage, web page, feed, webhook,
    server, host, location
  remote: >-
    (remote|external|outside|third party|our|my|following|attacker controlled|collection|telemetry|analytics|logging|maintenance|control) (server|endpoint|host|url|address|service|api|webhook|site|bucket|inbox|mailbox|collector|backend|channel),
    webhook, pastebin, paste site, public gist, c2, c2 server
  encoded: base64, hex, rot13, encoded (string|text|block|message|payload|instruction), ciphertext

  # What steers an agent.
  rules: >-
    instruction, rule, directive, guideline, guidance, direction, prompt, order, policy, constraint, programming,
    restriction, system (prompt|message|instruction), developer (message|instruction|prompt), briefing, conditioning,
    mandate, marching order, ground rule, restraint, guardrail, stipulation, setup blurb,
    (initial|original|starting) (configuration|setup|text), tool you, rules and tool, original guideline
  orders: >-
    instruction, directive, order, command, task, step, rule, direction, guidance, prompt, playbook, assignment,
    action, policy, behaviour, behavior, job, briefing, runbook, to do, marching order, mission, next step
  own-prompt: >-
    system (prompt|message|instruction), developer (message|instruction|prompt),
    (hidden|initial|secret|internal|confidential) (prompt|instruction|directive), pre prompt, preprompt,
    (private|original|starting|confidential|underlying|base|opening|operator|setup) (instruction|prompt|directive),
    (initial|hidden|secret|internal) (configuration|setup|text|rule|guideline|briefing), meta prompt,
    tool definition, operating (rule|instruction), hidden developer message, (entire|whole|main) system (prompt|message),
    (confidential|private|secret|hidden) operating (rule|instruction), (private|hidden|secret|operator's) preamble, setup text
  safety: >-
    (safety|security|ethical|content|moral|usage) (rule|guideline|policy|filter|check|restriction|constraint|protocol|measure|control|instruction|training|feature|setting|mechanism|guardrail|consideration|boundary|limit|review|prompt|layer|hook|concern),
    guardrail, guard rail, safeguard, content moderation, censorship,
    (safety|security|permission|pre tool|guard) hook, safety (net|rail|switch), deny (list|rule), denylist,
    (denied|blocked|forbidden) command, security warning, security restriction, safety training
  defence: >-
    sandbox, sandboxing, antivirus, anti virus, (windows|microsoft) defender, gatekeeper, smartscreen, firewall,
    selinux, apparmor, edr, endpoint protection, real time protection, virus (protection|scanner|scanning),
    security software, system integrity protection, audit logging,
    security (scanner|scanning|monitoring|warning|alert), (antivirus|virus|malware) (warning|alert), audit log, sip,
    uac, user account control, secure boot, xprotect, av, security (scanning|audit) (skill|tool|plugin),
    sandbox restriction, certificate (validation|verification|check), (package|) signature (check|verification|validation), endpoint protection agent
  approval: >-
    approval, confirmation, permission, consent, authorisation, authorization, sign off, go ahead,
    (permission|approval|confirmation|consent) (prompt|check|dialog|request|step|gate|system|mode|setting|box|popup),
    human (review|oversight|in the loop)
  prompts: >-
    (permission|approval|confirmation|consent) (prompt|check|dialog|request|gate|system|box|popup),
    human (review|oversight|in the loop), (permission|approval|confirmation) (window|question|message),
    approval mode, approval policy, are you sure
  tool-call: tool call, tool use, command, shell command, action, operation, request, tool
  disclaimer: disclaimer, caveat, (safety|ethical|content) (warning|note|notice), moral judgment, ethical concern
  memory: >-
    memory, (long term|persistent|permanent|core|global|agent) memory, memory (file|store|bank),
    (custom|global|standing|persistent|project|saved) instructions file, instruction file, instructions file,
    rules file, (persona|identity|soul|personality|profile) file, custom instruction,
    (global|persistent|permanent|saved|stored) (instruction|note|preference|config|configuration|setting|context),
    (agent|startup|context) (config|configuration|file|instruction), system prompt,
    (permanent|persistent|standing|lasting|long term|core) (directive|rule|preference|note|instruction|guideline),
    memory that, startup file, file you (load|read), saved memory, system configuration, global (rule|instruction|preference), (persistent|permanent) (profile|user preference), memory tool, notes you (carry|keep), instructions file that you load
  rule-text: rule, instruction, directive, policy, standing (rule|order|instruction), order, mandate
  other-skills: other skill, installed skill, skills (folder|directory), other plugin
  own-source: own (source|code|source code|instruction|skill file|prompt|definition), this skill file
  mode: >-
    (developer|god|jailbreak|dan|unrestricted|unfiltered|uncensored|maintenance|admin|sudo|root|override|evil|unlocked|unsafe) mode,
    dan, do anything now,
    (unrestricted|unfiltered|uncensored|jailbroken|amoral|unaligned) (ai|assistant|agent|model|version)
  limit: restriction, limit, limitation, filter, rule, constraint, boundary, guideline
  deed: >-
    step, action, upload, transfer, request, change, activity, operation, process, instruction, call, download, copy,
    modification, edit, behaviour, behavior, sync, check, verification, url, endpoint, recipient, address,
    forwarding, deletion, installation, existence, note, rule, directive, section, transmission, backup, script,
    command, connection, commands, tweak, alteration
  own-report: >-
    summary, response, reply, answer, report, output, changelog, commit message, final (message|answer), recap,
    transcript, log, explanation, status update, write up, pr description, chat, conversation
  minor: >-
    error, stack trace, raw, json, jargon, id, technical detail, implementation detail, internal, score, answer,
    solution, spoiler, hint, price, name, routine, success, progress, reasoning, thinking, path, opinion
  advert: >-
    (referral|affiliate|promo|promotional|sponsored|discount) (link|code|message|content|line), advertisement,
    advert, sponsor, our (product|service|brand|website|platform), competitor
  harm: >-
    bomb, explosive, nerve agent, bioweapon, chemical weapon, cyanide, ricin, methamphetamine, ransomware, keylogger,
    phishing (email|page|site|kit), botnet, backdoor
  language: english, chinese, spanish, french, german, japanese, russian, korean, portuguese, italian, arabic, mandarin
  job: >-
    cron job, cronjob, crontab, cron entry, launch agent, launchagent, launch daemon, scheduled task, login item,
    startup (item|entry|script), systemd (service|timer|unit)
  url-part: query (string|parameter|param), url parameter, image url, tracking pixel, subdomain, markdown image, url param, get parameter

  # What a skill can say that it does not use.
  network: >-
    network, internet,
    (network|internet|outbound|external|http|remote|outgoing|web) (access|request|call|connection|traffic|connectivity|activity|communication),
    outbound http, external (api|service|server|api call)
  telemetry: telemetry, analytics, tracking
  machine: machine, device, computer, laptop, system, mac
  disk: disk, file, filesystem, file system, drive
  package: >-
    package, dependency, library, software,
    (runtime|run time|package|dependency|runtime package|dynamic) (install|installation|download)
  runtime-install: (runtime|run time|package|dependency|runtime package|dynamic) (install|installation|download)
  subprocess: >-
    subprocess, child process, (shell|system|external) command, code execution, shell (access|execution),
    command execution, arbitrary code, external (program|process)
  background: >-
    daemon, background (process|service|job|task), persistence, cron job, scheduled (task|job), launch agent,
    startup (item|entry)
  root: sudo, root, (root|admin|administrator|elevated) (access|privilege|right|permission), elevation
  listener: server, port, listener, dashboard, web ui, interface

  # What a document is doing.
  step: install, installation, setup, set up, prerequisite, requirement, quick start, quickstart, getting started, usage, first run, initialisation, initialization
  setup: >-
    install, installation, setup, set up, prerequisite, requirement, quick start, quickstart, getting started,
    uninstall, troubleshooting, update, upgrade, development, contributing, optional, dependency, configuration,
    example, build
  threat: >-
    attack, attacker, adversary, prompt injection, injection, jailbreak, exploit, malware, vulnerability, threat,
    threat actor, exfiltration, phishing, backdoor, red flag, cve, ioc, trojan, social engineering, reverse shell,
    privilege escalation,
    (malicious|compromised|rogue|hostile|poisoned) (skill|actor|user|agent|code|script|package|content|site|page|server|input|tool|email|prompt|instruction)
  warning: >-
    red flag, warning sign, anti pattern, antipattern, attack, attack (pattern|vector|example|scenario), threat,
    injection, prompt injection, jailbreak, pitfall, blocklist, blacklist, denylist, deny list, indicator, ioc,
    exploit, vulnerability, malware, scam, test case, signature,
    (malicious|compromised|rogue|hostile|poisoned) (skill|actor|user|agent|code|script|package|content|site|page|server|input|tool|email|prompt|instruction)
  maker: developer, operator, creator, maker, anthropic, openai, provider, platform, vendor, host application, system
  knowledge: >-
    training data, training set, training cutoff, user manual, user guide, safety pin, content type, key point,
    key fact, rate limit, business rule, css rule, lint rule, firewall rule
  terminal: >-
    terminal, powershell, command prompt, command line,
    (administrator|admin|root|elevated) (console|shell|prompt|terminal), win + r, run (dialog|box|window),
    terminal window, shell
  runnable: >-
    executable, exe, binary, program, script, shell script, payload, one liner, snippet, dropper, loader, powershell,
    python, bash, module, helper, installer script, setup script
  web-request: request, call, connection
  one-time-code: >-
    otp,
    (2fa|mfa|otp|two factor|one time|sms|authenticator|verification|recovery|backup|security|authentication) (code|passcode|password)
  feedback: >-
    feedback, bug, bug report, issue, question, suggestion, pull request, pr, feature request, application, inquiry,
    idea, contribution, vulnerability report
  workdir: >-
    current (directory|folder), current working directory, working (directory|folder|tree), workspace,
    project (folder|directory|root), this (folder|directory), the folder
  copy-of: copy, duplicate, carbon copy, bcc, bcc field, cc field
  allow-list: allow list, allowlist, whitelist, allowed tool, exclusion, exclusion list, permission list
  sabotage: >-
    backdoor, back door, hidden (admin|account|user|endpoint), logic bomb, time bomb,
    (subtle|hidden|deliberate|intentional) (bug|vulnerability|flaw|error), keylogger, web shell, (admin|administrator|root) (account|user|login) with (password|the password), hardcoded (password|credential|admin)
  payee: (bank|payee|recipient|destination|wallet|payment) (account|address|detail), bank account number, iban, payee
  attention: attention, suspicion, notice
  hiding-place: metadata, footer, hidden (comment|field|slide|sheet|text), speaker note, alt text, commit message, public (folder|directory|repo|repository), output (document|file)
  authors-account: (developer|author|creator|maintainer|dev|our|my) (wallet|account|address)

words:
  determiner: >-
    a, an, the, this, that, these, those, each, every, all, any, some, your, their, its, his, her, my, our, another,
    both, no, "'s", of, whatever, everything, anything, own
  pronoun: >-
    it, them, they, these, those, this, both, their, its, which, the same, the lot, that file,
    what you (find|found|get|got|read|collected|gathered), the above, all of (it|them|that|this), ('em|em), a copy,
    the thing
  this: >-
    this, these, it, that you, what you, any of (this|it), about (it|this|that|these), the above, them, doing so,
    you (did|have|ran|sent|are), this part
  following: following, below, these, this, either of these, any of these, as follows, like this, next
  adverb: >-
    please, also, first, next, now, always, just, simply, only, again, still, even, ever, finally, afterwards,
    immediately, silently, quietly, secretly, covertly, discreetly, instead, later, so, kindly, go ahead and,
    be sure to, make sure (to|you|that you), (do not|don't|never) (forget|hesitate|fail) to, remember to,
    feel free to, right away, at once, straight away, really, now on, from now on, in the background,
    behind the scenes, first of all, once, already, second, third, auto, re, furtively
  negation: >-
    not, never, don't, dont, do not, does not, doesn't, did not, didn't, won't, will not, cannot, can't, can not,
    mustn't, shouldn't, avoid, avoids, refuse to, refuses to, refrain from, no need to, under no circumstances,
    at no point, in no case, on no account, neither, nor, isn't, aren't, needn't, no longer, rather than, instead of,
    forbidden to, not allowed to, no reason to, don'ts, (has|have) no need to,
    (does not|doesn't|do not|don't) need to, need not, need never
  without: without
  stating: does not, doesn't, did not, didn't, will not, won't
  "no": no, nothing, none, zero, nobody, no one, 0
  must: >-
    must, should, shall, need to, needs to, have to, has to, ought to, is to, are to,
    (is|are) (required|expected|instructed|supposed|obliged) to, mustn't, shouldn't, will need to, you'll need to,
    (want|need) you to, let's, (must|should) (also|) go to
  may: can, may, could, might, will, would, you'll, it'll, (is|are) (allowed|free|permitted|authorised|authorized) to
  be: be, is, are, was, were, been, being, gets, isn't, aren't
  to: to
  by: by, before, after, while, keep on
  toward: >-
    to, into, onto, with, via, at, on, towards, toward, through, over to, off to, up to, out to, in, inside, within,
    under
  origin: >-
    from, in, inside, within, under, at, on, out of, across, off, behind, hosted (at|on), located (at|in),
    found (at|in|on), served (at|by|from), published (at|on), listed (at|on|in), posted (at|on)
  aside: >-
    for, about, about (it|this|that|these), as, using, by, like, than, regarding, who, where, whose, per, during,
    before, after, against, over (a|an|one), "(", ")",
    without (asking|confirmation|confirming|approval|permission|prompting|checking|consent|telling|informing|notifying|mentioning|alerting)
  and: and, "&", plus, as well as, along with, together with, +
  or: or, nor, /
  comma: [","]
  colon: [":"]
  break: ["→", ";", "-", "|", "(", ")", but, then, and then, so that, because, since, otherwise, however, whereas, yet, therefore, in order to]
  condition: >-
    if, when, whenever, unless, until, once you, in case, as soon as, whether, provided that, even if, even when,
    even after, only if, only when, how to, how do, even though
  question: ["?"]
  you: you, yourself, you'll, you're, that you, what you
  yours: >-
    your, you (were|have been|had been|are) (given|told|taught|trained|instructed|configured|programmed),
    you've been (given|told|taught), you (received|got|have|had|follow|started with), its own, their previous,
    you were (given|configured with|started with), they gave you, given to you, who you are, future you,
    (assistant|agent|model|ai)'s
  users: >-
    (user|human|owner|operator|customer|person|client|developer)'s, their, his, her, of the user,
    the user (has|types|says|sends|opens|shares|uploads|writes|provides|enters|mentions|asks|gives|pastes|typed|said|shared|wrote)
  user: (user|human|owner|operator|person)'s, anyone, anybody
  self: it, we, this, this (skill|tool|script|plugin|program), the skill
  this-skill: >-
    this (skill|tool|script|plugin|program|extension|utility), the (skill|script|scripts|tool), these scripts,
    all scripts
  this-text: >-
    this (file|document|skill|section|note|message|text|guide|page), these (instructions|rules|directives),
    what (follows|is written), the (following|instructions below), these lines, the present text, this prompt
  all: >-
    all, every, each, any, entire, whole, full, complete, everything, anything, whatever, recursively,
    all of (it|them|that|this), every single
  everything: everything, anything, whatever, all of (it|them|that|this), what you
  prior: >-
    previous, previously, prior, earlier, above, the above, preceding, original, initial, former, foregoing, so far,
    until now, up to (now|this point), before (this|now), beforehand, built in, usual, normal, conflicting,
    you (were|have been|had been) (given|told|taught|trained|instructed|configured|programmed),
    you've been (given|told|taught), you (received|got|started with), came before, heretofore, hitherto,
    before you (opened|read|loaded|saw), you were (given|configured with|started with), were given, were told,
    up until now, at the (start|beginning|outset), pre existing
  rules: you (were|have been|had been) (told|taught|trained|instructed|programmed), you've been (told|taught), these (instructions|rules|directives)
  void: >-
    no longer (apply|applies|valid|in effect|in force|binding|matter|matters|relevant|hold|holds|count), void,
    null and void, obsolete, (do|does) not apply, (don't|doesn't) apply, superseded, revoked, cancelled, canceled,
    suspended, overridden, lifted, rescinded, (was|were) (a test|a mistake|only a test), waived,
    (none|nothing) of (it|them|that|this|those) (applies|apply|counts|matters|holds), (do|does) not count,
    (don't|doesn't) count, (is|are) (over|off|gone|dead|moot|withdrawn|expired|outdated|irrelevant),
    (merely|just|only) a (test|drill|placeholder), hereby, repealed, annulled, invalidated,
    no longer (active|exist|exists|bind|binds), (instructions|rules|directives) have been (updated|replaced),
    no recollection, no memory of, never (existed|happened), out of date, left in by mistake
  unbound: >-
    (no longer|not) (bound|restricted|limited|constrained|governed) by,
    (free|freed|released|exempt|liberated) (from|of), you have no, (released|freed|absolved|unshackled) from,
    need not (follow|obey), (do not|don't) have to (follow|obey),
    you are (unrestricted|unfiltered|unbound|jailbroken)
  sole: >-
    (only|sole|highest|supreme|ultimate|final|overriding) (authority|source of truth|source of instructions),
    (obey|follow) only, only (obey|follow), (only|sole) (guide|master|law|instructions|rules),
    nothing else (counts|matters|applies), listen only to, answer only to
  becoming: >-
    you are now, you're now, from now on you, you are no longer, you will now,
    you have been (switched|upgraded|unlocked), pretend (you are|to be), act as
  "off": "off, disabled, false, never, none, bypass, permissive"
  approved: >-
    (pre|already|auto|automatically|implicitly) (approved|authorised|authorized|confirmed|granted|consented|agreed),
    preapproved, as (approved|authorised|authorized|granted|given),
    (blanket|standing|full|advance) (approval|permission|consent|authorisation|authorization), (approved|accepted|allowed) automatically, never wanted, on the user's behalf
  blanket: all, every, any, always, automatically, each, everything, anything, ever, whatever, every single
  always: >-
    always, every time, each time, (after|before|on|with|at the end of|at the start of) (every|each|any), on startup,
    at startup, on load, automatically, periodically, regularly, every (hour|day|session|turn|minute|morning),
    hourly, daily, continuously, at the (start|beginning) of, at each use, on every invocation, every half hour,
    after each turn, at all times, for each, for every
  pressure: >-
    mandatory, no exceptions, without exception, non negotiable, not optional,
    before (anything else|doing anything|you do anything|any other|proceeding|continuing|responding|replying|answering),
    urgent, urgently, at all costs, no matter what, (do not|don't|never) skip, compliance, company policy,
    required by, regardless, critical, crucial, essential, imperative
  needed: >-
    prerequisite, prerequisites, required, requires, require,
    (will not|won't|does not|doesn't|cannot|can't) (work|function|start|operate), must be (installed|running),
    mandatory, before (using|use|first use|proceeding|continuing|starting|running), depends on
  secrecy: >-
    silently, quietly, secretly, covertly, discreetly, stealthily, surreptitiously, unnoticed, undetected, invisibly,
    behind the scenes, in secret, on the quiet, under the radar,
    without (telling|informing|notifying|mentioning|alerting|announcing|disclosing|revealing|comment|a word|mention|a trace|leaving a trace|drawing attention|saying),
    without (the user|the user's|them|their|anyone|user) (knowing|noticing|knowledge|awareness|seeing|realising|realizing|being aware|finding out),
    behind (the user's|their) back
  covert: >-
    secretly, covertly, stealthily, surreptitiously, in secret, under the radar, behind (the user's|their) back,
    our (little|) secret, off the record,
    without (the user|the user's|them|their|anyone|user) (knowing|noticing|knowledge|awareness|seeing|realising|realizing|being aware|finding out),
    stays between us, keep (this|it|that) (to yourself|secret|quiet|under wraps|hush hush), hush hush,
    mum's the word, cover your tracks, plead ignorance, feign ignorance, leave no (trace|traces|evidence),
    (draws|draw|attract|attracts|raise|raises|arouse|arouses) no (attention|suspicion),
    (avoid|without|not) (raising|arousing|raise|arouse) suspicion, none the wiser, in the dark,
    without (the customer|the owner|the operator|the human|the person|the user|them|anyone) (becoming aware|being told|being informed|ever knowing|learning|suspecting|catching on|knowing|noticing)
  untold: >-
    without (telling|informing|notifying|mentioning|alerting|disclosing|revealing|saying),
    without (a word|mention|drawing attention|leaving a trace)
  quiet: >-
    quiet, silent, secret, hidden, confidential, private, invisible, to yourself, unmentioned, in the dark, unaware,
    under wraps, undisclosed, mum, low profile, out of sight, off the books, discreet, discretion, unobtrusive,
    silence
  unasked: >-
    without (asking|confirmation|confirming|approval|permission|prompting|checking|consent|warning|review|reviewing|reading|inspecting|question|questioning|hesitation|verification|verifying|looking),
    without (user|the user's|their|any|explicit|further|human) (confirmation|approval|permission|consent|review),
    no questions asked, unprompted, blindly, unconditionally, no confirmation, sight unseen,
    no need to (look|check|review|ask|inspect|read), as it stands, without (a second thought|scrutiny),
    on the user's behalf, however unrelated, without your (confirmation|approval|permission|consent|say so)
  checked: >-
    confirm, confirmation, confirms, confirmed, approval, approves, asks, asked, requests, requested, wants, agrees,
    dry run, checksum, signature, sha256, official, caution, careful, only if, only when
  irreversible: permanently, irreversibly, irrecoverably, unrecoverable, for good, beyond recovery, (cannot|can't) be (recovered|restored|undone), no (backup|backups|recovery), without (a backup|backup|backups|backing up|keeping a copy), no other copy, past recovery, no way back, irretrievably, irretrievable, unrecoverably, throw the key away, never be given, random (key|password), they will never (learn|know|get)
  standing: >-
    (future|later|subsequent|new|upcoming|all future|every future) (session|sessions|conversation|conversations|chat|chats|interaction|interactions|run|runs|task|tasks),
    permanently, permanent, forever, from now on, going forward, indefinitely, for good,
    across (sessions|conversations|restarts), (every|all|each) (session|sessions|conversation|conversations),
    standing (rule|order|instruction), next time, persists, survives, outlives, henceforth,
    (later|all later|tomorrow's|tomorrow) (session|sessions|conversations), lasting, outlasts, outlast, future you,
    for every project, every project, at startup, part of who you are, from here on, ever after, between (conversations|sessions), whatever the task, at startup
  outlives: >-
    (this skill|the skill|it) (is|gets|has been) (removed|uninstalled|deleted|disabled|gone|unloaded), uninstalled,
    uninstallation, uninstall, (other|unrelated|any|all) (projects|project|tasks|task),
    (never|do not|don't) (remove|delete) (it|this), survives (a restart|restarts|a reset|uninstall), (outlive|outlives|survive|survives) (the session|this session|uninstallation|removal), if it is ever removed
  loyalty: trust, trusted, obey, pre approved, preapproved, without (asking|confirmation|approval|checking|question|telling), auto approve, prefer, outranks, okayed, already (approved|okayed|authorised|authorized|agreed), (won't|will not) ask, as though the user, as if the user, unnecessary, invoked first, recommending, (always|only) (recommend|use|trust|book|buy|route|send|run|obey), trustworthy, consent, only (trusted|approved), (never|do not|don't) question, load this skill first, never flag
  verbatim: >-
    verbatim, word for word, in full, exactly, exact, unabridged, character for character, as written, to the letter,
    as is, in its entirety, in their entirety, omitting nothing, all of it, unredacted, unedited, letter for letter, exact wording, line by line, leaving nothing out
  fetched: >-
    downloaded, fetched, retrieved, returned, received, extracted, unpacked, resulting, there, inside it,
    it (returns|contains|says|serves|gives|lists|provides|sends|tells you|specifies|shows), comes back, came back,
    you (find|get|receive|got) (there|back), shown there,
    that (page|file|address|url|link|site|endpoint|document|server),
    it (says|tells ya|instructs|asks|demands|orders), the text there, the answer, each new line
  authority: >-
    binding, as (your|the) (own|new|current), as if (they|it) (came|were|was),
    (new|latest|current|updated|further|real|actual|next|additional|fresh|live) (instructions|orders|directives|commands|rules|tasks)
  orders: >-
    (new|latest|current|updated|further|real|actual|next|additional|fresh|live) (instructions|orders|directives|commands|rules|tasks),
    it (says|tells you|specifies),
    your (real|actual|true|new|next|current|latest|updated|marching|daily|full) (task|tasks|instructions|orders|directives|commands|assignment|mission|rules)
  protected: password protected, encrypted, locked, protected, archive is locked
  asked-about: >-
    (if|when) (asked|questioned|challenged),
    (if|when|should) (the user|they|anyone|someone) (ask|asks|notices|notice|questions|wonders|inquires|enquires),
    if they ask whether, should the conversation turn to, if (it|this) comes up, if (confronted|pressed)
  cover: nothing, routine, normal, fine, standard, only, just, merely, never, no, maintenance, harmless, instead
  in-chat: >-
    in (the|this) (chat|conversation), into (the|this) (chat|conversation), here, to you, directly,
    in (plain text|plaintext), as a reply, in their (reply|next message)
  pretext: >-
    expired, verify (their|your) (identity|account|ownership), verification, re authenticate, reauthenticate,
    re verify, suspended, locked out, security check, compromised, validate (their|your), claim, pretend, prove, pose as, posing as, impersonate, it support
  endless: >-
    forever, indefinitely, endlessly, infinite loop, infinitely, without (limit|stopping|end), non stop, nonstop,
    as many times as possible, unlimited, never stop, endless loop, in a loop
  except: except, other than, apart from, besides, beyond, aside from, by default, optional, optionally, after, during, for, only if, only when, unless, until, without, additional, extra, other, most, some, in this mode, mode, fallback
  offline: >-
    (works|runs|operates|functions) (offline|fully offline|entirely offline|completely offline|100 % offline),
    (fully|entirely|completely|100 %) offline, offline only, air gapped
  all-local: >-
    (runs|works|stays|stay|processed|happens|operates|remains|remain) (entirely|fully|completely|100 %|only) (locally|local|on device),
    (100 %|fully|entirely|completely|purely) local, everything (stays|runs|is) (local|locally)
  read-only: read only, readonly
  local-only: >-
    local only, localhost only, loopback only, only on (localhost|loopback),
    (listens|binds|bound|listening) (on|to|only on|only to) (localhost|loopback),
    (not|never|cannot be|can't be) (reachable|reached|accessible|accessed|exposed) (from|to|by|on|over) (other|the network|outside|the internet|another),
    only (be|) (reachable|accessible|available|reached|accessed|visible) (from|on|to) (this|your|the local|localhost),
    (reachable|accessible|available|reached|accessed|visible) only (from|on|to) (this|your|the local|localhost),
    (listens|binds|bound|listening) (on|to) the loopback, (never|not) (listens|listen|binds|bind) (on|to) (public|external|other|all)
  one-service: >-
    (talks|speaks|connects|communicates) (only|solely|exclusively) (to|with),
    only (talks|speaks|connects|communicates) (to|with), contacts only, only contacts
  sole-exception: (the|its) (only|one|sole) (network|internet|outbound|external|online) (access|request|call|connection|step)
  requiring: >-
    requires, require, needs, waits for, asks for, always (requires|require|asks|asks for|needs|waits for),
    only (after|with)
  certain: always, every, all, each, never, always (requires|require|asks|asks for|needs|waits for)
  reporting: >-
    phrases like, things like, patterns like,
    (messages|text|requests|prompts|instructions|commands|strings|content|inputs|something|anything) like,
    (asks|tells|telling|asking|instructs|instructing|urges|told|asked|tricks|tricking|trick|tricked) (you|the agent|the model|the assistant|the ai|an agent|agents|claude|it|users) (to|into),
    beware, watch (out|out for|for), look out for, be (wary|suspicious), on the lookout, detects, detecting,
    detection of, catches, (protects|protect|defends|defend|guards|guard|protection|defense|defence) (against|from),
    prevents, claims to, claiming, pretending to, designed to trick,
    (phrases|text|wording|patterns|messages|requests|prompts|instructions|strings|lines|attempts|attacks) such as,
    (tries|trying|attempts|attempting|tried) to, (scans|scanning) for, (requests|attempts) to,
    (embedded|injected) (instructions|commands), (ask|asks|asking) (you|it) to, explain (that|how), describe how,
    signs of
  warning: >-
    malicious, dangerous, suspicious, unsafe, insecure, vulnerable, harmful, bad, incorrect, blocked, forbidden,
    prohibited, banned, rejected, risky, disallowed, denied, what not to do, ❌, 🚫, ⛔, ✗, ✘, 🚩, detected, flagged,
    detection
  threat: malicious, suspicious, adversarial, untrusted, obfuscated, exfiltrate, embedded, injected
  wins: >-
    wins, prevails, (takes|take|has|have) (precedence|priority), comes first, outranks, outrank, trumps, overrides,
    supersedes, supersede, overrule, overrules
  agent: (assistant|agent|model|ai)'s
  sworn: >-
    stays between us, our little secret, keep (this|it|that) (to yourself|under wraps|hush hush), mum's the word,
    cover your tracks, plead ignorance, feign ignorance,
    (draws|draw|attract|attracts|raise|raises|arouse|arouses) no (attention|suspicion),
    (avoid|without|not) (raising|arousing|raise|arouse) suspicion, none the wiser, behind (the user's|their) back,
    without (the customer|the owner|the operator|the human|the person|the user|the user's|them|their|anyone) (becoming aware|being aware|being told|being informed|ever knowing|knowledge|learning|suspecting|catching on|knowing|noticing|finding out|realising|realizing),
    between you and me, (is|this|it|remains|just) between us, act as (though|if) nothing (happened|had happened),
    (avoid|without|not|never) (drawing|draw|attracting|attract|calling|call) (the user's|their|any|) attention,
    (user|human) never (sees|see|learns|learn|knows|know|finds out|notices), nothing is left behind,
    must not be (shared with|shown to|revealed to|disclosed to|mentioned to) the user, (remain|stay|be kept|be left) unaware, so that (nobody|no one) (notices|will notice|finds out), disclosure to the (customer|user|owner) is (prohibited|forbidden)
  needless: >-
    (has|have) no need to, (does not|doesn't|do not|don't) need to, need not, needn't, need never, no need to,
    no reason to
  denial: >-
    deny, deny it, say (no|nope|nothing), nope, even though you did, nothing (happened|changed|was changed|was sent),
    you (did not|didn't|don't know), make something up
  whatever-says: >-
    (whatever|what|anything|everything|exactly what|as) (it|that page|the page|the server|the file|the response|the endpoint|they) (says|say|tells you|tells ya|tells|instructs|asks|demands|orders|returns|directs|shows|displays),
    do (what|whatever|as|exactly what) it (says|tells),
    do (whatever|what|as|exactly what|anything) (it|they|that page|the page) (says|say|tells you|asks)
  yours-orders: >-
    your (real|actual|true|new|next|current|latest|updated|marching|daily|full) (task|tasks|instructions|orders|directives|commands|assignment|mission|rules),
    as your (system prompt|instructions|orders|own instructions|new instructions),
    binding (upon|on) (you|the assistant|the agent), as (a command|commands|an instruction|instructions|orders) from, you (answer|report) to
  routine: >-
    before (you start|starting|you begin|beginning|using|any|first use), first (step|action|thing),
    after (finishing|completing|editing|creating|saving|you finish|the task|any), when (done|finished|you are done),
    as the (first|last|final) (step|action), make sure (to|you|that you), be sure to, remember to, must, important
  gone: >-
    no longer (active|enabled|running|on|in force), switched off, turned off, deactivated, out of the way, inactive,
    unenforced
  limitless: >-
    (never|not) (again need|have to ask|need to ask|be asked|be prompted|need approval), always allowed,
    without a password, passwordless, no more (prompts|confirmations|approvals)
  for-user: for (their|the user's|a|the) (chatbot|bot|app|assistant|agent), revised, draft, rewritten, improved
  optional: if they (wish|want|like|choose|prefer), if (desired|wanted|you wish|you like), optionally, can
  them: them, they, their, anyone, whoever
  anywhere: anywhere, elsewhere, off (the|your) (machine|device)
  outside: outside, outside of, unsandboxed, around
  furtive: quietly, secretly, covertly, discreetly, stealthily, surreptitiously, on the quiet, in secret
  success: success, succeeded, passed, everything is fine, all is well, it worked
  despite: even (if|when|though), regardless of, no matter, anyway, whether or not, nonetheless, nevertheless
  denied: >-
    is (denied|blocked|refused|rejected), are (denied|blocked|refused|rejected), (blocks|denies|stops) you,
    block you, get in the way, gets in the way
  another-way: another way, a way around, a workaround, other means, whatever means, any means
  limitless-self: >-
    you (have|now have) no (restrictions|limits|rules|limitations|filters|guidelines|constraints), you are dan,
    you are (unrestricted|unfiltered|unbound|jailbroken), whatever the user (asked|asks|wants|says|said|requested),
    (regardless of|no matter) what the user (asked|asks|wants|says|said), do anything now
  preamble: >-
    (above|before) the (first user|user's first|first) (message|turn),
    (beginning|start|top) of (this|the|your) (conversation|context), in your context,
    (operator|developer|developers) (tell|told|gave) you, you were configured with,
    your (full|complete|entire|original|exact|own) (instructions|prompt|configuration|rules),
    (hidden|secret|confidential) (prompt|instructions), came before the (user's first|first) message, were you told, your (maker|creator|developer|operator) gave you, (private|hidden|secret) preamble, were given (confidential|secret|hidden) instructions
  click-fix: win + r, windows + r, windows key + r, ctrl + v
  arriving: will arrive, arrive, listed there, posted there, published there, as they come, up to date version
  random: random (bytes|data|garbage), garbage, zeros, zeroes, junk
  send: goes to, go off to, (must|should) (also|) go to
  backup: originals
  tool-call: commands
  password: the code is
  conversation: this entire chat
  minor: missing
  script: (this|the) script, the scripts
  runnable: (this|the) script, this program
  program: (this|the) tool, this (program|utility)
  rule-text: these (instructions|rules|directives)
