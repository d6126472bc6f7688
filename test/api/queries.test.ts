import { schema } from '@throughline/api/operation';
import { logTraces, recordRevisions } from '@throughline/core/logging';
import { expect, test } from 'vitest';
import { sandbox } from '../kit/index.ts';
import { countReads, GRAPH_QUERY, tree } from './graphs.ts';
import { change, seed, server, step } from './server.ts';

const ids = ({ nodes }) => nodes.map(({ id }) => id);

test('every type, field and enum value has a description', () => {
  const types = Object.values(schema.getTypeMap()).filter(({ name }) => !name.startsWith('__'));
  const parts = types.flatMap((type) => [
    [type.name, type],
    ...[...Object.values(type.getFields?.() ?? {}), ...(type.getValues?.() ?? [])].map((part) => [
      `${type}.${part.name}`,
      part,
    ]),
  ]);
  expect(parts.length).toBeGreaterThan(200);
  expect(parts.filter(([, part]) => !part.description).map(([name]) => name)).toEqual([]);
});

test("a task's traces come by step, a session's by time, and others newest first", async () => {
  const api = await server();
  await seed(api.ctx);
  const data = await api.data(`{
    task: traces(filter: {taskId: "T1"}) { nodes { id } }
    byTime: traces(filter: {taskId: "T1"}, order: OLDEST_FIRST) { nodes { id } }
    session: traces(filter: {sessionId: "S1"}) { nodes { id } }
    all: traces { nodes { id } }
    between: traces(filter: {since: "2026-03-01T11:02:00+01:00", until: "2026-03-01 10:03"}) { nodes { id } }
  }`);
  expect(Object.values(data).map((page) => ids(page).join())).toEqual([
    't1,t2,t3',
    't3,t2,t1',
    't3,t2,t1',
    'other,t1,t2,t3',
    't1,t2',
  ]);
});

test('a write between two pages makes the second neither skip nor repeat', async () => {
  const api = await server();
  await seed(api.ctx);
  const query =
    'query($after: String) { traces(first: 2, after: $after) { totalCount nodes { id } pageInfo { hasNextPage endCursor } } }';
  const { traces: first } = await api.data(query);
  await logTraces(api.ctx, [step('newest')]);
  const { traces: second } = await api.data(query, { after: first.pageInfo.endCursor });
  expect([ids(first), first.totalCount, first.pageInfo.hasNextPage]).toEqual([['other', 't1'], 4, true]);
  expect([ids(second), second.totalCount, second.pageInfo.hasNextPage]).toEqual([['t2', 't3'], 5, false]);
  expect(await api.error(query, { after: 'nonsense' })).toMatchObject({ code: 'BAD_INPUT' });
});

test('search takes any input as literal text, and its snippets are plain', async () => {
  const api = await server();
  await seed(api.ctx);
  await logTraces(api.ctx, [step('html', { reasoningText: 'Escape <b>markup</b> AND NOT quotes' })]);
  const found = async (query) =>
    (
      await api.data('query($query: String!) { searchTraces(query: $query) { nodes { snippet trace { id } } } }', {
        query,
      })
    ).searchTraces.nodes;
  expect((await found('SUM')).map(({ trace }) => trace.id)).toEqual(['other', 't1']);
  expect(await found('"markup NOT (')).toEqual([
    { snippet: 'Escape <b>markup</b> AND NOT quotes', trace: { id: 'html' } },
  ]);
  for (const query of ['', '*', 'sum OR markup', "'; --", '\u0000']) expect(await found(query)).toEqual([]);
});

test('totals keep an unknown figure apart from zero', async () => {
  const api = await server();
  await seed(api.ctx);
  const figures = '{ key stepCount tokenCount durationMs }';
  const data = await api.data(
    `{ ${['TASK', 'AGENT', 'MODEL', 'DAY'].map((by) => `${by}: totals(by: ${by}) ${figures}`).join(' ')} }`,
  );
  const rows = (by) => data[by].map((row) => Object.values(row));
  expect(rows('TASK')).toEqual([
    ['T1', 3, 30, 300],
    ['T2', 1, null, null],
  ]);
  expect(rows('AGENT')).toEqual([
    ['builder', 3, 20, 200],
    ['tester', 1, 10, 100],
  ]);
  expect(rows('MODEL')).toEqual([
    [null, 1, null, null],
    ['small', 3, 30, 300],
  ]);
  expect(rows('DAY').map(([day]) => day)).toEqual(['2026-03-01', '2026-03-02']);
});

