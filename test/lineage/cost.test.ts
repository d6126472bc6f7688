import { append } from '@throughline/core/append';
import { catchUp } from '@throughline/core/indexing';
import { findAll } from '@throughline/core/ports';
import { expect, test } from 'vitest';
import { sandbox } from '../kit/index.ts';
import { cites, commit, document, file, mentions, prompt, ref, revision, trace } from './records.ts';

/** The rows that catching up with some drafts reads, counts over and writes. */
async function costOf(ctx, drafts) {
  await append(ctx, drafts);
  const real = ctx.store.asItStands();
  let rows = 0;
  const counting =
    (name, count) =>
    async (...given) => {
      const result = await real[name](...given);
      rows += count(result, ...given);
      return result;
    };
  const sum = (list, size) => list.reduce((total, each) => total + size(each), 0);
  const store = {
    ...real,
    get: counting('get', (found) => found.length),
    find: counting('find', (found) => found.flat().length),
    aggregate: counting('aggregate', (groups) => sum(groups.flat(), ({ count }) => count)),
    writeIndex: counting('writeIndex', (_, changes) => sum(changes, ({ put, drop }) => put.length + drop.length)),
  };
  await catchUp({ ...ctx, store });
  return rows;
}

/** The same changes, one at a time, in a small history and in a larger one. */
async function costs(history, sizes, changes) {
  const project = await sandbox().open();
  const found = [];
  for (const size of sizes) {
    const ctx = project.contextFor(`tenant-${size}`, 'repository');
    await append(ctx, history(size));
    await catchUp(ctx);
    const cost = {};
    for (const [name, drafts] of Object.entries(changes(size))) cost[name] = await costOf(ctx, drafts);
    found.push({ ctx, cost });
  }
  return found;
}

const times = (length, make) => Array.from({ length }, (_, i) => make(i)).flat();

test('a small change to a checkout costs the same rows, however many files, commits and turns there are', async () => {
  const prd = (title) => document('prd.md', { 'US-01': { title }, 'US-02': {} });
  const checkout = (size) => [
    prd('Pay'),
    document('design.md', { '#one': { ids: ['US-02'], paths: ['later/named.ts'] } }),
    ...times(size, (i) => [
      file(`src/m${i}.ts`, { tags: mentions(['US-01']) }),
      file(`src/m${i}.test.ts`, { imports: mentions([`./m${i}`]) }),
      commit(`c${i}`, i, [`src/m${i}.ts`], ['US-01']),
      prompt(`t${i}`, i, 'Build US-01', cites('US-01')),
      revision(`r${i}`, `src/m${i}.ts`, i, { turn_id: `t${i}`, ...cites('US-01') }),
    ]),
  ];
  const [small, large] = await costs(checkout, [5, 60], () => ({
    'a plain file': [file('src/plain.ts')],
    'a tagged file': [file('src/tagged.ts', { tags: mentions(['US-02']) })],
    'a file that a design names': [file('src/later/named.ts')],
    'a test': [file('test/m1.test.ts', { imports: mentions(['../src/m1']) })],
    'a deleted file': [file('src/m2.ts', { present: false })],
    'a commit': [commit('new', 99, ['src/plain.ts'], ['US-02'])],
    'a reworded requirement': [prd('Order')],
  }));
  expect(large.cost).toEqual(small.cost);

  const served = await findAll(large.ctx.store, {
    from: 'link',
    where: { requirements: ref('prd.md#US-02').id, child_type: 'code' },
  });
  const files = ['src/plain.ts', 'src/tagged.ts', 'src/later/named.ts'];
  expect(served.map(({ child_id }) => child_id).sort()).toEqual(files.map((path) => ref(path).id).sort());
  expect(await large.ctx.store.get('artifact', [ref('prd.md#US-01').id])).toMatchObject([{ title: 'Order' }]);
});

test('a new step costs the same rows, however long its task and its turn are', async () => {
  const inTurn = { turn_id: 's1' };
  const step = (n) => trace(`s${n}`, n, { ...inTurn, step_number: n, token_count: 2 });
  const history = (size) =>
    times(size, (i) => [step(i + 1), ...(i % 5 ? [] : [revision(`r${i}`, 'src/a.ts', i, inTurn)])]);
  const [small, large] = await costs(history, [510, 1_010], (size) => ({
    'a step': [step(size + 1), revision('new', 'src/b.ts', size + 1, inTurn)],
  }));
  expect(large.cost).toEqual(small.cost);
  expect(await large.ctx.store.get('task', ['T'])).toMatchObject([{ step_count: 1_011, token_count: 2_022 }]);
});
