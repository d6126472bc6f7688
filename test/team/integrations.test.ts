import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { client } from '../api/client.ts';
import { noCluster } from '../contract/stores.ts';
import { createIndices } from '../kit/cluster.ts';
import { lacks, sandbox } from '../kit/index.ts';

const noRedis = lacks(spawnSync('redis-server', ['--version']).status === 0, 'redis-server on the PATH');
const soon = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 });

const WORK = `mutation($id: ID!) {
  logTrace(input: { id: $id, taskId: "T1", agentId: "backend", sessionId: "s1", reasoningText: "quokka", decision: "Wrote it",
    filesIntended: ["a.py"], filesActual: ["a.py", "b.py"], artifactsProduced: ["a.py", "b.py"], tokenCount: 7, durationMs: 1500 }) { id }
  recordRevision(input: { id: $id, path: "a.py", sourceAgentId: "backend", taskId: "T1" }) { id }
}`;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function startRedis(port, cwd) {
  const server = spawn('redis-server', ['--port', String(port), '--bind', '127.0.0.1', '--save', ''], {
    cwd,
    stdio: 'ignore',
  });
  const redis = new Redis(port, '127.0.0.1', { maxRetriesPerRequest: null }).on('error', () => {});
  onTestFinished(() => {
    redis.disconnect();
    server.kill('SIGKILL');
  });
  const pairs = (flat) => Object.fromEntries(flat.flatMap((name, i) => (i % 2 ? [] : [[name, flat[i + 1]]])));
  return async (stream) => (await redis.xrange(stream, '-', '+')).map(([, fields]) => pairs(fields));
}

describe.skipIf(noRedis)('events', () => {
  test('wait while Redis is down without holding up a write, then go out once from two servers, each tenant apart', async () => {
    const port = await freePort();
    const box = sandbox({ COT_REDIS_URL: `redis://127.0.0.1:${port}` });
    const [first, second] = [await box.serve(), await box.serve()];
    await client(first.url).data(WORK, { id: 'one' });
    await soon(() => expect(first.child.output.stderr + second.child.output.stderr).toContain("Can't reach Redis"));

    const read = await startRedis(port, box.base);
    await client(second.url, { 'x-tenant-id': 'acme' }).data(WORK, { id: 'two' });
    await soon(async () =>
      expect([
        (await read('throughline:events')).length,
        (await read('tenant:acme:throughline:events')).length,
      ]).toEqual([3, 3]),
    );
    expect((await Promise.all([first.stop(), second.stop()])).map(({ status }) => status)).toEqual([0, 0]);

    const events = await read('throughline:events');
    expect(events.map(({ event_type }) => event_type)).toEqual([
      'cot_trace_created',
      'scope_check_completed',
      'lineage_recorded',
    ]);
    expect(events[0]).toMatchObject({
      session_id: 's1',
      task_id: 'T1',
      mode: 'normal',
      artifact_paths: 'a.py,b.py',
      timestamp: expect.stringMatching(/\+00:00$/),
    });
    expect(JSON.parse(events[0].metadata).trace_id).toBe('one');
    expect(new Set(events.map(({ idempotency_key }) => idempotency_key)).size).toBe(3);
    expect(JSON.stringify(events)).not.toContain('quokka');
  });
});

describe.skipIf(noCluster)('the guardrails audit', () => {
  test('gets a row for each trace and each scope warning, which join on the session', async () => {
    const indices = createIndices();
    const index = indices.name('guardrails-audit');
    onTestFinished(async () => {
      await indices.client.indices.delete({ index, ignore_unavailable: true });
      await indices.dispose();
    });
    const { url } = await sandbox({ ...indices.settings, COT_STORE: 'sqlite', COT_GUARDRAILS_AUDIT: 'true' }).serve();
    await client(url).data(WORK, { id: 'one' });
    await soon(async () => {
      const { hits } = await indices.client.search({
        index,
        query: { term: { 'context.session_id': 's1' } },
        sort: ['event_type'],
      });
      expect(hits.hits.map(({ _id, _source }) => ({ ..._source, keyedById: _id === _source.id }))).toMatchObject([
        { event_type: 'cot_trace', actor: 'backend', tenant_id: 'default', keyedById: true },
        { event_type: 'scope_warning', decision: { result: 'warned', reason: expect.stringContaining('b.py') } },
      ]);
    });
  });
});

test("metrics are off until asked for, count one tenant's work, and outlast a restart and an erasure", async () => {
  const box = sandbox({ COT_REPOSITORY: 'sh"op' });
  const plain = await box.serve();
  await client(plain.url).data(WORK, { id: 'one' });
  await client(plain.url, { 'x-tenant-id': 'acme' }).data(WORK, { id: 'other' });
  expect((await client(plain.url, { accept: 'text/plain' }).get('/metrics')).status).toBe(404);

  const api = client((await box.serve(['serve'], { env: { COT_METRICS: 'true' } })).url);
  await api.get('/metrics');
  await box.ok(['erase', 'one']);
  await api.data(WORK, { id: 'two' });
  const { text } = await api.get('/metrics');
  const labels = '{tenant="default",repository="sh\\"op",agent="backend"}';
  for (const [name, value] of Object.entries({ steps: 2, tokens: 14, step_duration_seconds: 3, scope_violations: 2 })) {
    expect(text).toContain(`throughline_${name}_total${labels} ${value}\n`);
  }
  expect(text).toMatch(/throughline_store_up 1\n/);
  expect(text).toContain('throughline_request_duration_seconds_count{route="graphql",status="200"} 1');
  expect(text).not.toContain('acme');
});
