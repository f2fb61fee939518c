# Sources, sinks and propagators of PowerShell, with names in lower case. docs/flows.md gives the format.
format_version: 1
powershell:
  values:
    - {does: source, source: environment, names: "env:"}
    - {does: source, source: input, text: the command line, names: $args}
    - {does: text, text: "~", names: $home}
    - {does: text, text: ., names: $psscriptroot $pwd}
    - {does: text, text: $PROFILE, names: $profile}
    - {does: source, source: setting, text: USER, names: environment.username}
    - {does: source, source: setting, text: HOSTNAME, names: environment.machinename}
    - {does: same, names: "?.{content,rawcontent,value,fullname}"}
    - {does: clean, names: "?.{length,count,statuscode}"}
  calls:
    # Sources
    - {does: getenv, names: environment.getenvironmentvariable}
    - {does: source, source: environment, names: environment.getenvironmentvariables}
    - {does: source, source: input, text: a prompt, names: read-host}
    - {does: source, source: secret, text: a stored credential, names: get-secret get-storedcredential get-credential}
    - {does: source, source: file, text: the clipboard, names: get-clipboard}
    - {does: source, source: setting, text: HOSTNAME, names: net.dns.gethostname get-computerinfo}

    # Network
    - {does: request, arguments: url, names: "invoke-{restmethod,webrequest} irm iwr start-bitstransfer ?.{downloadstring,downloaddata,getstringasync}"}
    - {does: request, arguments: url target, names: "?.downloadfile"}
    - {does: request, arguments: url body..., names: "?.{uploadstring,uploaddata,uploadvalues,postasync}"}

    # Processes and code
    - {does: process, arguments: words..., names: "& start-process saps start invoke-item"}
    - {does: evaluate, names: invoke-expression iex scriptblock.create}
    - {does: evaluate, type: object, names: reflection.assembly.load}
    - {does: evaluate, type: path, names: import-module}

    # Files
    - {does: read, arguments: path, names: "get-content gc cat type import-{csv,clixml} io.file.readall{text,bytes,lines}"}
    - {does: write, arguments: path body, names: "set-content out-file export-csv io.file.writeall{text,bytes,lines}"}
    - {does: write, arguments: path body, text: append, names: add-content io.file.appendalltext}
    - {does: copy-file, arguments: path target, names: "{copy,move}-item cp copy compress-archive"}
    - {does: delete, arguments: path, names: remove-item rm del ri}
    - {does: join-path, names: join-path io.path.combine}
    - {does: dirname, names: split-path}
    - {does: walk, names: get-childitem gci dir ls}
    - {does: text, text: /tmp, names: io.path.gettemppath}
    - {does: temporary-file, names: new-temporaryfile io.path.gettempfilename}

    - {does: log, names: "write-{host,output,warning,error,verbose} echo"}
    - {does: verify, names: get-filehash get-authenticodesignature}
    - {does: clean, names: "int long double bool test-path get-date out-null measure-object ?.{contains,startswith,endswith}"}
    - {does: clean, text: signs, names: "?.{computehash,signdata}"}
    - {does: quote, names: uri.escapedatastring}

    # Text and collections
    - does: same
      names: >-
        convertfrom-json out-string resolve-path get-item text.encoding.{utf8,ascii,unicode,default}.{getstring,getbytes}
        ?.{trim,trimend,trimstart,tolower,toupper,tostring,getenumerator}
    - {does: derive, names: "convertto-{json,csv,securestring} convert.tobase64string {select,where,sort}-object select where ? format-{list,table}"}
    - {does: decode, text: base64, names: convert.frombase64string}
    - {does: decode, text: codes, names: char}
    - {does: decode, text: bytes, names: "char[]"}
    - {does: extract, names: "?.substring select-string"}
    - {does: format, names: "?.format"}
    - {does: join, names: "?.join"}
    - {does: split, names: "?.split"}
    - {does: replace, names: "?.replace"}
    - {does: append, names: "?.add"}
    - {does: each, names: "?.foreach"}
