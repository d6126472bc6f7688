import { append } from '../append/index.ts';
import { ThroughlineError } from '../errors/index.ts';
import { type Context, getMap, type Row } from '../ports/index.ts';
import type { Draft, RecordKind } from '../records/index.ts';
import { counted } from '../text/index.ts';
import { noteWritten } from './last-steps.ts';

export const MAX_BATCH = 1_000;

/** Reads each input, and says which one a refusal is about. */
export function readBatch<I, O>(inputs: readonly I[], read: (input: I) => O): O[] {
  if (inputs.length > MAX_BATCH) {
    throw new ThroughlineError('LIMIT_EXCEEDED', `A batch can hold at most ${counted(MAX_BATCH, 'record')}. Split it.`);
  }
  return inputs.map((input, index) => {
    try {
      return read(input);
    } catch (error) {
      if (!(error instanceof ThroughlineError) || inputs.length === 1) throw error;
      throw new ThroughlineError(error.code, `Input ${index + 1}: ${error.message}`, { details: { index } });
    }
  });
}

/** Appends the drafts as one batch, and returns what is stored for those of `kind`. */
export async function commit<K extends RecordKind>(ctx: Context, kind: K, drafts: readonly Draft[]): Promise<Row<K>[]> {
  const ids = drafts.filter((draft) => draft.kind === kind).map((draft) => draft.body.id);
  if (ids.length === 0) return [];
  // A sealed record is never written. It is looked for first only so that the rest of its batch isn't either.
  const sealed = drafts.length > 1 ? (await ctx.store.seals(kind, ids)).findIndex((seal) => seal !== null) : -1;
  if (sealed >= 0) refuseSealed(kind, ids[sealed]);
  const written = new Map<string, Row<K>>();
  await append(ctx, drafts, (writes) => {
    noteWritten(ctx, writes);
    for (const write of writes)
      if (write.kind === kind) written.set(write.body.id, { ...write.body, stamp: write.stamp } as Row<K>);
  });
  const held = await getMap(
    ctx.store,
    kind,
    ids.filter((id) => !written.has(id)),
  );
  return ids.map((id) => written.get(id) ?? held.get(id) ?? refuseSealed(kind, id));
}

function refuseSealed(kind: RecordKind, id: string | undefined): never {
  throw new ThroughlineError('CONFLICT', `The ${kind} "${id}" was erased or has expired, and can't be written again.`);
}
