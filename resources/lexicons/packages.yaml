# Package names by ecosystem. A name that is one slip away from a popular one is reported, unless it is known.
format_version: 1

lists:
  popular-pypi: >-
    aiofiles, aiohttp, alembic, ansible, anthropic, anyio, argparse, asyncpg, attrs, awscli, bcrypt, beautifulsoup4, black,
    boto3, botocore, cachetools, celery, certifi, chardet, charset-normalizer, chromadb, click, colorama, coverage,
    cryptography, cython, datasets, discord.py, django, docker, docutils, elasticsearch, eth-account, fastapi, feedparser,
    filelock, flake8, flask, gitpython, google-api-python-client, google-auth, google-genai, gradio, grpcio, gunicorn,
    httpcore, httpx, huggingface-hub, imageio, importlib-metadata, ipython, isort, jellyfish, jinja2, jmespath, joblib,
    jsonschema, jupyter, keras, keyring, kubernetes, langchain, litellm, loguru, markdown, markupsafe, matplotlib, moviepy,
    networkx, notebook, numpy, oauthlib, ollama, openai, opencv-python, openpyxl, packaging, pandas, paramiko, pdfplumber,
    pexpect, pillow, platformdirs, playwright, plotly, poetry, protobuf, psutil, psycopg2, psycopg2-binary, pyarrow,
    pyautogui, pycparser, pycryptodome, pydantic, pygame, pygments, pyinstaller, pyjwt, pylint, pymongo, pymupdf, pymysql,
    pynacl, pyopenssl, pyparsing, pypdf, pyperclip, pyserial, pytesseract, pytest, python-dateutil, python-docx,
    python-dotenv, python-pptx, python-telegram-bot, pyyaml, qrcode, redis, regex, reportlab, requests, requests-oauthlib,
    requests-toolbelt, scikit-image, scikit-learn, scipy, scrapy, seaborn, selenium, sentence-transformers, sentry-sdk,
    setuptools, simplejson, slack-sdk, solana, soupsieve, spacy, sqlalchemy, starlette, statsmodels, streamlit, stripe,
    sympy, tabulate, tenacity, tensorflow, termcolor, tiktoken, tokenizers, tomli, torch, torchaudio, torchvision, tornado,
    transformers, tweepy, twilio, typer, typing-extensions, urllib3, uvicorn, virtualenv, watchdog, websocket-client,
    websockets, werkzeug, wheel, xgboost, xlsxwriter, xmltodict, yfinance, youtube-transcript-api, yt-dlp
  known-pypi: psycopg, psycopg-binary, pycryptodomex, pypdf2, pypdf3, jupyterlab, tensorflowjs, grequests, websocket, dataset, pyaml, scapy, tomli-w
  abandoned-pypi: pycrypto, nose, sklearn, oauth2client, pypdf2, distribute, youtube-dl, flask-script, python-jose-cryptodome
  popular-npm: >-
    @anthropic-ai/sdk, @babel/core, @modelcontextprotocol/sdk, @solana/web3.js, @types/node, @types/react, angular, archiver,
    autoprefixer, axios, bcrypt, bcryptjs, bluebird, body-parser, canvas, chalk, cheerio, chokidar, classnames, colors, commander,
    concurrently, cookie-parser, core-js, create-react-app, cross-env, cross-spawn, crypto-js, cypress, date-fns, dayjs, debug,
    discord.js, dotenv, electron, esbuild, eslint, ethers, execa, express, fastify, firebase, form-data, fs-extra, googleapis,
    graphql, handlebars, helmet, husky, inquirer, ioredis, jquery, js-yaml, jsdom, jsonwebtoken, lodash, markdown-it, marked,
    minimatch, minimist, mkdirp, mocha, moment, mongodb, mongoose, morgan, multer, mysql, nanoid, node-fetch, nodemailer,
    nodemon, openai, passport, playwright, postcss, prettier, prisma, puppeteer, puppeteer-core, react, react-devtools,
    react-dom, react-native, react-redux, react-router, react-router-dom, react-scripts, redis, redux, rimraf, rollup,
    semver, sequelize, sharp, socket.io, sqlite3, stripe, styled-components, superagent, svelte, tailwindcss, ts-node, tslib,
    twilio, typescript, underscore, undici, validator, vercel, vitest, webpack, winston, wrangler, yargs
  known-npm: preact, mysql2, color, tslint, enquirer, socket-io, mssql, sqlite, bcrypt-ts
  abandoned-npm: request, request-promise, left-pad, node-uuid, tslint, node-sass, babel-eslint, vm2, har-validator, event-stream, querystring
