import { countRows, findAll, findRows, sortKey } from '@throughline/core/ports';
import { searchPhrases } from '@throughline/core/text';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { at, ids, link, trace } from './drafts.ts';
import { expectedGroups, expectedRows } from './oracle.ts';
import { describeStores } from './stores.ts';

// The last two sort one way as UTF-8 and the other way as UTF-16.
const word = fc.constantFrom(
  '',
  'a',
  'A',
  'ab',
  'a*',
  'a?b',
  'a\\',
  '%_',
  '\'"',
  'a\0b',
  '10',
  '9',
  'é',
  '\uffee',
  '😀',
);
const count = fc.integer({ min: 0, max: 4 });
const time = fc.constantFrom(at(0), at(1), at(999), at(1000), at(90_000_000));
const maybe = (value) => fc.option(value, { freq: 3 });
const some = (fields) =>
  fc.record(fields, { requiredKeys: [] }).map((match) => Object.fromEntries(Object.entries(match).slice(0, 2)));

function condition(value, ...others) {
  return fc.oneof(
    maybe(value),
    fc.record({ in: fc.array(value, { maxLength: 6 }) }),
    fc.record({ not: maybe(value) }),
    ...others,
  );
}
const ranged = (value) =>
  fc.oneof(fc.record({ gt: value }), fc.record({ lte: value }), fc.record({ gte: value, lt: value }));
const textual = condition(word, ranged(word), fc.record({ prefix: word }), fc.record({ contains: word }));
const whereOf = (match) => fc.oneof(match, fc.array(match, { maxLength: 3 }));

const TRACE_WHERE = whereOf(
  some({
    session_id: fc.oneof(textual, fc.record({ contains: fc.array(word, { minLength: 1, maxLength: 2 }) })),
    token_count: condition(count, ranged(count)),
    has_prompt: condition(fc.boolean()),
    timestamp: condition(time, ranged(time)),
    task_id: textual,
  }),
);
const LINK_WHERE = whereOf(
  some({ sources: textual, requirements: textual, parent_id: textual, current: fc.boolean() }),
);

function findsOf(from, where, fields, rows) {
  const query = fc.record({
    where,
    order: fc.shuffledSubarray(fields, { maxLength: 2 }),
    descending: fc.boolean(),
    start: maybe(fc.constantFrom(...rows)),
    offset: fc.constantFrom(0, 0, 3),
    limit: fc.constantFrom(0, 1, 7, 1000),
  });
  return fc
    .sample(query, 400)
    .map(({ start, ...rest }) => ({ from, ...rest, after: start ? sortKey({ from, ...rest }, start) : undefined }));
}

