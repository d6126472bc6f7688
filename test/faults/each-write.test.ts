import { expect, onTestFinished, test, vi } from 'vitest';
import { Database } from '../../packages/store-sqlite/src/database.ts';
import { removal, revision, trace } from '../contract/drafts.ts';
import { contextOn, describeStore, describeStores } from '../contract/stores.ts';
import { startRelay } from './relay.ts';
import { assertIntact } from './verified.ts';

const earlier = (n = '') => [trace(`grows${n}`, { decision: 'short' }), trace(`goes${n}`), trace(`stays${n}`)];
/** Every kind of write: a new record, a new version, and a seal. */
const batch = (n = '') => [
  trace(`new${n}`),
  // Whoever finishes the entry must arrive at its hash, which covers the origin.
  { ...revision(`r${n}`), origin: { via: 'token', id: 'ci' } },
  trace(`grows${n}`, { decision: 'longer' }),
  removal(`gone${n}`, [`goes${n}`]),
];

async function decisionsIn(store, n = '') {
  await store.settle();
  const names = ['goes', 'grows', 'new', 'stays'];
  const traces = await store.get(
    'trace',
    names.map((name) => name + n),
  );
  return traces.flatMap((row, i) => (row ? `${names[i]} ${row.decision}` : [])).join(', ');
}
const BEFORE = 'goes Edit, grows short, stays Edit';
const AFTER = 'grows longer, new Edit, stays Edit';

describeStore('sqlite', 'a failure at each write of an append', (subject) => {
  test('leaves nothing of it, and the retry is whole', async () => {
    const { ctx } = subject.fresh();
    await ctx.store.append(earlier());
    onTestFinished(() => vi.restoreAllMocks());
    const failAt = (failing) => {
      let writes = 0;
      for (const method of ['run', 'rows']) {
        const real = Database.prototype[method];
        vi.spyOn(Database.prototype, method).mockImplementation(function (sql, values) {
          if (/^(BEGIN|INSERT|DELETE|COMMIT)/.test(sql) && ++writes === failing)
            throw Object.assign(new Error('disk I/O error'), { code: 'SQLITE_IOERR_WRITE' });
          return real.call(this, sql, values);
        });
      }
    };

    let failing = 1;
    for (; ; failing++) {
      failAt(failing);
      const error = await ctx.store.append(batch()).then(
        () => null,
        (reason) => reason,
      );
      vi.restoreAllMocks();
      if (!error) break;
      expect(error.code).toBe('STORE_UNAVAILABLE');
      expect(await decisionsIn(ctx.store)).toBe(BEFORE);
      await assertIntact(subject.backend, ctx, ['grows', 'stays']);
    }
    expect(failing).toBeGreaterThan(12);
    expect(await decisionsIn(ctx.store)).toBe(AFTER);
    await assertIntact(subject.backend, ctx, ['grows', 'new', 'stays']);
  });
});

describeStore('elasticsearch', 'a failure at each write of an append', (subject) => {
  const WRITES = ['staging', 'the entry', 'putting old versions aside', 'the records', 'dropping the stage'];
  const halfOf = (body) => `${body.split('\n').slice(0, 2).join('\n')}\n`;
  const HOW = {
    unsent: () => {},
    'half done': (request, pass) => pass({ body: halfOf(request.body) }),
    unanswered: (_request, pass) => pass(),
  };

  /** Each failure has its own records in one ledger, so that a single `verify` judges what all of them left. */
  async function appendFailing({ store, scope }, n, failing, how, dies) {
    const relay = await startRelay();
    onTestFinished(relay.close);
    await store.append(earlier(n));
    let writes = 0;
    relay.meddle = async (request, pass) => {
      if (dies && writes > failing) return null;
      if (!request.writes || writes++ !== failing) return pass();
      await HOW[how](request, pass);
      return null;
    };
    const writer = await subject.open({ url: relay.url, retryMs: dies ? 0 : 30_000 });
    const [outcome] = await Promise.allSettled([writer.store(scope).append(batch(n))]);
    return { outcome, writes };
  }

  test('where the writer dies, is all or nothing', async () => {
    const place = subject.fresh();
    const deaths = [...WRITES.map((_, i) => [i, 'unsent']), [3, 'half done'], [1, 'unanswered']];
    for (const [n, [failing, how]] of deaths.entries()) {
      const name = `${WRITES[failing]} ${how}`;
      const { outcome } = await appendFailing(place, n, failing, how, true);
      expect(outcome.reason?.code, name).toBe('STORE_UNAVAILABLE');
      const committed = failing > 1 || how === 'unanswered';
      expect(await decisionsIn(place.store, n), name).toBe(committed ? AFTER : BEFORE);
      await place.store.append(batch(n));
      expect((await place.store.head()).seq, name).toBe(2 * (n + 1));
    }
    expect(await assertIntact(subject.backend, place.ctx, [])).toHaveLength(3 * deaths.length);
  });

  test('where its answer is lost, adds nothing on the retry', async () => {
    const place = subject.fresh();
    for (const [n, name] of WRITES.entries()) {
      const { outcome, writes } = await appendFailing(place, n, n, 'unanswered', false);
      expect(outcome.value, name).toEqual(['created', 'created', 'updated', 'created']);
      expect(writes, name).toBe(WRITES.length + 1);
      expect(await decisionsIn(place.store, n), name).toBe(AFTER);
    }
    expect(await assertIntact(subject.backend, place.ctx, [])).toHaveLength(3 * WRITES.length);
  });

  test("a paused writer's late copy can't bring back what was erased meanwhile", async () => {
    const relay = await startRelay();
    onTestFinished(relay.close);
    const { ctx, scope } = subject.fresh();
    await ctx.store.append(earlier());
    let writes = 0;
    relay.meddle = async (request, pass) => {
      if (request.writes && writes++ === 2) await ctx.store.append([removal('later', ['grows', 'new'])]);
      return pass();
    };
    const writer = await subject.open({ url: relay.url });
    await writer.store(scope).append(batch());
    expect((await assertIntact(writer, contextOn(writer, scope), [])).map(({ id }) => id)).toEqual(['stays']);
    const { client, name } = subject.place;
    const kept = await client.search({ index: name('cot-superseded'), query: { term: { tenant_id: scope.tenant } } });
    expect(JSON.stringify(kept.hits.hits)).not.toContain('short');
  });
});

describeStores('a clock that jumps back', (subject) => {
  test('never puts an entry before the one it follows', async () => {
    const { ctx } = subject.fresh();
    onTestFinished(() => vi.useRealTimers());
    vi.useFakeTimers({ toFake: ['Date'] });
    const days = ['2026-03-02', '2019-01-01', '2026-03-01', '2026-03-03'];
    for (const day of days) {
      vi.setSystemTime(new Date(day));
      await ctx.store.append([trace(day)]);
    }
    const received = (await ctx.store.entries(0, 10)).map(({ received_at }) => received_at.slice(0, 10));
    expect(received).toEqual(['2026-03-02', '2026-03-02', '2026-03-02', '2026-03-03']);
    await assertIntact(subject.backend, ctx, days);
  });
});
