import { afterEach, expect, test, vi } from 'vitest';
import { draftCleaner } from '../append/clean.ts';
import { EMPTY_HEAD, planEntry, requireKnownFormat } from '../ledger/index.ts';
import { DEFAULT_RULES, withDefaults } from '../ports/index.ts';
import { serialised } from '../transfer/index.ts';
import { canonicalJson, KINDS, newTrace, RECORD_KINDS, sha256 } from './index.ts';
import { fieldSchemas } from './schemas/index.ts';

afterEach(() => vi.restoreAllMocks());

test.each(RECORD_KINDS)('the descriptor of %s agrees with itself', (name) => {
  const { fields, filters, derived, erasedBy, expires } = KINDS[name];
  expect(Object.keys(fields).sort()).toEqual(Object.keys(fieldSchemas(name)).sort());
  const filterable = Object.keys(filters.fields);
  expect([...Object.keys(fields), ...Object.keys(derived)]).toEqual(expect.arrayContaining(filterable));
  expect(filterable).toEqual(expect.arrayContaining([...Object.keys(derived), ...filters.lookups.flat()]));
  expect(erasedBy.session).toBe('session_id' in fields);
  if (erasedBy.session) expect(filterable).toContain('session_id');
  if (expires) expect(filterable).toEqual(expect.arrayContaining(['received_at', 'timestamp']));
});

test('a field that is added later changes no digest, and makes no old step look changed', () => {
  const step = newTrace({ id: 'a', task_id: 'T', agent_id: 'x', decision: 'd', timestamp: '2026-01-01T00:00:00.000Z' });
  const old = serialised({ kind: 'trace', body: step }).body;
  const stamp = { version: 1, digest: sha256(canonicalJson(old)) };
  const before = KINDS.trace.addedLater();
  vi.spyOn(KINDS.trace, 'addedLater').mockImplementation(() => ({ ...before, moods: [] }));
  const plan = (mode, body) =>
    planEntry({
      head: EMPTY_HEAD,
      repository: 'r',
      batches: [[draftCleaner(DEFAULT_RULES)({ kind: 'trace', mode, body })]],
      held: () => ({ stamp, body: () => old }),
      now: step.timestamp,
    });

  const read = withDefaults('trace', { ...old });
  expect(read.moods).toEqual([]);
  expect(serialised({ kind: 'trace', body: read }).body).toEqual(old);
  for (const mode of ['unique', 'fuller', 'refresh', 'latest'])
    for (const body of [old, read]) expect(plan(mode, body).results).toEqual([['unchanged']]);
  // A reading that is no fuller still fills the field.
  expect(plan('fuller', { ...read, moods: ['calm'] }).writes[0].body).toEqual({ ...step, moods: ['calm'] });
});

test('an older format stays readable, and a newer one asks for an upgrade', () => {
  for (const format of [1, 2, 3]) requireKnownFormat(format, 'This export', 3);
  expect(() => requireKnownFormat(4, 'This export', 3)).toThrow(
    'has format 4, and this Throughline reads up to 3. Upgrade',
  );
  for (const format of [0, 1.5, '1', undefined])
    expect(() => requireKnownFormat(format, 'It', 3)).toThrow('must say "format": 3');
});
