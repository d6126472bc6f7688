// Ranking is core's, but rests on what each store finds and counts, so both must give these same answers.
import { MAX_RANKED, searchTraces } from '@throughline/core/queries';
import { beforeAll, expect, test } from 'vitest';
import { at, trace } from './drafts.ts';
import { describeStores } from './stores.ts';

const FILLER = 'Then look over the rest of the module and tidy it.';
const STEPS = {
  decided: 'Disable keep-alives, since the proxy drops an idle connection. With keep-alives a retry hits a stale pool.',
  passing: `The retry works. ${FILLER.repeat(20)} The pool of workers is another matter, and stale notes say so.`,
  joined: 'Set keepalive on the socket.',
  asking: 'Why is the build slow?',
  policy: 'Two retries, then the job is stopped.',
  japanese: '接続を再利用しない',
  common: 'A connection is opened.',
  other: 'Another connection, for another task.',
};

const idsOf = (hits) => hits.map((hit) => hit.trace.id);
const marked = ({ snippet }) => snippet.matches.map(({ start, end }) => snippet.text.slice(start, end));

async function filled(subject, texts) {
  const { ctx, store } = subject.fresh();
  const write = async (entries, from = 0) => {
    await store.append(
      entries.map(([id, reasoning_text], i) =>
        trace(id, { reasoning_text, decision: 'Edit', task_id: id, timestamp: at((from + i) * 1000) }),
      ),
    );
    await store.settle();
  };
  await write(texts);
  return { ctx, store, write };
}

describeStores('search', (subject) => {
  let ctx = {};
  beforeAll(async () => {
    ({ ctx } = await filled(subject, Object.entries(STEPS)));
  });
  const found = async (query, args) => idsOf((await searchTraces(ctx, query, {}, args)).nodes);
  const closest = async (query, filter = {}, args = {}) => (await searchTraces(ctx, query, filter, args)).closest();

  test('relevance reorders the same matches, and only on request', async () => {
    expect(await found('stale pool')).toEqual(['passing', 'decided']);
    expect(await found('stale pool', { order: 'relevance' })).toEqual(['decided', 'passing']);
    expect(await found('* (', { order: 'relevance' })).toEqual([]);
  });

  test('quotes mark a phrase with relevance or on request, and are plain text otherwise', async () => {
    expect(await found('"stale pool"')).toEqual(['passing', 'decided']);
    expect(await found('"stale pool"', { order: 'relevance', phrases: false })).toEqual(['decided', 'passing']);
    expect(await found('"stale pool"', { order: 'relevance' })).toEqual(['decided']);
    for (const query of ['retry "stale pool"', '“Stale, pool” retry', '"" "stale pool"'])
      expect(await found(query, { phrases: true })).toEqual(['decided']);
    expect(await found('"pool stale"', { phrases: true })).toEqual([]);
    expect(await found('"pool stale', { phrases: true })).toEqual(['passing', 'decided']);
  });

  test('a question that nothing matches gives the closest steps, apart, with what each lacks', async () => {
    const page = await searchTraces(ctx, 'why keep-alives disabled?');
    expect([page.nodes, await page.totalCount()]).toEqual([[], 0]);
    const near = await page.closest();
    expect(near.map(({ trace, missing }) => [trace.id, missing])).toEqual([
      ['decided', []],
      ['joined', ['disabled']],
    ]);
    expect(marked(near[0])).toEqual(['Disable', 'keep-alives', 'keep-alives']);
  });

  test('a rare word outweighs a common one, and a word counts in its other forms', async () => {
    expect(idsOf(await closest('connection socket'))[0]).toBe('joined');
    expect(idsOf(await closest('retried stopping'))[0]).toBe('policy');
    expect(idsOf(await closest('dropped'))).toEqual(['decided']);
    expect(idsOf(await closest('再利用 なぜ'))).toEqual(['japanese']);
  });

  test('the closest keep to the filter and the page size, and are only for a search without matches', async () => {
    expect(idsOf(await closest('connection zebra', { taskId: 'other' }))).toEqual(['other']);
    expect(await closest('connection zebra', {}, { first: 2 })).toHaveLength(2);
    for (const query of ['connection', 'zebra', 'why zebra', '']) expect(await closest(query)).toEqual([]);
    expect(await closest('connection', {}, { offset: 50 })).toEqual([]);
  });

  test('a ranked snippet shows where the words stand together', async () => {
    const { nodes } = await searchTraces(ctx, 'the stale', { taskId: 'passing' }, { order: 'relevance' });
    expect(nodes[0].snippet.text).toContain('stale notes');
  });

  test('ranked pages give every match once, past the ranked ones too, while steps are written', async () => {
    const count = MAX_RANKED + 30;
    const text = (i) => (i === 5 || i === 500 ? 'cache cache cache' : `cache ${FILLER}`);
    const big = await filled(
      subject,
      Array.from({ length: count }, (_, i) => [`s${i}`, text(i)]),
    );
    const ask = (args) => searchTraces(big.ctx, 'cache', {}, { order: 'relevance', first: 340, ...args });
    const newest = Array.from({ length: count }, (_, i) => `s${count - 1 - i}`);
    const expected = ['s500', ...newest.filter((id) => id !== 's500')];
    expect(idsOf((await ask({ offset: MAX_RANKED - 2, first: 4 })).nodes)).toEqual(expected.slice(998, 1002));
    expect(await big.store.countMatches({ phrases: [['cache']], atMost: 7 })).toBe(7);

    const seen = [];
    for (let after = null, more = true; more; ) {
      const { nodes, pageInfo } = await ask({ after });
      seen.push(...idsOf(nodes));
      [after, more] = [pageInfo.endCursor, pageInfo.hasNextPage];
      await big.write([[`late${seen.length}`, 'cache cache']], count + seen.length);
    }
    expect(seen).toEqual(expected);
  });

  test("one order's cursor is refused by the other", async () => {
    const cursorOf = async (order) => (await searchTraces(ctx, 'pool', {}, { order, first: 1 })).pageInfo.endCursor;
    const refusal = { code: 'BAD_INPUT' };
    await expect(found('pool', { after: await cursorOf('relevance') })).rejects.toMatchObject(refusal);
    for (const after of [await cursorOf('newest'), 'x'])
      await expect(found('pool', { order: 'relevance', after })).rejects.toMatchObject(refusal);
  });
});
