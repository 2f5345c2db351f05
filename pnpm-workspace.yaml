packages:
  - packages/*
  - e2e

# DSH 0.1.0-rc.8 crashes at boot on later Cordis releases.
overrides:
  '@deepseek-ai/cordis': 4.0.1
  '@deepseek-ai/cordis-plugin-group': 1.0.1
  '@deepseek-ai/cordis-plugin-hmr': 1.0.16
  '@deepseek-ai/cordis-plugin-include': 1.0.6
  '@deepseek-ai/cordis-plugin-loader': 1.0.2
  '@deepseek-ai/cordis-plugin-timer': 1.1.3
  '@deepseek-ai/cosmokit': 1.8.2
  '@deepseek-ai/schemastery': 3.18.1

allowBuilds:
  '@deepseek-ai/dsh-subprocess-local': true
  '@google/genai': false
  esbuild: true
  koffi: true
  node-pty: true
  protobufjs: false

# DSH looks for a plugin beside itself first, and would find the workspace's build in place of the installed tarball.
hoistWorkspacePackages: false

# An install from git builds with the user's own pnpm, which would first fetch the one that `packageManager` names.
pmOnFail: ignore

updateNotifier: false
verifyDepsBeforeRun: false
