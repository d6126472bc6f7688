import { join } from 'node:path';
import { expect } from 'vitest';
import { EVERYTHING } from './shop.ts';

export const CART =
  '{ traces { totalCount } revisions(filter: { path: "src/cart.ts" }) { nodes { trace { id } traceStatus artifact { chain { key } } } } }';
export const lineageWith = (traceStatus, totalCount) => ({
  traces: { totalCount },
  revisions: { nodes: [{ trace: null, traceStatus, artifact: { chain: [{ key: 'US-01' }, { key: null }] } }] },
});

/** What `erase` must do to a `recordedShop`, on either store. */
export async function expectErasure(shop) {
  await shop.ok(['export', join(shop.base, 'copy.jsonl')]);
  const { records, unreachable } = await shop.json(['erase', '--matching', 'zanzibar  LAUNCH', '--session', 's2']);
  expect(records).toEqual({ trace: 2, revision: 1 });
  expect(unreachable.map((copy) => copy.kind)).toEqual(['export', 'transcript', 'transcript', 'backup']);
  await shop.ok(['import', '--refresh', shop.transcripts, join(shop.base, 'copy.jsonl')]);
  expect(await shop.query(CART)).toEqual(lineageWith('ERASED', 1));
  expect(await shop.query('{ searchTraces(query: "quokka") { totalCount } }')).toEqual({
    searchTraces: { totalCount: 0 },
  });
  expect(JSON.stringify(await shop.query(EVERYTHING))).not.toMatch(/Zanzibar|logging/);
  await shop.ok(['verify']);
}

/** What `secrets` must do to a `recordedShop`, once a rule comes that its records were stored without. */
export async function expectSecretsErased(shop) {
  expect(await shop.json(['secrets'])).toMatchObject({ findings: [], erased: false });
  shop.write({ 'throughline.json': JSON.stringify({ redactPatterns: ['Zanzibar', 'quokka'] }) });
  const listing = await shop.run(['secrets']);
  expect(listing.status).toBe(1);
  expect(listing.stdout).toMatch(
    /prompt +Do before the \[REDACTED\]\n.*reasoning_text +Whole cents avoid \[REDACTED\]/,
  );
  expect((await shop.query(CART)).traces.totalCount).toBe(3);

  const erasure = await shop.json(['secrets', '--erase']);
  expect(erasure).toMatchObject({
    findings: [{ kind: 'trace', session_id: 's1' }],
    records: { trace: 1 },
    erased: true,
  });
  expect(listing.stdout + listing.stderr + JSON.stringify(erasure)).not.toMatch(/Zanzibar|quokka/);
  expect(await shop.query(CART)).toEqual(lineageWith('ERASED', 2));
  expect(JSON.stringify(await shop.query(EVERYTHING))).not.toMatch(/Zanzibar|quokka/);
  expect(await shop.ok(['secrets'])).toMatch(/^No stored record/);
  await shop.ok(['verify']);
}
