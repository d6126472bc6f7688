import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { logTrace } from '@throughline/core/logging';
import { countRows, findAll } from '@throughline/core/ports';
import { INDICES, openElasticsearch } from '@throughline/store-elasticsearch';
import { expect, onTestFinished, test } from 'vitest';
import { mappingOf } from '../../packages/store-elasticsearch/src/mappings.ts';
import { ids, revision, trace } from '../contract/drafts.ts';
import { contextOn, describeStore, newScope } from '../contract/stores.ts';
import { createIndices } from '../kit/cluster.ts';
import { startRelay } from './relay.ts';
import { assertIntact } from './verified.ts';

describeStore('elasticsearch', 'a cluster', (subject) => {
  async function relayed(changes = {}, tls = undefined) {
    const relay = await startRelay(tls);
    onTestFinished(relay.close);
    const { scope, ctx } = subject.fresh();
    const backend = await subject.open({ url: relay.url, ...changes });
    return { relay, backend, ctx, scope, store: backend.store(scope) };
  }
  const paths = (relay) => relay.requests.splice(0).map(({ url }) => /\/(_\w+)/.exec(url)[1]);

  test("keeps the spec's index and field names, and a closed writer's records are searchable", async () => {
    const writer = await subject.place.open();
    const scope = newScope();
    await writer
      .store(scope)
      .append([trace('a', { reasoning_text: 'Rounding errors', files_actual: ['a.ts'] }), revision('r')]);
    await writer.close();
    const { client, name } = subject.place;
    const count = async (index, ...filter) =>
      (
        await client.count({
          index: name(index),
          query: { bool: { filter: [{ term: { tenant_id: scope.tenant } }, ...filter] } },
        })
      ).count;
    const words = [{ match: { reasoning_text: 'rounding' } }, { term: { 'decision.keyword': 'Edit' } }];
    expect(await count('cot-traces', ...words, { term: { files_actual: 'a.ts' } })).toBe(1);
    expect(await count('artifact-lineage', { term: { artifact_path: 'src/cart.ts' } })).toBe(1);
    expect(await count('scope-adherence')).toBe(0);
  });

  test('is asked once for each batch, and waiting appends share an entry without a refresh', async () => {
    const { relay, store } = await relayed();
    await store.head();
    paths(relay);
    const all = Array.from({ length: 50 }, (_, i) => `t${i}`);
    await Promise.all(all.map((id) => store.append([trace(id, { task_id: id })])));
    expect(paths(relay)).toEqual(['_mget', '_bulk', '_create', '_bulk', '_bulk']);
    await store.settle();
    paths(relay);

    await store.get('trace', all);
    await store.find(all.map((task_id) => ({ from: 'trace', where: { task_id }, limit: 5 })));
    await store.aggregate(all.map((task_id) => ({ from: 'trace', where: { task_id }, by: ['day'] })));
    await store.settle();
    expect(paths(relay)).toEqual(['_mget', '_msearch', '_msearch', '_mget']);
  });

  test('numbers a step without a refresh, also after another server has logged one', async () => {
    const { relay, backend, ctx: other, scope } = await relayed();
    const ctx = contextOn(backend, scope);
    const step = { taskId: 'T', agentId: 'a', reasoningText: 'r', decision: 'd' };
    const log = async (at, more = {}) => (await logTrace(at, { ...step, ...more })).step_number;
    expect([await log(ctx), await log(other), await log(other, { stepNumber: 7 })]).toEqual([1, 2, 7]);
    paths(relay);
    expect(await log(ctx, { id: 'retried' })).toBe(8);
    expect(await log(ctx, { id: 'retried' })).toBe(8);
    expect(paths(relay)).not.toContain('_refresh');
    expect(await log(ctx)).toBe(9);
    expect(paths(relay)).toHaveLength(8);
  });

  test('that is busy gets only the refused items again', async () => {
    const { relay, store, ctx } = await relayed();
    const busy = { type: 'es_rejected_execution_exception', reason: 'queue is full' };
    const copies = [];
    relay.meddle = async (request, pass) => {
      if (!request.body.includes('_cot-traces"') || !request.writes) return pass();
      const lines = request.body.trim().split('\n');
      copies.push(lines.length / 2);
      if (copies.length === 1) return { status: 429, body: { error: busy } };
      if (copies.length > 2) return pass();
      const { body } = await pass({ body: `${lines.slice(0, 4).join('\n')}\n` });
      return { status: 200, body: { errors: true, items: [...body.items, { create: { status: 429, error: busy } }] } };
    };
    await store.append([trace('a'), trace('b'), trace('c')]);
    expect(copies).toEqual([3, 3, 1]);
    await assertIntact(subject.backend, ctx, ['a', 'b', 'c']);
  });

  test.each([
    ['timed out', (one) => Object.assign(one, { timed_out: true })],
    ['lost a shard', (one) => Object.assign(one._shards, { total: 2, failed: 1 })],
    ['left a shard out', (one) => Object.assign(one._shards, { total: 2 })],
    ['failed', (one) => Object.assign(one, { status: 500, error: { type: 'exception', reason: 'broken' } })],
  ])('whose search %s gives an error, never a shorter answer', async (_what, spoil) => {
    const { relay, store } = await relayed({ retryMs: 0 });
    relay.meddle = async (_request, pass) => {
      const answer = await pass();
      answer.body.responses?.forEach(spoil);
      return answer;
    };
    await expect(findAll(store, { from: 'trace' })).rejects.toMatchObject({ code: 'STORE_UNAVAILABLE' });
    await expect(countRows(store, 'trace')).rejects.toThrow('could not answer in full');
  });

  test('that fails to read one document gives an error, never "unknown"', async () => {
    const { relay, store } = await relayed({ retryMs: 0 });
    const docs = [{ error: { type: 'no_shard_available_action_exception', reason: 'none' } }];
    relay.meddle = (request, pass) => (request.url.includes('_mget') ? { status: 200, body: { docs } } : pass());
    await expect(store.get('trace', ['a'])).rejects.toMatchObject({ code: 'STORE_UNAVAILABLE' });
  });

  test('that is away fails writes clearly, says so in its health, and is used again once back', async () => {
    const { relay, store, backend, ctx } = await relayed({ retryMs: 200 });
    relay.meddle = () => null;
    await expect(store.append([trace('a')])).rejects.toThrow(`The cluster at ${relay.url} can't be reached`);
    expect(relay.requests.length).toBeGreaterThan(1);
    expect(await backend.health()).toMatchObject({ ok: false, detail: expect.stringContaining("can't be reached") });
    relay.mend();
    expect(await store.append([trace('a')])).toEqual(['created']);
    expect((await backend.health()).ok).toBe(true);
    await assertIntact(subject.backend, ctx, ['a']);
  });

  test('with a full disk refuses the write, and finishes it once there is room', async () => {
    const { relay, store, ctx } = await relayed({ retryMs: 100 });
    const full = { type: 'cluster_block_exception', reason: 'disk usage exceeded flood-stage watermark' };
    const refusal = { status: 200, body: { errors: true, items: [{ create: { status: 429, error: full } }] } };
    relay.meddle = (request, pass) => (request.writes && request.body.includes('_cot-traces"') ? refusal : pass());
    const error = await store.append([trace('a')]).catch((reason) => reason);
    relay.mend();
    expect(error).toMatchObject({ code: 'STORE_UNAVAILABLE', message: expect.stringContaining('disk') });
    expect(await store.append([trace('a')])).toEqual(['unchanged']);
    await assertIntact(subject.backend, ctx, ['a']);
  });

  test('is not sent a record that it would refuse after the commit', async () => {
    const { store } = subject.fresh();
    await expect(store.append([trace('a', { files_actual: [{ path: 'a.ts' }] })])).rejects.toThrow('files_actual');
    expect(await store.append([trace('a')])).toEqual(['created']);
  });

  test('that is made to forget its newest entry gets none on top of the gap', async () => {
    const { store, scope } = await relayed();
    await store.append([trace('a')]);
    const { client, name } = subject.place;
    await client.delete({ index: name('cot-ledger'), id: `${scope.tenant}:1` });
    await expect(store.append([trace('b')])).rejects.toThrow('Ledger entry 1 has gone');
  });

  test('gets an API key or a password, which no error repeats', async () => {
    const sent = [];
    for (const auth of [{ apiKey: 'c2VjcmV0' }, { apiKey: null, username: 'ci', password: 'secret' }]) {
      const { relay, store } = await relayed(auth);
      relay.meddle = () => ({ status: 401, body: { error: { type: 'security_exception', reason: 'no' } } });
      const { message } = await store.head().catch((error) => error);
      expect(message).toContain('refused the credentials');
      expect(message).not.toMatch(/secret|c2VjcmV0/);
      sent.push(...relay.requests.map(({ headers }) => headers.authorization));
    }
    expect(sent).toEqual(['ApiKey c2VjcmV0', `Basic ${btoa('ci:secret')}`]);
    await expect(subject.open({ apiKey: null, username: 'ci', password: null })).rejects.toThrow('go together');
  });

  test('with its own authority is trusted only with the CA file', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'throughline-tls-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const [key, caFile] = [join(folder, 'key.pem'), join(folder, 'ca.pem')];
    const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', caFile], { stdio: 'ignore' });
    const { relay, store } = await relayed({ caFile }, { key: readFileSync(key), cert: readFileSync(caFile) });
    expect(await store.append([trace('a')])).toEqual(['created']);
    const wary = await subject.open({ url: relay.url, caFile: null });
    await expect(wary.tenants()).rejects.toThrow('Set COT_ELASTICSEARCH_CA_FILE');
    await expect(subject.open({ caFile: join(folder, 'none') })).rejects.toThrow("can't be used");
  });

  test('is given longer for the merge that ends an erasure than for other requests', async () => {
    const { relay, store } = await relayed();
    relay.meddle = async ({ url }, pass) => {
      if (url.includes('_stats')) return { status: 200, body: {} };
      if (url.includes('_forcemerge')) await sleep(32_000);
      return pass();
    };
    await store.compact('erased');
    expect(paths(relay).slice(-3)).toEqual(['_forcemerge', '_refresh', '_flush']);
  });

  test('that is OpenSearch is named as such', async ({ skip }) => {
    skip(subject.place.options.flavor !== 'opensearch');
    const backend = await subject.open({ flavor: 'elasticsearch' });
    await expect(backend.tenants()).rejects.toThrow('COT_ELASTICSEARCH_FLAVOR=opensearch');
  });

  const marked = (index, format) => ({ _meta: { throughline: { index, format } } });
  test.each([
    ['that is not ours', 'artifact-lineage', {}, 'did not create'],
    ['of a newer layout', 'cot-traces', marked('cot-traces', 900), 'has layout 900'],
    ['that is mapped otherwise', 'cot-state', marked('cot-state', 1), 'does not map key'],
    ['whose fellows are gone', 'cot-ledger', mappingOf('cot-ledger'), 'The store lacks'],
  ])('with an index %s is refused, and nothing is changed', async (_what, index, mapping, message) => {
    const { client, name, options, dispose } = createIndices();
    onTestFinished(dispose);
    await client.indices.create({ index: name(index), settings: { number_of_replicas: 0 }, mappings: mapping });
    const mappings = () => client.indices.getMapping({ index: INDICES.map(name), ignore_unavailable: true });
    const before = await mappings();
    const backend = await openElasticsearch(options);
    onTestFinished(backend.close);
    await expect(backend.store(newScope()).append([trace('a')])).rejects.toThrow(message);
    expect((await backend.health()).ok).toBe(false);
    expect(await mappings()).toEqual(before);
  });

  test('gets its shards and replicas from the settings, whichever process creates it', async () => {
    const { client, name, options, dispose } = createIndices();
    onTestFinished(dispose);
    const scope = newScope();
    const writers = await Promise.all([1, 2].map(() => openElasticsearch({ ...options, shards: 2, replicas: 1 })));
    await Promise.all(writers.map((writer, i) => writer.store(scope).append([trace(`t${i}`)])));
    await writers[0].store(scope).settle();
    expect(ids(await findAll(writers[0].store(scope), { from: 'trace' }))).toEqual(['t0', 't1']);
    expect((await writers[0].health()).ok).toBe(true);
    for (const writer of writers) await writer.close();
    const [{ settings }] = Object.values(await client.indices.getSettings({ index: name('cot-traces') }));
    expect(settings.index).toMatchObject({ number_of_shards: '2', number_of_replicas: '1' });
  });
});
