import { ModuleError, PublicError } from 'beddel';
import { expect, it } from 'vitest';
import { failureResponse } from '../packages/next-adapter/src/answer/failure.ts';
import { codesInSource } from './test/codes.ts';
import { rowsOf } from './test/pages.ts';

const entries = rowsOf('docs/errors.md', 'Code');

it('has one entry for each code in the source, and no other', () => {
  expect(entries.map(({ Code }) => Code).sort()).toEqual([...codesInSource()].sort());
});

it('says of each code what it means and what to do', () => {
  expect(entries.filter(({ Means, Do }) => !Means || !Do)).toEqual([]);
});

it('gives each error the status that the route answers with', () => {
  const errors = entries.filter((entry) => 'HTTP' in entry);
  const answered = errors.map(({ Code: code = '' }) => {
    const error = code === 'PUBLIC_ERROR' ? new PublicError('') : new ModuleError(code, '');
    return `${code} ${failureResponse(error, { code, message: '', traceId: '' }).status}`;
  });
  expect(errors.map(({ Code, HTTP }) => `${Code} ${HTTP || 500}`)).toEqual(answered);
});
