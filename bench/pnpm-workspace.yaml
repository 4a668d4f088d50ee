# This file makes the folder a project of its own, so the workspace never installs the peers.
nodeVersion: 24.18.1

allowBuilds:
  esbuild: true

skills:
  dirs: []

# Version 12 has to be compiled for this Node, and 13 brings its binaries.
overrides:
  better-sqlite3: 13.2.0