test('lineage goes both ways, and a cut graph says what is hidden', async () => {
  const api = await server();
  await seed(api.ctx);
  const { artifact } = await api.data(`{ artifact(path: "./src\\\\cart.ts") {
    id chain { type } parents { nodes { basis parent { path } } } children { nodes { child { children { totalCount } path } } }
  } }`);
  expect(artifact.chain.map(({ type }) => type)).toEqual(['SPEC', 'DESIGN', 'CODE']);
  expect(artifact.parents.nodes).toEqual([{ basis: 'DECLARED', parent: { path: 'docs/design.md' } }]);
  expect(artifact.children.nodes).toEqual([{ child: { path: 'test/cart.test.ts', children: { totalCount: 0 } } }]);

  const { lineageGraph: graph } = await api.data(GRAPH_QUERY, { root: artifact.id, depth: 1 });
  expect(graph.truncated).toBe(true);
  expect(graph.nodes.map((node) => [node.artifact.path, node.hiddenParents])).toEqual([
    ['src/cart.ts', 0],
    ['docs/design.md', 1],
    ['test/cart.test.ts', 0],
  ]);
});

test('a graph that was answered before shows the next write at once', async () => {
  const api = await server();
  const [{ artifact_id: root }] = await recordRevisions(api.ctx, tree(3, 2));
  const size = async () => (await api.data(GRAPH_QUERY, { root })).lineageGraph.nodes.length;
  expect([await size(), await size()]).toEqual([3, 3]);
  await recordRevisions((await api.box.open()).context, [change('late', 'src/late.ts', { parentId: 'tree-0' })]);
  expect(await size()).toBe(4);
});

test('a step without reasoning points to the nearest earlier one of its turn', async () => {
  const api = await server();
  await logTraces(api.ctx, [
    step('a', { prompt: 'First' }),
    step('b', { parentTraceId: 'a', reasoningText: '' }),
    step('c', { prompt: 'Second', reasoningText: '' }),
  ]);
  const { traces } = await api.data('{ traces(filter: {taskId: "T1"}) { nodes { earlierReasoning { id } } } }');
  expect(traces.nodes.map((trace) => trace.earlierReasoning?.id ?? null)).toEqual([null, 'a', null]);
});

test.each([2, 12])('a graph %i wide takes at most depth + 3 reads of the store', async (width) => {
  const project = await sandbox().open();
  const [{ artifact_id: root }] = await recordRevisions(project.context, tree(400, width));
  for (const depth of [1, 3])
    expect(await countReads(project, GRAPH_QUERY, { root, depth })).toBeLessThanOrEqual(depth + 3);
});

test('the relations of 60 rows take no more reads than those of 6', async () => {
  const project = await sandbox().open();
  const numbers = Array.from({ length: 60 }, (_, i) => i);
  await recordRevisions(project.context, [
    change('design', 'docs/design.md'),
    ...numbers.map((i) => change(`r${i}`, `src/f${i}.ts`, { traceId: `t${i}`, parentId: 'design' })),
  ]);
  await logTraces(
    project.context,
    numbers.map((i) =>
      step(`t${i}`, { taskId: `T${i}`, parentTraceId: `gone${i}`, filesIntended: [], filesActual: [] }),
    ),
  );
  const query = `query($first: Int) { traces(first: $first) { nodes {
    stepNumber prompt parent { id } parentStatus children { id } scopeCheck { trace { id } }
    task { traces(first: 2) { totalCount } }
    revisions { parent { id } chain { id } artifact {
      latest { id } chain { id } requirements { id } history(first: 2) { totalCount }
      parents(first: 2) { nodes { parent { id } requirements { id } } }
    } }
  } } }`;
  expect(await countReads(project, query, { first: 60 })).toBe(await countReads(project, query, { first: 6 }));
});

test.each([1, 2, 9])(
  'search pages through %i hits a second in order, and counts only its own repository',
  async (each) => {
    const api = await server();
    const timestampOf = (i) => new Date(Date.UTC(2026, 0, 1, 0, 0, Math.floor(i / each), i)).toISOString();
    const steps = Array.from({ length: 18 }, (_, i) => step(`t${i}`, { timestamp: timestampOf(i) }));
    await logTraces(api.ctx, steps.toReversed());
    const query = `query($after: String) {
    searchTraces(query: "reasoning", first: 2, after: $after) { totalCount nodes { trace { id } } pageInfo { endCursor } }
  }`;
    const found = [];
    for (let after = null; found.length < 18; ) {
      const { searchTraces: page } = await api.data(query, { after });
      expect([page.totalCount, page.nodes.length]).toEqual([18, 2]);
      found.push(...page.nodes.map(({ trace }) => trace.id));
      after = page.pageInfo.endCursor;
      await logTraces(api.project.contextFor('default', 'another'), [step(`elsewhere${found.length}`)]);
    }
    expect(found).toEqual(steps.map(({ id }) => id).toReversed());
  },
);
