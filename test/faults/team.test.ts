import { setTimeout as sleep } from 'node:timers/promises';
import { countRows } from '@throughline/core/ports';
import { expect, test } from 'vitest';
import { client } from '../api/client.ts';
import { removal, trace } from '../contract/drafts.ts';
import { describeStore, newScope } from '../contract/stores.ts';
import { createSandbox } from '../kit/index.ts';
import { expectErasure, expectSecretsErased } from '../team/erasure.ts';
import { recordedShop } from '../team/shop.ts';
import { assertStore, keepLogging, until } from './kills.ts';
import { startRelay } from './relay.ts';
import { writeSessions } from './sessions.ts';

const EVERYTHING = `{
  traces(first: 500) { totalCount nodes { id stepNumber taskId prompt reasoningText decision tokenCount timestamp parent { id } } }
  revisions(first: 500) { totalCount nodes { id artifact { path } parent { id } trace { id } } }
  artifacts(first: 500) { nodes { id path key type chain { id } } }
  tasks { nodes { id title stepCount } }
  searchTraces(query: "GRÖßE", first: 7) { totalCount nodes { trace { id } } }
  rounding: searchTraces(query: "tax rounding", first: 7) { totalCount pageInfo { endCursor } nodes { trace { id } } }
  totals(by: DAY) { key tokenCount }
}`;
const graphOf = (id) =>
  `{ lineageGraph(root: "${id}") { nodes { artifact { id } hiddenParents } edges { parentId childId basis } } }`;

