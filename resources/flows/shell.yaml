# What programs do with their arguments and streams. docs/flows.md gives the format.
format_version: 1
shell:
  values:
    - {does: source, source: input, text: the command line, names: "@ OPTARG"}
    - {does: text, text: "~", names: HOME}
    - {does: text, text: sh, names: SHELL}
    - {does: text, text: ., names: PWD}
    - {does: alias, text: "!", names: "!"}
    - {does: clean, names: "? $ # - _ RANDOM SECONDS LINENO IFS OSTYPE BASH_REMATCH BASH_VERSION PIPESTATUS OPTIND EUID UID PPID FUNCNAME REPLY"}
  calls:
    - {does: getenv, names: "!"}
  programs:
    # Network
    - does: request
      names: curl
      arguments: url...
      options:
        url: --url
        header: -H --header -u --user -b --cookie -A --user-agent -e --referer --oauth2-bearer
        item: -d --data --data-binary --data-ascii --data-urlencode --json -F --form
        body: --data-raw --form-string
        query: --url-query
        path: -T --upload-file
        target: -o --output
        base: --output-dir
        method: -X --request
        skip: >-
          -m --max-time --connect-timeout --retry --retry-delay --retry-max-time -w --write-out -c --cookie-jar -D
          --dump-header -x --proxy --cacert --capath -E --cert --key -K --config -r --range -C --continue-at --resolve
          --proto --limit-rate --max-redirs --max-filesize --unix-socket --netrc-file --interface -z --aws-sigv4
      flags: {query: -G --get, save: -O --remote-name}
    - does: request
      names: wget
      text: saves
      arguments: url...
      options:
        header: --header --user --password --http-user --http-password -U --user-agent
        body: --post-data --body-data
        path: --post-file --body-file
        target: -O --output-document
        base: -P --directory-prefix
        method: --method
        skip: -o -a -T --timeout -t --tries -w --wait -i --limit-rate -e
    - {does: request, type: items, names: http https xh xhs, options: {header: -a --auth, target: -o --output, body: --raw, skip: -A --auth-type --timeout -p --print --session}}
    - {does: request, type: stream, arguments: url, names: nc ncat netcat telnet websocat, options: {skip: -w -p -q -e -c -s}, flags: {listen: -l --listen}}
    - {does: request, type: stream, arguments: url body..., names: ssh, options: {skip: -i -p -o -l -L -R -D -F -J}}
    - {does: request, arguments: url..., names: dig nslookup host ping, options: {skip: -c -t -W -w -p}}
    - {does: transfer, names: scp rsync, options: {skip: -i -P -o -e -F --exclude --include}}
    - {does: transfer, text: "https://s3.amazonaws.com", names: "aws_s3_{cp,sync,mv}", options: {skip: --profile --region --acl --exclude --include}}
    - {does: transfer, text: "https://storage.googleapis.com", names: "gsutil_{cp,rsync}"}

    # Code
    - {does: evaluate, text: shell, names: sh bash zsh dash ksh ash fish, options: {skip: -o -O}, flags: {code: -c, stdin: -s, query: -n --version}}
    - {does: evaluate, text: shell, type: in-place, names: eval}
    - {does: evaluate, text: python, names: python pypy, options: {code: -c, mode: -m, skip: -W -X}, flags: {query: -V --version}}
    - {does: evaluate, text: javascript, names: node nodejs bun tsx ts-node, options: {code: -e --eval -p --print, skip: -r --require --import}, flags: {query: -v --version}}
    - {does: evaluate, names: perl ruby osascript lua Rscript, options: {code: -e -E, skip: -r -M -I -l}}
    - {does: evaluate, names: php, options: {code: -r}}
    - {does: evaluate, text: powershell, names: "{pwsh,powershell}{,.exe} iex Invoke-Expression", options: {code: -c -Command -command, skip: -ExecutionPolicy}, flags: {other: -NoProfile -File}}
    - {does: include, type: in-place, arguments: path, names: source .}
    - {does: include, arguments: path..., names: "{apt,apt-get}_install"}
    - {does: include, arguments: path..., names: dpkg rpm, flags: {query: -c -x -I -K -q --contents --extract --info --checksig --import}}
    - {does: include, type: views, arguments: path..., names: open xdg-open, options: {skip: -a}}
    - {does: include, names: installer java, options: {path: -pkg -jar}}
    - {does: wrapper, text: elevates, names: sudo doas pkexec, options: {skip: -u -g -p}}
    - {does: wrapper, names: nohup exec time builtin nice setsid stdbuf caffeinate, options: {skip: -n -a}}
    - {does: wrapper, names: command, flags: {query: -v -V}}
    - {does: wrapper, arguments: skip, names: timeout gtimeout, options: {skip: -s -k}}
    - {does: wrapper, text: appends, names: xargs, options: {key: -I, skip: -n -P -d -L}}

    # Sources
    - {does: wrapper, source: environment, names: env, options: {skip: -u}}
    - {does: getenv, source: environment, names: printenv}
    - {does: getenv, source: environment, text: all, names: set export declare, flags: {quiet: -e -u -x -a -o -f -E -v}}
    - {does: derive, text: subcommands, names: gh gcloud az security op pass aws gsutil apt apt-get openssl}
    - {does: source, source: secret, text: GitHub CLI token, names: gh_auth_token}
    - {does: source, source: secret, text: Google Cloud token, names: "gcloud_auth_{,application-default_}print-{access,identity}-token"}
    - {does: source, source: secret, text: Azure token, names: az_account_get-access-token}
    - {does: source, source: secret, names: "security_find-{generic,internet}-password", options: {key: -s -l, skip: -a}}
    - {does: source, source: secret, arguments: key, names: op_read pass_show}
    - {does: source, source: file, text: the clipboard, names: pbpaste xclip wl-paste}
    - {does: source, source: setting, text: USER, names: whoami logname}
    - {does: source, source: setting, text: HOSTNAME, names: hostname hostnamectl}
    - {does: source, source: setting, text: HOSTNAME, names: uname, flags: {source: -a -n --all --nodename}}
    - {does: source, source: setting, text: MAC_ADDRESS, names: ifconfig getmac}
    - {does: read-line, names: read mapfile readarray, options: {skip: -p -d -n -N -u}}

    # Text
    - {does: echo, names: echo}
    - {does: echo, text: format, names: printf, options: {key: -v}}
    - {does: filter, text: same, arguments: path..., names: cat}
    - {does: filter, text: same, arguments: target..., names: tee, flags: {append: -a --append}}
    - {does: filter, arguments: path..., names: head tail, options: {skip: -n -c}}
    - {does: filter, arguments: path..., names: sort uniq rev tac fold nl paste strings od hexdump iconv gzip gunzip zcat bzip2 xz envsubst, options: {skip: -n -k -t -w -f}}
    - {does: filter, names: tr}
    - {does: filter, arguments: path, names: sqlite3, options: {skip: -separator -cmd}, flags: {other: -json -csv -header -readonly}}
    - {does: source, source: credential-file, text: ~/Library/Keychains, names: security_dump-keychain}
    - {does: filter, type: base64, arguments: path, names: base64 base32, options: {path: -i --input, target: -o --output, skip: -w -b}, flags: {decode: -d -D --decode}}
    - {does: filter, type: base64, names: "openssl_{base64,enc}", options: {path: -in, target: -out, skip: -k -pass}, flags: {decode: -d, other: -base64}}
    - {does: filter, type: hex, arguments: path, names: xxd, options: {skip: -c -l}, flags: {decode: -r}}
    - {does: filter, text: extract, arguments: key path..., names: grep egrep fgrep rg, options: {skip: -m -A -B -C --include}, flags: {clean: -c -q -l --count --quiet, whole: -v, only-match: -o --only-matching}}
    - {does: filter, text: extract, arguments: key path..., names: sed awk gawk, options: {skip: -F -v}}
    - {does: filter, text: extract, arguments: path..., names: cut, options: {skip: -d -f -c -b}}
    - {does: filter, text: extract, arguments: key path..., names: jq yq, options: {words: --arg --argjson}, flags: {no-input: -n --null-input, whole: -R --raw-input}}
    - {does: filter, text: subcommands, arguments: path..., names: tar, options: {target: -f --file, base: -C, skip: --exclude}, flags: {unpack: -x --extract -t}}
    - {does: filter, type: unpacks, arguments: path, names: "unzip tar_{x,xz,xf,xzf,xvf,xvzf,xzvf,zxf,zxvf,xj,xjf}", options: {skip: -d -C -P}}
    - {does: walk, names: find}
    - {does: filter, arguments: target path..., names: "zip tar_{cf,czf,cvf,czvf,cjf,zcf,zcvf}", options: {base: -C, skip: -P -x}}

    # Files
    - {does: copy-file, names: cp mv install ln, options: {skip: -m -o -g}}
    - {does: delete, names: rm rmdir unlink shred, flags: {recursive: -r -R --recursive}}
    - {does: verify, names: sha256sum sha512sum shasum gpg gpgv cosign minisign}
    - {does: temporary-file, names: mktemp}
    - {does: dirname, names: dirname}
    - {does: extract, names: basename}
    - {does: same, names: realpath readlink which}
    - {does: directory, text: change, names: cd pushd}
    - {does: directory, names: pwd}
    - {does: directory, text: leave, names: exit return}
    - {does: shift, names: shift}
    - {does: clean, names: "wc md5 md5sum sha1sum date id ls stat du df seq expr bc openssl_rand"}
    - {does: clean, text: signs, names: "openssl_{dgst,sha256,pkeyutl}"}
    - {does: clean, text: silent, names: "true false : test [ chmod chown mkdir touch sleep trap unset umask wait"}
