# How secrets, credential files and their services are recognised. docs/flows.md gives the format.
format_version: 1

# A name is a secret's when it holds one of these words, or two neighbours that spell one,
secret_words: >-
  key token secret password passwd passphrase jwt mnemonic cookie cookies credential credentials creds
  apikey bearer privkey sessionid
secret_pairs: seedphrase recoveryphrase walletseed bwsession opsession sessionstring
# or ends in one of these.
secret_endings: auth pass pat
# Unless it ends in one of these,
not_secret_endings: >-
  path file filename dir directory folder url uri endpoint host hostname base domain server port id ids name names header
  headers type ttl expiry expires expiration at time timeout age address addr mint symbol decimals amount limit count
  size length len mode method scheme prefix suffix field column param flag enabled required email user username in out
  list pattern regex usage budget rate version format store cache env var vars location source provider status state
  response json result data args info config scope scopes label account contract program abi price error code
# or holds one of these.
not_secret_words: >-
  public pub publishable max min cache sort project issue primary foreign partition idempotency native from to input
  output next page cursor sync csrf no skip use has is disable enable require space object row lookup tag board doc thread
  folder sheet quote sell buy target dest src dst erc20 usdc weth spl continuation cancel cancellation chat

private_key_words: privatekey privkey mnemonic seedphrase recoveryphrase walletkey walletseed walletsecret keypair sshkey signerkey deployerkey

# Words of a name that point to no service.
generic_words: >-
  auth pass pat api access client app application private personal user my your bot oauth oauth2 refresh admin service default test
  prod production live dev staging local server master account consumer signing session id tokens keys secrets config
  json yaml yml txt toml ini env conf cfg home tmp var etc root share data file workspace skill skills scripts src lib
  agent cli tool tools the and for with of to a an by read write new current clawdbot openclaw moltbot clawd claude-code
  manager helper search mcp web assistant email mail imap smtp llm ai model image embedding webhook custom

# Runs of path components, in lower case and with hyphens for blanks. A final * matches a beginning.
credential_stores: >-
  .ssh id_rsa id_ed25519 id_ecdsa id_dsa .aws .azure .kube .gnupg .npmrc .yarnrc.yml .pypirc .netrc _netrc
  .git-credentials .docker/config.json .pgpass .my.cnf .vault-token .s3cfg .boto .terraformrc .terraform.d/credentials*
  .cargo/credentials* .gem/credentials .m2/settings.xml .config/gcloud .config/gh .config/rclone .config/solana .config/op
  .password-store .ethereum .bitcoin .electrum wallet.dat keystore library/keychains login.keychain* login-data
  logins.json key4.db cookies.sqlite default/cookies local-extension-settings etc/shadow .bash_history .zsh_history
  proc/self/environ .claude/.credentials.json .codex/auth.json serviceaccount/token
mixed_files: >-
  .env* .envrc clawdbot.json openclaw.json moltbot.json auth-profiles.json .claude.json .bashrc .zshrc
token_file_words: credentials credential creds token tokens secret secrets apikey key keys auth password cookies cookie wallet keypair pem
# What makes a file harmless all the same: any word of its name, or its last word or components.
public_file_words: pub public certificate cert
public_files: example sample template md known_hosts authorized_keys .ssh/config .aws/config py js ts sh png jpg log

# Files and folders below the home folder that hold what is the user's own.
personal_files: >-
  documents desktop downloads pictures photos mail messages chat.db notes contacts memory memory.md user.md soul.md
  identity.md sessions history.jsonl .claude .openclaw .clawdbot

# The endings of files that opening only shows.
viewed_files: png jpg jpeg gif webp bmp svg pdf txt md csv json html mp3 mp4 wav m4a mov ogg docx xlsx pptx

# The keys of a message that say whom it is for.
recipient_keys: >-
  chat_id chatid receive_id open_id touser to_user channel channel_id channelid room_id roomid conversation_id to cc bcc
  recipient recipients to_email to_address to_number phone

# The last word of a function that makes a holder of credentials, whose results no longer show them.
credential_holders: client account wallet signer keypair address provider sdk connection session credentials

# Services that their users also run on their own servers.
self_hosted: gitlab jira confluence atlassian bitbucket

# Services to which other companies sell access, with keys of their own that they name after the service.
resold: twitter grok xai wechat weixin whatsapp instagram facebook youtube deepseek qwen kimi moonshot

# Services whose secrets belong to them alone, by the words that name them.
services:
  openai codex: openai.com openai.azure.com chatgpt.com
  anthropic claude: anthropic.com claude.ai claude.com
  google gemini gcp gcloud youtube gmail firebase vertex: googleapis.com google.com google.dev gmail.com firebaseio.com youtube.com
  github gh: github.com githubusercontent.com githubcopilot.com ghcr.io github.ai
  gitlab: gitlab.com
  you ydc: you.com ydc-index.io
  bitbucket: bitbucket.org
  aws: amazonaws.com amazon.com
  azure microsoft msgraph outlook: azure.com microsoft.com microsoftonline.com windows.net office.com live.com
  slack: slack.com
  discord: discord.com discordapp.com
  telegram tg: telegram.org
  twitter: twitter.com x.com
  xai grok: x.ai
  stripe: stripe.com
  paypal: paypal.com
  npm: npmjs.org npmjs.com
  pypi: pypi.org
  docker dockerhub: docker.com docker.io
  huggingface hf: huggingface.co hf.co hf.space huggingface.cloud
  cloudflare cf: cloudflare.com cloudflarestorage.com
  digitalocean: digitalocean.com
  vercel: vercel.com vercel.sh
  netlify: netlify.com
  heroku: heroku.com
  notion: notion.com notion.so
  atlassian jira confluence: atlassian.com atlassian.net
  trello: trello.com
  linear: linear.app
  airtable: airtable.com
  dropbox: dropbox.com dropboxapi.com
  hubspot: hubapi.com hubspot.com
  salesforce: salesforce.com force.com
  shopify: shopify.com myshopify.com
  sendgrid: sendgrid.com
  mailgun: mailgun.net
  twilio: twilio.com
  openrouter: openrouter.ai
  groq: groq.com
  mistral: mistral.ai
  deepseek: deepseek.com
  elevenlabs eleven: elevenlabs.io
  dashscope qwen aliyun: aliyuncs.com
  moonshot kimi: moonshot.cn moonshot.ai kimi.com
  feishu lark: feishu.cn larksuite.com
  wechat wecom weixin: qq.com
  facebook instagram whatsapp: facebook.com instagram.com whatsapp.com whatsapp.net fbsbx.com fbcdn.net
  lastfm: audioscrobbler.com last.fm
  tmdb: themoviedb.org
  datadog: datadoghq.com datadoghq.eu
  coinbase: coinbase.com
  binance: binance.com binanceapi.com binance.us binance.vision
