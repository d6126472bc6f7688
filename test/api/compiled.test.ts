import { schema } from '@throughline/api/operation';
import { recordRevisions } from '@throughline/core/logging';
import { parse } from 'graphql';
import { expect, test } from 'vitest';
import { compiled, KEPT_QUERIES } from '../../packages/api/src/graphql/compiled.ts';
import { tree } from './graphs.ts';
import { named, operationFor } from './operations.ts';
import { seed, server } from './server.ts';

const GRAPH = `query Graph($root: ID!, $limit: Int, $direction: Direction = DOWNSTREAM, $filter: TraceFilter) {
  lineageGraph(root: $root, limit: $limit, direction: $direction) {
    nodes { hiddenChildren artifact { ...Named touchedAt goal { id } latest { change } } }
    edges { from: parentId basis link { __typename stale } }
  }
  traces(filter: $filter) { totalCount }
}
fragment Named on Artifact { id path type }`;

/** What `compiled` gives the second time that it sees a text. */
function again(query) {
  const args = { schema, document: parse(query) };
  return compiled(args) ?? compiled(args);
}

let fresh = 0;
/** Asks twice. A comment makes it another document, which runs for the first time. */
async function expectTheSame(post, query, variables = {}) {
  const first = await post(`${query} # ${fresh++}`, variables);
  await post(query, variables);
  const { status, text } = await post(query, variables);
  expect({ status, text }, JSON.stringify(variables)).toEqual({ status: first.status, text: first.text });
  return first.json;
}

test('a compiled query takes and refuses the same variables, in the same words', async () => {
  const { post, ctx } = await server();
  const [{ artifact_id: root }] = await recordRevisions(ctx, tree(20, 3));
  expect(again(GRAPH)).not.toBeNull();
  const good = [{}, { direction: 'UPSTREAM' }, { direction: null }, { limit: null }, { filter: { taskId: 1 } }];
  for (const more of good) expect((await expectTheSame(post, GRAPH, { root, ...more })).errors).toBeUndefined();
  const bad = [
    ...['none', null, true, 1.5, {}].map((root) => ({ root })),
    ...[1000.5, '1000', 20_000, 2 ** 31].map((limit) => ({ limit })),
    ...['upstream', 'constructor', 1].map((direction) => ({ direction })),
    ...[{ unknown: 1 }, { since: 'then' }, [], 'x'].map((filter) => ({ filter })),
  ];
  for (const more of bad) expect((await expectTheSame(post, GRAPH, { root, ...more })).errors).toBeDefined();
});

test('so it answers for every root field that needs no checkout', async () => {
  const { post, ctx } = await server();
  await seed(ctx);
  const values = {
    'task.id': 'T1',
    'trace.id': 't2',
    'revision.id': 'r3',
    'artifact.path': 'src/cart.ts',
    query: 'sum',
  };
  // This makes any query large enough.
  const padding = 'padding: traces(first: 1000) { nodes { a: id b: id c: id d: id e: id f: id g: id h: id i: id } }';
  let answered = 0;
  for (const field of Object.values(schema.getQueryType().getFields())) {
    if (!named(field.type).getFields || field.name === 'stats') continue;
    const query = operationFor('query', field, values).replace('{', `{ ${padding}`);
    if (again(query) && !(await expectTheSame(post, query)).errors) answered++;
  }
  expect(answered).toBeGreaterThan(15);
});

test('what would compile to much code, or be read otherwise, is left to the interpreter', () => {
  const doubling = Array.from(
    { length: 12 },
    (_, i) => `fragment F${i} on Trace { a: parent { ...F${i + 1} } b: parent { ...F${i + 1} } }`,
  );
  expect(again(`{ trace(id: "t") { ...F0 } } ${doubling.join(' ')} fragment F12 on Trace { id }`)).toBeNull();
  expect(again('{ __proto__: cursor }')).toBeNull();
  expect(again('{ cursor @skip(if: true) }')).toBeNull();
  expect(again('query A { cursor } query B { cursor }')).toBeNull();
});

test('only the queries that were used last stay compiled', () => {
  const [used, unused] = ['{ used: cursor }', '{ unused: cursor }'].map((text) => ({ schema, document: parse(text) }));
  const before = [used, unused].map((args) => compiled(args) ?? compiled(args));
  for (let i = 0; i < KEPT_QUERIES; i++) {
    again(`{ n${i}: cursor }`);
    expect(compiled(used)).toBe(before[0]);
  }
  expect(compiled(unused)).not.toBe(before[1]);
});
