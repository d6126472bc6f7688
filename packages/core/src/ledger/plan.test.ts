import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canonicalJson, kindOf, newTrace, sha256 } from '../records/index.ts';
import { EMPTY_HEAD, entryHash, planEntry } from './index.ts';

const draft = (mode, more) => ({
  kind: 'trace',
  mode,
  body: newTrace({
    id: 'a',
    task_id: 'T',
    agent_id: 'x',
    decision: 'd',
    timestamp: '2026-01-01T00:00:00.000Z',
    ...more,
  }),
});

function ledger() {
  const held = new Map();
  const entries = [];
  function append(batches, now = '2026-01-01T00:00:00.000Z') {
    const head = entries.at(-1) ?? EMPTY_HEAD;
    const plan = planEntry({ head, repository: 'r', batches, now, held: (_kind, id) => held.get(id) });
    for (const { body, stamp } of plan.writes) held.set(body.id, { stamp, body: () => body });
    if (plan.entry) entries.push(plan.entry);
    return plan.results;
  }
  return { append, entries, body: (id) => held.get(id)?.body() };
}

test('a fuller reading wins, keeps its first task, and loses nothing that the first knew', () => {
  const { append, body } = ledger();
  append([[draft('fuller', { git_sha: 'abc' })]]);
  const fuller = draft('fuller', { task_id: 'other', decision: 'more', completeness: 1 });
  expect(append([[fuller], [fuller], [draft('fuller', {})]])).toEqual([['updated'], ['unchanged'], ['unchanged']]);
  expect(body('a')).toMatchObject({ task_id: 'T', decision: 'more', git_sha: 'abc' });
});

test('a conflict refuses its own batch whole, and no other', () => {
  const { append, body } = ledger();
  append([[draft('unique', {})]]);
  const retry = { ...draft('unique', { timestamp: '2026-02-02T00:00:00.000Z' }), defaulted: ['timestamp'] };
  const results = append([
    [draft('unique', { id: 'b' }), draft('unique', { decision: 'other' })],
    [retry, draft('unique', { id: 'c' })],
  ]);
  expect(results).toMatchObject([{ code: 'CONFLICT' }, ['unchanged', 'created']]);
  expect(body('b')).toBeUndefined();
});

test('whatever is appended, and whatever the clock does, the entries form one chain that names each newest body', () => {
  const batch = fc.array(
    fc.record({ id: fc.constantFrom('a', 'b', 'c'), decision: fc.string(), completeness: fc.nat(3) }),
    { maxLength: 4 },
  );
  const moment = fc.date({ min: new Date(0), max: new Date(2e12), noInvalidDate: true });
  fc.assert(
    fc.property(fc.array(fc.tuple(batch, moment)), (appends) => {
      const { append, entries, body } = ledger();
      for (const [bodies, now] of appends) append([bodies.map((each) => draft('fuller', each))], now.toISOString());
      for (const [i, entry] of entries.entries()) {
        const previous = entries[i - 1] ?? EMPTY_HEAD;
        expect(entry).toMatchObject({ seq: previous.seq + 1, previous: previous.hash, hash: entryHash(entry) });
        expect(entry.received_at >= previous.received_at).toBe(true);
      }
      const newest = new Map(entries.flatMap((entry) => entry.records).map((ref) => [ref.id, ref.digest]));
      // A later field that holds its default is left out of a digest.
      const later = kindOf('trace').addedLater();
      const digested = (id) => Object.fromEntries(Object.entries(body(id)).filter(([name]) => !(name in later)));
      for (const [id, digest] of newest) expect(digest).toBe(sha256(canonicalJson(digested(id))));
    }),
  );
});
