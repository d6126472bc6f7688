import { join } from 'node:path';
import { schema } from '@throughline/api/operation';
import { Thread, ThreadPool } from '@throughline/runtime/threads';
import { expect, onTestFinished, test } from 'vitest';
import { QUICK_ROOTS, SLOW_FIELDS } from '../../packages/api/src/graphql/quick.ts';
import { sandbox } from '../kit/index.ts';
import { client } from './client.ts';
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
  const push = (body) => ['/api/records', { method: 'POST', headers: { 'content-type': 'application/json' }, body }];
  const requests = [
    post('{ coverage { percent unserved { path } } task(id: "T1") { changedFiles { path } } }'),
    post('{ totals(by: TASK) { key } }', {}, 'text/event-stream'),
    post('{ cursor impact(target: "nothing") { __typename } }'),
    post('query($path: String!) { blame(path: $path) { __typename } }', { path: 1 }),
    post('query($path: String!) { blame(path: $path) { __typename } }', { path: 1 }, 'application/json'),
    ['/api/cot/pr-template/T1'],
    ['/api/cot/pr-template/nothing'],
    push('{"format": 1, "records": ['),
    push(`${'['.repeat(100_000)}${']'.repeat(100_000)}`),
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
  expect(expected.map(([status]) => status)).toEqual([200, 200, 200, 400, 200, 200, 404, 400, 400]);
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

test("another thread keeps to the token's tenant and right, and stores a write as its word", async () => {
  const box = sandbox();
  const token = async (name, ...more) => {
    const created = await box.json(['token', 'create', '--name', name, ...more]);
    return { authorization: `Bearer ${created.token}` };
  };
  const [writer, reader] = [await token('ci', '--tenant', 'one', '--write'), await token('ann', '--tenant', 'two')];
  const { url } = await box.serve();
  const LOG = 'mutation($inputs: [LogTraceInput!]!) { logTraces(inputs: $inputs) { origins { origin { via name } } } }';
  const { logTraces } = await client(url, writer).data(LOG, { inputs: [step('a')] });
  expect(logTraces[0].origins).toEqual([{ origin: { via: 'TOKEN', name: 'ci' } }]);
  expect((await client(url, reader).error(LOG, { inputs: [step('b')] })).code).toBe('FORBIDDEN');
  const tasks = async (headers) => (await client(url, headers).data('{ totals(by: TASK) { key } }')).totals;
  expect(await tasks(writer)).toEqual([{ key: 'T1' }]);
  expect(await tasks(reader)).toEqual([]);
  expect(await tasks({ ...writer, 'x-repository': 'another' })).toEqual([]);
});

/** A worker that answers with its own id, but never to `hang`, and dies of `die`. */
function smallWorker() {
  const box = sandbox();
  box.write({
    'worker.cjs': `const { parentPort, threadId } = require('node:worker_threads');
      parentPort.on('message', (call) => {
        if (call === 'stop') process.exit();
        if (call.name === 'die') throw new Error('Out of luck');
        if (call.name !== 'hang') parentPort.postMessage({ id: call.id, result: threadId });
      });`,
  });
  return join(box.root, 'worker.cjs');
}

test('a thread that dies fails its calls and starts again, but not once it was stopped', async () => {
  const thread = new Thread(smallWorker(), null);
  const first = await thread.call('id');
  const outcomes = await Promise.allSettled([thread.call('hang'), thread.call('die')]);
  expect(outcomes.map(({ reason }) => reason.message)).toEqual(['Out of luck', 'Out of luck']);
  expect(await thread.call('id')).not.toBe(first);
  await thread.stop();
  await expect(thread.call('id')).rejects.toMatchObject({ code: 'STORE_UNAVAILABLE' });
});

test('no call is put behind the longest one while there is another thread', async () => {
  const pool = new ThreadPool(smallWorker(), null);
  onTestFinished(() => pool.stop());
  const chosen = Array.from({ length: 12 }, () => {
    const thread = pool.freest();
    thread.call('hang').catch(() => {});
    return thread;
  });
  expect(chosen.filter((thread) => thread === chosen[0])).toHaveLength(1);
});
