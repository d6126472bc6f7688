import { schema } from '@throughline/api/operation';
import { recordRevisions } from '@throughline/core/logging';
import { expect, test } from 'vitest';
import { QUICK_ROOTS, SLOW_FIELDS } from '../../packages/api/src/graphql/quick.ts';
import { sandbox } from '../kit/index.ts';
import { client } from './client.ts';
import { tree } from './graphs.ts';
import { seed, server, step } from './server.ts';

test('the fields that are listed as quick or slow exist', () => {
  const missing = [...QUICK_ROOTS, ...SLOW_FIELDS].filter((name) => {
    const [type, field] = name.split('.');
    return !schema.getType(type)?.getFields()[field];
  });
  expect(missing).toEqual([]);
});

test('what another thread answers is what the serving one would have, refusals included', async () => {
  const alone = await server();
  await seed(alone.ctx);
  const { url, stop } = await alone.box.serve();
  const post = (query, variables, accept = 'application/graphql-response+json') => [
    '/graphql',
    {
      method: 'POST',
      headers: { 'content-type': 'application/json', accept },
      body: JSON.stringify({ query, variables }),
    },
  ];
  const requests = [
    post('{ coverage { percent unserved { path } } task(id: "T1") { changedFiles { path } } }'),
    post('{ totals(by: TASK) { key } }', {}, 'text/event-stream'),
    post('{ cursor impact(target: "nothing") { __typename } }'),
    post('query($path: String!) { blame(path: $path) { __typename } }', { path: 1 }),
    post('query($path: String!) { blame(path: $path) { __typename } }', { path: 1 }, 'application/json'),
    ['/api/cot/pr-template/T1'],
    ['/api/cot/pr-template/nothing'],
  ];
  const answers = (at) =>
    Promise.all(
      requests.map(async ([path, options]) => {
        const response = await fetch(at + path, options);
        const text = await response.text();
        return [response.status, JSON.parse(/^data: (.+)/m.exec(text)?.[1] ?? text)];
      }),
    );
  const expected = await answers(alone.url);
  expect(expected.map(([status]) => status)).toEqual([200, 200, 200, 400, 200, 200, 404]);
  expect(await answers(url)).toEqual(expected);
  expect((await stop()).status).toBe(0);
});

test('a write on one thread is seen at once on the others', async () => {
  const { post } = client((await sandbox().serve()).url);
  for (const id of ['a', 'b', 'c']) {
    await post('mutation($inputs: [LogTraceInput!]!) { logTraces(inputs: $inputs) { id } }', {
      inputs: [step(id, { taskId: id, filesActual: [`${id}.ts`] })],
    });
    expect((await post(`{ task(id: "${id}") { id } }`)).json.data.task).toEqual({ id });
    const { json } = await post(`{ task(id: "${id}") { changedFiles { path } } }`);
    expect(json.data.task.changedFiles).toEqual([{ path: `${id}.ts` }]);
  }
});

test('a large query gives the same answers and errors once it is compiled, on either thread', async () => {
  const box = sandbox();
  const ctx = (await box.open()).context;
  const [{ artifact_id: root }] = await recordRevisions(ctx, tree(20, 3));
  const { post } = client((await box.serve()).url);
  const query = `query Graph($root: ID!, $limit: Int, $direction: Direction = DOWNSTREAM, $bare: Boolean = false) {
    lineageGraph(root: $root, limit: $limit, direction: $direction) {
      nodes { hiddenChildren artifact { ...Named touchedAt goal { id } latest @skip(if: $bare) { change } } }
      edges { from: parentId basis link { __typename stale } }
    }
  }
  fragment Named on Artifact { id path type }`;
  const cases = [{ root }, { root, bare: true, direction: 'UPSTREAM' }, { root: 'none' }, { root: null }];
  // A comment makes it another document, which runs for the first time.
  let fresh = 0;
  for (const limit of [1_000, 10_000]) {
    for (const variables of [cases[0], ...cases].map((each) => ({ ...each, limit }))) {
      const { json } = await post(query, variables);
      expect(json).toEqual((await post(`${query} # ${fresh++}`, variables)).json);
      expect(json.errors === undefined).toBe(variables.root === root);
    }
  }
});
