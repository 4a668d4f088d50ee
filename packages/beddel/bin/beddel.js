#!/usr/bin/env node
if (Number.parseInt(process.versions.node, 10) < 22) {
  console.error(`error: beddel needs Node 22 or later, and this is ${process.version}`);
  process.exit(2);
}

const { main } = await import('../dist/cli.js');
await main(process.argv.slice(2));
