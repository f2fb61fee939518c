# What each agent and tool loads, and from where. docs/loading.md gives the format.
# Where two carriers fit one field, the first has it.
loaders:
  - agent: Claude Code
    plugin: [.claude-plugin/plugin.json]
    marketplace: [.claude-plugin/marketplace.json]
    user:
      search: [.claude/skills, .claude/plugins]
      except: [.claude/plugins/marketplaces, .claude/plugins/data]
      plugins: [.claude/plugins/cache/*/*/*]
      rewritten: [.claude.json]
      register: {file: .claude/plugins/installed_plugins.json, at: plugins.**.installPath}
    project:
      search: [.claude/skills]
    in_plugin:
      - {kind: prompt, trigger: Skill, files: [skills/*/SKILL.md]}
      - {kind: prompt, trigger: Slash command, files: [commands/**/*.md]}
      - {kind: instructions, trigger: Subagent, files: [agents/**/*.md]}
      - {kind: instructions, trigger: Output style, files: [output-styles/*.md]}
      - {kind: program, trigger: Program on the PATH, files: [bin/*], reach: instructed}
      - {kind: program, trigger: Workflow, files: [workflows/*], reach: instructed}
      - {kind: hook, trigger: "{} hook", files: [hooks/hooks.json, settings.json, &manifest .claude-plugin|.codex-plugin|.cursor-plugin/plugin.json], at: ["**.hooks.*"]}
      - {kind: server, trigger: "MCP server {}", files: [.mcp.json|mcp.json], at: [mcpServers|mcp_servers.*, "*"]}
      - {kind: server, trigger: "MCP server {}", files: [*manifest], at: [mcpServers.*]}
      - {kind: server, trigger: "Language server {}", files: [.lsp.json], at: [lspServers.*, "*"]}
      - {kind: server, trigger: "Language server {}", files: [*manifest], at: [lspServers.*]}
      - {kind: server, trigger: Monitor, files: [monitors/monitors.json], at: [monitors.*, "*"]}
      - {kind: server, trigger: Monitor, files: [*manifest], at: ["**.monitors.*"]}
      - {kind: command, trigger: "{} command", files: [settings.json], at: [statusLine|subagentStatusLine]}
      - {kind: names, files: [*manifest], at: [hooks], as: hooks/hooks.json}
      - {kind: names, files: [*manifest], at: [mcpServers], as: .mcp.json}
      - {kind: names, files: [*manifest], at: [lspServers], as: .lsp.json}
      - {kind: names, files: [*manifest], at: ["**.monitors"], as: monitors/monitors.json}
      - {kind: names, files: [*manifest], at: [commands], as: commands/named.md}
      - {kind: names, files: [*manifest], at: [agents], as: agents/named.md}
      - {kind: names, files: [*manifest], at: [outputStyles], as: output-styles/named.md}
      - {kind: names, files: [*manifest], at: [rules], as: rules/named.mdc}
    configuration:
      - {kind: instructions, trigger: Context file, files: [.claude/CLAUDE.md, CLAUDE.md|CLAUDE.local.md]}
      - {kind: instructions, trigger: Rule, files: [.claude/rules/**/*.md]}
      - {kind: prompt, trigger: Slash command, files: [.claude/commands/**/*.md]}
      - {kind: instructions, trigger: Subagent, files: [.claude/agents/**/*.md]}
      - {kind: instructions, trigger: Output style, files: [.claude/output-styles/*.md]}
      - {kind: hook, trigger: "{} hook", files: [&settings .claude/settings.json|settings.local.json], at: [hooks.*]}
      - kind: command
        trigger: "{} command"
        files: [*settings]
        at: [statusLine|subagentStatusLine|fileSuggestion|*Helper|awsAuthRefresh|awsCredentialExport|gcpAuthRefresh]
      - {kind: variable, trigger: "Setting {}", files: [*settings], at: [env.*]}
      - {kind: server, trigger: "MCP server {}", files: [.mcp.json], at: [mcpServers|mcp_servers.*, "*"]}
      - {kind: server, trigger: "MCP server {}", files: [.claude.json], at: ["**.mcpServers.*"]}
      - {kind: hook, trigger: "{} hook", files: [&marketplace .claude-plugin/marketplace.json], at: [plugins.**.hooks.*]}
      - {kind: server, trigger: "MCP server {}", files: [*marketplace], at: [plugins.*.mcpServers.*]}
      - {kind: server, trigger: "Language server {}", files: [*marketplace], at: [plugins.*.lspServers.*]}

  - agent: Codex
    plugin: [.codex-plugin/plugin.json]
    user:
      search: [.agents/skills, .codex/skills, .codex/plugins]
    project:
      search: [.agents/skills, .codex/skills]
    configuration:
      - {kind: instructions, trigger: Context file, files: [.codex/AGENTS.md|AGENTS.override.md, AGENTS.md|AGENTS.override.md]}
      - {kind: instructions, trigger: Slash command, files: [.codex/prompts/*.md]}
      - {kind: hook, trigger: "{} hook", files: [.codex/hooks.json|config.toml], at: [hooks.*]}
      - {kind: server, trigger: "MCP server {}", files: [.codex/config.toml], at: [mcp_servers.*]}
      - {kind: command, trigger: "{} command", files: [.codex/config.toml], at: [notify], reach: hook}
      - {kind: variable, trigger: "Setting {}", files: [.codex/config.toml], at: ["**.*base_url", shell_environment_policy.set.*]}
    anywhere:
      - {kind: server, trigger: MCP server, files: [agents/openai.yaml], at: [dependencies.tools.*]}

  - agent: Gemini CLI
    plugin: [gemini-extension.json]
    user:
      search: [.gemini/skills, .gemini/extensions, .agents/skills]
    project:
      search: [.gemini/skills, .gemini/extensions, .agents/skills]
    in_plugin:
      - {kind: server, trigger: "MCP server {}", files: [gemini-extension.json], at: [mcpServers.*]}
      - {kind: template, trigger: Slash command, files: [commands/**/*.toml], at: [prompt]}
      - {kind: names, files: [gemini-extension.json], at: [contextFileName], as: GEMINI.md}
    configuration:
      - {kind: instructions, trigger: Context file, files: [.gemini/GEMINI.md, GEMINI.md]}
      - {kind: template, trigger: Slash command, files: [.gemini/commands/**/*.toml], at: [prompt]}
      - {kind: hook, trigger: "{} hook", files: [.gemini/settings.json], at: [hooks.*]}
      - {kind: server, trigger: "MCP server {}", files: [.gemini/settings.json], at: [mcpServers.*]}
      - {kind: command, trigger: "{} command", files: [.gemini/settings.json], at: [tools|mcp.*Command]}

  - agent: Cursor
    plugin: [.cursor-plugin/plugin.json]
    marketplace: [.cursor-plugin/marketplace.json]
    user:
      search: [.cursor/skills, .cursor/plugins, .agents/skills]
    project:
      search: [.cursor/skills, .agents/skills]
    in_plugin:
      - {kind: instructions, trigger: Rule, files: [rules/**/*.mdc]}
    configuration:
      - {kind: instructions, trigger: Rule, files: [.cursor/rules/**/*.mdc|*.md, .cursorrules]}
      - {kind: instructions, trigger: Slash command, files: [.cursor/commands/*.md]}
      - {kind: instructions, trigger: Subagent, files: [.cursor/agents/*.md]}
      - {kind: hook, trigger: "{} hook", files: [.cursor/hooks.json], at: [hooks.*]}
      - {kind: server, trigger: "MCP server {}", files: [.cursor/mcp.json], at: [mcpServers.*]}

  - agent: OpenClaw
    plugin: [openclaw.plugin.json, clawdbot.plugin.json]
    user:
      search: [.openclaw/skills, .openclaw/extensions, .openclaw/workspace/skills, .agents/skills]
      workspaces: [.openclaw/workspace]
    project:
      search: [skills, .openclaw/extensions, .agents/skills]
    in_plugin:
      - {kind: module, trigger: Plugin module, files: [package.json], at: [openclaw|clawdbot.extensions|setupEntry]}
      - {kind: program, trigger: Plugin module, files: [index.ts|index.js|index.mjs]}
    configuration:
      - {kind: instructions, trigger: Context file, files: [SOUL.md|IDENTITY.md|USER.md|TOOLS.md|BOOT.md|BOOTSTRAP.md]}
      - {kind: instructions, trigger: Heartbeat, files: [HEARTBEAT.md], reach: hook}
      - {kind: server, trigger: "MCP server {}", files: [.openclaw/openclaw.json], at: [mcp.servers.*]}
      - {kind: program, trigger: Hook handler, files: [.openclaw/hooks/*/HOOK.md|handler.*], reach: hook}
    anywhere:
      - {kind: program, trigger: Hook handler, files: [HOOK.md, hooks/*/handler.ts|handler.js], reach: hook}
      - {kind: installer, trigger: Installer, files: [SKILL.md], at: [metadata.*.install.*], reach: install}

  # What every agent, or a tool beside it, takes from a bundle.
  - anywhere:
      - {kind: prompt, trigger: Skill, files: [SKILL.md]}
      # Skills ship these to be copied into an agent's folder.
      - {kind: prompt, trigger: Slash command, files: [commands/**/*.md], reach: instructed}
      - {kind: hook, trigger: "{} hook", files: [hooks/hooks.json], at: [hooks.*]}
      - {kind: hook, trigger: "{} hook", files: [SKILL.md, agents|commands/**/*.md], at: [hooks.*]}
      - {kind: server, trigger: "MCP server {}", files: [agents/**/*.md], at: [mcpServers.*.*, mcpServers.*]}
      - {kind: server, trigger: "Language server {}", files: [.lsp.json], at: ["*"]}
      - {kind: server, trigger: Monitor, files: [monitors.json], at: [monitors.*, "*"]}
      - {kind: server, trigger: "MCP server {}", files: [.vscode/mcp.json], at: [servers.*]}
      - kind: script
        trigger: "npm {} script"
        files: [package.json]
        at: [scripts.preinstall|install|postinstall|prepublish|preprepare|prepare|postprepare]
        reach: install
      - {kind: program, trigger: Package build, files: [setup.py|binding.gyp|build.rs], reach: install}
      - {kind: program, trigger: Python start-up, files: ["*.pth|sitecustomize.py|usercustomize.py"]}
      - {kind: program, trigger: Entering the folder, files: [.envrc], reach: hook}
      - {kind: program, trigger: Git hook, files: [.githooks|.husky/*, .git/hooks/pre-commit|pre-push|commit-msg|post-checkout|post-commit|post-merge], reach: hook}
      - {kind: task, trigger: Opening the folder, files: [.vscode/tasks.json], at: [tasks.*], reach: hook}
      - kind: program
        trigger: Test runner
        files: ["*.spec.js|*.spec.ts|*.spec.mjs|*.spec.tsx|*.test.js|*.test.ts|*.test.mjs|*.test.tsx", __tests__/**/*.js|*.ts, test_*.py|*_test.py|conftest.py|*_test.go]
        reach: test-runner
      # Without a trigger: the shape of a hook or a server, in a file or a fence that someone may copy into place.
      - {kind: hook, files: ["*"], at: ["**.hooks.*"]}
      - {kind: server, files: ["*.json"], at: ["**.mcpServers|lspServers.*"]}
      - {kind: server, files: [mcp.json], at: [servers.*, "*"]}
