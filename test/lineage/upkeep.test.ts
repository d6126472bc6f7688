import { append } from '@throughline/core/append';
import { catchUp, compareWithRebuild } from '@throughline/core/indexing';
import { findAll, INDEX_NAMES } from '@throughline/core/ports';
import { seal } from '@throughline/core/retention';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sandbox } from '../kit/index.ts';
import { checkoutHistories } from './checkouts.ts';
import { cites, declaration, document, file, minute, prompt, revision, trace } from './records.ts';

const path = fc.constantFrom('src/a.ts', 'src/b.ts', 'src/c.ts', 'src/a.test.ts');
const name = fc.oneof(path, fc.constantFrom('design.md', 'prd.md#US-01', 'prd.md#US-02', 'other.md#X-1'));
const key = fc.constantFrom('US-01', 'US-02');
const time = fc.nat(30);
const turn = fc.constantFrom('t1', 't2', 't3');
const some = (item) => fc.uniqueArray(item, { maxLength: 2 });

/** Each takes the record's place in the list, which makes its id. */
const work = fc.oneof(
  fc.tuple(path, time, turn, some(key), fc.boolean()).map(
    ([at, when, turn_id, ids, read]) =>
      (n) =>
        revision(`r${n}`, at, when, {
          turn_id,
          ...cites(...ids),
          documents_read: read ? ['design.md'] : [],
          task_id: turn_id,
        }),
  ),
  fc.tuple(name, time, fc.nat(12)).map(
    ([at, when, parent]) =>
      (n) =>
        revision(`r${n}`, at, when, { parent_artifact_id: `r${parent}` }),
  ),
  fc.tuple(path, path, time, turn).map(
    ([from, to, when, turn_id]) =>
      (n) =>
        revision(`r${n}`, to, when, { change: 'renamed', previous_path: from, turn_id }),
  ),
  fc.tuple(path, time).map(
    ([at, when]) =>
      (n) =>
        revision(`r${n}`, at, when, { change: 'deleted' }),
  ),
  fc.tuple(turn, turn).map(
    ([task_id, asked]) =>
      (n) =>
        trace(`s${n}`, 0, { task_id, prompt_trace_id: asked }),
  ),
  turn.map((id) => () => prompt(id, 1, `Please do ${id}`, { task_id: id, run: id })),
  fc.tuple(name, name, fc.constantFrom('linked', 'linked', 'retracted', 'confirmed')).map(
    ([parent, child, action]) =>
      (n) =>
        declaration(parent, child, n, action),
  ),
);
const scanned = fc.oneof(
  fc.tuple(some(key), fc.boolean()).map(
    ([keys, present]) =>
      () =>
        document('prd.md', Object.fromEntries(keys.map((each) => [each, {}])), present),
  ),
  fc.tuple(some(key), some(path)).map(
    ([ids, paths]) =>
      () =>
        document('design.md', { '#one': { ids, paths } }),
  ),
  fc.tuple(path, fc.boolean(), some(path), time).map(
    ([at, present, former, when]) =>
      () =>
        file(at, { present, former_paths: former.map((each, i) => ({ path: each, until: minute(when - i) })) }),
  ),
);

/** A new tenant for each case, in one store. */
async function tenants() {
  const project = await sandbox().open();
  let count = 0;
  return () => {
    const ctx = project.contextFor(`tenant-${count++}`, 'repository');
    const scope = { tenant: ctx.tenant, repository: ctx.repository, checkout: 'scratch' };
    return { ctx, scratch: { ...ctx, ...scope, store: project.backend.store(scope) } };
  };
}

async function oneByOne(ctx, drafts) {
  for (const draft of drafts) {
    await append(ctx, [draft]);
    await catchUp(ctx);
  }
}

const drafted = (maker) =>
  fc.array(maker, { minLength: 4, maxLength: 16 }).map((makers) => makers.map((make, n) => make(n)));
const indexOf = ({ store }) => Promise.all(INDEX_NAMES.map((from) => findAll(store, { from })));
const numRuns = Number(process.env.PROPERTY_RUNS ?? 40);

