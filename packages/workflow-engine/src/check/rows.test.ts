import { expect, it } from 'vitest';
import { durableProject } from '../../test/durable-project.ts';
import { agent, call } from '../../test/project.ts';

/** As an ORM makes them: no field is a property of its own. */
class Row {
  #values: unknown;
  constructor(values: unknown) {
    this.#values = values;
  }
  toJSON() {
    return this.#values;
  }
}

it.each([false, true])('reads a row by the fields that its toJSON gives (durable: %s)', async (durable) => {
  const lines = [new Row({ price: 2 }), new Row({ price: 3 })];
  const get = {
    outputSchema: { type: 'object', properties: { refundedAt: {}, note: {}, lines: {}, id: {}, toJSON: {} } },
    execute: () => new Row({ refundedAt: 'Monday', lines, id: new Row('a1') }),
  };
  const main = {
    durable,
    ...agent(call('get', 'get')),
    return: {
      when: '$stepResult.get.refundedAt',
      has: '${{ [has(stepResult.get.refundedAt), has(stepResult.get.note), has(stepResult.get.toJSON)] }}',
      total: '${{ sum(stepResult.get.lines.map(line, line.price)) }}',
      fields: '${{ stepResult.get.map(name, name) }}',
      same: "${{ [stepResult.get.id == 'a1', 'a1' in [stepResult.get.id], stepResult.get.lines[0] == stepResult.get.lines[1]] }}",
    },
  };
  expect(await durableProject({ main }, { modules: { get } }).app.run('main')).toEqual({
    when: 'Monday',
    has: [true, false, false],
    total: 5,
    fields: ['refundedAt', 'lines', 'id'],
    same: [true, true, false],
  });
});
