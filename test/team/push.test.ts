import { once } from 'node:events';
import { createServer } from 'node:http';
import { append } from '@throughline/core/append';
import { expect, onTestFinished, test } from 'vitest';
import { client, send } from '../api/client.ts';
import { sandbox } from '../kit/index.ts';
import { trace } from '../lineage/records.ts';
import { EVERYTHING, PROMPT, REASONING, recordedShop } from './shop.ts';

async function teamServer() {
  const box = sandbox({ COT_REPOSITORY: 'server' });
  const create = async (...flags) => (await box.json(['token', 'create', ...flags])).token;
  const [token, readOnly] = [await create('--write'), await create()];
  const { url } = await box.serve();
  const headers = { authorization: `Bearer ${token}`, 'x-repository': 'shop' };
  return { box, url, headers, readOnly, env: { COT_SERVER_URL: url, COT_TOKEN: token }, api: client(url, headers) };
}

test('a push sends reasoning but no prompt, only once, and prompts when they are asked for', async () => {
  const [shop, { api, env, box }] = await Promise.all([recordedShop(), teamServer()]);
  expect(await shop.json(['push', '--dry-run'], { env })).toMatchObject({
    records: { trace: 3, revision: 2, document: 1 },
  });
  expect((await api.data(EVERYTHING)).traces.nodes).toEqual([]);

  await shop.ok(['push', '--task', 'US-01'], { env });
  expect((await api.data(EVERYTHING)).revisions.nodes).toMatchObject([{ artifact: { path: 'src/cart.ts' } }]);
  await shop.ok(['push'], { env });
  const shared = JSON.stringify(await api.data(EVERYTHING));
  expect([shared.includes(REASONING), shared.includes(PROMPT), shared.includes('Cart total')]).toEqual([
    true,
    false,
    true,
  ]);
  expect((await shop.json(['push'], { env })).records).toEqual({});

  await shop.ok(['push', '--level', 'prompts'], { env });
  expect(await api.data(EVERYTHING)).toEqual(await shop.query(EVERYTHING));
  await box.ok(['verify']);
});

test('the server follows the newest default branch: not a feature branch, unsaved work or an old clone', async () => {
  const [shop, stale, { api, env }] = await Promise.all([recordedShop(), recordedShop(), teamServer()]);
  const title = async () => (await api.data('{ artifact(path: "prd.md", key: "US-01") { title } }')).artifact.title;
  shop.write({ 'prd.md': '## US-01 Newer\n' });
  shop.commit('Change', '2026-04-01T00:00:00Z');
  await shop.ok(['push'], { env });
  await stale.ok(['push'], { env });
  shop.write({ 'prd.md': '## US-01 A draft\n' });
  await shop.ok(['push'], { env });
  shop.git('checkout', '-qb', 'feature');
  shop.commit('Draft');
  await shop.ok(['push'], { env });
  expect(await title()).toBe('Newer');
});

test('an interrupted push goes on where it stopped', async () => {
  const { url, api, env, headers } = await teamServer();
  const shop = sandbox({ COT_REPOSITORY: 'shop' });
  const { context } = await shop.open();
  for (const batch of [0, 1, 2])
    await append(
      context,
      Array.from({ length: 500 }, (_, n) => trace(`${batch}-${n}`, n)),
    );

  let allowed = 2;
  const relay = createServer(async (request, response) => {
    if (allowed-- <= 0) return void request.destroy();
    const body = Buffer.concat(await request.toArray());
    const { status, text } = await send(url + request.url, {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/json' },
      body,
    });
    response.writeHead(status).end(text);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => relay.close());
  const args = ['push', `http://127.0.0.1:${relay.address().port}`];
  expect(await shop.run(args, { env })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('goes on where it stopped'),
  });
  allowed = 99;
  expect(await shop.json(args, { env })).toMatchObject({ records: { trace: 1_000 }, stored: 1_000 });
  expect((await api.data('{ traces { totalCount } }')).traces.totalCount).toBe(1_500);
});

test('a refusal names its cause, and stores nothing', async () => {
  const [shop, { url, env, readOnly, headers, api }] = await Promise.all([recordedShop(), teamServer()]);
  expect(await shop.run(['push', url])).toMatchObject({ status: 1, stderr: expect.stringContaining('COT_TOKEN') });
  expect(await shop.run(['push'], { env: { ...env, COT_TOKEN: readOnly } })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/write|read/),
  });
  shop.write({ 'throughline.json': JSON.stringify({ serverUrl: url }) });
  expect((await shop.run(['push'])).status).toBe(2);

  const post = async (records) =>
    (
      await send(`${url}/api/records`, {
        method: 'POST',
        headers: { ...headers, 'content-type': 'application/json' },
        body: JSON.stringify({ format: 1, records }),
      })
    ).json.detail;
  expect(await post([trace('a', 1), trace('b', 1, { cited: null })])).toMatch(/^Record 2: the trace's cited/);
  expect(await post([{ kind: 'removal', body: {} }])).toContain("can't erase");
  expect((await api.data(EVERYTHING)).traces.nodes).toEqual([]);
});