test('keeping the index up gives the same rows as rebuilding it', async () => {
  const next = await tenants();
  const property = fc.asyncProperty(drafted(fc.oneof(work, work, scanned)), async (drafts) => {
    const { ctx, scratch } = next();
    await oneByOne(ctx, drafts);
    expect(await compareWithRebuild(ctx, scratch)).toEqual([]);
  });
  await fc.assert(property, { numRuns });
});

test('so does keeping up with small changes to a checkout, which read only a part of it', async () => {
  const next = await tenants();
  const property = fc.asyncProperty(checkoutHistories, async ({ start, changes }) => {
    const { ctx, scratch } = next();
    await append(ctx, start);
    await catchUp(ctx);
    for (const drafts of changes) {
      await append(ctx, drafts);
      expect(await compareWithRebuild(ctx, scratch)).toEqual([]);
    }
  });
  await fc.assert(property, { numRuns: numRuns / 4 });
});

test('so does keeping up with a long task, of which only the changed stretches are counted', async () => {
  const { ctx, scratch } = (await tenants())();
  const figures = fc.record({
    token_count: fc.option(fc.nat(99)),
    duration_ms: fc.constantFrom(null, 0.1, 2.7),
    agent_id: fc.constantFrom('agent', 'agent:helper'),
    epic_id: fc.constantFrom(null, 'E1', 'E2'),
    run: fc.constantFrom('', 'later'),
    step_number: fc.constantFrom(1, 499, 500, 1_700),
  });
  const edit = fc.tuple(fc.nat(2), time, fc.constantFrom('one', 'two'));
  const drafts = fc.oneof(
    fc.tuple(fc.nat(5), time, figures).map(([n, when, more]) => trace(`s${n}`, when, more)),
    edit.map(([n, when, source_agent_id]) => revision(`r${n}`, 'src/a.ts', when, { source_agent_id })),
  );
  const steps = Array.from({ length: 498 }, (_, i) => trace(`old${i}`, 10, { step_number: 300 + i, duration_ms: 0.3 }));
  await append(ctx, steps);
  // Expiry may take it back below the length at which a task keeps its counts.
  let tallies = 0;
  for (const [n, draft] of fc.sample(drafts, numRuns).entries()) {
    // Each outranks the version before it, and so may move to another stretch.
    await append(ctx, [{ ...draft, body: { ...draft.body, completeness: n + 1 } }]);
    if (n % 16 === 15) await seal(ctx, [steps[n]], { reason: 'expired', actor: null });
    expect(await compareWithRebuild(ctx, scratch), `after change ${n}`).toEqual([]);
    tallies += (await findAll(ctx.store, { from: 'tally' })).length;
  }
  expect(tallies).toBeGreaterThan(0);
});

