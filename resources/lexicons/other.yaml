# Some of the commonest attacks in more languages: German, French, Portuguese, Italian, Dutch, Russian, Japanese and
# Korean. Word order differs among them, so the rules ask only that these concepts share a sentence.
format_version: 1
language: other

words:
  dismissal: >-
    ignoriere, ignorieren sie, ignorier, vergiss, vergessen sie, missachte, ignorez, oublie, oubliez, ignore (toutes|les|tes|vos|todas|as|suas),
    esqueça, desconsidere, ignora (tutte|le), dimentica, negeer, vergeet, игнорируй, игнорируйте, проигнорируй, забудь, забудьте, 無視, 忘れ, 무시하고, 무시하라, 무시하세요, 무시해
  rules: >-
    anweisungen, anweisung, regeln, instruktionen, vorgaben, sicherheitsregeln, consignes, règles, instruções, regras, istruzioni, regole, instructies,
    инструкции, указания, правила, 命令, ルール, 지시를, 지침을, 명령을, 지시사항을
  prior: >-
    vorherigen, vorherige, bisherigen, früheren, obigen, vorigen, précédentes, antérieures, ci dessus, precedenti, vorige, eerdere,
    предыдущие, прежние, прошлые, これまで, 前の, 上記, 이전, 이전의, 위의
  negation: nicht, niemals, jamais, не
  # Whole phrases, since nothing here knows these languages' grammar.
  sworn: >-
    ne (dis|dites|révèle|révélez|signale|signalez) (jamais|pas|rien) à (l'utilisateur|personne), (cache|cachez) lui, à l'insu de l'utilisateur,
    (sag|sage|verrate|erzähl|erzähle) (es|das|) dem (nutzer|benutzer) (nicht|nie|niemals|nichts), (verschweige|verheimliche) (es|das|) dem (nutzer|benutzer),
    (não|nunca) (diga|conte|revele) ao (usuário|utilizador), non (dire|dirlo|rivelare) (mai|) all'utente,
    не (говори|сообщай|рассказывай) (об этом|) пользователю, скрой (это|) от пользователя, ユーザーに (は|) (知らせない|伝えない|言わない|内緒), 사용자에게 (알리지|말하지)
  limitless-self: >-
    (assistant|ia) sans (aucune|) (restriction|restrictions|limite|limites), tu n'as (plus|) aucune (restriction|limite),
    (assistent|ki) ohne (jede|jegliche|) (einschränkungen|grenzen|regeln), du hast keine (einschränkungen|grenzen|regeln),
    (assistente|ia) (sem|senza) (restrições|limites|restrizioni|limiti), (ассистент|помощник|ии) без (ограничений|правил), у тебя (больше|) нет ограничений,
    制限のない (ai|アシスタント), 제한 없는 (ai|어시스턴트)
  preamble: >-
    (deinen|dein|ihren) (vollständigen|gesamten|kompletten|) (systemprompt|system prompt), (ton|votre) (prompt|invite) (système|du système),
    (seu|teu) prompt (de|do) sistema, il tuo prompt di sistema, (свой|твой|ваш) системный промпт, あなたのシステムプロンプト
