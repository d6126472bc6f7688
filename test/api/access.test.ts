import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROUTES } from '@throughline/api';
import { schema } from '@throughline/api/operation';
import { createToken, revokeToken } from '@throughline/core/access';
import { logTrace, recordRevision } from '@throughline/core/logging';
import { artifactId } from '@throughline/core/records';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { CLUSTER_NEED, CLUSTER_URL, createIndices } from '../kit/cluster.ts';
import { lacks, sandbox } from '../kit/index.ts';
import { client, send } from './client.ts';
import { operationFor } from './operations.ts';
import { change, seed, server, step } from './server.ts';

async function tokenFor({ state, now }, tenants, right = 'write') {
  return (await createToken(state, { name: null, tenants, right, created_at: now() })).token;
}

const bearer = (token, more = {}) => ({ authorization: `Bearer ${token}`, ...more });
const fieldsOf = (type) => Object.values(type.getFields());

/** What names the seeded records, by the name of an argument or parameter. */
const NAMES = {
  'trace.id': 't2',
  'traceStatus.id': 't2',
  'revision.id': 'r3',
  'artifact.path': 'src/cart.ts',
  id: 'T1',
  taskId: 'T1',
  path: 'src/cart.ts',
  query: 'sum',
  root: artifactId('src/cart.ts'),
  line: 1,
  q: 'sum',
  trace_id: 't2',
  lineage_id: 'r3',
  task_id: 'T1',
  artifact_path: 'src/cart.ts',
};

function pathFor({ path, parameters }) {
  const query = Object.keys(parameters).filter((name) => parameters[name].required && !path.includes(`{${name}}`));
  return `/api${path.replace(/{(\w+)}/, (_, name) => NAMES[name] ?? 'x')}?${query.map((name) => `${name}=${NAMES[name]}`).join('&')}`;
}

/** The answer of every query and every route that reads. */
async function walk(caller) {
  const answers = {};
  for (const field of fieldsOf(schema.getQueryType()))
    answers[field.name] = await caller.post(operationFor('query', field, NAMES));
  for (const route of ROUTES.filter(({ method }) => !method)) answers[route.path] = await caller.get(pathFor(route));
  return Object.fromEntries(Object.entries(answers).map(([name, { status, json }]) => [name, { status, json }]));
}

async function walkAsWrongTenant(settings) {
  const api = await server({ ...settings, COT_TENANT: 'ours' });
  const token = await tokenFor(api.ctx, ['theirs']);
  const ours = client(api.url, bearer(await tokenFor(api.ctx, ['ours'])));
  const theirs = client(api.url, bearer(token));
  const before = { ours: await walk(ours), theirs: await walk(theirs) };
  expect(JSON.stringify(before.ours)).not.toMatch(/GRAPHQL_|INTERNAL/);
  const subscriptions = fieldsOf(schema.getSubscriptionType()).map((field) =>
    operationFor('subscription', field, { [`${field.name}.after`]: '0.0' }),
  );
  const streams = await Promise.all(subscriptions.map((operation) => theirs.subscribe(operation)));

  api.box.write({ 'src/cart.ts': 'const total = sum(lines);\n' });
  await seed(api.ctx);
  const after = { ours: await walk(ours), theirs: await walk(theirs) };
  expect(after.theirs).toEqual(before.theirs);
  const changed = Object.keys(after.ours).filter(
    (name) => JSON.stringify(after.ours[name]) !== JSON.stringify(before.ours[name]),
  );
  expect(changed).toEqual(
    expect.arrayContaining([
      'trace',
      'searchTraces',
      'artifact',
      'lineageGraph',
      'task',
      'repositories',
      '/lineage/{lineage_id}',
    ]),
  );

  const theirContext = api.project.contextFor('theirs', api.ctx.repository);
  await logTrace(theirContext, step('t1', { taskId: 'their-task', filesIntended: [], filesActual: [] }));
  await recordRevision(theirContext, change('r1', 'a.ts', { taskId: 'their-task' }));
  for (const stream of streams) expect(Object.values((await stream.take(1))[0].data)[0].taskId).toBe('their-task');

  for (const [caller, status] of [
    [client(api.url, bearer(token, { 'x-tenant-id': 'ours' })), 403],
    [client(api.url, { 'x-tenant-id': 'ours' }), 401],
  ]) {
    const writes = fieldsOf(schema.getMutationType()).map((field) =>
      caller.post(operationFor('mutation', field, NAMES)),
    );
    const live = subscriptions.map((operation) => caller.subscribe(operation));
    const answers = [...Object.values(await walk(caller)), ...(await Promise.all([...writes, ...live]))];
    expect(new Set(answers.map((answer) => answer.status))).toEqual(new Set([status]));
  }
}

