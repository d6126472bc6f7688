import fc from 'fast-check';
import { cites, commit, declaration, document, file, mentions, minute, prompt, revision } from './records.ts';

// Few names, chosen to collide: namesakes in two folders, entry files, and two features that number their ids alike.
const CODE = ['src/a.ts', 'lib/a.ts', 'src/b.ts', 'src/cart/index.ts', 'src/cart/deep/b.ts'];
const TESTS = ['src/a.test.ts', 'test/b.test.ts', 'test/cart.test.ts'];
const FEATURES = ['specs/001-pay', 'specs/002-ship'];
const WORDS = ['Do it', 'Refund every order', 'Print shipping labels', 'Use `retryLimit` here'];

const code = fc.constantFrom(...CODE);
const path = fc.constantFrom(...CODE, ...TESTS);
const some = (item, maxLength = 2) => fc.uniqueArray(item, { maxLength });
const rarely = (item, usual) => fc.oneof({ weight: 3, arbitrary: fc.constant(usual) }, item);
const id = fc.constantFrom('FR-1', 'FR-2', 'US-01', 'T101');
const written = fc.constantFrom('a.ts', 'b.ts', 'src/a.ts', 'lib/a.ts', '../../src/b.ts', 'cart/index.ts', 'old/a.ts');
const imported = fc.constantFrom('./a', '../src/a.ts', '../src/b', '../src/cart', 'lib/a', '@/cart/index.js');
const time = fc.nat(20);

const fileAt = (at) =>
  fc
    .record({
      present: rarely(fc.constant(false), true),
      tags: some(id, 1).map(mentions),
      imports: TESTS.includes(at) ? some(imported, 3).map(mentions) : fc.constant([]),
      defines: rarely(fc.constant(['total']), []),
      former_paths: rarely(
        fc.tuple(fc.record({ path: fc.oneof(code, fc.constant('old/a.ts')), until: time.map(minute) })),
        [],
      ),
    })
    .map((fields) => file(at, fields));

const mentioning = fc.record({ ids: some(id, 1), paths: some(written), symbols: rarely(fc.constant(['total']), []) });

/** Each document's parts. A phase's tasks get their requirements by the words that they share. */
const shapes = fc
  .tuple(mentioning, mentioning, mentioning, mentioning, some(written))
  .map(([a, b, c, d, paths]) => [
    ['docs/prd.md', { 'US-01': {}, 'US-02': {} }],
    ['docs/design.md', { '#one': { section: true, ...a } }],
    ['docs/roadmap.md', { '#phase-1': { section: true, names: ['phase 1'], ids: ['US-01', 'US-02'] } }],
    [
      'docs/plans/one.md',
      { 1: { local: true, paths: [...paths, 'src/b.ts'] } },
      { above: ['phase 1'], names: ['plan 1'] },
    ],
    ...FEATURES.map((feature) => [`${feature}/spec.md`, { 'FR-1': {}, 'FR-2': {} }, { feature }]),
    [`${FEATURES[0]}/tasks.md`, { T101: b, T102: c }, { feature: FEATURES[0] }],
    [`${FEATURES[1]}/tasks.md`, { T101: d }, { feature: FEATURES[1] }],
  ]);

/** The same document, with other words or on other lines. */
const worded = ([at, parts, more]) =>
  fc.tuple(fc.constantFrom(...WORDS), fc.constantFrom(...WORDS), fc.nat(1)).map(([first, second, shift]) => {
    const entries = Object.entries(parts).map(([key, part], i) => {
      const text = i === 0 ? first : second;
      return [key, { ...part, title: text, text, line: 1 + i + shift }];
    });
    return document(at, Object.fromEntries(entries), true, more);
  });

const committed = fc
  .tuple(
    fc.constantFrom('a', 'b'),
    time,
    some(fc.oneof(path, fc.constantFrom('old/a.ts', 'docs/plans/one.md')), 3),
    some(id, 1),
  )
  .map((given) => commit(...given));

const turn = fc.tuple(code, time, fc.boolean()).map(([at, when, followsPlan]) => {
  const turn_id = `${at} ${when} ${followsPlan}`;
  const said = followsPlan ? { cited: { ids: [], paths: ['docs/plans/one.md'] } } : cites('US-01');
  return [prompt(turn_id, when, 'Build it', said), revision(`r ${turn_id}`, at, when, { turn_id, ...said })];
});

const renamed = fc
  .tuple(code, code, time)
  .map(([from, to, when]) => revision(`${from} ${to} ${when}`, to, when, { change: 'renamed', previous_path: from }));

/** A checkout with some history, then small changes to it. None of them changes a document's shape. */
export const checkoutHistories = shapes.chain((documents) => {
  const anyFile = path.chain(fileAt);
  const reworded = fc.constantFrom(...documents).chain(worded);
  const change = fc.oneof(
    { weight: 6, arbitrary: fc.array(anyFile, { minLength: 1, maxLength: 2 }) },
    { weight: 3, arbitrary: fc.tuple(reworded) },
    fc.tuple(committed),
    fc.tuple(
      fc.oneof(
        renamed,
        fileAt('notes/one.md'),
        code.map((at) => declaration('docs/prd.md#US-02', at)),
      ),
    ),
    turn,
  );
  const start = fc.tuple(
    ...documents.map(worded),
    ...[...CODE, ...TESTS].map(fileAt),
    committed,
    committed,
    turn,
    turn,
  );
  return fc.record({
    start: start.map((drafts) => drafts.flat()),
    changes: fc.array(change, { minLength: 6, maxLength: 6 }),
  });
});
