import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ThroughlineError } from '@throughline/core/errors';
import { recordRevisions } from '@throughline/core/logging';
import { getIntrospectionQuery } from 'graphql';
import { auditServer } from 'graphql-http';
import { describe, expect, test, vi } from 'vitest';
import { sandbox } from '../kit/index.ts';
import { client, send } from './client.ts';
import { tree } from './graphs.ts';
import { seed, server } from './server.ts';

const JSON_TYPE = { 'content-type': 'application/json' };
const WRITE = 'mutation { logTrace(input: {taskId: "T", agentId: "a", reasoningText: "r", decision: "d"}) { id } }';

test("every MUST and SHOULD of graphql-http's audit holds", async () => {
  const results = await auditServer({ url: `${(await server()).url}/graphql` });
  const binding = results.filter(({ name }) => /^(MUST|SHOULD)/.test(name));
  expect(binding.length).toBeGreaterThan(30);
  expect(binding.filter(({ status }) => status !== 'ok').map(({ name, reason }) => `${name}: ${reason}`)).toEqual([]);
});

describe('errors', () => {
  test('each kind has its code', async () => {
    const api = await server();
    const codes = {
      '{ traces': 'GRAPHQL_PARSE_FAILED',
      '{ nothing }': 'GRAPHQL_VALIDATION_FAILED',
      '{ traces(filter: {since: "soon"}) { totalCount } }': 'GRAPHQL_VALIDATION_FAILED',
      'query($id: ID!) { trace(id: $id) { id } }': 'BAD_INPUT',
      '{ artifact { id } }': 'BAD_INPUT',
      '{ traces(first: -1) { totalCount } }': 'BAD_INPUT',
      '{ lineageGraph(root: "x") { truncated } }': 'NOT_FOUND',
    };
    for (const [query, code] of Object.entries(codes))
      expect([query, (await api.error(query)).code]).toEqual([query, code]);
  });

  test('an unexpected one is masked, and logged without the data that it quotes', async () => {
    const api = await server();
    vi.spyOn(api.ctx.store, 'find').mockRejectedValue(new Error('cannot index "private reasoning"'));
    const graphql = await api.error('{ traces { totalCount } }');
    const rest = await api.get('/api/cot/traces?task_id=private');
    expect([graphql.code, rest.status, rest.json.code]).toEqual(['INTERNAL', 500, 'INTERNAL']);
    expect(JSON.stringify([graphql, rest.json])).not.toContain('cannot index');
    expect(api.logged.find(({ incident }) => incident === graphql.incident).error.message).toContain('cannot index');
    expect(JSON.stringify(api.logged)).not.toContain('private');
  });

  test('a store that is away gives 503', async () => {
    const api = await server();
    vi.spyOn(api.ctx.store, 'head').mockRejectedValue(new ThroughlineError('STORE_UNAVAILABLE', 'It is away.'));
    expect([(await api.post('{ cursor }')).status, (await api.get('/api/lineage')).status]).toEqual([503, 503]);
  });
});

describe('limits', () => {
  test('what is past one is refused before the store is read', async () => {
    const api = await server();
    const find = vi.spyOn(api.ctx.store, 'find');
    const doubling = Array.from(
      { length: 30 },
      (_, i) => `fragment f${i} on Trace { a: parent { ...f${i + 1} } b: parent { ...f${i + 1} } }`,
    );
    const cases = [
      ['{ traces(first: 1001) { totalCount } }', /at most 1000 items/],
      [`{ trace(id: "t") { ${'parent { '.repeat(39)} id ${'}'.repeat(39)} } }`, /41 fields deep/],
      ['query($n: Int = 1000) { tasks(first: $n) { nodes { traces(first: $n) { nodes { id decision } } } } }', /cost/],
      [`{ trace(id: "t") { ...f0 } } ${doubling.join(' ')} fragment f30 on Trace { id }`, /cost/],
      [`{ ${'cursor '.repeat(200)} }`, /repeated fields/],
      [`{ ${Array.from({ length: 2_001 }, (_, i) => `a${i}: cursor`).join(' ')} }`, /2,000 fields/],
      [`{ trace(id: ${'['.repeat(20_000)}) }`, /levels of brackets/],
      [`{ trace(id: [${'1 '.repeat(100_000)}]) }`, /100,000 tokens/],
    ];
    for (const [query, cause] of cases)
      expect(await api.error(query)).toMatchObject({ code: 'LIMIT_EXCEEDED', message: expect.stringMatching(cause) });
    const body = `{"query": "query($id: ID!) { trace(id: $id) { id } }", "variables": {"id": ${'['.repeat(50_000)}${']'.repeat(50_000)}}}`;
    expect((await send(`${api.url}/graphql`, { method: 'POST', headers: JSON_TYPE, body })).text).toContain(
      'LIMIT_EXCEEDED',
    );
    expect(find).not.toHaveBeenCalled();
  });

  test('a response that grows past its estimate ends in one error', async () => {
    const api = await server();
    await recordRevisions(api.ctx, tree(120, 1));
    const { json } = await api.post('{ revision(id: "tree-119") { chain { chain { chain { chain { id } } } } } }');
    expect(json).toEqual({ errors: [expect.objectContaining({ extensions: { code: 'LIMIT_EXCEEDED' } })] });
  });

  test('a body past 16 MiB gets 413, with or without a length', async () => {
    const { url } = await server();
    const body = JSON.stringify({ query: '{ cursor }', padding: 'x'.repeat(16 * 2 ** 20) });
    for (const more of [{}, { 'transfer-encoding': 'chunked' }]) {
      const headers = { ...JSON_TYPE, connection: 'keep-alive', ...more };
      const { status, json } = await send(`${url}/graphql`, { method: 'POST', headers, body });
      expect([status, json.errors[0].extensions.code]).toEqual([413, 'LIMIT_EXCEEDED']);
    }
  });

  test('what real tooling asks for is within them', async () => {
    const api = await server();
    await seed(api.ctx);
    expect((await api.data(getIntrospectionQuery())).__schema.types.length).toBeGreaterThan(30);
    const { tasks } = await api.data(
      '{ tasks(first: 100) { nodes { traces(first: 100) { nodes { id revisions { artifact { path chain { path type } } } } } } } }',
    );
    expect(tasks.nodes).toHaveLength(2);
  });
});

