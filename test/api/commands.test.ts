import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { logTraces } from '@throughline/core/logging';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sandbox } from '../kit/index.ts';
import { client } from './client.ts';
import { seed, server, step } from './server.ts';

test('query prints the response, and exits 1 where it holds errors', async () => {
  const box = sandbox();
  await seed((await box.open()).context);
  const input = Buffer.from('\uFEFFquery($id: ID!) {\r\n  trace(id: $id) { decision }\r\n}\r\n', 'utf16le');
  expect(JSON.parse(await box.ok(['query', '-', '--variables', '{"id": "t1"}'], { input }))).toEqual({
    data: { trace: { decision: 'Decision of t1' } },
  });
  const { status, stdout } = await box.run(['query', '{ trace(id: "t1") { decison } }']);
  expect([status, JSON.parse(stdout).errors[0]]).toMatchObject([
    1,
    { message: expect.stringContaining('Did you mean "decision"'), extensions: { code: 'GRAPHQL_VALIDATION_FAILED' } },
  ]);
});

test('search shows the newest hits as harmless text, and says how many more there are', async () => {
  const box = sandbox();
  const { context } = await box.open();
  await seed(context);
  await logTraces(context, [step('odd', { reasoningText: 'The sum \u001b[2Jagain', decision: 'Ring\u0007' })]);
  const shown = await box.ok(['search', 'the', 'sum', '--limit', '1']);
  expect(shown).toMatch(/^Ring\n.*step 4 of T1\n {2}The sum \[2Jagain\n\nThe newest 1 of 3 steps/);
  expect(await box.json(['search', 'sum', '--until', '2026-03-01'])).toMatchObject({
    total: 1,
    hits: [{ traceId: 't1' }],
  });
  expect((await box.run(['search', 'sum', '--limit', 'many'])).status).toBe(2);
});

test('serve says what to do about a port that is in use', async () => {
  const { url, box } = await server();
  const { status, stderr } = await box.run(['serve', '--port', new URL(url).port]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('is in use. Choose another with --port')]);
});

test('serve answers a write that is under way when it is told to stop', async () => {
  const box = sandbox();
  const { url, child, stop } = await box.serve();
  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const write = request(`${url}/graphql`, { method: 'POST', headers });
  await once(write, 'continue');
  const stopped = stop();
  await vi.waitFor(() => expect(child.output.stderr).toContain('stopping'), 30_000);
  const query = 'mutation($input: LogTraceInput!) { logTrace(input: $input) { id } }';
  const [response] = await once(write.end(JSON.stringify({ query, variables: { input: step('last') } })), 'response');
  expect(String(await response.toArray())).toBe('{"data":{"logTrace":{"id":"last"}}}');
  expect((await stopped).status).toBe(0);
});

test('serve starts while its cluster is down, and says so', async () => {
  const cluster = createServer((_, response) => response.writeHead(503).end()).listen(0, '127.0.0.1');
  await once(cluster, 'listening');
  onTestFinished(() => cluster.close());
  const COT_ELASTICSEARCH_URL = `http://127.0.0.1:${cluster.address().port}`;
  const { url, stop } = await sandbox({ COT_ELASTICSEARCH_URL, COT_ELASTICSEARCH_RETRY_MS: '0' }).serve();
  expect(await client(url).get('/health')).toMatchObject({ status: 503, json: { status: 'unavailable' } });
  expect(await client(url).get('/api/lineage')).toMatchObject({ status: 503, json: { code: 'STORE_UNAVAILABLE' } });
  expect((await stop()).status).toBe(0);
});
