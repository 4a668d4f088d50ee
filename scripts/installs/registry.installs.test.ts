import { expect, inject, it, onTestFinished } from 'vitest';
import { newApp } from './harness/app.ts';
import { openRegistryGate } from './harness/registry-gate.ts';

const app = await newApp('careless-app');

// The other tests count on the gate to see such a request.
it.each([
  ['npm install', 'beddel'],
  ['npm install', '@beddel/otel'],
  ['pnpm add', 'beddel'],
  ['pnpm add', '@beddel/otel'],
])('the gate stops `%s %s`', async (add, name) => {
  const gate = await openRegistryGate(inject('ground').upstream);
  onTestFinished(gate.close);
  const env = { npm_config_registry: gate.url, pnpm_config_registry: gate.url };
  expect((await app.run(`${add.split(' ')[0]} config get registry`, env)).trim()).toBe(gate.url);
  await expect(app.run(`${add} ${name}`, env)).rejects.toThrow('404');
  expect(gate.refused).toContain(`/${name}`);
});