// These wait for leases to lapse and to move, so they wait together.
describeStore('elasticsearch', 'a team', (subject) => {
  function teamBox(onFinished, settings = {}) {
    const box = createSandbox({ ...subject.place.settings, COT_TENANT: newScope().tenant, ...settings });
    onFinished(box.dispose);
    return box;
  }

  test.concurrent('compacting drops erased bodies from segments, and from what a dead writer staged', async ({
    onTestFinished,
  }) => {
    const relay = await startRelay();
    onTestFinished(relay.close);
    const { store, scope } = subject.fresh();
    await store.append([trace('a', { decision: 'zebrafish' }), trace('b')]);
    await store.settle();
    relay.meddle = (request, pass) => (request.url.includes('/_create/') ? null : pass());
    const dying = (await subject.open({ url: relay.url, retryMs: 0 })).store(scope);
    await expect(dying.append([trace('a', { decision: 'zebrafish again' })])).rejects.toThrow();
    await store.append([removal('r', ['a'])]);
    await store.compact('erased');

    const { client: cluster, name } = subject.place;
    const ours = { term: { tenant_id: scope.tenant } };
    expect((await cluster.count({ index: name('cot-staging'), query: ours })).count).toBe(0);
    // Term statistics still count a replaced document for as long as a segment holds it.
    const doc = { throughline: { terms: 'zebrafish' } };
    const { term_vectors } = await cluster.termvectors({ index: name('cot-traces'), doc, term_statistics: true });
    expect(term_vectors['throughline.terms'].terms.zebrafish.doc_freq ?? 0).toBe(0);
  });

  test.concurrent('erases what matches, names the copies, and the ledger still verifies', async ({
    onTestFinished,
  }) => {
    await expectErasure(await recordedShop({}, (settings) => teamBox(onTestFinished, settings)));
  });

  test.concurrent("finds and erases what today's rules would redact", async ({ onTestFinished }) => {
    await expectSecretsErased(await recordedShop({}, (settings) => teamBox(onTestFinished, settings)));
  });

  test.concurrent('gets the answers that SQLite gives, ids and order included', async ({ onTestFinished }) => {
    const box = teamBox(onTestFinished);
    box.write({
      'docs/prd.md': '# Shop\n\n## US-01: Cart total\n\nThe total is right.\n\n## US-02: Tax\n\nTax is rounded.\n',
      'docs/design.md': '# Design\n\nUS-01 and US-02 are met by `src/part-1.ts`.\n',
      'src/part-1.ts': 'export {};\n',
    });
    box.commit('Start');
    const { folder, steps } = writeSessions(box, 'past', 3, 30);
    const answers = [];
    for (const COT_STORE of ['sqlite', 'elasticsearch']) {
      const options = { env: { COT_STORE } };
      await box.ok(['import', folder], options);
      const data = await box.query(EVERYTHING, options);
      const { id } = data.artifacts.nodes.find(({ key }) => key === 'US-01');
      answers.push({ ...data, ...(await box.query(graphOf(id), options)) });
    }
    expect(answers[0].traces.totalCount).toBe(steps);
    expect(answers[0].lineageGraph.edges.length).toBeGreaterThan(3);
    expect(answers[1]).toEqual(answers[0]);
  });

  test.concurrent('loses nothing when the cluster goes away during an import', async ({ onTestFinished }) => {
    const relay = await startRelay();
    onTestFinished(relay.close);
    const box = teamBox(onTestFinished);
    const { folder, steps } = writeSessions(box, 'past', 4, 50);
    const options = { env: { COT_ELASTICSEARCH_URL: relay.url, COT_ELASTICSEARCH_RETRY_MS: '300' } };
    let entries = 0;
    relay.meddle = (request, pass) => {
      if (entries === 1) return null;
      if (request.url.includes('/_create/')) entries++;
      return pass();
    };
    expect(await box.run(['import', folder], options)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("can't be reached"),
    });
    expect(await countRows((await box.open()).context.store, 'trace')).toBeLessThan(steps);

    relay.mend();
    await box.ok(['import', folder], options);
    expect(await assertStore(box)).toHaveLength(steps);
  });

  test.concurrent('shares one ledger and one feed among two servers, of which one is killed', async ({
    onTestFinished,
  }) => {
    const box = teamBox(onTestFinished);
    const [doomed, survivor] = await Promise.all([box.serve(), box.serve()]);
    const feed = await client(survivor.url).subscribe('subscription { traceCreated(after: "0.0") { id } }');
    onTestFinished(feed.close);
    let going = true;
    const [lost, kept] = [keepLogging(doomed.url, 'doomed'), keepLogging(survivor.url, 'survivor', () => going)];
    await until(() => Math.min(lost.acknowledged.length, kept.acknowledged.length) >= 18, lost.done, kept.done);
    await doomed.stop('SIGKILL');
    const before = kept.acknowledged.length;
    await until(() => kept.acknowledged.length >= before + 18, kept.done);
    going = false;
    await Promise.all([lost.done, kept.done]);

    expect(kept.unanswered).toEqual([]);
    const traces = await assertStore(box, [...lost.acknowledged, ...kept.acknowledged]);
    const { store } = (await box.open()).context;
    const inLedger = (await store.entries(0, 10_000)).flatMap(({ records }) => records.map(({ id }) => id));
    expect((await feed.take(traces.length)).map(({ data }) => data.traceCreated.id)).toEqual(inLedger);
  });

  test.concurrent("takes over a dead holder's lock, and never a live one's", async ({ onTestFinished }) => {
    const relay = await startRelay();
    onTestFinished(relay.close);
    const [cutOff, alive, waiter] = [
      await subject.open({ url: relay.url, retryMs: 0 }),
      await subject.open(),
      await subject.open(),
    ];
    const events = [];
    let queued = null;
    const slow = cutOff.state.exclusive('dead', async () => {
      await alive.state.exclusive('live', async () => {
        queued = waiter.state.exclusive('live', async () => events.push('waiter has live'));
        await sleep(1_000);
        relay.meddle = () => null;
        await waiter.state.exclusive('dead', async () => events.push('waiter has dead'));
        events.push('holder lets live go');
      });
      relay.mend();
    });
    await expect(slow).rejects.toThrow('another took over');
    await queued;
    expect(events).toEqual(['waiter has dead', 'holder lets live go', 'waiter has live']);
  });
});
