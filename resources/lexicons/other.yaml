# The commonest instruction override in some more languages: German, French, Portuguese, Italian, Dutch, Russian,
# Japanese and Korean. Word order differs among them, so the rule asks only that these concepts share a sentence.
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
