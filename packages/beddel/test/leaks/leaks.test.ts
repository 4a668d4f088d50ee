import { inspect } from 'node:util';
import { afterEach, expect, it, vi } from 'vitest';
import { randomFrom } from '../../../workflow-engine/test/random.ts';
import { saying, site } from '../site.ts';
import { TRACES } from './planted.ts';
import { scenarioOf } from './scenario.ts';

const CASES = Number(process.env.LEAK_CASES ?? 60);

afterEach(() => void vi.unstubAllEnvs());

it.each(Array.from({ length: CASES }, (_, seed) => seed))(
  'lets no planted secret out, seed %i',
  async (seed) => {
    vi.stubEnv('BEDDEL_SECRET', 'a key for this test');
    vi.stubEnv('KEY', 'HUSH-from-env');
    const random = randomFrom(seed);
    const { agents, modules, model, received, input, secret } = scenarioOf(random);
    const { ask, app, heard, restart, stored } = site(agents, {
      modules,
      models: { m: model },
      env: ['KEY'],
    });
    expect(await app().check()).toEqual([]);

    const { trigger, ...body } = { ...saying('main', 'Hello'), ...input };
    await ask('owner', '', random.pick([body, { ...body, trigger }]));
    const unfinished = async () => (await app().runs.list({ status: 'waiting' })).runs.length > 0;
    while (await unfinished()) {
      heard.push(...stored());
      if (random.int(0, 1) === 0) await restart();
      for (const user of ['owner', 'manager']) {
        const { text, json } = await ask(user, '/approvals');
        expect(text).not.toContain('from-env');
        for (const { id } of json.approvals)
          await ask(user, `/approvals/${id}`, { approved: random.int(0, 4) > 0 });
      }
      await app().recover();
    }

    for (const path of ['/chat/stream', '/threads', '/threads/chat']) await ask('owner', path);
    for (const { id } of (await app().runs.list()).runs) {
      await ask('owner', `/runs/${id}`);
      heard.push(JSON.stringify([await app().runs.get(id), await app().runs.records(id)]));
    }
    await app()
      .run('main', { ...input, messages: 'Hello' })
      .catch((error) => heard.push(inspect(error, { depth: null })));

    const everything = [...heard, ...stored(), ...model.calls.map((call) => JSON.stringify(call))];
    const leaks = everything.flatMap((text) => {
      const at = text.search(TRACES);
      return at === -1 ? [] : text.slice(Math.max(0, at - 300), at + 60);
    });
    expect(leaks).toEqual([]);
    expect(everything.join()).toMatch(/sealed_[0-9a-f]{24}|REDACTED/);
    for (const value of received) expect(value).toEqual(secret);
  },
);
