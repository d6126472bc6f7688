import { append } from '@throughline/core/append';
import { coverage } from '@throughline/core/coverage';
import { catchUp, IndexView, keptCurrent, rebuildIndex } from '@throughline/core/indexing';
import { findAll } from '@throughline/core/ports';
import { scannedId } from '@throughline/core/records';
import { seal } from '@throughline/core/retention';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contextOn, describeStores, newScope } from '../contract/stores.ts';
import { context } from '../kit/index.ts';
import { cites, commit, declaration, document, file, mentions, minute, prompt, revision } from '../lineage/records.ts';

const id = fc.constantFrom('US-01', 'US-02', 'US-03');
const code = fc.constantFrom('src/a.ts', 'src/b.ts', 'src/é.ts');
const path = fc.oneof(code, code, fc.constantFrom('src/a.test.ts', 'test/b.test.ts'));
// The requirements changed at minute 500, so what comes later ends a link's being stale.
const time = fc.constantFrom(100, 200, 300, 400, 600, 700);

function prd(changedAt = 500, mark = undefined) {
  const parts = { 'US-01': { paths: ['src/a.ts'] }, 'US-02': mark ? { mark } : {}, 'US-03': { ids: ['US-01'] } };
  const draft = document('docs/prd.md', parts);
  for (const part of draft.body.parts) part.changed_at = minute(changedAt);
  return draft;
}

const scanned = (at, more = {}, checkout = 'main') => file(at, { id: scannedId(checkout, at), checkout, ...more });

const step = (n, at, cited, changed, more = {}) => [
  prompt(`t${n}`, at, `Work on ${cited}`, { session_id: `s${n}`, ...cites(cited) }),
  revision(`r${n}`, changed, at, { turn_id: `t${n}`, cot_trace_id: `t${n}`, ...cites(cited), ...more }),
];
const renamed = (n, at, from, to) => [revision(`r${n}`, to, at, { change: 'renamed', previous_path: from })];
const symbol = (n, at, cited, within) => step(n, at, cited, `${within}#total`, { artifact_type: 'code' });

/** A change that `drafts` makes of its place in the list and the drawn values. */
const writing = (values, drafts) =>
  fc.tuple(...values).map((drawn) => {
    const change = (ctx, n) => append(ctx, drafts(n, ...drawn));
    return Object.assign(change, { [fc.toStringMethod]: () => `${drafts} of ${JSON.stringify(drawn)}` });
  });

const removing = (from, reason) => async (ctx, n) => {
  const bodies = (await findAll(ctx.store, { from })).slice(n % 2).slice(0, 1);
  const records = bodies.map((body) => ({ kind: from, body }));
  await seal(ctx, records, { reason, actor: null });
};

/** Those after which the kept state is mended. */
const small = fc.oneof(
  writing([time, id, path], step),
  writing([time, id, path], step),
  writing([time, id, code], symbol),
  writing([time, id, path], (n, at, cited, gone) => step(n, at, cited, gone, { change: 'deleted' })),
  writing([time, path, path], renamed),
  writing([time, path, fc.nat(12)], (n, at, to, from) => [
    revision(`r${n}`, to, at, { parent_artifact_id: `r${from}` }),
  ]),
  writing([time, path], (_, at, changed) => [scanned(changed, { changed_at: minute(at) })]),
  writing([time, code], (_, at, changed) => [scanned(changed, { changed_at: minute(at) })]),
  writing([path], (_, gone) => [scanned(gone, { present: false })]),
  writing([time, path, path], (_, at, from, to) => [
    scanned(to, { former_paths: [{ path: from, until: minute(at) }] }),
  ]),
  writing([path, id], (_, tagged, text) => [scanned(tagged, { tags: mentions([text]) })]),
  writing([fc.constantFrom('./a', './b')], (_, name) => [scanned('src/a.test.ts', { imports: mentions([name]) })]),
  writing([time, path, id], (n, at, changed, cited) => [commit(String(n), at, [changed], [cited])]),
  writing([path, id], (_, tagged, text) => [scanned(tagged, { tags: mentions([text]) }, 'worktree')]),
);
const verdict = fc.constantFrom('linked', 'retracted', 'confirmed', 'confirmed');
const large = fc.oneof(
  writing([time, id, path, verdict], (_, at, key, child, said) => [declaration(`docs/prd.md#${key}`, child, at, said)]),
  writing([time, fc.constantFrom('open', 'done')], (_, at, mark) => [prd(at, mark)]),
  writing([id, code], (_, key, named) => [document('docs/design.md', { '#one': { ids: [key], paths: [named] } })]),
  fc.constantFrom(removing('trace', 'expired'), removing('revision', 'erased'), rebuildIndex),
);
const turns = fc.record({
  change: fc.oneof({ weight: 4, arbitrary: small }, large),
  by: fc.constantFrom('ours', 'theirs', 'theirs, who derive'),
  asked: fc.constantFrom(true, true, false),
});

/** What is remembered is kept beside the state. */
const neverAsked = (ctx) => coverage({ ...ctx, state: { ...ctx.state } });

async function asRequest(ctx) {
  const view = new IndexView(ctx);
  view.open(await ctx.store.head());
  return coverage(view.ctx).finally(() => view.close());
}

describeStores('coverage that is asked again', (subject) => {
  test('equals that of a process that never asked, whoever has written', async () => {
    const other = await subject.open();
    const property = fc.asyncProperty(fc.array(turns, { minLength: 12, maxLength: 16 }), async (history) => {
      const scope = newScope();
      const [ours, theirs] = [subject.backend, other].map((backend) => keptCurrent(contextOn(backend, scope)));
      await append(ours, [prd(), scanned('src/a.ts', { changed_at: minute(0) })]);
      for (const [n, { change, by, asked }] of history.entries()) {
        await change(by === 'ours' ? ours : theirs, n);
        if (by === 'theirs, who derive') await catchUp(theirs);
        if (asked) expect(await asRequest(ours), `after change ${n}`).toEqual(await neverAsked(ours));
      }
    });
    const numRuns = Number(process.env.PROPERTY_RUNS ?? (subject.kind === 'sqlite' ? 20 : 1));
    await fc.assert(property, { seed: 20, numRuns });
  });
});

const isStale = async (ctx, key) =>
  (await coverage(ctx)).requirements.find(({ requirement }) => requirement.key === key).stale;

test('a symbol is no longer stale once its file is changed by hand', async () => {
  const ctx = await context();
  await append(ctx, [prd(), scanned('src/b.ts', { changed_at: minute(0) }), ...symbol(1, 100, 'US-02', 'src/b.ts')]);
  expect(await isStale(ctx, 'US-02')).toBe(true);
  await append(ctx, [scanned('src/b.ts', { changed_at: minute(600) })]);
  expect(await isStale(ctx, 'US-02')).toBe(false);
});

test('after one step it keeps what the step did not touch', async () => {
  const ctx = await context();
  await append(ctx, [prd(), scanned('src/a.ts')]);
  const [first] = (await coverage(ctx)).requirements;
  await append(ctx, step(1, 100, 'US-02', 'src/b.ts'));
  const again = await coverage(ctx);
  expect(again.requirements[1].code.map(({ artifact }) => artifact.path)).toEqual(['src/b.ts']);
  expect(again.requirements[0].code[0]).toBe(first.code[0]);
});