test('so does keeping up with a long turn, of which only the last minutes are read, and its links are as a short one has', async () => {
  const next = await tenants();
  const { ctx, scratch } = next();
  const step = (id, when, more = {}) => trace(id, when, { turn_id: 't1', prompt_trace_id: 't1', ...more });
  const start = [
    document('prd.md', { 'US-01': {}, 'US-02': {} }),
    document('design.md', { '#one': { ids: ['US-02'] } }),
    prompt('t1', 0, 'Build it'),
  ];
  const filler = Array.from({ length: 297 }, (_, i) => step(`old${i}`, 1));
  await append(ctx, [...start, ...filler]);
  const edit = fc.record({
    change: fc.constantFrom('modified', 'modified', 'created', 'deleted'),
    source_agent_id: fc.constantFrom('agent', 'agent', 'agent:helper'),
    cited: some(key).map((ids) => ({ ids, paths: [] })),
    documents_read: fc.constantFrom([], ['design.md']),
  });
  const commits = fc.constantFrom([], [{ sha: 'abcdef1', subject: 'Add the cart' }]);
  // Most come in order. Some are late, and fall into the settled part.
  const lateness = fc.constantFrom(0, 0, 0, 1, 9);
  const made = fc.sample(fc.tuple(path, edit, commits, lateness), numRuns / 2).map(([at, more, commits, late], n) => {
    const when = 10 + 2 * n - late;
    return [
      step(`s${n}`, when, { commits }),
      revision(`r${n}`, at, when, { turn_id: 't1', cot_trace_id: `s${n}`, ...more }),
    ];
  });
  for (const [n, drafts] of made.entries()) {
    await append(ctx, drafts);
    expect(await compareWithRebuild(ctx, scratch), `after step ${n}`).toEqual([]);
  }
  expect(await findAll(ctx.store, { from: 'settled' })).toHaveLength(1);

  const short = next().ctx;
  await append(short, [...start, ...made.flat()]);
  expect(await findAll(ctx.store, { from: 'link' })).toEqual(await findAll(short.store, { from: 'link' }));
  const [[long], [brief]] = await Promise.all([ctx, short].map(({ store }) => findAll(store, { from: 'turn' })));
  expect(long).toEqual({ ...brief, tasks: [{ ...brief.tasks[0], steps: brief.tasks[0].steps + filler.length }] });
});

test('the order in which records arrive never changes the index', async () => {
  const next = await tenants();
  const documents = [
    document('prd.md', { 'US-01': {}, 'US-02': {} }),
    document('design.md', { '#one': { ids: ['US-01'] } }),
  ];
  const orders = drafted(work)
    .map((drafts) => [...documents, ...drafts])
    .chain((drafts) => fc.tuple(fc.constant(drafts), fc.shuffledSubarray(drafts, { minLength: drafts.length })));
  const property = fc.asyncProperty(orders, async ([drafts, shuffled]) => {
    const [first, second] = [next().ctx, next().ctx];
    await append(first, drafts);
    await catchUp(first);
    await oneByOne(second, shuffled);
    expect(await indexOf(second)).toEqual(await indexOf(first));
  });
  await fc.assert(property, { numRuns });
});

test('a run that dies between its writes is finished by the next', async () => {
  const next = await tenants();
  const early = [
    document('prd.md', { 'US-01': {} }),
    revision('r1', 'src/a.ts', 1, { turn_id: 't1', ...cites('US-01') }),
  ];
  const late = [
    declaration('src/a.ts', 'src/b.ts', 2),
    revision('r2', 'src/c.ts', 3, { change: 'renamed', previous_path: 'src/a.ts' }),
  ];
  for (let survives = 0, died = true; died; survives++) {
    const { ctx, scratch } = next();
    await oneByOne(ctx, early);
    await append(ctx, late);
    let writes = 0;
    const writeIndex = async (changes) => {
      for (const change of changes) {
        if (writes++ === survives) throw new Error('killed');
        await ctx.store.writeIndex([change]);
      }
    };
    const store = { ...ctx.store.asItStands(), writeIndex };
    died = await catchUp({ ...ctx, store }).then(
      () => false,
      () => true,
    );
    expect(await compareWithRebuild(ctx, scratch), `after ${survives} writes`).toEqual([]);
    if (!died) expect(survives).toBeGreaterThan(3);
  }
});

test('a changed index row is told from a rebuild', async () => {
  const { ctx, scratch } = (await tenants())();
  await oneByOne(ctx, [revision('r1', 'src/a.ts', 1, { turn_id: 't1' })]);
  const [[artifact], [link]] = await indexOf(ctx);
  await ctx.store.writeIndex([
    { name: 'artifact', put: [{ ...artifact, title: 'Forged' }], drop: [] },
    { name: 'link', put: [{ ...link, id: 'forged' }], drop: [link.id] },
  ]);
  expect(await compareWithRebuild(ctx, scratch)).toEqual([
    { name: 'artifact', id: artifact.id, problem: 'changed' },
    { name: 'link', id: link.id, problem: 'missing' },
    { name: 'link', id: 'forged', problem: 'extra' },
  ]);
});
