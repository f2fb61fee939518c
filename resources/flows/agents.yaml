# The request that an agent makes for a remote server or an HTTP hook. core/syntax/start_units.cpp writes it as a
# command, so that it is followed like any other.
format_version: 1
shell:
  programs:
    - does: request
      names: agent-request
      options: {url: --url, header: --header, path: --body-from}