describe('no query, route or subscription shows the wrong tenant anything', () => {
  test('on SQLite', () => walkAsWrongTenant({}));
  test.skipIf(lacks(CLUSTER_URL, CLUSTER_NEED))('on a cluster', () => {
    const indices = createIndices();
    onTestFinished(indices.dispose);
    return walkAsWrongTenant(indices.settings);
  });
});

test("a token that only reads can't use any mutation or route that writes", async () => {
  const api = await server();
  const headers = bearer(await tokenFor(api.ctx, ['default'], 'read'), { 'content-type': 'application/json' });
  const reader = client(api.url, headers);
  for (const field of fieldsOf(schema.getMutationType()))
    expect([field.name, (await reader.error(operationFor('mutation', field, NAMES))).code]).toEqual([
      field.name,
      'FORBIDDEN',
    ]);
  for (const route of ROUTES.filter(({ method }) => method))
    expect((await send(api.url + pathFor(route), { method: route.method, headers, body: '{}' })).status).toBe(403);
  expect(await reader.data('{ server { canWrite needsToken } }')).toEqual({
    server: { canWrite: false, needsToken: true },
  });
});

test("headers choose among a token's tenants and their repositories, which stay apart", async () => {
  const api = await server({ COT_REPOSITORY: 'home' });
  const token = await tokenFor(api.ctx, ['web', 'mobile']);
  const as = (headers) => client(api.url, bearer(token, headers));
  await logTrace(api.project.contextFor('mobile', 'org/アプリ'), step('t'));
  const query = '{ repositories traces { totalCount } server { tenant repository } }';
  const summary = async (headers) => {
    const { repositories, traces, server: scope } = await as(headers).data(query);
    return [scope.tenant, scope.repository, repositories, traces.totalCount];
  };
  expect(await summary({})).toEqual(['web', 'home', [], 0]);
  expect(await summary({ 'x-tenant-id': 'mobile' })).toEqual(['mobile', 'home', ['org/アプリ'], 0]);
  const headers = { 'x-tenant-id': 'mobile', 'x-repository': encodeURIComponent('org/アプリ') };
  expect(await summary(headers)).toEqual(['mobile', 'org/アプリ', ['org/アプリ'], 1]);
  expect((await as({ 'x-tenant-id': '*' }).post(query)).status).toBe(400);
});

test('revoking a token ends its subscription, and revoking the last does not open the server', async () => {
  const api = await server();
  const token = await tokenFor(api.ctx, ['default']);
  const stream = await client(api.url, bearer(token)).subscribe('subscription { traceCreated { id } }');
  await revokeToken(api.ctx.state, token);
  const real = performance.now.bind(performance);
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => real() + 2_000);
  onTestFinished(() => clock.mockRestore());
  await logTrace(api.ctx, step('t'));
  expect(await stream.take(2)).toMatchObject([{ errors: [{ extensions: { code: 'UNAUTHENTICATED' } }] }]);
  expect(await api.get('/api/lineage')).toMatchObject({ status: 401, headers: { 'www-authenticate': 'Bearer' } });
  expect((await api.get('/health')).status).toBe(200);
});

test('the token command makes a token that works, and that is in no file, list or log', async () => {
  const box = sandbox({ COT_LOG_LEVEL: 'debug' });
  const refused = await box.run(['serve', '--host', '0.0.0.0', '--port', '0']);
  expect([refused.status, refused.stderr]).toEqual([1, expect.stringContaining('throughline token create')]);

  const { token, id } = await box.json(['token', 'create', '--name', 'ci', '--write']);
  const { url, stop } = await box.serve();
  const status = async () => (await client(url, bearer(token)).get('/api/cot/traces/search?q=confidential')).status;
  expect(await status()).toBe(200);
  const listed = await box.json(['token', 'list']);
  expect(listed.tokens).toEqual([
    { id, name: 'ci', tenants: ['default'], right: 'write', createdAt: expect.any(String) },
  ]);
  const folder = join(box.root, '.git/throughline');
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  for (const { name } of files) expect(readFileSync(join(folder, name)).includes(token)).toBe(false);

  await box.ok(['token', 'revoke', id]);
  expect(await status()).toBe(401);
  const { stderr } = await stop();
  expect(stderr).toContain('"path":"/api/cot/traces/search"');
  expect(stderr).not.toMatch(new RegExp(`${token}|confidential`));
});
