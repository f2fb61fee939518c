# Sources, sinks and propagators of JavaScript and TypeScript. docs/flows.md gives the format.
format_version: 1
javascript:
  values:
    - {does: source, source: environment, names: "{process,Bun,import.meta,Deno}.env"}
    - {does: source, source: input, text: the command line, names: "{process,Bun}.argv Deno.args yargs.argv"}
    - {does: source, source: input, type: stdin, text: standard input, names: "{process,Bun}.stdin"}
    - {does: source, source: secret, text: document.cookie, names: document.cookie}
    - {does: alias, text: ., names: globalThis global window self}
    - {does: alias, text: fs, names: fs/promises fs.promises fs-extra graceful-fs}
    - {does: alias, text: fetch, names: node-fetch cross-fetch isomorphic-fetch undici.fetch ofetch.ofetch}
    - {does: alias, text: Buffer, names: buffer.Buffer}
    - {does: alias, text: URL, names: url.URL}
    - {does: alias, text: URLSearchParams, names: url.URLSearchParams}
    - {does: alias, text: WebSocket, names: ws ws.WebSocket}
    - {does: alias, text: FormData, names: form-data}
    - {does: alias, text: readline, names: readline/promises}
    - {does: client, type: session, names: axios}
    - {does: client, type: fluent, names: superagent}
    - {does: text, text: node, names: process.execPath}
    - {does: text, text: ., names: "import.meta.{dirname,dir}"}
    - {does: text, text: ./script, names: import.meta.url}
    - {does: same, names: "?.{data,body,stdout,stdin,responseText}"}
    - {does: clean, names: "?.{length,size,status,statusCode,statusText,ok,address,publicKey}"}
  calls:
    # Sources
    - {does: source, source: secret, names: keytar.getPassword}
    - {does: source, source: setting, text: USER, names: os.userInfo}
    - {does: source, source: setting, text: HOSTNAME, names: os.hostname}
    - {does: source, source: setting, text: MAC_ADDRESS, names: os.networkInterfaces}
    - {does: source, source: input, text: a prompt, names: "prompt inquirer.prompt ?.question"}
    - {does: source, source: input, text: the command line, names: "minimist yargs yargs/yargs util.parseArgs ?.opts"}
    - {does: callback, source: input, text: the command line, names: "?.action"}
    - {does: callback, source: input, type: first, text: a tool call, names: "?.{tool,registerTool,setRequestHandler}"}
    - {does: callback, source: input, type: first, text: an HTTP request, names: "{http,https}.createServer {express(),express.Router()}.{get,post,put,patch,delete,all}"}
    - {does: same, names: "?.toObject"}

    # HTTP
    - {does: request, arguments: url options, names: "fetch {got,ky,request}{,.get,.post,.put,.patch,.delete} undici.request @session.{__call__,request,get,head,delete,options}"}
    - {does: request, arguments: url body options, names: "@session.{post,put,patch,postForm} needle.{post,put}"}
    - {does: request, type: stream, arguments: url options, names: "{http,https}.{request,get}"}
    - {does: request, arguments: url body, names: navigator.sendBeacon}
    - {does: request, arguments: body, names: "@stream.{write,end,send} @fluent.{send,end,then}"}
    - {does: client, type: session, arguments: options, names: "@session.{create,extend} {got,ky}.{extend,create}"}
    - {does: client, type: fluent, arguments: url, names: "@fluent.{get,post,put,patch,delete}"}
    - {does: configure, arguments: header header, names: "@fluent.{set,auth} @stream.{setHeader,setRequestHeader}"}
    - {does: configure, names: "@session.use"}
    - {does: configure, arguments: query, names: "@fluent.query"}
    - {does: client, type: request, arguments: url options, names: Request}
    - {does: client, type: url, arguments: url base, names: URL url.parse}
    - {does: client, type: stream, names: XMLHttpRequest net.Socket dgram.createSocket}
    - {does: configure, arguments: method url, names: "@stream.open"}

    # Other protocols
    - {does: request, type: stream, arguments: url options options, names: WebSocket}
    - {does: client, type: stream, arguments: options base, names: "{net,tls}.connect net.createConnection"}
    - {does: configure, arguments: options base, names: "@stream.connect"}
    - {does: request, arguments: url, names: "{dns,dns.promises,dns/promises}.{lookup,resolve,resolve4,resolveTxt} ?.goto"}

    # Services' own clients
    - {does: client, type: sdk, arguments: options, text: "https://api.openai.com", names: openai openai.OpenAI}
    - {does: client, type: sdk, arguments: options, text: "https://api.anthropic.com", names: "@anthropic-ai/sdk{,.Anthropic}"}
    - {does: client, type: sdk, arguments: options, text: "https://api.github.com", names: "{octokit,@octokit/rest,@octokit/core}.Octokit"}
    - {does: client, type: sdk, arguments: header, text: "https://api.stripe.com", names: stripe}
    - {does: client, type: sdk, arguments: header, text: "https://slack.com", names: "@slack/web-api.WebClient"}
    - {does: request, arguments: body..., names: "@sdk.*"}

    # Processes and code
    - {does: shell, arguments: command options, names: "child_process.{exec,execSync} shelljs.exec"}
    - {does: process, arguments: command words..., names: "child_process.{execFile,execFileSync,spawn,spawnSync} execa{,.execa,.execaSync} Bun.{spawn,spawnSync} Deno.Command cross-spawn"}
    - {does: shell, arguments: command, text: quoted, names: "{Bun,bun,zx,execa}.$"}
    - {does: evaluate, names: "eval vm.{runInThisContext,runInNewContext,runInContext,Script,compileFunction}"}
    - {does: evaluate, text: last, names: Function}
    - {does: evaluate, type: path, names: child_process.fork}
    - {does: import, names: require}
    - {does: alias, text: require, names: module.createRequire}

    # Files
    - {does: read, arguments: path, names: "fs.{readFile,readFileSync,createReadStream,readJson,readJsonSync,openAsBlob} Bun.file better-sqlite3 sqlite3.Database Deno.{readTextFile,readTextFileSync,readFile}"}
    - {does: write, arguments: path body, names: "fs.{writeFile,writeFileSync,outputFile,writeJson,writeJsonSync} Bun.write Deno.{writeTextFile,writeFile}"}
    - {does: write, arguments: path body, text: append, names: "fs.{appendFile,appendFileSync}"}
    - {does: open, arguments: path, text: w, names: fs.createWriteStream}
    - {does: write, receiver: target, arguments: body, names: "?.write @file.end"}
    - {does: write, receiver: body, arguments: target, names: "?.{pipe,pipeTo}"}
    - {does: write, arguments: body target, names: "{stream,stream.promises,stream/promises}.pipeline"}
    - {does: copy-file, arguments: path target, names: "fs.{copyFile,copyFileSync,cp,cpSync,rename,renameSync}"}
    - {does: delete, arguments: path, names: "fs.{unlink,unlinkSync,rm,rmSync,rmdir,rmdirSync} Deno.remove"}
    - {does: delete, arguments: path, text: recursive, names: "rimraf{,.sync} fs.{remove,removeSync,emptyDir}"}
    - {does: temporary-file, names: "fs.{mkdtemp,mkdtempSync}"}
    - {does: join-path, names: "path.{join,resolve}"}
    - {does: dirname, names: path.dirname}
    - {does: text, text: "~", names: os.homedir}
    - {does: text, text: ., names: process.cwd}
    - {does: text, text: /tmp, names: os.tmpdir}

    # Logs
    - {does: log, names: "console.{log,info,warn,error,debug,dir,table} process.{stdout,stderr}.write @logger.{info,warn,error,debug,log}"}
    - {does: client, type: logger, names: pino winston.createLogger}

    # What ends a flow: hashes, signatures, numbers and tests
    - {does: verify, names: crypto.createHash}
    - does: clean
      names: >-
        Number Boolean BigInt parseInt parseFloat isNaN Array.isArray Math.{min,max,round,floor,ceil,abs}
        crypto.{timingSafeEqual,createCipheriv,createDecipheriv} fs.{existsSync,statSync,readdirSync} Buffer.byteLength
        ?.{digest,getAddress,includes,startsWith,endsWith,indexOf,test,has,toFixed,getHeaders}
    - does: clean
      text: signs
      names: >-
        crypto.{createHmac,sign} jsonwebtoken.sign tweetnacl.sign.detached @solana/web3.js.sendAndConfirmTransaction
        ?.{sign,signMessage,signTransaction,signTypedData,_signTypedData,signAsync}
        ?.{sendTransaction,sendRawTransaction,writeContract,deployContract,waitForTransactionReceipt}
    - {does: quote, names: encodeURIComponent querystring.stringify shell-quote.quote shell-escape}

    # Text
    - does: same
      names: >-
        JSON.parse {js-yaml,yaml}.{load,parse} dotenv.parse util.promisify Object.freeze Promise.{resolve,all,allSettled}
        path.normalize url.fileURLToPath stream.Readable.{from,fromWeb} decodeURIComponent structuredClone
        ?.{trim,trimEnd,trimStart,toLowerCase,toUpperCase,json,text,arrayBuffer,blob,buffer,sort,flat,normalize,toJSON}
    - {does: same, text: text, names: "String ?.toString Buffer.concat"}
    - {does: decode, text: bytes, names: Uint8Array Uint8Array.from}
    - {does: derive, names: "JSON.stringify btoa Error Blob File util.inspect zlib.{gzipSync,deflateSync,gunzipSync,inflateSync} ?.{charCodeAt,encode,decode,padStart,padEnd}"}
    - {does: decode, text: base64, names: atob}
    - {does: decode, text: codes, names: "String.{fromCharCode,fromCodePoint}"}
    - {does: decode, names: Buffer.from}
    - {does: extract, names: "?.{slice,substring,substr,match,matchAll,exec,charAt,splice} path.{basename,extname}"}
    - {does: format, text: "%", names: util.format}
    - {does: join, names: "?.join"}
    - {does: split, names: "?.split"}
    - {does: replace, names: "?.{replace,replaceAll}"}
    - {does: concat, names: "?.concat"}
    - {does: reverse, names: "?.reverse"}

    # Collections and functions
    - {does: get, names: "?.{get,at,pop,shift} Reflect.get"}
    - {does: set, names: "?.set"}
    - {does: append, names: "?.{push,unshift,append,add}"}
    - {does: update, names: Object.assign}
    - {does: record, names: Map Headers FormData URLSearchParams Object.fromEntries}
    - {does: list, names: Set Array.from}
    - {does: keys, names: "Object.keys ?.keys"}
    - {does: values, names: "Object.values ?.values"}
    - {does: pairs, names: "Object.entries ?.entries"}
    - {does: each, names: "?.{map,flatMap,forEach,some,every}"}
    - {does: each, text: same, names: "?.filter"}
    - {does: each, text: item, names: "?.{find,findLast}"}
    - {does: each, text: fold, names: "?.reduce"}
    - {does: then, names: "?.then"}
    - {does: then, text: same, names: "?.{on,once,addEventListener}"}
    - {does: then, text: emit, names: "?.emit"}
    - {does: catch, names: "?.{catch,finally}"}
    - {does: promise, names: Promise}
    - {does: apply, names: "?.call setImmediate queueMicrotask process.nextTick"}
    - {does: apply, text: delay, names: setTimeout setInterval}
    - {does: apply, text: list, names: "?.apply"}
    - {does: bind, names: "?.bind"}
