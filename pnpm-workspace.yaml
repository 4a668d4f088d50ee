packages:
  - packages/*
  - apps/*
  - examples/*
  - docs
  - scripts/fuzz
  - scripts/installs
  - scripts/soak

nodeVersion: 24.18.1

allowBuilds:
  "@swc/core": false
  esbuild: true
  node: true
  pnpm: true
  protobufjs: false
  sharp: false

skills:
  dirs: []
