packages:
  - packages/*

# The reference SDK's install script downloads a provider plugin, which no test needs.
ignoredBuiltDependencies:
  - "@pulumi/kubernetes"
  - esbuild
  - protobufjs
