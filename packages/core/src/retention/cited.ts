import { append } from '../append/index.ts';
import { citedWithin, startsOutside } from '../citations/index.ts';
import { type Context, findAll, type Row } from '../ports/index.ts';
import { derivedId } from '../records/index.ts';
import type { Portable } from '../transfer/index.ts';

/**
 * The revisions, not among `records`, that repeat a path outside the repository from a prompt that is. Only the first
 * release stored such paths.
 */
export async function repeatingOutsidePaths(ctx: Context, records: readonly Portable[]): Promise<Row<'revision'>[]> {
  const turns = records.flatMap((record) =>
    record.kind === 'trace' && record.body.cited.paths.some(startsOutside) ? record.body.id : [],
  );
  const erased = new Set(records.flatMap(({ kind, body }) => (kind === 'revision' ? body.id : [])));
  const revisions = await findAll(ctx.store, { from: 'revision', where: { turn_id: { in: turns } } });
  return revisions.filter(({ id, cited }) => !erased.has(id) && cited.paths.some(startsOutside));
}

/** Only a seal clears a record's old versions, so each goes on under a new id. Seal the old ones afterwards. */
export async function refileWithoutOutsidePaths(ctx: Context, revisions: readonly Row<'revision'>[]): Promise<void> {
  const within = citedWithin(ctx);
  const drafts = [];
  for (const { stamp, ...old } of revisions) {
    const body = { ...old, id: derivedId('after', old.id), cited: await within(old.cited) };
    drafts.push({ kind: 'revision', mode: 'fuller', origin: stamp.provenance?.supplier ?? undefined, body } as const);
  }
  await append(ctx, drafts);
}
