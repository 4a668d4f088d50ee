# This file makes the folder a project of its own, so the workspace never installs the peers.
nodeVersion: 24.18.1

allowBuilds:
  esbuild: true

skills:
  dirs: []
