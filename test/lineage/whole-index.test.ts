import { append } from '@throughline/core/append';
import { catchUp, IndexView, noteWrite, rebuildIndex, whileScanning } from '@throughline/core/indexing';
import { countRows } from '@throughline/core/ports';
import { scan } from '@throughline/runtime/scan';
import { expect, test } from 'vitest';
import { sandbox } from '../kit/index.ts';
import { trace } from './records.ts';

const write = (ctx, id) => append(ctx, [trace(id, 1, { task_id: id })]);

/** Two connections to one embedded store, as two threads have. */
async function two() {
  const box = sandbox();
  const [ours, theirs] = [await box.open(), await box.open()];
  await write(theirs.context, 'a');
  await catchUp(ours.context);
  return { box, ours: ours.context, theirs };
}

async function asRequest(ctx, work) {
  const view = new IndexView(ctx);
  view.open(await ctx.store.head());
  return work(view.ctx.store).finally(() => view.close());
}
const tasks = (ctx) => asRequest(ctx, (store) => countRows(store, 'task'));

/** Starts a rebuild, and holds it once it has cleared the index. Returns what lets it finish. */
async function halfRebuild(ctx) {
  const plain = ctx.store.asItStands();
  let rebuilt = null;
  const finish = await new Promise((cleared) => {
    const clearIndex = () => plain.clearIndex().then(() => new Promise(cleared));
    rebuilt = rebuildIndex({ ...ctx, store: { ...plain, clearIndex } });
  });
  return () => finish() ?? rebuilt;
}

test('a request keeps the index that it began with, and one that comes in a rebuild waits only to read the index', async () => {
  const { ours, theirs } = await two();
  let finish = null;
  await asRequest(ours, async (store) => {
    expect(await countRows(store, 'task')).toBe(1);
    finish = await halfRebuild(theirs.context);
    expect(await countRows(ours.store.asItStands(), 'task')).toBe(0);
    expect(await countRows(store, 'task')).toBe(1);
  });
  const waiting = tasks(ours);
  expect(await asRequest(ours, (store) => countRows(store, 'trace'))).toBe(1);
  await finish();
  expect(await waiting).toBe(1);
});

test("during a server's large scan, requests get the index from before it, until a caller writes", async () => {
  const { box, ours, theirs } = await two();
  await whileScanning(ours, async () => {
    await write(theirs.context, 'b');
    expect(await tasks(ours)).toBe(2);

    box.write(Object.fromEntries(Array.from({ length: 500 }, (_, i) => [`src/${i}.ts`, `export const n = ${i};\n`])));
    await scan(theirs);
    await write(theirs.context, 'c');
    const finish = await halfRebuild(theirs.context);
    expect(await tasks(ours)).toBe(2);
    await finish();

    await write(ours, 'd');
    await noteWrite(ours);
    expect(await tasks(ours)).toBe(4);
  });
});
