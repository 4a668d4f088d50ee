#!/usr/bin/env node
const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 22 || (major === 22 && minor < 13)) {
  console.error(`error: beddel needs Node 22.13 or later, and this is ${process.version}`);
  process.exit(2);
}

// Compiled code takes a fifth off each later start. It is kept beside the source, where no other user can swap it.
process
  .getBuiltinModule('node:module')
  .enableCompileCache(`${import.meta.dirname}/../node_modules/.cache/node`);

const { main } = await import('../dist/cli.js');
await main(process.argv.slice(2));
