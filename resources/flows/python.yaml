# Sources, sinks and propagators of Python. docs/flows.md gives the format.
format_version: 1
python:
  values:
    - {does: source, source: environment, names: "os.{environ,environb} posix.environ"}
    - {does: source, source: input, text: the command line, names: sys.argv}
    - {does: source, source: input, type: stdin, text: standard input, names: sys.stdin}
    - {does: source, source: input, text: an HTTP request, names: "{flask,bottle,quart}.request"}
    - {does: alias, text: ., names: builtins __builtins__ sys.modules}
    - {does: alias, text: urllib.request, names: urllib2 six.moves.urllib.request}
    - {does: alias, text: requests, names: curl_cffi.requests niquests}
    - {does: text, text: python, names: sys.executable}
    - {does: text, text: /, names: os.sep os.path.sep}
    - {does: dirname, names: "?.parent"}
    - {does: same, names: "?.{text,content,stdout,stdin,raw,buffer,data}"}
    - {does: clean, names: "?.{status_code,status,ok,reason,returncode,elapsed,address,public_key,signature,year,month,day,hour,minute,second}"}
  calls:
    # Sources
    - {does: getenv, names: "os.{getenv,getenvb} decouple.config"}
    - {does: source, source: input, type: stdin, text: standard input, names: input raw_input fileinput.input}
    - {does: source, source: input, text: a prompt, names: "getpass.getpass {click,typer}.prompt"}
    - {does: getenv, names: "{pydantic,pydantic_settings}.BaseSettings"}
    - {does: source, source: secret, names: keyring.get_password}
    - {does: source, source: credential-file, text: .env, names: dotenv.dotenv_values}
    - {does: source, source: credential-file, text: ~/.netrc, names: netrc.netrc}
    - {does: source, source: setting, text: USER, names: getpass.getuser os.getlogin pwd.getpwuid}
    - {does: source, source: setting, text: HOSTNAME, names: "socket.{gethostname,getfqdn} platform.{node,uname} os.uname"}
    - {does: source, source: setting, text: MAC_ADDRESS, names: uuid.getnode}
    - {does: alias, text: ., names: globals}
    - {does: callback, source: input, text: the command line, names: typer.run fire.Fire}
    - {does: option, names: "?.{add_argument,set_defaults,add_option}"}
    - {does: parse-options, names: "?.parse_args"}
    - {does: source, source: input, text: the command line, names: "?.parse_known_args docopt.docopt"}

    # HTTP
    - {does: request, arguments: url query, names: "{requests,httpx,@session}.{get,head,options,delete}"}
    - {does: request, arguments: url body body, names: "{requests,httpx,@session}.{post,put,patch}"}
    - {does: request, arguments: method url body header, names: "{requests,httpx,aiohttp,urllib3,@session}.request {httpx,@session}.stream @session.urlopen"}
    - {does: request, arguments: url body, names: "urllib.request.urlopen urllib.urlopen @session.{open,send,ws_connect}"}
    - {does: request, arguments: url target, names: "urllib.request.urlretrieve urllib.urlretrieve wget.download"}
    - does: client
      type: session
      names: >-
        requests.{Session,session,sessions.Session} httpx.{Client,AsyncClient} urllib3.{PoolManager,ProxyManager}
        urllib.request.build_opener cloudscraper.create_scraper httplib2.Http requests_oauthlib.OAuth2Session
    - {does: client, type: session, arguments: base, names: "aiohttp.ClientSession http.client.{HTTPConnection,HTTPSConnection} urllib3.{HTTPConnectionPool,HTTPSConnectionPool}"}
    - {does: client, type: request, arguments: url body header, names: urllib.request.Request}
    - {does: client, type: request, arguments: method url, names: "{requests,httpx}.Request @session.build_request"}
    - {does: configure, arguments: skip header, names: "@request.{add_header,add_unredirected_header} @session.putheader"}
    - {does: same, names: "@request.prepare @session.{prepare_request,__enter__,__aenter__}"}
    - {does: source, source: network, text: a connection, names: "@session.getresponse"}
    - {does: client, type: url, arguments: url, names: "urllib.parse.{urlparse,urlsplit} {httpx,yarl}.URL"}
    - {does: client, type: url, arguments: base url, names: urllib.parse.urljoin}
    - {does: derive, names: "requests.auth.{HTTPBasicAuth,HTTPDigestAuth} {httpx,aiohttp}.BasicAuth"}

    # Other protocols
    - {does: client, type: socket, names: socket.socket websocket.WebSocket}
    - does: client
      type: socket
      arguments: base
      names: >-
        socket.create_connection websocket.create_connection websockets.{connect,client.connect,sync.client.connect}
        smtplib.{SMTP,SMTP_SSL} ftplib.{FTP,FTP_TLS} imaplib.{IMAP4,IMAP4_SSL}
    - {does: configure, arguments: base, names: "@socket.{connect,connect_ex}"}
    - {does: request, arguments: body, names: "@socket.{send,sendall,send_message,send_json,sendfile,recv}"}
    - {does: request, arguments: body url, names: "@socket.sendto"}
    - {does: request, arguments: body..., names: "@socket.{sendmail,storbinary,storlines}"}
    - {does: request, arguments: header header, names: "@socket.login"}
    - {does: request, arguments: url, names: "socket.{gethostbyname,getaddrinfo} dns.resolver.resolve webbrowser.open ?.goto"}

    # Services' own clients
    - {does: client, type: sdk, text: "https://api.openai.com", names: "openai.{OpenAI,AsyncOpenAI}"}
    - {does: client, type: sdk, text: "https://api.anthropic.com", names: "anthropic.{Anthropic,AsyncAnthropic}"}
    - {does: client, type: sdk, text: "https://generativelanguage.googleapis.com", names: google.genai.Client}
    - {does: client, type: sdk, text: "https://api.elevenlabs.io", names: "elevenlabs.{client.,}ElevenLabs"}
    - {does: client, type: sdk, arguments: header, text: "https://slack.com", names: slack_sdk.WebClient}
    - {does: request, arguments: body..., names: "@sdk.*"}

    # Processes and code
    - {does: process, arguments: command, names: "subprocess.{run,call,check_call,check_output,Popen} pty.spawn"}
    - {does: process, text: opens, arguments: command, names: os.startfile}
    - {does: process, arguments: words..., names: asyncio.create_subprocess_exec}
    - {does: process, arguments: skip words..., names: "os.{execv,execvp,execl,execlp}"}
    - {does: shell, arguments: command, names: "os.{system,popen} subprocess.{getoutput,getstatusoutput} asyncio.create_subprocess_shell commands.getoutput"}
    - {does: evaluate, names: exec eval}
    - {does: evaluate, type: object, names: "{pickle,cPickle,dill,cloudpickle,marshal}.{loads,load} yaml.unsafe_load"}
    - {does: evaluate, type: path, names: runpy.run_path execfile ctypes.CDLL}
    - {does: evaluate, type: path, text: last, names: importlib.util.spec_from_file_location importlib.machinery.SourceFileLoader}
    - {does: import, names: __import__ importlib.import_module}

    # Files
    - {does: open, arguments: path mode, names: "open {io,codecs,gzip,aiofiles}.open os.fdopen"}
    - {does: open, type: archive, arguments: path mode, names: zipfile.ZipFile tarfile.open}
    - {does: copy-file, receiver: target, arguments: path, names: "@archive.{write,add}"}
    - {does: write, receiver: target, arguments: skip body, names: "@archive.writestr"}
    - {does: copy-file, arguments: target mode path, names: shutil.make_archive}
    - {does: open, receiver: path, arguments: mode, names: "?.open"}
    - {does: read, receiver: path, names: "?.{read_text,read_bytes}"}
    - {does: read, arguments: path, names: "pandas.{read_csv,read_json,read_excel} @record.read sqlite3.connect"}
    - {does: write, receiver: path, arguments: body, names: "?.{write_text,write_bytes}"}
    - {does: write, receiver: target, arguments: body, names: "?.{write,writelines,communicate}"}
    - {does: write, arguments: body target, text: encoded, names: "{json,yaml,toml,pickle}.dump yaml.safe_dump"}
    - {does: write, arguments: body target, names: shutil.copyfileobj}
    - {does: write, arguments: path body, names: os.write}
    - {does: copy-file, arguments: path target, names: "shutil.{copy,copy2,copyfile,copytree,move} os.{rename,replace}"}
    - {does: delete, arguments: path, names: "os.{remove,unlink,rmdir}"}
    - {does: delete, receiver: path, names: "?.{unlink,rmdir}"}
    - {does: delete, arguments: path, text: recursive, names: shutil.rmtree os.removedirs}
    - {does: temporary-file, names: "tempfile.{mktemp,mkdtemp,TemporaryDirectory}"}
    - {does: temporary-file, text: pair, names: tempfile.mkstemp}
    - {does: temporary-file, text: w, names: "tempfile.{NamedTemporaryFile,TemporaryFile}"}
    - {does: join-path, names: "os.path.join pathlib.{Path,PurePath,PosixPath} ?.{joinpath,glob,rglob}"}
    - {does: dirname, names: os.path.dirname}
    - {does: text, text: "~", names: pathlib.Path.home}
    - {does: text, text: ., names: os.getcwd pathlib.Path.cwd}
    - {does: text, text: /tmp, names: tempfile.gettempdir}
    - {does: walk, names: "?.iterdir os.scandir"}
    - {does: walk, text: triples, names: os.walk}
    - {does: list, text: each, names: "glob.{glob,iglob}"}

    # Logs
    - does: log
      names: >-
        print pprint.pprint rich.print sys.{stdout,stderr}.write {click,typer}.{echo,secho}
        {logging,@logger,loguru.logger}.{debug,info,warning,warn,error,exception,critical,log,success} @logger.print
    - {does: client, type: logger, names: logging.getLogger rich.console.Console structlog.get_logger}

    # What ends a flow: hashes, signatures, numbers and tests
    - {does: verify, names: "hashlib.{sha256,sha384,sha512,file_digest}"}
    - does: clean
      names: >-
        len int float bool type isinstance hasattr id hash round abs sum any all range hmac.compare_digest
        os.path.{exists,isfile,isdir,getsize} os.{listdir,stat} ?.{pubkey,public_key,hexdigest,digest}
        ?.{startswith,endswith,count,find,rfind,index,isdigit,exists,is_file,is_dir,stat,raise_for_status,close}
    - does: clean
      text: signs
      names: >-
        hmac.{new,digest,HMAC} hashlib.{md5,sha1,blake2b,new,pbkdf2_hmac} jwt.encode
        ?.{sign,sign_message,sign_typed_data,sign_transaction,signHash,sign_hash,unsafe_sign_hash}
        ?.{send_transaction,send_raw_transaction,transact,wait_for_transaction_receipt}
    - {does: quote, names: "{shlex,pipes}.quote shlex.join pickle.dumps urllib.parse.{quote,quote_plus,urlencode}"}

    # Text
    - does: same
      names: >-
        json.{load,loads} yaml.{safe_load,load} {toml,tomllib,tomli}.{load,loads} ast.literal_eval compile textwrap.dedent
        os.path.{expanduser,expandvars,abspath,realpath,normpath} os.{fspath,open} asyncio.{run,wait_for,create_task}
        shutil.which contextlib.closing typing.cast io.TextIOWrapper iter next reversed sorted vars dataclasses.asdict
        ?.{strip,rstrip,lstrip,lower,upper,title,encode,decode,removeprefix,removesuffix,read,readlines,readline,json}
        ?.{expanduser,resolve,absolute,as_posix,iter_content,iter_bytes,aiter_bytes,iter_lines,text,result,getvalue}
        ?.{get_secret_value,model_dump,dict,to_dict,geturl} string.Template
    - {does: same, text: text, names: str format}
    - {does: decode, text: bytes, names: bytes bytearray}
    - does: derive
      names: >-
        json.dumps yaml.safe_dump base64.{b64encode,urlsafe_b64encode,b32encode,b16encode,b85encode,encodebytes}
        binascii.{hexlify,b2a_base64} {zlib,gzip,bz2,lzma}.{compress,decompress} codecs.encode repr ord hex min max
        email.mime.text.MIMEText Exception {Value,Runtime,Key}Error ?.{hex,as_string,splitlines}
    - {does: decode, text: base64, names: "base64.{b64decode,urlsafe_b64decode,standard_b64decode,decodebytes} binascii.a2b_base64"}
    - {does: decode, text: hex, names: "{bytes,bytearray}.fromhex binascii.unhexlify base64.b16decode"}
    - {does: decode, text: codes, names: chr}
    - {does: decode, names: codecs.decode}
    - {does: extract, names: "re.{search,match,fullmatch,findall,finditer,split} ?.{group,groups,partition,rpartition,rsplit} os.path.{basename,splitext}"}
    - {does: format, names: "?.{format,format_map}"}
    - {does: format, text: "%", names: "?.__mod__"}
    - {does: format, text: $, names: "?.{substitute,safe_substitute}"}
    - {does: join, names: "?.join"}
    - {does: split, names: "?.split"}
    - {does: split, text: blanks, names: shlex.split}
    - {does: replace, names: "?.replace re.sub"}

    # Collections and functions
    - {does: get, names: "?.get getattr"}
    - {does: get, text: remove, names: "?.pop"}
    - {does: get, text: default, names: "?.setdefault"}
    - {does: set, names: "setattr ?.add_field"}
    - {does: append, names: "?.{append,add,insert,appendleft,put,attach,set_content}"}
    - {does: update, names: "?.{update,extend}"}
    - {does: copy, names: "?.copy copy.{copy,deepcopy}"}
    - {does: record, names: "dict collections.{OrderedDict,defaultdict} types.SimpleNamespace aiohttp.FormData email.message.EmailMessage email.mime.multipart.MIMEMultipart configparser.ConfigParser"}
    - {does: list, names: "list tuple set frozenset collections.deque queue.Queue io.{BytesIO,StringIO}"}
    - {does: list, text: each, names: asyncio.gather}
    - {does: keys, names: "?.keys"}
    - {does: values, names: "?.values"}
    - {does: pairs, names: "?.items"}
    - {does: enumerate, names: enumerate}
    - {does: enumerate, text: zip, names: zip}
    - {does: each, names: map}
    - {does: each, text: same, names: filter}
    - {does: apply, names: "threading.{Thread,Timer} multiprocessing.Process asyncio.to_thread atexit.register ?.{submit,run_in_executor}"}
    - {does: bind, names: functools.partial}
