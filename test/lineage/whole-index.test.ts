import { append } from '@throughline/core/append';
import { catchUp, IndexView, keptCurrent, noteWrite, rebuildIndex, whileScanning } from '@throughline/core/indexing';
import { countRows } from '@throughline/core/ports';
import { scan } from '@throughline/runtime/scan';
import { expect, test } from 'vitest';
import { run } from '../api/graphs.ts';
import { contextOn, describeStores, newScope } from '../contract/stores.ts';
import { sandbox } from '../kit/index.ts';
import { trace } from './records.ts';

const MANY_FILES = Object.fromEntries(
  Array.from({ length: 500 }, (_, i) => [`src/${i}.ts`, `export const n = ${i};\n`]),
);

const write = (ctx, id) => append(ctx, [trace(id, 1, { task_id: id })]);

/** Two connections to one embedded store, as two threads have. */
async function two() {
  const box = sandbox();
  const [ours, theirs] = [await box.open(), await box.open()];
  await write(theirs.context, 'a');
  await catchUp(ours.context);
  return { box, project: ours, ours: ours.context, theirs };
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

    box.write(MANY_FILES);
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

test("a mutation's own answer holds its write during a large scan", async () => {
  const { box, project, theirs } = await two();
  await whileScanning(project.context, async () => {
    box.write(MANY_FILES);
    await scan(theirs);
    const input = '{taskId: "new", agentId: "a", reasoningText: "r", decision: "d"}';
    const { logTrace } = await run(project, `mutation { logTrace(input: ${input}) { task { stepCount } } }`);
    expect(logTrace.task).toEqual({ stepCount: 1 });
  });
});

test('what a request saves is dated by the index that it read, not by a later write', async () => {
  const { ours, theirs } = await two();
  const view = new IndexView(ours);
  const head = await ours.store.head();
  view.open(head);
  expect(await countRows(view.ctx.store, 'task')).toBe(1);
  await write(theirs.context, 'b');
  expect(await catchUp(view.ctx)).toEqual(head);
  view.close();
  expect((await catchUp(view.ctx)).seq).toBe(head.seq + 1);
});

describeStores('a read that meets a rebuild', (subject) => {
  test.each(['request', 'command'])('by a %s gets the whole index', async (reader) => {
    const scope = newScope();
    const theirs = keptCurrent(contextOn(await subject.open(), scope));
    const plain = contextOn(subject.backend, scope);
    await write(theirs, 'a');
    await catchUp(theirs);
    // The rebuild starts once the reader has caught up, and is half way when the store answers.
    const seen = [];
    async function aggregate(queries) {
      const finish = seen.length === 0 ? await halfRebuild(theirs) : null;
      seen.push((await (frozen ?? plain.store).aggregate(queries))[0]);
      await finish?.();
      return [seen.at(-1)];
    }
    let frozen = null;
    async function snapshot() {
      const taken = await plain.store.snapshot();
      frozen = taken.store;
      return { ...taken, store: { ...frozen, aggregate } };
    }
    const ours = keptCurrent({
      ...plain,
      store: { ...plain.store, aggregate, ...(plain.store.snapshot && { snapshot }) },
    });
    expect(await (reader === 'request' ? tasks(ours) : countRows(ours.store, 'task'))).toBe(1);
    expect(seen).toHaveLength(frozen ? 1 : 2);
  });
});
