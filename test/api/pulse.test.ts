import { append } from '@throughline/core/append';
import { logTrace } from '@throughline/core/logging';
import { expect, test } from 'vitest';
import { trace } from '../lineage/records.ts';
import { server, step } from './server.ts';

const PULSE =
  'query ($after: String) { server { pulse(after: $after) { mark changed removed replaced revisedSteps } } }';
const STILL = { changed: false, removed: false, replaced: false, revisedSteps: [] };

test('a pulse tells what has happened to its own repository, once', async () => {
  const api = await server();
  let after = null;
  async function beat() {
    const { mark, ...news } = (await api.data(PULSE, { after })).server.pulse;
    after = mark;
    return news;
  }
  expect(await beat()).toEqual(STILL);
  await append(api.ctx, [trace('first', 1)]);
  expect([await beat(), await beat()]).toEqual([{ ...STILL, changed: true }, STILL]);
  await logTrace(api.project.contextFor('default', 'other'), step('elsewhere'));
  expect(await beat()).toEqual(STILL);
  await append(api.ctx, [trace('first', 1, { token_count: 5, completeness: 9 })]);
  expect(await beat()).toEqual({ ...STILL, changed: true, revisedSteps: ['first'] });
  await api.box.ok(['erase', 'first', '--yes']);
  expect(await beat()).toEqual({ ...STILL, changed: true, removed: true });

  for (const mark of ['1.0123456789abcdef', '99.0123456789abcdef']) {
    after = mark;
    expect(await beat()).toMatchObject({ replaced: true });
  }
  after = 'yesterday';
  await expect(beat()).rejects.toThrow('must be the `mark`');
});
