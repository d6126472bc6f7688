import { setTimeout } from 'node:timers/promises';
import { append } from '@throughline/core/append';
import { catchUp, rebuildIndex } from '@throughline/core/indexing';
import { countRows, findAll } from '@throughline/core/ports';
import { expect, onTestFinished, test, vi } from 'vitest';
import { context, sandbox } from '../kit/index.ts';
import { trace } from './records.ts';

const write = (ctx, id) => append(ctx, [trace(id, 1, { task_id: id })]);
const READS = {
  get: async (ctx, id) => (await ctx.store.get('task', [id]))[0] !== null,
  find: async (ctx, id) => (await findAll(ctx.store, { from: 'task', where: { id } })).length === 1,
  aggregate: async (ctx, id) => (await countRows(ctx.store, 'task', { id })) === 1,
};

test.each(Object.keys(READS))('%s sees in the index what was just written, however many write at once', async (how) => {
  const ctx = await context();
  const writers = Array.from({ length: 8 }, async (_, writer) => {
    const seen = [];
    for (const id of [`a${writer}`, `b${writer}`, `c${writer}`]) {
      await write(ctx, id);
      seen.push(await READS[how](ctx, id));
    }
    return seen;
  });
  expect((await Promise.all(writers)).flat()).toEqual(Array(24).fill(true));
});

test('what another process wrote is seen at once by a new request, and after a moment by anything else', async () => {
  const box = sandbox();
  const [{ context: ours }, { context: theirs }] = [await box.open(), await box.open()];
  await write(theirs, 'before');
  expect(await READS.get(ours, 'before')).toBe(true);
  await write(theirs, 'request');
  await catchUp(ours);
  expect(await READS.get(ours, 'request')).toBe(true);
  await write(theirs, 'later');
  await setTimeout(120);
  expect(await READS.get(ours, 'later')).toBe(true);
});

test('reading records builds no index, and reads in one burst look at the ledger once', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => vi.useRealTimers());
  const ctx = await context();
  await write(ctx, 'a');
  vi.advanceTimersByTime(1);
  const head = vi.spyOn(ctx.store, 'head');
  await findAll(ctx.store, { from: 'trace' });
  expect(head).not.toHaveBeenCalled();
  await Promise.all([READS.get(ctx, 'a'), READS.find(ctx, 'a')]);
  await READS.aggregate(ctx, 'a');
  expect(head).toHaveBeenCalledOnce();
});

test('a running server mends the index that another process left half rebuilt, and keeps a whole one', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => vi.useRealTimers());
  const box = sandbox();
  const [{ context: ours }, { context: theirs }] = [await box.open(), await box.open()];
  await write(ours, 'a');
  expect(await READS.get(ours, 'a')).toBe(true);

  const store = { ...theirs.store.asItStands(), writeIndex: () => Promise.reject(new Error('Killed')) };
  await expect(rebuildIndex({ ...theirs, store })).rejects.toThrow('Killed');
  vi.advanceTimersByTime(1_000);
  expect(await READS.get(ours, 'a')).toBe(true);

  await rebuildIndex({ ...theirs, rules: { ...theirs.rules, idPattern: 'X-\\d+' } });
  const clear = vi.spyOn(ours.store.asItStands(), 'clearIndex');
  vi.advanceTimersByTime(1_000);
  expect(await READS.get(ours, 'a')).toBe(true);
  expect(clear).not.toHaveBeenCalled();

  // A server of the first release that is still running derives the index in its own way, and notes no layout.
  const [{ key, value }] = await theirs.state.list('index/');
  await theirs.store.clearIndex();
  await theirs.state.set(key, { ...value, basis: JSON.stringify([1, 'ledger', null, {}]) });
  vi.advanceTimersByTime(1_000);
  expect(await READS.get(ours, 'a')).toBe(true);
});
