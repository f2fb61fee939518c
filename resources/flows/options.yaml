# What a keyword argument, or a key in an object of options, is for. The same in every language.
format_version: 1
options:
  url: url uri href
  base: base_url baseURL baseUrl prefixUrl api_base host hostname origin netloc endpoint_url
  path: path pathname search
  method: method
  header: >-
    headers header addheaders extra_headers additional_headers default_headers defaultHeaders auth cookies cookie api_key apiKey
    token auth_token authToken accessToken access_token username password
  query: params searchParams query qs
  body: data json body files content form formData fields input stdin payload
  options: defaults common options
  target: filename fp
  mode: mode flags flag
  command: args cmd
  shell: shell
