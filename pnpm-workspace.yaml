packages:
  - packages/*
  - apps/*
  - examples/*

nodeVersion: 24.18.1

allowBuilds:
  esbuild: true
  node: true
  pnpm: true
  sharp: false

skills:
  dirs: []
