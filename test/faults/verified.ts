import assert from 'node:assert/strict';
import { findAll } from '@throughline/core/ports';
import { verify } from '@throughline/core/verify';

export function verifyIn(backend, ctx, checkpoint = undefined) {
  const contextOf = (repository) => {
    const scope = { tenant: ctx.tenant, repository, checkout: ctx.checkout };
    return repository === ctx.repository ? ctx : { ...ctx, ...scope, store: backend.store(scope) };
  };
  return verify(ctx, { backend, checkpoint, contextOf });
}

/** How every fault must end: `verify` is clean, and each acknowledged trace is there, created once. Returns all traces. */
export async function assertIntact(backend, ctx, acknowledged) {
  assert.deepEqual((await verifyIn(backend, ctx)).findings, []);
  const traces = await findAll(ctx.store, { from: 'trace' });
  const refs = (await ctx.store.entries(0, 1e6)).flatMap(({ records }) => records);
  const created = refs.filter(({ kind, version }) => kind === 'trace' && version === 1).map(({ id }) => id);
  assert.equal(new Set(created).size, created.length, 'A trace was created twice.');
  const stored = new Set(traces.map(({ id }) => id));
  assert.equal(stored.size, traces.length, 'A trace is stored twice.');
  assert.deepEqual(
    acknowledged.filter((id) => !stored.has(id)),
    [],
    'Acknowledged traces were lost.',
  );
  return traces;
}
