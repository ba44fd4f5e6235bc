packages:
  - packages/*

# No dependency needs its install script, and the reference SDK's would download a provider plugin.
ignoreScripts: true

# Only the descriptions in its declaration files are read, so it needs none of its dependencies.
overrides:
  "@kubernetes/client-node>@types/js-yaml": "-"
  "@kubernetes/client-node>@types/node": "-"
  "@kubernetes/client-node>@types/node-fetch": "-"
  "@kubernetes/client-node>@types/stream-buffers": "-"
  "@kubernetes/client-node>form-data": "-"
  "@kubernetes/client-node>hpagent": "-"
  "@kubernetes/client-node>isomorphic-ws": "-"
  "@kubernetes/client-node>js-yaml": "-"
  "@kubernetes/client-node>jsonpath-plus": "-"
  "@kubernetes/client-node>node-fetch": "-"
  "@kubernetes/client-node>openid-client": "-"
  "@kubernetes/client-node>rfc4648": "-"
  "@kubernetes/client-node>socks-proxy-agent": "-"
  "@kubernetes/client-node>stream-buffers": "-"
  "@kubernetes/client-node>tar-fs": "-"
  "@kubernetes/client-node>ws": "-"
