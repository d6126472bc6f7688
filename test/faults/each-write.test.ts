import { expect, onTestFinished, test, vi } from 'vitest';
import { Database } from '../../packages/store-sqlite/src/database.ts';
import { removal, revision, trace } from '../contract/drafts.ts';
import { contextOn, describeStore, describeStores } from '../contract/stores.ts';
import { startRelay } from './relay.ts';
import { assertIntact } from './verified.ts';

const EARLIER = [trace('grows', { decision: 'short' }), trace('goes'), trace('stays')];
/** Every kind of write: a new record, a new version, and a seal. */
const BATCH = [trace('new'), revision('r'), trace('grows', { decision: 'longer' }), removal('gone', ['goes'])];

async function decisionsIn(backend, ctx) {
  const traces = await assertIntact(backend, ctx, ['grows', 'stays']);
  return traces.map(({ id, decision }) => `${id} ${decision}`).join(', ');
}
const BEFORE = 'goes Edit, grows short, stays Edit';
const AFTER = 'grows longer, new Edit, stays Edit';

describeStore('sqlite', 'a failure at each write of an append', (subject) => {
  test('leaves nothing of it, and the retry is whole', async () => {
    const { ctx } = subject.fresh();
    await ctx.store.append(EARLIER);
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
      const error = await ctx.store.append(BATCH).then(
        () => null,
        (reason) => reason,
      );
      vi.restoreAllMocks();
      if (!error) break;
      expect(error.code).toBe('STORE_UNAVAILABLE');
      expect(await decisionsIn(subject.backend, ctx)).toBe(BEFORE);
    }
    expect(failing).toBeGreaterThan(12);
    expect(await decisionsIn(subject.backend, ctx)).toBe(AFTER);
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

  async function appendFailing(failing, how, dies) {
    const relay = await startRelay();
    onTestFinished(relay.close);
    const { ctx, scope } = subject.fresh();
    await ctx.store.append(EARLIER);
    let writes = 0;
    relay.meddle = async (request, pass) => {
      if (dies && writes > failing) return null;
      if (!request.writes || writes++ !== failing) return pass();
      await HOW[how](request, pass);
      return null;
    };
    const writer = await subject.open({ url: relay.url, retryMs: dies ? 0 : 30_000 });
    const [outcome] = await Promise.allSettled([writer.store(scope).append(BATCH)]);
    return { ctx, outcome, writes };
  }

  const deaths = WRITES.flatMap((write, i) =>
    ['unsent', ...(i === 3 ? ['half done'] : [])].map((how) => [write, how, i]),
  );
  test.each([...deaths, [WRITES[1], 'unanswered', 1]])(
    'the writer dies with %s %s: all or nothing',
    async (_write, how, failing) => {
      const { ctx, outcome } = await appendFailing(failing, how, true);
      expect(outcome.reason.code).toBe('STORE_UNAVAILABLE');
      const committed = failing > 1 || how === 'unanswered';
      expect(await decisionsIn(subject.backend, ctx)).toBe(committed ? AFTER : BEFORE);
      await ctx.store.append(BATCH);
      expect((await ctx.store.head()).seq).toBe(2);
    },
  );

  test.each(WRITES.map((write, i) => [write, i]))(
    'the answer to %s is lost: the retry adds nothing',
    async (_write, failing) => {
      const { ctx, outcome, writes } = await appendFailing(failing, 'unanswered', false);
      expect(outcome.value).toEqual(['created', 'created', 'updated', 'created']);
      expect(writes).toBe(WRITES.length + 1);
      expect(await decisionsIn(subject.backend, ctx)).toBe(AFTER);
    },
  );

  test("a paused writer's late copy can't bring back what was erased meanwhile", async () => {
    const relay = await startRelay();
    onTestFinished(relay.close);
    const { ctx, scope } = subject.fresh();
    await ctx.store.append(EARLIER);
    let writes = 0;
    relay.meddle = async (request, pass) => {
      if (request.writes && writes++ === 2) await ctx.store.append([removal('later', ['grows', 'new'])]);
      return pass();
    };
    const writer = await subject.open({ url: relay.url });
    await writer.store(scope).append(BATCH);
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
