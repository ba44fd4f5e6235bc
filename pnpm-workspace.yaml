packages:
  - packages/*

# No dependency needs its install script, and the reference SDK's would download a provider plugin.
ignoreScripts: true