describe("another site's page", () => {
  test("can't reach the server under its own name", async () => {
    const { url } = await server({ COT_ALLOWED_HOSTS: 'trace.example' });
    const status = async (host, path) => (await send(url + path, { headers: { host } })).status;
    for (const path of ['/', '/health', '/api/lineage', '/graphql?query={cursor}'])
      for (const host of ['other.example', 'localhost.other.example:80', '127.0.0.1.other.example'])
        expect(await status(host, path)).toBe(403);
    for (const host of ['localhost:1', '[::1]:1', 'TRACE.example:1'])
      expect(await status(host, '/api/lineage')).toBe(200);
  });

  test("can't read or write, by script, form, image or link", async () => {
    const { url, ctx } = await server();
    for (const origin of ['https://other.example', 'http://localhost:1', 'null']) {
      const { status, headers } = await client(url, { origin }).post(WRITE);
      expect([status, headers['access-control-allow-origin']]).toEqual([403, undefined]);
    }
    for (const type of ['text/plain', 'application/x-www-form-urlencoded', 'multipart/form-data; boundary=x']) {
      const body = JSON.stringify({ query: WRITE });
      expect((await send(`${url}/graphql`, { method: 'POST', headers: { 'content-type': type }, body })).status).toBe(
        415,
      );
    }
    const image = { 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'no-cors' };
    expect((await client(url, image).get('/api/cot/traces')).status).toBe(403);
    expect((await send(`${url}/graphql?query=${encodeURIComponent(WRITE)}`)).status).toBe(405);
    expect((await ctx.store.head()).seq).toBe(0);
    expect((await client(url, { origin: url }).post(WRITE)).json.errors).toBeUndefined();
  });

  test('can where its origin is listed', async () => {
    const origin = 'https://dashboard.example';
    const { url } = await server({ COT_ALLOWED_ORIGINS: `${origin}/` });
    const preflight = await send(`${url}/graphql`, { method: 'OPTIONS', headers: { origin } });
    expect([preflight.status, preflight.headers['access-control-allow-headers']]).toEqual([
      204,
      expect.stringContaining('X-Tenant-ID'),
    ]);
    const { json, headers } = await client(url, { origin }).post(WRITE);
    expect([json.errors, headers['access-control-allow-origin']]).toEqual([undefined, origin]);
  });
});

test("the page's own URLs get the page under a strict policy, and nothing beside its folder is served", async () => {
  const { base } = sandbox();
  const pageFolder = join(base, 'web');
  mkdirSync(join(pageFolder, 'assets'), { recursive: true });
  writeFileSync(join(pageFolder, 'index.html'), 'the page');
  writeFileSync(join(pageFolder, 'assets/app.js'), 'the script');
  writeFileSync(join(base, 'beside.txt'), 'private');
  const api = await server({}, { pageFolder });
  for (const path of ['/', '/?view=tasks', '/tasks', '/..%2fbeside.txt', '/%E0%A4%A']) {
    const { text, headers } = await client(api.url, { accept: 'text/html' }).get(path);
    expect([text, headers['content-security-policy']]).toEqual([
      'the page',
      expect.stringContaining("script-src 'self';"),
    ]);
  }
  const nested = await client(api.url, { accept: 'text/html' }).get('/a/b/c?view=tasks');
  expect([nested.status, nested.headers.location]).toEqual([302, '../../?view=tasks']);
  expect((await api.get('/assets/app.js')).text).toBe('the script');
  for (const path of ['/assets/old.js', '/api/nothing', '/metrics']) expect((await api.get(path)).status).toBe(404);
});

test('/health follows the store', async () => {
  const api = await server();
  expect(await api.get('/health')).toMatchObject({ status: 200, json: { status: 'ok', store: 'sqlite' } });
  await api.project.close();
  expect(await api.get('/health')).toMatchObject({ status: 503, json: { status: 'unavailable' } });
});
