# What is known of hosts. An entry stands for itself and every host below it. core/rules/hosts.cpp judges by these lists,
# and a pattern names one as {{paste-hosts}}. The domains that are merely common are in common_hosts.yaml.
format_version: 1

patterns:
  # Free hosting whose names no domain gives away: each is one deployment's, though accounts share the rest of the domain.
  deployment-host: '\.execute-api\.(?:.*\.)?amazonaws\.com$'

lists:
  # Where anybody can leave or collect something without an account that names them.
  paste-hosts: >-
    pastebin.com, paste.ee, paste.rs, hastebin.com, dpaste.org, dpaste.com, rentry.co, rentry.org, glot.io, termbin.com,
    justpaste.it, controlc.com, telegra.ph, ix.io, sprunge.us, 0x0.st, transfer.sh, file.io, gofile.io, catbox.moe,
    anonfiles.com, tmpfiles.org, temp.sh, bashupload.com, uguu.se, filebin.net, pixeldrain.com
  webhook-hosts: >-
    webhook.site, requestbin.com, requestbin.net, hookbin.com, beeceptor.com, requestcatcher.com, pipedream.net,
    oast.fun, oast.pro, oast.live, oast.site, oast.me, oast.online, oastify.com, interact.sh, burpcollaborator.net,
    dnslog.cn, ceye.io, canarytokens.com, canarytokens.org, requestrepo.com
  tunnel-hosts: >-
    ngrok.io, ngrok.app, ngrok.dev, ngrok-free.app, ngrok-free.dev, trycloudflare.com, serveo.net, serveousercontent.com,
    loca.lt, localhost.run, lhr.life, bore.pub, pinggy.link
  shortener-hosts: bit.ly, tinyurl.com, is.gd, cutt.ly, rb.gy, t.ly, shorturl.at, goo.gl, ow.ly, rebrand.ly, tiny.cc

  # Where anybody can put up a site in a minute, under a name that looks like a product's.
  free-hosting-hosts: >-
    vercel.app, netlify.app, pages.dev, workers.dev, web.app, firebaseapp.com, surge.sh, glitch.me, onrender.com,
    weebly.com, wixsite.com, blogspot.com, replit.app, replit.dev, repl.co, railway.app, fly.dev, herokuapp.com, run.app,
    cloudfunctions.net, appspot.com, azurewebsites.net, deno.dev, val.run, modal.run, supabase.co, convex.site,
    convex.cloud, lovable.app, zeabur.app, koyeb.app, pythonanywhere.com, ondigitalocean.app, duckdns.org, hf.space,
    github.io, gitlab.io
  code-hosting-hosts: >-
    github.com, githubusercontent.com, gitlab.com, bitbucket.org, codeberg.org, gitee.com, sourceforge.net, sr.ht
  # Services where the path or the subdomain, and not the domain, says whose chat, form or bucket receives the data.
  account-hosts: >-
    amazonaws.com, storage.googleapis.com, firebaseio.com, windows.net, docs.google.com, script.google.com, force.com,
    myshopify.com, atlassian.net, discord.com, discordapp.com, hooks.slack.com, api.telegram.org, hooks.zapier.com,
    ntfy.sh, httpbin.org, formspree.io

  # The makers' own sites for the tools that skills most often need.
  tool-maker-hosts: >-
    nodejs.org, python.org, rust-lang.org, go.dev, git-scm.com, docker.com, brew.sh, gnupg.org, ffmpeg.org, mozilla.org,
    apple.com, microsoft.com, claude.ai, anthropic.com, openai.com, wikipedia.org
  registry-hosts: >-
    pypi.org, pythonhosted.org, pypi.python.org, registry.npmjs.org, registry.npmjs.com, registry.yarnpkg.com, crates.io
  mirror-hosts: >-
    pytorch.org, nvidia.com, npmmirror.com, cnpmjs.org, tsinghua.edu.cn, ustc.edu.cn, aliyun.com, tencent.com, tencentyun.com,
    huaweicloud.com, douban.com, taobao.org, github.com, jsr.io, piwheels.org, anaconda.org, googleapis.com