describeStores('queries', (subject) => {
  describe('against a plain model', () => {
    let store = null;
    let traces = [];
    let links = [];
    beforeAll(async () => {
      ({ store } = subject.fresh());
      const fields = {
        task_id: word,
        session_id: maybe(word),
        token_count: maybe(count),
        step_number: count,
        timestamp: time,
        prompt: maybe(word),
      };
      await store.append(fc.sample(fc.record(fields), 120).map((given, i) => trace(`t${i}`, given)));
      traces = await store.get(
        'trace',
        Array.from({ length: 120 }, (_, i) => `t${i}`),
      );
      const words = fc.array(word, { maxLength: 3 });
      const ends = fc.record({
        parent_id: word,
        rank: count,
        sources: words,
        requirements: words,
        current: fc.boolean(),
      });
      links = fc.sample(ends, 80).map((given, i) => link(`l${i}`, given));
      await store.writeIndex([{ name: 'link', put: links, drop: [] }]);
    });

    test('finds', async () => {
      const queries = [
        ...findsOf('trace', TRACE_WHERE, ['task_id', 'step_number', 'timestamp', 'has_prompt', 'day'], traces),
        ...findsOf('link', LINK_WHERE, ['parent_id', 'rank'], links),
      ];
      const answers = await store.find(queries);
      expect(answers.filter((rows) => rows.length > 0).length).toBeGreaterThan(200);
      for (const [i, query] of queries.entries())
        expect(ids(answers[i]), JSON.stringify(query)).toEqual(
          ids(expectedRows(query.from === 'link' ? links : traces, query)),
        );
    });

    test('aggregates', async () => {
      const by = fc.shuffledSubarray(['session_id', 'has_prompt', 'day', 'token_count', 'timestamp'], { maxLength: 2 });
      const figures = {
        from: 'trace',
        sum: ['token_count', 'duration_ms'],
        min: ['timestamp'],
        max: ['timestamp', 'token_count'],
      };
      const queries = fc.sample(fc.record({ where: TRACE_WHERE, by }), 100).map((query) => ({ ...query, ...figures }));
      const answers = await store.aggregate(queries);
      for (const [i, query] of queries.entries())
        expect(answers[i], JSON.stringify(query)).toEqual(expectedGroups(traces, query));
    });
  });

  describe("past a server's caps", () => {
    const SIZE = 10_300;
    const all = Array.from({ length: SIZE }, (_, i) => `t${String(i).padStart(5, '0')}`);
    let store = null;
    beforeAll(async () => {
      ({ store } = subject.fresh());
      await store.append(all.map((id, i) => trace(id, { session_id: id, timestamp: at(i * 7) })));
    });

    test('limits, offsets and totals', async () => {
      expect(ids(await findRows(store, { from: 'trace', offset: 5, limit: 20_000 }))).toEqual(all.slice(5));
      for (const offset of [9_998, 10_000, 10_298, 30_000])
        expect(ids(await findRows(store, { from: 'trace', offset, limit: 4 }))).toEqual(all.slice(offset, offset + 4));
      expect(ids(await store.search({ phrases: [['edit']], offset: 10_100, limit: 2 }))).toEqual([all[199], all[198]]);
      expect(await store.countMatches({ phrases: [['edit']] })).toBe(SIZE);
      expect(await countRows(store, 'trace')).toBe(SIZE);
      const [groups] = await store.aggregate([{ from: 'trace', by: ['session_id'] }]);
      expect(groups.map(({ key }) => key[0])).toEqual(all);
    });

    test('long lists and long texts', async () => {
      const values = [...Array.from({ length: 70_000 }, (_, i) => `none${i}`), all[3]];
      expect(ids(await findAll(store, { from: 'trace', where: { session_id: { in: values } } }))).toEqual([all[3]]);
      const where = Array.from({ length: 1_500 }, (_, i) => ({ session_id: all[i % 1_200], agent_id: 'coder' }));
      expect(await countRows(store, 'trace', where)).toBe(1_200);
      expect(ids(await findRows(store, { from: 'trace', where, descending: true, offset: 1, limit: 2 }))).toEqual([
        all[1198],
        all[1197],
      ]);
      const long = 'long/path '.repeat(50);
      expect(await countRows(store, 'trace', [{ task_id: { contains: long } }, { task_id: { prefix: long } }])).toBe(0);
    });
  });

  test('search is literal, newest first, and pages by keyset', async () => {
    const { store } = subject.fresh();
    await store.append([
      trace('b', { decision: 'Fix cart.total', timestamp: at(500) }),
      trace('d', { reasoning_text: 'The total of the CART, or not', timestamp: at(100), task_id: 'other' }),
      trace('old', { prompt: 'Café cart 購入履歴 🛒', timestamp: at(-5_000) }),
    ]);
    await store.append([
      trace('a', { narration: 'cart', timestamp: at(500) }),
      trace('new', { decision: 'cart', timestamp: '2300-01-01T00:00:00.000Z' }),
      trace('moved', { decision: 'cart draft', timestamp: at(9_000) }),
    ]);
    await store.append([trace('moved', { decision: 'cart', timestamp: at(-9_000) })]);
    const found = async (text, more = {}) =>
      ids(await store.search({ phrases: searchPhrases(text), limit: 10, ...more }));

    expect(await found('cart')).toEqual(['new', 'b', 'a', 'd', 'old', 'moved']);
    expect(await found('cart', { limit: 2 })).toEqual(['new', 'b']);
    expect(await found('cart', { after: [at(500), 'b'], limit: 3 })).toEqual(['a', 'd', 'old']);
    expect(await found('cart', { offset: 3, limit: 1 })).toEqual(['d']);
    expect(await found('cart', { where: { task_id: 'other' } })).toEqual(['d']);
    expect(await found('cart', { where: { timestamp: { lt: at(0) } } })).toEqual(['old', 'moved']);
    expect(await found('cart', { where: { timestamp: { gt: at(100), lte: at(500) } }, limit: 1 })).toEqual(['b']);
    expect(await found('total cart')).toEqual(['b', 'd']);
    expect(await found('cart.total')).toEqual(['b']);
    expect(await found('"cart* OR NOT (')).toEqual(['d']);
    for (const text of ['CAFE', '履歴', '🛒']) expect(await found(text)).toEqual(['old']);
    for (const text of ['car', 'draft', '歴履', '*']) expect(await found(text)).toEqual([]);
    expect(await store.countMatches({ phrases: [['cart']], where: { task_id: 'cart' } })).toBe(5);
  });
});
